"""Every lesson is walked along every right path, and every legal move is tried on the way."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.coach import lessons
from game.coach.lessons import LEARNER, all_lessons, play_out, worded
from game.core.actions import Discard
from game.core.cards import ROOK, Colour, card_of
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.errors import BadInput
from game.formats.notation import parse_cards

NAMES = ("You", "West", "Partner", "East")
LONGEST_TEXT = 190


def moves_in(state):
    hand = state.hands[LEARNER]
    if state.phase is Phase.DISCARD:
        return [Discard(cards) for cards in combinations(hand, state.rules.widow)]
    return legal_actions(state, hand)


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
        "table": rules.count(state.trick.cards),
        "discard": rules.count(state.discard),
    }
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
    if state.results:
        result = state.results[-1]
        found |= {"made": result.made, "score": result.scored[LEARNER], "bid": result.bid}
        found |= {"bidders": result.bidders.points}
    return found | ({"ours": outcome.ours, "theirs": outcome.theirs} if outcome else {})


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
    for move in moves_in(state):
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
