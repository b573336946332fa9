"""Click, tap, swipe, drag, type, drop files, resize and undo at random through every scene.

It fails on a crash, on a scene with no way back to the menu, and on cards that come to rest anywhere but
where the game says that they are. A long run also fails if it misses a scene, or types nothing in a field.
"""

import argparse
import os
import pkgutil
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import pygame
from msgspec.structs import replace

import scenes
from game.ai.levels import decide
from game.ai.regulars import REGULARS
from game.contests.road import TABLES
from game.core.rules import Rules
from game.errors import BadInput
from game.formats.rulefile import presets
from game.language import languages
from game.storage import backup, import_export
from game.storage.database import Database
from game.storage.home import Home
from game.storage.settings import Settings, WidowWord
from scenes.app import App
from scenes.kit.canvas import Point
from scenes.kit.dialog import Dialog
from scenes.kit.entry import Entry
from scenes.kit.scene import Scene
from scenes.table.pause_menu import PauseScene
from scenes.table.table import Table
from scenes.table.table_scene import TableScene
from stress.monkey_starts import SAMPLES, STARTS
from tests.support.contests import walk
from tests.support.referee import random_rules

SIZES = ((1024, 640), (1024, 640), (1024, 900), (1280, 720), (1500, 640))
KEYS = (
    *[pygame.K_RETURN] * 8,
    *[pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_u] * 2,
    *(pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_END),
    *map(ord, "acghlnoprstw12345+-"),
)
RARE_KEYS = (pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F2, pygame.K_F4)
# These are soon left, to spend the inputs on the others.
SMALL_SCENES = ("log", "keys", "about", "hands", "pad", "howto", "aids", "agreements")
MODIFIERS = (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LGUI)
LETTERS = (*"0179<&{%/.ñ中жج🦉\u200b\u202e\u0301\u0000", "♥\ufe0f", "👩\u200d👧", "<b>")
# No screen is one of these alone.
BASES = {"Scene", "Page", "WorkerPage", "TableScene", "PickingScene", "PlaceScene"}
OLD_FOLDERS = ("", "folder-1.1.0", "", "folder-1.0.0")
SITTING = 300  # inputs between two starts of the game, each with other settings
LONG_RUN = 50_000  # inputs, which must reach everything
SETTLE_EVERY = 60
PAINT_SHARE = 0.1
FINISH_SHARE = 0.015


@dataclass
class Tally:
    """What a run has done, over all its sittings."""

    visits: Counter[str] = field(default_factory=Counter)  # inputs, by scene
    typed: Counter[str] = field(default_factory=Counter)  # letters, by each scene that has shown a field
    tried: Counter[tuple[type[Scene], Hashable]] = field(default_factory=Counter)  # presses, by control
    faults: list[str] = field(default_factory=list)

    def missed(self) -> list[str]:
        fields = (f"the field in {scene}" for scene, letters in self.typed.items() if not letters)
        return [*sorted(every_scene() - self.visits.keys()), *sorted(fields)]


