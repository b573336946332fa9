"""Who is called what, and each event as a whole sentence: for captions, the log and speech."""

from collections.abc import Sequence

from game.core import events
from game.core.actions import MOON
from game.core.cards import Cards, NoTrump
from game.core.events import Event
from game.core.names import bid_name, card_name, colour_name
from game.core.rules import Rules
from game.core.state import Haul, Result
from game.core.view import View
from game.language import N_, _, ngettext, pgettext
from game.letters import shown_name
from game.words.cast import regular_name

# Clockwise from the player. A number is the place of a name that the player may choose.
_WEST, _NORTH, _EAST = (N_("West"), 1), (N_("North"), 2), (N_("East"), 3)
_NORTH_WEST, _NORTH_EAST = (N_("North-west"), None), (N_("North-east"), None)
_OTHERS: dict[int, tuple[tuple[str, int | None], ...]] = {
    3: (_WEST, _EAST),
    4: (_WEST, _NORTH, _EAST),
    5: (_WEST, _NORTH_WEST, _NORTH_EAST, _EAST),
    6: (_WEST, _NORTH_WEST, _NORTH, _NORTH_EAST, _EAST),
}
_LONGEST_NAME = 14  # letters: short enough to stand in any sentence


def seat_names(
    rules: Rules,
    me: int = 0,
    chosen: tuple[str, ...] = ("",) * 4,
    watching: bool = False,
    regulars: tuple[str, ...] = (),
) -> tuple[str, ...]:
    """A name for each seat, as seen from seat `me`, or by somebody watching from behind it.

    A typed name comes first, then that of the seat's regular, unless the same regular has two seats.
    """
    around = [(N_("South"), None) if watching else (N_("You"), 0), *_OTHERS[rules.players]]
    around = [(_(usual), place) for usual, place in around]
    if rules.teams == "fixed" and rules.players == 4 and not watching:
        around[2] = (pgettext("the name of a seat", "Partner"), 2)
    alone = {seat: key for seat, key in enumerate(regulars) if key and regulars.count(key) == 1}
    names = []
    for seat in rules.seats:
        usual, place = around[(seat - me) % rules.players]
        typed = "" if place is None else shown_name(chosen[place], _LONGEST_NAME)
        names.append(typed or (regular_name(alone[seat]) if seat in alone else usual))
    return tuple(names)


def side_names(view: View, result_side: tuple[int, ...]) -> tuple[str, str]:
    """What to call the bidder's side, and the other."""
    ours, theirs = pgettext("side", "We"), pgettext("side", "They")
    return (ours, theirs) if view.seat in result_side else (theirs, ours)


def joined(names: Sequence[str]) -> str:
    *others, last = names
    return _("{first} and {last}").format(first=", ".join(others), last=last) if others else last


