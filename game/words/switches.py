"""Every switch of a rule set as a family would ask about it, and the changes that an editor makes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.cards import RED_ONE, ROOK
from game.core.names import signed
from game.core.rulecheck import LIMITS
from game.core.rules import Rules
from game.formats.rulefile import SWITCHES, with_switches
from game.language import N_, _


class Switch(NamedTuple):
    label: str
    words: dict[Any, str]  # the values that have a name
    steps: tuple[int, ...] = ()  # for a number, the values that the arrows step through


_YES_NO = {False: N_("No"), True: N_("Yes")}
_NO_POINTS = {0: N_("No points")}
POINTS = (*range(0, 55, 5), 60, 75, 100)
_TOTALS = (*range(50, 1000, 50), 1000, 1500, 2000, 5000)

COMMON = ("first_lead", "discard_goes_to", "widow_shown", "rook", "min_bid", "target")
IN_WORDS = {
    "players": Switch(N_("Players"), {}, (3, 4, 5, 6)),
    "teams": Switch(
        N_("Partners"),
        {
            "fixed": N_("The same all game"),
            "called": N_("The bidder calls a card"),
            "solo": N_("The bidder plays alone"),
        },
    ),
    "rook": Switch(
        N_("The Rook is"),
        {
            "high": N_("The highest trump"),
            "middle": N_("Just above the 10 of trump"),
            "low": N_("The lowest trump"),
            "none": N_("Not in the deck"),
        },
    ),
    "rook_any_time": Switch(
        N_("The Rook may be played"), {True: N_("At any time"), False: N_("Only like any other trump")}
    ),
    "red_one": Switch(N_("The red 1 is the top trump"), _YES_NO),
    "widow": Switch(N_("Cards in the widow"), {0: N_("No widow")}, tuple(range(LIMITS["widow"][1] + 1))),
    "widow_shown": Switch(
        N_("Who sees the widow"),
        {"all": N_("Everyone"), "top": N_("Everyone sees its top card"), "none": N_("Only the bidder")},
    ),
    "trump_before_widow": Switch(
        N_("Trump is named"), {False: N_("After taking the widow"), True: N_("Before taking the widow")}
    ),
    "discard_counters": Switch(
        N_("Discarding counters"), {"allowed": N_("Allowed"), "banned": N_("Only if nothing else is left")}
    ),
    "discarded_trumps_shown": Switch(
        N_("Discarded trumps lie"), {False: N_("Face down"), True: N_("Face up")}
    ),
    "discard_goes_to": Switch(
        N_("Who gets the discard"),
        {"last-trick": N_("Whoever wins the last trick"), "bidder": N_("The bidder’s side")},
    ),
    "first_lead": Switch(
        N_("Who leads first"),
        {
            "dealer": N_("The dealer"),
            "bidder": N_("The high bidder"),
            "left-of-dealer": N_("Left of the dealer"),
            "left-of-bidder": N_("Left of the bidder"),
        },
    ),
    "min_bid": Switch(N_("Lowest bid"), {}, tuple(range(5, 305, 5))),
    "all_pass": Switch(
        N_("If nobody bids"), {"redeal": N_("The hand is thrown in"), "dealer": N_("The dealer must bid")}
    ),
    "no_counter_redeal": Switch(
        N_("A hand with no counters"), {False: N_("Must be played"), True: N_("May be thrown in")}
    ),
    "trick_points": Switch(N_("Points for every trick"), _NO_POINTS, (0, 1, 2, 3, 4, *POINTS[1:])),
    "last_trick_bonus": Switch(N_("Points for the last trick"), _NO_POINTS, POINTS),
    "most_tricks_bonus": Switch(N_("Points for most tricks"), _NO_POINTS, POINTS),
    "made_scores": Switch(
        N_("Making the bid scores"), {"taken": N_("All the points taken"), "bid": N_("Only the bid")}
    ),
    "moon": Switch(N_("Points for shooting the moon"), {0: N_("Not allowed")}, (0, *_TOTALS)),
    "target": Switch(N_("Points to win"), {}, _TOTALS),
    "lose_at": Switch(
        N_("The game also ends at"), {0: N_("No low score")}, (*(-total for total in reversed(_TOTALS)), 0)
    ),
    "first_bid": Switch(
        N_("Who bids first"), {"left-of-dealer": N_("Left of the dealer"), "dealer": N_("The dealer")}
    ),
    "hold": Switch(N_("Passing to partner"), {False: N_("Not allowed"), True: N_("Once a hand")}),
    "no_trump": Switch(
        N_("Playing with no trump"),
        {"none": N_("Not allowed"), "high": N_("High cards win"), "high-or-low": N_("High or low, as named")},
    ),
    "discarded_counters_shown": Switch(
        N_("Discarded counters lie"), {False: N_("Face down"), True: N_("Face up")}
    ),
    "call_own": Switch(N_("Calling your own card"), {True: N_("Allowed"), False: N_("Not allowed")}),
    "sweep_bonus": Switch(
        N_("Bonus for taking every point"), _NO_POINTS, tuple(sorted((0, 10, 20, 25, 30, 180, *_TOTALS[:10])))
    ),
    "hands": Switch(N_("Hands in a game"), {0: N_("As many as it takes")}, (*range(13), 15, 16, 20, 24)),
    "going_out": Switch(
        N_("Who goes out"),
        {
            "highest": N_("The higher total"),
            "bidder": N_("The bidder’s side first"),
            "must-bid": N_("Only by making a bid"),
            "bid-or-set": N_("Only by a bid or a set"),
        },
    ),
    "win_by": Switch(N_("A lead that wins"), {0: N_("None")}, (0, *_TOTALS)),
}


def value_name(key: str, value: Any) -> str:
    words = IN_WORDS[key].words
    return _(words[value]) if value in words else signed(value)


def options(rules: Rules, key: str) -> list[tuple[Any, str]]:
    """The values on offer for a switch, always with the one that it has. Totals start at the target."""
    switch = IN_WORDS[key]
    now, steps = getattr(rules, key), switch.steps
    if key in ("moon", "lose_at", "win_by"):  # one that a single bid could reach would spoil the game
        top_bid = rules.max_bid if rules.players else 0  # 0 players can be typed, and have no hands
        least = max(top_bid + 1, 0 if now else min(rules.target, _TOTALS[-1]))
        steps = tuple(step for step in steps if not step or abs(step) >= least)
    values = sorted({*steps, now}) if steps else switch.words
    return [(value, value_name(key, value)) for value in values]


def differences(rules: Rules, base: Rules) -> Iterator[tuple[str, str]]:
    """What sets these rules apart from others: each switch's label and value."""
    for key in SWITCHES:
        if key == "ranks" and rules.ranks != base.ranks:
            yield _("Numbers, weakest first"), " ".join(map(str, rules.ranks))
        elif key == "counters" and rules.counters != base.counters:
            worth = (f"{counter_name(key)} = {points}" for key, points in counters(rules).items() if points)
            yield _("Counters"), ", ".join(worth) or _("No points")
        elif key in IN_WORDS and getattr(rules, key) != getattr(base, key):
            yield stated(rules, key)


