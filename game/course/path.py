"""The one path from the first trick to Expert: its stops in order, their stars, and which comes next.

The menu reads this, so it loads no lesson and no puzzle.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.ai.levels import SEARCHING, available_levels
from game.course import progress
from game.formats.record import Record
from game.language import N_, _
from game.storage.home import Home
from game.storage.items import Kind

MOST_STARS = 3
STARS = Kind("stars", int, keep="highest")  # by a stop's key
PLACE = Kind("path_place", str)  # the key of the stop that was last chosen


class Stop(NamedTuple):
    kind: Literal["lesson", "puzzles", "guided", "skill", "game"]
    name: str  # a lesson's key, a theme, a guided hand's key, a skill, or which game

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


class Chapter(NamedTuple):
    title: str
    stops: tuple[Stop, ...]


def _chapter(title: str, keys: str) -> Chapter:
    return Chapter(title, tuple(Stop(*key.split(":")) for key in keys.split()))  # type: ignore[arg-type]


CHAPTERS = (
    _chapter(
        N_("First tricks"),
        "lesson:tricks lesson:following lesson:counters lesson:trump lesson:rook lesson:feeding "
        "guided:help-partner",
    ),
    _chapter(
        N_("The bid"),
        "lesson:bidding lesson:widow puzzles:trump lesson:set lesson:drawing guided:first-bid",
    ),
    _chapter(
        N_("Whole hands"),
        "lesson:defending puzzles:feeding guided:first-defense lesson:counting lesson:last-trick "
        "guided:second-bid guided:second-defense game:first",
    ),
    _chapter(
        N_("Bidding well"),
        "lesson:hand-count lesson:how-high puzzles:bidding lesson:partners-bid lesson:pushing skill:bid "
        "lesson:score puzzles:score",
    ),
    _chapter(
        N_("Playing well"),
        "lesson:discard puzzles:discard skill:discard lesson:opening-leads puzzles:opening "
        "lesson:second-and-third puzzles:following skill:defend",
    ),
    _chapter(
        N_("On to Expert"),
        "lesson:placing puzzles:leading skill:draw lesson:endings puzzles:endings skill:finish game:expert",
    ),
    _chapter(N_("A secret partner"), "lesson:calling puzzles:call game:called"),
)
FIRST_GAME, EXPERT_GAME, CALLED_GAME = (Stop("game", name) for name in ("first", "expert", "called"))
PAST_THE_RULES = Stop("lesson", "hand-count")  # where somebody who knows the game begins


def chapters() -> list[Chapter]:
    """Without the game against Expert, where Expert cannot play."""
    absent = None if "expert" in available_levels() else EXPERT_GAME
    return [Chapter(title, tuple(stop for stop in stops if stop != absent)) for title, stops in CHAPTERS]


def stops() -> list[Stop]:
    return [stop for chapter in chapters() for stop in chapter.stops]


def stars_won(home: Home) -> dict[Stop, int]:
    """A lesson that was finished before there were stars has one."""
    kept = dict.fromkeys((Stop("lesson", key).key for key in progress.load(home).lessons), 1)
    kept |= home.all(STARS)
    return {stop: max(0, min(kept.get(stop.key, 0), MOST_STARS)) for stop in stops()}


def award(home: Home, stop: Stop, stars: int) -> None:
    if stars > (home.get(STARS, stop.key) or 0):
        home.put(STARS, stop.key, stars)


def go_to(home: Home, stop: Stop) -> None:
    """The path goes on from here, whatever was skipped."""
    home.put(PLACE, "", stop.key)


def next_stop(home: Home) -> Stop | None:
    """The first without a star from the player's place on, and then any that was skipped."""
    stars, keys, place = stars_won(home), [stop.key for stop in stops()], home.get(PLACE, "")
    start = keys.index(place) if place in keys else _after_lessons(stars)
    return next((stop for stop in stops()[start:] + stops()[:start] if not stars[stop]), None)


def _after_lessons(stars: Mapping[Stop, int]) -> int:
    """Just past the lessons that were done in a row from the first."""
    start = 0
    for index, (stop, won) in enumerate(stars.items()):
        if stop.kind == "lesson" and not won:
            break
        start = index + 1 if stop.kind == "lesson" else start
    return start


def path_hint(home: Home) -> str:
    """For the menu's button."""
    if (stop := next_stop(home)) is None:
        return _("every step done")
    return _("step {number} of {count}").format(number=stops().index(stop) + 1, count=len(stops()))


def lesson_stars(misses: int) -> int:
    return MOST_STARS if not misses else 2 if misses <= 2 else 1


def game_stops(record: Record) -> list[Stop]:
    """Those that this game counts for."""
    levels = record.sitting.players
    strong = bool(levels) and levels[(record.seat + 1) % len(levels)] in SEARCHING
    return [FIRST_GAME, *[EXPERT_GAME] * strong, *[CALLED_GAME] * (record.rules.teams == "called")]


def note_game(home: Home, record: Record) -> None:
    """A finished game has one star, two if the player got halfway to the target, and three for a win."""
    state, seat = record.replay(), record.seat
    stars = MOST_STARS if seat in state.winners else 1 + (2 * state.scores[seat] >= record.rules.target)
    for stop in game_stops(record):
        award(home, stop, stars)
