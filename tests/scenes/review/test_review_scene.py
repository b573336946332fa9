import random

import pygame
import pytest
from msgspec.structs import replace

from game.ai.club import player as club
from game.coach.evaluation import can_judge
from game.coach.grades import Grade
from game.coach.option_words import value_figure
from game.coach.options import options
from game.coach.reasons.wording import say
from game.coach.review import decisions
from game.core.actions import Pass, Trump
from game.core.cards import Colour
from game.core.deals import numbered_deal
from game.core.names import trump_title
from game.course import progress
from game.course.lessons import lesson_for
from game.formats.notation import parse_cards
from game.live.session import Session
from scenes import routes
from scenes.review.graph import graph_box
from tests.support.replays import (
    BLUNDER,
    go_to_action,
    look_back,
    moments_of,
    played,
    with_blunder,
)
from tests.support.tables import rules
from tests.support.window import record_of

compiled = pytest.mark.skipif(not can_judge(), reason="the coach needs the compiled solver")


def faces(player):
    return {sprite.place.card for sprite in player.scene.table.sprites.all if sprite.place.up}


def with_next_deal(record):
    return replace(record, actions=(*record.actions, numbered_deal(record.rules, 8)))


def test_the_arrows_step_both_ways_and_the_cards_fly(player):
    me = player(speed="normal")
    review = look_back(me, with_blunder(), coached=False)
    go_to_action(me, BLUNDER)
    (card,) = parse_cards("B14")
    sprite = me.scene.table.sprites.find(card)
    start = sprite.pose
    me.key(pygame.K_RIGHT, pause=0.05)
    assert sprite.place.zone == "trick" and sprite.place.y < sprite.pose.y < start.y
    assert "You play the black 14." in me.words
    me.click("step back")
    assert me.settle().scene.table.sprites.find(card).pose == start
    me.key(pygame.K_HOME)
    me.key(pygame.K_LEFT)
    assert review.timeline.index == 0


def test_a_replay_has_no_grades_pauses_and_plays_on_to_the_end_of_the_game(player):
    me = player()
    review = look_back(me, played(hands=2), coached=False)
    assert "Points lost" not in me.words and not me.app.worker.busy
    me.key(pygame.K_RETURN)
    me.key(pygame.K_p)
    paused = review.timeline.index
    me.wait(9)
    assert review.timeline.index == paused > 0
    me.key(pygame.K_p)
    me.settle(dt=2)
    assert (review.index, review.timeline.index, review.playing) == (1, review.timeline.last, False)


@pytest.mark.parametrize(("hand", "title"), [(None, "1 of 3"), (1, "2 of 3"), (-1, "2 of 3"), (9, "3 of 3")])
def test_a_hand_is_counted_among_the_scored_ones(player, hand, title):
    me = player()
    look_back(me, with_next_deal(played(hands=2)), hand=hand, coached=False)
    me.click("moves")
    assert f"Hand {title}" in me.words


def test_hindsight_opens_and_closes_the_other_hands(player):
    me = player()
    review = look_back(me, with_blunder(), coached=False)
    assert faces(me) == set(review.record.rules.deck)
    me.key(pygame.K_h)
    assert faces(me) == set(review.shown_view().view.hand)
    me.click("moves")
    me.click("hindsight")
    me.click("close")
    assert faces(me) == set(review.record.rules.deck)


def test_a_record_with_no_deal_or_only_a_thrown_in_hand_says_so(player):
    me = player()
    routes.review(me.app, record=with_blunder().until(0))
    assert "No cards have been dealt" in me.settle().words
    thrown_in = record_of(rules(all_pass="redeal"), *[Pass()] * 4)
    look_back(me, thrown_in, coached=False)
    me.key(pygame.K_END)
    assert "Everyone passed." in me.words and faces(me) == set(thrown_in.rules.deck)


def test_without_the_solver_a_replay_is_offered_with_the_reason(player, monkeypatch):
    monkeypatch.setattr("scenes.review.review_scene.can_judge", lambda: False)
    me = player(text_size=150)
    moments_of(me, with_blunder())
    assert "could not be compiled" in me.words and me.text_faults() == []
    me.key(pygame.K_RETURN)
    review = me.scene.review
    me.click("step")
    assert review.timeline.index == 1 and review.analysis is None


@pytest.mark.parametrize("name", ["three-player", "call-partner", "five-player"])
def test_long_names_fit_at_the_largest_text(player, name):
    me = player(
        text_size=150, names=("<b>Ñandú</b> " + "x" * 187, "María Guadalupe " * 9, "Maximiliano José", "")
    )
    review = look_back(me, played(name), coached=False)
    for index in (*range(0, review.real.last, 9), review.real.last):
        review.go_to(index)
        me.scene.rebuild()
        me.step()
        assert me.text_faults() == []


