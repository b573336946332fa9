import json
from datetime import date, timedelta

import pytest

from game.cli.commands import guarded
from game.contests import daily
from game.contests.days import Field, own_hands, save_name
from game.core.actions import Deal
from game.formats.notation import parse_action
from game.home.autosave import Autosave
from game.home.folder import Home
from game.live.worker import Worker
from game.stats.queries import list_games
from scenes import main
from tests.support.contests import DAY, store_day, without_compiled_players
from tests.support.shelves import answer_here


def rook(capsys, *arguments):
    return guarded(lambda: main.run(["daily", *arguments])), *capsys.readouterr()


def test_the_command_prints_the_same_line_every_time(capsys, monkeypatch, home):
    without_compiled_players(monkeypatch)
    status, out, err = rook(capsys, "--json", "--date", "2027-01-31")
    line = json.loads(out)
    assert (status, err, list(line), line["date"]) == (0, "", ["date", "deals", "field"], "2027-01-31")
    assert len(set(line["deals"])) == 4 and all(isinstance(parse_action(it), Deal) for it in line["deals"])
    assert line["deals"][0].startswith(
        "deal R12 Y6 Y12 G6 G8 G10 B8 B11 B13"
    )  # relatives may have different releases
    assert list(line["field"]) == list(daily.FIELD) and len(set(line["field"].values())) > 1
    assert rook(capsys, "--json", "--date", " 2027/1/31 ")[1] == out and not home.folder.exists()


@pytest.mark.parametrize("text", ["2027-02-30", "31-01-2027", "tomorrow", "", "0000-01-01"])
def test_a_bad_date_is_refused_in_one_line(capsys, text):
    status, out, err = rook(capsys, "--json", "--date", text)
    assert (status, out, err.count("\n")) == (2, "", 1) and "is not a date" in err


def test_every_day_has_its_own_cards_and_everybody_deals_once():
    assert len({daily.deal_of(DAY + timedelta(days), hand) for days in range(30) for hand in range(4)}) == 120
    assert {daily.dealt(date.min, hand).dealer for hand in range(4)} == {0, 1, 2, 3}


def test_a_regular_has_the_players_cards_partner_and_opponents():
    mine, theirs = daily.dealt(DAY, 2), daily.play_for(DAY, 2, "wren")
    assert (theirs.actions[0], theirs.dealer) == (mine.actions[0], mine.dealer)
    assert theirs.sitting.regulars == ("wren", *mine.sitting.regulars[1:]) and not theirs.counts
    ours, others, *__ = theirs.replay().scores
    assert daily.played(theirs).margin == ours - others != 0


def test_those_who_are_level_share_a_place():
    assert [daily.place_of(total, (90, 40, 40, -5)) for total in (90, 40, -5)] == [1, 2, 4]


def test_the_field_is_worked_out_once_and_again_if_its_file_is_damaged(home, monkeypatch):
    monkeypatch.setattr(daily, "FIELD", ("wren",))
    answer_here(worker := Worker())
    field = Field(home, worker, DAY)
    while field.poll() or field.working:
        worker.poll()
    assert field.progress == (4, 4) and Field(home, worker, DAY).hands == field.hands
    path = home.folder / "days" / f"{DAY}.field"
    path.write_bytes(path.read_bytes()[:-9])
    assert Field(home, worker, DAY).progress == (0, 4)


def test_a_damaged_hand_or_a_stray_file_costs_only_itself(home):
    store_day(home, DAY)
    first, second, third = (home.folder / f"{save_name(DAY, hand)}.rook" for hand in range(3))
    first.write_text("{")
    second.write_text(third.read_text())
    assert [bool(hand) for hand in own_hands(home, {}, DAY)] == [False, False, True, True]
    assert len(home.notices) == 1


def test_of_two_open_copies_the_first_try_counts(home):
    name, other = save_name(DAY, 0), Home(home.folder)
    saves = {name: Autosave(other, name)}
    store_day(home, DAY, hands=1)
    first = own_hands(home, {}, DAY)[0]
    saves[name].save(daily.dealt(DAY, 0))
    assert own_hands(other, saves, DAY)[0] == first and first.over
    listing = list_games(home.folder, "en", "all")
    assert len(listing.rows) == 1 and listing.game(0).practice
