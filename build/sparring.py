"""A rule-based Kentucky Discard player that shares nothing with the game's own, to measure them against.

    rook arena "cmd:python3 build/sparring.py --style bold" club --deals 1000

It speaks the protocol of docs/bots.md. The figures for the discard and the play were tuned against itself,
and those for the auction against Club.
"""

import argparse
import json
import sys
from itertools import combinations
from math import prod
from typing import Any, NamedTuple

ROOK = "ROOK"
COLOURS = "RYGB"
RANK = {f"{colour}{rank}": rank for colour in COLOURS for rank in range(5, 15)} | {ROOK: 15}
POINTS = {card: {5: 5, 10: 10, 14: 10, 15: 20}.get(rank, 0) for card, rank in RANK.items()}
DISCARD = 4  # where a card may lie, after the four seats
KENTUCKY = json.loads("""{
    "preset": "kentucky", "players": 4, "teams": "fixed", "ranks": [5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
    "rook": "high", "rook_any_time": true, "red_one": false,
    "counters": {"5": 5, "10": 10, "14": 10, "rook": 20},
    "widow": 5, "widow_shown": "all", "trump_before_widow": false, "discard_counters": "allowed",
    "discarded_trumps_shown": false, "discard_goes_to": "last-trick", "first_lead": "dealer",
    "min_bid": 70, "all_pass": "redeal", "no_counter_redeal": false, "trick_points": 0,
    "last_trick_bonus": 0, "most_tricks_bonus": 0, "made_scores": "taken", "moon": 0,
    "target": 300, "lose_at": 0}""")


class Style(NamedTuple):
    daring: int  # added to every bidding limit
    jump: int  # the bid that it goes straight to


STYLES = {"steady": Style(0, 0), "blocking": Style(0, 90), "timid": Style(-7, 90), "bold": Style(7, 90)}


class Auction:
    """The high bid and its seat, and who has spoken how."""

    def __init__(self, dealer: int, actions: list[str]) -> None:
        self.high, self.bidder = 0, -1
        self.have_bid: set[int] = set()
        self.passed: set[int] = set()
        seat = dealer
        for verb, *words in map(str.split, actions):
            if verb not in ("bid", "pass"):
                break
            seat = next(other % 4 for other in range(seat + 1, seat + 5) if other % 4 not in self.passed)
            if verb == "pass":
                self.passed.add(seat)
            else:
                self.high, self.bidder = int(words[0]), seat
                self.have_bid.add(seat)


def of_colour(hand: list[str], colour: str) -> list[str]:
    return [card for card in hand if card != ROOK and card[0] == colour]


def best_trump(hand: list[str]) -> str:
    """The longest colour, and of two as long the higher."""
    return max(COLOURS, key=lambda colour: sum(20 + RANK[card] for card in of_colour(hand, colour)))


def hand_value(hand: list[str]) -> float:
    """The points that its side takes on average if this hand wins the bid."""
    trumps = sum(1.8 + 0.2 * RANK[card] for card in of_colour(hand, best_trump(hand)))
    return 66 + trumps + sum({15: 22, 14: 6, 13: 0.7}.get(RANK[card], 0) for card in hand)


def choose_bid(hand: list[str], seat: int, auction: Auction, style: Style) -> str:
    opponents = {(seat + 1) % 4, (seat + 3) % 4}
    partner_holds = auction.bidder == (seat + 2) % 4
    if partner_holds and opponents <= auction.passed:
        return "pass"
    # Passing pays a weak hand little and a strong one much, so the limit rises slowly with the value.
    limit = 96 + style.daring + 0.3 * (hand_value(hand) - 85) - 5 * partner_holds
    limit -= 8 * (ROOK in hand)  # the Rook does better to set the opponents
    limit -= 3 * len(opponents & auction.passed - auction.have_bid)  # fewer are left to be pushed too high
    least = max(70, auction.high + 5)
    if least > limit:
        return "pass"
    # Jumping to 90 makes the opponents guess at 95, where contracts begin to fail.
    return f"bid {max(least, min(style.jump, int(limit) // 5 * 5))}"


