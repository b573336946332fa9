"""What the words of each reason claim, checked with all cards open and none of the coach's code."""

from game.coach.reasons.kinds import Fault, Merit
from game.core.cards import Colour
from game.core.legal import playable


class Truth:
    """A position with every card open, a choice `made` in it, and perhaps a `better` one."""

    def __init__(self, state, made, better=None):
        self.state, self.rules, self.made, self.better = state, state.rules, made, better
        self.me, self.hand = state.to_act, state.hands[state.to_act]
        self.worth = state.rules.points
        if state.trump:
            self.suit, self.power = state.ranking.suit, state.ranking.power
        self.table = state.trick.cards
        self.pot = sum(self.worth[card] for card in self.table)
        players = state.rules.players
        self.later = [(self.me + step) % players for step in range(1, players - len(self.table))]
        self.elsewhere = [card for seat, hand in enumerate(state.hands) if seat != self.me for card in hand]
        self.unseen = self.elsewhere + list(state.discard if self.me != state.bidder else ())

    def friend(self, seat):
        side = self.state.bidding_side
        return seat != self.me and (seat in side) == (self.me in side)

    def foes(self, seats=None):
        seats = self.rules.seats if seats is None else seats
        return [seat for seat in seats if seat != self.me and not self.friend(seat)]

    def trump(self, card):
        return self.suit[card] is self.state.trump

    def winner(self, *cards):
        cards = self.table + cards
        return max(cards, key=lambda c: (self.trump(c), self.suit[c] is self.suit[cards[0]], self.power[c]))

    def takes(self, card):
        return self.winner(card) == card

    def beaten_by(self, card):
        """The cards in later opponents' hands that would beat the trick as this card leaves it."""
        theirs = [other for seat in self.foes(self.later) for other in self.state.hands[seat]]
        return [other for other in theirs if self.winner(card, other) == other]

    def only_trumps_beat(self, card):
        led = self.suit[(*self.table, card)[0]]
        return all(self.trump(other) and self.suit[other] is not led for other in self.beaten_by(card))

    def outranks(self, one, other):
        return self.suit[one] is self.suit[other] and self.power[one] > self.power[other]

    def top(self, card):
        return not any(self.outranks(other, card) for other in self.elsewhere)

    def holding(self, colour, seat=None):
        return [
            card for card in self.state.hands[self.me if seat is None else seat] if self.suit[card] is colour
        ]

    def foe_trumps(self):
        return [card for seat in self.foes() for card in self.holding(self.state.trump, seat)]

    def has_shown_void(self, seat, colour):
        return any(
            self.suit[trick.cards[0]] is colour
            and self.suit[card] is not colour
            and card not in self.rules.wild
            for trick in (*self.state.tricks, self.state.trick)
            for player, card in zip(trick.seats, trick.cards, strict=True)
            if player == seat
        )

    def could_hold(self, seat, card):
        return card in self.unseen and not self.has_shown_void(seat, self.suit[card])

    def could_beat(self, seat, *cards):
        return seat in self.later and any(
            self.could_hold(seat, other) and self.winner(*cards, other) == other for other in self.unseen
        )

    def could_trump(self, seat):
        return any(self.trump(card) and self.could_hold(seat, card) for card in self.unseen)

    def is_winning(self, reason):
        return reason.other == self.winner() == self.table[self.state.trick.seats.index(reason.seat)]

    def legal(self):
        return playable(self.state, self.hand)

    def length(self, colour):
        return sum(card in self.rules.specials or card.colour is colour for card in self.hand)

    def empties(self, discard, colour):
        kept = set(self.hand) - set(discard.cards)
        ruffs = any(self.trump(card) and card not in self.rules.wild for card in kept)
        return self.holding(colour) and not kept & set(self.holding(colour)) and ruffs

    def last_trick_pays(self):
        return self.rules.last_trick_bonus or self.rules.discard_goes_to == "last-trick"


def _feeds(t, r):
    return t.is_winning(r) and t.friend(r.seat) and not t.takes(r.card) and r.points == t.worth[r.card] > 0


