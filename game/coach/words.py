"""What the coach calls each grade, and what it says where it cannot grade."""

from game.coach.grades import Grade
from game.language import N_, pgettext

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
