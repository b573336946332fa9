"""A hand of real cards, as one player remembers it. That player is seat 0, and no other hand is known."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace as changed
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.ai.levels import rng_for
from game.cancel import Stop, never
from game.core.actions import Action, Call, Deal, Discard, Play
from game.core.cards import Card, Cards
from game.core.counting import voids
from game.core.legal import check, discardable
from game.core.names import capital, card_name, colour_name
from game.core.rules import Rules
from game.core.state import Phase
from game.core.turns import take_turn
from game.core.view import View
from game.errors import BadInput, IllegalAction
from game.formats.protocol import check_possible
from game.formats.record import Record
from game.language import _

Question = Literal["hand", "dealer", "widow", "bid", "trump", "discard", "call", "play", "over"]
_TRIES = 300  # deals, since a likely one may still break a rule about the discard
_QUESTIONS: dict[Phase, Question] = {
    Phase.BID: "bid",
    Phase.TRUMP: "trump",
    Phase.DISCARD: "discard",
    Phase.CALL: "call",
    Phase.PLAY: "play",
}


class Argument(Struct, frozen=True):
    """Each answer gives a new one, or raises `IllegalAction` with the reason."""

    view: View
    names: Sequence[str]
    put_aside: Cards = ()  # the discard, while it is being entered

    @property
    def question(self) -> Question:
        """What is to be entered next."""
        view = self.view
        if view.phase is Phase.DEAL and not view.turns:
            return "hand" if len(view.hand) < view.rules.hand_size else "dealer"
        if view.to_act is None:
            return "over"
        return "widow" if self.widow_to_come else _QUESTIONS[view.phase]

    @property
    def widow_to_come(self) -> int:
        """How many of its cards this seat saw, and has yet to enter."""
        view, rules = self.view, self.view.rules
        whole = view.widow_taken and (rules.widow_shown == "all" or view.bidder == 0)
        return (rules.widow if whole else min(rules.widow, rules.widow_shown == "top")) - len(view.widow)

    @property
    def is_my_choice(self) -> bool:
        return self.view.to_act == 0 and self.question != "widow" and not self.put_aside

    @property
    def may_skip(self) -> bool:
        """Cards that were only seen may have been forgotten. Those that were held must be entered."""
        held = self.view.bidder == 0 and self.view.widow_taken
        return self.question in ("widow", "discard") and not held

    @property
    def seen(self) -> Cards:
        return (*self.view.hand, *self.view.played, *self.view.discard, *self.put_aside)

    def with_dealer(self, dealer: int, scores: tuple[int, ...]) -> Argument:
        first = self.view.rules.first_speaker(dealer)
        return self._with(dealer=dealer, scores=scores, phase=Phase.BID, to_act=first)

    def with_card(self, card: Card) -> Argument:
        view, question = self.view, self.question
        if question == "call":
            return self.after(Call(card))
        if view.to_act == 0 and question in ("play", "discard"):
            if card in self.put_aside or card not in view.hand:
                self._check_unseen(card)
                raise _refusal(_("{card} is not in your hand."), card)
        else:
            self._check_unseen(card)
        if question == "hand":
            return self._with(hand=tuple(sorted((*view.hand, card))))
        if question == "widow":
            return self._with_widow_card(card)
        if card in view.widow and view.to_act != view.bidder:
            raise _refusal(_("{card} was in the widow, so only the bidder can have it."), card)
        return self._with_discarded(card) if question == "discard" else self.after(Play(card))

    def skipped(self) -> Argument:
        """A widow that is forgotten is as good as one that was never shown."""
        if self.question == "discard":
            return self.after(Discard(self.put_aside))
        return self._with(rules=changed(self.view.rules, widow_shown="none"), widow=())._moved_on()

    def after(self, action: Action) -> Argument:
        view = self.view
        if view.to_act == 0 or not isinstance(action, Play | Discard | Call):
            check(view, view.hand, action)
        if isinstance(action, Discard):
            view = replace(view, discard=tuple(sorted(action.cards)))
            action = Discard(view.face_up(view.discard))
        elif isinstance(action, Play) and view.to_act:
            self._check_follows(view.to_act, action.card)
        view = [after for __, after in take_turn(view, action)][-1]
        hand = tuple(card for card in view.hand if card not in view.played and card not in view.discard)
        argument = Argument(replace(view, hand=hand), self.names)
        if view.has_discarded and not argument.widow_to_come:
            check_possible(argument.view)
        return argument._moved_on()

    def _moved_on(self) -> Argument:
        """With the widow in hand if this seat took it, or past a discard of which nothing is shown."""
        view = self.view
        if view.bidder == 0 and view.widow_taken and not (view.has_discarded or self.widow_to_come):
            return self._with(hand=tuple(sorted({*view.hand, *view.widow})))
        hidden = self.question == "discard" and not view.face_up(view.rules.deck)
        return self.after(Discard(())) if hidden else self

    def _with(self, **facts: object) -> Argument:
        return replace(self, view=replace(self.view, **facts))

    def _with_widow_card(self, card: Card) -> Argument:
        view = self.view
        if card in view.widow:
            raise _refusal(_("{card} is already in the widow."), card)
        return self._with(widow=(*view.widow, card))._moved_on()

    def _with_discarded(self, card: Card) -> Argument:
        view, cards = self.view, (*self.put_aside, card)
        if view.to_act == 0 and card not in discardable(view.rules, view.hand):
            raise IllegalAction(_("A counter may be discarded only when no other card is left."))
        if view.to_act != 0 and not view.face_up((card,)):
            raise _refusal(_("{card} would have been discarded face down."), card)
        return (
            self.after(Discard(cards)) if len(cards) == view.rules.widow else replace(self, put_aside=cards)
        )

    def _check_unseen(self, card: Card) -> None:
        if card in self.view.played:
            raise _refusal(_("{card} has already been played."), card)
        if card in self.view.discard or card in self.put_aside:
            raise _refusal(_("{card} is already in the discard."), card)
        if card in self.view.hand:
            raise _refusal(_("{card} is already in your hand."), card)

    def _check_follows(self, seat: int, card: Card) -> None:
        if (suit := self.view.ranking.suit[card]) in voids(self.view)[seat]:
            reason = _("{name} did not follow {colour} earlier, and so cannot have {card}.")
            facts = {"name": self.names[seat], "colour": colour_name(suit), "card": card_name(card)}
            raise IllegalAction(reason.format(**facts))


def new_argument(rules: Rules, names: Sequence[str]) -> Argument:
    return Argument(View(rules, 0, (0,) * rules.players), names)


def _refusal(words: str, card: Card) -> IllegalAction:
    return IllegalAction(capital(words.format(card=card_name(card))))


def dealt_to_fit(view: View, stop: Stop = never) -> Record | None:
    """A record that leads to this view, with the unknown cards where the bids and plays make them likely."""
    from game.ai.native.bitstate import BitState
    from game.ai.search.beliefs import Beliefs

    beliefs = Beliefs(view, rng_for(view, 0), 2.0)
    table = BitState(beliefs.encoding.setup)

    def cards(mask: int) -> Cards:
        return beliefs.encoding.cards(mask, table.trump)

    for __ in range(_TRIES):
        beliefs.draw(table)
        widow = (*view.widow, *(card for card in cards(table.widow) if card not in view.widow))
        held = (table.hands[seat] | table.played[seat] for seat in view.rules.seats)
        discard = table.discard if view.has_discarded else 0
        hands = (cards(mask | discard * (seat == view.bidder)) for seat, mask in enumerate(held))
        deal = Deal(tuple(tuple(card for card in hand if card not in widow) for hand in hands), widow)
        actions = (Discard(cards(discard)) if isinstance(it, Discard) else it for __, it in view.turns)
        record = Record(view.rules, view.dealer, view.scores, (deal, *actions))
        try:
            record.replay()
        except BadInput:
            continue
        return record
    return None
