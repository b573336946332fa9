import pygame
import pytest

from game.ai.levels import decide
from game.coach.reasons.wording import bid_chance, say
from game.core.actions import Bid, Play
from game.core.legal import playable
from game.core.names import card_name
from game.core.state import Phase
from game.course import progress
from scenes.kit.theme import COACH, WARNING
from scenes.practice.start import start_practice
from scenes.table.sprites import Highlight
from tests.support import legibility
from tests.support.practising import (
    ALL_AIDS,
    bid_the_most,
    bidders_game,
    needs_search,
    practise,
    show_move,
    weak_hand,
)
from tests.support.replays import BLUNDER, with_blunder
from tests.support.tables import rules
from tests.support.window import record_of


def actions(me):
    return me.table.session.record.actions


def leading(me, game=None):
    """The player has taken the coach's trump and discard, and is to play a card."""
    practise(me, bidders_game(game or rules()))
    while me.at != "play":
        show_move(me)
        me.key(pygame.K_RETURN)
        me.settle()
    return me


def test_the_first_step_of_a_hint_gives_the_idea_and_the_second_lifts_the_card(player):
    me = leading(player())
    me.key(pygame.K_h)
    advice = me.settle().table.mode.turn.advice
    words, card = say(advice.reason, me.table.names), advice.actions[0].card
    assert words.idea in me.words and words.text not in me.words
    assert not any(highlights.lifted for highlights in me.table.sprites.highlights.values())
    me.click("hint")
    for __ in range(2):  # a third press changes nothing
        assert me.settle().table.mode.note.text == words.text and me.scene.focus_name == card
        assert [it for it, highlights in me.table.sprites.highlights.items() if highlights.lifted] == [card]
        assert me.table.sprites.highlights[card].glow == COACH
        me.key(pygame.K_h)


@pytest.mark.parametrize(
    "game", [rules(preset="five-player"), rules(preset="three-player"), rules(trump_before_widow=True)]
)
def test_enter_makes_the_hinted_move_at_every_kind_of_decision(player, game):
    me, phases = practise(player(), bidders_game(game)), set()
    while Phase.PLAY not in phases:
        phases.add(me.table.view.phase)
        before, move = len(actions(me)), show_move(me)
        me.key(pygame.K_RETURN)
        assert actions(me.settle())[before : before + len(move)] == move
    assert (Phase.CALL in phases) == (game.teams == "called")
    assert (Phase.DISCARD in phases) == game.trump_before_widow


def test_the_real_worker_gives_a_hint_that_sets_the_bid(player):
    me = player()
    start_practice(me.app, record_of(rules()))
    me.settle().click(75)
    move = show_move(me)
    me.key(pygame.K_RETURN)
    assert actions(me)[1:2] == move


def test_pressing_h_again_dials_nothing_but_the_advised_bid(player):
    me = practise(player(), weak_hand())
    advised = show_move(me)
    for __ in range(3):
        me.key(pygame.K_h)
    me.settle().key(pygame.K_RETURN)
    assert actions(me)[1:2] == advised


def test_a_hint_is_spoken(player):
    me, said = practise(player(), weak_hand()), []
    me.app.say = lambda words, interrupt=False: said.append(words)
    show_move(me)
    words = say(me.table.mode.turn.advice.reason, me.table.names)
    assert all(any(part in sentence for sentence in said) for part in (words.idea, words.text))


def test_undo_and_redo_visit_every_decision(player):
    me, stops = leading(player(aids=("hint", "undo"))), []
    for __ in range(2):
        stops.append(actions(me))
        me.key(pygame.K_RETURN)
        me.settle()
    end = actions(me)
    for stop in (*reversed(stops), end[:5], end[:1]):
        me.key(pygame.K_u)
        assert actions(me.settle()) == stop and me.table.my_turn
    assert not me.control("undo").enabled
    for stop in (end[:5], *stops, end):
        me.click("redo")
        assert actions(me.settle()) == stop
    assert not me.control("redo").enabled


