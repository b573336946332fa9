import random
import re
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
from game.formats.record import read_record
from game.talk.conversation import HEARD, RESTS_FOR, Conversation, Memory
from game.talk.history import History
from game.talk.lines import LINES
from game.talk.moods import ponders
from game.talk.occasions import Occasion, cues
from tests.support.store import reopened
from tests.support.tables import SAMPLES, random_hand, rules

REGULARS = ("", "jay", "owl", "cardinal", "fox")
SILENT = {"i_took", "they_took", "fed"}  # these only change a face
FIGURES = {  # what an occasion's lines may quote
    "bid": {"high_bid", "your_highest", "i_made", "we_set"},
    "points": {"partner_took"},
    "count": {"long_absence", "your_run", "my_run", "our_run", "set_again"},
}


@cache
def evening(preset, hands):
    """Each event of some games between Rabbits, who are often set, with the state after it."""
    game, told, state = rules(preset=preset), [], None
    seeds = count()
    while sum(isinstance(event, events.HandScored) for event, __ in told) < hands:
        state = state if state and not state.winners else new_game(game)
        for before, action in random_hand(game, next(seeds), lambda view, rng: decide(view, "rabbit"), state):
            told += steps(before, action)
        state = told[-1][1]
    return told


def shown(state):
    return state.deal.widow if state.widow_taken and state.rules.widow_shown == "all" else ()


def listen(told, shown=lambda state: ()):
    """The hand, cues, pondering and remarks after each event."""
    memory, heard, talk = Memory(), [], None
    for event, public in told:
        talk = talk or Conversation(REGULARS[: public.rules.players], 0, memory)
        talk.history = History({}, 0)
        found = cues(event, public, shown(public))
        heard.append((memory.hands, found, ponders(public), talk.hear(event, public, shown(public))))
        talk = None if isinstance(event, events.GameOver) else talk
    return heard


def test_each_regular_has_short_lines_of_their_own_that_quote_only_their_occasions_figures():
    every = [
        words for lines in LINES.values() for line in lines for words in (line.words, line.answer) if words
    ]
    assert len(set(every)) == len(every) and max(map(len, every)) <= 56
    for regular, lines in LINES.items():
        assert {line.occasion for line in lines} == set(get_args(Occasion)) - SILENT
        for line in lines:
            assert all(line.occasion in FIGURES[name] for name in re.findall(r"{(\w+)}", line.words))
            assert line.answerer in {"", *LINES} - {regular} and bool(line.answerer) == bool(line.answer)


def test_the_table_makes_under_one_remark_a_hand_rests_each_line_and_sometimes_answers():
    heard = [(hand, remarks) for hand, __, __, remarks in listen(evening("kentucky", 120), shown) if remarks]
    assert 0.5 <= len(heard) / 120 <= 1
    assert {remarks[0].seat for __, remarks in heard} == {1, 2, 3}
    last = {}
    for hand, (remark, *__) in heard:
        assert hand - last.get(remark.line, -99) > RESTS_FOR
        last[remark.line] = hand
    exchanges = {(line.words, line.answerer, line.answer) for lines in LINES.values() for line in lines}
    answered = [remarks for __, remarks in heard if remarks[1:]]
    assert answered and all(
        (one.line, REGULARS[other.seat], other.line) in exchanges for one, other in answered
    )


@pytest.mark.parametrize("preset", ["kentucky", "five-player", "three-player"])
def test_no_line_mood_or_pause_depends_on_a_hidden_card(preset):
    told, rng = evening(preset, 8), random.Random(1)

    def redealt(state):
        cards = [*(card for hand in state.hands for card in hand), *state.discard]
        rng.shuffle(cards)
        hands = tuple(tuple(cards.pop() for __ in hand) for hand in state.hands)
        return replace(state, hands=hands, discard=tuple(cards), deal=None)

    heard = listen(told)
    assert any(remarks for *__, remarks in heard)
    assert listen([(event, redealt(state)) for event, state in told]) == heard
    for seat in told[0][1].rules.seats:
        assert listen([(event, view_of(state, seat)) for event, state in told]) == heard


def test_a_secret_partner_shows_nothing_for_either_side():
    secret = [
        (event, cues(event, state))
        for event, state in evening("five-player", 8)
        if isinstance(event, events.TrickWon) and state.partner is None
    ]
    assert secret and all(set(found) <= {event.trick.winner} for event, found in secret)


