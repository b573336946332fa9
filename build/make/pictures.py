"""Film a stretch of practice for the README, and take the manual's pictures of the table."""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.ai.levels import decide
from game.ai.regulars import REGULARS
from game.core.actions import Play
from game.core.cards import ROOK
from game.core.legal import playable
from game.core.state import Phase
from game.course import path
from game.course.lessons import all_lessons
from game.formats.record import Record
from game.live.session import Session
from game.storage.home import Home
from game.storage.settings import Settings
from scenes import routes
from scenes.app import App
from scenes.art.portraits import portrait
from scenes.course.lesson import start_lesson
from scenes.practice.coach import Coach
from scenes.practice.commentator import watch
from scenes.practice.start import new_practice, start_practice
from scenes.table.sitdown.start import next_game, sit_down
from scenes.table.table_scene import TableScene

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
DEAL_NUMBER = 57
FRAME = 0.05
FILM_SIZE = (768, 432)
TRICKS = 2
READING_SECONDS = 3.5


def frames(app: App) -> Iterator[Image.Image]:
    """A practice hand: the player asks Turtle about each choice, reads the answer, and follows it."""
    new_practice(app, DEAL_NUMBER)
    assert isinstance(app.scene, TableScene)
    table, coach = app.scene.table, app.scene.table.mode
    assert isinstance(coach, Coach)
    while len(table.view.tricks) < TRICKS:
        yield from _film(app, FRAME)
        if table.my_turn and (turn := coach.turn):
            yield from _film(app, 0.5)
            while not turn.advice:
                app.advance(0, [])
                time.sleep(0.01)
            turn.hint_step = turn.last_step
            yield from _film(app, READING_SECONDS)
            table.propose(*turn.advice.actions)


def _film(app: App, seconds: float) -> Iterator[Image.Image]:
    for __ in range(round(seconds / FRAME)):
        app.advance(FRAME, [])
        app.draw()
        while app.canvas.unfinished:
            app.draw()
        yield _picture(app)


def _picture(app: App) -> Image.Image:
    surface = app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def photograph(app: App, name: str, *choices: str | int) -> None:
    """Choose these controls in turn, and take the picture once everything has come to rest."""
    for choice in (None, *choices):
        if choice:
            next(control for control in app.scene.controls if control.name == choice).action()
        while app.step(FRAME, []) or app.worker.busy or _blinking(app):
            time.sleep(0.002)
    _picture(app).save(PICTURES / f"{name}.png", optimize=True)
    app.close_all()


def _blinking(app: App) -> bool:
    scene = app.scene
    return isinstance(scene, TableScene) and any(map(scene.table.faces.blinks, scene.view.rules.seats))


def later_hand(app: App, number: int) -> Record:
    """Club plays every seat until, two hands on, the player has a real choice, with the Rook in sight."""
    session = Session(next_game(app, number))
    while True:
        if session.over:
            return later_hand(app, number + 100)
        if session.to_act is None:
            session.deal()
        view = session.view_to_act()
        last = view.seat == session.seat and len(view.trick.cards) == view.rules.players - 1
        lively = ROOK in (*view.hand, *view.trick.cards) and last and len(playable(view, view.hand)) > 2
        if lively and view.hands_played >= 2 and view.tricks and view.rules.count(view.trick.cards):
            return session.record
        session.act(decide(view, "club"))


def careless_hand(app: App, number: int) -> Record:
    """The player bids as Club does, and then always plays the first card that is allowed."""
    session = Session(next_game(app, number))
    while not session.shown_view.view.results:
        if session.to_act is None:
            session.deal()
        view = session.view_to_act()
        careless = view.seat == session.seat and view.phase is Phase.PLAY
        session.act(Play(playable(view, view.hand)[0]) if careless else decide(view, "club"))
    return session.record


def photograph_modes(app: App) -> None:
    app.change(aids=("hint", "tutor"))
    start_practice(app, later_hand(app, DEAL_NUMBER + 1))
    photograph(app, "practice", "hint", "hint")
    start_lesson(app, all_lessons()[1])
    photograph(app, "lesson")
    for stop, stars in zip(path.stops(), (3, 3, 2, 3), strict=False):
        path.award(app.home, stop, stars)
    routes.practice(app)
    photograph(app, "path")
    watch(app, DEAL_NUMBER + 2)
    next(control for control in app.scene.controls if control.name == "pause").action()
    photograph(app, "watch", *["step"] * 22)
    routes.review(app, careless_hand(app, DEAL_NUMBER))
    photograph(app, "review", 1)
    sit_down(app, later_hand(app, DEAL_NUMBER))
    photograph(app, "table")


def draw_regulars() -> None:
    row = pygame.Surface((160 * len(REGULARS), 160), pygame.SRCALPHA)
    for index, regular in enumerate(REGULARS):
        row.blit(portrait(regular, 152), (4 + 160 * index, 4))
    pygame.image.save(row, PICTURES / "regulars.png")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    draw_regulars()
    with tempfile.TemporaryDirectory() as folder:
        app = App(Home(Path(folder)), Settings(speed="fast", sound=False, language="en"), (1280, 720))
        film = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames(app)]
        app.close_all()
        app.practice_save.put_away()
        photograph_modes(app)
        app.shut()
    film[0].save(
        PICTURES / "play.webp",
        save_all=True,
        append_images=film[1:],
        duration=round(1000 * FRAME),
        quality=80,
    )


if __name__ == "__main__":
    main()
