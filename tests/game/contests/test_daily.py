import json
from datetime import date, timedelta

import pytest

from game.cli.commands import guarded
from game.contests import daily
from game.contests.days import Field
from game.core.actions import Deal
from game.formats.notation import parse_action
from game.live.worker import Worker
from scenes import main
from tests.support.contests import DAY, without_compiled_players
from tests.support.shelves import answer_here
from tests.support.store import reopened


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


def test_the_field_is_worked_out_once(home, monkeypatch):
    monkeypatch.setattr(daily, "FIELD", ("wren",))
    answer_here(worker := Worker())
    field = Field(home, worker, DAY)
    while field.poll() or field.working:
        worker.poll()
    assert field.progress == (4, 4) and Field(reopened(home), worker, DAY).hands == field.hands
