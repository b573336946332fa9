"""The coach's facts in the player's language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.grades import Grade
from game.coach.puzzles import Puzzle
from game.coach.reasons.fault_words import BLAME
from game.coach.reasons.kinds import Fault, Merit, Plain, Reason
from game.coach.reasons.merit_words import PRAISE
from game.core.actions import Action, Bid, Call, Discard, Pass, Play, Trump
from game.core.names import bid_name, card_label, card_name, colour_name
from game.core.state import Phase
from game.language import N_, _, ngettext, pgettext

NO_REVIEW = N_(
    "The tutor and the review need a part of the game that could not be compiled on this computer. "
    "To get them, use an installer, or install a C compiler and set the game up again."
)
_THINK = N_("No simple rule decides this one. Think about which cards are still out, and who may hold them.")
_PLAIN = {
    Plain.ONLY_CHOICE: (
        N_("There is no choice"),
        N_("The rules allow nothing else here."),
        N_("The rules leave you only one choice here."),
    ),
    Plain.ALL_ALIKE: (
        N_("Any of these cards will do"),
        N_("They are worth the same, and no card still out ranks between them."),
        N_("It makes no difference which card you play here."),
    ),
    Plain.NO_RULE: (N_("A matter of judgement"), N_("No simple rule decides this one."), _THINK),
    Plain.FIGURES: (
        N_("There is a better choice"),
        N_(
            "No simple rule explains it, but over many likely deals another choice does "
            "{points} points better."
        ),
        _THINK,
    ),
}
_MISSED = N_("There is a better choice")
_PROMPTS = {
    Phase.BID: N_("It is your turn in the auction. Bid or pass?"),
    Phase.TRUMP: N_("You won the auction. Which colour should be trump?"),
    Phase.DISCARD: N_("Trump is named. Find the best discard."),
    Phase.CALL: N_("Which card should you call?"),
}


class Words(NamedTuple):
    headline: str
    text: str
    idea: str  # what to think about; it does not give the move away


def say(reason: Reason, names: Sequence[str]) -> Words:
    """`names` has one name for each seat."""
    kind = reason.kind
    if isinstance(kind, Merit):
        templates = PRAISE[kind]
    else:
        templates = BLAME[kind] if isinstance(kind, Fault) else _PLAIN[kind]
    cards = {"card": reason.card, "better": reason.better, "other": reason.other}
    blanks = {key: card_name(card) for key, card in cards.items() if card} | {
        "seat": "" if reason.seat is None else names[reason.seat],
        "colour": colour_name(reason.colour) if reason.colour else "",
        "bid": bid_name(reason.bid),
        "count": str(reason.count),
        "points": str(reason.points),
        "room": ngettext("{n} point", "{n} points", reason.points).format(n=reason.points),
    }
    headline, text, idea = (_fill(_(template), blanks) for template in templates)
    if reason.missed:
        headline, text = _(_MISSED), f"{headline}. {text}"
    if reason.chance is not None:
        odds = _("The chance of making a bid of {bid} is about {chance}%.")
        text += " " + odds.format(bid=blanks["bid"], chance=reason.chance)
    return Words(headline, text, idea)


def _fill(template: str, blanks: dict[str, str]) -> str:
    """A card's name takes a capital where it starts a sentence. A seat's name stays as it was typed."""
    capitals = {key.title(): text[:1].upper() + text[1:] for key, text in blanks.items()}
    starts = re.sub(r"(^|[.?!] )\{(card|better|other)\}", lambda at: f"{at[1]}{{{at[2].title()}}}", template)
    return starts.format(**blanks, **capitals)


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
        case Trump(colour):
            return _("Trump: {colour}").format(colour=colour_name(colour))
        case Discard(cards):
            return ", ".join(map(card_label, cards))
        case Call(card):
            return _("Call {card}").format(card=card_name(card))
    return _("Throw the hand in")


def puzzle_prompt(puzzle: Puzzle) -> str:
    view = puzzle.view
    if view.phase is not Phase.PLAY:
        return _(_PROMPTS[view.phase])
    if view.with_bidder(view.seat):
        prompt = _("Your side bid {bid}, and {colour} is trump. Find the best card.")
    else:
        prompt = _("The other side bid {bid}, and {colour} is trump. Find the best card.")
    return prompt.format(bid=bid_name(view.bid), colour=colour_name(view.ranking.trump))
