import json
from datetime import date, timedelta

import pytest

from game.cli.commands import guarded
from game.contests import daily
from game.contests.daily import Day
from game.contests.days import Field, day_in, hands_of, house_hands, month_margins, save_name
from game.core.actions import Deal
from game.core.rules import Rules
from game.formats.notation import parse_action
from game.formats.record import read_record
from game.formats.rulefile import presets
from game.live.worker import Worker
from game.stats.queries import Selection, figures
from game.storage.autosave import Autosave
from game.storage.rulebook import renamed
from scenes import main
from tests.support.contests import DAY, store_day, without_compiled_players
from tests.support.shelves import answer_here
from tests.support.store import reopened, upgraded
from tests.support.tables import SAMPLES


def rook(capsys, *arguments):
    return guarded(lambda: main.run(["daily", *arguments])), *capsys.readouterr()


def test_the_command_prints_the_same_line_every_time(capsys, monkeypatch, home):
    without_compiled_players(monkeypatch)
    status, out, err = rook(capsys, "--json", "--date", "2027-01-31")
    line = json.loads(out)
    assert (status, err, list(line), line["date"]) == (0, "", ["date", "deals", "field"], "2027-01-31")
    assert len(set(line["deals"])) == 4 and all(isinstance(parse_action(it), Deal) for it in line["deals"])
    assert list(line["field"]) == list(daily.FIELD) and len(set(line["field"].values())) > 1
    assert rook(capsys, "--json", "--date", " 2027/1/31 ")[1] == out and not home.folder.exists()


@pytest.mark.parametrize("text", ["2027-02-30", "31-01-2027", "tomorrow", "", "0000-01-01"])
def test_a_bad_date_is_refused_in_one_line(capsys, text):
    status, out, err = rook(capsys, "--json", "--date", text)
    assert (status, out, err.count("\n")) == (2, "", 1) and "is not a date" in err


def test_every_day_has_its_own_cards_and_everybody_deals_once():
    assert (
        len({daily.deal_of(Day(DAY + timedelta(days)), hand) for days in range(30) for hand in range(4)})
        == 120
    )
    assert {daily.dealt(Day(date.min), hand).dealer for hand in range(4)} == {0, 1, 2, 3}


def test_a_regular_has_the_players_cards_partner_and_opponents():
    mine, theirs = daily.dealt(Day(DAY), 2), daily.play_for(Day(DAY), 2, "wren")
    assert (theirs.actions[0], theirs.dealer) == (mine.actions[0], mine.dealer)
    assert theirs.sitting.regulars == ("wren", *mine.sitting.regulars[1:]) and not theirs.counts
    ours, others, *__ = theirs.replay().scores
    assert daily.played(theirs).margin == ours - others != 0


def test_those_who_are_level_share_a_place():
    assert [daily.place_of(total, (90, 40, 40, -5)) for total in (90, 40, -5)] == [1, 2, 4]


def test_the_field_is_worked_out_once(home, monkeypatch):
    monkeypatch.setattr(daily, "FIELD", ("wren",))
    answer_here(worker := Worker())
    field = Field(home, worker, Day(DAY))
    while field.poll() or field.working:
        worker.poll()
    assert field.progress == (4, 4) and Field(reopened(home), worker, Day(DAY)).hands == field.hands


def test_a_dates_cards_never_change_since_relatives_may_have_different_releases():
    days = Day(date(2027, 1, 31)), Day(date(2027, 1, 31), presets()["one-high"])
    assert [str(daily.deal_of(day, hand))[5:20] for day in days for hand in (0, 3)] == [
        "R12 R13 Y14 G7 ",
        "R8 Y14 G5 G7 G8",
        "R1 R12 Y1 Y8 Y1",
        "R5 R7 R11 R14 Y",
    ]


def test_the_same_switches_have_the_same_deals_under_any_name_and_other_switches_have_others():
    ours, named, usual = (
        Day(DAY, it) for it in (Rules(target=500), renamed(Rules(target=500), "Ours"), Rules())
    )
    assert daily.deal_of(ours, 0) == daily.deal_of(named, 0) != daily.deal_of(usual, 0)


@pytest.mark.parametrize("preset", presets())
def test_a_day_can_be_played_under_every_preset(preset):
    hand = daily.played(daily.play_for(Day(DAY, presets()[preset]), 1, "wren"))
    assert hand.over and hand.record.rules == presets()[preset]
    assert not hand.result or (hand.margin > 0) <= (hand.result.scored[0] > min(hand.result.scored))


def test_the_command_takes_rules(capsys, monkeypatch):
    monkeypatch.setattr(daily, "FIELD", ("wren",))
    deals = json.loads(rook(capsys, "--json", "--rules", "five-player")[1])["deals"]
    assert [len(parse_action(deal).hands) for deal in deals] == [5] * 4
    assert rook(capsys, "--json", "--rules", "nonsense")[0] == 2


def test_a_day_of_the_last_release_keeps_its_cards_and_results_for_the_whole_house(home):
    home, when = upgraded(home), date(2026, 12, 30)
    home.choose(home.add_player("Bob"))
    day = day_in(home, when, Rules())
    field = Field(home, Worker(), day)
    old = read_record(SAMPLES / "folder-1.1.0" / "days" / "2026-12-30-2.rook")
    assert daily.deal_of(day, 1) == old.actions[0] == field.hands[1, "fox"].record.actions[0]
    assert daily.deal_of(day, 3) == field.hands[3, "owl"].record.actions[0] and field.progress == (20, 20)
    assert not day_in(home, date(2026, 12, 28), Rules()).first_draw
    home.choose(home.named("Ann"))
    assert {len(each) for each in month_margins(home, when, Rules()).values()} == {5}


def test_nobody_sees_anothers_hand_before_playing_it(home):
    ann = home.player
    store_day(home, DAY, hands=3)
    store_day(home, DAY - timedelta(1), hands=1)
    home.choose(bob := home.add_player("Bob"))
    assert month_margins(home, DAY, Rules()) == {}
    store_day(home, DAY, hands=1, like="wren")
    Autosave(home, save_name(Day(DAY), 1)).save(daily.dealt(Day(DAY), 1))
    mine = hands_of(home, Day(DAY))
    (theirs,) = house_hands(home, Day(DAY), mine).values()
    assert list(map(bool, theirs)) == [True, False, False, False]
    assert month_margins(home, DAY, Rules()) == {bob: [mine[0].margin], ann: [theirs[0].margin]}


def test_a_days_hands_are_no_part_of_the_fairness_figures_even_where_one_hand_is_a_game(home):
    store_day(home, DAY, rules=Rules(hands=1))
    home.flush()
    found = figures(home.whose, Selection())
    assert (found.progress.read, found.fairness, home.tally) == (4, None, (0, 0))


def test_the_command_refuses_a_player_who_is_not_in_the_house(capsys, home):
    upgraded(home)
    status, out, err = rook(capsys, "--json", "--player", "Zed")
    assert (status, out) == (2, "") and "The players are: Ann." in err
