import json
from argparse import Namespace

import pytest
from msgspec.structs import replace

from game.ai.levels import decide
from game.cli import review_command
from game.coach import review
from game.coach.rated_hands import hand_loss
from game.core.actions import Play
from game.core.engine import steps
from game.formats.auto_played import auto_played
from game.formats.notation import parse_cards
from game.formats.record import read_record, record_from, record_to_json
from game.live.session import Session, new_record, seating
from tests.support.tables import SAMPLES, rules

CASES = SAMPLES / "cases"
STORED = CASES / "auto-played-as-stored.rook"


def unnoted(record):
    return replace(record, sitting=replace(record.sitting, auto_played=()))


def club_game(hands):
    game = rules(target=100_000)
    session = Session(new_record(game, seating(game, "club", "club"), 7))
    while len(session.shown_view.view.results) < hands:
        session.deal() if session.to_act is None else session.act(decide(session.view_to_act(), "club"))
    return session


TRICKS = {"auto-played-card-graded": "R7 Y5 G6 R13", "before-claim": "B14 B8 B10 ROOK"}


@pytest.mark.parametrize("case", TRICKS)
def test_the_record_says_which_cards_the_table_played(player, case):
    start = read_record(CASES / f"{case}.rook")
    me = player(always_play_out=True).sit(start)
    me.table.act(*map(Play, parse_cards(TRICKS[case])))
    played = record_from(json.loads(record_to_json(me.settle().table.session.record)))
    later = [each for each in review.decisions(played, 0) if each.number > len(start.actions)]
    assert me.at == "score" and [each.auto for each in later] == [False] + [True] * (len(later) - 1)
    assert (
        set(played.sitting.auto_played) == auto_played(unnoted(played), 0) == {it.number for it in later[1:]}
    )


def test_take_back_goes_once_the_table_has_played_the_hand_out(player):
    me = player(speed="normal", always_play_out=True).sit(read_record(CASES / "before-claim.rook"))
    me.table.act(*map(Play, parse_cards(TRICKS["before-claim"])))
    me.step()
    assert "Take back" in me.words
    while me.table.session.to_act is not None:
        assert me.step(dt=0.2)
    me.step()
    assert me.at == "play" and "Take back" not in me.words


def test_a_game_stored_with_no_note_loses_nothing_by_the_tables_cards(capsys):
    assert review_command.run(Namespace(file=STORED, seat=0, json=True)) == 0
    decisions = json.loads(capsys.readouterr().out)["decisions"]
    late = {(each["loss"], each["grade"]) for each in decisions if each["number"] > 21}
    assert late == {(0, "forced")} and any(each["grade"] != "forced" for each in decisions)
    record = read_record(STORED)
    rated = sum(hand_loss(record, review.hands(record)[0], 0).themes.values())
    assert rated == pytest.approx(sum(each["loss"] for each in decisions), abs=0.5)


def test_a_computers_seat_is_graded_to_the_end():
    assert not any(each.auto for each in review.decisions(read_record(STORED), 1))


def test_a_later_hand_finished_for_the_player_is_not_graded_in_its_own_review():
    session = club_game(1)
    session.deal()
    session.finish_for_me()
    while session.to_act is not None:
        session.act(decide(session.view_to_act(), "club"))
    for record in session.record, unnoted(session.record):
        first, *__, last = (review.decisions(review.cut(record, hand), 0) for hand in review.hands(record))
        assert all(each.auto for each in last) and not first[0].auto


def test_going_back_forgets_the_cards_that_were_played_for_the_player():
    session = Session(read_record(STORED).until(21))
    session.play_out()
    session.go_to(21)
    assert session.record == read_record(STORED).until(21)


def test_cutting_every_hand_replays_the_game_once(monkeypatch):
    record, taken = club_game(6).record, []
    monkeypatch.setattr("game.formats.record.steps", lambda *step: taken.append(step) or steps(*step))
    cuts = [review.cut(record, hand) for hand in review.hands(record)]
    assert len(taken) <= len(record.actions) and cuts[-1].replay().scores == record.replay().scores
