from dataclasses import replace

from game.formats.rulefile import presets
from game.storage.rulebook import Rulebook
from game.words.rule_finder import QUESTIONS
from scenes import routes
from scenes.houserules.editor import TABS


def tour(player):
    Rulebook(player.app.home).save(replace(presets()["five-player"], name="<b>Ñandú</b> " + "W" * 187))
    routes.house_rules(player.app)
    player.step()
    yield "presets"
    player.click(("row", 0))
    yield "own-rules"
    player.click("export")
    yield "export"
    player.click("back")
    player.click("edit")
    for tab in TABS:
        player.click(("tab", tab))
        yield f"editor-{tab}"
    player.click(("tab", "ranks"))
    player.click(("rank", 4))
    yield "editor-impossible"
    every = {"ranks": tuple(range(1, 15)), "red_one": True}
    for stop, tab, changes in (
        ("all-counters", "counters", every),
        ("endless", "bidding", {"min_bid": 120, "all_pass": "dealer"}),
        ("hold-alone", "table", {"hold": True, "teams": "solo"}),
        ("fixed-hands", "winning", {"hands": 8}),
    ):
        player.scene.change(replace(presets()["kentucky"], **changes))
        player.click(("tab", tab))
        yield f"editor-{stop}"
    player.app.close()
    player.click("find")
    for step, question in enumerate(QUESTIONS):
        yield f"find-{question.key}"
        player.click((step, question.replies[-1].key))
    yield "found"
