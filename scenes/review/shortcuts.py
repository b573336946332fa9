"""The keys, the wheel and the graph: ways to move through a game that have no button."""

from functools import partial

import pygame
from pygame import FRect

from game.words.readout import read_contract, read_hand, read_score, read_trick, read_trump
from scenes.review.graph import action_under
from scenes.review.move_list import entries
from scenes.review.offers import Command
from scenes.review.review_state import ReviewState
from scenes.table.layout import in_order


def shortcut(event: pygame.Event, review: ReviewState, graph: FRect) -> Command | None:
    if event.type == pygame.KEYDOWN:
        return _keys(review).get(event.key)
    if event.type == pygame.MOUSEWHEEL and event.y:
        return partial(_skip, review, -1 if event.y > 0 else 1)
    chances, rules = review.analysis.chances if review.analysis else None, review.record.rules
    if (
        chances
        and event.type == pygame.MOUSEBUTTONDOWN
        and event.button == 1
        and graph.collidepoint(event.point)
    ):
        chosen = review.real.before(
            action_under(graph, chances, rules.players * rules.hand_size, event.point)
        )
        # A mark on the graph leads to its decision, and any other point to the card just played.
        return partial(review.go_to, chosen if chosen in review.decisions else chosen + 1)
    return None


def _keys(review: ReviewState) -> dict[int, Command]:
    view, names, say = review.shown_view.view, review.names, partial(review.stage.say, interrupt=True)
    return {
        pygame.K_LEFT: partial(review.step, -1),
        pygame.K_RIGHT: partial(review.step, 1),
        pygame.K_UP: partial(_skip, review, -1),
        pygame.K_DOWN: partial(_skip, review, 1),
        pygame.K_HOME: partial(review.go_to, 0),
        pygame.K_END: partial(review.go_to, review.real.last),
        pygame.K_PAGEUP: partial(_turn, review, -1),
        pygame.K_PAGEDOWN: partial(_turn, review, 1),
        pygame.K_p: review.play_or_pause,
        **({pygame.K_a: review.ask} if review.others else {}),
        pygame.K_1: lambda: say(read_hand(in_order(view.hand, view, review.stage.settings.hand_order))),
        pygame.K_2: lambda: say(read_trick(view, names)),
        pygame.K_3: lambda: say(read_trump(view)),
        pygame.K_4: lambda: say(read_contract(view, names)),
        pygame.K_5: lambda: say(read_score(view, names)),
    }


def _skip(review: ReviewState, way: int) -> None:
    """To the next entry of the list, or the one before."""
    if review.weighing:
        choices = [option.action for option in review.options or ()]
        if review.weighing in choices:
            review.weigh(choices[max(0, min(choices.index(review.weighing) + way, len(choices) - 1))])
        return
    beyond = [
        entry.moment for entry in entries(review)[::way] if (entry.moment - review.real.index) * way > 0
    ]
    review.go_to(beyond[0] if beyond else review.real.last * (way > 0))


def _turn(review: ReviewState, way: int) -> None:
    if 0 <= review.index + way < len(review.hands):
        review.turn_to(review.index + way)