def truths(event, state, seat, cue):
    """What must hold for each occasion, worked out afresh. `state` has the hidden cards too."""
    if isinstance(event, events.ThrownIn):
        return {"thrown_in": len(state.passed) == 4}
    if isinstance(event, events.GameOver):
        return {
            "won": state.scores[seat] > state.scores[seat - 1],
            "lost": state.scores[seat] < state.scores[seat - 1],
        }
    own, bidding = seat == state.bidder, (seat - state.bidder) % 2 == 0
    widow = own and isinstance(event, events.WidowTaken)
    found = {
        "high_bid": not bidding and cue.bid == state.bid >= 100,
        "rich_widow": widow and state.rules.count(state.deal.widow) >= 25,
        "bare_widow": widow and not state.rules.count(state.deal.widow),
    }
    if isinstance(event, events.TrickWon):
        trick = event.trick
        card, partners = (trick.cards[trick.seats.index(one)] for one in (seat, (seat + 2) % 4))
        ours, rich = seat % 2 == trick.winner % 2, cue.points == state.rules.count(trick.cards) >= 30
        found |= {
            "my_rook": card == trick.best == ROOK not in state.deal.widow,
            "their_rook": trick.best == ROOK not in state.deal.widow and not ours,
            "trumped": card.rank == 14 and card.colour is trick.cards[0].colour is not state.trump,
            "i_took": card == trick.best and rich,
            "partner_took": partners == trick.best and rich,
            "they_took": not ours and rich,
            "fed": card == trick.best and partners.rank in (10, 14),
        }
    return found


def truths_of_result(result, earlier, seat, cue):
    own, bidding, made = seat == result.bidder, seat in result.side, result.bidders.points >= result.bid
    sets = sum(it.bidder == seat and it.scored[seat] < 0 for it in (*earlier, result))
    return {
        "i_made": own and made and cue.bid == result.bid,
        "partner_made": bidding and not own and made,
        "i_was_set": own and not made,
        "partner_was_set": bidding and not own and not made,
        "we_set": not bidding and not made and cue.bid == result.bid,
        "they_made": not bidding and made,
        "close_call": bidding and result.bidders.points == result.bid,
        "just_short": bidding and result.bidders.points == result.bid - 5,
        "set_again": own and not made and cue.count == sets > 1,
    }


def test_every_occasion_in_many_games_is_true_of_what_happened():
    seen, verdicts = set(), []
    for event, state in evening("kentucky", 120):
        for seat, cue in cues(event, state, shown(state)).items():
            holds = truths(event, state, seat, cue).get(cue.occasion)
            assert holds is not False, (cue, event)
            verdicts += [(seat, cue)] * (holds is None)  # these wait for the score pad
            seen.add(cue.occasion)
        if isinstance(event, events.HandScored):
            assert verdicts
            for seat, cue in verdicts:
                assert truths_of_result(event.result, state.results[:-1], seat, cue)[cue.occasion], cue
            verdicts = []
    of_history = get_args(Occasion)[: get_args(Occasion).index("thrown_in") + 1]
    assert seen >= set(get_args(Occasion)) - set(of_history)


@pytest.mark.parametrize("preset", ["five-player", "three-player", "two-hundred"])
def test_a_verdict_is_the_one_on_the_pad_under_other_rules(preset):
    verdicts = set()
    for event, state in evening(preset, 8):
        verdicts |= {cue.occasion for cue in cues(event, state).values()} & {"they_made", "we_set"}
        if isinstance(event, events.HandScored):
            assert verdicts == {"they_made" if event.result.made else "we_set"}
            verdicts = set()


def test_nobody_is_surprised_by_a_rook_that_was_shown_in_the_widow():
    record = read_record(SAMPLES / "cases" / "talk-rook-was-shown.rook")
    state = record.until(len(record.actions) - 1).replay()
    *__, (played, state) = steps(state, record.actions[-1])
    while not isinstance(played, events.TrickWon):
        *__, (played, state) = steps(state, decide(view_of(state, state.to_act), "club"))

    def occasions(shown):
        return {cue.occasion for cue in cues(played, state, shown).values()}

    assert "their_rook" in occasions(()) and not occasions(state.deal.widow) & {"my_rook", "their_rook"}


def test_the_memory_outlasts_the_window(home):
    home.put(HEARD, "", memory := Memory(3, {"Timber!": 2}))
    assert reopened(home).get(HEARD) == memory
