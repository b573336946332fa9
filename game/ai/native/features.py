# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""What the seat to act knows, as the inputs of a net. Any change here needs the nets trained again.

A description is a list of features, each one value out of a few: first those about the position, then those
about each option. Cards are described by what is left above and below them, so one net serves any deck.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        BID,
        CALL,
        CALLED,
        DISCARD,
        FIXED,
        PASS,
        PLAY,
        ROWS,
        TRUMP,
        bit,
        count,
        highest,
        lane,
        lowest,
        row,
    )  # fmt: skip
    from game.ai.native.bitstate import BitRules, BitState


def tops(mine: int, live: int, depth: int) -> int:
    """Which of the highest live cards of a colour are mine, one bit each."""
    pattern = 0
    for __ in range(depth):
        place = highest(live | 1)
        pattern = 2 * pattern + ((mine & live) >> place & 1)
        live &= ~(1 << place)
    return pattern


def coarse(amount: int) -> int:
    """0 to 15: exact for small amounts, rougher for large ones."""
    if amount < 8:
        return max(amount, 0)
    return min(4 + amount // 2, 12) if amount < 20 else min(8 + amount // 4, 15)


def units(setup: BitRules, points: int) -> int:
    return (max(points, 0) + setup.unit - 1) // setup.unit


class Features:
    def __init__(self) -> None:
        self.options = self.used = self.offset = self.base = 0
        self.recording = False
        if not cython.compiled:
            self.names, self.sizes = [""] * ROWS, [0] * ROWS
            self.active = [0] * 2048  # the row that each feature picks
            self.starts = [0] * 65  # where each option's features begin
            self.actions = [0] * 64
            self.alike = [0] * 64  # how many cards an option stands for
            self.stances = [0] * 6  # by seat: 0 a friend, 1 a foe, 2 not known
            self.order, self.keys = [0] * 4, [0] * 4

    def feature(self, name: str, value: int, size: int) -> None:
        """One of `size` values, each with a row of weights. A larger value counts as the last."""
        self.feature_if(True, name, value, size)

    def feature_if(self, present: bool, name: str, value: int, size: int) -> None:
        """The rows are set aside either way."""
        if self.recording:
            self.names[self.offset], self.sizes[self.offset] = name, size
        self.active[self.used] = self.offset + min(value, size - 1)
        self.used += present
        self.offset += size

    def layout(self, table: BitState, net: int) -> list[tuple[str, int]]:
        """The name and size of each of a net's features, in the order of its rows."""
        for first in range(ROWS):
            self.sizes[first] = 0
        self.recording = True
        self.describe(table, net)
        self.recording = False
        return [(self.names[first], self.sizes[first]) for first in range(ROWS) if self.sizes[first]]

    def option(self, action: int) -> None:
        if not self.options:
            self.base = self.offset
        self.offset = self.base
        self.starts[self.options], self.actions[self.options], self.alike[self.options] = self.used, action, 1
        self.options += 1

    def describe(self, table: BitState, net: int) -> None:
        self.options = self.used = self.offset = 0
        if net == PLAY:
            self.plays(table)
        else:
            self.rules(table.setup)
            if net == BID:
                self.bids(table)
            elif net == TRUMP:
                self.trumps(table)
            elif net == DISCARD:
                self.discards(table)
            elif net == CALL:
                self.calls(table)
            else:
                self.shape(table, table.hands[table.turn], -1)
                self.option(0)
                self.feature(
                    "seat_from_dealer",
                    (table.turn + table.setup.players - table.dealer) % table.setup.players,
                    6,
                )
        self.starts[self.options] = self.used

    def rules(self, setup: BitRules) -> None:
        self.feature("players_and_teams", 3 * (setup.players - 3) + setup.teams, 12)
        self.feature("hand_size", coarse(setup.hand_size), 13)
        self.feature(
            "widow_rules",
            3 * min(setup.widow_size, 9) + (2 if setup.trump_first else 1 if setup.widow_shown else 0),
            30,
        )
        rook = 0 if setup.rook < 0 else 1 + min((count(row(setup.plain, 1) >> setup.rook) + 5) // 6, 2)
        self.feature("special_cards", 4 * rook + 2 * (setup.red_one >= 0) + setup.any_time, 16)
        self.feature("special_points", 20 * setup.points(setup.roving) // setup.total, 8)
        self.feature(
            "bonuses",
            3 * min(12 * setup.last_bonus // setup.total, 2) + 12 * setup.most_bonus // setup.total,
            9,
        )
        self.feature(
            "discard_rules",
            4 * setup.discard_to_bidder + 2 * setup.counters_banned + (setup.trick_points > 0),
            8,
        )
        self.feature("lead_rules", 4 * setup.bidder_leads + 2 * setup.lead_step + setup.scores_bid, 8)

    def colour(self, setup: BitRules, cards: int, deck: int) -> None:
        length = min(count(cards), 9)
        self.feature("length_and_tops", 4 * length + tops(cards, deck, 2), 40)
        self.feature("top_five", tops(cards, deck, 5), 32)
        self.feature(
            "length_and_points", 8 * min(length, 5) + min(units(setup, setup.row_points(cards)), 7), 48
        )

    def shape(self, table: BitState, hand: int, trump: int) -> None:
        """A whole hand: trump if there is one, then the other colours from the longest."""
        setup = table.setup
        plain = hand & setup.plain
        for colour in range(4):
            cards = row(plain, colour)
            key = 1 << 24 if colour == trump else count(cards) << 16 | cards
            slot = colour
            while slot and self.keys[slot - 1] < key:
                self.keys[slot], self.order[slot] = self.keys[slot - 1], self.order[slot - 1]
                slot -= 1
            self.keys[slot], self.order[slot] = key, colour
        first = self.order[0]
        cards = row(setup.moved(hand, first), first)
        self.colour(setup, cards, row(setup.moved(table.live, first), first))
        for slot in range(1, 4):
            self.colour(setup, row(plain, self.order[slot]), row(setup.plain, self.order[slot]))
        rook = setup.rook >= 0 and cards >> setup.rook & 1 != 0
        red_one = setup.red_one >= 0 and cards >> setup.red_one & 1 != 0
        self.feature("longest_and_specials", 4 * min(count(cards), 9) + 2 * red_one + rook, 40)
        self.feature(
            "share_of_longest", 12 * count(cards) // count(row(setup.plain, first) | setup.roving), 12
        )

    def contract(self, table: BitState) -> None:
        self.feature("contract", max(24 * table.bid // table.setup.total - 9, 0), 16)
        self.feature(
            "bidder_from_dealer", (table.bidder + table.setup.players - table.dealer) % table.setup.players, 6
        )

    def bids(self, table: BitState) -> None:
        setup, seat = table.setup, table.turn
        price = table.price()
        self.shape(table, table.hands[seat], -1)
        self.feature("seat_from_dealer", (seat + setup.players - table.dealer) % setup.players, 6)
        self.feature("has_bid", 2 * (table.bids[seat] > 0) + setup.dealer_forced, 4)
        rivals = 0
        for step in range(1, 6):
            other = (seat + step) % setup.players
            state = 0
            if step < setup.players:
                out = table.passed >> other & 1
                friend = setup.teams == FIXED and step % 2 == 0
                rivals += not out and not friend
                state = 1 + out
                if other == table.bidder:
                    state = 3
                elif table.bids[other]:
                    state = 4 + 4 * out + min(max(24 * (price - table.bids[other]) // setup.total - 2, 0), 3)
                state += 12 * friend
            self.feature("other_bidder", state, 24)
        holder = 0 if not table.bid else 1 + (setup.teams == FIXED and (seat + table.bidder) % 2 == 0)
        self.feature("rivals_and_holder", 3 * min(rivals, 3) + holder, 12)
        level = min(max(24 * price // setup.total - 7, 0), 17)
        self.feature("level_and_holder", 3 * level + holder, 54)
        self.feature("price", max(60 * price // setup.total - 20, 0), 41)
        if table.may_pass():
            self.option(PASS)
            self.feature("call_and_holder", holder, 15)
            self.feature("call_level", level, 36)
        for jump in range(4):
            bid = price + 5 * (jump if jump < 3 else 4) * max(setup.total // 100, 1)
            if bid <= setup.max_bid:
                self.option(bid)
                self.feature("call_and_holder", 3 + 3 * jump + holder, 15)
                self.feature("call_level", 18 + max(24 * bid // setup.total - 7, 0), 36)

    def trumps(self, table: BitState) -> None:
        self.contract(table)
        for colour in range(4):
            self.option(colour)
            self.shape(table, table.hands[table.turn], colour)

    def discards(self, table: BitState) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        self.contract(table)
        self.shape(table, hand, table.trump)
        rest = hand
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            colour, place = card >> 4, card & 15
            mine, live = row(hand, colour), row(table.live, colour)
            trump = 1 if colour == table.trump else 0
            length, above = min(count(mine), 7), count((live & ~mine) >> place)
            slot = 0
            while self.order[slot] != colour:
                slot += 1
            self.option(card)
            self.feature("slot_and_length", 8 * slot + length, 32)
            self.feature("cards_above", 10 * trump + min(above, 9), 20)
            self.feature(
                "place_in_hand",
                5 * min(count(mine >> place) - 1, 4) + min(count(mine) - count(mine >> place), 4),
                25,
            )
            self.feature(
                "points_and_above",
                20 * trump + 4 * min(units(setup, setup.values[place]), 4) + min(above, 3),
                40,
            )
            self.feature("colour_length_and_tops", 16 * min(length - 1, 4) + tops(mine, live, 4), 80)
            self.feature(
                "colour_length_and_points",
                6 * min(length - 1, 4) + min(units(setup, setup.row_points(mine)), 5),
                30,
            )
            self.feature("was_shown", 2 * trump + (table.shown >> card & 1), 4)

    def calls(self, table: BitState) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        self.contract(table)
        self.shape(table, hand, table.trump)
        for colour in range(4):
            missing = row(table.live & ~hand & ~table.discard, colour)
            trump = 1 if colour == table.trump else 0
            for depth in range(1 + 2 * trump):
                if missing:
                    place = highest(missing)
                    missing ^= 1 << place
                    self.option(16 * colour + place)
                    self.feature("called_kind", 1 + trump + depth, 5)
                    self.feature(
                        "called_rank", 6 * trump + min(count(row(table.live, colour) >> place) - 1, 5), 12
                    )
                    self.feature("called_length", 8 * trump + min(count(row(hand, colour)), 7), 16)
                    self.feature("called_points", units(setup, setup.values[place]), 6)
        self.option(highest(hand))  # calling one's own card is playing alone
        self.feature("called_kind", 0, 5)

    def take_sides(self, table: BitState) -> int:
        """Fill in `stances`. The role is 0 for the bidder, 1 for a partner and 2 for a defender."""
        seat, side = table.turn, table.side()
        holds = (table.hands[seat] | (table.discard if seat == table.bidder else 0)) & table.called != 0
        sure = table.setup.teams != CALLED or table.partner >= 0 or holds
        if holds:
            side |= 1 << seat
        for other in range(table.setup.players):
            known = sure or other == table.bidder or other == seat
            self.stances[other] = (side >> other ^ side >> seat) & 1 if known else 2
        return 0 if seat == table.bidder else 2 - (side >> seat & 1)

    def plays(self, table: BitState) -> None:
        seat, role = table.turn, self.take_sides(table)
        unseen = table.live & ~table.hands[seat] & ~(0 if role else table.discard)
        self.position(table, role, unseen)
        self.seats(table, role, unseen)
        legal = rest = table.playable()
        last = -1
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            if (
                last >> 4 == card >> 4
                and table.setup.values[last & 15] == table.setup.values[card & 15]
                and not (unseen | table.trick) & (bit(card) - bit(last))
                and not (table.wild | table.called) & (bit(card) | bit(last))
            ):
                self.alike[self.options - 1] += 1
            else:
                self.card(table, card, role, unseen, legal)
            last = card

    def position(self, table: BitState, role: int, unseen: int) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        mine, out = row(hand, table.trump), row(unseen, table.trump)
        defends = 1 if role == 2 else 0
        self.feature("players_and_teams", 3 * (setup.players - 3) + setup.teams, 12)
        self.feature("tricks_left", 3 * coarse(table.tricks_left) + role, 39)
        self.feature("trump_lengths", 10 * min(count(mine), 6) + min(count(out), 9), 70)
        self.feature("trump_tops", 3 * tops(mine, mine | out, 4) + role, 48)
        self.feature(
            "trump_points_out",
            3 * units(setup, setup.row_points(out))
            + (2 if hand & table.wild else 1 if unseen & table.wild else 0),
            33,
        )
        ours = theirs = lead = 0
        for seat in range(setup.players):
            if self.stances[seat] == defends:
                ours += table.taken[seat]
                lead += table.tricks[seat]
            elif self.stances[seat] != 2:
                theirs += table.taken[seat]
                lead -= table.tricks[seat]
        stake, buried = setup.last_bonus, 0 if role else setup.points(table.discard)
        if setup.discard_to_bidder:
            ours += buried
        else:
            stake += buried
        bid = min(table.bid, setup.total)
        self.feature("points_needed", 16 * defends + coarse(units(setup, bid - ours)), 32)
        self.feature("points_to_set", 16 * defends + coarse(units(setup, setup.total - bid + 1 - theirs)), 32)
        self.feature(
            "last_trick_stake",
            3 * min(units(setup, stake), 7) + (2 if setup.discard_to_bidder else min(role, 1)),
            24,
        )
        self.feature("points_out", coarse(units(setup, setup.points(unseen))), 16)
        self.feature("points_held", coarse(units(setup, setup.points(hand))), 12)
        self.feature(
            "trick_lead", 4 + min(max(lead, -3), 3) if setup.most_bonus else 8 if setup.trick_points else 0, 9
        )
        bosses = voids = 0
        for colour in range(4):
            if colour != table.trump:
                bosses += count(row(hand, colour) >> highest(row(unseen, colour) | 1))
                voids += not row(hand, colour)
        self.feature("bosses_and_voids", 4 * min(bosses, 4) + voids, 20)
        self.feature("losers", count(hand) - count(mine) - bosses, 8)
        shown = row(table.shown, table.trump) & out
        self.feature(
            "shown_trumps", 4 * min(count(shown), 3) + tops(shown, out, 2) if setup.widow_shown else 16, 17
        )
        self.feature(
            "bidders_trumps_played", 3 * count(row(table.played[table.bidder], table.trump)) + role, 21
        )

    def seats(self, table: BitState, role: int, unseen: int) -> None:
        """The trick so far, and who is still to play to it."""
        setup, seat = table.setup, table.turn
        waiting = setup.players - 1 - table.place
        self.feature("seats_waiting", 3 * (min(waiting, 3) if table.place else 4) + role, 15)
        self.feature(
            "bidder_from_here", (table.bidder + setup.players - seat) % setup.players + 6 * (role == 2), 12
        )
        for step in range(1, 5):
            other = (seat + step) % setup.players
            dry = table.voids[other] >> table.trump & 1 if unseen & lane(table.trump) else 1
            state = 2 if step > waiting else table.voids[other] >> table.led & 1 if table.place else 0
            self.feature_if(
                step < setup.players,
                "other_seat",
                36 * (table.bids[other] > 0)
                + 12 * self.stances[other]
                + 6 * dry
                + 2 * state
                + (other == table.bidder),
                72,
            )
        begun = table.place > 0
        stance, colour = self.stances[table.winner], table.best >> 4
        above = min(count(row(unseen, colour) >> (table.best & 15)), 3)
        kind = 0 if colour != table.trump else 1 if table.led == table.trump else 2
        out = row(unseen, table.led)
        self.feature_if(begun, "pot", 3 * units(setup, table.pot) + stance, 30)
        self.feature_if(begun, "best_card", 12 * kind + 3 * above + stance, 36)
        self.feature_if(
            begun,
            "led_lengths",
            4 * min(count(out), 9) + min(count(row(table.hands[seat], table.led)), 3),
            40,
        )
        self.feature_if(begun, "led_points_out", 3 * min(units(setup, setup.row_points(out)), 7) + kind, 24)

    def card(self, table: BitState, card: int, role: int, unseen: int, legal: int) -> None:
        setup, colour, place = table.setup, card >> 4, card & 15
        mine, out = row(table.hands[table.turn], colour), row(unseen, colour)
        trump = 1 if colour == table.trump else 0
        way = 0 if not table.place else 1 if colour == table.led else 2  # leads, follows, or neither
        kind = 2 * way + trump
        wins = 1 if table.place and table.beats(card) else 0
        holder = self.stances[table.winner] if table.place else 2
        above, higher = count(out >> place), count(mine >> place) - 1
        under = mine & ((1 << place) - 1)
        cheapest = wins and not (legal >> 16 * colour & under and table.beats(16 * colour + highest(under)))
        last = 1 if table.place == setup.players - 1 else 0
        friends = foes = led = 0
        for seat in range(setup.players):
            if seat != table.turn:
                void = table.voids[seat] >> colour & 1
                danger = void * (2 - (table.voids[seat] >> table.trump & 1))
                if self.stances[seat]:
                    foes = max(foes, danger)
                else:
                    friends = max(friends, danger)
                led |= (table.leads[seat] >> colour & 1) << min(self.stances[seat], 1)
        shown = row(table.shown, colour) & out
        bidder = (
            3
            if table.voids[table.bidder] >> colour & 1
            else min(count(row(table.played[table.bidder], colour)), 2)
        )
        worth = min(units(setup, setup.values[place]), 4)
        self.option(card)
        self.feature("way_and_outcome", 18 * kind + 6 * holder + 3 * last + wins + cheapest, 108)
        self.feature("points_and_outcome", 12 * worth + 4 * holder + 2 * wins + last, 60)
        self.feature("points_and_way", 6 * worth + kind, 30)
        self.feature("out_above", 6 * min(above, 7) + kind, 48)
        self.feature("out_below", 6 * min(count(out) - above, 7) + kind, 48)
        self.feature("place_in_hand", 2 * (4 * min(higher, 3) + min(count(under), 3)) + trump, 32)
        self.feature("colour_tops", 2 * tops(mine, mine | out, 5) + trump, 64)
        self.feature("colour_out", 2 * min(count(out), 11) + trump, 24)
        self.feature(
            "points_above_and_below",
            6 * min(units(setup, setup.row_points(out >> place << place)), 4)
            + min(units(setup, setup.row_points(out & ((1 << place) - 1))), 5),
            30,
        )
        self.feature(
            "other_points_held", 2 * min(units(setup, setup.row_points(mine ^ 1 << place)), 5) + trump, 12
        )
        self.feature("ruff_danger", 6 * (3 * foes + friends) + kind, 54)
        self.feature("colour_leads", 18 * led + 3 * kind + role, 72)
        self.feature(
            "bidder_in_colour",
            12 * (0 if not shown else 1 if not shown >> place else 2) + 3 * bidder + role,
            36,
        )
        self.feature(
            "gap_below", 2 * (min(count(out >> highest(under)) - above, 4) if under else 5) + trump, 12
        )
        called = 2 if table.called >> card & 1 else 1 if table.called & table.live & lane(colour) else 0
        self.feature("called_or_wild", 9 if table.wild >> card & 1 else 3 * called + role, 10)
