"""A reason in the player's language: the largest cause, then the fact behind it, then what it hangs on."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.marks import Mark
from game.coach.reasons.cause_words import (
    BETTER_CHOICE,
    CLAUSES,
    EXCEPTIONS,
    HABIT,
    LEADING,
    PLAIN,
    PURPOSES,
    SENTENCES,
    SETTLING,
)
from game.coach.reasons.fault_words import BLAME
from game.coach.reasons.kinds import Cause, Effect, Fault, Kind, Merit, Plain, Purpose, Reason
from game.coach.reasons.merit_words import PRAISE
from game.core.actions import Action, Bid, Call, Discard, Hold, Pass, Play, Trump
from game.core.cards import Cards, NoTrump
from game.core.names import bid_name, capital, card_name, colour_name
from game.language import _, ngettext

HEADLINE_SHIFT = 15  # per cent: a change this large in the game or the contract is the headline of an error
_STAKES = (Effect.WIN_GAME, Effect.LOSE_GAME, Effect.MAKE, Effect.SET)
_CERTAIN = (Effect.MAKES_NOW, Effect.SETS_NOW, Effect.LOSES_BID_NOW, Effect.GIVES_BID_NOW)
_HINGES = (Effect.HOLDS, Effect.RIVAL_HOLDS, Effect.VOID)


class Dots(NamedTuple):
    """A chance, shown as ten dots."""

    words: str  # "85 is made 9 times in 10"
    tenths: int


class Words(NamedTuple):
    """What the coach says of one choice."""

    headline: str  # the first few words, in bold. Against a choice, they do not give the better one away
    text: str  # the rest of the reason
    idea: str  # what to think about; it does not give the move away
    more: str = ""  # the figures
    chance: Dots | None = None  # of the contract, after this choice
    better_chance: Dots | None = None  # and after the better one, where this one is faulted
    marks: tuple[Mark, ...] = ()

    @property
    def sentence(self) -> str:
        return f"{self.headline} {self.text}".strip()


def say(reason: Reason, names: Sequence[str]) -> Words:
    """`names` has one name for each seat."""
    headline, fact, idea = _words(reason, names)
    if reason.missed:
        headline, fact = _(BETTER_CHOICE), f"{headline}. {fact}"
    first = reason.causes[0] if reason.causes else None
    if first and first.effect in LEADING and not isinstance(reason.kind, Purpose):
        blame, thought = (_cause(each, first, names) for each in LEADING[first.effect])
        telling = first.effect in _CERTAIN or (
            first.effect in _STAKES and abs(first.chance - first.otherwise) >= HEADLINE_SHIFT
        )
        if reason.against and (telling or reason.missed or isinstance(reason.kind, Plain)):
            headline = blame
        elif first.effect in SETTLING:
            headline = _cause(SETTLING[first.effect], first, names)
        elif (
            reason.kind is Plain.MEASURED and reason.compared and isinstance(play := reason.compared[0], Play)
        ):
            headline = _("Play {card}").format(card=card_name(play.card))
        if reason.kind in (Plain.MEASURED, Plain.NO_RULE, Plain.FIGURES, Plain.CLOSE, Plain.ALL_EQUAL):
            fact, idea = "", thought
    sentences = [
        *_causes(reason, names),
        fact,
        *(_words(other, names)[1] for other in reason.also),
        *(_cause(SENTENCES[each.effect], each, names) for each in reason.causes if each.effect in _HINGES),
        _(HABIT) if reason.habit else "",
        _(EXCEPTIONS[reason.exception]) if reason.exception else "",
    ]
    if reason.chance is not None:
        odds = _("The chance of making a bid of {bid} is about {chance}%.")
        sentences.append(odds.format(bid=bid_name(reason.bid), chance=reason.chance))
    return Words(headline, " ".join(filter(None, sentences)), idea)


def _templates(kind: Kind) -> tuple[str, str, str]:
    if isinstance(kind, Merit):
        return PRAISE[kind]
    if isinstance(kind, Fault):
        return BLAME[kind]
    return PURPOSES[kind] if isinstance(kind, Purpose) else PLAIN[kind]


def _words(reason: Reason, names: Sequence[str]) -> list[str]:
    cards = {"card": reason.card, "better": reason.better, "other": reason.other}
    blanks = {key: card_name(card) for key, card in cards.items() if card} | {
        "cards": _listed(reason.cards),
        "choice": _choice(*reason.compared) if reason.compared else _("another choice"),
        "seat": "" if reason.seat is None else names[reason.seat],
        "colour": colour_name(reason.colour) if reason.colour else "",
        "bid": bid_name(reason.bid),
        "count": str(reason.count),
        "points": str(reason.points),
        "room": ngettext("{n} point", "{n} points", reason.points).format(n=reason.points),
    }
    return [template and _fill(_(template), blanks) for template in _templates(reason.kind)]


def _causes(reason: Reason, names: Sequence[str]) -> Iterator[str]:
    """The first comparison says which two choices are compared."""
    pair = reason.compared
    for cause in reason.causes:
        if cause.effect in CLAUSES:
            clause = _cause(CLAUSES[cause.effect], cause, names)
            if pair:
                opening = _("With {choice} rather than {rival}, {result}")
                result = clause[:1].lower() + clause[1:]
                yield opening.format(
                    choice=_choice(*pair), rival=_choice(*pair[::-1], again=True), result=result
                )
            else:
                yield capital(clause)
            pair = None
        elif cause.effect not in _HINGES:
            yield _cause(SENTENCES[cause.effect], cause, names)


def _cause(template: str, cause: Cause, names: Sequence[str]) -> str:
    blanks = {
        "card": card_name(cause.card) if cause.card else "",
        "seat": "" if cause.seat is None else names[cause.seat],
        "colour": colour_name(cause.colour) if cause.colour else "",
        "bid": bid_name(cause.bid),
        "lower": bid_name(cause.points),
        "points": str(cause.points),
        "chance": str(cause.chance),
        "otherwise": str(cause.otherwise),
    }
    return _fill(_(template), blanks)


def _choice(action: Action, rival: Action, again: bool = False) -> str:
    """As it stands inside a sentence. A discard is known by the cards in which it differs.

    Named `again`, after its rival, it need not say what kind of choice it is.
    """
    match action:
        case Play(card):
            return card_name(card)
        case Bid(amount):
            return _("a bid of {bid}").format(bid=bid_name(amount))
        case Pass():
            return _("a pass")
        case Hold():
            return _("a hold")
        case Trump(trump) if again or isinstance(trump, NoTrump):
            return colour_name(trump)
        case Trump(colour):
            return _("{colour} as trump").format(colour=colour_name(colour))
        case Call(card):
            return _("a call for {card}").format(card=card_name(card))
        case Discard(cards) if isinstance(rival, Discard):
            apart = tuple(card for card in cards if card not in rival.cards)
            return _listed(apart) if again else _("{cards} in the discard").format(cards=_listed(apart))
    return _("a fresh deal")


def _listed(cards: Cards) -> str:
    *others, last = [*map(card_name, cards)] or [""]
    return _("{some} and {last}").format(some=", ".join(others), last=last) if others else last


def _fill(template: str, blanks: dict[str, str]) -> str:
    """A card's name takes a capital where it starts a sentence. A seat's name stays as it was typed."""
    capitals = {key.title(): capital(text) for key, text in blanks.items()}
    starts = re.sub(r"(^|[.?!] )\{(card|better|other)\}", lambda at: f"{at[1]}{{{at[2].title()}}}", template)
    return starts.format(**blanks, **capitals)
