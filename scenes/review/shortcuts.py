"""The keys, the wheel and the graph: ways to move through a game that have no button."""

from functools import partial

import pygame
from pygame import FRect

from scenes.review.graph import action_under, graph_box
from scenes.review.move_list import entries
from scenes.review.offers import Command
from scenes.review.review_state import ReviewState


def shortcut(event: pygame.Event, review: ReviewState, summary: FRect) -> Command | None:
    if event.type == pygame.KEYDOWN:
        return _keys(review).get(event.key)
    if event.type == pygame.MOUSEWHEEL and event.y:
        return partial(_skip, review, -1 if event.y > 0 else 1)
    graph = graph_box(summary)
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
    return {
        pygame.K_LEFT: partial(review.step, -1),
        pygame.K_RIGHT: partial(review.step, 1),
        pygame.K_UP: partial(_skip, review, -1),
        pygame.K_DOWN: partial(_skip, review, 1),
        pygame.K_HOME: partial(review.go_to, 0),
        pygame.K_END: partial(review.go_to, review.real.last),
        pygame.K_PAGEUP: partial(_turn, review, -1),
        pygame.K_PAGEDOWN: partial(_turn, review, 1),
        pygame.K_h: partial(review.switch_hindsight, not review.hindsight),
        **({pygame.K_a: review.ask} if review.others else {}),
    }


def _skip(review: ReviewState, way: int) -> None:
    """To the next entry of the list, or the one before."""
    if review.weighed:
        review.weigh_next(way)
        return
    beyond = [
        entry.moment for entry in entries(review)[::way] if (entry.moment - review.real.index) * way > 0
    ]
    review.go_to(beyond[0] if beyond else review.real.last * (way > 0))


def _turn(review: ReviewState, way: int) -> None:
    if 0 <= review.index + way < len(review.hands):
        review.turn_to(review.index + way)
