"""A reason is a checked fact about a position, with what was measured. `words.say` puts it into words."""

from __future__ import annotations

from enum import StrEnum, auto

from msgspec import Struct

from game.core.actions import Action
from game.core.cards import Card, Cards, Suit


class Merit(StrEnum):
    """What speaks for a choice."""

    # The auction
    MUST_BID = auto()
    MUST_OPEN = auto()
    THROW_IN = auto()
    HOLD = auto()
    BID_LONG = auto()
    BID_ROOK = auto()
    BID_TOPS = auto()
    BID_CHEAP = auto()
    BID_PUSH = auto()
    PASS_PARTNER = auto()
    PASS_DEFEND = auto()
    PASS_WEAK = auto()
    PASS_DEAR = auto()
    # Trump, the discard and the call
    LONGEST = auto()
    STRONGEST = auto()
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
    TRICK_LOST_CHEAPLY = auto()
    GIVE_NOTHING = auto()
    GIVE_LEAST = auto()
    DUCK = auto()
    PLAY_LOW = auto()


class Fault(StrEnum):
    """What speaks against a choice, and not against a better one."""

    # The auction
    OUTBID_PARTNER = auto()
    OVERBID = auto()
    JUMPED = auto()
    TIMID = auto()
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
    """What a bid or a pass is for, or why it fails. Unlike a merit or a fault, it rests on the figures."""

    TO_MAKE = auto()
    TO_BLOCK = auto()
    TO_PUSH = auto()
    GAMBLE = auto()
    TO_SAVE = auto()
    TO_GO_OUT = auto()
    PASS_TO_WIN = auto()
    PASS_TO_SET = auto()
    PASS_TOO_RISKY = auto()
    PASS_CLOSE = auto()
    PASSED_UP_GAME = auto()
    RISKED_GAME = auto()
    RISKED_SURE_WIN = auto()
    MISSED_SET = auto()
    PASS_DOES_BETTER = auto()
    BID_TOO_LITTLE = auto()


class Plain(StrEnum):
    """Where there is nothing to teach, or no fact explains the choice."""

    ONLY_CHOICE = auto()
    AUTO_PLAYED = auto()
    ALL_ALIKE = auto()
    CLOSE = auto()
    ALL_EQUAL = auto()
    NO_RULE = auto()
    FIGURES = auto()
    MEASURED = auto()  # the causes are the whole reason


Kind = Merit | Fault | Purpose | Plain


class Effect(StrEnum):
    """What a choice leads to."""

    # Certain, from the cards seen
    MAKES_NOW = auto()
    SETS_NOW = auto()
    LOSES_BID_NOW = auto()
    GIVES_BID_NOW = auto()
    # How often it happens after the better choice, and after the worse, on the same deals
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
    POINTS = auto()  # that the side takes: `points` after the better choice, `otherwise` after the worse
    KEPT = auto()  # a later trick, for the card that the worse choice throws away
    # The hidden fact that the difference hangs on, and how likely it is
    HOLDS = auto()
    RIVAL_HOLDS = auto()
    VOID = auto()
    # A bid beside a pass
    BID_CHANCE = auto()
    BID_CHANCES = auto()  # of `bid`, and of a better one, `points`
    THEY_PLAY = auto()
    PARTNER_PLAYS = auto()
    THROWN_IN = auto()
    BID_GAINS = auto()
    PASS_GAINS = auto()
    BID_MAY_GAIN = auto()
    PASS_MAY_GAIN = auto()
    PASS_LURKS = auto()
    BID_OR_PASS = auto()


class Cause(Struct, frozen=True):
    """The effect says which of the other fields are filled in. Chances are in per cent."""

    effect: Effect
    chance: int = 0
    otherwise: int = 0  # the chance after the worse choice
    card: Card | None = None
    seat: int | None = None
    colour: Suit | None = None
    bid: int = 0
    points: int = 0


class Reason(Struct, frozen=True):
    """The kind says which of the other fields are filled in."""

    kind: Kind
    card: Card | None = None  # the card that is praised or blamed
    better: Card | None = None
    other: Card | None = None  # a third card in the story
    seat: int | None = None  # never the seat that is choosing
    colour: Suit | None = None
    bid: int = 0
    count: int = 0
    points: int = 0
    chance: int | None = None  # of making `bid`, in per cent, as a puzzle stores it
    missed: bool = False  # a merit of the better choice, given against the one that was made
    cards: Cards = ()
    also: tuple[Reason, ...] = ()  # further facts
    causes: tuple[Cause, ...] = ()  # the largest first
    compared: tuple[Action, Action] | None = None  # the better and the worse choice that they speak of
    against: bool = False  # whether the choice in question is the worse of those
    habit: bool = False  # a plain waste that was not shown to cost anything
    exception: Merit | None = None  # a rule of thumb that speaks for the worse one
