"""A reason is a fact about a position, checked before it is stated. `words.say` puts it into words."""

from enum import StrEnum, auto

from msgspec import Struct

from game.core.cards import Card, Suit


class Merit(StrEnum):
    """What speaks for a choice."""

    # The auction
    MUST_BID = auto()
    THROW_IN = auto()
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
    EMPTY_COLOUR = auto()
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


class Plain(StrEnum):
    """Where there is nothing to teach, or no fact explains the choice."""

    ONLY_CHOICE = auto()
    ALL_ALIKE = auto()
    NO_RULE = auto()
    FIGURES = auto()


Kind = Merit | Fault | Plain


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
    chance: int | None = None  # of making `bid`, in per cent: an estimate, where the rest is certain
    missed: bool = False  # a merit of the better choice, given against the one that was made
