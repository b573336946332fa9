"""Saying a note aloud, with what its marks show."""

from collections.abc import Sequence

from game.coach.mark_words import mark_speech
from game.coach.reasons.wording import Dots
from scenes.kit.stage import Stage
from scenes.table.notes.note import Note


def spoken_parts(note: Note | None, names: Sequence[str]) -> list[str]:
    if note is None:
        return []
    marks = (f"{mark.words}." if isinstance(mark, Dots) else mark_speech(mark, names) for mark in note.marks)
    return list(filter(None, (note.spoken, *marks)))


class NoteSpeech:
    """It waits a frame, since naming the control that has just got the focus would cut it short."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.parts: list[str] = []
        self._said: list[str] = []
        self._frames = 0
        self.interrupts = False  # the next note, which the player has asked for

    def follow(self, note: Note | None, names: Sequence[str]) -> None:
        if (parts := spoken_parts(note, names)) != self.parts:
            self.parts, self._frames = parts, 2

    def update(self) -> bool:
        """Only what is new is said."""
        waiting, self._frames = self._frames > 0, max(0, self._frames - 1)
        if waiting and not self._frames:
            if new := [part for part in self.parts if part not in self._said]:
                self._stage.say(" ".join(new), self.interrupts)
            self._said, self.interrupts = self.parts, False
        return waiting