def choose_discard(hand: list[str], trump: str) -> list[str]:
    """Keeps trumps and 14s and empties colours. A 10 is safer in the discard, as the last trick takes it."""
    side = [card for card in hand if card != ROOK and card[0] != trump]
    if len(side) <= 5:
        return sorted(hand, key=lambda card: (card not in side, POINTS[card], RANK[card]))[:5]

    def worth(kept: tuple[str, ...]) -> float:
        cards = sum(0.4 * RANK[card] + {14: 22, 10: -6}.get(RANK[card], 0) for card in kept)
        return cards - 14 * len({card[0] for card in kept})

    kept = max(combinations(side, len(side) - 5), key=worth)
    return [card for card in side if card not in kept]


class Table:
    """The play as one seat sees it: the trick so far, and the odds on where each unseen card lies."""

    def __init__(self, hand: list[str], seat: int, dealer: int, widow: list[str], actions: list[str]) -> None:
        self.hand, self.seat, self.widow = hand, seat, widow
        self.trick: list[tuple[int, str]] = []
        self.voids: set[tuple[int, str]] = set()
        self.room = [9, 9, 9, 9, 5]
        self.bidder = Auction(dealer, actions).bidder
        self.defending = (seat - self.bidder) % 2 == 1
        seen, turn = set(hand), dealer
        for verb, *words in map(str.split, actions):
            if verb == "trump":
                self.trump = words[0]
            elif verb == "discard":
                seen.update(words)
                self.room[DISCARD] -= len(words)
            elif verb == "play":
                seen.add(words[0])
                turn = self.note(turn, words[0])
        self.room[seat] = 0
        self.odds = self.place([card for card in reversed(RANK) if card not in seen])

    def colour(self, card: str) -> str:
        return self.trump if card == ROOK else card[0]

    def unseen(self, colour: str) -> list[str]:
        """Highest first."""
        return [card for card in self.odds if self.colour(card) == colour]

    def winner(self, trick: list[tuple[int, str]]) -> tuple[int, str]:
        power = {self.colour(trick[0][1]): 1, self.trump: 2}
        return max(trick, key=lambda play: (power.get(self.colour(play[1]), 0), RANK[play[1]]))

    def note(self, seat: int, card: str) -> int:
        """Takes in a played card, and gives the seat that plays next."""
        self.trick.append((seat, card))
        self.room[seat] -= 1
        led = self.colour(self.trick[0][1])
        if card != ROOK and card[0] != led:
            self.voids.add((seat, led))
        if len(self.trick) < 4:
            return (seat + 1) % 4
        trick, self.trick = self.trick, []
        return self.winner(trick)[0]

    def leaning(self, card: str, place: int) -> float:
        """How readily a card lies in a place: a bidder has trumps and top cards, and keeps them."""
        is_trump = self.colour(card) == self.trump
        if place == DISCARD:
            return 0.01 if is_trump or RANK[card] == 14 else 1
        if (place, self.colour(card)) in self.voids:
            return 0
        if place == self.bidder:
            return 3 if card == ROOK else 2 if is_trump else 1.2 if RANK[card] >= 13 else 0.5
        return card not in self.widow

    def place(self, cards: list[str]) -> dict[str, list[float]]:
        """Scales the leanings in turn until each card lies once and each place is about full."""
        odds = {card: [self.leaning(card, place) for place in range(5)] for card in cards}
        scales = [float(room) for room in self.room]
        for __ in range(3):
            for card, row in odds.items():
                scaled = [chance * scale for chance, scale in zip(row, scales, strict=True)]
                total = sum(scaled) or 1
                odds[card] = [chance / total for chance in scaled]
            filled = [sum(row[place] for row in odds.values()) or 1 for place in range(5)]
            scales = [room / held for room, held in zip(self.room, filled, strict=True)]
        return odds

    def void_chance(self, seat: int, colour: str) -> float:
        return prod(1 - self.odds[card][seat] for card in self.unseen(colour))

    def is_top(self, card: str) -> bool:
        """Whether every higher card of its colour is played, in this hand, or probably discarded."""
        higher = [other for other in self.unseen(self.colour(card)) if RANK[other] > RANK[card]]
        return sum(1 - self.odds[other][DISCARD] for other in higher) < 0.5

    def edge(self, card: str) -> float:
        """From about -1, if the trick is lost after this card, to 1 if it is won."""
        trick = [*self.trick, (self.seat, card)]
        holder, best = self.winner(trick)
        led, partner = self.colour(trick[0][1]), (self.seat + 2) % 4
        later = [(self.seat + step) % 4 for step in range(1, 5 - len(trick))]
        threats = [other for other in self.unseen(self.colour(best)) if RANK[other] > RANK[best]]
        if self.colour(best) != self.trump:
            threats = self.unseen(self.trump) + threats
        # Fearing every ruff costs more than it saves, so voids are taken at a third of their odds.
        voids = {seat: self.void_chance(seat, led) / 3 for seat in later}
        won, unbeaten = 0.0, 1.0
        for threat in threats:
            plays = {seat: self.odds[threat][seat] for seat in later}
            for seat in later if self.colour(threat) != led else ():
                if threat == ROOK:
                    plays[seat] *= 0.7  # it needs no void, but is often saved
                else:
                    plays[seat] *= voids[seat]
                    voids[seat] = (voids[seat] - plays[seat]) / (1 - plays[seat])
            won += unbeaten * 1.25 * plays.get(partner, 0)  # trusting partner pays
            unbeaten *= 1 - sum(plays.values())
        return 2 * (won + unbeaten * (holder in (self.seat, partner))) - 1

    def worth_keeping(self, card: str) -> float:
        top, points, bidding = self.is_top(card), POINTS[card], self.seat == self.bidder
        if self.colour(card) == self.trump:
            return 1.2 * RANK[card] - 2 + 0.75 * points + top * (9 + 1.2 * points) + 14 * bidding
        length = sum(self.colour(other) == card[0] for other in self.hand)
        # A defender's counters fall to the bidder in the end, unless they are given to partner in time.
        counter = (-0.6 if self.defending else 0.75) * points
        return 0.25 * (RANK[card] - 5) + length + counter + top * (28 if bidding else 6)

    def follow_merit(self, card: str) -> float:
        on_table = sum(POINTS[played] for __, played in self.trick)
        to_come = 3 * (3 - len(self.trick))
        the_lead = 3 if self.defending else 11
        stake = on_table + 1.4 * POINTS[card] + to_come + the_lead
        return self.edge(card) * stake - self.worth_keeping(card)

    def lead_merit(self, card: str) -> float:
        top, points = self.is_top(card), POINTS[card]
        merit = self.edge(card) * (12 + 0.8 * points) - (1.7 if top else 0.8) * points
        if self.colour(card) == self.trump:
            opponents = (self.seat + 1) % 4, (self.seat + 3) % 4
            if sum(self.odds[other][seat] for other in self.unseen(self.trump) for seat in opponents) < 0.35:
                return merit - 40  # their trumps are drawn
            return merit + 24 * top + (-37 if self.defending else 37 if self.seat == self.bidder else 24)
        merit -= 0.6 * (RANK[card] - 5)
        if self.defending:  # making the bidder ruff shortens the trumps that guard the last trick
            return merit + 5 * top + points + 16 * self.void_chance(self.bidder, card[0])
        return merit + 16 * top

    def choose_card(self, legal: list[str]) -> str:
        return max(legal, key=self.follow_merit if self.trick else self.lead_merit)


