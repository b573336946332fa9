import io
import re

import pygame
import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

import translate
from game import language
from game.storage.settings import settings_from
from scenes.kit.fonts import FONT_FILES, font

MEND = "run `python3 build/run.py script translate update`, and see docs/maintainer/languages.md"


@pytest.fixture(scope="module")
def template():
    return translate.template()


def catalogue_of(*messages):
    catalogue = Catalog("de")
    for text, translation, *flags in messages:
        catalogue.add(text, translation, flags=flags)
    return catalogue


def without_glyph(text, face):
    """A font draws every letter that it lacks as the same box."""

    def drawn(letter):
        return pygame.image.tobytes(font(face, 30).render(letter, True, "white"), "RGBA")

    return [letter for letter in sorted(set(text) - {"\n"}) if drawn(letter) == drawn("\U0010fffd")]


def test_the_template_holds_the_window_and_the_lessons_but_no_windowless_command(template):
    assert all(text in template for text in ("New game", "Your first trick", "{n} trick", "Name {colour}."))
    assert template.get("We", "side") and "Seat {seat} is to deal." not in template


def test_every_language_that_the_game_offers_has_its_source():
    assert "es" in translate.codes() and language.languages() == ["en", *translate.codes()]


@pytest.mark.parametrize("code", translate.codes())
def test_no_translation_is_missing_or_stale_or_has_other_placeholders(template, code):
    assert list(translate.faults(translate.read(code), template)) == [], MEND


@pytest.mark.parametrize("code", translate.codes())
def test_the_compiled_catalogue_matches_its_source(code):
    compiled = translate.po_path(code).with_suffix(".mo").read_bytes()
    assert _without_header(compiled) == _without_header(translate.compiled(translate.read(code))), MEND


def _without_header(compiled):
    """The header names the release of Babel, which may differ."""
    catalogue = read_mo(io.BytesIO(compiled))
    return catalogue.plural_forms, {
        (each.context, str(each.id)): each.string for each in catalogue if each.id
    }


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (("Bid {bid}", ""), "missing"),
        (("Bid {bid}", "Biete {bid}", "fuzzy"), "fuzzy"),
        (("Bid {bid}", "Biete {gebot}"), "placeholders differ"),
        (("Bid {bid}", "Biete"), "placeholders differ"),
        (("Bid {bid}", "Biete {bid"), "placeholders differ"),
        (("Bid {bid}", "Biete {bid:d}"), "placeholders differ"),
        ((("{n} card", "{n} cards"), ("{n} Karte", "")), "missing"),
        ((("{n} card", "{n} cards"), ("{n} Karte", "Karten")), "placeholders differ"),
    ],
)
def test_each_kind_of_fault_is_named(message, fault):
    (found,) = translate.faults(catalogue_of(message), catalogue_of((message[0], None)))
    assert found.startswith(f"{fault}: ")


def test_a_changed_text_is_both_missing_and_stale():
    found = translate.faults(catalogue_of(("Old", "Alt")), catalogue_of(("New", None)))
    assert list(found) == ["no longer used: Old", "missing: New"]


@pytest.mark.parametrize("face", FONT_FILES)
def test_every_letter_of_every_language_has_a_glyph(face):
    pygame.font.init()
    messages = [message for code in translate.codes() for message in translate.read(code) if message.id]
    text = "".join(
        form for each in messages for text in (each.id, each.string) for form in translate.forms(text)
    )
    assert without_glyph(text + text.upper(), face) == []
    assert without_glyph("ñ語", face) == ["語"]


def test_a_new_language_needs_only_a_catalogue(template, tmp_path, monkeypatch, capsys, player):
    for module in (translate, language):
        monkeypatch.setattr(module, "FOLDER", tmp_path / "locale")
    monkeypatch.setattr(translate, "template", lambda: template)
    assert translate.main(["new", "de"]) == 0
    assert translate.main(["missing"]) == 1 and "missing: New game\n" in capsys.readouterr().out
    path = translate.po_path("de")
    text = path.read_text("utf-8")
    for english, german in (("English", "Deutsch"), ("Settings", "Einstellungen")):
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{german}"')
    path.write_text(text, "utf-8")
    assert translate.main(["compile"]) == 0

    assert settings_from({"language": "de"}).language == "de"
    me = player(language="de")
    assert "New game" in me.words  # what is not translated yet stays in English
    me.click("Rules and settings")
    me.click("Einstellungen")
    me.click("Seeing")
    assert "Deutsch" in me.words


@pytest.mark.parametrize("code", ["es", "en", "xx", "pt_BR", "FR", ""])
def test_a_language_that_exists_or_has_no_plain_code_is_not_started(code, capsys):
    with pytest.raises(SystemExit):
        translate.main(["new", code])
    assert repr(code) in capsys.readouterr().err


def test_no_text_hides_in_an_f_string_where_babel_cannot_see_it():
    paths = [path for folder in ("game", "scenes") for path in (translate.ROOT / folder).rglob("*.py")]
    inside_braces = re.compile(r"""\bf"[^"]*\{[^}"]*\b(_|N_|ngettext|pgettext)\('""")
    assert inside_braces.search("""f"{words} {_('More')}" """)
    assert not [path for path in paths if inside_braces.search(path.read_text(encoding="utf-8"))]


def test_what_a_player_reads_is_spelled_the_american_way():
    british = re.compile(r"colour|practis|grey|defence|favour|honour|licence|judgement|centre|learnt", re.I)
    texts = [text for message in translate.template() for text in translate.forms(message.id)]
    assert len(texts) > 1000
    assert [text for text in texts if british.search(re.sub(r"\{.*?\}", "", text))] == []
