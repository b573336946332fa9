"""Print our rules."""

import os
from pathlib import Path

from game.core.rules import Rules
from game.language import _
from game.storage import import_export
from game.storage.atomic import numbered
from game.storage.rulebook import title_of
from scenes.houserules.rules_sheet import rules_sheet
from scenes.kit.dialog import Dialog
from scenes.kit.system.browser import show_in_browser
from scenes.kit.working import WorkingScene
from scenes.stage import Stage


def print_rules(stage: Stage, rules: Rules) -> None:
    """The page goes in Documents, since a sandboxed browser cannot read hidden or temporary folders."""
    places, sheet = import_export.places(), rules_sheet(rules)
    folder, stem = places[0][1] if places else stage.home.folder, import_export.file_stem(title_of(rules))
    paths = numbered(folder / f"{stem}.html")
    path = folder

    def write(__: object) -> None:
        nonlocal path
        path = next(it for it in paths if _is_free(it, sheet))
        import_export.write(path, sheet)

    def show() -> None:
        if show_in_browser(path):
            message = _("Your rules are open in your browser. Choose Print there.")
        else:
            message = _("No browser could be opened. Open the file yourself, and choose Print.")
        where = _("The file is {path}").format(path=path)
        stage.push(Dialog(stage, _("Print our rules"), f"{message}\n{where}"))

    stage.push(WorkingScene(stage, _("Nothing was saved"), write, show))


def _is_free(path: Path, sheet: str) -> bool:
    """Only this very page is ever written over."""
    try:
        return path.read_bytes().splitlines() == sheet.encode().splitlines()
    except OSError:
        return not os.path.lexists(path)