def test_a_game_with_no_human_calls_nobody_you(player):
    me, record = player(), with_blunder()
    look_back(me, replace(record, sitting=replace(record.sitting, players=("club",) * 4)), coached=False)
    me.key(pygame.K_END)
    assert "South bid 95" in me.words and "You" not in me.words


def test_another_seat_plays_the_same_deal_as_practice(player):
    me = player()
    look_back(me, with_blunder(), coached=False)
    me.key(pygame.K_END)
    me.click("other seat")
    me.click("West")
    assert me.table.view.seat == 1 and me.table.session.record.sitting.practice
    assert set(me.table.view.hand) == set(with_blunder().actions[0].hands[1])


@compiled
def test_the_review_shows_at_once_and_fills_in_as_answers_come(player):
    me = player()
    me.app.worker.poll = lambda: None
    routes.review(me.app, record=with_blunder())
    me.click("every")
    me.key(pygame.K_DOWN)
    assert "Let me think" in me.words and "Bid 85" in me.words
    me.app.close_all()
    assert all(ticket.cancelled for ticket in me.app.worker._waiting)
    review = look_back(me, with_blunder())
    me.key(pygame.K_END)
    assert f"Points lost\n{review.analysis.loss:.0f}\n" in me.words and "Luck: deal +" in me.words


@compiled
def test_a_worker_that_fails_leaves_a_hand_that_can_still_be_stepped_through(player):
    me = player()

    def fail():
        while me.app.worker._waiting:
            me.app.worker._waiting.popleft().done = True

    me.app.worker.poll = fail
    routes.review(me.app, record=with_blunder())
    assert "cut short" in me.settle().words and "clean" not in me.words
    me.click("every")
    me.click("step")
    assert me.at == "review"


@compiled
def test_a_blunder_has_its_grade_better_card_cost_and_reason_and_is_kept_once(player, home):
    me = player()
    for __ in range(2):
        review = look_back(me, with_blunder())
        go_to_action(me, BLUNDER)
    judgement = review.judgement
    assert judgement.grade is Grade.BLUNDER and "Black 14: blunder" in me.words
    me.click("more")
    assert f"Better by {round(judgement.loss)} points: Red" in me.words
    assert "Kept as a puzzle" in me.words
    assert [len(puzzle.record.actions) for puzzle in progress.mistakes(home)].count(BLUNDER - 1) == 1
    assert "In hindsight" in me.words
    for key in (pygame.K_ESCAPE, pygame.K_h, pygame.K_n):
        me.key(key)
    assert "In hindsight" not in me.words


@compiled
def test_a_click_on_the_graph_or_the_list_goes_to_that_decision(player):
    me = player()
    review = look_back(me, with_blunder())
    plot = graph_box(me.table.geometry.pad_box).inflate(-36, 0)
    me.click_at((plot.left + plot.width * 10 / 36, plot.centery))
    assert review.decision.number == BLUNDER
    me.click("moves")
    me.click("Red 10")
    assert review.decision.number == 17


@compiled
def test_show_me_plays_the_better_line_and_esc_comes_back(player):
    me = player()
    review = look_back(me, with_blunder())
    go_to_action(me, BLUNDER)
    me.key(pygame.K_s)
    me.settle(dt=1)
    assert review.line.hand.actions[BLUNDER - 1] == review.judgement.best[0]
    assert "We made it!" in me.words and "As it was played" in me.table.mode.note.more.spoken
    me.key(pygame.K_ESCAPE)
    assert me.at == "review" and "Black 14: blunder" in me.words


@compiled
def test_the_trump_panel_names_the_better_lines_trump(player):
    me, record = player(), with_blunder()
    at = record.actions.index(Trump(Colour.RED))
    session = Session(replace(record, actions=(*record.actions[:at], Trump(Colour.YELLOW))))
    while not session.shown_view.view.results:
        session.act(club.decide(session.view_to_act(), random.Random(1)))
    review = look_back(me, session.record)
    go_to_action(me, at + 1)
    me.key(pygame.K_s)
    trump = me.settle(dt=1).scene.review.shown_view().view.trump
    assert review.line and trump is not Colour.YELLOW
    assert trump_title(trump) in me.words


