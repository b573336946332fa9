"""A mode of play, such as practice or a lesson. An ordinary game has this one, which asks for nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.core.actions import Action
from game.core.cards import Card
from game.core.events import Event
from game.language import _
from game.live.session import ShownView
from scenes.kit.canvas import Canvas
from scenes.table.notes.note_panel import Note
from scenes.table.sprites import Highlight

if TYPE_CHECKING:
    from scenes.table.table import Table
    from scenes.table.table_scene import TableScene


class Offer(NamedTuple):
    """A button that a mode asks for. The table finds it a place."""

    label: str
    action: Callable[[], object]
    name: str
    letter: str = ""  # its key
    enabled: bool = True
    repeats: bool = False
    primary: bool = False
    focused: bool = False  # Enter chooses it while no move is awaited, as it does a primary one
    arrow: Offer | None = None  # shares its row, as redo does undo's


class Mode:
    """A mode of play says here what it wants of the table, and never reaches into a scene's controls."""

    table: Table  # set when they sit down
    has_panel = False  # the lower left corner is kept for their notes
    wants_room = False  # the seat above the panel moves up for it
    note: Note | None = None  # what the panel says; it is read after `build`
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

    def corner(self, scene: TableScene) -> list[Offer]:
        """Their buttons for the lower right corner, from the bottom up."""
        return []

    def tab(self) -> Offer | None:
        """A button beside the title of their panel."""
        return None

    def marks(self) -> Mapping[Card, Highlight]:
        """The cards that they point at."""
        return {}

    def build(self, scene: TableScene) -> None:
        """The scene is being laid out. Bring `note` up to date, and add any control of another kind."""

    def draw(self, canvas: Canvas) -> None:
        pass

    def update(self, dt: float) -> bool:
        return False

    def heard(self, event: Event, shown_view: ShownView) -> None:
        """An event is about to be shown."""

    def permits(self, actions: tuple[Action, ...]) -> bool:
        """Whether the player's legal move goes ahead now. One who says no may call `table.act` later."""
        return True

    def rematch(self) -> bool:
        """The game is over and the player wants another. Returns whether they have seen to it."""
        return False

    def leave(self) -> None:
        """The player has left the table."""
