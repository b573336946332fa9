"""A reason in the player's language: one plain sentence, with the figures kept apart."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.mark_words import card_list
from game.coach.marks import CountUp, Mark, Needs
from game.coach.reasons import ideas
from game.coach.reasons.ask_words import aim, inference
from game.coach.reasons.bid_words import PURPOSES
from game.coach.reasons.bids import FOR_THE_GAME
from game.coach.reasons.evidence import MEANS
from game.coach.reasons.fault_words import FAULTS
from game.coach.reasons.figure_words import CLAUSES, EFFECTS, SENTENCES
from game.coach.reasons.kinds import Cause, Effect, Fault, Merit, Plain, Purpose, Reason
from game.coach.reasons.merit_words import MERITS
from game.coach.reasons.second_person import TO_YOU
from game.coach.reasons.settling import WELCOME
from game.core.actions import Action, Bid, Call, Discard, Hold, Pass, Play, Trump
from game.core.cards import NoTrump
from game.core.names import bid_name, capital, card_name, colour_name
from game.language import _, ngettext

_WORDS = MERITS | FAULTS | EFFECTS
_UNWELCOME = (Effect.LOSES_BID_NOW, Effect.GIVES_BID_NOW)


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


def say(reason: Reason, names: Sequence[str], asker: int | None = None) -> Words:
    """`names` has one name for each seat. To an `asker`, the seat that chose answers for itself."""
    headline, text, idea = (_auction if isinstance(reason.kind, Purpose) else _play)(reason, names)
    if asker is not None and not reason.against:
        thought, purpose = inference(reason, names, asker), aim(reason)
        if thought or purpose:
            headline, text = (thought, purpose or text) if thought else (purpose, "")
    more = " ".join(_figures(reason, names))
    return Words(headline, text, _(idea), more, *_chances(reason, names), reason.marks)


def _play(reason: Reason, names: Sequence[str]) -> tuple[str, str, str]:
    kind, (headline, text, idea) = reason.kind, _WORDS[reason.kind]
    headline, text = _fill(headline, reason, names), _fill(text, reason, names)
    if reason.against and (isinstance(kind, Merit) or kind in WELCOME):
        opening = (
            _("There is a better play.")
            if isinstance(reason.choice, Play)
            else _("There is a better choice.")
        )
        return opening, f"{headline} {text}", idea
    if not reason.against and (isinstance(kind, Fault) or kind in _UNWELCOME):
        return _move(reason.choice), f"{headline} {text}", idea
    if not reason.against and (kind in MEANS or kind in (Plain.CLOSE, Plain.ONLY_CHOICE)):
        return _move(reason.choice), text, idea
    return headline, text, idea


def _auction(reason: Reason, names: Sequence[str]) -> tuple[str, str, str]:
    """The score comes first, where it matters."""
    text, idea = PURPOSES[reason.kind]
    text, call = _fill(text, reason, names), _move(reason.rival if reason.against else reason.choice)
    if needs := next((mark for mark in reason.marks if isinstance(mark, Needs)), None):
        score = _("This side needs {n} to win.") if needs.ours else _("They need {n} to win.")
        return score.format(n=needs.points), f"{call} {text}", ideas.SCORE
    if reason.kind in FOR_THE_GAME:
        return _("This hand can end the game."), f"{call} {text}", ideas.SCORE
    if not reason.against:
        return call, text, idea
    match reason.choice, reason.rival:
        case Bid(own), Bid(better):
            return _("That bid is too high.") if own > better else _("That bid is too low."), text, idea
        case Bid(), __:
            return _("Think twice about that bid."), text, idea
        case __, Bid() if reason.kind in (Purpose.PUSH, Purpose.BLOCK):
            return _("That pass lets them off cheaply."), text, idea
        case __, Bid():
            return _("A bid is better."), text, idea
    return _("There is a better choice."), text, idea


def _move(action: Action | None) -> str:
    match action:
        case Play(card):
            return _("Play {card}.").format(card=card_name(card))
        case Bid(amount):
            return _("Bid {bid}.").format(bid=bid_name(amount))
        case Trump(colour):
            return _("Name {colour}.").format(colour=colour_name(colour))
        case Call(card):
            return _("Call {card}.").format(card=card_name(card))
        case Discard():
            return _("Put these away.")
        case Pass():
            return _("Pass.")
    return _("Hold.") if action == Hold() else _("Throw the hand in.")


def _chances(reason: Reason, names: Sequence[str]) -> tuple[Dots | None, Dots | None]:
    """Of the contract after the choice, and after a better one."""

    def after(action: Action | None, is_better: bool) -> Dots | None:
        if contract := reason.cause(Effect.MAKE, Effect.SET):
            return _dots(contract, contract.chance if is_better else contract.otherwise, names)
        bids = [cause for cause in reason.causes if cause.effect is Effect.BID_CHANCE]
        if isinstance(action, Bid):
            return next((_dots(bid, bid.chance, names) for bid in bids if bid.bid == action.amount), None)
        theirs = reason.cause(Effect.THEY_PLAY)
        if theirs and (reason.against or reason.kind in _TO_SET):
            return _dots(theirs, 100 - theirs.chance, names)
        if ours := (reason.against or reason.kind in _FOR_PARTNER) and reason.cause(Effect.PARTNER_PLAYS):
            return _dots(ours, ours.chance, names)
        return _dots(bids[0], bids[0].chance, names) if bids and not reason.against else None

    return after(reason.choice, not reason.against), after(reason.rival, True) if reason.against else None


_FOR_PARTNER = (Purpose.PARTNER_HAS_IT, Purpose.LEAVE_ROOM)
_TO_SET = (Purpose.LIE_LOW, Purpose.LET_THEM_TRY, Purpose.HOPE_TO_SET)


def tenths_of(chance: float) -> int:
    """A doubt is never rounded away."""
    return round(10 * chance) if round(100 * chance) in (0, 100) else min(max(round(10 * chance), 1), 9)


def bid_chance(bid: int, made: float) -> Dots:
    tenths = tenths_of(made)
    words = ngettext("{bid} is made {n} time in 10", "{bid} is made {n} times in 10", tenths)
    return Dots(words.format(bid=capital(bid_name(bid)), n=tenths), tenths)


def _dots(cause: Cause, percent: int, names: Sequence[str]) -> Dots:
    n = tenths_of(percent / 100)
    if cause.effect is Effect.THEY_PLAY:
        words = ngettext("They are set {n} time in 10", "They are set {n} times in 10", n)
    elif cause.effect is Effect.PARTNER_PLAYS:
        words = ngettext("Partner makes it {n} time in 10", "Partner makes it {n} times in 10", n)
    elif cause.seat is not None and names[cause.seat] == _("You"):
        words = ngettext("You are set {n} time in 10", "You are set {n} times in 10", n)
    elif cause.seat is not None:
        words = ngettext("{seat} is set {n} time in 10", "{seat} is set {n} times in 10", n)
    else:
        return bid_chance(cause.bid, percent / 100)
    return Dots(words.format(n=n, seat="" if cause.seat is None else names[cause.seat]), n)


def _figures(reason: Reason, names: Sequence[str]) -> Iterator[str]:
    """The first comparison says which two choices are compared."""
    better, worse = (reason.rival, reason.choice) if reason.against else (reason.choice, reason.rival)
    opening = _("With {choice} rather than {rival}, {result}")
    for cause in reason.causes:
        if cause.effect in SENTENCES:
            yield _fill(SENTENCES[cause.effect], cause, names)
        elif not (better and worse):
            if cause.effect is Effect.MAKE:
                yield _("The bid is made about {chance}% of the time.").format(chance=cause.chance)
            elif cause.effect is Effect.SET:
                yield _("The bidder is set about {chance}% of the time.").format(chance=cause.chance)
        elif cause.effect is Effect.GAIN:
            one, other = (better, worse) if cause.points > 0 else (worse, better)
            words = _("In all, {choice} does about {points} points better than {rival}.")
            words = words if abs(cause.points) > 1 else _("The two come out about the same.")
            yield words.format(
                choice=_choice(one, other), rival=_choice(other, one, True), points=abs(cause.points)
            )
        elif cause.chance != cause.otherwise:
            clause = _fill(CLAUSES[cause.effect], cause, names)
            result = clause[:1].lower() + clause[1:]
            pair = {"choice": _choice(better, worse), "rival": _choice(worse, better, True)}
            yield opening.format(**pair, result=result) if opening else capital(clause)
            opening = ""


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
            return card_list(apart) if again else _("{cards} in the discard").format(cards=card_list(apart))
    return _("a fresh deal")


def _fill(template: str, facts: Reason | Cause, names: Sequence[str]) -> str:
    """A card's name takes a capital where it starts a sentence. A seat's name stays as it was typed."""
    blanks = {
        "seat": "" if facts.seat is None else names[facts.seat],
        "colour": colour_name(facts.colour) if facts.colour else "",
        "bid": bid_name(facts.bid),
        "points": str(facts.points),
    }
    cards = {"card": facts.card}
    if isinstance(facts, Cause):
        blanks |= {"chance": str(facts.chance), "otherwise": str(facts.otherwise)}
    else:
        cards |= {"better": facts.better, "other": facts.other}
        counted = any(isinstance(mark, CountUp) for mark in facts.marks)
        hand = _("This hand counts {count}") if counted else _("This hand is worth about {count}")
        blanks |= {
            "cards": card_list(facts.cards),
            "count": str(facts.count),
            "hand": hand.format(count=facts.count),
        }
    named = {key: card_name(card) if card else "" for key, card in cards.items()}
    blanks |= named | {key.title(): capital(name) for key, name in named.items()}
    if blanks["seat"] == _("You"):
        template = TO_YOU.get(template, template)
    words = template and _(template)
    if blanks["seat"] == "Partner":  # as lessons name that seat
        words = words.replace("artner {seat}", "artner")
    starts = r"(^|[.?!] )\{(card|better|other)\}"
    return re.sub(starts, lambda at: f"{at[1]}{{{at[2].title()}}}", words).format(**blanks)
