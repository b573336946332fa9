import random
from functools import cache
from itertools import count
from typing import get_args

import pytest
from msgspec.structs import replace

from game.ai.levels import decide
from game.core import events
from game.core.cards import ROOK
from game.core.engine import new_game, steps
from game.core.view import view_of
from game.talk.conversation import Conversation, Memory
from game.talk.lines import LINES
from game.talk.moods import MOODS, ponders
from game.talk.occasions import Occasion, occasions
from tests.support.tables import random_hand, rules

REGULARS = ("", "jay", "owl", "cardinal", "fox")


@cache
def evening(preset, hands):
    """Each event of some games between Club players, with the state after it."""
    game, told, state = rules(preset=preset), [], None
    seeds = count()
    while sum(isinstance(event, events.HandScored) for event, __ in told) < hands:
        state = state if state and not state.winners else new_game(game)
        for before, action in random_hand(game, next(seeds), lambda view, rng: decide(view, "club"), state):
            told += steps(before, action)
        state = told[-1][1]
    return told


def listen(told, widow=lambda state: ()):
    """The hand, occasions, pondering and remark after each event."""
    memory, heard = Memory(), []
    conversation = Conversation(REGULARS, memory)
    for event, public in told:
        found = occasions(event, public, widow(public))
        heard.append((memory.hands, found, ponders(public), conversation.remark(found, public)))
        if isinstance(event, events.HandScored):
            conversation.next_hand()
        elif isinstance(event, events.GameOver):
            conversation = Conversation(REGULARS, memory)
    return heard


def test_each_regular_has_thirty_short_lines_of_their_own_and_one_for_every_occasion():
    assert set(MOODS) == set(get_args(Occasion))
    every = [line for lines in LINES.values() for some in lines.values() for line in some]
    assert len(set(every)) == len(every) and max(map(len, every)) <= 40
    for lines in LINES.values():
        assert set(lines) == set(MOODS) and all(lines.values())
        assert sum(map(len, lines.values())) >= 30


def test_the_table_says_about_two_lines_a_hand_and_none_twice_within_ten_hands():
    heard = listen(evening("kentucky", 60), lambda state: state.deal.widow)
    remarks = [(hand, remark) for hand, __, __, remark in heard if remark]
    assert 1.6 <= len(remarks) / 60 <= 2.4
    assert {remark.seat for __, remark in remarks} == {1, 2, 3}
    last = {}
    for hand, remark in remarks:
        assert hand - last.get(remark.line, -99) > 10
        last[remark.line] = hand


@pytest.mark.parametrize("preset", ["kentucky", "five-player", "three-player"])
def test_no_line_mood_or_pause_depends_on_a_hidden_card(preset):
    told, rng = evening(preset, 8), random.Random(1)

    def redealt(state):
        cards = [*(card for hand in state.hands for card in hand), *state.discard]
        rng.shuffle(cards)
        hands = tuple(tuple(cards.pop() for __ in hand) for hand in state.hands)
        return replace(state, hands=hands, discard=tuple(cards), deal=None)

    heard = listen(told)
    assert any(remark for *__, remark in heard)
    assert listen([(event, redealt(state)) for event, state in told]) == heard
    for seat in told[0][1].rules.seats:
        assert listen([(event, view_of(state, seat)) for event, state in told]) == heard


def test_a_secret_partner_shows_nothing_for_either_side():
    secret = [
        (event, occasions(event, state))
        for event, state in evening("five-player", 8)
        if isinstance(event, events.TrickWon) and state.partner is None
    ]
    assert secret and all(set(found) <= {event.trick.winner} for event, found in secret)


@pytest.mark.parametrize("preset", ["kentucky", "five-player", "three-player", "two-hundred"])
def test_each_hand_gets_one_verdict_and_it_is_the_one_on_the_pad(preset):
    verdicts = []
    for event, state in evening(preset, 8):
        found = occasions(event, state)
        verdicts += [occasion for occasion in found.values() if occasion in ("i_made", "i_was_set")]
        if isinstance(event, events.HandScored):
            assert verdicts == ["i_made" if event.result.made else "i_was_set"]
            verdicts = []


def test_what_is_said_of_a_trick_is_true():
    seen = set()
    for event, state in evening("kentucky", 60):
        if not isinstance(event, events.TrickWon):
            continue
        trick = event.trick
        for seat, occasion in occasions(event, state).items():
            own, partners = (trick.cards[trick.seats.index(one)] for one in (seat, (seat + 2) % 4))
            ours = seat % 2 == trick.winner % 2
            truths = {
                "my_rook": own == trick.best == ROOK,
                "their_rook": trick.best == ROOK and not ours,
                "trumped": own.rank == 14 and own.colour is trick.cards[0].colour is not state.trump,
                "i_took": own == trick.best and event.points >= 25,
                "partner_took": partners == trick.best and event.points >= 25,
                "they_took": not ours and event.points >= 25,
                "fed": own == trick.best and partners.rank in (10, 14),
            }
            assert truths.get(occasion, True), (occasion, trick)
            seen.add(occasion)
    assert seen >= set(truths)
