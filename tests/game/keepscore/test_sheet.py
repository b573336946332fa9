import random

import msgspec
import pytest

from game.cli.arena import random_player
from game.core.actions import MOON
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.legal import legal_actions
from game.core.rulecheck import fault_in
from game.core.state import Phase
from game.core.view import view_of
from game.errors import BadInput
from game.formats.rulefile import presets
from game.keepscore import words
from game.keepscore.draft import Draft
from game.keepscore.lines import HandLine, Misdeal, Penalty, most_tricks_choices
from game.keepscore.sheet import Sheet, Tally, tables_for
from tests.support.referee import random_rules
from tests.support.sheets import sheet_of
from tests.support.tables import rules


def type_in(draft, figure):
    for digit in str(figure):
        draft.type(int(digit))


def as_told(game, result, at, rng):
    """The line, from the answers that people at that table would give."""
    draft = Draft(game, at)
    draft.choose(result.bidder)
    if result.bid == MOON:
        draft.choose(MOON)
    else:
        type_in(draft, result.bid)
        assert draft.asking != "bid" or draft.confirm() is None
    if draft.asking == "partner":
        draft.choose(next((seat for seat in result.side if seat != result.bidder), result.bidder))
    lead = result.bidders.tricks - result.defenders.tricks
    if draft.asking == "most_tricks":
        draft.choose(
            most_tricks_choices(game).index("bidders" if lead > 0 else "defenders" if lead else "nobody")
        )
    draft.counting_bidders = rng.random() < 0.5
    haul = result.bidders if draft.counting_bidders else result.defenders
    type_in(draft, haul.points - game.most_tricks_bonus * (2 * haul.tricks > game.hand_size))
    return draft.confirm()


def played_hand(state, rng):
    """At random, but with low bids, so that some are made."""
    state, __ = apply(state, numbered_deal(state.rules, rng.getrandbits(30), 0))
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        modest = state.phase is Phase.BID and rng.random() < 0.9
        action = rng.choice(legal_actions(view, view.hand)[:2]) if modest else random_player.decide(view, rng)
        state, __ = apply(state, action)
    return state


def test_the_sheet_agrees_with_the_engine_on_every_score_dealer_and_ending():
    rng, endings, made = random.Random(27), 0, 0
    for __ in range(60):
        game = random_rules(rng)
        state, sheet = new_game(game, 0), sheet_of(game)
        while not state.winners and len(sheet.lines) < 8:
            before, state, at = state, played_hand(state, rng), len(sheet.lines)
            scored = len(state.results) > len(before.results)
            sheet = sheet.written(as_told(game, state.results[-1], at, rng) if scored else Misdeal(True), at)
            tally = Tally(sheet)
            assert (tally.totals, tally.winners) == (state.scores, state.winners), game
            assert tally.dealer == state.dealer or state.winners
            assert words.standing(tally) and words.story(sheet, sheet.lines[-1])
        endings += bool(state.winners)
        made += sum(result.made for result in state.results)
    assert endings > 20 and made > 20


@pytest.mark.parametrize(
    ("preset", "bid", "taken", "reason", "asked"),
    [
        ("kentucky", 60, 20, "Bids go from 70 to 120", "bid"),
        ("kentucky", 125, 20, "Bids go from 70 to 120", "bid"),
        ("kentucky", 83, 20, "by fives", "bid"),
        ("kentucky", 85, 125, "only 120 points", "taken"),
        ("kentucky", 85, 33, "No cards and tricks add up", "taken"),
        ("three-player", 85, 5, "No cards and tricks add up", "taken"),
    ],
)
def test_an_impossible_figure_is_refused_with_the_reason(preset, bid, taken, reason, asked):
    draft = Draft(presets()[preset], 0)
    draft.answers = {"bidder": 0, "bid": bid, "taken": taken}
    with pytest.raises(BadInput, match=reason):
        draft.confirm()
    assert draft.asking == asked


def test_it_asks_more_only_where_the_rules_need_it():
    extra = {
        name: set(Draft(game, 0).questions) - {"bidder", "bid", "taken"} for name, game in presets().items()
    }
    assert {name: asked for name, asked in extra.items() if asked} == {
        "thirteens": {"most_tricks"},
        "call-partner": {"partner"},
        "five-player": {"partner"},
    }


def test_it_says_who_is_set_and_why_and_what_each_side_needs():
    sheet = sheet_of(presets()["low-ones"], HandLine(3, 135, 50), HandLine(0, 130, 0), HandLine(1, 100, 80))
    assert [words.story(sheet, line) for line in sheet.lines[:2]] == [
        "May and Earl took 130, 5 short, and are set.",
        "Ann and Joe took 180: bid made. A sweep earns 180 more.",
    ]
    assert (
        words.standing(Tally(sheet)) == "Ann and Joe, 490, 10 to go. May and Earl, −35, 535 to go. Earl deals"
    )
    there = sheet.written(HandLine(1, 100, 20), 3)
    assert "Ann and Joe, 510, bid or set" in words.standing(Tally(there))
    won = Tally(there.written(HandLine(1, 130, 60), 4))
    assert words.standing(won).endswith("Ann and Joe win! Setting the bidders at 500 or more wins the game.")


def test_a_penalty_comes_off_a_side_and_only_a_thrown_in_hand_moves_the_deal():
    tally = Tally(sheet_of(rules(hands=1), Misdeal(), Penalty(3, 40), Misdeal(thrown_in=True)))
    assert (tally.totals, tally.dealer, tally.winners) == ((0, -40, 0, -40), 1, ())


def test_lines_after_a_corrected_ending_are_kept_but_not_counted():
    sheet = sheet_of(rules(target=200), HandLine(0, 90, 0), HandLine(0, 90, 60), HandLine(1, 90, 0))
    corrected = sheet.written(HandLine(0, 90, 10), 1)
    tally = Tally(corrected)
    assert (tally.counted, len(tally.rows), tally.totals[:2], tally.winners) == (2, 3, (230, 10), (0, 2))
    assert Tally(corrected.written(None, 1)).totals[:2] == (120, 120)


@pytest.mark.parametrize(
    "damage",
    [
        {"lines": [{"type": "hand", "bidder": 4, "bid": 90, "taken": 0}]},
        {"lines": [{"type": "hand", "bidder": 0, "bid": MOON, "taken": 0}]},
        {"lines": [{"type": "penalty", "seat": 0, "points": 10**30}]},
        {"people": [{"name": "Ann"}]},
        {"table": {"players": 5}},
        {"day": "2027-13-01"},
    ],
)
def test_a_damaged_sheet_is_not_read(damage):
    stored = msgspec.json.decode(msgspec.json.encode(sheet_of(rules(), HandLine(0, 90, 10))))
    assert Tally(msgspec.convert(stored, Sheet)).totals == (110, 10, 110, 10)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(stored | damage, Sheet)


@pytest.mark.parametrize("preset", presets())
def test_every_preset_can_be_scored_for_three_to_six(preset):
    tables = tables_for(game := presets()[preset])
    assert list(tables) == [3, 4, 5, 6] and tables[game.players] == game
    assert not any(map(fault_in, tables.values()))
