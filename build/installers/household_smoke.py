"""An upgrade: the installed game takes in an earlier release's folder, and a second player joins."""

import json
import shutil
from dataclasses import replace

from environment import ROOT
from game.formats.record import Record, read_record
from installers import smoke
from installers.desktop import Desktop
from installers.smoke import Installed, expect, wait_for
from installers.window_smoke import Sitting, sitting

RELEASES = "1.0.0", "1.1.0"  # each has a full folder among the samples, in which Ann played


def choose(me: Sitting, name: str | int, then: str = "") -> None:
    """Click a control, by its name or its place, and wait for the scene that follows."""
    controls = me.decision()["controls"]
    me.click(controls[name] if isinstance(name, int) else next(it for it in controls if it["name"] == name))
    if then:
        wait_for(lambda: me.shown()["scene"] == then, f"a click on {name} did not lead to {then}")


def add_player(me: Sitting, name: str) -> None:
    for control, scene in ("more", "MoreScene"), ("household", "HouseholdScene"), ("add", "PlayerScene"):
        choose(me, control, scene)
    me.decision()
    me.desktop.do("type", "--delay", 150, name)
    choose(me, "frog")
    choose(me, "save", "WhoScene")


def game_of(game: Installed, player: str) -> Record:
    shutil.rmtree(folder := game.scratch / "household", ignore_errors=True)
    smoke.ask(game, "export", game.spell(folder), "--player", player)
    return read_record(folder / "current.rook")


def take_a_turn(me: Sitting) -> None:
    """Whatever the game has the focus on, in the game that is on the table."""
    wait_for(lambda: me.shown()["scene"].islower(), "no table opened")
    for __ in range(3):  # a discard takes more than one click
        shown, before = me.decision(), me.game.saved()
        choose(me, shown["focus"])
        if me.decision() and me.game.saved() != before:
            return
    expect(False, "no move could be made")


def upgrades_a_folder_and_two_players_continue_their_own_games(
    game: Installed, desktop: Desktop, release: str
) -> None:
    game, old = replace(game, name=f"{game.name}-{release}"), ROOT / "tests" / "samples" / f"folder-{release}"
    shutil.copytree(old, game.home)
    with sitting(game, desktop) as me:
        wait_for(lambda: me.shown()["scene"] == "MenuScene", "somebody alone did not get the menu")
        add_player(me, "Bo")
        me.photograph("who-is-playing")
        choose(me, 1, "WelcomeScene")
        choose(me, "not now", "MenuScene")
    with sitting(game, desktop, "--new", "--level", "club", "--player", "Bo") as me:
        take_a_turn(me)
    left = {"Ann": read_record(old / "current.rook"), "Bo": game_of(game, "Bo")}
    for place, player in enumerate(left):
        with sitting(game, desktop) as me:
            choose(me, place, "MenuScene")
            choose(me, "continue")
            take_a_turn(me)
            me.photograph(f"{player}-continues")
    for player, before in left.items():
        now, count = game_of(game, player).actions, len(before.actions)
        expect(len(now) > count and now[:count] == before.actions, f"{player}'s game did not go on")
    ann, bo = map(json.loads, smoke.ask(game, "players", "--json").splitlines())
    kept = ann["games"] and ann["lessons"] and ann["rule_sets"] and ann["text_size"] == 115
    expect(
        kept and (bo["games"], bo["text_size"]) == (0, 100), f"the players are not as they were: {ann}, {bo}"
    )
    moved = smoke.contents(game.home).values()
    expect(all(it in moved for it in smoke.contents(old).values()), "an old file was lost")


def prove(game: Installed, desktop: Desktop) -> None:
    with desktop.managed():
        for release in RELEASES:
            smoke.check(upgrades_a_folder_and_two_players_continue_their_own_games, game, desktop, release)
