"""Every lesson is walked along every right path, and every legal move is tried on the way."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai.auction import pass_wins
from game.ai.point_count import count_hand, point_count_for
from game.coach.evaluation import weigh
from game.coach.judging import is_error
from game.coach.themes import Theme
from game.core.actions import Bid, Discard
from game.core.cards import ROOK, Colour, card_of
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.course import lessons
from game.course.lessons import LEARNER, all_lessons, play_out, worded
from game.errors import BadInput
from game.formats.notation import parse_cards
from game.words.readout import decided
from tests.support.hands import compiled

NAMES = ("You", "West", "Partner", "East")
LONGEST_TEXT = 190
COURSE = all_lessons()[13:23]


def answer_to(step, move):
    return next(answer for answer in step.answers if answer.covers(move))


def moves_in(view):
    if view.phase is Phase.DISCARD:
        return [Discard(cards) for cards in combinations(view.hand, view.rules.widow)]
    return legal_actions(view, view.hand)


def figures(state, outcome=None):
    """What a `check` may name, as the engine has it."""
    rules = state.rules
    ours = state.points_taken(0) + state.points_taken(2)
    found = {
        "total": rules.total_points,
        "lowest": rules.min_bid,
        "target": rules.target,
        "rook": rules.points[ROOK],
        **{f"worth_{rank}": rules.points[card_of(Colour.RED, rank)] for rank in (5, 10, 14)},
        "bid": state.bid,
        "short": state.bid - ours,
        "to_set": rules.total_points - state.bid + 5,
        "taken": ours,
        "their_taken": state.points_taken(1) + state.points_taken(3),
        "table": rules.count(state.trick.cards),
        "discard": rules.count(state.discard),
    }
    found |= hidden_figures(state) | {"partner": state.partner}
    found |= auction_figures(state) if rules.teams == "fixed" else {}
    if state.trump:
        trumps = {card for card in rules.deck if state.ranking.suit[card] is state.trump}
        found |= {
            "trumps": len(trumps),
            "trumps_mine": len(trumps & set(state.hands[LEARNER])),
            "trumps_gone": len(trumps & set(state.played)),
            "trumps_out": len(trumps & {card for hand in state.hands[1:] for card in hand}),
        }
    if state.tricks:
        found |= {"winner": state.tricks[-1].winner, "won": state.tricks[-1].winner % 2 == 0}
    if state.tricks:
        found["made"] = decided(view_of(state, LEARNER))
    if state.results:
        result = state.results[-1]
        found |= {"made": result.made, "score": result.scored[LEARNER], "bid": result.bid}
        found |= {"bidders": result.bidders.points}
    return found | ({"ours": outcome.ours, "theirs": outcome.theirs} if outcome else {})


def auction_figures(state):
    view = replace(view_of(state, LEARNER), hand=state.deal.hands[LEARNER])
    count, counted = point_count_for(state.rules), count_hand(view)
    ours, theirs = state.scores[:2]
    bids = [action.amount for __, action in state.turns if isinstance(action, Bid)]
    return {
        **{f"each_{term}": points for term, points in count.points._asdict().items()},
        **{f"count_{term}": points for term, points in counted.parts._asdict().items()},
        "count": counted.total,
        "count_tops": counted.parts.top_trump + counted.parts.side_tops,
        "count_error": count.error,
        "count_scatter": count.scatter,
        "count_made": count.made,
        "price": state.bid + 5,
        "raised": bids[-1] - bids[0] if bids else 0,
        "our_score": ours,
        "we_need": state.rules.target - ours,
        "their_score": theirs,
        "they_would_have": theirs + state.bid,
        "pass_wins": state.phase is Phase.BID and state.to_act == LEARNER and pass_wins(view),
    }


def hidden_figures(state):
    """Who holds each card, which were in the widow, and who has shown out of each colour."""
    found = {f"holds_{card}": seat for seat, hand in enumerate(state.hands) for card in hand}
    found |= {f"widow_{card}": True for card in state.deal.widow}
    found["others_black"] = sum(card.colour is Colour.BLACK for hand in state.hands[1:] for card in hand)
    for trick in state.tricks:
        led = state.ranking.suit[trick.cards[0]]
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if state.ranking.suit[card] is not led and card is not ROOK:
                found[f"out_of_{led.name.lower()}"] = seat
    return found


def hold_true(said, state, outcome=None):
    found = figures(state, outcome)
    assert {name: found[name] for name in said.check} == said.check, (said.text, outcome)
    # No card is numbered above 14, so a larger number is a figure too.
    claimed = {int(n) for n, unit in re.findall(r"(\d+)( points| trumps)?", said.text) if unit or int(n) > 14}
    assert claimed <= set(said.check.values()), said.text
    assert len(worded(said.text, NAMES, outcome)) <= LONGEST_TEXT, said.text


def walk(steps, record=None, used=None):
    """Returns the answers that were given."""
    used = set() if used is None else used
    if not steps:
        return used
    step, *rest = steps
    record = step.position or record
    record = replace(record, actions=record.actions + step.opening)
    state = record.replay()
    hold_true(step, state)
    view = view_of(state, LEARNER)
    assert set(parse_cards(step.point)) <= {*view.hand, *view.played, *view.discard}, step.text
    if not step.answers:
        return walk(rest, record, used)
    assert state.to_act == LEARNER, step.text
    onward = []
    for move in moves_in(view):
        outcome = play_out(step, state, move)
        after = replace(record, actions=record.actions + outcome.actions)
        hold_true(outcome.answer, after.replay(), outcome)
        used.add(id(outcome.answer))
        if outcome.answer.right:
            onward.append(after)
    assert onward, step.text
    for after in onward[:1] if rest and rest[0].record else onward:
        walk(rest, after, used)
    return used


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.key)
def test_every_legal_move_has_an_answer_whose_figures_are_true(lesson):
    answers = [answer for step in lesson.steps for answer in step.answers]
    assert walk(lesson.steps) == set(map(id, answers))
    assert {answer.right for answer in answers} == {True, False}


def questions(steps, record=None):
    """Each question that starts a position, with the learner's view of it."""
    for step in steps:
        if record := step.position or record:
            record = replace(record, actions=record.actions + step.opening)
            if step.answers:
                yield step, view_of(record.replay(), LEARNER)
                record = None