def test_another_move_after_undo_ends_the_redo(player):
    me = practise(player(aids=("undo",)), bidders_game(rules()))
    me.key(pygame.K_u)
    assert me.settle().control("redo").enabled
    me.click("pass")
    assert not me.settle().control("redo").enabled


def test_undo_in_the_middle_of_an_animation_flies_the_card_back(player):
    me = leading(player(aids=("hint", "undo")))
    me.app.change(speed="normal")
    before, card = actions(me), me.scene.focus_name
    me.key(pygame.K_RETURN, pause=0.05)
    me.step(dt=0.1)
    me.key(pygame.K_u, pause=0.01)
    sprite = me.table.sprites.find(card)
    assert sprite.place.zone == "hand" and sprite.pose.y < sprite.place.y - 20
    assert actions(me.settle()) == before and me.table.my_turn


def test_undo_stops_at_a_forced_card_that_would_play_itself(player):
    me = leading(player(aids=("hint", "undo"), play_forced=True))
    me.table.mode.duplicate.level = "club"
    while me.settle().at != "score":
        me.key(pygame.K_RETURN)
    me.key(pygame.K_u)
    assert me.settle().at == "play" and len(me.table.view.hand) == 1


@needs_search
def test_undo_during_a_thought_cancels_it_and_the_move_that_waited_on_it(player):
    me = practise(player(aids=("tutor", "undo")), record_of(rules(), "bid 70", "bid 75", "pass", "pass"))
    worker = me.app.worker
    worker.stalled = True
    bid_the_most(me)
    (verdict,) = worker.wanted
    me.key(pygame.K_u)
    assert verdict.cancelled
    worker.stalled = False
    assert me.settle().at == "bid" and len(actions(me)) == 1


@needs_search
def test_the_tutor_stops_a_blunder_and_keeps_it_as_a_puzzle(player):
    me = practise(player(), weak_hand())
    bid_the_most(me)
    assert me.settle().table.mode.note.edge == WARNING and len(actions(me)) == 1
    assert me.scene.focus_name == "think again" and legibility.covered(me.app) == []
    assert all(
        me.scene.bubble.box.contains(me.control(name).box) for name in ("think again", "hint", "go on")
    )
    me.click("Think again")
    assert me.settle().at == "bid" and me.scene.bubble.box is None and len(actions(me)) == 1
    assert not progress.mistakes(me.app.home)[0].accepts(Bid(120))
    bid_the_most(me)
    assert actions(me)[1] == Bid(120)


@needs_search
def test_a_move_that_waits_for_the_tutor_says_so(player, monkeypatch):
    me = practise(player(), weak_hand())
    monkeypatch.setattr(me.app.worker, "poll", lambda: None)
    bid_the_most(me)
    assert "Let me think…" in me.words and len(actions(me)) == 1


@needs_search
def test_show_me_points_out_the_better_card_and_the_tried_one_goes_back(player):
    me = practise(player(), with_blunder().until(BLUNDER - 1))
    card = with_blunder().actions[BLUNDER - 1].card
    me.click_card(card)
    better = me.settle().table.mode.turn.warning.best[0].card
    assert me.table.sprites.find(card).place.zone == "tried"
    assert not me.table.sprites.highlights.get(better, Highlight()).glow
    assert card_name(better) not in me.scene.table.speech.parts[-1]
    me.click("Show me")
    assert me.settle().table.sprites.highlights[better][:2] == (COACH, True)
    me.click("Think again")
    assert me.settle().table.sprites.find(card).place.zone == "hand" and me.scene.focus_name == better


@needs_search
def test_a_warning_ends_when_another_bid_is_dialled(player):
    me = practise(player(), weak_hand())
    bid_the_most(me)
    me.settle().click(70)
    assert "Go ahead" not in me.settle().words


@needs_search
def test_a_warning_that_comes_true_is_met_with_another_try(player):
    me = practise(player(aids=("hint", "tutor")), weak_hand())
    bid_the_most(me)
    me.settle().click("Go ahead")
    assert Bid(120) in actions(me.settle())
    me.app.change(aids=("hint",))
    while not (reaction := me.settle().table.mode.reaction) or reaction.happening == "find":
        me.key(pygame.K_RETURN)
    assert reaction.happening == "came true" and reaction.words in me.words
    me.click("Try it again")
    assert me.settle().at == "bid" and len(actions(me)) == 1


