from game.coach.evaluation import Choice
from game.coach.hints import Advice
from game.coach.marks import PointsTo
from game.coach.reactions import LINES, Reactions
from game.core import events
from game.core.actions import Bid, Play
from game.core.engine import new_game, steps
from game.core.view import view_of
from game.formats.notation import parse_card
from tests.support.replays import BLUNDER, with_blunder

RECORD = with_blunder()  # seat 0 bids 95, throws a 14 on their trick, and is set
VIEW = view_of(RECORD.until(BLUNDER - 1).replay(), 0)
GOOD, BAD = Play(parse_card("R14")), RECORD.actions[BLUNDER - 1]


def heard(reactions, seat=0, overruled=None, marks=()):
    """Each reaction to the hand, with the number of tricks then played."""
    state, found = new_game(RECORD.rules, RECORD.dealer, RECORD.scores), []
    for count, action in enumerate(RECORD.actions):
        if count == overruled:
            reactions.overruled(count, action, marks)
        for event, state in steps(state, action):  # noqa: B020
            if reaction := reactions.heard(event, view_of(state, seat)):
                found.append((reaction, len(state.tricks)))
    return found


def advice(gap):
    return Advice((GOOD,), None, (Choice(GOOD, gap, 0, 0), Choice(BAD, 0, 0, 0)))


def test_a_hand_gets_one_word_about_its_contract_as_soon_as_that_is_settled():
    ((bidder, when),) = heard(Reactions())
    ((defender, __),) = heard(Reactions(), seat=1)
    assert (bidder.happening, bidder.glad, defender.happening, defender.glad) == (
        "was set",
        False,
        "set them",
        True,
    )
    assert when < RECORD.rules.hand_size


def test_a_warning_about_a_trick_comes_true_on_that_trick():
    marks = (PointsTo(20, (BAD.card,), ours=False),)
    (reaction, when), *__ = heard(Reactions(), overruled=BLUNDER - 1, marks=marks)
    assert reaction.happening in ("trick lost", "came true") and (reaction.back_to, when) == (BLUNDER - 1, 3)


def test_a_warning_about_a_bid_waits_for_the_contract_and_may_prove_wrong():
    at = RECORD.actions.index(Bid(95))
    ((reaction, __),) = heard(Reactions(), overruled=at)
    assert (reaction.happening, reaction.back_to) == ("came true", at)
    ((reaction, __),) = heard(Reactions(), seat=1, overruled=at + 1)
    assert reaction.happening == "worked out" and reaction.glad


def test_only_a_card_that_mattered_is_a_find_and_only_once_a_hand():
    reactions = Reactions()
    assert reactions.chose(VIEW, GOOD, advice(3)) is reactions.chose(VIEW, BAD, advice(40)) is None
    assert reactions.chose(VIEW, GOOD, advice(40)).happening == "find"
    assert reactions.chose(VIEW, GOOD, advice(40)) is None
    reactions.heard(events.Dealt(0), VIEW)
    assert reactions.chose(VIEW, GOOD, advice(40))


def test_no_line_is_said_twice():
    reactions = Reactions()
    said = [reaction.words for __ in range(6) for reaction, __ in heard(reactions)]
    assert said == [*LINES["was set"], "", "", ""]
