"""What the coach calls grades and choices, and `say`, which puts a reason into words."""

from game.coach.grades import Grade
from game.coach.reasons.wording import say as say
from game.core.actions import Action, Bid, Call, Discard, Hold, Pass, Play, Trump
from game.core.cards import NoTrump
from game.core.names import bid_name, capital, card_label, card_name, colour_name
from game.language import N_, _, pgettext

NO_REVIEW = N_(
    "The tutor and the review need a part of the game that could not be compiled on this computer. "
    "To get them, use an installer, or install a C compiler and set the game up again."
)


def grade_name(grade: Grade) -> str:
    return {
        Grade.FORCED: pgettext("grade", "no choice"),
        Grade.BEST: pgettext("grade", "best"),
        Grade.GOOD: pgettext("grade", "good"),
        Grade.INACCURACY: pgettext("grade", "inaccuracy"),
        Grade.MISTAKE: pgettext("grade", "mistake"),
        Grade.BLUNDER: pgettext("grade", "blunder"),
    }[grade]


def action_label(action: Action) -> str:
    """A choice as it stands alone, in a list."""
    match action:
        case Play(card):
            return card_label(card)
        case Bid(amount):
            return _("Bid {bid}").format(bid=bid_name(amount))
        case Pass():
            return _("Pass")
        case Hold():
            return _("Hold")
        case Trump(NoTrump() as trump):
            return capital(colour_name(trump))
        case Trump(colour):
            return _("Trump: {colour}").format(colour=colour_name(colour))
        case Discard(cards):
            return ", ".join(map(card_label, cards))
        case Call(card):
            return _("Call {card}").format(card=card_name(card))
    return _("Throw the hand in")
