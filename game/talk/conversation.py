"""Who speaks, and when: seldom, and never the same line twice in a while."""

from typing import NamedTuple

from msgspec import Struct

from game.core.state import Public
from game.storage.items import Kind
from game.talk.lines import LINES
from game.talk.moods import public_rng
from game.talk.occasions import Occasion

RESTS_FOR = 10  # hands, before a line may be said again
VERDICTS: set[Occasion] = {"i_made", "partner_made", "i_was_set", "partner_was_set", "we_set", "they_made"}
ENDINGS: set[Occasion] = {"won", "lost"}
# How likely an occasion is to get the hand's first remark. The commonest least, to leave room for the rare.
_CHANCES: dict[Occasion, float] = {
    "hello": 1,
    "thrown_in": 0.8,
    "i_bought": 0.15,
    "partner_bought": 0.25,
    "high_bid": 0.6,
    "rich_widow": 0.7,
    "bare_widow": 0.6,
    "my_rook": 0.35,
    "their_rook": 0.25,
    "trumped": 0.9,
    "i_took": 0.35,
    "partner_took": 0.5,
    "they_took": 0.25,
    "fed": 0.35,
}
_AFTER = (1, 0.25, 0)  # times that chance, by the remarks already made in the hand


class Remark(NamedTuple):
    seat: int
    line: str  # in English, to be translated when it is shown


class Memory(Struct):
    """What the player has heard. It outlasts a game, which is often shorter than a line's rest."""

    hands: int = 0
    said: dict[str, int] = {}  # each line, with the count of hands when it was last said


HEARD = Kind("talk", Memory)


class Conversation:
    """The talk at one table. `regulars` has a key for each seat that may speak, and "" for the others."""

    def __init__(self, regulars: tuple[str, ...], memory: Memory) -> None:
        self.regulars, self.memory = regulars, memory
        self._passing = 0  # remarks in this hand, not counting one on its verdict
        self._greeted = False

    def next_hand(self) -> None:
        self.memory.hands += 1
        self._passing = 0

    def remark(self, occasions: dict[int, Occasion], public: Public) -> Remark | None:
        """At most one seat speaks. Lines that have never been heard, or not for longest, come first."""
        rng, memory = public_rng(public), self.memory
        offers = [
            (memory.said.get(line, -RESTS_FOR - 1), rng.random(), Remark(seat, line))
            for seat, occasion in occasions.items()
            if self.regulars[seat] and rng.random() < self._chance(occasion)
            for line in LINES[self.regulars[seat]][occasion]
        ]
        if not offers or memory.hands - min(offers)[0] <= RESTS_FOR:
            return None
        remark = min(offers)[2]
        memory.said[remark.line] = memory.hands
        self._passing += occasions[remark.seat] in _CHANCES
        self._greeted = True
        return remark

    def _chance(self, occasion: Occasion) -> float:
        if occasion in VERDICTS:
            return 0.45
        if occasion in ENDINGS:
            return 1
        return 0 if occasion == "hello" and self._greeted else _CHANCES[occasion] * _AFTER[self._passing]
