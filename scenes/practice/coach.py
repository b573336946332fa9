"""Turtle beside the player in a practice game, with whichever aids are switched on."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.evaluation import players_in
from game.coach.judging import Judgement
from game.coach.reactions import Reaction, Reactions
from game.coach.reasons.wording import say
from game.core.actions import Action, Play
from game.core.events import Dealt, Event, HandScored
from game.core.state import Phase
from game.course import path
from game.formats.record import Record
from game.language import _
from game.live.duplicate import Duplicate
from game.live.session import Session, ShownView
from game.storage.settings import Aid
from scenes import routes
from scenes.kit.canvas import Canvas
from scenes.kit.controls import ClearButton
from scenes.practice import notes, odds_display
from scenes.practice.aids import is_on
from scenes.practice.comparison_button import add_summary, compare_offer, has_summary
from scenes.practice.mistakes import Mistakes
from scenes.practice.pending_advice import PendingAdvice
from scenes.practice.tracker import Tracker
from scenes.practice.undo import UndoHistory
from scenes.practice.why_not import Move
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.notes.note import Note, Offer, tried_card
from scenes.table.table_scene import TableScene

AFTER_THE_HAND = ("score", "result")
READING_SECONDS = 4.0  # a reaction stays at least this long, and then until the player's next move


class Coach(Mode):
    has_turtle = one_at_a_time = True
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
        self._answer_shown = False  # of the tutor's warning
        self._warned_at: Hashable = None
        self._reactions, self._reacted_at = Reactions(), 0.0
        self.reaction: Reaction | None = None
        self.greeting = notes.greeting() if self._has("hint") and not session.record.actions else None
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
        if self._warning and self._controls != self._warned_at:
            self._drop_warning()
        working = self._mistakes.collect()
        if table.scene_name in AFTER_THE_HAND:
            self.duplicate.follow()
            working |= self.duplicate.work()
        else:
            self.duplicate.rest()
        if (turn := self._my_turn) and turn.why_not and self._scene:
            turn.why_not.follow(self._scene.pointed_move, dt)
        return self._refresh() or working or bool(self.turn and self.turn.thinking)

    def _follow_game(self) -> None:
        session, view = self._session, self.table.view
        if session.record is not self._record:
            self._drop_turn()
            self._record = session.record
            if session.to_act == session.seat:
                self.turn = PendingAdvice(
                    session.view_to_act(), self._stage.worker, players_in(session.record)
                )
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
        self.turn, self._record, self._suggested, self._answer_shown = None, None, False, False

    def _refresh(self) -> bool:
        """Bring the bubble and the buttons up to date. Returns whether they changed."""
        scene, turn = self._scene, self._my_turn
        if scene is None or scene.outdated:
            return True
        if turn and turn.hint_step > 1 and turn.advice and not self._suggested:
            self._suggested = True
            scene.suggest(turn.suggestion())
            if turn.hint_step < turn.last_step:
                scene.focus_name = "hint"
        latest = self.duplicate.boards[-1:] if scene.name in AFTER_THE_HAND else []
        shown = (
            self._next_note(scene),
            turn and (turn.hint_step, turn.advice is None),
            self.history.can_undo,
            self.history.can_redo,
            self.tracker is None,
            tuple((id(board), board.done) for board in latest),
        )
        if shown == self._shown:
            return False
        self._shown = shown
        scene.rebuild()
        return True

    @property
    def _my_turn(self) -> PendingAdvice | None:
        return self.turn if self.table.my_turn and self._record is self._session.record else None

    @property
    def _warning(self) -> Judgement | None:
        return turn.warning if (turn := self._my_turn) else None

    def _next_note(self, scene: TableScene) -> Note | None:
        turn, names, reaction = self._my_turn, self.table.names, self.reaction
        if scene.name in AFTER_THE_HAND:
            told = reaction and reaction.words and scene.name == "score" and scene.settled
            return notes.reaction_note(reaction) if reaction and told else None
        figures = (
            turn.advice if turn and (self._has("values") or turn.hint_step > 1 or turn.warning) else None
        )
        if turn and turn.proposed:
            return notes.thinking_note()
        if turn and turn.warning:
            note = notes.warning_note(turn.warning, names, self._answer_shown)
        elif turn and turn.hint_step and self._has("hint"):
            note = notes.hint_note(turn, names)
        elif reaction:
            note = notes.reaction_note(reaction)
        else:
            quiet = self.greeting or Note()
            note = (figures and odds_display.trump_figures(figures)) or quiet
        return (
            note._replace(marks=note.marks + odds_display.bid_dots(figures, scene.dialled))
            if figures
            else note
        )

    def leave(self) -> None:
        self._drop_turn()
        self.duplicate.rest()
        self._mistakes.drop()

    def rematch(self) -> bool:
        self._again()
        return True

    # Buttons.

    def answers(self, scene: TableScene) -> list[Offer]:
        turn, reaction, offers = self._my_turn, self.reaction, []
        if warning := self._warning:
            play = _("Play mine") if self._answer_shown else _("Play it")
            go_on = play if isinstance(warning.actions[0], Play) else _("Go ahead")
            return [
                Offer(_("Think again"), self._think_again, "think again", primary=True),
                *[Offer(_("Show me"), self._show_answer, "hint", "H")] * (not self._answer_shown),
                Offer(go_on, partial(self.table.propose, *warning.actions), "go on"),
            ]
        if turn and turn.proposed:
            return []
        if reaction and reaction.back_to is not None:
            go_back = partial(self._leap, partial(self._session.go_to, reaction.back_to))
            offers.append(Offer(_("Try it again"), go_back, "try again"))
        if scene.name in AFTER_THE_HAND:
            return [*offers, compare_offer(scene, self.duplicate)]
        if self._has("hint") and (label := _hint_label(turn)):
            offers.append(Offer(label, self._hint, "hint", "H", turn is not None, repeats=True))
        return offers

    def corner(self, scene: TableScene) -> list[Offer]:
        history, offers = self.history, []
        if self._has("undo"):
            redo = Offer(_("Redo"), self._redo, "redo", "R", history.can_redo, repeats=True)
            offers.append(
                Offer(_("Undo"), self._undo, "undo", "U", history.can_undo, repeats=True, arrow=redo)
            )
        if scene.name in AFTER_THE_HAND:
            return offers + [compare_offer(scene, self.duplicate)] * (
                not (self.note or self._has_summary(scene))
            )
        if self.tracker and not self._tracker_box():
            offers.append(Offer(_("Tracker"), self._enlarge, "tracker", "T"))
        return [*offers, Offer(_("Aids"), partial(routes.aids, self._stage), "aids", "O")]

    def _has_summary(self, scene: TableScene) -> bool:
        """Turtle's bubble takes its place."""
        return has_summary(scene, self.duplicate) and not self.note

    def build(self, scene: TableScene) -> None:
        self._scene, self.note = scene, self._next_note(scene)
        if scene.name in AFTER_THE_HAND:
            self.duplicate.follow()
            if self._has_summary(scene):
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
        self._reactions.forget()
        self.reaction = None
        leap()
        self.table.catch_up()
        # A forced card must not play itself again, or undo could never get past it.
        self.holds = self._session.to_act == self._session.seat
        self._stage.audio.play("slide")

    def _hint(self) -> None:
        """The focus stays on the button until there is a move to show, so that no other card is lit."""
        if self._scene and (turn := self._my_turn):
            turn.next_hint()
            self._scene.focus_name, self._suggested, self.reaction = "hint", False, None

    # Reacting.

    def heard(self, event: Event, shown_view: ShownView) -> None:
        self.holds = False
        if isinstance(event, HandScored) and self._session.over and self.graded:
            path.note_game(self._stage.home, self._session.record)
        if isinstance(event, Dealt):
            self.reaction = None
        self._react(self._reactions.heard(event, shown_view.view))

    def _react(self, reaction: Reaction | None) -> None:
        if reaction:
            self.reaction, self._reacted_at = reaction, self._stage.clock

    def _moving(self, turn: PendingAdvice, move: Move) -> None:
        """The player's move is going ahead."""
        self.greeting = None
        if self._stage.clock - self._reacted_at > READING_SECONDS:
            self.reaction = None
        if warning := turn.warned.get(move):
            marks = say(warning.reason, self.table.names).marks
            self._reactions.overruled(len(self._session.record.actions), move[0], marks)
        elif turn.advice and turn.hint_step < 2 and not self._answer_shown:
            self._react(self._reactions.chose(turn.view, move[0], turn.advice))

    # The tutor.

    def permits(self, actions: tuple[Action, ...]) -> bool:
        self._follow_game()
        turn = None if self.table.director.foregone else self.turn  # then any card will do
        if turn and turn.warning and turn.warning.actions != actions:
            self._drop_warning()
        if turn and self._has("tutor") and not turn.passes(actions):
            return False
        if turn:
            self._moving(turn, actions)
        return True

    def _rule_on(self, move: Move, judgement: Judgement | None) -> None:
        assert self.turn and self._scene
        if judgement and judgement.serious:
            self._mistakes.keep(self._session.record, judgement)
            self._answer_shown, self.reaction = False, None
            self._warn()
            return
        self._moving(self.turn, move)
        self.table.act(*move)
        if judgement is None:
            self.table.tell(_("The tutor’s thinking was cut short, so that move was not checked."))

    @property
    def _controls(self) -> Hashable:
        """A warning ends when the player sets them to another bid or discard."""
        return self._scene and self._scene.dialled, self.table.overrides.trump, self.table.overrides.aside

    def _drop_warning(self) -> None:
        assert self.turn
        self.turn.warning = None
        self.table.rearrange(tried=None)

    def _think_again(self) -> None:
        assert self._warning and self._scene
        best = self._warning.best
        self._drop_warning()
        self._scene.focus_name = None
        self._scene.rebuild()
        if self._answer_shown:
            self._scene.suggest(best)

    def _show_answer(self) -> None:
        self._answer_shown = True
        self._warn()

    def _warn(self) -> None:
        assert self._scene and self._warning
        self._warned_at = self._controls
        note = notes.warning_note(self._warning, self.table.names, self._answer_shown)
        self.table.rearrange(tried=tried_card(note, self._warning.actions[0]))
        self._scene.focus_name = "think again"
        self._scene.rebuild()

    # Showing.

    def draw(self, canvas: Canvas) -> None:
        geometry, turn = self.table.geometry, self._my_turn
        if turn and turn.advice and self._has("values"):
            odds_display.draw_points(canvas, self.table.sprites, turn.advice)
        if self.tracker and (box := self._tracker_box()):
            self.tracker.draw(canvas, box)
        if self.tracker and not self._session.open_cards:
            self.tracker.draw_voids(canvas, geometry)

    def _tracker_box(self) -> FRect | None:
        """It lies above Turtle while Turtle is quiet. Otherwise, and with large text, it has a button."""
        if not (self.tracker and self.note) or self.note.spoken or self._stage.canvas.theme.large:
            return None
        room = self.table.geometry.note_room
        return FRect(room.x, room.top + 52, room.width - 40, 196)

    def _enlarge(self) -> None:
        if self.tracker:
            routes.tracker(self._stage, tracker=self.tracker, names=self.table.names)


def _hint_label(turn: PendingAdvice | None) -> str:
    """Empty once the advice is all shown."""
    if not (turn and turn.hint_step and turn.advice):
        return _("Hint")
    if turn.hint_step == 1 or (turn.why_not and turn.why_not.asking):
        return _("Show me")
    return _("And the discard?") * (turn.hint_step < turn.last_step)
