"""Each kind of reason is held to what its words claim over seeded hands of every preset."""

import random
import re
from functools import cache, reduce
from itertools import permutations

import pytest
from msgspec.structs import replace

from game.ai.club import player as club
from game.ai.club.cardplay import best_card
from game.cli.arena import random_player
from game.coach.reasons import explain
from game.coach.reasons.kinds import Fault, Merit, Plain, Reason
from game.coach.reasons.pictures import picture
from game.coach.reasons.wording import say
from game.core.actions import Discard, Play, Trump
from game.core.cards import NoTrump
from game.core.counting import Count
from game.core.legal import legal_actions
from game.core.state import Phase, Trick
from game.core.view import view_of
from game.formats.notation import parse_cards
from game.formats.rulefile import presets
from tests.support.claims import CLAIMS, Truth
from tests.support.marks import check_marks, check_words
from tests.support.tables import after, contract, dealt, random_hand, rules

NAMES = ("South", "West", "North", "East", "Fifth", "Sixth")


def _mostly_club(view, rng):
    """Sound auctions, so that contracts are real, and some odd cards, so that every position comes up."""
    if view.phase is Phase.TRUMP and view.rules.no_trump != "none":
        return Trump(rng.choice(list(NoTrump)))
    if view.phase is Phase.PLAY:
        return random_player.decide(view, rng) if rng.random() < 0.5 else Play(best_card(Count(view)))
    return club.decide(view, rng)


def _choices(view, rng):
    if view.phase is Phase.DISCARD:
        return [club.decide(view, rng), *(random_player.decide(view, rng) for __ in range(2))]
    legal = legal_actions(view, view.hand)
    if view.phase is Phase.BID:
        return []
    if view.phase is Phase.TRUMP:
        return legal
    if view.phase is Phase.CALL:
        return [call for call in legal if call.card.rank in (view.rules.ranks[-1], view.rules.ranks[-2], 0)]
    return rng.sample(legal, min(len(legal), 4))


@cache
def stated():
    """Every reason given in seeded hands of every preset, by kind, each with the truth of its position."""
    found, rng = {kind: [] for kind in (*Merit, *Fault)}, random.Random(1)
    house = rules(no_counter_redeal=True, all_pass="dealer", min_bid=100, moon=500)
    later = {"no_trump": "high-or-low", "discarded_counters_shown": True}
    fixed = rules(preset="red-one", hold=True, first_bid="dealer", **later)
    called = rules(preset="five-player", call_own=False, **later)
    games = [(preset, seed) for preset in presets().values() for seed in range(2)]
    games += [(table, seed) for table in (fixed, called) for seed in range(6)]
    for table, seed in (
        games + [(rules(), seed) for seed in range(2, 12)] + [(house, seed) for seed in range(8)]
    ):
        for state, __ in list(random_hand(table, seed, _mostly_club))[1:]:
            view = view_of(state, state.to_act)
            choices = _choices(view, rng)
            for made in choices:
                for reason in explain.merits(view, made):
                    found[reason.kind].append((Truth(state, made), reason))
            for made, better in permutations(choices, 2):
                for reason in explain.faults(view, made, better):
                    found[reason.kind].append((Truth(state, made, better), reason))
    return found


@pytest.mark.parametrize("kind", [*Merit, *Fault])
def test_every_kind_of_reason_is_true_whenever_it_is_given(kind):
    assert stated()[kind], "these hands never gave this reason"
    for truth, reason in stated()[kind]:
        assert CLAIMS[kind](truth, reason), (reason, truth.state.trump, truth.table, truth.state.hands)
        assert reason.seat != truth.me
        if isinstance(truth.made, Play):
            assert reason.card == truth.made.card
            assert truth.better in (None, Play(reason.better))


