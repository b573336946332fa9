"""Play many games in one window, by Enter alone, and watch the memory. Then load and save a long game."""

import argparse
import gc
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
import pygame

from game.ai.levels import decide
from game.formats.rulefile import rules_from
from game.live.session import Session, new_record
from game.storage.autosave import Autosave
from game.storage.home import Home
from game.storage.settings import Settings
from scenes.app import App
from scenes.table.sitdown.start import next_game, sit_down

USUAL_HANDS = 8
PAINT_EVERY = 40
MOST_FRAMES = 30_000  # in a game: some 150 hands


def play_games(folder: Path, games: int, size: tuple[int, int], target: int = 300) -> Iterator[int]:
    """After each game, how many objects are alive."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    rules = rules_from({"target": target})
    settings = Settings(rules, partner="beginner", opponents="beginner", speed="instant", language="en")
    app = App(Home(folder), settings, size)
    enter = [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    try:
        for number in range(games):
            table, frames = sit_down(app, next_game(app, number)), 0
            while table.scene_name != "result":
                frames += 1
                assert frames < MOST_FRAMES, f"Enter alone gets no further than {table.scene_name}"
                (app.advance if frames % PAINT_EVERY else app.step)(0.3, enter)
                pygame.event.clear()
            gc.collect()
            yield len(gc.get_objects())
    finally:
        app.shut()


def megabytes() -> int:
    return round(psutil.Process().memory_info().rss / 1e6)


def long_game(folder: Path, hands: int) -> str:
    autosave = Autosave(home := Home(folder))
    session = Session(new_record(rules_from({"target": 100_000}), ("club",) * 4, 1))
    while len(session.shown_view.view.results) < hands:
        session.deal() if session.to_act is None else session.act(decide(session.view_to_act(), "club"))
    saves, loads = [], []
    for back in range(9):
        start = time.perf_counter()
        autosave.save(session.record.until(len(session.record.actions) - back))
        home.flush()
        saves.append(time.perf_counter() - start)
        record = Autosave(Home(folder)).record
        assert record and record.replay()
        loads.append(time.perf_counter() - start - saves[-1])
    return (
        f"{hands} hands: loads in {1000 * sorted(loads)[4]:.1f} ms, saves in {1000 * sorted(saves)[4]:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for count, objects in enumerate(play_games(Path(folder), args.games, (1920, 1080)), 1):
            if count % 10 == 0:
                print(f"after {count} games: {megabytes()} MB, {objects} objects", flush=True)
        for hands in (USUAL_HANDS, 10 * USUAL_HANDS):
            print(long_game(Path(folder) / str(hands), hands))


if __name__ == "__main__":
    main()
