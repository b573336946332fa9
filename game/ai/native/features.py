# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
# The features' names are C strings, which cost nothing until a layout is asked for.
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
        HOLD,
        LOW,
        NO_TRUMP,
        PASS,
        PLAY,
        TRUMP,
        choose_instructions,
        count,
        highest,
        lowest,
        row,
        seat_after,
        suit_of,
        tops,
    )  # fmt: skip
    from game.ai.native.bitstate import BitRules, BitState
    from game.ai.native.net_shape import ROWS

choose_instructions()


def coarse(amount: int) -> int:
    """0 to 15: exact for small amounts, rougher for large ones."""
    return max(min(amount, 4 + (amount >> 1), max(8 + (amount >> 2), 12), 15), 0)


def units(setup: BitRules, points: int) -> int:
    """Points as a number of small counters, rounded up."""
    return (max(points, 0) + setup.unit - 1) * setup.per_unit >> 32


def row_units(setup: BitRules, cards: int) -> int:
    return units(setup, setup.low_points[cards & 255] + setup.high_points[cards >> 8])


def seats_from(setup: BitRules, seat: int, other: int) -> int:
    return other - seat + (setup.players if other < seat else 0)


def suited(table: BitState, cards: int, suit: int) -> int:
    """Those of these cards that are of a suit, as a row."""
    return row(cards & (table.trumps if suit == table.trump else ~table.trumps), suit)


def way(table: BitState, suit: int) -> int:
    """A card of this suit would lead (0), follow (1), or do neither (2)."""
    return (table.place > 0) + (table.place > 0) * (suit != table.led)


