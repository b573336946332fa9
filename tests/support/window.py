"""A player at the real window, under SDL's dummy drivers. The `player` fixture makes one."""

import pygame

from game.core.deals import numbered_deal
from game.formats.notation import parse_action
from game.formats.record import Record, Sitting
from game.live.session import seating
from scenes.app import App
from scenes.kit.controls import PageDial
from scenes.kit.input.intent import PAUSE, REACTION
from scenes.table.layout import Place
from scenes.table.sitdown.start import sit_down
from tests.support.legibility import faint_text, text_faults

FRAME = 1 / 30
_NOT_BY_FINGER = (pygame.KEYUP, pygame.TEXTINPUT, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


def record_of(rules, *actions, dealer=3, scores=(), deal=None):
    """A game against Club that has been dealt and has had these actions."""
    actions = (
        deal or numbered_deal(rules, 1),
        *(parse_action(a) if isinstance(a, str) else a for a in actions),
    )
    sitting = Sitting(1, seating(rules, "club", "club"))
    return Record(rules, dealer, scores or (0,) * rules.players, actions, sitting)


class Player:
    by_finger = False  # set it, and every click is a tap, and a key is an error
    waits_for_files = True  # a step lasts until a file has been written

    def __init__(self, home, settings, size):
        self.app = App(home, settings, size)
        self.step()

    @property
    def scene(self):
        return self.app.scene

    @property
    def at(self):
        """The name of the scene on top: "menu", "bid", "dialog"…"""
        return type(self.scene).__module__.rpartition(".")[2].removesuffix("_page").removesuffix("_scene")

    @property
    def table(self):
        return next(scene.table for scene in reversed(self.app.scenes) if hasattr(scene, "table"))

    @property
    def words(self):
        """All the text of the top scene."""
        return "\n".join(words.text for words in self.app.canvas.words)

    def step(self, *events, dt=FRAME):
        assert not (self.by_finger and any(event.type in _NOT_BY_FINGER for event in events))
        busy = self.app.step(dt, list(events))
        while self.at == "working" and self.waits_for_files:
            busy = self.app.step(FRAME, [])
        return busy

    def wait(self, seconds):
        self.step(dt=seconds)

    def settle(self, frames=3000, dt=0.1):
        """Let everything that moves by itself come to rest."""
        for __ in range(frames):
            # Only the last frames are painted, since painting is most of the cost.
            if not self.app.advance(dt, []) and not self.app.worker.busy and not self.step(dt=dt):
                self.app.clock += REACTION
                return self
            if self.app.worker.busy:
                pygame.time.wait(5)
        raise AssertionError(f"{self.at} never came to rest")

    def sit(self, record):
        sit_down(self.app, record)
        return self.settle()

    def leave_table(self):
        self.key(pygame.K_ESCAPE)
        self.click("leave")

    def key(self, key, mod=0, unicode="", pause=0.25):
        self.app.advance(FRAME, [pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)])
        self.step(pygame.Event(pygame.KEYUP, key=key, mod=mod), dt=pause)

    def hurry_on(self):
        """Press Enter after a pause, and paint nothing."""
        keys = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        self.app.advance(PAUSE + FRAME, keys)

    def type(self, text):
        self.step(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def mouse(self, kind, point, dt=FRAME):
        pos = tuple(round(units * self.app.canvas.scale) for units in point)
        self.step(pygame.Event(kind, pos=pos, button=1, rel=(0, 0), buttons=(0, 0, 0)), dt=dt)

    def finger(self, kind, point, finger=1):
        x, y = (units / side for units, side in zip(point, self.app.canvas.area.size, strict=True))
        self.step(pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y))

    def click_at(self, point, release=None, pause=0.7):
        send, down, move, up = self.mouse, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        if self.by_finger:
            send, down, move, up = self.finger, pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        send(down, point)
        if release:
            send(move, release)
        send(up, release or point)
        self.wait(pause)

    def swipe(self, right=0, down=0, start=None):
        assert self.by_finger
        x, y = start or self.app.canvas.area.center
        self.click_at((x, y), (x + right, y + down))

    def control(self, name):
        """By its name or its label, on whichever page it is."""
        for __ in self.pages():
            if found := [control for control in self.scene.controls if name in (control.name, control.label)]:
                return found[0]
        raise AssertionError(f"no {name!r} among {[control.label for control in self.scene.controls]}")

    def pages(self):
        """Stop at each page of the top scene, and come round to the first again."""
        seen = set()
        yield
        while dial := next((each for each in self.scene.controls if isinstance(each, PageDial)), None):
            seen.add(dial.value)
            dial.action()
            self.step()
            if any(isinstance(each, PageDial) and each.value in seen for each in self.scene.controls):
                return
            yield

    def click(self, name, **options):
        self.click_at(self.control(name).spot, **options)

    def spot_of(self, card):
        """A point on a card's banner."""
        place: Place = next(place for place in self.table.places if place.card == card)
        offset = pygame.Vector2(-0.3 * place.width, -0.3 * place.width).rotate(place.angle)
        return place.x + offset.x, place.y + offset.y

    def click_card(self, card, **options):
        self.click_at(self.spot_of(card), **options)

    def resize(self, size):
        self.app.window.native.size = size
        self.step(*pygame.event.get())

    def text_faults(self):
        return text_faults(self.app.canvas)

    def faint_text(self):
        return faint_text(self.app.canvas)

    def shot(self, path):
        pygame.image.save(self.app.canvas.surface, path)
