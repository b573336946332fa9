"""A reason is a checked fact about a position, with what was measured. `words.say` puts it into words."""

from __future__ import annotations

from enum import StrEnum, auto

from msgspec import Struct

from game.coach.marks import Mark
from game.core.actions import Action
from game.core.cards import Card, Cards, Suit


class Merit(StrEnum):
    """What speaks for a choice."""

    # Trump, the discard and the call
    LONGEST = auto()
    STRONGEST = auto()
    GUARD_COUNTERS = auto()
    TOP_TRUMP = auto()
    NO_TRUMP = auto()
    EMPTY_COLOUR = auto()
    KEEP_TOPS = auto()
    BURY = auto()
    KEEP_STRENGTH = auto()
    CALL_TRUMP = auto()
    CALL_TOP = auto()
    # Leading
    DRAW_TRUMP = auto()
    FORCE_OUT = auto()
    DRIVE_OUT_TRUMP = auto()
    CASH = auto()
    CASH_LIKELY = auto()
    LEAD_TO_VOID = auto()
    FORCE_TRUMP = auto()
    SET_UP = auto()
    LEAD_SHORT = auto()
    SPARE_TRUMPS = auto()
    LEAD_BLANK = auto()
    LEAD_HOPING = auto()
    KEEP_FOR_LAST = auto()
    # Following
    FEED = auto()
    FEED_LIKELY = auto()
    FEED_HOPING = auto()
    FEED_VOID = auto()
    FEED_AHEAD = auto()
    LEAVE_TO_PARTNER = auto()
    PROTECT = auto()
    BANK = auto()
    ROOK_IN = auto()
    TRUMP_IN = auto()
    WIN_CHEAPLY = auto()
    WIN = auto()
    WIN_LIKELY = auto()
    FORCE_HIGH = auto()
    SAVE_ROOK = auto()
    SAVE_TRUMP = auto()
    MAKE_VOID = auto()
    TRICK_LOST = auto()
    GIVE_NOTHING = auto()
    GIVE_LEAST = auto()
    DUCK = auto()
    PLAY_LOW = auto()


class Fault(StrEnum):
    """What speaks against a choice, and not against a better one."""

    # Trump, the discard and the call
    SHORT_TRUMP = auto()
    NEEDS_TRUMP = auto()
    THREW_TRUMP = auto()
    THREW_TOP = auto()
    MISSED_VOID = auto()
    KEPT_COUNTER = auto()
    BURIED_TOO_MUCH = auto()
    KEPT_LOW = auto()
    CALLED_OWN = auto()
    CALLED_LOW = auto()
    # Leading
    LED_INTO_VOID = auto()
    LED_TRUMP_COUNTER = auto()
    LED_COUNTER = auto()
    LED_ROOK = auto()
    LED_FOR_TRUMPING = auto()
    LED_LOSING_TRUMP = auto()
    UNDERLED = auto()
    LEFT_TRUMP_OUT = auto()
    DREW_FOR_NOTHING = auto()
    DREW_FOR_BIDDER = auto()
    SPENT_LAST_TRUMP = auto()
    LED_TOP_EARLY = auto()
    # Following
    GIFT = auto()
    RISKED_COUNTER = auto()
    MISSED_FEED = auto()
    MISSED_HOPE = auto()
    LEFT_PARTNER = auto()
    MISSED_POINTS = auto()
    MISSED_TRICK = auto()
    MISSED_BANK = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    SPENT_HIGH = auto()
    OVERTOOK = auto()
    WASTED_ROOK = auto()
    WASTED_TRUMP = auto()
    WON_NOTHING = auto()
    THREW_WINNER = auto()
    THREW_HIGH = auto()
    BARED_COUNTER = auto()


