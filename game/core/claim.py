"""Claiming the rest of the tricks, judged from the player's own view."""

from game.core.cards import Cards
from game.core.counting import voids
from game.core.state import Phase
from game.core.view import View


def sure_line(view: View) -> Cards:
    """The order in which the seat on lead wins every trick left, however the unseen cards lie; or none."""
    if view.phase is not Phase.PLAY or view.to_act != view.seat or view.trick.cards:
        return ()
    ranking, void = view.ranking, voids(view)
    seen = {*view.hand, *view.played, *view.discard}
    others = [seat for seat in view.rules.seats if seat != view.seat]
    line = tuple(sorted(view.hand, key=ranking.power.__getitem__, reverse=True))
    for colour in ranking.suits:
        if all(colour in void[seat] for seat in others):
            continue
        out = [
            ranking.power[card]
            for card in view.rules.deck
            if card not in seen and ranking.suit[card] is colour
        ]
        mine = [ranking.power[card] for card in line if ranking.suit[card] is colour]
        # At worst one player holds them all, and keeps the best for last.
        if any(power < max(out) for power in mine[: len(out)]):
            return ()
        if colour is ranking.trump and len(mine) < min(len(out), len(line)):
            return ()
    return line
