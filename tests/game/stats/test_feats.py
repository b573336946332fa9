import pytest
from msgspec.structs import replace

from game.core.actions import Deal, Play
from game.core.cards import Colour
from game.core.state import Haul, Result
from game.formats.notation import parse_cards
from game.formats.record import Record, Sitting, read_record
from game.stats.bests import achievements
from game.stats.feat_words import FEATS
from game.stats.feats import feats_in
from tests.support.shelves import short_game
from tests.support.store import shelve, stored
from tests.support.tables import SAMPLES, deal_with, rules

RULES = rules()
HANDS = "G14 G13 G12 G11 G10 R5 R6 R7 R8", "B5 B6 B7 B8 B9 B10 R14", "ROOK Y6 Y7 Y8 G9", "B11 B12 B13 B14"
DEAL = deal_with(RULES, *HANDS, widow="Y5 Y9 Y10 Y14 Y11")
ROOK_AGAINST = Deal((DEAL.hands[0], DEAL.hands[2], DEAL.hands[1], DEAL.hands[3]), DEAL.widow)


def hand(bidder=0, bid=80, points=100, tricks=6, last="R6 B6 Y6 B11", discard="", deal=DEAL, trump="G"):
    """A scored hand, in which the bidders take so many points, and its last trick."""
    side, discard, took = (bidder % 2, bidder % 2 + 2), parse_cards(discard), points >= bid
    bidders = Haul((), discard * took, tricks, 0, points)
    defenders = Haul((), discard * (not took), 9 - tricks, 0, 120 - points)
    result = Result(deal, discard, bidder, bid, Colour(trump), side, bidders, defenders, took, (), (0,) * 4)
    return result, (deal, *map(Play, parse_cards(last)))


def feats(*hands, totals=(), level="club", **sitting):
    results = [result for result, __ in hands]
    for index, (ours, theirs) in enumerate(totals):
        results[index] = replace(results[index], totals=(ours, theirs) * 2)
    sitting = Sitting(players=("human", level, "club", level), **sitting)
    record = Record(RULES, 0, (), tuple(action for __, actions in hands for action in actions), sitting)
    shown = replace(Record(RULES, 0).replay(), results=tuple(results), winners=(0, 2) * bool(totals))
    return set(feats_in(record, shown))


PLAIN, THEIRS, SET = hand(), hand(1), hand(1, 90, 70)
# A hand that does the feat, and one that falls just short of it.
HAND_FEATS = {
    "every-point": (hand(points=120), hand(points=115)),
    "every-trick": (hand(tricks=9), hand(1, tricks=9)),
    "top-bid": (hand(bid=120, points=120), hand(2, 120, 120)),
    "to-the-point": (hand(points=80), hand(points=85)),
    "last-gasp": (hand(points=95, last="G14 B10 Y6 B11"), hand(points=100, last="G14 B10 Y6 B11")),
    "without-the-rook": (hand(bid=90, deal=ROOK_AGAINST), hand(bid=90)),
    "short-trumps": (hand(trump="R", discard="R8"), hand(trump="R")),
    "buried-treasure": (hand(discard="Y10 Y14"), hand(discard="Y10 Y5")),
    "fine-partner": (hand(2, 110, 110), hand(2, 105, 110)),
    "last-trick-set": (hand(1, 90, 80, last="G10 B6 Y6 B11"), hand(1, 90, 75, last="G10 B6 Y6 B11")),
    "narrow-set": (hand(1, 90, 85), hand(1, 90, 80)),
    "tables-turned": (hand(1, points=40), hand(1, points=45)),
    "discard-robbed": (hand(1, points=70, discard="Y10 Y5"), hand(1, points=70, discard="Y10")),
    "smallest-card": (hand(last="R5 B6 Y6 B11"), hand(last="R5 R14 Y6 B11")),
}
GAME_FEATS = {
    "first-win": (feats(PLAIN, totals=[(300, 0)]), feats(PLAIN)),
    "comeback": tuple(feats(PLAIN, PLAIN, totals=[(-90, lead), (300, 150)]) for lead in (110, 105)),
    "whisker": tuple(feats(PLAIN, totals=[(300, theirs)]) for theirs in (290, 285)),
    "in-the-hole": tuple(feats(PLAIN, totals=[(300, theirs)]) for theirs in (-5, 0)),
    "three-hands": tuple(feats(*[PLAIN] * n, totals=[(300, 0)] * n) for n in (3, 4)),
    "three-sets": tuple(feats(SET, SET, last, totals=[(300, 0)] * 3) for last in (SET, THEIRS)),
    "no-bid": tuple(feats(SET, last, totals=[(300, 0)] * 2) for last in (THEIRS, hand(2))),
    "masters": tuple(feats(PLAIN, totals=[(300, 0)], level=level) for level in ("master", "expert")),
}


@pytest.mark.parametrize("feat", FEATS)
def test_each_feat_is_earned_and_just_missed(feat):
    earned, missed = GAME_FEATS.get(feat) or map(feats, HAND_FEATS[feat])
    assert feat in earned and feat not in missed


def test_an_ordinary_hand_practice_and_a_hand_played_with_help_earn_nothing():
    sweep = hand(points=120)
    assert not feats(PLAIN, THEIRS, SET) and not feats(sweep, practice=True)
    assert not feats(sweep, finished_for_me=(2,)) and not feats(sweep, take_backs=1, taken_back=(2,))
    assert feats(PLAIN, sweep, take_backs=1, taken_back=(2,)) == {"every-point"}


@pytest.mark.parametrize("help_given", ["taken_back", "finished_for_me"])
def test_a_game_earns_its_feats_only_if_most_of_its_hands_had_no_help(help_given):
    def earned(*counts):
        return feats(PLAIN, PLAIN, PLAIN, totals=[(100, 20), (200, 40), (300, 60)], **{help_given: counts})

    assert "first-win" in earned(2, 3) and not earned(2, 7) and not earned(2, 7, 12)


def test_a_game_of_the_first_release_counts(home):
    games = (short_game(number) for number in range(1, 9))
    won = next(game for game in games if 0 in game.replay().winners)
    shelve(home, won, started="2025-03-04T20:00:00")
    found = achievements(home.whose)
    ours, theirs, *__ = won.replay().scores
    assert found.feats["first-win"][:2] == ("2025-03-04", 1) and found.bests["margin"].figure == ours - theirs
    home.delete_game(stored(home)[0].id)
    record = shelve(home, read_record(SAMPLES / "finished-v1.rook")).record
    assert achievements(home.whose).bests["score"].figure == record.replay().scores[record.seat]
