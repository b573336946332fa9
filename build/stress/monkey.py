"""Click, drag, type, drop files, resize and undo at random through every scene.

It fails on a crash, on a scene with no way back to the menu, and on cards that come to rest anywhere but
where the game says that they are.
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
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import pygame

import scenes
from game.ai.levels import decide
from game.ai.regulars import REGULARS
from game.coach.themes import Theme
from game.contests.road import TABLES
from game.core.rules import Rules
from game.errors import BadInput
from game.formats.record import read_record
from game.formats.rulefile import presets, table_of
from game.keepscore.sheet import Person, Sheet
from game.language import languages
from game.storage import backup, import_export
from game.storage.database import Database
from game.storage.home import Home
from game.storage.settings import Settings, WidowWord
from scenes import routes
from scenes.app import App
from scenes.keepscore.sheet_page import SheetScene
from scenes.kit.canvas import Point
from scenes.kit.dialog import Dialog
from scenes.kit.scene import Scene
from scenes.menu.welcome import offer_first_lesson
from scenes.table.pause_menu import PauseScene
from scenes.table.start import next_game, sit_down
from scenes.table.table import Table
from scenes.table.table_scene import TableScene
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
SMALL_SCENES = ("log", "keys", "about", "hands", "pad", "howto", "aids")
MODIFIERS = (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LGUI)
LETTERS = (*"0179<&{%/.ñ中жج🦉\u200b\u202e\u0301\u0000", "♥\ufe0f", "👩\u200d👧", "<b>")
SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
SITTING = 600  # inputs between two starts of the game, each with other settings
SETTLE_EVERY = 60
PAINT_SHARE = 0.1
FINISH_SHARE = 0.015


def _keep_score(app: App) -> None:
    names = tuple(Person(f"<b>{seat}") for seat in app.settings.rules.seats)
    routes.real_cards(app)
    app.push(SheetScene(app, "monkey", Sheet("2027-01-31", table_of(app.settings.rules), names)))


# Where a sitting begins, so that the inputs reach what lies several choices deep.
STARTS: tuple[Callable[[App], object], ...] = (
    *[lambda app: None] * 3,
    *[lambda app: sit_down(app, next_game(app))] * 2,
    lambda app: routes.road(app, play=True),
    lambda app: routes.daily(app, date(2027, 1, 31)),
    lambda app: routes.review(app, read_record(SAMPLES / "finished-v1.rook")),
    lambda app: routes.practice_game(app, next_game(app)),
    offer_first_lesson,
    routes.household,
    lambda app: routes.argument(app, app.settings.rules),
    routes.house_rules,
    routes.house_rules,
    routes.practice,
    routes.new_game,
    routes.settings,
    lambda app: routes.practice(app, start=True),
    lambda app: routes.practise(app, Theme.ENDINGS),
    lambda app: routes.guided_hand(app, "first-bid"),
    routes.my_games,
    routes.rating,
    routes.real_cards,
    *[_keep_score] * 2,
)


class Monkey:
    def __init__(self, folder: Path, rng: random.Random) -> None:
        self.rng, self.visits = rng, Counter[str]()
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
        rng.choice(STARTS)(self.app)

    def _name(self) -> str:
        return "".join(self.rng.choices(LETTERS, k=self.rng.choice((0, 0, 1, 5, 30))))

    @property
    def _scene_name(self) -> str:
        return type(self.app.scene).__module__.rpartition(".")[2].removesuffix("_page").removesuffix("_scene")

    def act(self) -> None:
        app, rng = self.app, self.rng
        self.visits[type(app.scene).__name__] += 1
        for event in self._input():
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
        if roll < 0.42:
            key = rng.choice(RARE_KEYS if roll < 0.01 else KEYS)
            if roll < (0.3 if self._scene_name in SMALL_SCENES else 0.05):
                key = key if isinstance(self.app.scene, TableScene) else pygame.K_ESCAPE
            mod = rng.choice(MODIFIERS) | rng.choice((0, *MODIFIERS)) if rng.random() < 0.12 else 0
            yield pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=chr(key) if 32 <= key < 127 else "")
            yield pygame.Event(pygame.KEYUP, key=key, mod=mod)
        elif roll < 0.94:
            start = self._point()
            end = self._point() if roll > 0.84 else start
            for kind, point in (
                (pygame.MOUSEBUTTONDOWN, start),
                (pygame.MOUSEMOTION, end),
                (pygame.MOUSEBUTTONUP, end),
            ):
                pos = [round(units * self.app.canvas.scale) for units in point]
                yield pygame.Event(kind, pos=pos, button=1, rel=(0, 0), buttons=(1, 0, 0))
        elif roll < 0.965:
            yield pygame.Event(pygame.TEXTINPUT, text=rng.choice(LETTERS))
        elif roll < 0.968:
            own = sorted(self.folder.rglob("*.rook"))
            yield pygame.Event(pygame.DROPFILE, file=str(rng.choice(rng.choice((own, [])) or self.files)))
        elif roll < 0.996:
            yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
        else:
            self.app.window.native.size = rng.choice(SIZES)
            yield from pygame.event.get()

    def _point(self) -> Point:
        """Mostly on a control; seldom on one that leaves, or nothing deep would be reached."""
        leaving = ("menu", "back", "quit", "full_screen", "speech") if self.rng.random() < 0.9 else ()
        boxes = [control.box for control in self.app.scene.controls if control.name not in leaving]
        box = self.rng.choice(boxes) if boxes and self.rng.random() < 0.85 else self.app.canvas.area
        return self.rng.uniform(box.left, box.right), self.rng.uniform(box.top, box.bottom)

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
                assert shown == true, "another moment of the game is shown"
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


def run(inputs: int, seed: int) -> tuple[Counter[str], list[str]]:
    """How many inputs each scene took, and the faults. After a fault it starts the game again."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    visits, faults = Counter[str](), []
    with playpen() as folder:
        for sitting in range(-(-inputs // SITTING)):
            own = folder / str(sitting // 10)
            if sitting % 20 == 10:
                shutil.copytree(SAMPLES / "folder-1.0.0", own)
            if sitting % 10 == 5:
                walk(home := Home(own), sitting // 10 % len(TABLES), True)
                home.close()
            monkey = Monkey(own, random.Random(f"{seed}/{sitting}"))
            try:
                for count in range(min(SITTING, inputs - sitting * SITTING)):
                    monkey.act()
                    if count % SETTLE_EVERY == 0:
                        monkey.check_cards()
                monkey.check_way_out()
            except Exception:
                faults.append(f"In {monkey.app.scenes}, at start {sitting + 1}:\n{traceback.format_exc()}")
                print(faults[-1], file=sys.stderr, flush=True)
            finally:
                monkey.app.shut()
            visits += monkey.visits
    return visits, faults


def every_scene() -> set[str]:
    """The classes that can be on screen: those that nothing is built on."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)

    def leaves(kind: type[Scene]) -> set[str]:
        return {name for child in kind.__subclasses__() for name in leaves(child)} or {kind.__name__}

    return leaves(Scene)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    visits, faults = run(args.inputs, args.seed)
    print(f"{visits.total()} inputs, {len(faults)} faults. By scene: {dict(visits.most_common())}")
    print("Never reached:", ", ".join(sorted(every_scene() - visits.keys())) or "nothing")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
