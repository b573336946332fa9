"""The faces that the regulars make."""

import random
from typing import Literal

from game.core.state import Phase, Public
from game.talk.occasions import Occasion, verdicts

Mood = Literal["calm", "thinking", "glad", "rueful", "surprised"]

MOODS: dict[Occasion, Mood] = {  # any other leaves a face calm
    "long_absence": "glad",
    "our_run": "glad",
    "my_run": "glad",
    "your_highest": "surprised",
    "high_bid": "surprised",
    "rich_widow": "glad",
    "bare_widow": "rueful",
    "my_rook": "glad",
    "their_rook": "surprised",
    "trumped": "surprised",
    "i_took": "glad",
    "partner_took": "glad",
    "they_took": "rueful",
    "fed": "glad",
    "i_made": "glad",
    "partner_made": "glad",
    "i_was_set": "rueful",
    "partner_was_set": "rueful",
    "we_set": "glad",
    "they_made": "calm",
    "close_call": "glad",
    "just_short": "rueful",
    "set_again": "rueful",
    "won": "glad",
    "lost": "rueful",
}


def mood_at_rest(public: Public, seat: int) -> Mood:
    """The face that lasts, over a hand's score or the game's."""
    if public.winners:
        return MOODS["won" if seat in public.winners else "lost"]
    if public.phase is Phase.DEAL and public.tricks:
        result = public.results[-1]
        return MOODS[dict(verdicts(public, result.side, result.made))[seat]]
    return "calm"


def public_rng(public: Public) -> random.Random:
    """Chance that is fixed by what everyone has seen, and so can give nothing away."""
    return random.Random(f"{public.scores} {' '.join(str(turn.action) for turn in public.turns)}")


def ponders(public: Public) -> bool:
    """Whether the seat to act takes a moment, and looks it. A forced card is pondered as often as any."""
    if public.phase is not Phase.PLAY:
        return public.to_act is not None
    if len(public.tricks) == public.rules.hand_size - 1:
        return False
    return public_rng(public).random() < (0.2 if public.trick.cards else 0.5)