def choose_action(request: dict[str, Any], style: Style) -> str:
    rules = request.get("rules", {})
    if any(rules.get(switch, value) != value for switch, value in KENTUCKY.items()):
        raise ValueError("Only the kentucky rules are known.")
    hand = sorted(request["hand"], key=list(RANK).index)
    seat, dealer, actions = request["seat"], request["dealer"], request["actions"]
    match request["phase"]:
        case "bid":
            return choose_bid(hand, seat, Auction(dealer, actions), style)
        case "trump":
            return f"trump {best_trump(hand)}"
        case "discard":
            return "discard " + " ".join(choose_discard(hand, actions[-1].removeprefix("trump ")))
    legal = [card for card in hand if f"play {card}" in request["legal"]]
    return "play " + Table(hand, seat, dealer, request["widow"], actions).choose_card(legal)


def reply(line: bytes, style: Style) -> dict[str, str]:
    try:
        return {"action": choose_action(json.loads(line), style)}
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError) as fault:
        return {"error": f"{type(fault).__name__}: {fault}"}


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Kentucky Discard over the bot protocol.")
    parser.add_argument("--style", choices=STYLES, default="steady", help="how it bids")
    style = STYLES[parser.parse_args().style]
    for line in sys.stdin.buffer:
        print(json.dumps(reply(line, style)), flush=True)


if __name__ == "__main__":
    main()
