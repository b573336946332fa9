"""Club's choice of card: of those that break no habit, the one whose features score highest.

In the last tricks it works the cards out first, and habit chooses only among the best.
"""

from game.ai.agreements import agreed_cards
from game.ai.club import endings
from game.ai.club.card_features import CardFeatures
from game.ai.club.habits import habitual_cards
from game.ai.club.weights import paired_score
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
    count = Count(view)
    cards = agreed_cards(count)
    if len(view.hand) <= endings.TRICKS:
        cards = endings.best_in_ending(count, tuple(cards))
    return best_card(count, cards)


def best_card(count: Count, among: list[Card] | None = None) -> Card:
    """By habit and rule of thumb alone."""
    if len(cards := habitual_cards(count, among)) == 1:
        return cards[0]
    card_features, table = CardFeatures(count), situation(count.view)
    return max(cards, key=lambda card: paired_score(table, card_features.features(card)))
