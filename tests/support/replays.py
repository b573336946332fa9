"""Games to look back on."""

import random
from functools import cache

from game.ai.club import player as club
from game.cli.arena import random_player
from game.coach import prepared
from game.formats.notation import parse_action
from game.formats.record import Record, Sitting
from game.formats.rulefile import presets
from game.live.session import Session, new_record, seating
from scenes import routes

BLUNDER = 22  # seat 0 throws the black 14 on a trick that any of its trumps would win, and is set
_ACTIONS = """
deal R6 R9 R10 R13 R14 Y5 G13 B6 ROOK / R5 Y7 Y9 Y12 Y13 G8 G11 G14 B11 / R8 Y6 Y10 Y11 G6 G10 G12 B10 B13
/ R7 R12 Y14 G5 G7 G9 B7 B8 B9 / B14 B12 B5 R11 Y8,
pass, bid 70, bid 75, bid 80, pass, bid 85, bid 90, bid 95, pass, trump R, discard Y5 Y8 G13 B5 B6
"""
_CARDS = """
B11 B13 B7 ROOK  R10 R5 R8 R12  Y14 B14 Y7 Y6  G5 R14 G8 G10  R13 G11 Y10 R7
R6 G14 Y11 G7  B12 Y9 B10 B8  R9 Y12 G6 G9  R11 Y13 G12 B9
"""
_answers = {}


def with_blunder():
    rules = presets()["kentucky"]
    texts = [*" ".join(_ACTIONS.split()).split(", "), *(f"play {card}" for card in _CARDS.split())]
    sitting = Sitting(3, seating(rules, "club", "club"))
    return Record(rules, 1, (0,) * 4, tuple(map(parse_action, texts)), sitting)


@cache
def played(preset="kentucky", hands=1, number=3, careless=True, rules=None):
    """So many scored hands among Club players. Seat 0 bids as they do, but may play its cards at random."""
    rules = rules or presets()[preset]
    session, rng = Session(new_record(rules, seating(rules, "club", "club"), number)), random.Random(number)
    while len(session.shown_view.view.results) < hands and not session.over:
        if session.to_act is None:
            session.deal()
        else:
            view = session.view_to_act()
            player = random_player if careless and view.seat == 0 and view.phase == "play" else club
            session.act(player.decide(view, rng))
    return session.record


def answer_from_memory(worker):
    """The coach is repeatable, so each question is worked out once for all the tests, in this process."""

    def poll():
        while worker._waiting:
            ticket = worker._waiting.popleft()
            function, args = ticket.job
            if not ticket.cancelled:
                key = function, repr(args)
                if key not in _answers or function is prepared.so_far:
                    _answers[key] = function(*args, stop=lambda: False)
                ticket.answer, ticket.done = _answers[key], True

    worker.poll = poll


def moments_of(player, record, **options):
    answer_from_memory(player.app.worker)
    routes.review(player.app, record=record, **options)
    return player.settle(dt=1).scene


def look_back(player, record, **options):
    """At every move."""
    moments_of(player, record, **options)
    if player.at == "moments":
        player.click("every")
    return player.settle(dt=1).scene.review


def go_to_action(player, number):
    """To the moment at which it was chosen."""
    review = player.scene.review
    review.go_to(review.real.before(number))
    player.scene.rebuild()
    player.settle(dt=1)
