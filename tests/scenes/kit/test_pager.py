import pygame
import pytest

from scenes import routes
from scenes.kit.dialog import Dialog
from scenes.kit.page import Page
from tests.support.legibility import shrunk_text


class Rows(Page):
    title = "Rows"

    def build_page(self):
        for index, box in self.pager.cells(self.body, self.dial, range(20), 100):
            self.button(box, f"Row {index}", self.back, name=index)


def shown(me):
    return [control.name for control in me.scene.controls if isinstance(control.name, int)]


def test_every_row_is_on_one_page_and_keys_and_the_wheel_stop_at_the_ends(player):
    me = player()
    me.app.push(Rows(me.app))
    assert [row for __ in me.pages() for row in shown(me)] == list(range(20))
    me.key(pygame.K_PAGEUP)
    assert 0 in shown(me)
    for __ in range(9):
        me.step(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1), dt=0.3)
    assert 19 in shown(me)


def test_the_row_being_changed_stays_in_sight_when_the_text_grows(player):
    me = player()
    routes.settings(me.app)
    me.click("seeing")
    me.scene.focus_name = "speech"
    me.app.change(text_size=150)
    assert me.scene.focused.name == "speech"


@pytest.mark.parametrize("message", ["Every word counts. " * 90, "W" * 900, "王" * 600, "a\n\n" * 60])
def test_a_long_dialog_turns_pages_and_loses_no_letter(player, message):
    me = player(text_size=150)
    me.app.push(Dialog(me.app, "Title", message, [(f"A long answer, number {n}", None) for n in range(5)]))
    me.step()
    read = []
    for __ in me.pages():
        assert not me.text_faults() + shrunk_text(me.app.canvas)
        read.append(me.scene.shown)
    assert len(read) > 1 and "".join("".join(read).split()) == "".join(message.split())
