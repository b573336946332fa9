"""What the seat to act may do, and why anything else is refused."""

from collections import Counter

from game.core.actions import MOON, Action, Bid, Call, Deal, Discard, Pass, Play, Redeal, Trump
from game.core.cards import Card, Cards, Colour
from game.core.names import card_name, colour_name
from game.core.rules import BID_STEP, Rules
from game.core.state import Phase, Public
from game.errors import IllegalAction
from game.language import N_, _, ngettext

_PHASE_OF: dict[type, Phase] = {
    Deal: Phase.DEAL,
    Bid: Phase.BID,
    Pass: Phase.BID,
    Redeal: Phase.BID,
    Trump: Phase.TRUMP,
    Discard: Phase.DISCARD,
    Call: Phase.CALL,
    Play: Phase.PLAY,
}
_OUT_OF_TURN = {
    Phase.DEAL: N_("The cards must be dealt first."),
    Phase.BID: N_("The auction is still going: bid or pass."),
    Phase.TRUMP: N_("The bidder must name trump now."),
    Phase.DISCARD: N_("The bidder must discard now."),
    Phase.CALL: N_("The bidder must call a card now."),
    Phase.PLAY: N_("A card must be played now."),
    Phase.OVER: N_("The game is over."),
}


def legal_actions(public: Public, hand: Cards) -> list[Action]:
    """Every choice of the seat to act, which holds `hand`. For a discard, see `discardable`."""
    match public.phase:
        case Phase.PLAY:
            return [Play(card) for card in playable(public, hand)]
        case Phase.BID:
            passes: list[Action] = [Pass()] if may_pass(public) else []
            return (
                passes + [Bid(amount) for amount in open_bids(public)] + [Redeal()] * may_redeal(public, hand)
            )
        case Phase.TRUMP:
            return [Trump(colour) for colour in Colour]
        case Phase.CALL:
            return [Call(card) for card in public.rules.deck]
    return []


def legal_notation(public: Public, hand: Cards) -> list[str]:
    """The choices as other programs are told them: in a discard, the cards that may go."""
    if public.phase is Phase.DISCARD:
        return [str(card) for card in discardable(public.rules, hand)]
    return [str(action) for action in legal_actions(public, hand)]


def open_bids(public: Public) -> list[int]:
    rules = public.rules
    numbers = range(max(rules.min_bid, public.bid + BID_STEP), rules.max_bid + 1, BID_STEP)
    return [*numbers, MOON] if rules.moon else list(numbers)


def may_pass(public: Public) -> bool:
    last_to_speak = public.bidder is None and len(public.passed) == public.rules.players - 1
    return not (last_to_speak and public.rules.all_pass == "dealer")


def may_redeal(public: Public, hand: Cards) -> bool:
    rules = public.rules
    return rules.no_counter_redeal and len(public.turns) < rules.players and not rules.count(hand)


def discardable(rules: Rules, hand: Cards) -> Cards:
    blanks = tuple(card for card in hand if not rules.points[card])
    return blanks if rules.discard_counters == "banned" and len(blanks) >= rules.widow else hand


def playable(public: Public, hand: Cards) -> Cards:
    if not public.trick.cards:
        return hand
    suit, wild = public.ranking.suit, public.rules.wild
    led = suit[public.trick.cards[0]]
    if not any(suit[card] is led for card in hand):
        return hand
    return tuple(card for card in hand if suit[card] is led or card in wild)


def check_phase(public: Public, action: Action) -> None:
    if _PHASE_OF[type(action)] is not public.phase:
        raise IllegalAction(_(_OUT_OF_TURN[public.phase]))


def check(public: Public, hand: Cards, action: Action) -> None:
    """Raise `IllegalAction`, with the reason, unless the seat to act may do this with `hand`."""
    check_phase(public, action)
    match action:
        case Play(card):
            _check_play(public, hand, card)
        case Bid(amount):
            _check_bid(public, amount)
        case Pass() if not may_pass(public):
            raise IllegalAction(_("Everyone else has passed, so the dealer must bid."))
        case Redeal() if not public.rules.no_counter_redeal:
            raise IllegalAction(_("These rules do not let a player throw the hand in."))
        case Redeal() if not may_redeal(public, hand):
            raise IllegalAction(
                _("Only a player with no counter may throw the hand in, on their first turn.")
            )
        case Discard(cards):
            _check_discard(public.rules, hand, cards)
        case Call(card):
            check_in_deck(public.rules, (card,))
        case Deal():
            _check_deal(public.rules, action)


def check_in_deck(rules: Rules, cards: Cards) -> None:
    """Refuse a card that is not in this deck, or is there twice."""
    for card, times in Counter(cards).items():
        if card not in rules.points:
            raise IllegalAction(_("{card} is not in this deck.").format(card=card))
        if times > 1:
            raise IllegalAction(_("{card} appears twice.").format(card=card))


def _check_deal(rules: Rules, deal: Deal) -> None:
    check_in_deck(rules, tuple(card for group in (*deal.hands, deal.widow) for card in group))
    if [*map(len, deal.hands), len(deal.widow)] != [rules.hand_size] * rules.players + [rules.widow]:
        reason = _("A deal is {players} hands of {size} cards and a widow of {widow}.")
        raise IllegalAction(reason.format(players=rules.players, size=rules.hand_size, widow=rules.widow))


def _check_bid(public: Public, amount: int) -> None:
    rules = public.rules
    if amount == MOON:
        if not rules.moon:
            raise IllegalAction(_("These rules have no moon bid."))
    elif amount % BID_STEP:
        raise IllegalAction(_("A bid must be a multiple of 5."))
    elif amount > rules.max_bid:
        raise IllegalAction(_("The highest possible bid is {bid}.").format(bid=rules.max_bid))
    elif public.bid and amount <= public.bid:
        raise IllegalAction(_("A bid must be above the last one, {bid}.").format(bid=public.bid))
    elif amount < rules.min_bid:
        raise IllegalAction(_("The lowest bid is {bid}.").format(bid=rules.min_bid))


def _check_held(hand: Cards, card: Card) -> None:
    if card not in hand:
        raise IllegalAction(_("{card} is not in the player's hand.").format(card=card))


def _check_discard(rules: Rules, hand: Cards, cards: Cards) -> None:
    if len(cards) != rules.widow:
        reason = ngettext("Discard exactly {count} card.", "Discard exactly {count} cards.", rules.widow)
        raise IllegalAction(reason.format(count=rules.widow))
    check_in_deck(rules, cards)
    for card in cards:
        _check_held(hand, card)
    keeps_a_blank = any(not rules.points[card] and card not in cards for card in hand)
    if rules.discard_counters == "banned" and rules.count(cards) and keeps_a_blank:
        raise IllegalAction(_("A counter may be discarded only when no other card is left."))


def _check_play(public: Public, hand: Cards, card: Card) -> None:
    _check_held(hand, card)
    allowed = playable(public, hand)
    if card in allowed:
        return
    led = public.ranking.suit[public.trick.cards[0]]
    if led is not public.trump:
        reason = _("You must follow {colour} while you have it.").format(colour=colour_name(led))
    elif all(card in public.rules.specials for card in allowed):
        reason = _("Trump was led, and {card} is a trump: you must play it.").format(
            card=card_name(allowed[0])
        )
    else:
        reason = _("Trump was led, so you must play a trump.")
    raise IllegalAction(reason)
