"""A person at the table, by mouse and by keyboard."""

import pygame
import pytest

from game.core.actions import Bid, Discard, Pass, Play, Trump
from game.core.cards import ROOK, Colour
from game.core.names import signed
from game.formats.notation import parse_card, parse_cards
from game.formats.rulefile import presets
from scenes.table.sitdown.start import sit_down
from tests.support.store import finished, in_slot
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

MY_CONTRACT = ("bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")


def actions(player):
    return player.table.session.record.actions


def mine(player):
    return [turn.action for turn in player.table.session.shown_view.view.turns if turn.seat == 0]


def on_lead(player, **settings):
    return player(**settings).sit(record_of(rules(first_lead="bidder"), *MY_CONTRACT))


def press_enter_until(player, scene):
    for __ in range(5000):
        if player.at == scene:
            return player
        player.hurry_on()
    raise AssertionError(f"stuck at {player.at}")


def test_enter_alone_gets_through_a_game_and_on_to_a_rematch(player, home):
    me = player(rules=rules(target=100))
    me.app.deal_number = 4
    press_enter_until(me, "result")
    (filed,) = finished(home)
    assert filed.replay().winners and not in_slot(home)
    press_enter_until(me, "bid")
    assert me.table.view.scores == (0, 0, 0, 0)


@pytest.mark.parametrize("preset", presets())
def test_enter_alone_settles_the_widow_under_every_preset(player, preset):
    game = presets()[preset]
    me = player().sit(record_of(game, f"bid {game.max_bid}", dealer=game.players - 1))
    press_enter_until(me, "play")
    assert len(me.table.view.hand) == game.hand_size and me.table.view.trump


def test_the_auction_starts_on_pass_and_a_bid_can_be_dialled(player):
    me = player().sit(record_of(rules()))
    assert me.scene.focus_name == "pass"
    me.click(75, pause=0.05)
    me.key(pygame.K_PLUS, unicode="+")
    me.click("bid")
    assert actions(me)[1] == Bid(80)


def test_trump_and_the_discard_can_be_changed_until_they_are_confirmed(player):
    me = player().sit(record_of(rules(), "bid 120"))
    first, *five = me.table.view.hand[:6]
    me.click(Colour.RED)
    for card in (first, *five[:4], first, five[4]):
        me.click_card(card)
    me.click(Colour.GREEN)
    assert len(actions(me)) == 2
    me.click("confirm")
    assert actions(me)[2:4] == (Trump(Colour.GREEN), Discard(tuple(five)))


def test_a_banned_counter_cannot_be_put_aside(player):
    me = player().sit(record_of(rules(discard_counters="banned"), "bid 120"))
    me.click_card(parse_card("G10"))
    assert me.table.overrides.aside == () and "A counter may be discarded only" in me.words


def test_an_illegal_card_is_dimmed_and_a_click_on_it_says_why(player):
    deal = deal_with(rules(), "R6 Y10 ROOK B5 B6 B7 B8 B9 B10", "", "", "R9 G5 G6 G7 G8 G9 G10 G11 G12")
    record = record_of(
        rules(), "pass", "pass", "pass", "bid 70", "trump G", Discard(deal.widow), "play R9", deal=deal
    )
    me = player().sit(record)
    bright = {card for card, highlights in me.table.sprites.highlights.items() if not highlights.dim} & set(
        deal.hands[0]
    )
    assert bright == set(parse_cards("R6 ROOK")) and me.scene.focus_name in bright
    me.click_card(parse_card("Y10"))
    assert actions(me) == record.actions and "You must follow red" in me.words


@pytest.mark.parametrize("slip", [(0, 0), (3, 3), (60, -400)], ids=["click", "shaky click", "drag"])
def test_a_click_or_a_drag_plays_a_card(player, slip):
    me = on_lead(player)
    card = me.table.hand[3]
    me.click_card(card, release=tuple(pygame.Vector2(me.spot_of(card)) + slip))
    assert mine(me)[-1] == Play(card)


def test_a_card_dragged_along_the_hand_goes_back(player):
    me = on_lead(player)
    me.click_card(me.table.hand[0], release=me.spot_of(me.table.hand[5]))
    assert len(me.settle().table.view.hand) == 9
    assert [sprite.pose for sprite in me.table.sprites.all] == me.table.places


