"""The story of a finished game, from its score pad."""

from game.core.names import bid_name
from game.core.state import Result
from game.core.view import View
from game.language import _, ngettext

_DEEP = 60  # points behind, from which a win is a comeback


def totals_by_hand(view: View) -> list[tuple[int, ...]]:
    """The scores before the first hand, and after each."""
    if not view.results:
        return [view.scores]
    first = view.results[0]
    start = tuple(total - scored for total, scored in zip(first.totals, first.scored, strict=True))
    return [start, *(result.totals for result in view.results)]


def winners_leads(view: View) -> list[int]:
    """How far the winners stood ahead of their nearest rival, before the first hand and after each."""
    return [
        totals[view.winners[0]] - max(total for seat, total in enumerate(totals) if seat not in view.winners)
        for totals in totals_by_hand(view)
    ]


def turning_point(view: View) -> int | None:
    """The index of the hand that did most for the winners."""
    leads = winners_leads(view)
    return max(range(len(view.results)), key=lambda hand: leads[hand + 1] - leads[hand], default=None)


def game_story(view: View, names: tuple[str, ...], me: int | None) -> list[str]:
    """A few sentences, the most telling first."""
    if (turning := turning_point(view)) is None:
        return []
    results, before = view.results, view.hands_played - len(view.results)
    story = [_course(view, me)]
    if turning < len(results) - 1:
        words = _("Hand {number} counted most: {what}.")
        story.append(words.format(number=before + turning + 1, what=_what(results[turning], names, me)))
    story.append(_("It ended when {what}.").format(what=_what(results[-1], names, me)))
    if len(mine := [result.made for result in results if result.bidder == me]) > 1:
        story.append(_("You made {made} of your {count} bids.").format(made=sum(mine), count=len(mine)))
    return story


def _course(view: View, me: int | None) -> str:
    leads, hands, won = winners_leads(view), view.hands_played, me in view.winners
    # A side that goes out by making its bid may still be behind at the end.
    if (behind := -min(leads)) >= _DEEP and leads[-1] > 0:
        words = (
            _("You came back from {points} behind.")
            if won
            else _("The winners came back from {points} behind.")
        )
        return words.format(points=behind)
    if len(leads) > 2 and min(leads[1:]) > 0:
        return _("You led from the first hand to the last.") if won else _("The winners led all the way.")
    if 0 < leads[-1] < _DEEP:
        words = ngettext("Only {n} point decided it.", "Only {n} points decided it.", leads[-1])
        return words.format(n=leads[-1])
    if all(lead > 0 for lead in leads[-2:]) and min(leads) < 0:
        last_behind = max(hand for hand, lead in enumerate(leads) if lead <= 0) + hands - len(view.results)
        words = (
            _("You took the lead for good in hand {number}.")
            if won
            else _("The winners took the lead for good in hand {number}.")
        )
        return words.format(number=last_behind + 1)
    return ngettext("The game took {n} hand.", "The game took {n} hands.", hands).format(n=hands)


def _what(result: Result, names: tuple[str, ...], me: int | None) -> str:
    if result.bidder == me:
        words = _("you bid {bid} and made it") if result.made else _("you bid {bid} and were set")
    else:
        words = _("{name} bid {bid} and made it") if result.made else _("{name} bid {bid} and was set")
    return words.format(name=names[result.bidder], bid=bid_name(result.bid))
