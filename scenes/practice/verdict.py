"""Turtle's word on one choice in a hand of real cards. No move is made here: choosing one asks why not."""

from collections.abc import Hashable

from game.formats.record import Record
from game.language import _, pgettext
from game.live.session import Session
from scenes.practice import notes
from scenes.practice.pending_advice import PendingAdvice
from scenes.practice.start import start_practice
from scenes.practice.why_not import Move
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.notes.note import Note, Offer
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


def open_verdict(stage: Stage, record: Record, chosen: Move) -> None:
    """`chosen` is what the player did there, if they have said."""
    session = Session(record)
    Table(stage, session, Verdict(PendingAdvice(session.view_to_act(), stage.worker), chosen)).open()


class Verdict(Mode):
    has_turtle = real_people = True
    graded = plays_itself = pauses = looks_back = takes_back = False

    def __init__(self, turn: PendingAdvice, chosen: Move) -> None:
        self._turn, self._chosen = turn, chosen
        self._scene: TableScene | None = None
        self._shown: Hashable = None
        self._prompting = False  # for the choice to ask about
        turn.hint_step = 2  # straight to the move
        turn.think()

    def build(self, scene: TableScene) -> None:
        self._scene, self.note = scene, self._next_note()

    def _next_note(self) -> Note:
        if self._prompting and not self._asking:
            return Note(_("Why not…?"), _("Choose the one that you have in mind."), mood="thinking")
        return notes.hint_note(self._turn, self.table.names)

    @property
    def _asking(self) -> bool:
        return bool(self._turn.why_not and self._turn.why_not.asking)

    def update(self, dt: float) -> bool:
        turn, scene = self._turn, self._scene
        if scene is None or scene.outdated:
            return True
        if turn.advice and self._shown is None:
            scene.suggest(turn.suggestion())
        if turn.why_not:
            turn.why_not.follow(scene.pointed_move, dt)
        self._prompting &= not self._asking
        shown = self._next_note() if turn.advice or turn.advice_failed else None
        if shown == self._shown:
            return turn.thinking
        self._shown = shown
        scene.rebuild()
        return True

    def permits(self, actions: Move) -> bool:
        self._prompting = False
        if self._turn.why_not:
            self._turn.why_not.point_at(actions)
        return False

    def answers(self, scene: TableScene) -> list[Offer]:
        turn, offers = self._turn, []
        if turn.advice_failed or self._asking or self._prompting:
            offers.append(Offer(_("Hint") if turn.advice_failed else _("Show me"), self._advise, "hint", "H"))
        elif turn.advice and turn.hint_step < turn.last_step:
            offers.append(Offer(_("And the discard?"), self._advise, "hint", "H"))
        if turn.why_not and not self._prompting:
            offers.append(Offer(_("Why not…?"), self._why_not, "why not", "W"))
        return offers

    def corner(self, scene: TableScene) -> list[Offer]:
        return [Offer(pgettext("a hand", "Play it"), self._play, "play it", "P")]

    def _advise(self) -> None:
        turn = self._turn
        if not self._prompting:
            turn.next_hint()
        turn.hint_step, self._prompting, self._shown = max(turn.hint_step, 2), False, None

    def _why_not(self) -> None:
        why_not, asked = self._turn.why_not, self._asking
        assert why_not and self._turn.advice
        why_not.point_at(self._turn.advice.actions if asked else self._chosen)
        self._prompting = not why_not.asking

    def _play(self) -> None:
        stage = self.table.stage
        stage.close()
        start_practice(stage, self.table.session.record)

    def leave(self) -> None:
        self._turn.drop()
