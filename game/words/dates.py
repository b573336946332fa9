"""Dates in words, from ISO 8601."""

from game.language import N_, _

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"),
    N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def month_name(when: str) -> str:
    return _("{month} {year}").format(month=_(_MONTHS[int(when[5:7]) - 1]), year=when[:4])


def day_name(when: str) -> str:
    month = _(_MONTHS[int(when[5:7]) - 1])
    return _("{month} {day}, {year}").format(day=int(when[8:10]), month=month, year=when[:4])


def time_name(when: str) -> str:
    hour = int(when[11:13])
    words = _("{hour}:{minute} AM") if hour < 12 else _("{hour}:{minute} PM")
    return words.format(hour=hour % 12 or 12, minute=when[14:16])
