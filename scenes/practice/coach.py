"""The coach beside the player in a practice game, with whichever aids are switched on."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

import pygame
from pygame import FRect

from game.coach.judging import Judgement
from game.core.actions import Action, Discard, Play
from game.core.cards import Card
from game.core.events import Event
from game.core.state import Phase
from game.formats.record import Record
from game.language import _
from game.live.duplicate import Duplicate
from game.live.session import Session, ShownView
from game.storage.settings import Aid
from scenes import routes
from scenes.kit.canvas import Canvas
from scenes.kit.controls import ClearButton
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, COACH, WARNING
from scenes.practice import odds_display
from scenes.practice.aids import is_on
from scenes.practice.comparison_button import add_summary, compare_offer, has_summary
from scenes.practice.mistakes import Mistakes
from scenes.practice.notes import quiet_note, spoken_note
from scenes.practice.pending_advice import PendingAdvice
from scenes.practice.tracker import Tracker, tracker_box
from scenes.practice.undo import UndoHistory
from scenes.practice.why_not import Move
from scenes.table.mode import Mode, Offer
from scenes.table.notes.note_panel import Note
from scenes.table.picking import FOCUS_GLOW
from scenes.table.sprites import Highlight
from scenes.table.table_scene import TableScene

AFTER_THE_HAND = ("score", "result")
_BLANK = Note(" ")  # the tracker lies on the panel


class Coach(Mode):
    has_panel = one_at_a_time = True
    takes_back = False  # it has an undo of its own

    def __init__(self, stage: Stage, session: Session, again: Callable[[], object]) -> None:
        self._stage, self._session, self._again = stage, session, again
        self.history, self.duplicate = UndoHistory(session), Duplicate(session, stage.worker)
        self._mistakes = Mistakes(stage)
        self.turn: PendingAdvice | None = None
        self.tracker: Tracker | None = None
        self._scene: TableScene | None = None
        self._record: Record | None = None
        self._shown: Hashable = None
        self._suggested = False
        self._question: Move = ()  # the move that the tutor has stopped, until the player answers
        session.open_cards = self._has("open")

    def _has(self, aid: Aid) -> bool:
        return is_on(self._stage.settings, aid)

    # Keeping up with the game.

    def update(self, dt: float) -> bool:
        table = self.table
        if self._session.open_cards != self._has("open"):
            self._session.open_cards = self._has("open")
            table.catch_up()
        self._follow_game()
        if self.turn and table.my_turn and (verdict := self.turn.verdict()):
            self._rule_on(*verdict)
            self._follow_game()
        working = self._mistakes.collect()
        if table.scene_name in AFTER_THE_HAND:
            self.duplicate.follow()
            working |= self.duplicate.work()
        else:
            self.duplicate.rest()
        changed = self._refresh()
        # The note follows a frame later, so that speech does not cut it short to name the control.
        if (turn := self._my_turn) and turn.why_not and self._scene and not changed:
            changed = turn.why_not.follow(self._scene.pointed_move)
        return changed or working or bool(self.turn and self.turn.thinking)

    def _follow_game(self) -> None:
        session, view = self._session, self.table.view
        if session.record is not self._record:
            self._drop_turn()
            self._record = session.record
            if session.to_act == session.seat:
                self.turn = PendingAdvice(session.view_to_act(), self._stage.worker)
        # Thinking starts while the last card is still in the air, so most answers are there when asked for.
        if self.turn and (self._has("hint") or self._has("values") or self._has("tutor")):
            self.turn.think()
        if not (self._has("tracker") and view.phase is Phase.PLAY):
            self.tracker = None
        elif not self.tracker or self.tracker.view is not view:
            self.tracker = Tracker(view)

    def _drop_turn(self) -> None:
        if self.turn:
            self.turn.drop()
        self.turn, self._record, self._suggested, self._question = None, None, False, ()

    def _refresh(self) -> bool:
        """Bring the panel and the buttons up to date. Returns whether they changed."""
        scene, turn = self._scene, self._my_turn
        if scene is None or scene.name != self.table.scene_name:
            return True
        if turn and turn.hint_step == 2 and turn.advice and not self._suggested:
            self._suggested = True
            scene.suggest(turn.suggestion())
        latest = self.duplicate.boards[-1:] if scene.name in AFTER_THE_HAND else []
        shown = (
            self._next_note(scene),
            turn and (turn.hint_step, turn.advice is None),
            self.history.can_undo,
            self.history.can_redo,
            self.tracker is None,
            self._question,
            tuple((id(board), board.done) for board in latest),
        )
        if shown == self._shown:
            return False
        self._shown = shown
        if self._question:
            scene.focus_name = "think again"
        scene.rebuild()
        if (
            self.note
            and self.note is not _BLANK
            and turn
            and (self._question or turn.hint_step or (turn.advice and self._has("values")))
        ):
            self._stage.say(self.note.spoken, interrupt=bool(turn.hint_step))
        return True

    @property
    def _my_turn(self) -> PendingAdvice | None:
        return self.turn if self.table.my_turn and self._record is self._session.record else None

    def _next_note(self, scene: TableScene) -> Note | None:
        turn, names, settings = self._my_turn, self.table.names, self._stage.settings
        if scene.name in AFTER_THE_HAND:
            return None
        if note := turn and spoken_note(turn, names, settings, scene.dialled):
            return note._replace(title=_("Are you sure?"), edge=WARNING) if self._question else note
        if self.tracker and self._session.open_cards and self._tracker_fits:
            return _BLANK
        return quiet_note(turn, self.tracker, names, settings, scene.dialled)

    def leave(self) -> None:
        self._drop_turn()
        self.duplicate.rest()
        self._mistakes.drop()

    def rematch(self) -> bool:
        self._again()
        return True

    # Buttons.

    def corner(self, scene: TableScene) -> list[Offer]:
        turn, history, offers = self._my_turn, self.history, []
        if self._question:
            offers.append(Offer(_("Go on"), partial(self.table.act, *self._question), "go on"))
            offers.append(Offer(_("Think again"), self._think_again, "think again", primary=True))
        elif self._has("undo"):
            redo = Offer(_("Redo"), self._redo, "redo", "R", history.can_redo, repeats=True)
            offers.append(
                Offer(_("Undo"), self._undo, "undo", "U", history.can_undo, repeats=True, arrow=redo)
            )
        if scene.name in AFTER_THE_HAND:
            return offers + [compare_offer(scene, self.duplicate)] * (not has_summary(scene, self.duplicate))
        if self._has("hint"):
            label = _("The move") if turn and turn.hint_step and turn.advice else _("Hint")
            label = _("Why not…?") if turn and turn.why_not else label
            offers.append(Offer(label, self._hint, "hint", "H", turn is not None, repeats=True))
        if self.tracker and not (self._tracker_fits or self._question):
            offers.append(Offer(_("Tracker"), self._enlarge, "tracker", "T"))
        return offers

    def tab(self) -> Offer:
        return Offer(_("Aids"), partial(routes.aids, self._stage), "aids", "O")

    def build(self, scene: TableScene) -> None:
        self._scene, self.note = scene, self._next_note(scene)
        if scene.name in AFTER_THE_HAND:
            self.duplicate.follow()
            if has_summary(scene, self.duplicate):
                add_summary(scene, self.duplicate)
            return
        if box := self._tracker_box():
            tracker = ClearButton(box, _("Card tracker"), self._enlarge, "tracker", key=pygame.K_t)
            scene.set_apart(scene.add(tracker))
        if (turn := self._my_turn) and turn.advice and self._has("values"):
            odds_display.label_cards(scene.controls, turn.advice)

    def _undo(self) -> None:
        if self.history.can_undo:
            self._leap(self.history.undo)

    def _redo(self) -> None:
        if self.history.can_redo:
            self._leap(self.history.redo)

    def _leap(self, leap: Callable[[], None]) -> None:
        self._drop_turn()
        leap()
        self.table.catch_up()
        # A forced card must not play itself again, or undo could never get past it.
        self.holds = self._session.to_act == self._session.seat
        self._stage.audio.play("slide")

    def _think_again(self) -> None:
        self._question = ()

    def _hint(self) -> None:
        self._question = ()
        if turn := self._my_turn:
            turn.withdraw()
            turn.next_hint()
            self._suggested = False

    def heard(self, event: Event, shown_view: ShownView) -> None:
        self.holds = False

    # The tutor.

    def permits(self, actions: tuple[Action, ...]) -> bool:
        self._follow_game()
        self._question = ()
        return not (self.turn and self._has("tutor")) or self.turn.passes(actions)

    def _rule_on(self, move: Move, judgement: Judgement | None) -> None:
        if judgement and judgement.serious:
            self._mistakes.keep(self._session.record, judgement)
            self._question = move
            return
        self.table.act(*move)
        if judgement is None:
            self.table.tell(_("The tutor’s thinking was cut short, so that move was not checked."))

    # Showing.

    def marks(self) -> Mapping[Card, Highlight]:
        turn = self._my_turn
        if turn and (move := turn.proposed or self._question):
            return _marked(move, BRASS)
        if turn and turn.hint_step == 2 and turn.advice and self._has("hint"):
            asked = _marked(turn.why_not.move, FOCUS_GLOW) if turn.why_not else {}
            return asked | _marked(turn.advice.actions, COACH)
        return {}

    def draw(self, canvas: Canvas) -> None:
        geometry, turn = self.table.geometry, self._my_turn
        if turn and turn.advice and self._has("values"):
            odds_display.draw_points(canvas, self.table.sprites, turn.advice)
        if self.tracker and (box := self._tracker_box()):
            self.tracker.draw(canvas, box)
        if self.tracker and not self._session.open_cards:
            self.tracker.draw_voids(canvas, geometry)

    @property
    def _tracker_fits(self) -> bool:
        """With large text it has a button, and a page of its own."""
        return not self._stage.canvas.theme.large

    def _tracker_box(self) -> FRect | None:
        """Open cards lie where the tracker would, so it takes the panel's place while the coach is quiet."""
        if not (self.tracker and self.note and self._tracker_fits):
            return None
        room = self.table.geometry.note_room
        if not self._session.open_cards:
            return tracker_box(self.table.geometry)
        return FRect(room.x + 6, room.bottom - 228, room.width - 12, 222) if self.note is _BLANK else None

    def _enlarge(self) -> None:
        if self.tracker:
            routes.tracker(self._stage, tracker=self.tracker, names=self.table.names)


def _marked(move: Move, glow: str) -> dict[Card, Highlight]:
    match move[-1]:
        case Play(card):
            return {card: Highlight(glow, lifted=True)}
        case Discard(cards):  # they have been put aside already
            return dict.fromkeys(cards, Highlight(glow))
    return {}
