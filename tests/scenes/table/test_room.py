"""What the table shows, and the house rules that show on it."""

import pygame
import pytest

from game.core.actions import Discard, Hold, Trump
from game.core.cards import ROOK, Colour, NoTrump
from game.formats.notation import parse_card, parse_cards
from game.live.session import Session
from scenes.table.furniture.seats import standing
from scenes.table.sitdown.start import sit_down
from tests.support import legibility
from tests.support.tables import deal_with, random_hand, rules
from tests.support.window import record_of

STRONG = "ROOK G14 G13 G12 G11 G10 R14 R13 B14"


def played(game, seed, leave=0):
    """A random hand, but for its last few cards."""
    deal, *actions = [action for __, action in random_hand(game, seed)]
    return record_of(game, *actions[: len(actions) - leave], deal=deal, dealer=seed % game.players)


def watch_the_rest(me, record, leave):
    """The banners and sounds of a record's last actions, in order."""
    table, seen = sit_down(me.app, record.until(len(record.actions) - leave)), []
    me.app.audio.play = lambda name, step=0: seen.append(name)
    table.session.act(*record.actions[-leave:])
    while me.at != "score":
        me.app.advance(0.05, [])
        if table.banner and table.banner not in seen:
            seen.append(table.banner)
    return seen


def test_a_player_may_hold_only_under_their_partners_bid(player):
    me = player().sit(record_of(rules(hold=True), "pass", "bid 70", dealer=1))
    assert "hold" not in [control.name for control in me.scene.controls]
    me.sit(record_of(rules(hold=True), "bid 70", "bid 75", "bid 80", "bid 85", "bid 90", "bid 95", "pass"))
    assert "hold" not in [control.name for control in me.scene.controls]
    me.sit(record_of(rules(hold=True), "bid 70", "pass", dealer=1)).click("hold")
    assert me.table.session.record.actions[3] == Hold()


def test_naming_no_trump_low_sorts_the_hand_from_its_lowest_cards(player):
    game = rules(no_trump="high-or-low")
    me = player().sit(record_of(game, "bid 120", deal=deal_with(game, STRONG, widow="Y5 Y6 Y7 Y8 Y9")))
    me.click(NoTrump.LOW)
    fan = [place.card for place in sorted(me.table.places, key=lambda place: place.x) if place.zone == "hand"]
    assert fan == list(parse_cards("ROOK R13 R14 Y5 Y6 Y7 Y8 Y9 G10 G11 G12 G13 G14 B14"))
    while me.at == "widow":
        me.hurry_on()
    assert Trump(NoTrump.LOW) in me.table.session.record.actions and "low cards win" in me.settle().words


def test_the_widows_cards_are_marked_until_the_discard(player):
    def marked():
        return {place.card for place in me.table.places if place.from_widow}

    me = player().sit(record_of(rules(), "bid 120"))
    assert marked() == set(me.table.view.widow)
    me.table.act(Trump(Colour.RED), Discard(me.table.view.hand[:5]))
    me.settle()
    assert marked() == set()


def test_discarded_counters_lie_face_up_for_the_other_seats(player):
    game = rules(discarded_counters_shown=True)
    deal = deal_with(game, "", STRONG, widow="Y5 Y6 Y7 Y8 Y10")
    me = player().sit(record_of(game, "bid 120", "trump G", Discard(deal.widow), deal=deal, dealer=0))
    up = {place.card for place in me.table.places if place.zone == "discard" and place.up}
    assert up == set(parse_cards("Y5 Y10"))


@pytest.mark.parametrize("call_own", [True, False])
def test_a_card_of_ones_own_can_be_called_only_where_the_rules_allow(player, call_own):
    game = rules(teams="called", call_own=call_own, no_trump="high")
    deal = deal_with(game, STRONG, widow="Y5 Y6 Y7 Y8 Y9")
    me = player().sit(record_of(game, "bid 120", "trump N", Discard(deal.widow), deal=deal))
    assert me.control(ROOK).enabled == me.control(parse_card("R14")).enabled == call_own
    assert me.scene.card == parse_card("R12")


def test_the_pad_counts_the_hands_of_a_game_of_so_many(player):
    assert "hand 1 of 8" in player().sit(record_of(rules(hands=8))).words


def test_the_score_says_what_each_bonus_is_for_and_why_nobody_has_won(player):
    game = rules(first_lead="bidder", last_trick_bonus=20, sweep_bonus=50, going_out="must-bid")
    deal = deal_with(game, STRONG, widow="Y5 Y6 Y7 Y8 Y9")
    me = player().sit(
        record_of(game, "bid 140", "trump G", Discard(deal.widow), deal=deal, scores=(0, 310) * 2)
    )
    while me.at != "score":
        me.hurry_on()
    for words in ("5 from the discard", "20 for the last trick", "50 more for taking", "must make a bid"):
        assert words in me.settle().words


def test_the_auction_clears_away_and_leaves_the_bidder_marked():
    calls = "bid 70", "bid 75", "pass", "pass"
    during = Session(record_of(rules(), *calls)).shown_view.view
    after = Session(record_of(rules(), *calls, "pass")).shown_view.view
    assert [standing(during, seat, "Ann").words for seat in range(4)] == [
        "bid 70",
        "bid 75",
        "passed",
        "passed",
    ]
    assert [standing(after, seat, "Ann").words for seat in range(4)] == ["", "bid 75", "", "Dealer"]
    assert standing(after, 1, "Ann").tone == "bidder"


@pytest.mark.parametrize("players", [4, 6])
def test_each_side_keeps_one_pile(player, players):
    table = player().sit(played(rules(players=players), 1, leave=1).until(-players * 2)).table
    piles = {}
    for trick in table.view.tricks:
        piles.setdefault(trick.winner % 2, set()).update(
            (place.x, place.y) for place in table.places if place.card in trick.cards
        )
    assert [len(spots) for spots in piles.values()] == [1, 1] and piles[0] != piles[1]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_rook_the_deciding_trick_and_the_discard_are_each_a_moment(player, reduced_motion):
    me, record = player(speed="fast", reduced_motion=reduced_motion), played(rules(), 1)
    result = record.replay().results[-1]
    seen = watch_the_rest(me, record, leave=36)
    deciding, discard = [each for each in seen if not isinstance(each, str)]
    assert deciding.good == (result.made == (0 in result.side)) and "discard" in discard.words
    assert seen[seen.index(deciding) - 1] == ("made" if deciding.good else "set") and "rook" in seen


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_no_notice_or_remark_covers_a_card_or_a_choice(player, players, monkeypatch):
    game = (
        rules(preset={3: "three-player", 5: "five-player"}[players])
        if players % 2
        else rules(players=players)
    )
    me = player(text_size=150, language="es")
    line = "Que no se diga que no lo vimos venir, compañero."
    for record in (
        record_of(game, dealer=players - 1),
        played(game, 2, leave=players * (game.hand_size - 2) + 1),
    ):
        me.sit(record).key(pygame.K_1, unicode="1")
        assert "Tu mano" in me.words and legibility.covered(me.app) + me.text_faults() == []
        me.table.notice = ""
        for seat in range(1, players):
            monkeypatch.setattr(type(me.table.faces), "remark", (seat, line))
            me.step()
            assert line in me.words and legibility.covered(me.app) + me.text_faults() == []
        monkeypatch.undo()
