"""Saying a note aloud, with what its marks show."""

from collections.abc import Sequence

from game.coach.mark_words import mark_speech
from game.coach.reasons.wording import Dots
from scenes.stage import Stage
from scenes.table.notes.note import Note


def spoken_parts(note: Note | None, names: Sequence[str]) -> list[str]:
    if note is None:
        return []
    marks = (f"{mark.words}." if isinstance(mark, Dots) else mark_speech(mark, names) for mark in note.marks)
    return list(filter(None, (note.spoken, *marks)))


class NoteSpeech:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.parts: list[str] = []
        self.interrupts = False  # the next note, which the player has asked for

    def follow(self, note: Note | None, names: Sequence[str]) -> None:
        """Only what is new is said."""
        said, self.parts = self.parts, spoken_parts(note, names)
        if new := [part for part in self.parts if part not in said]:
            self._stage.say(" ".join(new), self.interrupts)
        self.interrupts = False
