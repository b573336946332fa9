"""What the coach says about a puzzle: its name, its question, and how its hand ends."""

from game.coach.themes import Theme, theme_name, theme_of
from game.core.actions import Action
from game.core.cards import NoTrump
from game.core.names import bid_name, colour_name, signed
from game.core.scoring import scores_in
from game.core.state import Phase, Result
from game.core.view import View
from game.course.puzzle_file import built_in_of
from game.course.puzzles import Puzzle, margin_in
from game.language import N_, _

_PROMPTS = {
    Phase.BID: N_("It is your turn in the auction. Bid or pass?"),
    Phase.TRUMP: N_("You won the auction. Which color should be trump?"),
    Phase.DISCARD: N_("Trump is named. Find the best discard."),
    Phase.CALL: N_("Which card should you call?"),
}


def puzzle_title(puzzle: Puzzle) -> str:
    return theme_name(puzzle.theme) if puzzle in built_in_of(puzzle.theme) else _("From your own game")


def puzzle_prompt(view: View) -> str:
    if theme_of(view) is Theme.SCORE:
        return _("This hand could end the game, so look at the score. Bid or pass?")
    if view.phase is not Phase.PLAY:
        return _(_PROMPTS[view.phase])
    if isinstance(view.trump, NoTrump):
        prompt = _("The other side bid {bid}, at {colour}. Find the best card.")
        if view.with_bidder(view.seat):
            prompt = _("Your side bid {bid}, at {colour}. Find the best card.")
    elif view.with_bidder(view.seat):
        prompt = _("Your side bid {bid}, and {colour} is trump. Find the best card.")
    else:
        prompt = _("The other side bid {bid}, and {colour} is trump. Find the best card.")
    return prompt.format(bid=bid_name(view.bid), colour=colour_name(view.ranking.trump))


def outcome_words(step: Puzzle, move: Action, result: Result | None) -> str:
    """How the hand ends after a move. One deal proves nothing, so luck is named as luck."""
    words = _ending(result)
    if step.accepts(move):
        unlucky = result and result.made != (0 in result.side)
        return words + " " + _("It was still the best chance.") if unlucky else words
    best = step.played_out(step.answers[0])[1]
    if margin_in(best) > margin_in(result):
        ours, theirs, had, they_had = map(signed, scores_in(best) + scores_in(result))
        better = _("The best move scores {ours} against {theirs}, not {had} against {they_had}.")
        return f"{words} {better.format(ours=ours, theirs=theirs, had=had, they_had=they_had)}"
    return words + " " + _("On these cards it costs nothing, but on average it does.")


def _ending(result: Result | None) -> str:
    if result is None:
        return _("Played out, the hand is thrown in.")
    if 0 in result.side:
        made = _("Played out, your side takes {points} and makes its bid of {bid}.")
        failed = _("Played out, your side takes {points} and is set at {bid}.")
    else:
        made = _("Played out, they take {points} and make their bid of {bid}.")
        failed = _("Played out, they take {points} and are set at {bid}.")
    return (made if result.made else failed).format(points=result.bidders.points, bid=bid_name(result.bid))
