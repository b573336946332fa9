"""A player at the real window, under SDL's dummy drivers. The `player` fixture makes one."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pygame
from coloraide import Color

from game.core.deals import numbered_deal
from game.formats.notation import parse_action
from game.formats.record import Record, Sitting
from game.live.session import seating
from scenes.app import App
from scenes.table.layout import Place
from scenes.table.start import sit_down

FRAME = 1 / 30


def record_of(rules, *actions, dealer=3, scores=(), deal=None):
    """A game against Club that has been dealt and has had these actions."""
    actions = (
        deal or numbered_deal(rules, 1),
        *(parse_action(a) if isinstance(a, str) else a for a in actions),
    )
    sitting = Sitting(1, seating(rules, "club", "club"))
    return Record(rules, dealer, scores or (0,) * rules.players, actions, sitting)


def _coarse(colour):
    return "#" + "".join(f"{part & 0xF8 | 4:02x}" for part in colour[:3])


@cache
def _contrast(ink, ground):
    return Color(ink).contrast(ground)


class Player:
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
        return self.app.step(dt, list(events))

    def wait(self, seconds):
        self.step(dt=seconds)

    def settle(self, frames=3000, dt=0.1):
        """Let everything that moves by itself come to rest."""
        for __ in range(frames):
            # Only the last frames are painted, since painting is most of the cost.
            if not self.app.advance(dt, []) and not self.app.worker.busy and not self.step(dt=dt):
                return self
            if self.app.worker.busy:
                pygame.time.wait(5)
        raise AssertionError(f"{self.at} never came to rest")

    def sit(self, record):
        sit_down(self.app, record)
        return self.settle()

    def key(self, key, mod=0, unicode="", pause=0.25):
        self.app.advance(FRAME, [pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)])
        self.step(pygame.Event(pygame.KEYUP, key=key, mod=mod), dt=pause)

    def hurry_on(self):
        """Press Enter, and paint nothing."""
        keys = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        self.app.advance(0.25, keys)

    def type(self, text):
        self.step(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def mouse(self, kind, point, dt=FRAME):
        pos = tuple(round(units * self.app.canvas.scale) for units in point)
        self.step(pygame.Event(kind, pos=pos, button=1, rel=(0, 0), buttons=(0, 0, 0)), dt=dt)

    def click_at(self, point, release=None, pause=0.7):
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        if release:
            self.mouse(pygame.MOUSEMOTION, release)
        self.mouse(pygame.MOUSEBUTTONUP, release or point)
        self.wait(pause)

    def control(self, name):
        """By its name or its label."""
        found = [control for control in self.scene.controls if name in (control.name, control.label)]
        assert found, f"no {name!r} among {[control.label for control in self.scene.controls]}"
        return found[0]

    def click(self, name, **options):
        self.click_at(self.control(name).box.center, **options)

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
        """Text on the top scene that is cut, off the window, or on other text."""
        words, window = self.app.canvas.words, self.app.canvas.surface.get_rect()
        return [f"cut: {w.text!r}" for w in words if w.cut or not window.contains(w.rect)] + [
            f"overlap: {a.text!r} and {b.text!r}"
            for a, b in combinations(words, 2)
            if a.rect.colliderect(b.rect)
        ]

    def faint_text(self):
        """Text that falls short of WCAG AA against what is really painted behind it."""
        surface, faint = self.app.canvas.surface, []
        for words in self.app.canvas.words:
            rect, ink = words.rect.clip(surface.get_rect()), pygame.Color(words.colour)
            points = product(
                range(rect.left, rect.right, rect.width // 24 + 1), range(rect.top, rect.bottom, 3)
            )
            # The ground is the commonest colour that is not the ink's own.
            shades = Counter(_coarse(surface.get_at(point)) for point in points)
            ground = max(shades, key=lambda shade: (shade != _coarse(ink), shades[shade]))
            if (ratio := _contrast(words.colour, ground)) < 4.5:
                faint.append(f"faint: {words.text!r}, {words.colour} on {ground}, {ratio:.1f}")
        return faint

    def shot(self, path):
        pygame.image.save(self.app.canvas.surface, path)
