from game.formats.rulefile import table_of
from game.keepscore.sheet import Person, Sheet

NAMES = ("Ann", "May", "Joe", "Earl", "Sue", "Bo")


def sheet_of(game, *lines, day="2027-01-31", names=NAMES):
    return Sheet(day, table_of(game), tuple(map(Person, names[: game.players])), 0, lines)
