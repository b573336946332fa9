"""Every place that one scene can send the player, as a typed function.

Each imports its scene on first use. That keeps the launch quick, and the features apart from one another.
"""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Literal, assert_never

if TYPE_CHECKING:
    from game.coach.themes import Theme
    from game.core.actions import Action
    from game.core.rules import Rules
    from game.core.view import View
    from game.course.skill_deals import Skill
    from game.formats.record import Record
    from game.live.duplicate import Duplicate
    from game.stats.rating_words import Suggestion
    from game.storage.players import Player
    from game.storage.rulebook import Saved
    from scenes.practice.tracker import Tracker
    from scenes.stage import Stage
    from scenes.table.table import Table
    from scenes.table.table_scene import TableScene

HandScene = Literal["deal", "bid", "trump", "widow", "call", "play", "score", "result"]


def hand_scene(name: HandScene) -> type[TableScene]:
    from scenes.hand import bid, call, deal, play, result, score, trump, widow

    match name:
        case "deal":
            return deal.DealScene
        case "bid":
            return bid.BidScene
        case "trump":
            return trump.TrumpScene
        case "widow":
            return widow.WidowScene
        case "call":
            return call.CallScene
        case "play":
            return play.PlayScene
        case "score":
            return score.ScoreScene
        case "result":
            return result.ResultScene
    assert_never(name)


def menu(stage: Stage) -> None:
    from scenes.menu.menu_page import MenuScene

    stage.push(MenuScene(stage))


def greet(stage: Stage) -> None:
    from scenes.menu.greeting import greet

    greet(stage)


def who_is_playing(stage: Stage, first: Player | None = None) -> None:
    from scenes.household.who_page import WhoScene

    stage.push(WhoScene(stage, first))


def change_player(stage: Stage, player: Player) -> None:
    stage.scenes[0].focus_name = None  # so that Enter on the menu goes on to their game
    stage.switch_player(player)
    greet(stage)


def household(stage: Stage) -> None:
    from scenes.household.household_page import HouseholdScene

    stage.push(HouseholdScene(stage))


def restore(stage: Stage, path: Path) -> None:
    from scenes.household.household_page import ask_to_restore

    ask_to_restore(stage, path)


def new_game(stage: Stage) -> None:
    from scenes.newgame.new_game_page import NewGameScene

    stage.push(NewGameScene(stage))


def road(stage: Stage, play: bool = False) -> None:
    """With `play`, straight on to the match's table."""
    from scenes.road.road_page import RoadScene

    stage.push(page := RoadScene(stage))
    if play:
        page.play()


def daily(stage: Stage, day: date | None = None) -> None:
    from scenes.daily.day_page import DayScene

    stage.push(DayScene(stage, day or date.today()))


def feats(stage: Stage) -> None:
    from scenes.mygames.feats_page import FeatsScene

    stage.push(FeatsScene(stage))


def more(stage: Stage) -> None:
    from scenes.menu.more_page import MoreScene

    stage.push(MoreScene(stage))


def pause(stage: Stage, table: Table, way_out: str) -> None:
    from scenes.table.pause_menu import PauseScene

    stage.push(PauseScene(stage, table, way_out))


def about(stage: Stage) -> None:
    from scenes.help.about_page import AboutScene

    stage.push(AboutScene(stage))


def keys(stage: Stage) -> None:
    from scenes.help.keys_page import KeysScene

    if not isinstance(stage.scene, KeysScene):
        stage.push(KeysScene(stage))


def settings(stage: Stage) -> None:
    from scenes.settings.settings_page import SettingsScene

    stage.push(SettingsScene(stage))


def how_to_play(stage: Stage, rules: Rules | None = None) -> None:
    from scenes.help.howto_page import HowToScene

    stage.push(HowToScene(stage, rules))


def house_rules(stage: Stage, show: Saved | None = None) -> None:
    from scenes.houserules.rules_page import HouseRulesScene

    stage.push(HouseRulesScene(stage, show))


def argument(stage: Stage, rules: Rules) -> None:
    from scenes.argument.argument_page import ArgumentScene

    stage.push(ArgumentScene(stage, rules))


def verdict(stage: Stage, record: Record, chosen: tuple[Action, ...]) -> None:
    from scenes.practice.verdict import open_verdict

    open_verdict(stage, record, chosen)


def print_rules(stage: Stage, rules: Rules) -> None:
    from scenes.houserules.printing import print_rules

    print_rules(stage, rules)


def find_my_rules(stage: Stage) -> None:
    from scenes.houserules.finder import Finder

    stage.push(Finder(stage, lambda saved: None))