@needs_search
def test_a_failed_thought_costs_neither_the_move_nor_the_next_hint(player):
    me = practise(player(aids=()), weak_hand())
    me.app.worker.failing = True
    me.app.change(aids=ALL_AIDS)
    me.scene.rebuild()
    me.settle()
    me.key(pygame.K_h)
    assert "cut short" in me.settle().words
    me.app.worker.failing = False
    me.key(pygame.K_h)
    assert "cut short" not in me.settle().words and me.control("Show me")
    me.app.worker.failing = True
    bid_the_most(me)
    assert Bid(120) in actions(me) and "not checked" in me.table.notice


@needs_search
def test_every_legal_card_wears_its_expected_points(player):
    me = leading(player(aids=("hint", "values")), rules(preset="three-player"))
    view, choices = me.table.view, me.table.mode.turn.advice.choices
    assert {choice.action for choice in choices} == set(map(Play, playable(view, view.hand)))
    for choice in choices:
        place = next(place for place in me.table.places if place.card == choice.action.card)
        points = [
            w.rect.center for w in me.app.canvas.words if w.text.lstrip("≈") == str(round(choice.points))
        ]
        assert f"expect {round(choice.points)} points" in me.control(choice.action.card).spoken
        assert any(place.covers(pygame.Vector2(point) / me.app.canvas.scale) for point in points)


@needs_search
def test_the_chance_of_the_dialled_bid_is_shown_as_dots(player):
    me = practise(player(aids=("values",)), record_of(rules()))
    for bid, chance in me.table.mode.turn.advice.bid_chances.items():
        assert bid_chance(bid, chance).words in me.settle().words
        me.key(pygame.K_PLUS, unicode="+")


def test_each_aid_is_switched_at_the_table_and_kept(player):
    me = practise(player(aids=()), bidders_game(rules()))
    assert not {"hint", "undo", "redo"} & {control.name for control in me.scene.controls}
    me.key(pygame.K_o)
    for aid in ("undo", "open"):
        me.click(aid)
    me.key(pygame.K_ESCAPE)
    assert me.settle().control("undo").enabled
    assert all(place.up for place in me.table.places)
    assert me.app.home.load_settings().aids == ("undo", "open")


def test_open_cards_tell_the_coach_and_the_tracker_nothing(player):
    me = leading(player(aids=(*ALL_AIDS, "open")))
    coach, hands = me.table.mode, me.table.shown_view.open_cards
    assert coach.turn.view.hand == hands[0]
    assert coach.tracker.out == {card for hand in hands[1:4] for card in hand}


def test_the_tracker_opens_large_and_can_be_heard(player):
    me = leading(player(aids=("hint", "tracker")))
    out = me.table.mode.tracker.out
    me.key(pygame.K_t)
    assert me.at == "tracker" and all(card_name(card) in me.scene.spoken for card in out)


def test_without_the_search_club_gives_hints_and_the_tutor_says_why_it_is_away(player, not_compiled):
    me = practise(player(aids=ALL_AIDS), weak_hand())
    assert show_move(me) == (decide(me.table.view, "club"),)
    bid_the_most(me)
    assert Bid(120) in actions(me)
    me.settle().key(pygame.K_o)
    assert not me.control("tutor").enabled and not me.control("values").enabled
    me.key(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    assert "could not be compiled" in me.words


@needs_search
def test_the_tutor_lets_any_card_by_once_none_can_change_the_score(player):
    me, game = player(aids=ALL_AIDS), with_blunder()
    practise(me, game.until(BLUNDER - 1))
    me.table.director.foregone = True
    me.click_card(game.actions[BLUNDER - 1].card)
    assert actions(me)[:BLUNDER] == game.actions[:BLUNDER] and "Think again" not in me.settle().words
