"""The table in words, for a player who asks: their hand, the trick, trump, the contract and the score."""

from game.core.cards import Cards, NoTrump
from game.core.names import bid_name, capital, card_name, signed, trump_title
from game.core.rules import BID_STEP, Rules
from game.core.scoring import leader_wins, leaders, may_go_out, points_needed, top_lead
from game.core.state import Phase, Trick
from game.core.view import View
from game.language import N_, _
from game.words.narration import listed

# By `going_out`: when both sides, ours or theirs have reached the target.
_STILL_TO_GO_OUT = {
    "must-bid": (
        N_("Both sides have reached {target}. The first to make a bid wins."),
        N_("We have reached {target}, but must make a bid to win."),
        N_("They have reached {target}, but must make a bid to win."),
    ),
    "bid-or-set": (
        N_("Both sides have reached {target}. The next bid made or set wins."),
        N_("We have reached {target}, but must make a bid or set them to win."),
        N_("They have reached {target}, but must make a bid or set us to win."),
    ),
}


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


def decided(view: View) -> bool | None:
    """True once this seat can tell that the tricks so far make the bid, and False once they set it."""
    bidders, others = tally(view)
    if bidders >= points_needed(view.rules, view.bid):
        return True
    return False if view.sides_known and others >= points_to_set(view) else None


def read_hand(cards: Cards) -> str:
    return _("Your hand: {cards}.").format(cards=listed(cards)) if cards else _("You have no cards.")


def read_trick(view: View, names: tuple[str, ...]) -> str:
    trick = view.trick
    if not trick.cards:
        return _("No card has been played to this trick.")
    winning = capital(_("{card} is winning.").format(card=card_name(trick.best)))
    return f"{read_plays(trick, names)} {winning}"


def read_plays(trick: Trick, names: tuple[str, ...]) -> str:
    plays = zip(trick.seats, trick.cards, strict=True)
    return " ".join(f"{names[seat]}: {card_name(card)}." for seat, card in plays)


def read_trump(view: View) -> str:
    if view.trump is None:
        return _("Trump has not been named.")
    low = [_("The lowest card of the color led wins.")] * (view.trump is NoTrump.LOW)
    return " ".join((trump_title(view.trump) + ".", *low))


def bid_so_far(view: View, names: tuple[str, ...]) -> str:
    if view.bidder is None:
        return _("No bid yet")
    who = _("You bid {bid}") if names[view.bidder] == _("You") else _("{name} bid {bid}")
    return who.format(name=names[view.bidder], bid=bid_name(view.bid))


def read_contract(view: View, names: tuple[str, ...]) -> str:
    words = [bid_so_far(view, names) + "."]
    if view.called:
        words.append(_("The called card is {card}.").format(card=card_name(view.called)))
    if view.shown_discard:
        words.append(_("Face up in the discard: {cards}.").format(cards=listed(view.shown_discard)))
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
    return " ".join(
        filter(None, (totals, capital(game_length(view)) + ".", why_not_over(view), why_over(view)))
    )


def game_length(view: View) -> str:
    """As the score pad puts it: "game is 300", or "hand 3 of 8". Between hands, it is the last one."""
    rules = view.rules
    if not rules.hands:
        return _("game is {target}").format(target=rules.target)
    number = max(view.hands_played + (view.phase not in (Phase.DEAL, Phase.OVER)), 1)
    if number > rules.hands:
        return _("hand {number}, to break the tie").format(number=number)
    return _("hand {number} of {count}").format(number=number, count=rules.hands)


def why_not_over(view: View) -> str:
    """Why nobody has won, though the target or the last hand is reached; else empty."""
    rules, scores = view.rules, view.scores
    if view.winners:
        return ""
    if leader_wins(rules, scores, view.hands_played):
        return "" if leaders(rules, scores) else _("The top scores are tied, so another hand is played.")
    if rules.hands or max(scores) < rules.target:
        return ""
    both, ours, theirs = _STILL_TO_GO_OUT[rules.going_out]
    words = both if min(scores) >= rules.target else ours if scores[view.seat] >= rules.target else theirs
    return _(words).format(target=rules.target)


def why_over(view: View) -> str:
    if not view.winners or not view.results:
        return ""
    last = view.results[-1]
    out = may_go_out(view.rules, last.side, last.made)
    return ending_reason(view.rules, view.scores, view.winners, out, last.made)


def ending_reason(
    rules: Rules, totals: tuple[int, ...], won: tuple[int, ...], out: tuple[int, ...], made: bool
) -> str:
    """Why a game has ended, if the target alone does not show it. `out` is from `may_go_out`."""
    reached = totals[won[0]] >= rules.target
    if rules.hands:
        return ""
    if reached and won == out and (rules.must_go_out or won != leaders(rules, totals)):
        if made:
            return _("Making the bid at {target} or more wins the game.").format(target=rules.target)
        return _("Setting the bidders at {target} or more wins the game.").format(target=rules.target)
    if reached and not rules.must_go_out:
        return ""
    if 0 < rules.win_by <= top_lead(rules, totals):
        return _("A lead of {lead} or more wins the game.").format(lead=rules.win_by)
    return _("The game ends when a total falls to {floor}.").format(floor=signed(rules.lose_at))
