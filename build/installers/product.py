"""What the installers call the game."""

from pathlib import Path
from string import Template

from game.about import TITLE, TRADEMARK, VERSION

__all__ = ["APP_ID", "AUTHORS", "COPYRIGHT", "MIME_TYPE", "PACKAGE", "TITLE", "VERSION", "fill"]

PACKAGE = "rook-card-game"
APP_ID = "org.rook_card_game.Rook"
MIME_TYPE = "application/x-rook-record"
AUTHORS = "The Rook game authors"
COPYRIGHT = f"Copyright (c) 2026 {AUTHORS}"


class Form(Template):
    delimiter = "@"  # NSIS and the shell have their own use for the dollar


def fill(name: str, **fields: object) -> str:
    """A template from this folder, with the game's names in place of each @{NAME}."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return Form(text).substitute(
        fields,
        APP_ID=APP_ID,
        AUTHORS=AUTHORS,
        COPYRIGHT=COPYRIGHT,
        MIME_TYPE=MIME_TYPE,
        PACKAGE=PACKAGE,
        TITLE=TITLE,
        TRADEMARK=TRADEMARK,
        VERSION=VERSION,
    )