class Monkey:
    def __init__(self, folder: Path, rng: random.Random, tally: Tally) -> None:
        self.rng, self.tally, self.finger_share = rng, tally, rng.choice((0, 0.3, 1))
        self.files = [*SAMPLES.glob("*.*"), *SAMPLES.glob("*/*.*"), SAMPLES, folder / "gone.rook"]
        self.files.sort()
        self.folder, self.grading = folder, rng.random() < 0.1  # grading takes a whole core
        settings = Settings(
            rules=rng.choice((random_rules(rng), rng.choice(list(presets().values())), Rules(hands=1))),
            regulars=tuple(rng.sample(sorted(REGULARS), rng.choice((0, 3, 5)))),
            names=(self._name(), self._name(), self._name(), self._name()),
            widow_word=rng.choice(get_args(WidowWord)),
            high_contrast=rng.random() < 0.2,
            reduced_motion=rng.random() < 0.2,
            confirm_cards=rng.random() < 0.2,
            speech=rng.random() < 0.3,
            speed=rng.choice(("fast", "instant", "instant")),
            language=rng.choice(languages()),
            text_size=rng.choice((100, 150)),
            partner=rng.choice(("beginner", "club")),
            opponents=rng.choice(("beginner", "club", "club", "expert")),
            sound=False,
        )
        self.app = App(Home(folder), settings, SIZES[0])
        self.app.deal_number = rng.randrange(10**6)

    def _name(self) -> str:
        return "".join(self.rng.choices(LETTERS, k=self.rng.choice((0, 0, 1, 5, 30))))

    @property
    def _scene_name(self) -> str:
        return type(self.app.scene).__module__.rpartition(".")[2].removesuffix("_page").removesuffix("_scene")

    def act(self) -> None:
        app, rng = self.app, self.rng
        self.tally.visits[name := type(app.scene).__name__] += 1
        if any(isinstance(control, Entry) for control in app.scene.controls):
            self.tally.typed[name] += 0
        for event in self._input():
            if event.type == pygame.TEXTINPUT and app.scene.typing:
                self.tally.typed[type(app.scene).__name__] += 1
            frame = app.step if rng.random() < PAINT_SHARE else app.advance
            frame(rng.choice((0.016, 0.05, 0.3)), [event])
        for __ in range(rng.choice((0, 0, 2, 8))):
            app.advance(0.1, [])
        if self.grading:
            app.grade()
        scene = app.scene
        if isinstance(scene, TableScene) and scene.follows_game and rng.random() < FINISH_SHARE:
            self._play_to_the_score(scene.table)

    def _play_to_the_score(self, table: Table) -> None:
        """Random input alone seldom finishes a hand, and so would seldom see what follows one."""
        for __ in range(300):
            scene = self.app.scene
            if not isinstance(scene, TableScene) or scene.name in ("score", "result"):
                return
            if table.my_turn and not table.mode.leads_on:
                table.act(decide(table.session.view_to_act(), "beginner"))
            self.app.advance(0.5, [])

    def _input(self) -> Iterator[pygame.Event]:
        rng, roll = self.rng, self.rng.random()
        fields = [control for control in self.app.scene.controls if isinstance(control, Entry)]
        if fields and rng.random() < (0.4 if self.app.scene.typing else 0.2):
            if not self.app.scene.typing:
                yield from self._mouse(*[rng.choice(fields).box.center] * 2)
            yield pygame.Event(pygame.TEXTINPUT, text=rng.choice(LETTERS) * rng.choice((1, 1, 1, 40)))
        elif roll < 0.42:
            key = rng.choice(RARE_KEYS if roll < 0.01 else KEYS)
            if roll < (0.3 if self._scene_name in SMALL_SCENES else 0.05):
                key = key if isinstance(self.app.scene, TableScene) else pygame.K_ESCAPE
            mod = rng.choice(MODIFIERS) | rng.choice((0, *MODIFIERS)) if rng.random() < 0.12 else 0
            yield pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=chr(key) if 32 <= key < 127 else "")
            yield pygame.Event(pygame.KEYUP, key=key, mod=mod)
        elif roll < 0.94:
            start = self._point()
            end = self._point() if roll > 0.84 else start
            yield from (self._finger if rng.random() < self.finger_share else self._mouse)(start, end)
        elif roll < 0.965:
            yield pygame.Event(pygame.TEXTINPUT, text=rng.choice(LETTERS))
        elif roll < 0.968:
            own = sorted(self.folder.parent.glob("*.*"))  # what it has exported
            yield pygame.Event(pygame.DROPFILE, file=str(rng.choice(rng.choice((own, [])) or self.files)))
        elif roll < 0.996:
            yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
        else:
            self.app.window.native.size = rng.choice(SIZES)
            yield from pygame.event.get()

    def _mouse(self, start: Point, end: Point) -> Iterator[pygame.Event]:
        steps = (pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, end), (pygame.MOUSEBUTTONUP, end)
        for kind, point in steps:
            pos = [round(units * self.app.canvas.scale) for units in point]
            yield pygame.Event(kind, pos=pos, button=1, rel=(0, 0), buttons=(1, 0, 0))

    def _finger(self, start: Point, end: Point) -> Iterator[pygame.Event]:
        """A tap, a swipe or a drag. Now and then a second finger lands and lifts meanwhile."""
        steps = [(pygame.FINGERDOWN, 1, start), (pygame.FINGERMOTION, 1, end), (pygame.FINGERUP, 1, end)]
        if self.rng.random() < 0.08:
            landing, point = self.rng.randint(1, 2), self._point()
            steps.insert(landing, (pygame.FINGERDOWN, 2, point))
            steps.insert(self.rng.randint(landing + 1, 4), (pygame.FINGERUP, 2, point))
        width, height = self.app.canvas.area.size
        for kind, finger, (x, y) in steps:
            yield pygame.Event(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)

    def _point(self) -> Point:
        """Mostly on a control that is little tried. Seldom on one that leaves, or nothing deep is reached."""
        rng, scene, tried, box = self.rng, self.app.scene, self.tally.tried, self.app.canvas.area
        leaving = ("menu", "back", "quit", "full_screen", "speech") if rng.random() < 0.9 else ()
        controls = [control for control in scene.controls if control.name not in leaving]
        if controls and rng.random() < 0.85:
            [control] = rng.choices(controls, [1 / (1 + tried[type(scene), it.name]) for it in controls])
            tried[type(scene), control.name] += 1
            box = control.box
        return rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)

    def check_cards(self) -> None:
        """Once the table waits for the player, it shows the game as it truly stands."""
        app = self.app
        for __ in range(400):
            if not app.advance(0.25, []):
                break
        else:
            return  # the computers are playing on by themselves
        app.step(0, [])
        if isinstance(app.scene, TableScene) and app.scene.follows_game and app.scene.table.director.idle:
            table = app.scene.table
            shown, true = table.shown_view, table.session.shown_view
            if table.mode.leads_on:  # a lesson or a puzzle stops on the last move, to talk about it
                assert shown.view.turns == true.view.turns, "another moment of the game is shown"
            else:
                # A new agreement is no event, and the table draws nothing from its view's.
                seen = shown._replace(view=replace(shown.view, agreements=true.view.agreements))
                assert seen == true, f"another moment of the game is shown:\n{shown}\n{true}"
            assert [sprite.pose for sprite in table.sprites.all] == table.places, "a card is out of place"
            assert all(sprite.has_landed for sprite in table.sprites.all), "a card shows the wrong side"
            if table.my_turn:
                assert any(control.enabled for control in app.scene.controls[:-1]), "nothing can be chosen"

    def check_way_out(self) -> None:
        """Esc, and M in the pause menu, lead to the menu, given some answer to any question on the way."""
        for __ in range(200):
            if len(self.app.scenes) == 1:
                return
            asked = isinstance(self.app.scene, Dialog)
            key = self.rng.choice((pygame.K_TAB, pygame.K_RETURN)) if asked else pygame.K_ESCAPE
            key = pygame.K_m if isinstance(self.app.scene, PauseScene) else key
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.app.advance(0.3, [pygame.Event(kind, key=key, mod=0, unicode="")])
        raise AssertionError(f"there is no way out of {self.app.scene}")


