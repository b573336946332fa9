"""Club's choice of card: of those that break no habit, the one whose features score highest."""

from game.ai.club.card_features import CardFeatures
from game.ai.club.habits import habitual_cards
from game.ai.club.weights import linear_score
from game.core.cards import Card
from game.core.counting import Count
from game.core.legal import playable
from game.core.view import View


def situation(view: View) -> str:
    """The table of weights that applies."""
    role = "bidder" if view.seat == view.bidder else "partner" if view.with_bidder(view.seat) else "defender"
    return f"{role}_follows" if view.trick.cards else f"{role}_leads"


def choose_card(view: View) -> Card:
    if len(legal := playable(view, view.hand)) == 1:
        return legal[0]
    return best_card(Count(view))


def best_card(count: Count) -> Card:
    if len(cards := habitual_cards(count)) == 1:
        return cards[0]
    card_features, table = CardFeatures(count), situation(count.view)
    return max(cards, key=lambda card: linear_score(table, card_features.features(card)))
