"""Who speaks, and when: seldom, and never the same line twice in a while."""

from random import Random
from typing import NamedTuple

from msgspec import Struct, structs

from game.core import events
from game.core.cards import Cards
from game.core.events import Event
from game.core.state import Phase, Public
from game.language import _
from game.storage.items import Kind
from game.talk.history import History, greetings, is_highest_yet
from game.talk.lines import LINES, Line
from game.talk.moods import public_rng
from game.talk.occasions import Cue, Occasion, cues

RESTS_FOR = 50  # hands, before a line may be said again
ANSWERED = 0.7  # the chance, where a line has an answer and its speaker is at the table
# How likely a seat is to speak on a common occasion. It always does on any other.
_CHANCES: dict[Occasion, float] = {
    "hello": 0.3,
    "high_bid": 0.5,
    "rich_widow": 0.4,
    "bare_widow": 0.4,
    "my_rook": 0.12,
    "their_rook": 0.06,
    "trumped": 0.4,
    "partner_took": 0.2,
    "i_made": 0.25,
    "partner_made": 0.25,
    "i_was_set": 0.4,
    "partner_was_set": 0.4,
    "we_set": 0.3,
    "they_made": 0.06,
    "won": 0.6,
    "lost": 0.6,
}
_IN_ANY_HAND: set[Occasion] = {"your_highest", "close_call", "just_short", "set_again", "won", "lost"}


class Remark(NamedTuple):
    seat: int
    line: str  # in English
    cue: Cue

    @property
    def words(self) -> str:
        return _(self.line).format(**structs.asdict(self.cue))


class Memory(Struct):
    """What the player has heard. It outlasts a game, which is shorter than a line's rest."""

    hands: int = 0
    said: dict[str, int] = {}  # each line, with the count of hands when it was last said


HEARD = Kind("talk", Memory)


class Conversation:
    """The talk at one table. `regulars` has a key for each seat that may speak, and "" for the others."""

    def __init__(self, regulars: tuple[str, ...], player: int, memory: Memory) -> None:
        self.regulars, self.player, self.memory = regulars, player, memory
        self.history: History | None = None  # until the stored games have been read, nobody speaks of them
        self.greeted = False
        self._spoke_in_hand = False
        self._seats = [seat for seat, regular in enumerate(regulars) if regular]

    def hear(self, event: Event, public: Public, shown: Cards = ()) -> list[Remark]:
        """A remark and its answer, a remark alone, or most often nothing. See `cues` for the arguments."""
        found = cues(event, public, shown)
        seats = self._seats
        if (
            self.history
            and isinstance(event, events.AuctionWon)
            and is_highest_yet(self.history, public, self.player)
        ):
            found = dict.fromkeys(seats, Cue("your_highest", public.bid))
        opening = public.phase is Phase.BID and not public.results and not any(public.scores)
        remarks = self.greeting(public) if opening else []
        remarks = remarks or self._choose(public, [(seat, found[seat]) for seat in seats if seat in found])
        if isinstance(event, events.HandScored):
            self.memory.hands += 1
            self._spoke_in_hand = False
        return remarks

    def greeting(self, public: Public) -> list[Remark]:
        """Once in a game. A memory of the player comes before a plain hello."""
        if self.greeted or self.history is None:
            return []
        self.greeted, rules, seats = True, public.rules, self._seats
        memories = [
            (seat, cue)
            for seat in seats
            for cue in greetings(self.history, self.regulars[seat], seat not in rules.rivals_of(self.player))
        ]
        absences = [(seat, cue) for seat, cue in memories if cue.occasion == "long_absence"]
        hellos = [(seat, Cue("hello")) for seat in seats]
        remarks = (
            self._choose(public, absences) or self._choose(public, memories) or self._choose(public, hellos)
        )
        self._spoke_in_hand = False
        return remarks

    def _choose(self, public: Public, offers: list[tuple[int, Cue]]) -> list[Remark]:
        """Lines that have never been heard, or not for longest, come first."""
        memory = self.memory
        rng = Random(public_rng(public).random() + memory.hands)
        lines = [
            (memory.said.get(line.words, -RESTS_FOR - 1), rng.random(), seat, line, cue)
            for seat, cue in offers
            if (cue.occasion in _IN_ANY_HAND or not self._spoke_in_hand)
            and rng.random() < _CHANCES.get(cue.occasion, 1)
            for line in LINES[self.regulars[seat]]
            if line.occasion == cue.occasion
        ]
        if not lines or memory.hands - min(lines)[0] <= RESTS_FOR:
            return []
        *__, seat, line, cue = min(lines)
        memory.said[line.words], self._spoke_in_hand = memory.hands, True
        return [Remark(seat, line.words, cue), *self._answer(line, cue) * (rng.random() < ANSWERED)]

    def _answer(self, line: Line, cue: Cue) -> list[Remark]:
        seats = [seat for seat, regular in enumerate(self.regulars) if regular and regular == line.answerer]
        return [Remark(seat, line.answer, cue) for seat in seats[:1]]
