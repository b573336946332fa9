"""The rule set in force, in plain words for a family who has never played."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.cards import RED_ONE, ROOK
from game.core.names import signed
from game.core.rules import Rules
from game.language import N_, _, ngettext


class Section(NamedTuple):
    key: str  # deck, teams, deal, auction, widow, play, rook, score or game
    title: str
    sentences: list[str]


def describe(rules: Rules) -> list[Section]:
    """The rules in the order of a hand. A deck with neither the Rook nor the red 1 has no `rook` section."""
    parts = (
        ("deck", _("The cards"), _deck),
        ("teams", _("The sides"), _teams),
        ("deal", _("The deal"), _deal),
        ("auction", _("Bidding"), _auction),
        ("widow", _("The widow and trump") if rules.widow else _("Naming trump"), _widow),
        ("play", _("Playing a trick"), _play),
        ("rook", _("The Rook") if ROOK in rules.deck else _("The red 1"), _specials),
        ("score", _("Scoring"), _score),
        ("game", _("Winning"), _game),
    )
    sections = (Section(key, title, list(write(rules))) for key, title, write in parts)
    return [section for section in sections if section.sentences]


def glance(rules: Rules) -> str:
    return ngettext(
        "{players} players, {deck} cards, {size} card each, {points} points in a hand",
        "{players} players, {deck} cards, {size} cards each, {points} points in a hand",
        rules.hand_size,
    ).format(players=rules.players, deck=len(rules.deck), size=rules.hand_size, points=rules.total_points)


def _deck(rules: Rules) -> Iterator[str]:
    yield _("The deck has {deck} cards in four colors: red, yellow, green and black.").format(
        deck=len(rules.deck)
    )
    ranks = ", ".join(map(str, rules.ranks))
    yield _("From weakest to strongest, the numbers in each color are {ranks}.").format(ranks=ranks)
    if ROOK in rules.deck:
        yield _("One card, the Rook, has no color of its own.")
    if rules.red_one and 1 not in rules.ranks:
        yield _("The red 1 is in the deck too.")
    if not rules.count(rules.deck):
        yield _("No card is worth points.")
        return
    yield _("Cards that are worth points are called counters.")
    table = dict(rules.counters)
    for rank in rules.ranks:
        if points := table.get(str(rank)):
            yield ngettext(
                "Each {rank} is worth {points} point.", "Each {rank} is worth {points} points.", points
            ).format(rank=rank, points=points)
    if points := rules.points.get(ROOK):
        yield ngettext(
            "The Rook is worth {points} point.", "The Rook is worth {points} points.", points
        ).format(points=points)
    if rules.red_one and (rules.points[RED_ONE] or table.get("1")):
        points = rules.points[RED_ONE]
        yield ngettext(
            "The red 1 is worth {points} point.", "The red 1 is worth {points} points.", points
        ).format(points=points)


def _teams(rules: Rules) -> Iterator[str]:
    if rules.teams == "fixed":
        if rules.players == 4:
            yield _("Four people play, in two teams. Your partner sits opposite you.")
        else:
            yield _("Six people play, in two teams of three. You sit between two opponents.")
        yield _("Partners win or lose together, with one score.")
        return
    yield _("{players} people play, and the sides change with every hand.").format(players=rules.players)
    if rules.teams == "solo":
        yield _("The player who wins the bidding plays alone against all the others.")
    elif not rules.call_own:
        yield _(
            "Just before the first trick, the player who won the bidding calls a card that they neither hold "
            "nor discarded. Whoever holds it is their partner, "
            "and keeps that secret until the card is played."
        )
    else:
        yield _(
            "Just before the first trick, the player who won the bidding calls any card of the deck. "
            "Whoever holds it is their partner, and keeps that secret until the card is played."
        )
        yield _("If no other player holds the called card, the caller plays alone.")
    yield _("Each player keeps their own score, and writes down their side's result.")


def _deal(rules: Rules) -> Iterator[str]:
    yield ngettext(
        "Each player is dealt {count} card.", "Each player is dealt {count} cards.", rules.hand_size
    ).format(count=rules.hand_size)
    if rules.widow:
        yield ngettext(
            "The {count} card left over goes to the middle of the table, and is called the widow.",
            "The {count} cards left over go to the middle of the table, and are called the widow.",
            rules.widow,
        ).format(count=rules.widow)
        if rules.widow_shown == "top":
            yield _("The widow's top card lies face up for everyone to see.")
    yield _("The first dealer is chosen by chance. After every deal, the turn to deal moves to the left.")


def _auction(rules: Rules) -> Iterator[str]:
    yield _("A bid is a promise that your side will take at least that many points in this hand.")
    if rules.first_bid == "dealer":
        yield _("Starting with the dealer, each player in turn bids higher or passes.")
    else:
        yield _("Starting on the dealer's left, each player in turn bids higher or passes.")
    yield _("Bids go in fives from {low} to {high}, and you may jump.").format(
        low=rules.min_bid, high=rules.max_bid
    )
    if rules.moon:
        yield _("Above every number you may shoot the moon: a promise to take every point.")
    yield _("Once you pass, you cannot bid again in this hand.")
    if rules.hold:
        yield _(
            "Once a hand, while a partner has the high bid and an opponent is still in, you may hold, "
            "or pass to partner. You miss that turn, but stay in the bidding."
        )
    yield _("When nobody is left to bid higher, the player with the highest bid becomes the bidder.")
    if rules.all_pass == "dealer" and rules.first_bid == "dealer":
        yield _("The dealer must open the bidding.")
    elif rules.all_pass == "dealer":
        yield _("If everyone else passes without a bid, the dealer must bid.")
    else:
        yield _("If everyone passes, the hand is thrown in and the next player deals.")
    if rules.no_counter_redeal:
        yield _("If you were dealt no counter, you may throw the hand in on your first turn to bid.")


def _trump(rules: Rules) -> Iterator[str]:
    yield _("The bidder names one color as trump. In this hand it beats every other color.")
    if rules.no_trump == "none":
        return
    yield _("The bidder may name no trump instead. Then no color beats another.")
    if rules.no_trump == "high-or-low":
        yield _(
            "No trump is named high or low. At no trump low the numbers rank in reverse, "
            "so the {rank} is the strongest of each color. Counters keep their points."
        ).format(rank=rules.ranks[0])


def _widow(rules: Rules) -> Iterator[str]:
    if not rules.widow:
        yield from _trump(rules)
        return
    if rules.trump_before_widow:
        yield from _trump(rules)
        yield _("Trump cannot be changed once the widow is picked up.")
    if rules.widow_shown == "all":
        yield _("The bidder shows the widow to everyone, then takes it into their hand.")
    else:
        yield _("The bidder takes the widow into their hand without showing it.")
    if not rules.trump_before_widow:
        yield from _trump(rules)
    yield ngettext(
        "Then the bidder discards {count} card, putting it aside face down.",
        "Then the bidder discards {count} cards, putting them aside face down.",
        rules.widow,
    ).format(count=rules.widow)
    if rules.discard_counters == "banned":
        yield _("A counter may be discarded only when no other card is left.")
    else:
        yield _("Any card may be discarded, even a counter or a trump.")
    if rules.discarded_trumps_shown:
        yield _("Discarded trumps are turned face up.")
    if rules.discarded_counters_shown:
        yield _("Discarded counters are turned face up.")
    if rules.discard_goes_to == "bidder":
        yield _("Discarded counters count for the bidder's side.")
    else:
        yield _("Discarded counters go to the side that wins the last trick.")


_FIRST_LEAD = {
    "dealer": N_("The dealer leads the first trick."),
    "bidder": N_("The bidder leads the first trick."),
    "left-of-dealer": N_("The player on the dealer's left leads the first trick."),
    "left-of-bidder": N_("The player on the bidder's left leads the first trick."),
}


def _play(rules: Rules) -> Iterator[str]:
    yield _("A trick is one card from each player in turn. To lead is to play its first card.")
    yield _(_FIRST_LEAD[rules.first_lead])
    yield _("You must follow the color that was led if you can. If you cannot, play any card.")
    yield _("The highest trump wins the trick. With no trump in it, the highest card of the color led wins.")
    if rules.no_trump == "high-or-low":
        yield _("At no trump low, it is the lowest card of the color led that wins.")
    yield _("The winner takes the trick, with any counters in it, and leads the next.")


def _specials(rules: Rules) -> Iterator[str]:
    if rules.rook == "high" and rules.red_one:
        yield _("The Rook is always a trump, and only the red 1 beats it.")
    elif rules.rook == "high":
        yield _("The Rook is always the highest trump, whichever color is named.")
    elif rules.rook == "middle":
        yield _("The Rook is always a trump, and ranks just above the 10 of trump.")
    elif rules.rook == "low":
        yield _("The Rook is always the lowest trump, whichever color is named.")
    if rules.red_one:
        yield _("The red 1 is the highest trump of all, whichever color is named.")
    count = len(rules.specials)
    if not count:
        return
    # With both cards in the deck, the plural speaks of the two.
    if rules.rook_any_time:
        yield ngettext(
            "You may play it at any time, even when you could follow the color led.",
            "You may play either of them at any time, even when you could follow the color led.",
            count,
        )
    else:
        yield ngettext(
            "Like any trump, it cannot be played on another color that you could follow.",
            "Like any trump, they cannot be played on another color that you could follow.",
            count,
        )
    yield ngettext(
        "Leading it leads trump. When trump is led and it is your only trump, you must play it.",
        "Leading one of them leads trump. When trump is led and you have no other trump, you must play one.",
        count,
    )
    if rules.no_trump != "none":
        yield ngettext(
            "At no trump it is the only trump. When it is led, the others may play any card.",
            "At no trump they are the only trumps. When one is led, whoever has the other must play it.",
            count,
        )


def _score(rules: Rules) -> Iterator[str]:
    yield _("After the last trick, each side adds up the points that it took.")
    if points := rules.trick_points:
        yield ngettext(
            "Every trick is worth {points} point.", "Every trick is worth {points} points.", points
        ).format(points=points)
    if points := rules.last_trick_bonus:
        yield ngettext(
            "The last trick earns {points} extra point.",
            "The last trick earns {points} extra points.",
            points,
        ).format(points=points)
    if points := rules.most_tricks_bonus:
        yield ngettext(
            "A side that takes more than half of the tricks earns {points} extra point.",
            "A side that takes more than half of the tricks earns {points} extra points.",
            points,
        ).format(points=points)
    yield _("There are {points} points in a hand.").format(points=rules.total_points)
    if rules.made_scores == "bid":
        yield _("If the bidder's side takes at least its bid, it scores the bid and no more.")
    else:
        yield _("If the bidder's side takes at least its bid, it scores all that it took.")
    yield _("If it falls short, it is set: it scores nothing, and the bid is taken off its total.")
    if points := rules.moon:
        yield ngettext(
            "Shooting the moon wins {points} point if you take every point, or else loses as much.",
            "Shooting the moon wins {points} points if you take every point, or else loses as much.",
            points,
        ).format(points=points)
    yield _("The other side, the defenders, always scores what it took.")
    if points := rules.sweep_bonus:
        yield ngettext(
            "A side that takes every point in the hand, bidding or defending, scores {points} point more.",
            "A side that takes every point in the hand, bidding or defending, scores {points} points more.",
            points,
        ).format(points=points)
        if rules.moon:
            yield _("There is no such bonus when the moon is bid.")
    yield _("A total can go below zero.")


def _game(rules: Rules) -> Iterator[str]:
    if rules.hands:
        yield ngettext(
            "The game lasts {count} hand. A hand that is thrown in does not count.",
            "The game lasts {count} hands. A hand that is thrown in does not count.",
            rules.hands,
        ).format(count=rules.hands)
        yield from _leader(rules)
        return
    if rules.must_go_out:
        yield (
            _(
                "To win, a team must make its bid and then stand at {target} or more. "
                "That wins even if the other team has more."
            )
            if rules.going_out == "must-bid"
            else _(
                "To win, a team must make its bid or set the bidders, and then stand at {target} or more. "
                "That wins even if the other team has more."
            )
        ).format(target=rules.target)
        if rules.lose_at:
            yield _("A team also loses if its total falls to {floor} while it is behind.").format(
                floor=signed(rules.lose_at)
            )
    else:
        yield _("The game ends after a hand in which a total reaches {target}.").format(target=rules.target)
        if rules.lose_at:
            yield _("It also ends when a total falls to {floor}.").format(floor=signed(rules.lose_at))
        yield from _leader(rules)
        if rules.going_out == "bidder":
            yield _(
                "But a team that makes its bid and then stands at {target} or more wins, "
                "even when it is behind."
            ).format(target=rules.target)
    if rules.win_by:
        yield (
            _("A team also wins by getting {lead} or more ahead.")
            if rules.teams == "fixed"
            else _("A player also wins by getting {lead} or more ahead of everyone else.")
        ).format(lead=rules.win_by)


def _leader(rules: Rules) -> Iterator[str]:
    if rules.teams == "fixed":
        yield _("The team with the higher total wins. If the teams are tied, another hand is played.")
    else:
        yield _("The player with the highest total wins. If the lead is shared, another hand is played.")


def length_of(rules: Rules) -> str:
    if rules.hands:
        return ngettext("{count} hand", "{count} hands", rules.hands).format(count=rules.hands)
    return _("game is {target}").format(target=rules.target)
