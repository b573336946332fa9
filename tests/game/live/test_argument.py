import random

import pytest

from game.ai.levels import decide
from game.core.actions import Call, Discard, Play, Redeal
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.view import view_of
from game.errors import BadInput
from game.formats.notation import parse_action, parse_card, parse_cards
from game.live.argument import dealt_to_fit, new_argument
from game.words.narration import seat_names
from tests.support.referee import random_rules
from tests.support.tables import rules

HAND = "R5 R14 Y10 Y11 G6 G12 B5 B14 ROOK"
AUCTION = "pass, bid 80, pass, pass"
LED = f"{AUCTION}, Y5, Y6, Y7, Y8, Y9, trump G"


def entered(answers, **switches):
    game = rules(**switches)
    argument = new_argument(game, seat_names(game))
    for card in parse_cards(HAND):
        argument = argument.with_card(card)
    argument = argument.with_dealer(3, (0,) * 4)
    for answer in filter(None, answers.split(", ")):
        if answer == "skip":
            argument = argument.skipped()
        elif answer[0].isupper():
            argument = argument.with_card(parse_card(answer))
        else:
            argument = argument.after(parse_action(answer))
    return argument


@pytest.mark.parametrize("seed", (*range(20), 36, 60))
def test_a_hand_entered_as_it_is_played_gives_the_seats_own_view_and_a_deal_that_fits(seed):
    rng = random.Random(seed)
    game = random_rules(rng)
    state, __ = apply(new_game(game, seed % game.players), numbered_deal(game, seed))
    argument, fitted = new_argument(game, seat_names(game)), 0
    for card in state.hands[0]:
        argument = argument.with_card(card)
    argument = argument.with_dealer(state.dealer, state.scores)
    while state.to_act is not None:
        while argument.question == "widow":
            argument = argument.with_card(state.deal.widow[len(argument.view.widow)])
        if argument.is_my_choice and state.to_act == 0:
            assert argument.view == view_of(state, 0)
            if not fitted or rng.random() < 0.3:
                fitted += 1
                assert view_of(dealt_to_fit(argument.view).replay(), 0) == argument.view
        action = decide(view_of(state, state.to_act), "club")
        if isinstance(action, Redeal):
            return
        if isinstance(action, Discard):
            for card in action.cards if state.to_act == 0 else state.face_up(action.cards):
                argument = argument.with_card(card)
            argument = argument.skipped() if argument.question == "discard" else argument
        else:
            argument = (
                argument.with_card(action.card) if isinstance(action, Play | Call) else argument.after(action)
            )
        state, __ = apply(state, action)
    assert argument.question == "over" and fitted


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ("bid 85, bid 80", "above the last one, 85"),
        (f"{AUCTION}, R5", "The red 5 is already in your hand"),
        (f"{AUCTION}, Y5, Y5", "already in the widow"),
        (f"{LED}, Y5", "only the bidder can have it"),
        (f"{LED}, R6, R7", "The red 7 is not in your hand"),
        (f"{LED}, R6, B5", "must follow red"),
        (f"{LED}, R6, R5, R6", "already been played"),
        (f"{LED}, R6, R5, G7, R7, R8", "West did not follow red earlier"),
        ("bid 80, pass, pass, pass, Y5, Y6, Y7, Y8, Y9, trump G, Y5, Y5", "already in the discard"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_reason(answers, reason):
    entered(answers.rpartition(", ")[0])
    with pytest.raises(BadInput, match=reason):
        entered(answers)


def test_a_forgotten_widow_is_dealt_but_never_shown_and_ones_own_must_be_entered():
    argument = entered(f"{AUCTION}, skip, trump G, R6")
    assert argument.is_my_choice and view_of(dealt_to_fit(argument.view).replay(), 0).widow == ()
    assert not entered("bid 80, pass, pass, pass").may_skip
