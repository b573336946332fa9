"""The kinds of decision, by which errors are added up and practice is chosen."""

from enum import StrEnum, auto

from game.ai.winning_chances import may_end
from game.core.actions import Action, Bid, Play
from game.core.cards import ROOK
from game.core.state import Phase
from game.core.view import View
from game.language import N_, _

ENDING = 3  # cards in the hand


class Theme(StrEnum):
    """The values are public, in `rook review --json`."""

    BIDDING = auto()
    SCORE = auto()  # bidding in a hand that can end the game
    TRUMP = auto()
    DISCARD = auto()
    CALL = auto()
    OPENING = auto()  # the lead to the first trick
    LEADING = auto()
    FEEDING = auto()  # playing to a trick that a partner is winning
    FOLLOWING = auto()
    ENDINGS = auto()


class Flaw(StrEnum):
    """A way of going wrong that no theme names. The values are public, in `rook rating --json`."""

    BIDS_TOO_LITTLE = auto()
    BIDS_TOO_HIGH = auto()
    HOARDS_THE_ROOK = auto()
    WASTES_THE_ROOK = auto()
    FEEDS_TOO_LITTLE = auto()


PRACTICE_FOR = {
    Flaw.BIDS_TOO_LITTLE: Theme.BIDDING,
    Flaw.BIDS_TOO_HIGH: Theme.BIDDING,
    Flaw.HOARDS_THE_ROOK: Theme.FOLLOWING,
    Flaw.WASTES_THE_ROOK: Theme.FOLLOWING,
    Flaw.FEEDS_TOO_LITTLE: Theme.FEEDING,
}
_NAMES = {
    Theme.BIDDING: N_("Bidding"),
    Theme.SCORE: N_("Bidding to the score"),
    Theme.TRUMP: N_("Naming trump"),
    Theme.DISCARD: N_("The discard"),
    Theme.CALL: N_("Calling a partner"),
    Theme.OPENING: N_("The opening lead"),
    Theme.LEADING: N_("Leading"),
    Theme.FEEDING: N_("Partner’s tricks"),
    Theme.FOLLOWING: N_("Opponents’ tricks"),
    Theme.ENDINGS: N_("The last tricks"),
}


def theme_name(theme: Theme) -> str:
    return _(_NAMES[theme])


def theme_of(view: View) -> Theme:
    """It goes by the position alone, whatever was chosen there."""
    if view.phase is Phase.BID:
        return Theme.SCORE if may_end(view.rules, view.scores, view.hands_played) else Theme.BIDDING
    if view.phase is not Phase.PLAY:
        return Theme(view.phase)
    if len(view.hand) <= ENDING:
        return Theme.ENDINGS
    if not view.trick.cards:
        return Theme.LEADING if view.tricks else Theme.OPENING
    return Theme.FEEDING if view.with_me(view.trick.winner) else Theme.FOLLOWING


def flaw_of(view: View, action: Action, better: Action) -> Flaw | None:
    """How a choice differs from a better one, if that is in a way that has a name."""
    match action, better:
        case Bid(amount), __:
            too_little = isinstance(better, Bid) and better.amount > amount
            return Flaw.BIDS_TOO_LITTLE if too_little else Flaw.BIDS_TOO_HIGH
        case __, Bid():
            return Flaw.BIDS_TOO_LITTLE
        case Play(card), Play(other) if ROOK in (card, other):
            return Flaw.WASTES_THE_ROOK if card == ROOK else Flaw.HOARDS_THE_ROOK
        case Play(card), Play(other) if view.trick.cards and not view.ranking.beats(other, view.trick.best):
            return Flaw.FEEDS_TOO_LITTLE if view.rules.points[other] > view.rules.points[card] else None
    return None
