"""The road in words: its tables, what their hosts say, and how a match stands."""

from typing import NamedTuple

from game.ai.levels import level_of
from game.contests.road import HOSTS, TABLES, TO_WIN, Road, hosts
from game.core.names import level_name
from game.language import N_, _
from game.live.lineup import playable, regular_of
from game.words.cast import regular_name


class _Place(NamedTuple):
    name: str
    within: str  # the name inside a sentence
    welcome: str  # from the first host
    welcome_back: str  # to a player who has won here before
    farewell: str  # from the second host, once they are beaten
    consolation: str  # and when they have won


_PLACES = {
    "porch": _Place(
        N_("The Porch"),
        N_("the Porch"),
        N_("Pull up a rocker. We play until the fireflies go to bed."),
        N_("Back again! We saved your rocker."),
        N_("Well played! They have a pie cooling in the Kitchen, and a deck out."),
        N_("Ours this time! Come back soon. We’ll leave the lantern lit."),
    ),
    "kitchen": _Place(
        N_("The Kitchen"),
        N_("the Kitchen"),
        N_("Mind the flour. The losers wash and the winners dry."),
        N_("You know where the cups are. Sit down, sit down."),
        N_("Fairly won. Go and try the Store, where they bid higher."),
        N_("You wash, I’m afraid. But take a slice of pie with you."),
    ),
    "store": _Place(
        N_("The Store"),
        N_("the Store"),
        N_("The sign says closed, but the stove is lit and the cards are warm."),
        N_("Our best customer! We have restocked since your win."),
        N_("You cleaned out the till! Let us see you do that at the Fair."),
        N_("We’ll put that one on your tab. Come in any time."),
    ),
    "fair": _Place(
        N_("The Fair"),
        N_("the Fair"),
        N_("Step right up! Nobody has taken our ribbon all summer."),
        N_("Step right up, folks! The ribbon winner is back!"),
        N_("The ribbon is yours. The Lodge is a long climb, so take a coat."),
        N_("The ribbon stays here. But the Fair runs all summer."),
    ),
    "lodge": _Place(
        N_("The Lodge"),
        N_("the Lodge"),
        N_("Sit by the fire. Up here we talk little and count every card."),
        N_("You found the trail again. Put a log on."),
        N_("I never saw it coming. The Castle gate is open to you."),
        N_("Too much snow to leave now. Stay, and try us again."),
    ),
    "castle": _Place(
        N_("The Castle"),
        N_("the Castle"),
        N_("Few come this far. The candles are lit, and your chair is waiting."),
        N_("The gate knows you now. Shall we see if it was luck?"),
        N_("The Castle is yours. Come up on the walls: there is something to see."),
        N_("The Castle stands tonight. Knock again whenever you like."),
    ),
}
_TOASTS = {
    "wren": N_("All those stairs! But I wouldn’t have missed it, dear."),
    "rabbit": N_("I can see my house! You won, you won, you won!"),
    "cardinal": N_("I have written your name in the book. In ink."),
    "jay": N_("For once, I have nothing to say. Hooray!"),
    "bear": N_("Long way up. Worth it."),
    "raccoon": N_("I only borrowed the crown. It looks better on you."),
    "fox": N_("I had a clever remark ready. Bravo will have to do."),
    "owl": N_("It was never the Castle. It was the company on the way."),
}


def place_name(place: str) -> str:
    return _(_PLACES[place].name)


def place_within(place: str) -> str:
    return _(_PLACES[place].within)


def host_names(place: str, partner: str) -> list[str]:
    return [regular_name(regular_of(host)) for host in hosts(place, partner)]


def greeting(road: Road, has_played: bool) -> tuple[int, str]:
    """Which host speaks, and the words. `has_played` is whether the player has just left their table."""
    words = _PLACES[road.place]
    if road.won > road.lost:
        return 0, _("Now we start trying.")
    if road.lost > road.won:
        return 1, _("Care to get even? Your chair is still warm.")
    if road.in_a_match:
        return 0, _("This one decides it.")
    if has_played and road.beaten:
        return 1, _(words.consolation)
    return 0, _(words.welcome_back if road.place in road.keepsakes else words.welcome)


def farewell(place: str) -> str:
    return _(_PLACES[place].farewell)


def toast(regular: str) -> str:
    """What a regular says on the Castle's walls."""
    return _(_TOASTS[regular])


def last_word(from_partner: bool) -> str:
    if from_partner:
        return _("Look, partner: the Porch light is still on. Shall we walk it again?")
    return _("Look: the Porch light is still on. The road is there whenever you want it.")


def stop_words(road: Road, place: str) -> str:
    """A place on the map, for speech."""
    here = _("You are here.") * (place == road.place and not road.at_the_castle)
    won = _("You have its keepsake.") * (place in road.keepsakes)
    return " ".join(filter(None, (f"{place_name(place)}.", here, won, _levels(place))))


def way_on(road: Road) -> str:
    return (
        _("Set out again")
        if road.at_the_castle
        else _("Go to {place}").format(place=place_within(road.place))
    )


def match_line(road: Road) -> str:
    """Under a place's name."""
    if road.in_a_match:
        game = _("Game {number} of 3.").format(number=road.won + road.lost + 1)
        return game if road.won == road.lost else f"{game} {standing(road)}"
    return _("Best of three, with no take-backs or hints.") + " " + _levels(road.place)


def _levels(place: str) -> str:
    levels = dict.fromkeys(level_name(level_of(playable(host))) for host in HOSTS[place])
    return _("Level: {levels}.").format(levels=", ".join(levels))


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


def after_game(won: int, lost: int) -> str:
    """From the games of the match, the latest included."""
    if won == TO_WIN:
        return _("You win the match, {won} to {lost}!").format(won=won, lost=lost)
    if lost == TO_WIN:
        return _("They win the match. You can try again whenever you like.")
    return standing(Road(won=won, lost=lost))


def next_move(road: Road, playing: bool) -> str:
    """The label of the button that goes on."""
    number = road.won + road.lost + 1
    if playing:
        return _("Continue game {number}").format(number=number)
    if road.beaten and not road.in_a_match:
        return _("Try again")
    return _("Play game {number}").format(number=number)
