"""The kinds of decision, by which errors are added up and practice is chosen."""

from enum import StrEnum, auto

from game.ai.winning_chances import may_end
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