@contextmanager
def playpen() -> Iterator[Path]:
    """A folder that the file chooser cannot leave, since the monkey exports and replaces at random."""
    with tempfile.TemporaryDirectory() as name:
        pen = Path(name).resolve()

        def fenced(real: Callable[..., object]) -> Callable[[Path, str], object]:
            def inside_only(path: Path, *args: object, **options: object) -> object:
                if not path.resolve().is_relative_to(pen):
                    raise BadInput("outside the playpen")
                return real(path, *args, **options)

            return inside_only

        def back_up(db: Database, path: Path, real: Callable[..., None] = backup.write) -> None:
            fenced(lambda path, __: real(db, path))(path, "")

        with (
            patch.object(backup, "write", back_up),
            patch("webbrowser.open", return_value=True),
            patch.object(import_export, "places", return_value=[("Playpen", pen)]),
            patch.object(import_export, "contents", fenced(import_export.contents)),
            patch.object(import_export, "write", fenced(import_export.write)),
            patch("scenes.kit.system.voice.best_backend", return_value=None),
        ):
            yield pen


def run(inputs: int, seed: int) -> Tally:
    """After a fault it starts the game again."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    tally = Tally()
    with playpen() as folder:
        for sitting in range(-(-inputs // SITTING)):
            own = folder / str(sitting // 10)
            if sitting % 10 == 0 and (old := OLD_FOLDERS[sitting // 10 % len(OLD_FOLDERS)]):
                shutil.copytree(SAMPLES / old, own)
            if sitting % 10 == 5:
                walk(home := Home(own), sitting // 10 % len(TABLES), True)
                home.close()
            monkey = Monkey(own, random.Random(f"{seed}/{sitting}"), tally)
            try:
                STARTS[sitting % len(STARTS)](monkey.app, monkey.rng)
                for count in range(min(SITTING, inputs - sitting * SITTING)):
                    monkey.act()
                    if count % SETTLE_EVERY == SETTLE_EVERY - 1:
                        monkey.check_cards()
                monkey.check_way_out()
            except Exception:
                fault = f"In {monkey.app.scenes}, at start {sitting + 1}:\n{traceback.format_exc()}"
                tally.faults.append(fault)
                print(fault, file=sys.stderr, flush=True)
            finally:
                monkey.app.shut()
            if sitting % 10 == 9:
                print(f"{tally.visits.total()} inputs. Yet to reach: {tally.missed()}", flush=True)
    return tally


def every_scene() -> set[str]:
    """The classes that can be on screen."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)

    def family(kind: type[Scene]) -> list[type[Scene]]:
        return [kind, *(each for child in kind.__subclasses__() for each in family(child))]

    return {kind.__name__ for kind in family(Scene) if kind.__module__.startswith("scenes.")} - BASES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tally = run(args.inputs, args.seed)
    print(f"{tally.visits.total()} inputs, {len(tally.faults)} faults, {len(tally.tried)} controls tried.")
    print("Inputs by scene:", dict(tally.visits.most_common()))
    print("Letters typed:", dict(tally.typed.most_common()))
    if missed := tally.missed():
        print("Never reached:", ", ".join(missed))
    sys.exit(bool(tally.faults or (missed and args.inputs >= LONG_RUN)))


if __name__ == "__main__":
    main()