def test_a_triple_click_plays_one_card_and_the_next_turn_is_still_open(player):
    me = on_lead(player)
    spot = me.spot_of(me.table.hand[2])
    for __ in range(3):
        me.mouse(pygame.MOUSEBUTTONDOWN, spot, dt=0.005)
        me.mouse(pygame.MOUSEBUTTONUP, spot, dt=0.005)
        me.settle(dt=0.003)
        assert me.table.my_turn
    assert len(me.table.view.hand) == 8


def test_a_double_click_on_a_button_makes_one_decision(player):
    me = player().sit(
        record_of(rules(target=900), dealer=3, deal=deal_with(rules(), "", "ROOK B14 B13 B12 B11 G14"))
    )
    spot = me.control("bid").box.center
    for __ in range(2):
        me.mouse(pygame.MOUSEBUTTONDOWN, spot, dt=0.005)
        me.mouse(pygame.MOUSEBUTTONUP, spot, dt=0.005)
        me.settle(dt=0.003)
    assert mine(me) == [Bid(70)] and me.at == "bid" and me.table.my_turn


def test_a_held_key_makes_one_decision(player):
    me = on_lead(player)
    for __ in range(60):
        me.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0), dt=0.1)
    assert len(me.table.view.hand) == 8 and me.table.my_turn


def test_arrows_walk_along_the_hand(player):
    me = on_lead(player)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        me.key(key)
    assert me.scene.focus_name == me.table.hand[2]


def test_where_cards_are_confirmed_the_first_click_only_raises_one(player):
    me = on_lead(player, confirm_cards=True)
    card = me.table.hand[1]
    me.click_card(card)
    assert card in me.table.view.hand
    me.click_card(card)
    assert mine(me)[-1] == Play(card)


def test_a_forced_card_can_play_itself(player):
    deal = deal_with(rules(), "R6 Y10 Y11 B5 B6 B7 B8 B9 B10", "", "", "R9 G5 G6 G7 G8 G9 G10 G11 G12")
    record = record_of(
        rules(), "pass", "pass", "pass", "bid 70", "trump G", Discard(deal.widow), "play R9", deal=deal
    )
    assert actions(player(play_forced=True).sit(record))[len(record.actions)] == Play(parse_card("R6"))


def test_a_claim_leaves_the_same_record_as_playing_the_cards_out(player):
    game = rules(first_lead="bidder")
    deal = deal_with(game, "ROOK G14 G13 G12 G11 G10 R14 R13 B14", widow="Y5 Y6 Y7 Y8 Y9")
    record = record_of(game, "bid 120", "trump G", Discard(deal.widow), deal=deal)
    me = player().sit(record)
    me.click("claim")
    claimed, line = actions(me.settle()), mine(me)[3:]
    assert me.at == "score" and line[0] == Play(ROOK)
    me.sit(record)
    for action in line:
        me.click_card(action.card)
        me.settle()
    assert actions(me) == claimed


def test_a_computers_widow_is_shown_long_enough_and_its_discard_is_on_no_sprite(player):
    me = player(speed="normal")
    sit_down(me.app, record_of(rules(), "pass", "bid 70", "pass"))
    me.table.act(Pass())
    shown = 0.0
    while not me.table.my_turn:
        me.step(dt=0.05)
        shown += 0.05 * (
            sum(sprite.face is not None and sprite.place.zone == "widow" for sprite in me.table.sprites.all)
            == 5
        )
    discard = next(action for action in actions(me) if isinstance(action, Discard)).cards
    assert shown > 2.5
    assert not {card for sprite in me.table.sprites.all for card in (sprite.face, sprite.place.card)} & set(
        discard
    )


def test_the_last_hand_is_scored_before_the_result_is_shown(player):
    me = player().sit(record_of(rules(), *MY_CONTRACT, scores=(0, 300, 0, 300)))
    while me.at == "play":
        me.key(pygame.K_RETURN)
        me.settle()
    assert me.at == "score" and "We are set." in me.words and "See the result" in me.words
    me.key(pygame.K_a)
    assert set(me.scene.hands[1]) == set(actions(me)[0].hands[1])
    me.key(pygame.K_ESCAPE)
    me.key(pygame.K_RETURN)
    assert me.at == "result" and "They win the game." in me.words


