"""A mode of play, such as practice or a lesson. An ordinary game has this one, which asks for nothing."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.core.actions import Action
from game.core.events import Event
from game.language import _
from game.live.session import ShownView
from scenes.kit.canvas import Canvas
from scenes.table.notes.note import Note, Offer

if TYPE_CHECKING:
    from game.course.lessons import Furniture
    from scenes.table.table import Table
    from scenes.table.table_scene import TableScene


class Mode:
    """A mode declares here what it wants of the table. Nothing else asks which mode is on."""

    table: Table  # set on sitting down
    has_turtle = False  # the lower left corner is kept for Turtle
    note: Note | None = None  # what Turtle says and draws, or None while it is away; read after `build`
    hidden: Collection[Furniture] = ()  # until it has been taught
    graded = True  # the player's choices are graded as they play, and can earn feats
    plays_itself = True  # claims are offered, and cards that need no thought are played
    pauses = True  # Esc opens the pause menu; if not, it leaves
    looks_back = True  # the tricks and the whole score pad can be opened
    takes_back = True  # the table's own Take back
    leads_on = False  # from a hand's score, in place of the table's buttons
    trump_alone = False  # trump is a question by itself, and is not settled with the discard
    one_at_a_time = False  # opening another such table closes this one
    holds = False  # stops the computers and the deal
    lets_player_move = True
    real_people = False  # the other seats were taken by people, so no regular's face is shown
    cloth = ""  # in place of the player's own
    hand_number = 0  # for a hand that stands alone, with a title for the pad in place of the game's length
    pad_title = ""
    ending = ""  # a sentence about what the game's result means

    @property
    def onward(self) -> str:
        """The label of the button that calls `rematch`."""
        return _("Rematch")

    @property
    def after_hand(self) -> str:
        """The label of the button that leaves a hand's score."""
        return _("Next hand")

    def answers(self, scene: TableScene) -> list[Offer]:
        """The buttons in Turtle's bubble, or beside Turtle while it is quiet. More is added for the mode."""
        return []

    def corner(self, scene: TableScene) -> list[Offer]:
        """Buttons for the lower right corner, from the bottom up."""
        return []

    def build(self, scene: TableScene) -> None:
        """The scene is being laid out. Bring `note` up to date, and add any control of another kind."""

    def draw(self, canvas: Canvas) -> None:
        pass

    def update(self, dt: float) -> bool:
        return False

    def heard(self, event: Event, shown_view: ShownView) -> None:
        """An event is about to be shown."""

    def permits(self, actions: tuple[Action, ...]) -> bool:
        """Whether the player's legal move goes ahead now. A mode that says no may call `table.act` later."""
        return True

    def rematch(self) -> bool:
        """The game is over and the player wants another. Returns whether the mode has seen to it."""
        return False

    def leave(self) -> None:
        """The player has left the table."""