def _banks(t, r, card):
    exposed = r.other in t.unseen and t.outranks(r.other, card)
    return exposed and t.takes(card) and t.only_trumps_beat(card) and r.points == t.worth[card] > 0


def _last_of_its_colour(t, r):
    return t.holding(r.colour) == [r.card] and not t.trump(r.card) and t.holding(t.state.trump)


def _hopes(t, r):
    return t.friend(r.seat) and t.could_beat(r.seat, r.card) and r.points == t.worth[r.card] > 0


def _lost(t, r):
    helpers = [card for seat in t.later if t.friend(seat) for card in t.state.hands[seat]]
    beaten = any(t.winner(r.card, card) == card for card in helpers)
    return t.is_winning(r) and r.seat in t.foes() and not t.takes(r.card) and not beaten


def _best_of_colours(t, cards, rank):
    return len(cards) > 1 and all(card in t.hand and card.rank == rank for card in cards)


def _strongest(t, r):
    def height(colour):
        return sum(
            t.rules.ranks.index(c.rank) for c in t.hand if c.colour is colour and c not in t.rules.specials
        )

    others = [colour for colour in Colour if colour is not r.colour]
    return all(
        (t.length(colour), height(colour)) < (t.length(r.colour), height(r.colour)) for colour in others
    )


