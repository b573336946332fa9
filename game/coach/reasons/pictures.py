"""The marks that show why a card, a trump, a discard or a call is better or worse."""

from collections.abc import Collection, Iterator

from game.coach.marks import Focus, Ghost, Mark, Needs, OutOf, PointsTo, Takes, TrumpsOut, cards_of
from game.coach.reasons.kinds import HINGES, Effect, Fault, Merit, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.actions import Action, Call, Play, Trump
from game.core.cards import Card, Suit
from game.core.view import View

Marks = Iterator[Mark]


def picture(view: View, reason: Reason, better: Action) -> Marks:
    """`reason` speaks for the better choice, or against its rival."""
    if isinstance(better, Trump):
        trumps = trumps_out(view, better.colour)
        yield from (Focus(reason.cards or trumps.held), trumps)
        return
    named = (reason.card, reason.better, reason.other, *reason.cards)
    own = [card for card in named if card in view.hand] or [
        card for card in view.hand if view.ranking.suit[card] is reason.colour
    ]
    yield Focus(tuple(dict.fromkeys(own or cards_of(better))))
    cloth = _Cloth(view)
    yield from cloth.of_card(reason) if isinstance(better, Play) else cloth.of_contract(reason, better)


def trumps_out(view: View, trump: Suit) -> TrumpsOut:
    ranking, gone = view.rules.rankings[trump], (*view.played, *view.discard)
    trumps = sorted((c for c in view.rules.deck if ranking.suit[c] is trump), key=lambda c: -ranking.power[c])
    return TrumpsOut(
        tuple(card for card in trumps if card in gone),
        tuple(card for card in trumps if card in view.hand),
        tuple(card for card in trumps if card not in gone and card not in view.hand),
    )