class Purpose(StrEnum):
    """What a call in the auction is for. Unlike a merit or a fault, it rests on the figures."""

    MUST_BID = auto()
    THROW_IN = auto()
    HOLD = auto()
    TO_SAVE = auto()
    TO_GO_OUT = auto()
    SCORE_THE_BID = auto()
    OVER_PARTNER = auto()
    JUMP = auto()
    SAFE = auto()
    IN_REACH = auto()
    WITH_HELP = auto()
    PUSH = auto()
    BLOCK = auto()
    GAMBLE = auto()
    PASS_TO_WIN = auto()
    HOPE_TO_SET = auto()
    NEAR_GOAL = auto()
    PARTNER_HAS_IT = auto()
    LIE_LOW = auto()
    TOO_HIGH = auto()
    LET_THEM_TRY = auto()
    NO_ROOK = auto()
    LITTLE_TO_SPARE = auto()
    LEAVE_ROOM = auto()
    OUTBID_ANYWAY = auto()
    DEFEND = auto()
    NO_JUMP = auto()


class Plain(StrEnum):
    """Where there is nothing to teach, or nothing explains the choice."""

    ONLY_CHOICE = auto()
    AUTO_PLAYED = auto()
    ALL_ALIKE = auto()
    CLOSE = auto()
    SMALL_GAINS = auto()


class Effect(StrEnum):
    """What a choice leads to. Where no fact explains a choice, its largest effect is the reason."""

    # Certain, from the cards seen
    MAKES_NOW = auto()
    SETS_NOW = auto()
    LOSES_BID_NOW = auto()
    GIVES_BID_NOW = auto()
    # How often it happens after one choice, and after its rival, on the same deals
    WIN_GAME = auto()
    LOSE_GAME = auto()
    MAKE = auto()
    SET = auto()
    SWEEP = auto()
    SWEPT = auto()
    MOST_TRICKS = auto()
    LAST_TRICK = auto()
    COUNTER = auto()
    THIS_TRICK = auto()
    LATER_TRICK = auto()
    KEPT = auto()  # a later trick, for the card that the rival choice throws away
    POINTS = auto()  # that the side takes: `points` after the one choice, `otherwise` after its rival
    GAIN = auto()  # in `points` of score
    # The hidden fact that the difference hangs on, and how likely it is
    HOLDS = auto()
    RIVAL_HOLDS = auto()
    VOID = auto()
    # In the auction. For the last three, `chance` is that of the contract, and `otherwise` how often it is so
    BID_CHANCE = auto()  # `points` are what the side then takes
    THEY_PLAY = auto()  # after a pass
    PARTNER_PLAYS = auto()
    OUTBID = auto()


Kind = Merit | Fault | Purpose | Plain | Effect
HINGES = (Effect.HOLDS, Effect.RIVAL_HOLDS, Effect.VOID)


class Cause(Struct, frozen=True):
    """Something measured. The effect says which fields are filled in. Chances are in per cent."""

    effect: Effect
    chance: int = 0
    otherwise: int = 0  # the chance after the rival choice
    card: Card | None = None
    seat: int | None = None
    colour: Suit | None = None
    bid: int = 0  # of a hidden fact: the most that its seat bid
    points: int = 0
    ours: bool = False  # whether that seat is a partner


Causes = tuple[Cause, ...]


class Reason(Struct, frozen=True):
    """The kind says which of the other fields are filled in."""

    kind: Kind = Plain.CLOSE
    card: Card | None = None  # the card that is praised or blamed
    better: Card | None = None
    other: Card | None = None  # a third card in the story
    seat: int | None = None  # never the seat that is choosing
    colour: Suit | None = None
    bid: int = 0
    count: int = 0
    points: int = 0
    cards: Cards = ()
    choice: Action | None = None  # the one in question
    rival: Action | None = None  # what it is set beside
    against: bool = False  # whether the rival is the better of the two
    causes: Causes = ()  # of the better choice beside the worse
    marks: tuple[Mark, ...] = ()

    def cause(self, *effects: Effect) -> Cause | None:
        return next((cause for cause in self.causes if cause.effect in effects), None)
