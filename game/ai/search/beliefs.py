"""Where the hidden cards may be, from one seat's view."""

import random
from collections.abc import Mapping
from enum import Enum, auto

from game.ai.agreements import LAPSE, is_good_enough_to_bid, sound_bidders, unlikely_cards
from game.ai.native.bitstate import BitState
from game.ai.native.evidence import Evidence
from game.ai.native.policy import Policy
from game.ai.native.sampler import Sampler
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.core.cards import Cards
from game.core.view import View

ASIDE = 6  # the pile that is the widow, and later the discard
SETTLING = 12  # steps of the walk before the first deal, for each hidden card


class Style(Enum):
    """How another seat is known to bid. One that is not known is read as a sound player of any style."""

    PERSON = auto()  # up to a limit of its own, and it may be timid, bold or careless in the play too
    CLUB = auto()
    EXPERT = auto()


Styles = Mapping[int, Style]


class Beliefs:
    def __init__(
        self,
        view: View,
        rng: random.Random,
        stirring: float,
        styles: Styles | None = None,
        evidence: bool = True,
    ) -> None:
        """`stirring` is the steps of the walk between two deals, for each hidden card.

        Without `evidence`, all the deals that fit the view are as likely as one another.
        """
        self.view = view
        self.encoding = encoding_of(view.rules)
        self.policy = Policy(nets_for(view.rules))
        self.policy.rng.seed(rng.getrandbits(64))
        tables = self.encoding.history(view, view.widow)
        self.table = tables[-1]  # as the seat sees it: the other hands mean nothing
        seats = {style: sum(1 << at for at, its in (styles or {}).items() if its is style) for style in Style}
        clues = Evidence(self.policy, tables, seats[Style.PERSON])
        clues.clubs, clues.experts = seats[Style.CLUB], seats[Style.EXPERT]
        for number, turn in enumerate(view.turns if evidence else ()):
            clues.add(number, self.encoding.encode(turn.action, self.table.trump))
        owner = self.table.bidder if view.widow_taken else -1
        piles, sizes = self._known_piles()
        hidden = self.table.live & ~sum(piles)
        allowed = self._allowed(
            hidden, owner, [size - pile.bit_count() for pile, size in zip(piles, sizes, strict=True)]
        )
        for card in _shuffled(hidden, rng):
            if not _place(card, piles, sizes, allowed, set(), rng):
                raise ValueError("no deal fits this view")
        seen = self._mask(view.widow)
        unseen = _shuffled((piles[ASIDE] | (piles[owner] if owner >= 0 else 0)) & ~seen, rng)
        widow = seen | sum(unseen[: view.rules.widow - len(view.widow)])
        self._sampler = Sampler(clues, view.seat, owner, piles, allowed, widow, seen)
        self._steps = 2 + int(stirring * hidden.bit_count())
        self._sampler.stir(SETTLING * hidden.bit_count())
        self.table.hands = [self._mask(view.hand) * (seat == view.seat) for seat in range(6)]
        self._unlikely = {
            seat: self._mask(tuple(cards)) for seat, cards in unlikely_cards(view).items() if evidence
        }
        self._sound_bidders = sound_bidders(view) if evidence else []

    def draw(self, table: BitState) -> None:
        """Lay out a likely deal. Neighbouring draws share some cards."""
        while True:
            self._sampler.stir(self._steps)
            self._sampler.lay_out(table)
            if self._fits_agreements(table) or self.policy.rng.uniform() < LAPSE:
                return

    def _fits_agreements(self, table: BitState) -> bool:
        """Whether, with these cards, every partner has kept the agreements so far."""
        if not (self._unlikely or self._sound_bidders):
            return True
        hands, played = table.hands, table.played
        dealt = (self.encoding.cards(hands[seat] | played[seat], table.trump) for seat in self._sound_bidders)
        return not any(hands[seat] & cards for seat, cards in self._unlikely.items()) and all(
            is_good_enough_to_bid(self.view.rules, hand) for hand in dealt
        )

    def _mask(self, cards: Cards) -> int:
        return self.encoding.mask(cards, self.table.trump)

    def _known_piles(self) -> tuple[list[int], list[int]]:
        """The cards known to be in each pile, played ones included, and the piles' sizes."""
        view, rules = self.view, self.view.rules
        piles = [*self.table.played, self._mask(view.discard if view.widow_taken else view.widow)]
        piles[view.seat] |= self._mask(view.hand)
        sizes = [rules.hand_size * (seat in rules.seats) for seat in range(6)] + [rules.widow]
        if view.widow_taken and not view.has_discarded:
            sizes[self.table.bidder] += rules.widow
            sizes[ASIDE] = 0
        return piles, sizes

    def _allowed(self, hidden: int, owner: int, room: list[int]) -> list[int]:
        view, table, allowed = self.view, self.table, []
        for seat, voids in enumerate(table.voids):
            barred = sum(table.suit_cards(suit) for suit in range(6) if voids >> suit & 1)
            allowed.append(hidden & ~barred & ~(0 if seat == owner else self._mask(view.widow)))
        allowed.append(hidden & ~table.shown_if_discarded() if view.has_discarded else hidden)
        if not view.rules.call_own:
            allowed[owner] &= ~table.called
            allowed[ASIDE] &= ~table.called
        return [cards if space else 0 for cards, space in zip(allowed, room, strict=True)]


def _shuffled(cards: int, rng: random.Random) -> list[int]:
    bits = [1 << card for card in range(64) if cards >> card & 1]
    rng.shuffle(bits)
    return bits


def _place(
    card: int, piles: list[int], sizes: list[int], allowed: list[int], tried: set[int], rng: random.Random
) -> bool:
    """Put a hidden card in a pile that allows it, moving others on if they are in the way."""
    choices = [pile for pile, cards in enumerate(allowed) if cards & card and pile not in tried]
    if free := [pile for pile in choices if piles[pile].bit_count() < sizes[pile]]:
        piles[rng.choice(free)] |= card
        return True
    tried.update(choices)
    for pile in choices:
        for other in _shuffled(piles[pile] & allowed[pile], rng):
            if _place(other, piles, sizes, allowed, tried, rng):
                piles[pile] ^= card | other
                return True
    return False
