"""What cards, colours, bids, levels and rule sets are called, in the player's language."""

from game.core.actions import MOON
from game.core.cards import Card, Colour, NoTrump, Suit
from game.core.rules import Rules
from game.core.state import Phase
from game.language import N_, _

_COLOURS: dict[Suit, str] = {
    Colour.RED: N_("red"),
    Colour.YELLOW: N_("yellow"),
    Colour.GREEN: N_("green"),
    Colour.BLACK: N_("black"),
    NoTrump.HIGH: N_("no trump high"),
    NoTrump.LOW: N_("no trump low"),
}
_LEVELS = {"beginner": N_("Beginner"), "club": N_("Club"), "expert": N_("Expert"), "master": N_("Master")}
_STAGES = {
    Phase.BID: N_("Auction"),
    Phase.TRUMP: N_("Trump"),
    Phase.DISCARD: N_("Discard"),
    Phase.CALL: N_("Call"),
    Phase.PLAY: N_("Trick {number}"),
}
_PRESETS = {
    "kentucky": N_("Kentucky Discard"),
    "tournament": N_("Tournament"),
    "one-high": N_("Ones High"),
    "eastern-kentucky": N_("Eastern Kentucky"),
    "two-hundred": N_("Two Hundred"),
    "full-deck": N_("Full Deck"),
    "low-ones": N_("Ones Low"),
    "red-one": N_("The Red 1"),
    "no-rook": N_("No Rook"),
    "thirteens": N_("Thirteens"),
    "call-partner": N_("Call Your Partner"),
    "five-player": N_("Five Players"),
    "three-player": N_("Three Players"),
}


def colour_name(colour: Suit) -> str:
    return _(_COLOURS[colour])


def trump_title(trump: Suit) -> str:
    """As it stands alone: "Green is trump", or "No trump low"."""
    name = colour_name(trump)
    return capital(name if isinstance(trump, NoTrump) else _("{colour} is trump").format(colour=name))


def card_name(card: Card) -> str:
    """As it stands inside a sentence: "the red 10"."""
    if card.colour is None:
        return _("the Rook")
    return _("the {colour} {rank}").format(colour=colour_name(card.colour), rank=card.rank)


def card_label(card: Card) -> str:
    """As it stands alone: "Red 10"."""
    if card.colour is None:
        return _("Rook")
    return capital(_("{colour} {rank}").format(colour=colour_name(card.colour), rank=card.rank))


def bid_name(amount: int) -> str:
    return _("the moon") if amount == MOON else str(amount)


def stage_name(phase: Phase, trick: int = 0) -> str:
    return _(_STAGES[phase]).format(number=trick)


def level_name(level: str) -> str:
    return _(_LEVELS[level])


def rules_name(rules: Rules) -> str:
    return rules.name or _(_PRESETS[rules.preset])


def signed(points: int) -> str:
    """A score with a real minus sign."""
    return str(points).replace("-", "−")


def with_sign(points: int) -> str:
    """A margin, which has its plus sign too."""
    return "+" * (points > 0) + signed(points)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
