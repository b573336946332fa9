"""The table in words, for a player who asks: their hand, the trick, trump, the contract and the score."""

from game.core.cards import Cards
from game.core.names import bid_name, capital, card_name, colour_name, signed
from game.core.rules import BID_STEP
from game.core.scoring import points_needed
from game.core.state import Phase
from game.core.view import View
from game.language import _
from game.words.narration import listed


def tally(view: View) -> tuple[int, int]:
    """The points of the seats known to be with the bidder, and of all the others."""
    taken = {seat: view.points_taken(seat) for seat in view.rules.seats}
    bidders = sum(points for seat, points in taken.items() if view.with_bidder(seat))
    banked = view.rules.count(view.discard) if view.rules.discard_goes_to == "bidder" else 0
    return bidders + banked, sum(taken.values()) - bidders


def points_to_set(view: View) -> int:
    rules = view.rules
    values = (*rules.points.values(), rules.trick_points, rules.last_trick_bonus, rules.most_tricks_bonus)
    step = 1 if any(value % BID_STEP for value in values) else BID_STEP
    return rules.total_points - points_needed(rules, view.bid) + step


def read_hand(cards: Cards) -> str:
    return _("Your hand: {cards}.").format(cards=listed(cards)) if cards else _("You have no cards.")


def read_trick(view: View, names: tuple[str, ...]) -> str:
    trick = view.trick
    if not trick.cards:
        return _("No card has been played to this trick.")
    plays = (
        f"{names[seat]}: {card_name(card)}." for seat, card in zip(trick.seats, trick.cards, strict=True)
    )
    return " ".join((*plays, capital(_("{card} is winning.").format(card=card_name(trick.best)))))


def read_trump(view: View) -> str:
    if view.trump is None:
        return _("Trump has not been named.")
    return capital(_("{colour} is trump").format(colour=colour_name(view.trump))) + "."


def bid_so_far(view: View, names: tuple[str, ...]) -> str:
    if view.bidder is None:
        return _("No bid yet")
    who = _("You bid {bid}") if names[view.bidder] == _("You") else _("{name} bid {bid}")
    return who.format(name=names[view.bidder], bid=bid_name(view.bid))


def read_contract(view: View, names: tuple[str, ...]) -> str:
    words = [bid_so_far(view, names) + "."]
    if view.called:
        words.append(_("The called card is {card}.").format(card=card_name(view.called)))
    if view.phase is Phase.PLAY:
        bidders, others = tally(view)
        taken = _("Points so far: {bidders} for the bidder’s side, {others} for the others.")
        words.append(taken.format(bidders=bidders, others=others))
    return " ".join(words)


def read_score(view: View, names: tuple[str, ...]) -> str:
    if view.rules.teams == "fixed":
        ours, theirs = view.scores[view.seat], view.scores[view.rules.left_of(view.seat)]
        totals = _("We have {ours}, and they have {theirs}.").format(ours=signed(ours), theirs=signed(theirs))
    else:
        totals = " ".join(f"{name}: {signed(score)}." for name, score in zip(names, view.scores, strict=True))
    return totals + " " + capital(_("game is {target}").format(target=view.rules.target)) + "."
