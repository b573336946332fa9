"""Who sits where: from the settings to a new game's players, and from a record to faces and names.

A player is "human", a level, a regular such as "owl", or a regular at another level, "owl:club".
"""

from typing import Any

from game.ai.levels import LEVELS, available_levels, default_partner, is_player, level_of
from game.ai.regulars import REGULARS
from game.core.rules import Rules
from game.formats.record import HUMAN, Record
from game.storage.settings import Settings
from game.words.narration import seat_names

# For each seat from the player's left, its place in `Settings.regulars`. The partner's is first, and the
# neighbours keep theirs at any size of table.
_CHAIRS = {3: (1, 2), 4: (1, 0, 2), 5: (1, 0, 3, 2), 6: (1, 0, 3, 4, 2)}
_CHAIR_COUNT = 5


def regular_of(player: str) -> str:
    """The regular's key, or "" for a human or a bare level."""
    regular = player.partition(":")[0]
    return regular if regular in REGULARS else ""


def at_level(regular: str, level: str) -> str:
    """The shortest way to write this player. With no regular it is the bare level."""
    if regular not in REGULARS:
        return level
    return regular if REGULARS[regular].level == level else f"{regular}:{level}"


def playable(player: str) -> str:
    """This player, at Club level if their own cannot play on this computer."""
    return player if level_of(player) in available_levels() else at_level(regular_of(player), "club")


def is_partner(rules: Rules, place: int) -> bool:
    """Whether the seat so many places to the player's left is their partner all game."""
    return rules.teams == "fixed" and place % 2 == 0


def lineup(settings: Settings, rules: Rules) -> tuple[str, ...]:
    """The players of the next game, the human first."""
    chairs, players = _chairs(settings), [HUMAN]
    for place, chair in enumerate(_CHAIRS[rules.players], 1):
        regular, __, own_level = chairs[chair].partition(":")
        level = own_level or (settings.partner if is_partner(rules, place) else settings.opponents)
        players.append(playable(at_level(regular, level)))
    return tuple(players)


def settings_for(settings: Settings, rules: Rules, players: tuple[str, ...]) -> dict[str, Any]:
    """The changes after which `lineup` gives these players."""
    opponents = level_of(players[1])
    partner = level_of(players[2]) if is_partner(rules, 2) else settings.partner
    chairs, seated = _chairs(settings), {}
    for place, chair in enumerate(_CHAIRS[rules.players], 1):
        regular, level = regular_of(players[place]), level_of(players[place])
        usual = partner if is_partner(rules, place) else opponents
        seated[chair] = regular if level == usual else f"{regular}:{level}"
    taken = set(map(regular_of, players))
    spare = (
        regular for regular in by_nearness(opponents) if regular not in {*taken, *map(regular_of, chairs)}
    )
    regulars = [
        seated.get(chair) or (next(spare) if regular_of(entry) in taken else entry)
        for chair, entry in enumerate(chairs)
    ]
    return {"partner": partner, "opponents": opponents, "regulars": tuple(regulars)}


def settings_for_all(settings: Settings, player: str) -> dict[str, Any]:
    """The changes that `--level` makes: the same faces at one level, or one regular in every chair."""
    regulars = (
        (regular_of(player),) * _CHAIR_COUNT if regular_of(player) else map(regular_of, settings.regulars)
    )
    return {"partner": level_of(player), "opponents": level_of(player), "regulars": tuple(regulars)}


def settings_for_level(settings: Settings, key: str, level: str) -> dict[str, Any]:
    """The changes that put the "partner", or all the "opponents", at one level."""
    regulars = (
        regular_of(entry) if (chair == 0) == (key == "partner") else entry
        for chair, entry in enumerate(settings.regulars)
    )
    return {key: level, "regulars": tuple(regulars)}


def _chairs(settings: Settings) -> list[str]:
    """A regular for every chair. One that the settings leave open gets somebody of the opponents' level."""
    given = [entry if regular_of(entry) and is_player(entry) else "" for entry in settings.regulars]
    taken = set(map(regular_of, given))
    wanted = by_nearness(settings.opponents)
    if not (given and given[0]):
        wanted.insert(0, default_partner())
    spare = (regular for regular in dict.fromkeys(wanted) if regular not in taken)
    return [entry or next(spare) for entry in (given + [""] * _CHAIR_COUNT)[:_CHAIR_COUNT]]


def by_nearness(level: str) -> list[str]:
    """The regulars, those whose usual level is nearest to this one first."""
    rung = LEVELS.index(level if level in LEVELS else "club")
    return sorted(REGULARS, key=lambda regular: -abs(LEVELS.index(REGULARS[regular].level) - rung))[::-1]


def players_of(record: Record) -> tuple[str, ...]:
    """Who the record says took each seat, as `new_record` takes them. Empty if it does not say."""
    players, regulars = record.sitting.players, record.sitting.regulars or ("",) * record.rules.players
    return tuple(
        at_level(regular, level) if level in LEVELS else HUMAN
        for level, regular in zip(players, regulars, strict=False)
    )


def regulars_of(record: Record) -> tuple[str, ...]:
    """The regular who plays each seat, or ""."""
    return tuple(map(regular_of, players_of(record))) or ("",) * record.rules.players


def faces(record: Record, seat: int) -> tuple[str, ...]:
    """Whose portrait each seat has, as seen from `seat`; "" for the player's own.

    A seat with a bare level, as in a lesson or a game of the first release, borrows a face of that level.
    """
    rules, players = record.rules, dict(enumerate(record.sitting.players))
    shown = list(regulars_of(record))
    for place in sorted(rules.seats, key=lambda place: (not place, not is_partner(rules, place))):
        other = (seat + place) % rules.players
        if not shown[other] and (place or players.get(other) in LEVELS):
            wanted = ["owl"] * is_partner(rules, place) + by_nearness(players.get(other, ""))
            shown[other] = next(regular for regular in wanted if regular not in shown)
    return tuple(shown)


def names_at(record: Record, seat: int, typed: tuple[str, ...], watching: bool = False) -> tuple[str, ...]:
    return seat_names(record.rules, seat, typed, watching, regulars_of(record))