def test_the_last_trick_and_the_widow_can_be_looked_at_again(player):
    me = on_lead(player)
    me.key(pygame.K_RETURN)
    view = me.settle().table.view
    for key in (pygame.K_l, pygame.K_w, pygame.K_g):
        me.key(key)
        assert view.widow in [column.cards for column in me.scene.shown]
        assert view.tricks[-1] in [column.trick for column in me.scene.shown]
        me.key(pygame.K_ESCAPE)


def test_a_resize_while_cards_move_leaves_them_in_their_new_places(player):
    me = player(speed="normal")
    me.click("new")
    me.click("play")
    me.resize((1500, 700))
    assert me.app.canvas.surface.size == (1500, 700)
    me.settle()
    assert [sprite.pose for sprite in me.table.sprites.all] == me.table.places


def test_a_key_hurries_what_is_moving(player):
    me = player(speed="normal")

    def frames_to_deal(*events):
        sit_down(me.app, record_of(rules()).until(0))
        me.step()
        me.step(*events)
        return next(count for count in range(999) if me.step() and me.at != "deal")

    assert frames_to_deal(pygame.Event(pygame.KEYDOWN, key=pygame.K_x, mod=0)) < frames_to_deal() / 3


@pytest.mark.parametrize("arrow", [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN])
def test_reaching_for_a_card_before_your_turn_does_not_leave_the_table(player, arrow):
    me = player(speed="slow")
    sit_down(me.app, record_of(rules(), dealer=0))
    me.key(arrow, pause=0.01)
    me.key(pygame.K_RETURN, pause=0.01)
    assert me.at == "bid"
    me.key(pygame.K_TAB, pause=0.01)
    assert me.scene.focus_name == "menu"


@pytest.mark.parametrize(
    ("others", "style"), [(("bid 70", "pass"), "plain"), (("pass", "bid 70"), "primary")]
)
def test_the_player_is_not_invited_to_outbid_their_partner(player, others, style):
    assert player().sit(record_of(rules(), *others, dealer=1)).control("bid").style == style


def test_a_finished_game_can_be_reviewed_from_its_result(player):
    me = player().sit(record_of(rules(), *MY_CONTRACT, scores=(999, 0, 999, 0)))
    press_enter_until(me, "result")
    me.click("review")
    assert me.at == "moments"
    me.key(pygame.K_ESCAPE)
    assert me.at == "result"


@pytest.mark.parametrize("behind", [0, 5])
def test_the_score_says_why_a_game_goes_on_past_its_target(player, behind):
    game = rules(first_lead="bidder")
    deal = deal_with(game, "ROOK G14 G13 G12 G11 G10 R14 R13 B14", widow="Y5 Y6 Y7 Y8 Y9")
    scores = (200, 320 - behind) * 2
    me = player().sit(record_of(game, "bid 120", "trump G", Discard(deal.widow), deal=deal, scores=scores))
    me.click("claim")
    assert me.settle().at == "score"
    assert ("The top scores are tied" in me.words) == (not behind)
    assert me.text_faults() == []


def test_the_hand_stays_still_while_the_discard_is_picked(player):
    me = player().sit(record_of(rules(), "bid 120"))
    first, *others = me.table.hand
    before = list(map(me.spot_of, others))
    me.click_card(first)
    assert me.table.overrides.aside == (first,) and list(map(me.spot_of, others)) == before


def test_for_a_player_with_a_mouse_no_card_lifts_by_itself_and_enter_shows_it_before_playing_it(player):
    def lifted():
        return [card for card, highlights in me.table.sprites.highlights.items() if highlights.lifted]

    me = on_lead(player)
    me.click_at((900, 20))
    assert lifted() == []
    me.key(pygame.K_RETURN)
    (card,) = lifted()
    assert not isinstance(mine(me)[-1], Play)
    me.key(pygame.K_RETURN)
    assert Play(card) in mine(me)


def test_the_pad_brings_older_hands_forward_so_that_its_columns_add_up(player):
    me = player(rules=rules(target=1000))
    me.app.deal_number = 4
    press_enter_until(me, "bid")
    while len(me.table.view.results) < 5:
        me.hurry_on()
    scored = [result.scored[0] for result in me.settle().table.view.results]
    written = map(signed, (sum(scored), sum(scored[:3]), *scored[3:]))
    assert "\n".join(written) in me.words
