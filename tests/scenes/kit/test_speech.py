import pygame

from game.words.narration import sentence
from scenes.kit.dialog import Dialog
from scenes.table.sitdown.start import sit_down
from tests.support.tables import rules
from tests.support.window import record_of


def frames(me, count=20):
    for __ in range(count):
        me.app.advance(0.1, [])
    me.step()


def test_the_scene_and_the_focused_control_are_spoken(player, ear):
    me = player(speech=True)
    heard = ear.listen(me)
    assert heard.startswith("Rook.") and heard.endswith(me.scene.focused.spoken)
    me.click("more")
    me.click("settings")
    me.click("table")
    ear.listen(me)
    me.scene.focus_name = "sound"
    me.key(pygame.K_RIGHT)
    assert ear.listen(me) == "Sound: On. The sounds of the cards and of the score."


def test_a_key_that_moves_the_focus_cuts_in_with_that_control(player, ear):
    ear.slow = True
    me = player(speech=True)
    for __ in range(3):
        me.key(pygame.K_TAB)
        assert me.scene.focused.spoken.startswith(ear.heard[-1])
    assert ear.cut == ear.heard[:-1] and len(ear.heard) == 4


def test_a_screen_that_has_gone_is_not_read_on(player, ear):
    ear.slow = True
    me = player(speech=True)
    me.app.push(Dialog(me.app, "News", "It came with no key."))
    me.step()
    assert ear.listen(me) == "Rook. News. It came with no key. OK" and ear.cut == ["Rook."]


def test_the_table_waits_for_speech_and_a_key_hurries_both(player, ear):
    me = player(speech=True).sit(record_of(rules()))
    ear.slow = True
    me.key(pygame.K_RETURN)
    frames(me)
    assert ear.heard[-1] == "You pass." and len(me.table.view.turns) == 1
    ear.finish()
    frames(me)
    assert ear.heard[-1].startswith("West") and len(me.table.view.turns) == 2
    me.key(pygame.K_SPACE)
    frames(me)
    assert ear.cut[-1].startswith("West") and len(me.table.view.turns) == 3
    ear.stuck = True
    assert me.settle().table.my_turn


def test_the_turn_is_told_as_it_comes(player, ear):
    me = player(speech=True)
    ear.slow = True
    table = sit_down(me.app, record_of(rules(), dealer=0))
    me.step()
    while not table.my_turn:
        ear.finish()
        me.app.advance(0.2, [])
    me.step()
    assert ear.heard[-1] == me.scene.prompt


def test_what_is_spoken_of_a_hand_is_what_the_log_shows(player, ear, monkeypatch):
    monkeypatch.setattr("scenes.table.pacing.director.Director._spare_clicks", lambda self: iter(()))
    me = player(speech=True).sit(record_of(rules()))
    heard = ear.listen(me)
    while me.at != "score":
        me.key(pygame.K_RETURN)
        heard += " " + ear.listen(me)
    assert heard.count("Your turn.") == 9
    me.key(pygame.K_g)
    logged = [sentence(*told, me.table.names) for told in me.scene.story[1:]]
    assert len(logged) > 50 and " ".join(logged) in me.scene.spoken
    for words in logged:
        heard = heard[heard.index(words) + len(words) :]


def test_keys_read_out_the_table(player, ear):
    me = player(speech=True).sit(record_of(rules(), "bid 70", "bid 75", "pass", "pass"))
    ear.listen(me)
    for digit, start in zip(
        "12345",
        ("Your hand: the red 12,", "No card", "Trump has not", "West bid 75", "We have 0"),
        strict=True,
    ):
        me.key(ord(digit), unicode=digit)
        assert (notice := me.table.notice).startswith(start) and ear.listen(me) == notice


def test_speech_starts_beside_a_screen_reader_until_it_is_switched_off_there(player, ear):
    me = player()
    assert not ear.listen(me)
    me.app.speech.reader_running = True
    me.step()
    assert ear.listen(me).startswith("Speech is on. F3 switches it off, and F1 lists the keys. Rook.")
    me.key(pygame.K_F3)
    assert ear.listen(me) == "Speech is off. F3 switches it on."
    me.app.shut()
    me = player()
    me.app.speech.reader_running = True
    me.step()
    assert not ear.listen(me)


def test_a_failure_is_shown_in_settings_and_the_game_goes_on(player, monkeypatch, caplog):
    monkeypatch.setattr("scenes.kit.system.voice.best_backend", lambda: int("no voice"))
    me = player(speech=True)
    me.click("more")
    me.click("settings")
    me.click("seeing")
    while not me.app.speech.trouble:
        me.step()
    me.scene.focus_name = "speech"
    me.key(pygame.K_LSHIFT)
    assert "not working" in me.words and "no voice" in me.words and "no voice" in caplog.text
    me.app.close_all()
    assert me.sit(record_of(rules())).table.my_turn