def change_rule(stage: Stage, switch: str) -> None:
    """The editor, on the rules in use, with the focus on one of its first tab's switches."""
    from scenes.houserules.rules_page import change_rule

    change_rule(stage, switch)


def my_games(stage: Stage) -> None:
    from scenes.mygames.games_page import GamesScene

    stage.push(GamesScene(stage))


def real_cards(stage: Stage) -> None:
    from scenes.keepscore.real_cards_page import RealCardsScene

    stage.push(RealCardsScene(stage))


def new_sheet(stage: Stage) -> None:
    from scenes.keepscore.seats_page import SeatsScene

    stage.push(SeatsScene(stage))


def ledger(stage: Stage) -> None:
    from scenes.keepscore.ledger_page import LedgerScene

    stage.push(LedgerScene(stage))


def statistics(stage: Stage) -> None:
    from scenes.mygames.statistics_page import StatisticsScene

    stage.push(StatisticsScene(stage))


def rating(stage: Stage) -> None:
    from scenes.mygames.rating_page import RatingScene

    stage.push(RatingScene(stage))


def next_step(stage: Stage, step: Suggestion) -> None:
    """What the coach suggests: a theme's puzzles, or a new game with stronger opponents chosen."""
    from game.live.lineup import settings_for_level

    if step.theme:
        puzzles(stage, step.theme)
    else:
        stage.change(**settings_for_level(stage.settings, "opponents", step.level))
        new_game(stage)


def practice(stage: Stage, start: bool = False) -> None:
    """With `start`, straight on to the path's next step."""
    from scenes.course.practice_page import PracticeScene

    stage.push(PracticeScene(stage, start))


def new_practice(stage: Stage) -> None:
    from scenes.practice.start import new_practice

    new_practice(stage)


def guided_hand(stage: Stage, key: str) -> None:
    from scenes.practice.guide import guided_hand

    guided_hand(stage, key)


def skill_hand(stage: Stage, skill: Skill, again: bool = True) -> None:
    """With `again`, one hand leads to another."""
    from scenes.practice.guide import Shuffling

    stage.push(Shuffling(stage, skill, again))


def watch(stage: Stage) -> None:
    from scenes.practice.commentator import watch

    watch(stage)


def same_deal(stage: Stage) -> None:
    from scenes.practice.same_deal_page import SameDealScene

    stage.push(SameDealScene(stage))


def aids(stage: Stage) -> None:
    from scenes.practice.aids_page import AidsScene

    stage.push(AidsScene(stage))


def tracker(stage: Stage, tracker: Tracker, names: tuple[str, ...]) -> None:
    from scenes.practice.tracker_page import TrackerScene

    stage.push(TrackerScene(stage, tracker, names))


def tracker_of(stage: Stage, view: View, names: tuple[str, ...]) -> None:
    from scenes.practice.tracker import Tracker

    tracker(stage, Tracker(view), names)


def comparison(stage: Stage, table: Table, duplicate: Duplicate) -> None:
    from scenes.practice.comparison import ComparisonScene

    stage.push(ComparisonScene(stage, table, duplicate))


def lesson(stage: Stage, key: str) -> None:
    from game.course.lessons import lesson_named
    from scenes.course.lesson import start_lesson

    start_lesson(stage, lesson_named(key))


def puzzles(stage: Stage, theme: Theme) -> None:
    from scenes.course.puzzle import start_puzzles

    start_puzzles(stage, theme)


def review(
    stage: Stage, record: Record, seat: int | None = None, hand: int | None = None, coached: bool = True
) -> None:
    from scenes.review.review_scene import open_review

    open_review(stage, record, seat, hand, coached)


def try_again(stage: Stage, record: Record, seat: int) -> None:
    from scenes.practice.second_try import try_again

    try_again(stage, record, seat)


def look_back(stage: Stage, table: Table) -> None:
    from scenes.table.lookback.log_page import LogScene

    stage.push(LogScene(stage, table))


def score_pad(stage: Stage, table: Table) -> None:
    from scenes.table.lookback.pad_page import PadScene

    stage.push(PadScene(stage, table))


def hands_as_dealt(stage: Stage, table: Table) -> None:
    from scenes.table.lookback.hands_page import HandsScene

    stage.push(HandsScene(stage, table))


def practice_game(stage: Stage, record: Record, seat: int | None = None, at: int | None = None) -> None:
    from scenes.practice.start import start_practice

    start_practice(stage, record, seat, at)


def stored_game(stage: Stage, record: Record, ask: bool) -> None:
    from scenes.table.sitdown.opening import open_game

    open_game(stage, record, ask)


def import_rules(stage: Stage, path: Path) -> None:
    from scenes.houserules.rules_page import import_rules

    import_rules(stage, path)
