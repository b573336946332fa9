"""The road in words: its tables, what their hosts say, and how a match stands."""

from typing import NamedTuple

from game.contests.road import TABLES, TO_WIN, Road, hosts
from game.language import N_, _
from game.live.lineup import regular_of
from game.words.cast import regular_name


class _Place(NamedTuple):
    name: str
    welcome: str  # from the first host
    farewell: str  # from the second, once they are beaten


_PLACES = {
    "porch": _Place(
        N_("The Porch"),
        N_("Pull up a rocker. We play until the fireflies go to bed."),
        N_("Well played! They have a pie cooling in the Kitchen, and a deck out."),
    ),
    "kitchen": _Place(
        N_("The Kitchen"),
        N_("Mind the flour. The losers wash and the winners dry."),
        N_("Fairly won. Go and try the Store, where they bid higher."),
    ),
    "store": _Place(
        N_("The Store"),
        N_("The sign says closed, but the stove is lit and the cards are warm."),
        N_("You cleaned out the till! Let us see you do that at the Fair."),
    ),
    "fair": _Place(
        N_("The Fair"),
        N_("Step right up! Nobody has taken our ribbon all summer."),
        N_("The ribbon is yours. The Lodge is a long climb, so take a coat."),
    ),
    "lodge": _Place(
        N_("The Lodge"),
        N_("Sit by the fire. Up here we talk little and count every card."),
        N_("I never saw it coming. The Castle gate is open to you."),
    ),
    "castle": _Place(
        N_("The Castle"),
        N_("Few come this far. The candles are lit, and your chair is waiting."),
        N_("The Castle is yours. They will tell of this all the way down to the Porch."),
    ),
}


def place_name(place: str) -> str:
    return _(_PLACES[place].name)


def host_names(place: str, partner: str) -> list[str]:
    return [regular_name(regular_of(host)) for host in hosts(place, partner)]


def welcome(place: str, partner: str) -> str:
    return _said(host_names(place, partner)[0], _PLACES[place].welcome)


def farewell(place: str, partner: str) -> str:
    return _said(host_names(place, partner)[1], _PLACES[place].farewell)


def _said(name: str, words: str) -> str:
    return _("{name}: “{words}”").format(name=name, words=_(words))


def progress(road: Road) -> str:
    if road.at_the_castle:
        return _("the Castle is won")
    return _("table {number} of {count}").format(number=road.table, count=len(TABLES))


def match_words(road: Road, partner: str) -> str:
    """Who the match is against, and how it stands."""
    if road.at_the_castle:
        return _("You have won the Castle! Take the road again, with a weaker partner.")
    one, other = host_names(road.place, partner)
    against = _("Best of three against {one} and {other}.").format(one=one, other=other)
    return f"{against} {standing(road)}".strip()


def standing(road: Road) -> str:
    if road.won > road.lost:
        return _("You lead 1 to 0.")
    if road.lost > road.won:
        return _("They lead 1 to 0.")
    if road.in_a_match:
        return _("It is one game each.")
    return _("They won the last match.") if road.beaten else ""


def after_game(before: Road, after: Road) -> str:
    if after.matches_won > before.matches_won:
        return _("You win the match, {won} to {lost}!").format(won=TO_WIN, lost=before.lost)
    if not after.in_a_match:
        return _("They win the match. You can try again whenever you like.")
    return standing(after)


def next_move(road: Road, playing: bool) -> str:
    """The label of the button that goes on."""
    number = road.won + road.lost + 1
    if playing:
        return _("Continue game {number}").format(number=number)
    if road.beaten and not road.in_a_match:
        return _("Try again")
    return _("Play game {number}").format(number=number)
