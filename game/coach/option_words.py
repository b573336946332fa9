"""Why not this one? A choice's rank and value, in words."""

from collections.abc import Sequence

from game.ai.winning_chances import may_end
from game.coach.options import Option
from game.core.names import with_sign
from game.core.view import View
from game.language import _, ngettext


def value_figure(value: float) -> str:
    return with_sign(round(value))


def best_words(value: float, count: int) -> str:
    return _("Best of {count}, worth {value}.").format(count=count, value=value_figure(value))


def rank_words(option: Option, options: Sequence[Option]) -> str:
    behind = round(options[0].value) - round(option.value)
    if option is options[0]:
        return best_words(option.value, len(options))
    if behind:
        words = ngettext(
            "No. {rank} of {count}, worth {value}: {n} point less than the best.",
            "No. {rank} of {count}, worth {value}: {n} points less than the best.",
            behind,
        )
    else:
        words = _("No. {rank} of {count}, worth {value}: as much as the best.")
    return words.format(rank=option.rank, count=len(options), value=value_figure(option.value), n=behind)


def value_legend(view: View) -> str:
    if may_end(view.rules, view.scores, view.hands_played):
        return _("This hand may end the game, so a choice’s worth goes by the chance of winning it.")
    return _("A choice’s worth is the score that its side can expect, less the other side’s.")