CLAIMS = {
    Merit.LONGEST: lambda t, r: (
        [c for c in Colour if t.length(c) >= r.count] == [t.made.colour] and r.count == t.length(r.colour)
    ),
    Merit.STRONGEST: _strongest,
    Merit.GUARD_COUNTERS: lambda t, r: (
        t.length(r.colour) == max(map(t.length, Colour))
        and any(t.worth[c] and c.colour is r.colour and c.rank != t.rules.ranks[-1] for c in t.hand)
    ),
    Merit.TOP_TRUMP: lambda t, r: (
        r.card in t.hand and (r.card.colour, r.card.rank) == (r.colour, t.rules.ranks[-1])
    ),
    Merit.NO_TRUMP: lambda t, r: (
        r.colour is t.made.colour and _best_of_colours(t, r.cards, t.rules.ranks[{"N": -1, "L": 0}[r.colour]])
    ),
    Merit.KEEP_TOPS: lambda t, r: all(
        card in set(t.hand) - set(t.made.cards) and t.top(card) for card in r.cards
    ),
    Merit.EMPTY_COLOUR: lambda t, r: t.empties(t.made, r.colour),
    Merit.BURY: lambda t, r: r.card in t.made.cards and r.points == t.worth[r.card] > 0 and not t.top(r.card),
    Merit.KEEP_STRENGTH: lambda t, r: not any(t.trump(card) or t.top(card) for card in t.made.cards),
    Merit.CALL_TRUMP: lambda t, r: r.card in t.elsewhere and t.trump(r.card) and t.top(r.card),
    Merit.CALL_TOP: lambda t, r: r.card in t.elsewhere and t.suit[r.card] is r.colour and t.top(r.card),
    Merit.DRAW_TRUMP: lambda t, r: (
        not t.table and t.trump(r.card) and not t.beaten_by(r.card) and any(map(t.could_trump, t.later))
    ),
    Merit.FORCE_OUT: lambda t, r: (
        t.trump(r.card) and not t.worth[r.card] and r.other in t.unseen and t.outranks(r.other, r.card)
    ),
    Merit.DRIVE_OUT_TRUMP: lambda t, r: (
        not t.table and t.trump(r.card) and r.other in t.unseen and t.outranks(r.other, r.card)
    ),
    Merit.CASH: lambda t, r: not t.table and not t.beaten_by(r.card),
    Merit.CASH_LIKELY: lambda t, r: (
        t.top(r.card) and t.suit[r.card] is r.colour and t.only_trumps_beat(r.card)
    ),
    Merit.LEAD_TO_VOID: lambda t, r: (
        t.friend(r.seat) and not t.holding(t.suit[r.card], r.seat) and t.could_trump(r.seat)
    ),
    Merit.FORCE_TRUMP: lambda t, r: (
        r.seat in t.foes()
        and not t.holding(t.suit[r.card], r.seat)
        and t.could_trump(r.seat)
        and not t.worth[r.card]
    ),
    Merit.SET_UP: lambda t, r: (
        r.better in t.hand
        and t.outranks(r.other, r.card)
        and r.other in t.unseen
        and {c for c in t.elsewhere if t.outranks(c, r.card) or t.outranks(c, r.better)} <= {r.other}
    ),
    Merit.LEAD_SHORT: _last_of_its_colour,
    Merit.SPARE_TRUMPS: lambda t, r: not t.foe_trumps() and t.holding(t.state.trump) and not t.trump(r.card),
    Merit.LEAD_BLANK: lambda t, r: not t.worth[r.card] and any(t.worth[card] for card in t.hand),
    Merit.LEAD_HOPING: lambda t, r: (
        t.friend(r.seat)
        and t.could_hold(r.seat, r.other)
        and t.top(r.other)
        and t.outranks(r.other, r.card)
        and r.points == t.worth[r.card] > 0
    ),
    Merit.FEED_HOPING: _feeds,
    Merit.KEEP_FOR_LAST: lambda t, r: (
        r.card != r.other and r.other in t.holding(t.state.trump) and t.top(r.other) and t.last_trick_pays()
    ),
    Merit.FEED: lambda t, r: _feeds(t, r) and not t.beaten_by(r.card),
    Merit.FEED_LIKELY: lambda t, r: _feeds(t, r) and t.only_trumps_beat(r.card),
    Merit.FEED_VOID: lambda t, r: _hopes(t, r) and not t.holding(t.suit[t.table[0]], r.seat),
    Merit.FEED_AHEAD: lambda t, r: _hopes(t, r) and r.other == t.winner(r.card),
    Merit.LEAVE_TO_PARTNER: lambda t, r: (
        t.is_winning(r) and t.friend(r.seat) and not t.takes(r.card) and any(map(t.takes, t.legal()))
    ),
    Merit.PROTECT: lambda t, r: (
        t.friend(t.state.trick.winner)
        and t.could_beat(r.seat)
        and t.takes(r.card)
        and t.only_trumps_beat(r.card)
    ),
    Merit.BANK: lambda t, r: _banks(t, r, r.card),
    Merit.ROOK_IN: lambda t, r: r.card in t.rules.wild and t.takes(r.card) and r.points == t.pot > 0,
    Merit.TRUMP_IN: lambda t, r: (
        r.colour is t.suit[t.table[0]]
        and not t.holding(r.colour)
        and t.trump(r.card)
        and t.takes(r.card)
        and r.other == t.winner()
    ),
    Merit.WIN_CHEAPLY: lambda t, r: (
        t.takes(r.card)
        and not t.beaten_by(r.card)
        and r.other in t.hand
        and (t.outranks(r.other, r.card) or r.other in t.rules.wild)
    ),
    Merit.WIN: lambda t, r: t.takes(r.card) and not t.beaten_by(r.card),
    Merit.WIN_LIKELY: lambda t, r: (
        t.takes(r.card) and t.only_trumps_beat(r.card) and t.suit[r.card] is r.colour
    ),
    Merit.FORCE_HIGH: lambda t, r: (
        t.takes(r.card) and r.other == t.winner() and r.seat in t.later and not t.friend(t.state.trick.winner)
    ),
    Merit.SAVE_ROOK: lambda t, r: (
        r.card != r.other
        and r.other in set(t.hand) & set(t.rules.wild)
        and t.pot <= t.rules.total_points / 12
    ),
    Merit.SAVE_TRUMP: lambda t, r: not t.pot and not t.trump(r.card) and any(map(t.trump, t.legal())),
    Merit.MAKE_VOID: _last_of_its_colour,
    Merit.TRICK_LOST: lambda t, r: _lost(t, r) and not t.worth[r.card] and any(t.worth[c] for c in t.legal()),
    Merit.GIVE_NOTHING: lambda t, r: (
        not t.worth[r.card] and any(t.worth[card] for card in t.legal()) and not t.takes(r.card)
    ),
    Merit.GIVE_LEAST: lambda t, r: (
        r.points == t.worth[r.card] == min(t.worth[c] for c in t.legal() if not t.takes(c))
    ),
    Merit.DUCK: lambda t, r: (
        t.friend(r.seat)
        and r.seat in t.later
        and r.other in t.legal()
        and t.takes(r.other)
        and not t.takes(r.card)
    ),
    Merit.PLAY_LOW: lambda t, r: not t.worth[r.card] and r.other in t.hand and t.outranks(r.other, r.card),
    Fault.SHORT_TRUMP: lambda t, r: (
        r.count == t.length(r.colour) > t.length(t.made.colour) == r.points and r.colour is t.better.colour
    ),
    Fault.NEEDS_TRUMP: lambda t, r: t.made.colour in "NL" and r.count == t.length(t.better.colour) > 1,
    Fault.THREW_TRUMP: lambda t, r: t.trump(r.card) and r.card in set(t.made.cards) - set(t.better.cards),
    Fault.THREW_TOP: lambda t, r: t.top(r.card) and r.card in set(t.made.cards) - set(t.better.cards),
    Fault.MISSED_VOID: lambda t, r: t.empties(t.better, r.colour) and not t.empties(t.made, r.colour),
    Fault.KEPT_COUNTER: lambda t, r: (
        r.card in set(t.better.cards) - set(t.made.cards)
        and not t.top(r.card)
        and r.points == t.worth[r.card] > 0
    ),
    Fault.BURIED_TOO_MUCH: lambda t, r: (
        r.points == t.rules.count(t.made.cards) > t.rules.count(t.better.cards)
        and t.rules.discard_goes_to == "last-trick"
    ),
    Fault.KEPT_LOW: lambda t, r: (
        t.outranks(r.card, r.better)
        and r.card in t.made.cards
        and r.better in set(t.better.cards) - set(t.made.cards)
    ),
    Fault.CALLED_OWN: lambda t, r: r.card not in t.elsewhere and r.better in t.elsewhere,
    Fault.CALLED_LOW: lambda t, r: not t.top(r.card) and t.top(r.better) and r.better in t.elsewhere,
    Fault.LED_INTO_VOID: lambda t, r: (
        r.colour is t.suit[r.card]
        and not t.holding(r.colour, r.seat)
        and t.could_trump(r.seat)
        and not t.trump(r.card)
    ),
    Fault.LED_COUNTER: lambda t, r: (
        r.points == t.worth[r.card] > t.worth[r.better]
        and r.other in t.unseen
        and t.outranks(r.other, r.card)
    ),
    Fault.LED_TRUMP_COUNTER: lambda t, r: (
        t.worth[r.card] > t.worth[r.better] == 0
        and r.other in t.unseen
        and t.trump(r.other)
        and t.outranks(r.other, r.card)
        and t.outranks(r.other, r.better)
    ),
    Fault.LED_ROOK: lambda t, r: not t.table and t.trump(r.card) and t.top(r.card),
    Fault.LED_FOR_TRUMPING: lambda t, r: (
        t.suit[r.card] is r.colour
        and not t.trump(r.card)
        and any(map(t.could_trump, t.later))
        and r.points == t.worth[r.card] > t.worth[r.better]
    ),
    Fault.LED_LOSING_TRUMP: lambda t, r: (
        t.trump(r.card) and not t.trump(r.better) and r.other in t.unseen and t.outranks(r.other, r.card)
    ),
    Fault.UNDERLED: lambda t, r: r.other in t.unseen and t.outranks(r.other, r.card) and t.top(r.better),
    Fault.LEFT_TRUMP_OUT: lambda t, r: (
        t.trump(r.better) and not t.trump(r.card) and any(map(t.could_trump, t.later))
    ),
    Fault.DREW_FOR_NOTHING: lambda t, r: t.trump(r.card) and not t.trump(r.better) and not t.foe_trumps(),
    Fault.DREW_FOR_BIDDER: lambda t, r: (
        t.trump(r.card) and not t.trump(r.better) and r.seat == t.state.bidder and r.seat in t.foes()
    ),
    Fault.SPENT_LAST_TRUMP: lambda t, r: t.trump(r.card) and t.top(r.card) and t.last_trick_pays(),
    Fault.GIFT: lambda t, r: (
        t.is_winning(r)
        and r.seat in t.foes()
        and not t.takes(r.card)
        and r.points == t.worth[r.card] > t.worth[r.better]
    ),
    Fault.RISKED_COUNTER: lambda t, r: (
        r.seat in t.later
        and t.could_hold(r.seat, r.other)
        and t.winner(r.card, r.other) == r.other
        and r.points == t.worth[r.card] > t.worth[r.better]
    ),
    Fault.MISSED_FEED: lambda t, r: (
        t.is_winning(r)
        and t.friend(r.seat)
        and t.only_trumps_beat(r.better)
        and r.points == t.worth[r.better] > t.worth[r.card]
    ),
    Fault.MISSED_HOPE: lambda t, r: (
        t.friend(r.seat)
        and t.could_beat(r.seat, r.better)
        and r.other == t.winner(r.better)
        and r.points == t.worth[r.better] > t.worth[r.card]
    ),
    Fault.WON_NOTHING: lambda t, r: not t.pot and t.takes(r.card) and t.outranks(r.card, r.better),
    Fault.LEFT_PARTNER: lambda t, r: (
        t.friend(r.seat)
        and t.table[t.state.trick.seats.index(r.seat)] == r.other
        and t.worth[r.other]
        and not t.friend(t.state.trick.winner)
        and t.takes(r.better)
    ),
    Fault.MISSED_POINTS: lambda t, r: t.is_winning(r) and t.takes(r.better) and r.points == t.pot > 0,
    Fault.MISSED_TRICK: lambda t, r: t.is_winning(r) and t.takes(r.better) and not t.takes(r.card),
    Fault.MISSED_BANK: lambda t, r: _banks(t, r, r.better),
    Fault.TOO_LOW: lambda t, r: (
        r.seat in t.later
        and t.could_hold(r.seat, r.other)
        and t.winner(r.card, r.other) == r.other
        and t.takes(r.better)
        and t.only_trumps_beat(r.better)
    ),
    Fault.TOO_HIGH: lambda t, r: t.takes(r.better) and t.outranks(r.card, r.better),
    Fault.SPENT_HIGH: lambda t, r: (
        r.seat in t.later
        and t.could_hold(r.seat, r.other)
        and t.winner(r.card, r.other) == r.other
        and t.outranks(r.card, r.better)
    ),
    Fault.LED_TOP_EARLY: lambda t, r: not t.table and t.top(r.card),
    Fault.OVERTOOK: lambda t, r: (
        t.is_winning(r) and t.friend(r.seat) and t.takes(r.card) and not t.takes(r.better)
    ),
    Fault.WASTED_ROOK: lambda t, r: r.card in t.rules.wild and t.pot <= t.rules.total_points / 12,
    Fault.WASTED_TRUMP: lambda t, r: (
        t.trump(r.card) and not t.trump(r.better) and not (t.pot and t.takes(r.card))
    ),
    Fault.THREW_WINNER: lambda t, r: t.top(r.card) and not t.takes(r.card) and t.suit[r.card] is r.colour,
    Fault.THREW_HIGH: lambda t, r: not t.takes(r.card) and t.outranks(r.card, r.better),
    Fault.BARED_COUNTER: lambda t, r: (
        set(t.holding(r.colour)) == {r.card, r.other}
        and t.worth[r.other]
        and any(t.outranks(card, r.other) for card in t.unseen)
    ),
}