def stated(rules: Rules, key: str) -> tuple[str, str]:
    return _(IN_WORDS[key].label), value_name(key, getattr(rules, key))


def counters(rules: Rules) -> dict[str, int]:
    """What each kind of card in the deck counts, by its key in the `counters` table."""
    table = dict(rules.counters)
    specials = {
        key: rules.points[card]
        for key, card in (("rook", ROOK), ("red_one", RED_ONE))
        if card in rules.specials
    }
    return {str(rank): table.get(str(rank), 0) for rank in sorted(rules.ranks)} | specials


def counter_name(key: str) -> str:
    return {"rook": _("Rook"), "red_one": _("Red 1")}.get(key, key)


def with_counter(rules: Rules, key: str, points: int) -> Rules:
    table = dict(rules.counters) | {key: points}
    # Left out, the red 1 would count as the other 1s do.
    kept = {key: points for key, points in table.items() if points or key == "red_one"}
    return with_switches(rules, {"counters": kept})


def toggle_rank(rules: Rules, rank: int) -> Rules:
    """Take a rank out, or put it in above the next lower one.

    A 1 goes on top and counts 15, as most families have it.
    """
    ranks = list(rules.ranks)
    if rank in ranks:
        ranks.remove(rank)
        rules = with_counter(rules, "1", 0) if rank == 1 and not rules.red_one else rules
    elif rank == 1:
        ranks.append(rank)
        rules = with_counter(rules, "1", dict(rules.counters).get("1") or 15)
    elif lower := [other for other in ranks if 1 < other < rank]:
        ranks.insert(ranks.index(max(lower)) + 1, rank)
    else:
        ranks.insert(int(len(ranks) > 1 and ranks[0] == 1), rank)
    return replace(rules, ranks=tuple(ranks))


def raise_rank(rules: Rules, rank: int) -> Rules:
    """Make a rank one place stronger. The strongest becomes the weakest."""
    ranks = [other for other in rules.ranks if other != rank]
    ranks.insert((rules.ranks.index(rank) + 1) % len(rules.ranks), rank)
    return replace(rules, ranks=tuple(ranks))


def fitting_widow(rules: Rules) -> int | None:
    """The nearest size of widow with which the deck divides evenly."""
    deck = len(rules.deck)
    sizes = [size for size in IN_WORDS["widow"].steps if size < deck and (deck - size) % rules.players == 0]
    return min(sizes, key=lambda size: (abs(size - rules.widow), -size), default=None)
