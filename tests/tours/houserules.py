from dataclasses import replace

from game.formats.rulefile import presets
from game.home.rulebook import Rulebook
from scenes import routes

TO_MEND = {
    "presets", "own-rules", "editor-common", "editor-table", "editor-ranks", "editor-counters",
    "editor-bidding", "editor-discard", "editor-scoring", "editor-impossible",
}  # fmt: skip


def tour(player):
    folder = player.app.home.rules
    Rulebook(folder).save(replace(presets()["five-player"], name="<b>Ñandú</b> " + "W" * 187))
    (folder / "torn.toml").write_text("players = ")
    routes.house_rules(player.app)
    player.step()
    yield "presets"
    player.click(("row", 0))
    yield "own-rules"
    player.click("skipped")
    yield "skipped"
    player.click("back")
    player.click("export")
    yield "export"
    player.click("back")
    player.click("edit")
    for tab in ("common", "table", "ranks", "counters", "bidding", "discard", "scoring"):
        player.click(("tab", tab))
        yield f"editor-{tab}"
    player.click(("tab", "ranks"))
    player.click(("rank", 4))
    yield "editor-impossible"
