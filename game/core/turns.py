"""How an action moves on what everyone can see. It needs no hidden card, so a view can follow along."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from game.core import events
from game.core.actions import MOON, Action, Bid, Call, Discard, Hold, Pass, Play, Redeal, Trump
from game.core.cards import Card
from game.core.events import Event
from game.core.state import Phase, Public, Trick, Turn

P = TypeVar("P", bound=Public)
Steps = Iterator[tuple[Event, P]]


def take_turn(public: P, action: Action) -> Steps[P]:
    """Each event of a legal action, with how things stand after it. A discard lists its shown cards."""
    seat = public.to_act
    assert seat is not None, "it is nobody's turn"
    public = replace(public, turns=(*public.turns, Turn(seat, action)))
    match action:
        case Play(card):
            yield from _play(public, seat, card)
        case Bid(amount):
            yield from _speak(replace(public, bidder=seat, bid=amount), seat, events.BidMade(seat, amount))
        case Pass():
            yield from _speak(replace(public, passed=(*public.passed, seat)), seat, events.Passed(seat))
        case Hold():
            yield from _speak(replace(public, held=(*public.held, seat)), seat, events.Held(seat))
        case Redeal():
            yield events.ThrownIn(seat), end_hand(public)
        case Trump(colour):
            public = replace(public, trump=colour)
            public = replace(public, phase=Phase.DISCARD) if public.rules.widow else _after_discard(public)
            yield events.TrumpNamed(seat, colour), public
            if public.rules.trump_before_widow and public.rules.widow:
                yield _take_widow(public, seat)
        case Discard(shown):
            yield events.Discarded(seat, shown), _after_discard(replace(public, shown_discard=shown))
        case Call(card):
            partner = seat if card in public.shown_discard else None
            yield events.Called(seat, card), _first_lead(replace(public, called=card, partner=partner))


def end_hand(public: P) -> P:
    return replace(public, phase=Phase.DEAL, to_act=None, dealer=public.rules.left_of(public.dealer))


def _speak(public: P, seat: int, event: Event) -> Steps[P]:
    rules, bidder = public.rules, public.bidder
    around = ((seat + step) % rules.players for step in range(1, rules.players + 1))
    rivals = [other for other in around if other not in public.passed and other != bidder]
    if rivals and public.bid != (MOON if rules.moon else rules.max_bid):
        yield event, replace(public, to_act=rivals[0])
        return
    yield event, replace(public, to_act=None)
    if bidder is None:
        yield events.ThrownIn(None), end_hand(public)
        return
    public = replace(public, phase=Phase.TRUMP, to_act=bidder, widow_taken=not rules.widow)
    yield events.AuctionWon(bidder, public.bid), public
    if rules.widow and not rules.trump_before_widow:
        yield _take_widow(public, bidder)


def _take_widow(public: P, seat: int) -> tuple[Event, P]:
    return events.WidowTaken(seat), replace(public, widow_taken=True)


def _after_discard(public: P) -> P:
    return replace(public, phase=Phase.CALL) if public.rules.teams == "called" else _first_lead(public)


def _first_lead(public: P) -> P:
    assert public.bidder is not None
    return replace(public, phase=Phase.PLAY, to_act=public.rules.first_leader(public.dealer, public.bidder))


def _play(public: P, seat: int, card: Card) -> Steps[P]:
    rules, trick = public.rules, public.trick
    winner = seat if not trick.cards or public.ranking.beats(card, trick.best) else trick.winner
    trick = Trick((*trick.seats, seat), (*trick.cards, card), winner)
    full = len(trick.cards) == rules.players
    public = replace(public, trick=trick, to_act=None if full else rules.left_of(seat))
    yield events.CardPlayed(seat, card), public
    if card == public.called:
        public = replace(public, partner=seat)
        yield events.PartnerRevealed(seat, alone=seat == public.bidder), public
    if full:
        tricks = (*public.tricks, trick)
        public = replace(
            public, trick=Trick(), tricks=tricks, to_act=winner if len(tricks) < rules.hand_size else None
        )
        yield events.TrickWon(trick, rules.count(trick.cards) + rules.trick_points), public
