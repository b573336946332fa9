from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game.core.actions import Discard, Pass
from game.live.session import seated, seating
from game.talk.conversation import HEARD
from game.talk.lines import LINES
from scenes.table.furniture.faces import BLINKS, ROUND
from scenes.table.sitdown.start import sit_down
from tests.support.shelves import answer_here
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

GAME = rules(first_lead="bidder")


def among_regulars(record):
    players = seating(record.rules, "owl:club", "jay", "cardinal")
    return replace(record, sitting=seated(record.sitting, players))


def undealt():
    return among_regulars(record_of(rules()).until(0))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_regular_greets_the_table_aloud_and_not_in_the_same_words_next_time(player, home, language):
    said = []
    for __ in range(2):
        me, spoken = player(language=language), []
        me.app.speech.say = spoken.append
        answer_here(me.app.worker)
        sit_down(me.app, undealt())
        while not (me.table.faces.remark or me.table.view.trump):
            me.app.advance(0.5, [])
            if me.table.my_turn:
                me.table.act(Pass())
        seat, words = me.table.faces.remark
        assert any(me.table.names[seat] in line and words in line for line in spoken)
        assert (words in [line.words for line in LINES[me.table.faces.regular(seat)]]) == (language == "en")
        said.append(words)
        me.app.close_all()
    assert said[0] != said[1] and len(home.get(HEARD).said) >= 2


def test_talk_can_be_switched_off(player):
    me = player(table_talk=False)
    sit_down(me.app, undealt())
    me.step(), me.step()
    assert me.table.view.hand and me.table.faces.remark is None


def test_they_blink_in_turn_and_the_window_may_sleep_between(player):
    me = player().sit(among_regulars(record_of(rules())))
    faces, blinked, start = me.table.faces, [], me.app.clock
    while me.app.clock < start + 38:
        assert not me.step(dt=faces.next_change - me.app.clock + 1e-6)
        blinked.append([seat for seat in range(4) if faces.blinks(seat)])
    assert {seat for seats in blinked for seat in seats} == {1, 2, 3} and len(blinked) <= 22
    me.app.change(reduced_motion=True)
    assert faces.next_change == float("inf")


def test_a_face_tells_neither_of_a_forced_card_nor_of_a_long_search(player):
    def faces_after_my_lead(west, frames_late):
        me = player(speed="normal")
        deal = deal_with(GAME, "R5 R6 G14 G13 G12 Y14 Y13 B14 B13", west, widow="Y5 Y6 Y7 B5 B6")
        me.sit(among_regulars(record_of(GAME, "bid 120", "trump G", Discard(deal.widow), deal=deal)))
        computers, tries = me.table.director.computers, iter(range(99))
        move = computers.move
        computers.move = lambda: next(tries) >= frames_late and move()
        me.scene.focus_name = lead
        me.key(pygame.K_RETURN, pause=0.01)
        moods = []
        while len(me.table.view.trick.cards) < 2:
            me.app.advance(0.05, [])
            moods.append(me.table.faces.mood(1))
        me.app.close_all()
        return moods.count("thinking")

    lengths = []
    for lead in deal_with(GAME, "R5 R6 G14 G13 G12 Y14 Y13 B14 B13").hands[0]:
        lengths.append(faces_after_my_lead("R7 G5 Y8 B7 B8 B9 B10 B11 B12", 0))
        if lengths[-1]:
            assert faces_after_my_lead("R7 R8 R14 G5 G6 Y8 Y9 B7 ROOK", 20) == lengths[-1], lead
            break
    assert lengths[-1]


@pytest.mark.parametrize(("event", "blinks"), [(pygame.WINDOWRESTORED, 2), (pygame.WINDOWMINIMIZED, 0)])
def test_the_waiting_loop_draws_two_frames_a_blink_and_none_while_minimised(
    player, monkeypatch, event, blinks
):
    me = player().sit(record_of(rules()))
    app, frames = me.app, []
    app.clock = 10 * ROUND + BLINKS[0] - 0.5
    me.step(pygame.Event(event))
    monkeypatch.setattr(pygame.event, "get", list)
    monkeypatch.setattr(app.window, "flip", lambda changed: frames.append(app.clock))

    def sleep(seconds):
        app.clock += 0.04
        app.running = app.clock < 10 * ROUND + BLINKS[0] + 0.5

    clock = SimpleNamespace(perf_counter=lambda: 0.0, sleep=sleep)
    monkeypatch.setattr("scenes.app.time", clock)
    monkeypatch.setattr("gc.freeze", lambda: None)
    app.run()
    assert len(frames) == blinks