def visited_by_enter(me):
    review, seen = me.scene.review, []
    me.scene.focus_name = "go on"
    while me.at == "review" and len(seen) < 30:
        seen.append(review.decision)
        me.key(pygame.K_RETURN)
    assert seen.pop() is None and me.at == "moments"
    return seen


@compiled
def test_enter_visits_every_real_decision(player):
    me = player()
    review = look_back(me, with_blunder())
    me.key(pygame.K_HOME)
    me.key(pygame.K_DOWN)
    real = [each for each, judgement in review.analysis.graded if judgement.grade is not Grade.FORCED]
    assert visited_by_enter(me) == real


def card_spot(me, text):
    (card,) = parse_cards(text)
    place = me.scene.table.sprites.find(card).place
    return place.x - 0.35 * place.width, place.y - 0.4 * place.width


@compiled
def test_a_click_on_a_card_tries_it_with_its_reason_and_its_rank_behind_more(player):
    me = player()
    review = look_back(me, with_blunder())
    go_to_action(me, BLUNDER)
    me.click_at(card_spot(me, "Y7"))  # another seat's
    assert "Black 14: blunder" in me.words
    me.click_at(card_spot(me, "B12"))
    note = me.settle(dt=1).table.mode.note
    option = next(each for each in review.options if str(each.action) == "play B12")
    assert (
        me.table.sprites.highlights[option.action.card].glow
        and say(option.fault, review.names).text in note.text
    )
    assert f"No. {option.rank} of 7, worth {value_figure(option.value)}" in note.more.headline


@compiled
@pytest.mark.parametrize("number", [7, 11, 12])  # a bid, trump and the discard
def test_the_keys_go_through_every_choice_and_esc_comes_back(player, number):
    me = player()
    review, ranks = look_back(me, with_blunder()), set()
    go_to_action(me, number)
    graded = me.table.mode.note
    me.key(pygame.K_w)
    me.settle(dt=1)
    for __ in review.options:
        me.key(pygame.K_DOWN)
        assert me.table.mode.note.text and "worth" in me.table.mode.note.more.spoken
        ranks.add(review.weighed)
    assert len(ranks) == len(review.options) > 2
    me.key(pygame.K_ESCAPE)
    assert me.at == "review" and me.table.mode.note == graded


@compiled
def test_any_seat_explains_a_move_from_its_own_view_with_its_face(player):
    me, record = player(), with_blunder()
    regulars = ("", "jay", "owl", "cardinal")
    review = look_back(me, replace(record, sitting=replace(record.sitting, regulars=regulars)))
    me.key(pygame.K_END)
    me.click("Ask Owl")
    me.settle(dt=1)
    view = decisions(record, 2)[0].view
    assert (
        review.decision.view == view
        and me.table.mode.note.face == "owl"
        and "what Owl could see" in me.table.mode.note.more.footer
    )
    merit = next(
        each.merit
        for each in options(view, None, review.decision.players)
        if each.action == review.decision.action
    )
    assert say(merit, review.names, asker=0).sentence in me.table.mode.note.text
    assert review.names[0] == "You" and "South" not in me.words
    me.click("ask")
    go_to_action(me, 14)  # Jay has led
    me.click("Ask Jay")
    assert "Jay: Black 11" in me.settle(dt=1).words
    me.app.change(names=("Ann", "", "", ""))
    assert review.asked is not None and review.names[0] == "Ann"


@compiled
def test_an_error_leads_to_its_lesson(player, monkeypatch):
    me, opened = player(), []
    monkeypatch.setattr(routes, "lesson", lambda stage, key: opened.append(key))
    look_back(me, with_blunder())
    go_to_action(me, BLUNDER)
    me.key(pygame.K_l)
    assert opened == [lesson_for("following").key]


@compiled
def test_an_unfinished_hand_is_graded_but_gives_no_hidden_card_away(player, home):
    me, record = player(), with_blunder().until(BLUNDER)
    review = look_back(me, record)
    go_to_action(me, BLUNDER)
    assert "Black 14: blunder" in me.words and "hindsight" not in me.words
    assert not {"try again"} & {control.name for control in me.scene.controls}
    me.key(pygame.K_h)
    me.key(pygame.K_s)
    me.settle(dt=1)
    assert len(review.line.hand.actions) == BLUNDER
    hidden = {card for hand in record.replay().hands[1:] for card in hand}
    assert not hidden & {sprite.place.card for sprite in me.scene.table.sprites.all}
    me.key(pygame.K_END)
    assert not {"other seat", "ask"} & {control.name for control in me.scene.controls} and not review.others
    assert progress.mistakes(home) == ()
    assert len(review.decisions) == len(decisions(record, 0))
