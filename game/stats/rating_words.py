"""A rating in the player's language, and the step that the coach suggests next."""

from typing import NamedTuple

from game.coach.rating import FEWEST_HANDS, Rating, Trend, Weakness
from game.coach.themes import Flaw, Theme, theme_name
from game.core.names import level_name
from game.language import N_, _, ngettext
from game.stats.standing import Standing

_FLAWS = {
    Flaw.BIDS_TOO_LITTLE: N_("you bid too little"),
    Flaw.BIDS_TOO_HIGH: N_("you bid too high"),
    Flaw.HOARDS_THE_ROOK: N_("you keep the Rook too long"),
    Flaw.WASTES_THE_ROOK: N_("you play the Rook too soon"),
    Flaw.FEEDS_TOO_LITTLE: N_("you give partner too few counters"),
}


class Suggestion(NamedTuple):
    """Either a theme to practise or a level to play against."""

    label: str  # for its button
    why: str
    theme: Theme | None = None
    level: str = ""


def rung_name(level: str) -> str:
    return _("Novice") if level == "novice" else level_name(level)


def summary(standing: Standing) -> str:
    """A few words, as "Club, improving". Empty before the first rated hand."""
    if standing.rating is None:
        left = FEWEST_HANDS - standing.hands
        words = ngettext("{n} more hand to a rating", "{n} more hands to a rating", left)
        return words.format(n=left) if standing.hands else ""
    words = {
        None: "{level}",
        Trend.BETTER: _("{level}, improving"),
        Trend.STEADY: _("{level}, steady"),
        Trend.WORSE: _("{level}, slipping"),
    }[standing.trend]
    return words.format(level=rung_name(standing.rating.level))


def doubt(rating: Rating) -> str:
    if rating.at_worst == rating.at_best:
        return _("That level is fairly sure.")
    words = _("The true level is probably between {low} and {high}.")
    return words.format(low=rung_name(rating.at_worst), high=rung_name(rating.at_best))


def trend_words(standing: Standing) -> str:
    earlier, later, trend = standing.earlier, standing.later, standing.trend
    if not (earlier and later and trend):
        return _("After {count} hands, you will see whether you are improving.").format(
            count=2 * FEWEST_HANDS
        )
    words = {
        Trend.BETTER: _("Improving: {now} a hand in your last {count} hands, down from {before}."),
        Trend.STEADY: _("No clear change: {now} a hand in your last {count} hands, and {before} before."),
        Trend.WORSE: _("Slipping: {now} a hand in your last {count} hands, up from {before}."),
    }[trend]
    before = earlier.loss_per_hand / earlier.scale * later.scale
    return words.format(now=round(later.loss_per_hand), before=round(before), count=later.hands)


def next_steps(standing: Standing, opponents: str) -> list[Suggestion]:
    """Stronger opponents if the player has outgrown that level, then practice at the dearest weakness."""
    rating, steps = standing.rating, []
    if rating and rating.has_outgrown(opponents):
        label = _("Play against {level}").format(level=level_name(rating.at_worst))
        why = _("You have outgrown {level} opponents.").format(level=level_name(opponents))
        steps.append(Suggestion(label, why, level=rating.at_worst))
    if rating and (weakness := rating.weakness):
        label = _("Practice {theme}").format(theme=theme_name(weakness.theme).lower())
        steps.append(Suggestion(label, weakness_words(weakness), weakness.theme))
    return steps


def weakness_words(weakness: Weakness) -> str:
    loss = max(1, round(weakness.loss))
    words = ngettext(
        "Your costliest weakness: {theme}, about {n} point a hand.",
        "Your costliest weakness: {theme}, about {n} points a hand.",
        loss,
    )
    name = _(_FLAWS[weakness.flaw]) if weakness.flaw else theme_name(weakness.theme).lower()
    return words.format(theme=name, n=loss)
