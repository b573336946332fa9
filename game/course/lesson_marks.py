"""What lessons and puzzles draw on the cloth. Like a hint's marks, it comes from the learner's view alone."""

from msgspec.structs import replace

from game.ai.point_count import count_hand, point_count_for
from game.coach.marks import (
    CountUp,
    Ghost,
    HasBid,
    Mark,
    OutOf,
    PointsTo,
    Takes,
    TrumpsOut,
    count_mark,
)
from game.coach.reasons.pictures import trumps_out
from game.core.counting import voids
from game.core.state import Phase
from game.core.view import View
from game.course.lessons import MarkName
from game.course.puzzles import Puzzle


def named_marks(name: MarkName, view: View) -> tuple[Mark, ...]:
    if name == "trumps":
        return (trumps_out(view, view.ranking.trump),)
    if not (name and (count := count_mark(view))):
        return ()
    if name == "length":
        counted, terms = count_hand(view), point_count_for(view.rules)
        assert counted and terms
        trumps = (card for card, __ in count.tokens if card.colour is counted.colour)
        count = replace(count, tokens=tuple((card, terms.points.trumps) for card in trumps))
    return (count,)


def trick_marks(view: View, points: bool = True) -> tuple[Mark, ...]:
    """What takes what in a whole trick that still lies on the table, and where its points go."""
    trick = view.trick
    if len(trick.cards) < view.rules.players or (ours := view.with_me(trick.winner)) is None:
        return ()
    beaten = [card for seat, card in zip(trick.seats, trick.cards, strict=True) if view.with_me(seat) != ours]
    led = [card for card in beaten if view.ranking.suit[card] is view.ranking.suit[trick.cards[0]]]
    own = trick.cards[trick.seats.index(view.seat)]
    taken = max(led or beaten, key=view.ranking.power.__getitem__, default=own) if ours else own
    counters = tuple(card for card in trick.cards if view.rules.points[card] and points)
    flying = [PointsTo(view.rules.count(counters), counters, ours, trick.winner)] * bool(counters)
    return (*[Takes(trick.best, taken, ours)] * (taken != trick.best), *flying)


def puzzle_facts(step: Puzzle, reason: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """What a player who had sat through the hand would know, and what the answer's `reason` rests on."""
    view = step.view
    if view.phase is not Phase.PLAY:  # a count of trumps would tell which color to name
        return tuple(mark for mark in reason if isinstance(mark, CountUp | HasBid))
    facts: list[Mark] = [mark for mark in reason if isinstance(mark, Ghost | TrumpsOut)]
    if TrumpsOut not in map(type, facts) and (trumps := trumps_out(view, view.ranking.trump)).gone:
        facts.append(trumps)
    held = {view.ranking.suit[card] for card in view.hand}
    for seat, colours in enumerate(voids(view)):
        facts += [OutOf(seat, colour) for colour in colours if seat != view.seat and colour in held]
    return tuple(facts)
