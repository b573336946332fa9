import errno
import re
import sys
from importlib import import_module

import pygame
import pytest

import translate
from game.coach.reasons.wording import say
from game.core import events
from game.core.cards import ROOK
from game.core.names import card_label, card_name
from game.course.puzzle_file import built_in
from game.course.puzzle_words import puzzle_prompt
from game.formats.notation import parse_cards
from game.formats.reading import cause_of
from game.formats.rulefile import presets
from game.language import set_language, system_language
from game.live.session import Session
from game.storage.settings import setting_from, settings_from
from game.words.dates import day_name
from game.words.narration import seat_names, sentence
from game.words.rules_text import describe
from scenes.main import run
from scenes.table.furniture.seats import standing
from tests.support.tables import rules
from tests.support.window import record_of

ENGLISH = re.compile(r"\b(the|and|you|your|is|of|with|points?|trump|trick)\b", re.IGNORECASE)
UNCONTRACTED = re.compile(r"\b(de|a) el\b", re.IGNORECASE)


@pytest.fixture
def spanish():
    set_language("es")
    yield
    set_language("en")


@pytest.fixture
def environment(monkeypatch):
    def use(settings):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for setting in settings.split():
            monkeypatch.setenv(*setting.split("="))

    return use


def assert_spanish(texts):
    assert texts and [text for text in texts if ENGLISH.search(text) or UNCONTRACTED.search(text)] == []


@pytest.mark.parametrize(
    ("settings", "desktop", "expected"),
    [
        ("LANG=es_MX.UTF-8", [], "es"),
        ("LANG=en_US.UTF-8 LC_ALL=es_ES@euro", ["en"], "es"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=es_US", ["en"], "es"),
        ("LANG=es_MX.UTF-8 LC_ALL=C", ["es"], "en"),
        ("LANG=en_US.UTF-8 LANGUAGE=xx:es:en", ["en"], "es"),
        ("LANG=es_ES.UTF-8 LANGUAGE=en_GB:es", ["es"], "en"),
        ("LANG=es_ES.UTF-8 LANGUAGE= LC_ALL=", [], "es"),
        ("", ["xx", "es", "en"], "es"),
        ("LANG=xx_XX", ["xx"], "en"),
        ("", [], "en"),
    ],
)
def test_the_system_gives_the_first_preferred_language_that_we_have(environment, settings, desktop, expected):
    environment(settings)
    assert system_language(desktop) == expected


def test_the_window_follows_the_system_and_changes_without_a_restart(environment, player, home):
    environment("LANG=es_MX.UTF-8")
    me = player(language="system")
    me.click("Reglas y ajustes")
    me.click("Ajustes")
    me.click("Vista")
    assert "El del sistema" in me.words
    me.scene.focus_name = "language"
    me.key(pygame.K_RIGHT)
    assert "Text size" in me.words and home.load_settings().language == "en"
    me.key(pygame.K_ESCAPE)
    assert "House rules" in me.words
    me.key(pygame.K_ESCAPE)
    assert "New game" in me.words


def test_the_cards_on_the_table_change_language_too(player):
    me = player().sit(record_of(rules()))
    me.app.change(language="es")
    me.settle()
    assert {sprite.look.side.language for sprite in me.table.sprites.all if sprite.look.side.card} == {"es"}


def test_damaged_settings_are_reported_in_the_systems_language(environment, home, monkeypatch, spanish):
    set_language("en")
    environment("LANG=es_MX.UTF-8")
    home.folder.mkdir()
    (home.folder / "settings.toml").write_text('language = "klingon"')
    told = []
    monkeypatch.setattr("scenes.app.App.run", lambda app, *__: told.extend(app.home.notices))
    monkeypatch.setitem(sys.modules, "numpy", import_module("numpy"))  # the launch would block it
    assert run([]) == 0
    assert "'language' no puede ser 'klingon'" in told[0]


def test_a_setting_may_name_only_a_language_that_we_have():
    assert settings_from({"language": " ES "}).language == "es"
    for wrong in ("xx", 5, ["es"]):
        assert settings_from({"language": wrong}).language == "system"
        with pytest.raises(ValueError):
            setting_from("language", wrong)


def test_the_windowless_commands_stay_in_english(environment, capsys):
    environment("LANG=es_MX.UTF-8")
    assert run(["rules", "kentucky"]) == 0
    assert "The deck has 41 cards" in capsys.readouterr().out


def test_cards_dates_and_the_systems_reasons_are_spanish(spanish):
    (ten,) = parse_cards("R10")
    assert (card_name(ten), card_label(ten), card_name(ROOK)) == ("el 10 rojo", "10 rojo", "el Rook")
    assert day_name("2026-03-01T10:00:00") == "1 de marzo de 2026"
    assert cause_of(OSError(errno.ENOSPC, "No space left on device")) == "no queda espacio en el disco"


def test_the_log_speaks_to_the_player_and_of_the_others(spanish):
    view, names = Session(record_of(rules())).shown_view.view, seat_names(rules())
    assert [sentence(events.BidMade(seat, 70), view, names) for seat in (0, 1)] == [
        "Pujas 70.",
        "Oeste puja 70.",
    ]


def test_the_plate_named_you_speaks_to_the_player(spanish):
    view = Session(record_of(rules(), "bid 70", "bid 75", "pass")).shown_view.view
    assert [
        standing(view, seat, name).words for seat, name in ((0, "Tú"), (0, "Inés"), (2, "Tú"), (2, "Inés"))
    ] == ["pujaste 70", "pujó 70", "pasaste", "pasó"]


def test_every_presets_summary_is_spanish_with_its_plurals(spanish):
    assert_spanish(
        [text for each in presets().values() for part in describe(each) for text in part.sentences]
    )
    told = {text for part in describe(rules(widow=1, trick_points=1)) for text in part.sentences}
    assert {"Cada baza vale 1 punto.", "Cada jugador recibe 10 cartas."} <= told


def test_puzzles_and_their_reasons_are_spanish(spanish):
    puzzles = [(puzzle, seat_names(puzzle.record.rules)) for puzzle in built_in()[::4]]
    assert_spanish(
        [text for each, names in puzzles for text in (puzzle_prompt(each.view), *say(each.reason, names)[:4])]
    )


def test_no_spanish_text_puts_de_or_a_before_a_card():
    """A card's name begins with "el", which would have to become "del" or "al"."""
    texts = [text for each in translate.read("es") for text in translate.forms(each.string)]
    assert [text for text in texts if re.search(r"(?i)\b(de|a) \{(cards?|better|other)\}(?!%)", text)] == []


def test_no_spanish_seat_name_is_an_ordinary_word():
    set_language("es")
    try:
        assert seat_names(presets()["kentucky"]) == ("Tú", "Oeste", "Norte", "Este")
    finally:
        set_language("en")
