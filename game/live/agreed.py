"""Which of the player's agreements hold in a game, and which one would have stopped a partner's move."""

from msgspec.structs import replace

from game.ai.levels import temperament_of
from game.core.actions import Action
from game.core.rules import Rules
from game.core.view import AGREEMENTS, Agreement, View
from game.formats.record import HUMAN, Record
from game.live.lineup import regulars_of
from game.storage.settings import Settings

_IN_PLAY = AGREEMENTS[3:]


def offered_agreements(rules: Rules) -> tuple[Agreement, ...]:
    """Where a partner is called, nobody has one in the auction."""
    return {"fixed": AGREEMENTS, "called": _IN_PLAY}.get(rules.teams, ())


def can_agree(record: Record) -> bool:
    """Not in a lesson or a puzzle, and not in a day's deals, where everyone has the very same partner."""
    sitting = record.sitting
    return (
        HUMAN in sitting.players
        and any(sitting.regulars)
        and not sitting.day
        and record.rules.teams != "solo"
    )


def partner_seat(record: Record) -> int | None:
    return (record.seat + 2) % record.rules.players if record.rules.teams == "fixed" else None


def partner_of(record: Record) -> str:
    """The regular who is the player's partner all game, if there is one."""
    return "" if (seat := partner_seat(record)) is None else regulars_of(record)[seat]


def chosen_agreements(settings: Settings, partner: str) -> tuple[Agreement, ...]:
    """Until the player chooses, they are the partner's usual ones."""
    return temperament_of(partner).agreements if settings.agreements is None else settings.agreements


def agreements_for(settings: Settings, record: Record) -> tuple[Agreement, ...]:
    chosen = chosen_agreements(settings, partner_of(record))
    return tuple(key for key in offered_agreements(record.rules) if key in chosen)


def would_have_stopped(view: View, action: Action) -> list[Agreement]:
    """The agreements under which this seat would not have made this move."""
    from game.ai.agreements import breaks
    from game.ai.temperament import agreed_actions  # it loads Club, which the menu does not need

    keys = (key for key in offered_agreements(view.rules) if breaks(view, action, key))
    return [key for key in keys if action not in agreed_actions(replace(view, agreements=(key,)))]
