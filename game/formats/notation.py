"""Reading cards and actions from text. `str` writes them."""

from game.core.actions import MOON, Action, Bid, Call, Deal, Discard, Hold, Pass, Play, Redeal, Trump
from game.core.cards import ALL_CARDS, SUITS, Card, Cards
from game.errors import BadInput, excerpt
from game.language import _

_CARDS = {str(card): card for card in ALL_CARDS}
_SUITS = {str(suit): suit for suit in SUITS}
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_MOST_LETTERS = 400  # twice the longest deal


def tidied(text: str) -> str:
    """Without the period that a phone adds, and with plain letters for wide ones."""
    return text.translate(_NARROW).strip().removesuffix(".")


def parse_card(text: str) -> Card:
    try:
        return _CARDS[text.strip().upper()]
    except KeyError:
        raise BadInput(_("{text} is not a card.").format(text=excerpt(text))) from None


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def parse_action(text: str) -> Action:
    words = tidied(text).upper().split()
    match words if sum(map(len, words)) <= _MOST_LETTERS else []:
        case ["PLAY", card]:
            return Play(parse_card(card))
        case ["PASS"]:
            return Pass()
        case ["HOLD"]:
            return Hold()
        case ["BID", "MOON"]:
            return Bid(MOON)
        case ["BID", amount] if amount.isdecimal() and len(amount) < len(str(MOON)):
            return Bid(int(amount))
        case ["REDEAL"]:
            return Redeal()
        case ["TRUMP", suit] if suit in _SUITS:
            return Trump(_SUITS[suit])
        case ["DISCARD", *cards]:
            return Discard(tuple(map(parse_card, cards)))
        case ["CALL", card]:
            return Call(parse_card(card))
        case ["DEAL", *groups]:
            *hands, widow = map(parse_cards, " ".join(groups).split("/"))
            return Deal(tuple(hands), widow)
    raise BadInput(_("{text} is not an action.").format(text=excerpt(text)))
