from itertools import combinations

import pytest
from pygame import FRect

from game.coach import review
from game.formats.rulefile import presets
from game.live.session import ShownView
from scenes.kit.canvas import box_at
from scenes.review.review_layout import ReviewLayout, places
from scenes.review.timeline import Timeline
from scenes.table.geometry import CARD_SHAPE, INDEX_SHARE
from tests.support.replays import played
from tests.support.tables import rules

RULES = {**presets(), "six": rules(preset="five-player", players=6, widow=3)}
RULES["shown"] = rules(discarded_counters_shown=True, discarded_trumps_shown=True)


def moments(name):
    record = played(rules=RULES[name])
    return Timeline(review.cut(record, review.hands(record)[-1]), 0).moments


def table_for(name, large=False):
    return ReviewLayout(FRect(0, 0, 1728, 1080), RULES[name].players, 0, large)


def box_of(place):
    return box_at((place.x, place.y), place.width, place.width * CARD_SHAPE)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("name", RULES)
def test_every_card_has_one_place_on_the_table_and_no_hand_lies_on_other_cards(name, large):
    table = table_for(name, large)
    for moment in moments(name):
        found = places(table, moment.shown_view, "trump-first")
        assert sorted(place.card for place in found) == sorted(RULES[name].deck)
        assert all(table.table.inflate(2, 2).contains(box_of(place)) for place in found)
        zones = {}
        for place in found:
            if place.up:
                zones.setdefault(place.zone, []).append(box_of(place).inflate(-4, -4))
        for one, other in combinations(zones.values(), 2):
            assert all(box.collidelist(other) < 0 for box in one)


@pytest.mark.parametrize("name", RULES)
def test_the_banner_of_every_card_in_an_open_hand_shows(name):
    for moment in moments(name):
        held = [
            p for p in places(table_for(name), moment.shown_view, "trump-first") if p.up and p.zone != "trick"
        ]
        for place in held:
            banner = FRect(box_of(place).topleft, (place.width * INDEX_SHARE, place.width * 0.7))
            above = [box_of(other) for other in held if other.zone == place.zone and other.z > place.z]
            assert banner.inflate(-1, -1).collidelist(above) < 0
            assert place.width >= 60


@pytest.mark.parametrize("name", RULES)
def test_without_hindsight_no_place_names_a_card_that_the_seat_had_not_seen(name):
    for moment in moments(name)[:-1]:
        view = moment.view
        found = places(table_for(name), ShownView(view), "trump-first")
        assert len(found) == len(view.rules.deck)
        assert {p.card for p in found} - {None} <= {*view.hand, *view.widow, *view.discard, *view.played}


def test_discards_that_the_rules_show_lie_face_up_throughout_the_play():
    shown = [moment.shown_view for moment in moments("shown") if moment.shown_view.view.trick.cards]
    assert shown[0].view.shown_discard
    for each in shown:
        up = {
            place.card
            for place in places(table_for("shown"), ShownView(each.view), "trump-first")
            if place.up
        }
        assert set(each.view.shown_discard) <= up
