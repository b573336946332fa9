"""The rule sets that the nets practise under."""

import random
from dataclasses import replace
from typing import Any

from game.core.rulecheck import check_rules
from game.core.rules import Rules
from game.errors import BadRules
from game.formats.rulefile import choices, presets

_COMMON_WORDS = ("widow_shown", "discard_goes_to", "first_lead", "all_pass", "first_bid")
_WORDS = (*_COMMON_WORDS, "teams", "rook", "discard_counters", "made_scores")
_FAMILY_FLAGS = ("rook_any_time", "trump_before_widow", "discarded_trumps_shown", "call_own")
_FLAGS = (*_FAMILY_FLAGS, "red_one")


def specialist(preset: str, rng: random.Random) -> Rules:
    """Mostly the preset itself, and sometimes with changes such as a family makes."""
    rules = presets()[preset]
    if rng.random() < 0.75:
        return rules
    flags: dict[str, Any] = {key: not getattr(rules, key) for key in _FAMILY_FLAGS if rng.random() < 0.12}
    mix = replace(
        _with_words(
            _with_words(rules, _COMMON_WORDS, 0.35, rng), ("discard_counters", "made_scores"), 0.3, rng
        ),
        min_bid=rules.min_bid + 5 * rng.choice((0, 0, 0, -4, -2, 2)),
        last_trick_bonus=rng.choice([rules.last_trick_bonus] * 8 + [0, 10, 20]),
        **flags,
    )
    if rules.rook != "none" and rng.random() < 0.2:
        mix = replace(mix, rook=rng.choice(("high", "middle", "low")))
    return _with_extras(mix, rng)


def general(rng: random.Random) -> Rules:
    """A preset, or a family's own mix made from one. A third of the mixes allow no trump."""
    rules = rng.choice(list(presets().values()))
    if rng.random() < 0.4:
        return rules
    if rng.random() < 0.25:  # the specialists leave no trump to these nets
        rules = presets()[rng.choice(("kentucky", "kentucky", "one-high", "thirteens", "red-one"))]
        return replace(_with_extras(rules, rng), no_trump=rng.choice(("high", "high-or-low", "high-or-low")))
    while True:
        flags: dict[str, Any] = {key: rng.random() < 0.5 for key in _FLAGS if rng.random() < 0.2}
        mix = replace(
            _with_words(rules, _WORDS, 0.25, rng),
            players=rng.choice((rules.players, rules.players, 3, 4, 5, 6)),
            ranks=rng.choice([rules, rules, rng.choice(list(presets().values()))]).ranks,
            trick_points=rng.choice([rules.trick_points] * 8 + [0, 2, 5]),
            last_trick_bonus=rng.choice([rules.last_trick_bonus] * 4 + [0, 10, 20]),
            most_tricks_bonus=rng.choice([rules.most_tricks_bonus] * 8 + [0, 20]),
            **flags,
        )
        mix = _with_extras(_with_words(mix, ("no_trump",), 0.25, rng), rng)
        widows = [size for size in range(10) if (len(mix.deck) - size) % mix.players == 0]
        mix = replace(mix, widow=min(widows, key=lambda size: abs(size - rng.uniform(0, 9))))
        mix = replace(mix, min_bid=5 * round(mix.total_points * rng.uniform(0.35, 0.6) / 5))
        try:
            check_rules(mix)
        except BadRules:
            continue
        return mix


def _with_words(rules: Rules, keys: tuple[str, ...], chance: float, rng: random.Random) -> Rules:
    words: dict[str, Any] = {key: rng.choice(choices(key)) for key in keys if rng.random() < chance}
    return replace(rules, **words)


def _with_extras(rules: Rules, rng: random.Random) -> Rules:
    return replace(
        rules,
        hold=rules.teams == "fixed" and rng.random() < 0.3,
        discarded_counters_shown=rng.random() < 0.2,
        sweep_bonus=rng.choice((20, 50, 100, 200)) if rng.random() < 0.2 else 0,
    )