@compiled
@pytest.mark.parametrize("lesson", COURSE[1:], ids=lambda lesson: lesson.key)
def test_the_coachs_own_figures_bear_out_each_question_of_the_course(lesson):
    """The first lesson of the course asks for sums, not for good bids."""
    for step, view in questions(lesson.steps):
        right = next(move for move in moves_in(view) if answer_to(step, move).right)
        found = weigh(view, also=[right])
        accepted = [move for move in found.appraisals if answer_to(step, move).right]
        assert found.best in accepted, (step.text, found.best)
        assert not any(is_error(view, move, found) for move in accepted), step.text


def test_the_sums_that_are_asked_for_are_the_count():
    for step, view in questions(lessons.lesson_named("hand-count").steps):
        assert step.goal == [str(count_hand(view).total)]


def test_each_lesson_of_the_course_closes_with_a_drill():
    assert len(COURSE) == 10
    for lesson in COURSE:
        assert list(lesson.steps[-3:]) == lesson.drill and all(step.answers for step in lesson.drill)


def test_each_theme_has_one_lesson():
    taught = [theme for lesson in all_lessons() for theme in lesson.themes]
    assert sorted(taught) == sorted(Theme)
    assert lessons.lesson_for(Theme.OPENING).key == "opening-leads"


def test_a_wrong_bid_stops_on_the_trick_that_decides_it():
    for step, __ in questions(lessons.lesson_named("bidding").steps):
        record = replace(step.position or lessons.lesson_named("bidding").steps[0].position)
        record = replace(record, actions=record.actions + step.opening)
        outcome = play_out(step, record.replay(), Bid(115))
        before, after = (
            view_of(replace(record, actions=record.actions + actions).replay(), LEARNER)
            for actions in (outcome.actions[: outcome.skipped], outcome.actions)
        )
        assert (decided(before), decided(after)) == (None, False)
        assert len(after.tricks) == len(before.tricks) + 1 < 9


def test_a_false_figure_is_caught():
    step = next(step for lesson in all_lessons() for step in lesson.steps if step.record)
    for untrue in ({"check": {"total": 125}}, {"text": "A hand holds 125 points."}):
        with pytest.raises(AssertionError):
            walk([replace(step, **untrue)])


def test_the_lessons_cover_the_game():
    topics = "following trump counters rook bidding widow set drawing feeding counting defending last-trick"
    assert set(topics.split()) <= set(lessons.keys())
    assert lessons.keys() == [lesson.key for lesson in all_lessons()]


@pytest.mark.parametrize(
    ("word", "key"),
    [
        ("counter", "counters"),
        ("trump", "trump"),
        ("bid", "bidding"),
        ("widow", "bidding"),
        ("discard", "widow"),
    ],
)
def test_no_word_is_used_before_it_is_taught(word, key):
    for lesson in all_lessons()[: lessons.keys().index(key)]:
        assert not any(word in text.lower() for text in lessons.texts(lesson))


def test_the_catalogue_gets_every_text_once():
    messages, lesson = lessons.messages(), all_lessons()[-1]
    answer = next(answer for step in lesson.steps for answer in step.answers)
    assert {lesson.title, lesson.about, lesson.steps[0].title, answer.text} <= set(messages)
    assert len(messages) == len(set(messages))


def test_a_mistyped_key_is_named(tmp_path):
    path = tmp_path / "01-new.toml"
    path.write_text(
        'version = 1\ntitle = "a"\nabout = "b"\n[[steps]]\ntitle = "c"\ntext = "d"\npiont = "R5"\n'
    )
    with pytest.raises(BadInput, match=r"01-new.toml.*piont"):
        lessons.read_lesson(path)
