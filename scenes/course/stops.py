"""What each stop of the path is called, and how it is started."""

from functools import partial
from typing import NamedTuple

from game.coach.themes import Theme, theme_name
from game.course import path, progress
from game.course.guided_hands import GUIDED_HANDS
from game.course.lessons import lesson_named
from game.course.path import CALLED_GAME, EXPERT_GAME, FIRST_GAME, MOST_STARS, Stop
from game.course.puzzle_file import built_in_of
from game.course.puzzle_rating import FIRST_TRIES
from game.course.skill_deals import Skill, skill_title
from game.formats.rulefile import presets
from game.language import N_, _
from game.live.lineup import lineup
from game.live.session import new_record, seating
from scenes import routes
from scenes.course.lesson import start_lesson
from scenes.course.puzzle import start_puzzles
from scenes.stage import Stage

_GAMES = {
    FIRST_GAME: (N_("Your first game"), N_("A whole game, with me beside you")),
    EXPERT_GAME: (N_("Take on Expert"), N_("A whole game against strong players")),
    CALLED_GAME: (N_("Call your partner"), N_("A whole game with secret teams")),
}


class Signpost(NamedTuple):
    title: str
    about: str


def signpost(stop: Stop) -> Signpost:
    match stop.kind:
        case "lesson":
            lesson = lesson_named(stop.name)
            return Signpost(_(lesson.title), _(lesson.about))
        case "puzzles":
            title = _("Puzzles ({theme})").format(theme=theme_name(Theme(stop.name)))
            return Signpost(title, _("Three puzzles, and a star for each first try"))
        case "guided":
            hand = GUIDED_HANDS[stop.name]
            return Signpost(_(hand.title), _(hand.about))
        case "skill":
            return Signpost(skill_title(Skill(stop.name)), _("A fresh deal, where that matters"))
    return Signpost(*map(_, _GAMES[stop]))


def start(stage: Stage, stop: Stop) -> None:
    path.go_to(stage.home, stop)
    match stop.kind:
        case "lesson":
            start_lesson(stage, lesson_named(stop.name))
        case "puzzles":
            start_puzzles(
                stage, Theme(stop.name), count=MOST_STARS, done=partial(path.award, stage.home, stop, 1)
            )
        case "guided":
            routes.guided_hand(stage, stop.name)
        case "skill":
            routes.skill_hand(stage, Skill(stop.name), again=False)
        case "game":
            _start_game(stage, stop)


def _start_game(stage: Stage, stop: Stop) -> None:
    """A game of the same kind that is under way goes on."""
    rules = presets()["call-partner"] if stop == CALLED_GAME else stage.settings.rules
    players = lineup(stage.settings, rules)
    if stop == EXPERT_GAME:
        players = seating(rules, players[2], "expert")
    game = stage.practice_save.record
    routes.practice_game(
        stage, game if game and stop in path.game_stops(game) else new_record(rules, players)
    )


def give_credit(stage: Stage) -> None:
    """Puzzles and games count wherever they were played, and whenever."""
    home, (won, lost) = stage.home, stage.home.tally
    missed = {key for key, first in home.all(FIRST_TRIES).items() if not first.solved}
    solved = set(progress.load(home).solved) - missed
    for stop, stars in path.stars_won(home).items():
        if stop.kind == "puzzles" and solved and stars < MOST_STARS:
            count = sum(puzzle.key in solved for puzzle in built_in_of(Theme(stop.name)))
            path.award(home, stop, min(count, MOST_STARS))
    path.award(home, FIRST_GAME, MOST_STARS if won else min(lost, 1))
