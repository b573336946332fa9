"""What the seat to act may do, and why anything else is refused."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.core.actions import MOON, Action, Bid, Call, Deal, Discard, Hold, Pass, Play, Redeal, Trump
from game.core.cards import Card, Cards, NoTrump, Suit
from game.core.names import card_name, colour_name
from game.core.rules import BID_STEP, Rules
from game.core.state import Phase, Public
from game.errors import IllegalAction
from game.language import N_, _, ngettext

_PHASE_OF: dict[type, Phase] = {
    Deal: Phase.DEAL,
    Bid: Phase.BID,
    Pass: Phase.BID,
    Hold: Phase.BID,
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
            passes += [Hold()] * may_hold(public)
            return (
                passes + [Bid(amount) for amount in open_bids(public)] + [Redeal()] * may_redeal(public, hand)
            )
        case Phase.TRUMP:
            return [Trump(trump) for trump in public.rules.trump_choices]
        case Phase.CALL:
            return [Call(card) for card in callable_cards(public, hand)]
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
    """Where the dealer must bid, that is so whether the dealer speaks first or last."""
    return not (
        public.rules.all_pass == "dealer" and public.bidder is None and public.to_act == public.dealer
    )


def may_hold(public: Public) -> bool:
    return public.rules.hold and not _hold_refusal(public)


def _hold_refusal(public: Public) -> str:
    """Why the seat to act may not hold, untranslated; empty if it may."""
    rules, seat = public.rules, public.to_act
    if not rules.hold:
        return N_("These rules do not let a player pass to partner.")
    if seat in public.held:
        return N_("A player may hold only once in a hand.")
    if public.bidder is None or seat not in (side := public.side_with(None)):
        return N_("A player may hold only while a partner has the high bid.")
    if all(other in side or other in public.passed for other in rules.seats):
        return N_("Every opponent has passed, so it is too late to hold: bid or pass.")
    return ""


def may_redeal(public: Public, hand: Cards) -> bool:
    rules = public.rules
    return rules.no_counter_redeal and len(public.turns) < rules.players and not rules.count(hand)


def discardable(rules: Rules, hand: Cards) -> Cards:
    blanks = tuple(card for card in hand if not rules.points[card])
    return blanks if rules.discard_counters == "banned" and len(blanks) >= rules.widow else hand


def callable_cards(public: Public, hand: Cards) -> Cards:
    own = () if public.rules.call_own else hand + public.known_discard
    return tuple(card for card in public.rules.deck if card not in own)


class Duty(NamedTuple):
    """A rule of play that binds a hand: the cards that satisfy it, and what is said to any other."""

    cards: Cards
    refusal: Callable[[Public, Cards], str]


def _duty(public: Public, led: Suit, hand: Cards) -> Duty | None:
    """The rules of following. Each is stated here and nowhere else, together with its refusal."""
    suit = public.ranking.suit
    if following := tuple([card for card in hand if suit[card] is led]):
        return Duty(following, _must_follow)
    return None


def _must_follow(public: Public, cards: Cards) -> str:
    led = public.ranking.suit[cards[0]]
    if led is not public.trump:
        return _("You must follow {colour} while you have it.").format(colour=colour_name(led))
    if len(cards) == 1 and cards[0] in public.rules.specials:
        return _("Trump was led, and {card} is a trump: you must play it.").format(card=card_name(cards[0]))
    return _("Trump was led, so you must play a trump.")


def playable(public: Public, hand: Cards) -> Cards:
    return playable_on(public, public.trick.cards[0], hand) if public.trick.cards else hand


def playable_on(public: Public, lead: Card, hand: Cards) -> Cards:
    """The cards of a hand that may be played to a trick that this card led."""
    duty, wild = _duty(public, public.ranking.suit[lead], hand), public.rules.wild
    return tuple([card for card in hand if card in duty.cards or card in wild]) if duty else hand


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
        case Pass() if not may_pass(public) and not public.passed:
            raise IllegalAction(_("The dealer must open the bidding."))
        case Pass() if not may_pass(public):
            raise IllegalAction(_("Everyone else has passed, so the dealer must bid."))
        case Hold() if reason := _hold_refusal(public):
            raise IllegalAction(_(reason))
        case Trump(NoTrump.LOW) if public.rules.no_trump == "high":
            raise IllegalAction(_("These rules allow no trump high, but not no trump low."))
        case Trump(trump) if trump not in public.rules.trump_choices:
            raise IllegalAction(_("These rules have no no-trump: the bidder must name a color."))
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
            if card not in callable_cards(public, hand):
                raise IllegalAction(_("The bidder may not call a card in their own hand or discard."))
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
    if card not in playable(public, hand):
        duty = _duty(public, public.ranking.suit[public.trick.cards[0]], hand)
        assert duty, "only a duty can bar a card"
        raise IllegalAction(duty.refusal(public, duty.cards))