class Features:
    def __init__(self) -> None:
        self.options = self.used = self.offset = self.base = 0
        self.needed = self.to_set = 0  # the points that the bidders, and the defenders, still want
        self.winners = 0  # the cards that would take the lead in the trick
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
                self.dealt(table)
                self.option(0)
        self.starts[self.options] = self.used

    def rules(self, setup: BitRules) -> None:
        self.feature("players_and_teams", 3 * (setup.players - 3) + setup.teams, 12)
        self.feature("hand_size", coarse(setup.hand_size), 13)
        seen = 2 if setup.trump_first else 1 if setup.widow_shown else 0
        self.feature("widow_rules", 3 * min(setup.widow_size, 9) + seen, 30)
        rook = 0 if setup.rook < 0 else 1 + min((count(row(setup.plain, 1) >> setup.rook) + 5) // 6, 2)
        self.feature("special_cards", 4 * rook + 2 * (setup.red_one >= 0) + setup.any_time, 16)
        self.feature("special_points", 20 * setup.points(setup.roving) // setup.total, 8)
        last = min(12 * setup.last_bonus // setup.total, 2)
        self.feature("bonuses", 3 * last + 12 * setup.most_bonus // setup.total, 9)
        discard = 4 * setup.discard_to_bidder + 2 * setup.counters_banned
        self.feature("discard_rules", discard + (setup.trick_points > 0), 8)
        self.feature("lead_rules", 4 * setup.bidder_leads + 2 * setup.lead_step + setup.scores_bid, 8)
        self.feature_if(setup.trump_choices > 4, "no_trump_rules", setup.trump_choices - 5, 2)
        self.feature_if(setup.dealer_first, "dealer_first", setup.dealer_forced, 2)
        self.feature_if(setup.sweep_bonus > 0, "sweep_bonus", 2 * setup.sweep_bonus // setup.total, 3)
        self.feature_if(setup.counters_shown, "counters_shown", 0, 1)

    def colour(self, setup: BitRules, cards: int, deck: int) -> None:
        length = min(count(cards), 9)
        self.feature("length_and_tops", 4 * length + tops(cards, deck, 2), 40)
        self.feature("top_five", tops(cards, deck, 5), 32)
        self.feature("length_and_points", 8 * min(length, 5) + min(row_units(setup, cards), 7), 48)

    def shape(self, table: BitState, hand: int, trump: int) -> None:
        """A whole hand: trump if it is a colour, then the others from the longest. -1 is no choice yet."""
        setup = table.setup.under(trump)
        hand = setup.moved(hand, table.trump, max(trump, 0))
        plain, roving = hand & setup.plain, row(hand & ~setup.plain, max(trump, 0))
        for colour in range(4):
            cards = row(plain, colour)
            key = 1 << 24 if colour == trump else count(cards) << 16 | cards
            slot = colour
            while slot and self.keys[slot - 1] < key:
                self.keys[slot], self.order[slot] = self.keys[slot - 1], self.order[slot - 1]
                slot -= 1
            self.keys[slot], self.order[slot] = key, colour
        joining = row(setup.roving, 0) if trump < NO_TRUMP else 0
        cards, deck = row(plain, self.order[0]) | roving & joining, row(setup.plain, self.order[0]) | joining
        self.colour(setup, cards, deck)
        for slot in range(1, 4):
            self.colour(setup, row(plain, self.order[slot]), row(setup.plain, self.order[slot]))
        rook = setup.rook >= 0 and roving >> setup.rook & 1 != 0
        red_one = setup.red_one >= 0 and roving >> setup.red_one & 1 != 0
        self.feature("longest_and_specials", 4 * min(count(cards), 9) + 2 * red_one + rook, 40)
        self.feature("share_of_longest", 12 * count(cards) // max(count(deck), 1), 12)
        winners = stoppers = 0
        for colour in range(4):
            cards = row(plain, colour)
            run = count(cards >> highest(row(setup.plain, colour) & ~cards | 1))
            winners += run
            stoppers += run > 0
        self.feature("winners_and_stoppers", 5 * min(winners, 9) + stoppers, 50)
        self.feature_if(trump >= NO_TRUMP, "no_trump", 10 * (trump == LOW) + min(winners, 9), 20)

    def contract(self, table: BitState) -> None:
        self.feature("contract", max(24 * table.bid // table.setup.total - 9, 0), 16)
        self.feature("bidder_from_dealer", seats_from(table.setup, table.dealer, table.bidder), 6)

    def dealt(self, table: BitState) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        self.shape(table, hand, -1)
        self.feature("seat_from_dealer", seats_from(setup, table.dealer, table.turn), 6)
        bottoms = lows = 0
        for colour in range(4 if setup.trump_choices > LOW else 0):
            cards, deck = setup.flipped(row(hand & setup.plain, colour)), row(setup.under(LOW).plain, colour)
            bottoms += tops(cards, deck, 1)
            lows += count(tops(cards, deck, 4))
        self.feature_if(setup.trump_choices > LOW, "low_cards", 5 * min(lows, 9) + bottoms, 50)

    def bids(self, table: BitState) -> None:
        setup, seat, price = table.setup, table.turn, table.price()
        self.dealt(table)
        self.feature("has_bid", 2 * (table.bids[seat] > 0) + setup.dealer_forced, 4)
        rivals = 0
        for step in range(1, 6):
            other = seat_after(seat, step if step < setup.players else 0, setup.players)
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
        self.feature("level_and_holder", 3 * min(max(24 * price // setup.total - 7, 0), 17) + holder, 54)
        self.feature("price", max(60 * price // setup.total - 20, 0), 41)
        self.feature("last_jump", 3 * min(24 * table.jump // setup.total, 5) + holder, 18)
        held = table.held >> seat_after(seat, 2, setup.players) & 1
        self.feature_if(setup.hold, "holds", 4 * held + 2 * (table.held != 0) + (table.held >> seat & 1), 8)
        if table.may_pass():
            self.bid_option(table, PASS, holder, 0)
        if table.may_hold():
            self.bid_option(table, HOLD, holder, 0)
        for steps in range(10):
            bid = price + 5 * steps * max(setup.total // 100, 1)
            shuts_out = 68 * setup.total <= 100 * bid <= 84 * setup.total  # where most auctions end
            if bid <= setup.max_bid and (steps < 3 or steps == 4 or shuts_out):
                self.bid_option(table, bid, holder, steps)

    def bid_option(self, table: BitState, action: int, holder: int, steps: int) -> None:
        total, amount = table.setup.total, max(action, table.price())
        bids = 1 if action > HOLD else 0
        self.option(action)
        self.feature("call_and_holder", 3 * (bids + min(steps, 3)) + holder, 15)
        self.feature("call_level", 18 * bids + min(max(24 * amount // total - 7, 0), 17), 36)
        self.feature("call_amount", 31 * bids + min(max(60 * amount // total - 30, 0), 30), 62)
        self.feature("call_steps", 2 + steps if bids else action // HOLD, 9)

    def trumps(self, table: BitState) -> None:
        self.contract(table)
        for trump in range(table.setup.trump_choices):
            self.option(trump)
            self.shape(table, table.hands[table.turn], trump)

    def discards(self, table: BitState) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        self.contract(table)
        self.shape(table, hand, table.trump)
        rest = hand
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            suit, place = suit_of(card, table.trump, table.trumps), card & 15
            mine, live = suited(table, hand, suit), suited(table, table.live, suit)
            trump = 1 if suit == table.trump else 0
            length, above = min(count(mine), 7), count((live & ~mine) >> place)
            higher, lower = count(mine >> place) - 1, count(mine) - count(mine >> place)
            slot = 0
            while suit < NO_TRUMP and self.order[slot] != suit:
                slot += 1
            self.option(card)
            self.feature("slot_and_length", 8 * max(slot, 1 - trump) + length, 32)
            self.feature("cards_above", 10 * trump + min(above, 9), 20)
            self.feature("place_in_hand", 5 * min(higher, 4) + min(lower, 4), 25)
            self.feature("points_and_above", 20 * trump + 4 * setup.worths[place] + min(above, 3), 40)
            self.feature("colour_length_and_tops", 16 * min(length - 1, 4) + tops(mine, live, 4), 80)
            points = min(row_units(setup, mine), 5)
            self.feature("colour_length_and_points", 6 * min(length - 1, 4) + points, 30)
            self.feature("was_shown", 2 * trump + (table.shown >> card & 1), 4)

    def calls(self, table: BitState) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        self.contract(table)
        self.shape(table, hand, table.trump)
        for suit in range(max(table.trump + 1, 4)):
            missing = suited(table, table.live & ~hand & ~table.discard, suit)
            trump = 1 if suit == table.trump else 0
            for depth in range(3 if trump else 1 if suit < NO_TRUMP else 0):
                if missing:
                    place = highest(missing)
                    missing ^= 1 << place
                    above = count(suited(table, table.live, suit) >> place) - 1
                    self.option(16 * (suit & 3) + place)
                    self.feature("called_kind", 1 + trump + depth, 5)
                    self.feature("called_rank", 6 * trump + min(above, 5), 12)
                    self.feature("called_length", 8 * trump + min(count(suited(table, hand, suit)), 7), 16)
                    self.feature("called_points", units(setup, setup.values[place]), 6)
        if setup.call_own:  # which is playing alone
            self.option(highest(hand))
            self.feature("called_kind", 0, 5)

    def take_sides(self, table: BitState) -> int:
        """Fill in `stances`. The role is 0 for the bidder, 1 for a partner and 2 for a defender."""
        seat, side = table.turn, table.side()
        holds = (table.hands[seat] | (table.discard if seat == table.bidder else 0)) & table.called != 0
        sure = table.setup.teams != CALLED or table.partner >= 0 or holds
        if holds:
            side |= 1 << seat
        for other in range(6):
            known = sure or other == table.bidder or other == seat
            self.stances[other] = (side >> other ^ side >> seat) & 1 if known else 2
        return 0 if seat == table.bidder else 2 - (side >> seat & 1)

    def plays(self, table: BitState) -> None:
        """Touching cards of the same points are one option, which is the lowest of them."""
        seat, legal = table.turn, table.playable()
        unseen = table.live & ~table.hands[seat] & ~(table.discard if seat == table.bidder else table.face_up)
        rest = table.setup.distinct(legal, unseen | table.trick, table.odd_cards() | table.called)
        if not rest & (rest - 1) and not self.recording:
            self.option(lowest(rest))
            self.alike[0] = count(legal)
            return
        role = self.take_sides(table)
        self.position(table, role, unseen)
        self.seats(table, role, unseen)
        last, shared, self.winners = -1, 0, table.beating() if table.place else 0
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            self.option(card)
            self.alike[self.options - 1] = count((legal & ((rest & (~rest + 1)) - 1)) >> card)
            self.card(table, card, role, unseen, legal)
            if suit_of(card, table.trump, table.trumps) != last:
                last, shared = suit_of(card, table.trump, table.trumps), self.used
                self.suit(table, last, role, unseen)
            else:  # the same as for the card before
                for index in range(shared, self.starts[self.options - 1]):
                    self.active[self.used] = self.active[index]
                    self.used += 1
                shared = self.used - (self.starts[self.options - 1] - shared)

    def position(self, table: BitState, role: int, unseen: int) -> None:
        setup, hand = table.setup, table.hands[table.turn]
        mine, out = row(hand & table.trumps, table.trump), row(unseen & table.trumps, table.trump)
        defends = 1 if role == 2 else 0
        self.feature("players_and_teams", 3 * (setup.players - 3) + setup.teams, 12)
        self.feature("tricks_left", 3 * coarse(table.tricks_left) + role, 39)
        self.feature("trump_lengths", 10 * min(count(mine), 6) + min(count(out), 9), 70)
        self.feature("trump_tops", 3 * tops(mine, mine | out, 4) + role, 48)
        wild = 2 if hand & table.wild else 1 if unseen & table.wild else 0
        self.feature("trump_points_out", 3 * row_units(setup, out) + wild, 33)
        ours = theirs = lead = 0  # of the bidder's side, and of the defenders
        for seat in range(setup.players):
            attacks, opposes = (1 if self.stances[seat] == defends else 0), self.stances[seat] + defends & 1
            opposes &= 1 - (self.stances[seat] >> 1)
            ours += attacks * table.taken[seat]
            theirs += opposes * table.taken[seat]
            lead += (attacks - opposes) * table.tricks[seat]
        stake, buried = setup.last_bonus, setup.points(table.face_up if role else table.discard)
        if setup.discard_to_bidder:
            ours += buried
        else:
            stake += buried
        bid = min(table.bid, setup.total)
        self.needed, self.to_set = bid - ours, setup.total - bid + 1 - theirs
        self.feature("points_needed", 16 * defends + coarse(units(setup, self.needed)), 32)
        self.feature("points_to_set", 16 * defends + coarse(units(setup, self.to_set)), 32)
        owner = 2 if setup.discard_to_bidder else min(role, 1)
        self.feature("last_trick_stake", 3 * min(units(setup, stake), 7) + owner, 24)
        self.feature("points_out", coarse(units(setup, setup.points(unseen))), 16)
        self.feature("points_held", coarse(units(setup, setup.points(hand))), 12)
        ahead = 4 + min(max(lead, -3), 3)
        self.feature("trick_lead", ahead if setup.most_bonus else 8 if setup.trick_points else 0, 9)
        bosses = voids = 0
        for colour in range(4):
            cards = row(hand & ~table.trumps, colour)
            bosses += count(cards >> highest(row(unseen & ~table.trumps, colour) | 1))
            voids += (cards == 0) & (colour != table.trump)
        self.feature("bosses_and_voids", 4 * min(bosses, 4) + min(voids, 3), 20)
        self.feature("losers", count(hand) - count(mine) - bosses, 8)
        shown = row(table.shown, table.trump) & out
        known = 4 * min(count(shown), 3) + tops(shown, out, 2)
        self.feature("shown_trumps", known if setup.widow_shown else 16, 17)
        played = table.played[table.bidder]
        self.feature("bidders_trumps_played", 3 * count(played & table.trumps) + role, 21)
        dry = min(count(table.voids[table.bidder] & ~(1 << table.trump)), 3)
        self.feature("bidders_side_cards", 12 * min(count(played & ~table.trumps), 3) + 3 * dry + role, 48)
        buried = units(setup, setup.points(table.shown & unseen & ~table.trumps))
        self.feature_if(setup.widow_shown, "shown_side_points", 3 * min(buried, 5) + role, 18)
        kind = 3 * (table.trump == LOW) + role
        self.feature_if(table.trump >= NO_TRUMP, "no_trump", kind, 6)
        sweeps = 2 * (theirs == 0) + (ours == 0)
        self.feature_if(setup.sweep_bonus > 0, "may_sweep", 2 * sweeps + defends, 8)

    def seats(self, table: BitState, role: int, unseen: int) -> None:
        """The trick so far, and who is still to play to it."""
        setup, seat = table.setup, table.turn
        waiting, begun = setup.players - 1 - table.place, table.place > 0
        self.feature("seats_waiting", 3 * (min(waiting, 3) if begun else 4) + role, 15)
        self.feature("bidder_from_here", seats_from(setup, seat, table.bidder) + 6 * (role == 2), 12)
        drawn, other = 0 if unseen & table.trumps else 1, seat
        for step in range(1, 5):
            other = seat_after(other, 1, setup.players)
            dry = table.voids[other] >> table.trump & 1 | drawn
            state = 2 if step > waiting else table.voids[other] >> table.led & begun
            who = 36 * (table.bids[other] > 0) + 12 * self.stances[other] + (other == table.bidder)
            self.feature_if(step < setup.players, "other_seat", who + 6 * dry + 2 * state, 72)
        stance, suit = self.stances[table.winner], suit_of(table.best, table.trump, table.trumps)
        above = min(count(suited(table, unseen, suit) >> (table.best & 15)), 3)
        kind = 0 if suit != table.trump else 1 if table.led == table.trump else 2
        mine, out = suited(table, table.hands[seat], table.led), suited(table, unseen, table.led)
        self.feature_if(begun, "pot", 3 * units(setup, table.pot) + stance, 30)
        self.feature_if(begun, "best_card", 12 * kind + 3 * above + stance, 36)
        self.feature_if(begun, "led_lengths", 4 * min(count(out), 9) + min(count(mine), 3), 40)
        self.feature_if(begun, "led_points_out", 3 * min(row_units(setup, out), 7) + kind, 24)

    def card(self, table: BitState, card: int, role: int, unseen: int, legal: int) -> None:
        setup, suit, place = table.setup, suit_of(card, table.trump, table.trumps), card & 15
        mine, out = suited(table, table.hands[table.turn], suit), suited(table, unseen, suit)
        trump = 1 if suit == table.trump else 0
        kind = 2 * way(table, suit) + trump
        wins = self.winners >> card & 1
        holder = self.stances[table.winner] if table.place else 2
        above, higher = count(out >> place), count(mine >> place) - 1
        under = mine & ((1 << place) - 1)
        below = highest(under | 1)
        cheapest = wins & (row(self.winners & legal, suit) & under == 0)
        last, worth = 1 if table.place == setup.players - 1 else 0, setup.worths[place]
        self.feature("way_and_outcome", 18 * kind + 6 * holder + 3 * last + wins + cheapest, 108)
        self.feature("points_and_outcome", 12 * worth + 4 * holder + 2 * wins + last, 60)
        self.feature("points_and_way", 6 * worth + kind, 30)
        self.feature("out_above", 6 * min(above, 7) + kind, 48)
        self.feature("out_below", 6 * min(count(out) - above, 7) + kind, 48)
        self.feature("place_in_hand", 2 * (4 * min(higher, 3) + min(count(under), 3)) + trump, 32)
        over, beneath = row_units(setup, out >> place << place), row_units(setup, out & ((1 << place) - 1))
        self.feature("points_above_and_below", 6 * min(over, 4) + min(beneath, 5), 30)
        self.feature("other_points_held", 2 * min(row_units(setup, mine ^ 1 << place), 5) + trump, 12)
        shown = row(table.shown, suit) & out
        known = 0 if not shown else 1 if not shown >> place else 2
        played = min(count(suited(table, table.played[table.bidder], suit)), 2)
        bidder = 3 if table.voids[table.bidder] >> suit & 1 else played
        self.feature("bidder_in_colour", 12 * known + 3 * bidder + role, 36)
        self.feature("gap_below", 2 * (min(count(out >> below) - above, 4) if under else 5) + trump, 12)
        called = 2 if table.called >> card & 1 else 1 if suited(table, table.called & table.live, suit) else 0
        self.feature("called_or_wild", 9 if table.wild >> card & 1 else 3 * called + role, 10)
        pot = table.pot + setup.values[place] + setup.trick_points
        needed, to_set = min(units(setup, self.needed - pot), 3), min(units(setup, self.to_set - pot), 5)
        ahead = 1 if wins or not holder else 0
        self.feature("pot_settles", 4 * (4 * to_set + needed) + 2 * ahead + (role >> 1), 96)

    def suit(self, table: BitState, suit: int, role: int, unseen: int) -> None:
        """What all the cards of a suit have in common."""
        setup, trump = table.setup, 1 if suit == table.trump else 0
        mine, out = suited(table, table.hands[table.turn], suit), suited(table, unseen, suit)
        kind = 2 * way(table, suit) + trump
        self.feature("colour_tops", 2 * tops(mine, mine | out, 5) + trump, 64)
        self.feature("colour_out", 2 * min(count(out), 11) + trump, 24)
        friends = foes = led = 0
        other = table.turn
        for __ in range(setup.players - 1):
            other = seat_after(other, 1, setup.players)
            danger = (table.voids[other] >> suit & 1) * (2 - (table.voids[other] >> table.trump & 1))
            foe = min(self.stances[other], 1)
            foes, friends = max(foes, danger * foe), max(friends, danger * (1 - foe))
            led |= (table.leads[other] >> suit & 1) << foe
        self.feature("ruff_danger", 6 * (3 * foes + friends) + kind, 54)
        self.feature("colour_leads", 18 * led + 3 * kind + role, 72)
        shown = row(table.shown, suit) & out
        split = 3 * min(count(out & ~shown), 7) + min(count(shown), 2)
        self.feature_if(shown != 0, "colour_shown", 2 * split + trump, 48)
        other = table.turn
        for __ in range(3):
            other = seat_after(other, 1, setup.players)
            sign = table.signs[other] >> 4 * suit & 15
            who = 2 * (other == table.bidder) + (self.stances[other] == 0)
            self.feature_if(sign != 0, "colour_sign", 8 * (sign - 1) + 2 * who + trump, 48)
