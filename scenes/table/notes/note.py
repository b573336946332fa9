"""What Turtle says, and the buttons that go with it. This is data: `bubble` and `marks` show it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.coach.marks import Focus, Instead, Mark, PointsTo, Takes, cards_of
from game.coach.option_words import rank_words, value_legend
from game.coach.options import Option
from game.coach.reasons.wording import Dots, Words, say
from game.core.actions import Action, Play
from game.core.cards import Card
from game.core.view import View
from game.language import _
from game.talk.moods import Mood
from scenes.kit.theme import COACH

TURTLE = "turtle"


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
    back_arrow: Offer | None = None


class Note(NamedTuple):
    """Any part may be empty. With no words there is no bubble, only the face."""

    headline: str = ""
    text: str = ""
    footer: str = ""
    marks: tuple[Mark | Dots, ...] = ()  # drawn on the cloth
    chances: tuple[Dots, ...] = ()  # drawn in the bubble
    more: Note | None = None  # behind the More button
    mood: Mood = "calm"
    edge: str = COACH
    face: str = TURTLE  # or a regular who is being asked
    seat: int | None = None  # whose view the marks come from, if not the player's

    @property
    def grounds(self) -> tuple[Mark | Dots, ...]:
        """Its marks, less the one that names the move."""
        return tuple(mark for mark in self.marks if not isinstance(mark, Instead))

    @property
    def spoken(self) -> str:
        parts = filter(None, (self.headline, self.text, *(dots.words for dots in self.chances), self.footer))
        return " ".join(part if part[-1] in ".?!…" else f"{part}." for part in parts)


def reason_note(words: Words, answer: bool = True) -> Note:
    """A reason with its marks and figures. Without the `answer`, nothing in it names the better choice."""
    if not answer:
        return Note(words.headline, words.idea, marks=tuple(_without_answer(words.marks)))
    chances = [words.chance] if words.chance else []
    if (better := words.better_chance) and better != words.chance:
        chances.append(better._replace(words=_("The better choice: {chance}").format(chance=better.words)))
    more = Note(words.headline, words.more, chances=tuple(chances)) if words.more or chances else None
    return Note(words.headline, words.text, marks=words.marks, more=more)


def _without_answer(marks: Sequence[Mark]) -> Iterator[Mark]:
    """What the better choice would win points at it, so only the card to beat is left of that."""
    better = {card for mark in marks if isinstance(mark, Instead) for card in cards_of(mark.action)}
    for mark in marks:
        match mark:
            case Takes(taken=taken, ours=True):
                yield Focus((taken,))
            case Focus(cards) if better.intersection(cards):
                continue
            case Instead() | PointsTo(ours=True):
                continue
            case _:
                yield mark


def tried_card(note: Note, action: Action) -> Card | None:
    """A card that is spoken of lies on the trick, unless the marks show another card being played."""
    if not isinstance(action, Play):
        return None
    shown = (card for it in note.marks if isinstance(it, Takes) and it.ours for card in (it.card, it.taken))
    better = {card for mark in note.marks if isinstance(mark, Instead) for card in cards_of(mark.action)}
    return None if (better - {action.card}).intersection(shown) else action.card


def option_note(
    headline: str, option: Option, ranked: Sequence[Option], view: View, names: Sequence[str]
) -> Note:
    """Why not this choice? Its rank and its worth are behind More."""
    note = reason_note(say(option.reason, names))
    more = note.more or Note()
    more = more._replace(headline=rank_words(option, ranked), footer=value_legend(view))
    return Note(headline, note.spoken, marks=note.marks if option.fault else note.grounds, more=more)
