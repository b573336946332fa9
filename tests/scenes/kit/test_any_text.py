"""No string can crash the window, and other scripts are drawn where the system has a font for them."""

import random
import sys

import pygame
import pytest

from game.letters import letters, shown_name
from game.storage import import_export
from game.storage.rulebook import Rulebook
from scenes import routes
from scenes.kit import fonts, text
from scenes.kit.entry import Entry
from tests.support.store import reopened
from tests.support.tables import rules
from tests.support.window import record_of

AWKWARD = [
    *"\0\t\r\n\x7f\xa0\xad\u034f\u0301\u200b\u200d\u202e\u2028\u3164\ufe0f\ufeff\ufffd\ud800\U0010ffff",
    *("❤️", "👩‍👩‍👧", "🇪🇸", "1️⃣", "محمد", "שלום", "किशोर", "王芳", "Ж"),
    *("<b>", "{0}", "%s", "\\", '"', " ", "e" + "\u0301" * 40),
]  # fmt: skip
EDITS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END, pygame.K_BACKSPACE, pygame.K_DELETE]
NAMES = ["Бабушка", "Γιαγιά", "王芳", "محمد", "😀"]


def any_text(rng):
    tops = (0x7F, 0x2FFF, 0xFFFF, 0x1FFFF, sys.maxunicode)
    parts = (
        rng.choice(AWKWARD) if rng.random() < 0.6 else chr(rng.randrange(rng.choice(tops)))
        for __ in range(99)
    )
    return "".join(next(parts) for __ in range(rng.choice((1, 1, 2, 3, 8, 40))))


def forget_fonts():
    for cached in (fonts.width, fonts._runs, fonts._style_for, text.fit):
        cached.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_font", lambda family, bold: None)
    forget_fonts()
    yield
    forget_fonts()


def open_names(me):
    routes.settings(me.app)
    me.click("names")


def open_editor(me):
    routes.house_rules(me.app)
    me.click("edit")


def open_export(me):
    routes.house_rules(me.app)
    me.click("export")


def open_deal(me):
    routes.same_deal(me.app)


def first_line(me, open_field):
    open_field(me)
    me.scene.focus_name = next(control.name for control in me.scene.controls if isinstance(control, Entry))
    me.step()


@pytest.mark.parametrize("open_field", [open_names, open_editor, open_export, open_deal])
def test_anything_can_be_typed_and_edited_in_every_field(player, open_field):
    me, rng = player(), random.Random(open_field.__name__)
    first_line(me, open_field)
    for __ in range(40):
        me.step(pygame.Event(pygame.TEXTINPUT, text=any_text(rng)))
        for __ in range(rng.randrange(3)):
            key, mod = rng.choice(
                [*((key, rng.randrange(2)) for key in EDITS), (pygame.K_a, pygame.KMOD_CTRL)]
            )
            me.key(key, mod)
        line = me.scene.typing
        assert len(line.value) <= line.longest and line.value.encode() is not None
        assert len(line.widget.get_text()) == len(letters(line.value)) and not me.text_faults()
    assert reopened(me.app.home).load_settings().names[1:] == me.app.settings.names[1:]
    assert not me.app.home.notices


@pytest.mark.parametrize("open_field", [open_editor, open_export, open_deal])
def test_anything_typed_can_be_submitted(player, open_field, tmp_path, monkeypatch):
    monkeypatch.setattr(import_export, "places", lambda: [("Here", tmp_path)])
    me, rng = player(), random.Random(open_field.__name__)
    for __ in range(8):
        me.app.close_all()
        first_line(me, open_field)
        me.key(pygame.K_a, pygame.KMOD_CTRL)
        me.step(pygame.Event(pygame.TEXTINPUT, text=any_text(rng)))
        for __ in range(2):
            me.key(pygame.K_RETURN, pause=1)
            assert me.scene.spoken and not me.text_faults()
    assert Rulebook(reopened(me.app.home)).sets == Rulebook(me.app.home).sets


@pytest.mark.parametrize("open_page", [open_editor, open_export])
def test_anything_can_be_typed_on_numbers_and_lists(player, open_page):
    me, rng = player(), random.Random(3)
    open_page(me)
    page = me.scene
    for __ in range(60):
        page.focus_name = rng.choice(page.controls).name
        me.app.advance(0.1, [pygame.Event(pygame.TEXTINPUT, text=rng.choice((any_text(rng), *"٣²½9")))])
    me.step()
    assert me.scene is page and not me.text_faults()


def test_any_name_can_sit_at_the_table(player):
    rng, me = random.Random(1), player().sit(record_of(rules(), "bid 70", dealer=2))
    for __ in range(25):
        me.app.settings = me.app.settings.__replace__(names=tuple(any_text(rng) for __ in range(4)))
        me.scene.rebuild()
        me.key(pygame.K_4, unicode="4")
        assert all(name.strip() for name in me.table.names) and me.scene.spoken


def test_any_string_can_be_set_in_any_box():
    pygame.font.init()
    rng = random.Random(2)
    for __ in range(150):
        box, face = (rng.choice((1, 40, 300)), rng.choice((1, 40, 300))), rng.choice(list(fonts.FONT_FILES))
        setting = text.fit(any_text(rng), face, 20, 16, box, rng.random() < 0.5)
        assert text.render(setting, "white", "left").width >= 1


@pytest.mark.parametrize("name", ["\u200b", "\ufe0f", "\u3164 \u200d", "\u0301", "\0"])
def test_a_name_with_nothing_to_see_is_no_name(name):
    assert shown_name(name, 14) == ""


def test_backspace_takes_a_whole_emoji(player):
    me = player()
    first_line(me, open_deal)
    me.type("Ana❤️👩‍👩‍👧🇪🇸")
    for left in ("Ana❤️👩‍👩‍👧", "Ana❤️", "Ana"):
        me.key(pygame.K_BACKSPACE)
        assert me.scene.typing.value == left


def test_a_drag_selects_and_the_clipboard_gets_the_real_letters(player):
    me = player()
    first_line(me, open_deal)
    me.type("Ñuño")
    box = me.scene.typing.box
    me.click_at(box.move(-5, 0).midright, release=box.move(5, 0).midleft)
    for key in (pygame.K_x, pygame.K_v, pygame.K_v):
        me.key(key, pygame.KMOD_CTRL)
    assert me.scene.typing.value == "ÑuñoÑuño"


@pytest.mark.parametrize("name", NAMES)
def test_where_no_font_has_a_script_the_field_says_so(player, no_system_fonts, name):
    me = player()
    first_line(me, open_deal)
    me.type("Mamá")
    assert "No font" not in me.words
    me.type(name)
    assert "No font" in me.words and "No font" in me.scene.typing.spoken


@pytest.mark.parametrize("name", NAMES[:2])
def test_a_system_font_draws_what_ours_lack(no_system_fonts, monkeypatch, name):
    pygame.font.init()
    boxes = pygame.image.tobytes(fonts.render(name, "regular", 30, "white"), "RGBA")
    pygames_own = f"{pygame.__path__[0]}/{pygame.font.get_default_font()}"  # it has Greek and Cyrillic
    monkeypatch.setattr(fonts, "system_font", lambda family, bold: pygames_own)
    forget_fonts()
    assert not fonts.undrawable(name)
    assert pygame.image.tobytes(fonts.render(name, "regular", 30, "white"), "RGBA") != boxes


def test_english_and_spanish_never_look_for_system_fonts(player, monkeypatch):
    monkeypatch.setattr(fonts, "system_font", lambda family, bold: pytest.fail(family))
    forget_fonts()
    assert "Pasar" in player(language="es").sit(record_of(rules())).words