class _Cloth(TrickFacts):
    def of_card(self, reason: Reason) -> Marks:
        view, card, other, seat = self.view, reason.card, reason.other, reason.seat
        better = reason.better or card
        if card is None or better is None:
            return
        match reason.kind:
            case Merit.SPARE_TRUMPS | Fault.DREW_FOR_NOTHING if self.out[self.trump]:
                yield from (OutOf(rival, self.trump) for rival in self.rivals())
            case Merit.SPARE_TRUMPS | Fault.DREW_FOR_NOTHING:
                yield trumps_out(view, self.trump)
            case Merit.DRAW_TRUMP | Merit.DRIVE_OUT_TRUMP | Fault.DREW_FOR_BIDDER:
                yield trumps_out(view, self.trump)
            case Merit.GIVE_NOTHING | Merit.GIVE_LEAST if self.ours and (
                danger := self.danger(view.trick.best)
            ):
                yield from self._caught(view.trick.best, danger.card, danger.seat)
            case Fault.LEFT_TRUMP_OUT | Fault.LED_FOR_TRUMPING:
                yield trumps_out(view, self.trump)
                yield from self._caught(card, self.out[self.trump][-1])
            case Merit.FORCE_OUT | Merit.SET_UP if other:
                yield from (Ghost(other), Takes(other, card, False))
            case Merit.LEAD_BLANK:
                yield from (Ghost(top := self.above(card)[0]), Takes(top, card, False))
            case Merit.LEAD_TO_VOID | Merit.FORCE_TRUMP | Merit.FEED_VOID | Fault.LED_INTO_VOID:
                assert seat is not None and reason.colour
                trump = [it for it in self.out[self.trump] if self.may_hold(seat, it)][-1]
                yield OutOf(seat, reason.colour)
                yield from self._caught(card, trump, seat)
            case Merit.LEAD_SHORT | Merit.MAKE_VOID if reason.colour:
                yield OutOf(view.seat, reason.colour)
            case Merit.LEAD_HOPING | Fault.LED_COUNTER | Fault.LED_TRUMP_COUNTER | Fault.UNDERLED if other:
                yield from self._caught(card, other, seat)
            case Fault.TOO_LOW if other:
                yield from self._caught(self.winning_after(card), other, seat)
            case Fault.LED_LOSING_TRUMP | Fault.RISKED_COUNTER | Fault.SPENT_HIGH if other:
                yield from self._caught(card, other, seat)
            case Merit.FEED_AHEAD | Fault.MISSED_HOPE if other and seat is not None:
                hopes = self.beaters(seat, other) or [
                    c for c in self.out[self.trump] if self.may_hold(seat, c)
                ]
                yield from self._caught(better, hopes[0], seat)
            case Merit.FEED | Merit.FEED_LIKELY | Merit.FEED_HOPING | Fault.MISSED_FEED:
                yield from self._trick(better)
            case Merit.PROTECT if other and seat is not None:
                threat = self.beaters(seat, other)[0]
                yield from (Ghost(threat, seat), Takes(threat, other, False))
            case Merit.CASH | Merit.CASH_LIKELY | Fault.LED_ROOK | Fault.LED_TOP_EARLY | Fault.WASTED_ROOK:
                yield from self._could_take(card)
            case Fault.SPENT_LAST_TRUMP | Fault.TOO_HIGH | Fault.OVERTOOK | Fault.WASTED_TRUMP:
                yield from self._could_take(card)
            case Fault.WON_NOTHING | Fault.THREW_WINNER | Fault.THREW_HIGH:
                yield from self._could_take(card)
            case Merit.KEEP_FOR_LAST | Merit.SAVE_ROOK | Merit.DUCK | Merit.PLAY_LOW if other:
                yield from self._could_take(other)
            case Merit.SAVE_TRUMP:
                yield from self._could_take(self.mine[self.trump][0])
            case Fault.BARED_COUNTER if other:
                yield from self._caught(other, self.above(other)[0], later=True)
            case Fault.LEFT_PARTNER | Fault.MISSED_POINTS | Fault.MISSED_TRICK | Fault.MISSED_BANK:
                yield from self._trick(better)
            case Effect.MAKES_NOW | Effect.SETS_NOW | Effect.LOSES_BID_NOW | Effect.GIVES_BID_NOW:
                yield from self._trick(card)
                yield Needs(reason.count, reason.kind in (Effect.MAKES_NOW, Effect.SETS_NOW))
            case Effect():
                yield from self._gain(reason, better)
            case _:
                yield from self._trick(card)

    def of_contract(self, reason: Reason, better: Action) -> Marks:
        card = reason.card
        match reason.kind:
            case Merit.EMPTY_COLOUR | Fault.MISSED_VOID if reason.colour:
                yield OutOf(self.view.seat, reason.colour)
            case Merit.BURY | Fault.KEPT_COUNTER if card:
                yield from self._caught(card, self.above(card)[0])
            case Merit.KEEP_TOPS | Fault.THREW_TOP | Fault.KEPT_LOW if card:
                yield from self._could_take(card)
            case Fault.BURIED_TOO_MUCH:
                counters = tuple(card for card in reason.cards if self.view.rules.points[card])
                yield PointsTo(reason.points, counters, False)
            case _ if isinstance(better, Call) and better.card not in (*self.view.hand, *self.view.discard):
                yield Ghost(better.card)
            case _:
                yield trumps_out(self.view, self.trump)

    def _hinge(self, reason: Reason) -> Marks:
        if (hinge := reason.cause(*HINGES)) and hinge.card:
            yield Ghost(hinge.card, hinge.seat)

    def _gain(self, reason: Reason, better: Card) -> Marks:
        other, hinge = reason.other, reason.cause(*HINGES)
        if reason.kind is Effect.COUNTER and other:
            yield from self._hinge(reason)
            if other in self.out[self.ranking.suit[other]] and not (hinge and hinge.card == other):
                yield Ghost(other)
            yield PointsTo(reason.points, (other,), True)
        elif other:
            yield from self._could_take(other)
        elif reason.kind is Effect.THIS_TRICK and self.view.trick.cards:
            yield from self._trick(better)
        else:
            yield trumps_out(self.view, self.trump)

    def _trick(self, card: Card) -> Marks:
        """Who is winning the trick once this card is on it, and the points in it."""
        view, trick = self.view, self.view.trick
        wins = self.takes(card)
        seat = view.seat if wins else trick.winner
        ours = bool(view.with_me(seat))
        if trick.cards:
            yield Takes(card, trick.best, True) if wins else Takes(trick.best, card, ours)
        yield from self._points((*trick.cards, card), ours, seat)

    def _caught(self, card: Card, by: Card, seat: int | None = None, later: bool = False) -> Marks:
        ours = seat is not None and bool(self.view.with_me(seat))
        yield from (Ghost(by, seat), Takes(by, card, ours))
        yield from self._points({*(() if later else self.view.trick.cards), card, by}, ours, seat)

    def _could_take(self, card: Card) -> Marks:
        """The richest unseen card that this one beats, in its own color if there is one."""
        points, ranking = self.view.rules.points, self.ranking
        prey = [other for cards in self.out.values() for other in cards if ranking.beats(card, other)]
        if prey:
            best = max(
                prey, key=lambda it: (points[it], ranking.suit[it] is ranking.suit[card], ranking.power[it])
            )
            yield from (Ghost(best), Takes(card, best, True))

    def _points(self, cards: Collection[Card], ours: bool, seat: int | None) -> Marks:
        rules = self.view.rules
        if counters := tuple(card for card in sorted(cards) if rules.points[card]):
            yield PointsTo(rules.count(counters), counters, ours, seat)
