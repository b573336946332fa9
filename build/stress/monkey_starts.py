"""Where the monkey's sittings begin, so that its inputs reach what lies several choices deep."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from game.ai.levels import decide
from game.coach.themes import Theme
from game.contests.road import TABLES
from game.core.actions import Bid, Pass
from game.core.state import Phase
from game.course import path
from game.course.lessons import all_lessons
from game.course.skill_deals import skills_under
from game.formats.record import read_record
from game.formats.rulefile import presets, table_of
from game.keepscore.sheet import Person, Sheet
from game.live.session import Session
from game.storage import household
from scenes import routes
from scenes.app import App
from scenes.art.portraits import PLAYER_FACES
from scenes.keepscore.sheet_page import SheetScene
from scenes.menu.welcome import WelcomeScene
from scenes.road.keepsake import KeepsakeScene
from scenes.table.sitdown.start import next_game, sit_down
from tests.support.contests import store_day
from tests.support.shelves import short_game
from tests.support.store import refusing_writes
from tests.support.window import record_of

SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
DAY = date(2026, 9, 30)

Start = Callable[[App, Random], object]


def _at(route: Callable[[App], object]) -> Start:
    return lambda app, rng: route(app)


def _keep_score(app: App, rng: Random) -> None:
    names = tuple(Person(f"<b>{seat}") for seat in app.settings.rules.seats)
    routes.real_cards(app)
    app.push(SheetScene(app, "monkey", Sheet("2027-01-31", table_of(app.settings.rules), names)))


def _full_house(app: App, rng: Random) -> None:
    for face in rng.sample(sorted(PLAYER_FACES), max(0, 3 - len(app.home.players))):
        app.home.add_player(f"<b>{face}{rng.randrange(1000)}", face)
    routes.household(app)
    routes.who_is_playing(app)


def _restore(app: App, rng: Random) -> None:
    household.back_up(app.home, backup := app.home.folder.parent / "monkey.rookbackup")
    routes.household(app)
    routes.restore(app, backup)


def _failing_disk(app: App, rng: Random) -> None:
    with refusing_writes(app.home):
        app.autosave.save(short_game().until(9))
        app.quit()
    app.home.notices.clear()


def _call_partner(app: App, rng: Random) -> None:
    rules = presets()["call-partner"]
    session = Session(record_of(rules, Bid(rules.min_bid), *[Pass()] * (rules.players - 1)))
    while (view := session.view_to_act()).phase is not Phase.CALL:
        session.act(decide(view, "beginner"))
    sit_down(app, session.record)


def _hand_to_argue_over(app: App, rng: Random) -> None:
    rules = app.settings.rules
    routes.argument(app, rules)
    for card in rng.sample(rules.deck, rules.hand_size):
        next(control for control in app.scene.controls if control.name == card).action()
        app.advance(0, [])


def _end_of_a_game(app: App, rng: Random) -> None:
    game = short_game(rng.randrange(20))
    rng.choice((sit_down, routes.practice_game))(app, game.until(len(game.actions) - 6))


def _played_day(app: App, rng: Random) -> None:
    store_day(app.home, DAY, rng.randint(1, 4))
    routes.daily(app, DAY)


def _review(app: App, rng: Random) -> None:
    routes.review(app, read_record(SAMPLES / "finished-v1.rook"), coached=rng.random() < 0.8)


def _keepsake(place: str, app: App, rng: Random) -> None:
    routes.road(app)
    app.push(KeepsakeScene(app, place or rng.choice(TABLES), "owl"))


STARTS: tuple[Start, ...] = (
    _at(lambda app: sit_down(app, next_game(app))),
    _at(routes.greet),
    _at(lambda app: routes.practice_game(app, next_game(app))),
    _keep_score,
    _full_house,
    _review,
    _at(partial(routes.road, play=True)),
    _at(routes.house_rules),
    _at(lambda app: routes.argument(app, app.settings.rules)),
    _at(routes.practice),
    _played_day,
    _end_of_a_game,
    _at(routes.new_game),
    _at(routes.settings),
    lambda app, rng: routes.guided_hand(
        app, rng.choice([s.name for s in path.stops() if s.kind == "guided"])
    ),
    _at(routes.my_games),
    _failing_disk,
    partial(_keepsake, TABLES[-1]),
    _call_partner,
    lambda app, rng: routes.puzzles(app, rng.choice(list(Theme))),
    _at(routes.real_cards),
    _restore,
    _at(lambda app: app.push(WelcomeScene(app))),
    lambda app, rng: routes.lesson(app, rng.choice(all_lessons()).key),
    _at(routes.rating),
    _at(routes.same_deal),
    _at(routes.daily),
    _at(routes.find_my_rules),
    lambda app, rng: routes.skill_hand(app, rng.choice(skills_under(app.settings.rules))),
    _at(routes.more),
    _at(routes.statistics),
    _at(routes.watch),
    _at(routes.new_sheet),
    _at(routes.feats),
    partial(_keepsake, ""),
    _at(routes.new_practice),
    _hand_to_argue_over,
    _at(partial(routes.practice, start=True)),
)
