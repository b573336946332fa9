"""Find my rules: a few plain questions, and the rule set that their answers come to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.rules import BID_STEP, Rules
from game.formats.rulefile import presets, with_switches
from game.language import N_
from game.words.switches import fitting_widow


class Reply(NamedTuple):
    key: str
    words: str
    switches: Mapping[str, Any] = {}
    ranks: Mapping[int, bool] = {}  # whether each is in the deck
    counters: Mapping[str, int] = {}
    low_ones: bool = False


class Question(NamedTuple):
    key: str
    words: str
    replies: tuple[Reply, ...]


def _table(key: str, words: str, players: int, teams: str) -> Reply:
    return Reply(key, words, {"players": players, "teams": teams})


def _points(key: str, words: str, thirteens: bool = False, last: int = 0, most: int = 0) -> Reply:
    bonuses = {"last_trick_bonus": last, "most_tricks_bonus": most}
    return Reply(key, words, bonuses, counters={"13": 10 * thirteens, "14": 10 * (not thirteens)})


def _one_switch(key: str, words: str, replies: dict[str, str]) -> Question:
    return Question(key, words, tuple(Reply(value, said, {key: value}) for value, said in replies.items()))


QUESTIONS = (
    Question(
        "players",
        N_("Who plays?"),
        (
            _table("pairs", N_("Four, in two pairs"), 4, "fixed"),
            _table("four", N_("Four, and we call a partner"), 4, "called"),
            _table("five", N_("Five, and we call a partner"), 5, "called"),
            _table("six", N_("Six, in two teams"), 6, "fixed"),
            _table("three", N_("Three, each alone"), 3, "solo"),
        ),
    ),
    Question(
        "ones",
        N_("Are the 1s in your deck?"),
        (
            Reply(
                "no", N_("No, the 14s are highest"), {"red_one": False}, {1: False}, {"1": 0, "red_one": 0}
            ),
            Reply(
                "all",
                N_("Yes, and they beat the 14s"),
                {"red_one": False},
                {1: True},
                {"1": 15, "red_one": 0},
            ),
            Reply(
                "low",
                N_("Yes, as the lowest cards"),
                {"red_one": False},
                {1: True},
                {"1": 15, "red_one": 0},
                low_ones=True,
            ),
            Reply(
                "red",
                N_("Only the red 1, as the top trump"),
                {"red_one": True},
                {1: False},
                {"1": 0, "red_one": 30},
            ),
        ),
    ),
    Question(
        "low",
        N_("Do you play with the 2s, 3s and 4s?"),
        (
            Reply("no", N_("No, we take them out"), ranks=dict.fromkeys((2, 3, 4), False)),
            Reply("yes", N_("Yes, they stay in"), ranks=dict.fromkeys((2, 3, 4), True)),
        ),
    ),
    _one_switch(
        "rook",
        N_("Where does the Rook rank?"),
        {
            "high": N_("Above the other trumps"),
            "middle": N_("Between the 10 and the 11"),
            "low": N_("Below the other trumps"),
            "none": N_("We leave it out"),
        },
    ),
    Question(
        "points",
        N_("What else scores, besides the 5s and the 10s?"),
        (
            _points("14", N_("The 14s")),
            _points("last", N_("The 14s, and 20 for the last trick"), last=20),
            _points("most", N_("The 14s, and 20 for most tricks"), most=20),
            _points("13", N_("The 13s, and 20 for most tricks"), thirteens=True, most=20),
        ),
    ),
    _one_switch(
        "widow_shown",
        N_("Who sees the spare cards in the middle?"),
        {"all": N_("Everyone"), "top": N_("Everyone sees the top one"), "none": N_("Only the bidder")},
    ),
    _one_switch(
        "first_lead",
        N_("Who leads the first card?"),
        {
            "dealer": N_("The dealer"),
            "left-of-dealer": N_("Left of the dealer"),
            "bidder": N_("The high bidder"),
            "left-of-bidder": N_("Left of the bidder"),
        },
    ),
)
# These have rules that no question asks about and few families share, so only an exact match gets them.
_PECULIAR = ("eastern-kentucky", "low-ones", "no-rook", "thirteens", "three-player")
_HIGHEST_OPENING = 0.6  # of the points in a hand


def found_rules(replies: Sequence[Reply]) -> Rules:
    """The preset that agrees with every reply, or else the nearest one changed until it does."""

    def disagreements(preset: Rules) -> int:
        """The deck says most about the bids and the target that go with it."""
        count = sum(3 if reply.ranks else 1 for reply in replies if answered(preset, reply) != preset)
        return count + 100 * (count > 0 and preset.preset in _PECULIAR)

    rules = nearest = min(presets().values(), key=disagreements)
    for reply in replies:
        rules = answered(rules, reply)
    if rules == nearest:
        return nearest
    opening = int(_HIGHEST_OPENING * rules.total_points) // BID_STEP * BID_STEP
    return replace(rules, widow=fitting_widow(rules) or 0, min_bid=min(rules.min_bid, opening))


def answered(rules: Rules, reply: Reply) -> Rules:
    """These rules as one reply would have them. The combination is not checked."""
    low_ones = reply.low_ones if 1 in reply.ranks else rules.ranks[0] == 1
    order = range(1, 15) if low_ones else (*range(2, 15), 1)
    ranks = [rank for rank in order if reply.ranks.get(rank, rank in rules.ranks)]
    counters = {
        key: points for key, points in (dict(rules.counters) | dict(reply.counters)).items() if points
    }
    return with_switches(rules, {**reply.switches, "ranks": ranks, "counters": counters})