@pytest.mark.parametrize("kind", [*Merit, *Fault])
def test_every_reason_is_plain_and_has_a_true_picture_and_its_idea_gives_nothing_away(kind):
    for truth, reason in stated()[kind][:: 1 + len(stated()[kind]) // 40]:
        view, blamed = view_of(truth.state, truth.me), isinstance(kind, Fault)
        marks = tuple(picture(view, reason, truth.better or truth.made))
        check_marks(view, marks)
        for against in (blamed, not blamed):
            words = say(replace(reason, choice=truth.made, against=against), NAMES)
            check_words(words)
        assert not re.search(r"\d|Rook|\b(red|yellow|green|black)\b", words.idea)
        assert not re.search(r"\byou", words.sentence.lower())  # it may explain another seat's move


def test_a_seat_name_stays_text():
    reason = Reason(Merit.FEED, parse_cards("R10")[0], seat=2)
    assert say(reason, ("", "", "{card} <b>", "")).text.startswith("Partner {card} <b> is sure")
    assert say(reason, ("", "", "Partner", "")).text.startswith("Partner is sure")


def test_where_nothing_explains_a_loss_nothing_is_invented():
    state = contract(dealt(rules(first_lead="bidder"), "R6 R7 Y6 Y7 G5 G6 G7 G8 G9"), "G")
    red, yellow = (Play(card) for card in state.hands[0] if str(card) in ("R6", "Y6"))
    assert explain.criticise(view_of(state, 0), red, yellow).kind is Plain.SMALL_GAINS


@pytest.mark.parametrize(
    ("hand", "led", "kind"),
    [
        ("R6", "R9", Plain.ONLY_CHOICE),
        ("R6 R7", "R9", Plain.ALL_ALIKE),
        ("R6 R8", "R7", None),  # only one of them beats the card on the table
        ("R6 R8", "R9", None),  # the 7 is out
        ("R9 R10", "R14", None),  # one is a counter
    ],
)
def test_forced_and_equivalent_cards_are_not_real_decisions(hand, led, kind):
    blacks = [f"B{rank}" for rank in range(5, 14)][len(hand.split()) :]
    state = contract(dealt(rules(), " ".join([hand, *blacks]), "", "", led), "G")
    reason = explain.no_choice(view_of(after(state, f"play {led}"), 0))
    assert (reason and reason.kind) == kind


@pytest.mark.parametrize(
    ("trick", "hand", "careless"),
    [
        ("R14 R8 R6", "R10 R7", True),
        ("R14 R8 R6", "R7 R10", False),
        ("R14", "R10 R7", False),  # partner is still to play
        ("R9 R5 R6", "R7 R11", False),  # a poor trick may be left on purpose
        ("R9 Y10 R6", "R7 R11", True),
        ("R8 R14 R6", "ROOK R10", True),
        ("R14 R8 R6", "Y5 G6 Y6", True),
        ("R14 R8 R6", "Y5 G6", False),  # it empties a colour
    ],
)
def test_only_a_plain_waste_is_careless(trick, hand, careless):
    """The hand's first card is played, and its second is the better one. Black is trump."""
    view, cards, hand = view_of(contract(dealt(rules()), "B"), 0), parse_cards(trick), parse_cards(hand)
    seats = tuple(range(4 - len(cards), 4))
    best = reduce(lambda best, card: card if view.ranking.beats(card, best) else best, cards)
    view = replace(view, hand=hand, trick=Trick(seats, cards, seats[cards.index(best)]))
    assert explain.is_careless(view, Play(hand[0]), Play(hand[1])) == careless


def test_discards_are_alike_only_if_they_differ_in_equal_cards():
    state = dealt(rules(), "R6 R7 R9 Y6 Y7 G11 G12 G13 G14", widow="B6 B7 B8 G9 G10")
    view = view_of(after(state, "bid 70", "pass", "pass", "pass", "trump G"), 0)
    card = {str(card): card for card in view.hand}
    one, same, other = (
        Discard(tuple(card[name] for name in f"{red} Y6 Y7 B6 B7".split())) for red in ("R6", "R7", "R9")
    )
    assert explain.alike(view, one, same) and not explain.alike(view, one, other)