def listed(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def sentence(event: Event, view: View, names: tuple[str, ...], watching: bool = False) -> str:
    """What happened, told to the seat whose view follows the event, or to somebody watching it."""
    me = None if watching else view.seat

    def about(seat: int, you: str, other: str, **facts: object) -> str:
        return (you if seat == me else other).format(name=names[seat], **facts)

    match event:
        case events.Dealt(dealer):
            return about(dealer, _("You deal."), _("{name} deals."))
        case events.BidMade(seat, amount) if amount == MOON:
            return about(seat, _("You shoot the moon!"), _("{name} shoots the moon!"))
        case events.BidMade(seat, amount):
            return about(seat, _("You bid {bid}."), _("{name} bids {bid}."), bid=amount)
        case events.Passed(seat):
            return about(seat, _("You pass."), _("{name} passes."))
        case events.Held(seat):
            return about(seat, _("You hold, and stay in."), _("{name} holds, and stays in."))
        case events.ThrownIn(seat):
            if seat is None:
                return _("Everyone passed. The cards are dealt again.")
            you = _("You have no counter and throw the hand in.")
            return about(seat, you, _("{name} has no counter and throws the hand in."))
        case events.AuctionWon(seat, amount):
            you, other = _("You win the auction with {bid}."), _("{name} wins the auction with {bid}.")
            return about(seat, you, other, bid=bid_name(amount))
        case events.WidowTaken(seat) if len(view.widow) == view.rules.widow:
            you, other = _("You take the widow: {cards}."), _("{name} takes the widow: {cards}.")
            return about(seat, you, other, cards=listed(view.widow))
        case events.WidowTaken(seat):
            return _("{name} takes the widow.").format(name=names[seat])
        case events.TrumpNamed(seat, NoTrump.HIGH):
            return about(seat, _("You name no trump high."), _("{name} names no trump high."))
        case events.TrumpNamed(seat, NoTrump.LOW):
            you, other = (
                _("You name no trump low: low cards win."),
                _("{name} names no trump low: low cards win."),
            )
            return about(seat, you, other)
        case events.TrumpNamed(seat, colour):
            you, other = _("You name {colour} as trump."), _("{name} names {colour} as trump.")
            return about(seat, you, other, colour=colour_name(colour))
        case events.Discarded(seat, shown) if shown:
            you, other = _("You discard, showing {cards}."), _("{name} discards, showing {cards}.")
            return about(seat, you, other, cards=listed(shown))
        case events.Discarded(seat):
            return about(seat, _("You discard."), _("{name} discards."))
        case events.Called(seat, card):
            return about(seat, _("You call {card}."), _("{name} calls {card}."), card=card_name(card))
        case events.CardPlayed(seat, card):
            return about(seat, _("You play {card}."), _("{name} plays {card}."), card=card_name(card))
        case events.PartnerRevealed(seat, alone) if alone:
            return about(seat, _("You play alone."), _("{name} plays alone."))
        case events.PartnerRevealed(seat) if me == view.bidder:
            return _("{name} is your partner.").format(name=names[seat])
        case events.PartnerRevealed(seat):
            return about(seat, _("You are the bidder’s partner."), _("{name} is the bidder’s partner."))
        case events.TrickWon(trick, points) if points:
            you = ngettext(
                "You take the trick, with {n} point.", "You take the trick, with {n} points.", points
            )
            other = ngettext(
                "{name} takes the trick, with {n} point.", "{name} takes the trick, with {n} points.", points
            )
            return about(trick.winner, you, other, n=points)
        case events.TrickWon(trick):
            return about(trick.winner, _("You take the trick."), _("{name} takes the trick."))
        case events.HandScored(result):
            story = verdict(result, me), contract_story(result, me, names), sweep_story(result, me)
            return " ".join(filter(None, story))
        case events.GameOver(winners):
            return outcome(winners, me, names)
    raise AssertionError(event)


def verdict(result: Result, me: int | None) -> str:
    return verdict_of(result.made, None if me is None else me in result.side)


def verdict_of(made: bool, bidding: bool | None) -> str:
    """Told to the bidder's side, to the other, or (None) to an onlooker."""
    if bidding is None:
        return _("The bid is made.") if made else _("The bidder is set.")
    if bidding:
        return _("We made it!") if made else _("We are set.")
    return _("They made it.") if made else _("We set them!")


def contract_story(result: Result, me: int | None, names: tuple[str, ...]) -> str:
    you = _("You bid {bid} in {colour}, and your side took {points}.")
    other = _("{name} bid {bid} in {colour}, and that side took {points}.")
    ours = _("{name} bid {bid} in {colour}, and your side took {points}.")
    if isinstance(result.trump, NoTrump):
        you = _("You bid {bid} at {colour}, and your side took {points}.")
        other = _("{name} bid {bid} at {colour}, and that side took {points}.")
        ours = _("{name} bid {bid} at {colour}, and your side took {points}.")
    return (you if me == result.bidder else ours if me in result.side else other).format(
        name=names[result.bidder],
        bid=bid_name(result.bid),
        colour=colour_name(result.trump),
        points=result.bidders.points,
    )


def sweep_story(result: Result, me: int | None) -> str:
    """Empty unless a side earned the bonus for taking every point."""
    bonus = result.bidders.sweep or result.defenders.sweep
    if not bonus:
        return ""
    if me is not None and (me in result.side) == bool(result.bidders.sweep):
        return _("Taking every point earns us {points} more.").format(points=bonus)
    return _("Taking every point earns them {points} more.").format(points=bonus)


def bonus_lines(rules: Rules, haul: Haul) -> list[str]:
    """What each of a side's bonus points in a hand is for: "20 for the last trick"."""
    tricks = rules.trick_points * haul.tricks
    most = rules.most_tricks_bonus * (2 * haul.tricks > rules.hand_size)
    bonuses = (
        (tricks, _("{points} for tricks")),
        (haul.bonus - tricks - most, _("{points} for the last trick")),
        (most, _("{points} for most tricks")),
        (haul.sweep, _("{points} more for taking every point")),
    )
    return [words.format(points=points) for points, words in bonuses if points]


def outcome(winners: tuple[int, ...], me: int | None, names: tuple[str, ...]) -> str:
    if me in winners:
        return _("You win the game!")
    if len(winners) == 1:
        return _("{name} wins the game.").format(name=names[winners[0]])
    if me is None:
        return _("{names} win the game.").format(names=" + ".join(names[seat] for seat in winners))
    return _("They win the game.")
