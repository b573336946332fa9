from game.formats.rulefile import presets
from game.keepscore.lines import HandLine, Misdeal, Penalty
from game.keepscore.sheet import SHEETS
from scenes import routes
from scenes.keepscore.sheet_page import SheetScene
from tests.support.sheets import sheet_of
from tests.support.tables import rules

NAMES = ("Ann", "May", "Joe", "Earl", "<b>Ñandú</b> WWWWWWW", "Bo")
SUNDAY = ((2, 130, 45), (1, 135, 55), (3, 125, 30), (0, 140, 60), (2, 130, 25))


def sit(player, game, *lines):
    sheet = sheet_of(game, *lines, names=NAMES)
    player.app.home.put(SHEETS, key := str(len(player.app.home.all(SHEETS))), sheet)
    player.app.push(SheetScene(player.app, key, sheet))
    player.step()


def press(player, *names):
    for name in names:
        player.click(name)


def tour(player):
    routes.real_cards(player.app)
    player.step()
    yield "real-cards"
    player.click("ledger")
    yield "empty-ledger"
    press(player, "back", "score")
    yield "seats"
    player.app.close()
    sit(player, presets()["low-ones"], *(HandLine(*it) for it in SUNDAY))
    yield "bidder"
    press(player, ("bidder", 3), *"13")
    yield "bid"
    press(player, *"552", "write")
    yield "refused"
    press(player, *"50")
    yield "set"
    press(player, "write", "more")
    yield "write-in"
    press(player, player.scene.controls[-1].name, ("offender", 1), *"40")
    yield "penalty"
    press(player, "write", ("line", 6))
    yield "line"
    player.app.close()
    player.app.close()
    player.step()
    yield "resume"
    sit(
        player,
        rules(target=100, going_out="bid-or-set"),
        Misdeal(True),
        HandLine(0, 90, 40),
        HandLine(1, 90, 0),
        HandLine(0, 90, 5),
    )
    yield "won"
    player.app.close()
    crowd = rules(preset="five-player", players=6, widow=3, most_tricks_bonus=20, moon=500, lose_at=0)
    sit(player, crowd, HandLine(4, 200, 50, 1, "bidders"), Penalty(3, 100), Misdeal())
    press(player, ("bidder", 4), "moon")
    yield "partner"
    press(player, ("partner", 0))
    yield "most-tricks"
    press(player, ("most_tricks", 0), "5")
    yield "crowd"
    player.app.close()
    for name, game in (
        ("three", presets()["three-player"]),
        ("four", presets()["call-partner"]),
        ("six", rules(players=6)),
    ):
        sit(player, game, HandLine(0, 100, 70))
        yield name
        player.app.close()
    player.click("new")
    yield "seats-again"
    press(player, "back", "ledger")
    for tab in ("people", "partners", "games"):
        player.click(tab)
        yield f"ledger-{tab}"
    player.click(("row", 0))
    yield "a-game"
