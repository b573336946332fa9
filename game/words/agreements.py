"""The agreements between partners in plain words, with what each costs, and Owl's promise."""

from typing import NamedTuple

from game.core.view import Agreement
from game.language import N_, _


class _Words(NamedTuple):
    name: str
    meaning: str
    cost: int  # points a hand, to the nearest, as `bench_agreements costs` measures it


_AGREEMENTS: dict[Agreement, _Words] = {
    "no-outbid": _Words(
        N_("Don’t take the bid from me"), N_("Once both opponents pass, leave me the bid."), 0
    ),
    "small-steps": _Words(N_("Bid five at a time"), N_("Make only the lowest bid. No jumps."), 1),
    "sound-bids": _Words(
        N_("Bid only with good cards"), N_("Have the Rook, two top cards, or five of one color."), 1
    ),
    "safe-counters": _Words(
        N_("Don’t gamble with counters"), N_("Don’t throw a big counter on a trick they are winning."), 1
    ),
    "lead-trump": _Words(N_("Lead trump on my bid"), N_("Keep leading it while they may have some."), 0),
    "lead-back": _Words(N_("Lead my color back"), N_("On their bid, return the color that I led first."), 0),
}


def agreement_name(key: Agreement) -> str:
    return _(_AGREEMENTS[key].name)


def agreement_meaning(key: Agreement) -> str:
    return _(_AGREEMENTS[key].meaning)


def agreement_cost(key: Agreement) -> str:
    if not (cost := _AGREEMENTS[key].cost):
        return _("Costs almost nothing.")
    return (
        _("Costs about a point a hand.") if cost == 1 else _("Costs about {n} points a hand.").format(n=cost)
    )


def promise(fair_price: int) -> tuple[str, ...]:
    return (
        _("I never bid more than 5 above my hand’s count."),
        _("I bid over you only with the full count."),
        _("With a count of {price}, I don’t let them have it for less.").format(price=fair_price),
    )
