"""The colours and type sizes: a family table under a lamp."""

from dataclasses import dataclass

IVORY = "#FBF6E8"
PAPER = "#FFFDF4", "#F3ECD6"  # from top to bottom
RULED = "#B9B29C"  # the lines on paper
TRACK = "#39456A"  # of a bar that fills
INK = "#171C30"
CLEAR = "#FBF6E800"
BRASS = "#F0CB78"
BRASS_LIGHT = "#F7DA8E"
BRASS_DARK = "#D6A43E"
COACH = "#8FE0FF"
WARNING = "#FFA896"
RED_INK = "#B01E12"
CLARET = "#5B2135"
RIVAL = "#A9C6F5"

# Type sizes, in the units of a 1080-high window.
SMALL, BODY, LARGE, HEADING, TITLE = 25, 30, 35, 42, 68


@dataclass(frozen=True)
class Appearance:
    text_scale: float = 1.0
    still: bool = False  # reduced motion
    panel: str = "#101A32"
    hover: str = "#263A66"
    edge: str = "#56668C"
    muted: str = "#C3CEE6"  # second-rank text on the cloth or a panel
    faint: str = "#8E9AB8"  # a control that cannot be used now
    pencil: str = "#555348"  # second-rank text on paper
    sheet: str = "#14203C"

    @property
    def large(self) -> bool:
        """Whether the text is larger than usual, so that what stood side by side may not."""
        return self.text_scale > 1


HIGH_CONTRAST = Appearance(
    panel="#000000",
    hover="#22304F",
    edge="#FFFFFF",
    muted="#FFFFFF",
    faint="#B4B4B4",
    pencil="#000000",
    sheet="#000000",
)
