"""What Turtle makes of what happens in a practice game. It goes by the player's view alone."""

from typing import Literal, NamedTuple

from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.hints import Advice
from game.coach.marks import Mark, PointsTo, Takes
from game.core import events
from game.core.actions import Action, Play
from game.core.events import Event
from game.core.view import View
from game.language import N_, _
from game.words.readout import decided

Happening = Literal[
    "find", "made", "set them", "was set", "trick lost", "trick kept", "came true", "worked out"
]

LINES: dict[Happening, tuple[str, ...]] = {
    "find": (
        N_("Good find! That was the card."),
        N_("Just what I would have played."),
        N_("You saw it! Nicely played."),
        N_("That card mattered, and you picked it."),
        N_("Sharp eyes! That was the one."),
    ),
    "made": (
        N_("There’s the bid! Well played."),
        N_("Your side made it. That’s how it’s done."),
        N_("Bid and made. I enjoyed that."),
        N_("Safe home with the bid!"),
    ),
    "set them": (
        N_("You set them! Good defense."),
        N_("They can’t get there now. Well done!"),
        N_("Down they go! Every counter helped."),
        N_("That stops their bid. Lovely!"),
    ),
    "was set": (
        N_("Set this time. It happens to every bidder."),
        N_("Not enough points. There’s always another deal."),
        N_("That one got away. We can look at it together."),
    ),
    "trick lost": (
        N_("There go those points. That was the risk."),
        N_("Ah, they took it. Now you’ve seen how it happens."),
        N_("That trick went their way, as it often will."),
    ),
    "trick kept": (
        N_("It got through! The cards were kind."),
        N_("Whew! Nobody caught it this time."),
    ),
    "came true": (
        N_("That was the risk. Want another try?"),
        N_("It went their way. Shall we go back?"),
        N_("No harm done. This is what practice is for."),
    ),
    "worked out": (
        N_("You took a chance, and it worked!"),
        N_("I was worried, and you did it anyway. Well done!"),
        N_("It came out right. I’m glad to be wrong!"),
    ),
}


class Reaction(NamedTuple):
    happening: Happening
    words: str  # empty once every line for it has been said: then only the face shows it
    back_to: int | None = None  # how many actions came before a choice that Turtle warned of

    @property
    def glad(self) -> bool:
        return self.happening not in ("was set", "trick lost", "came true")


class _Overruled(NamedTuple):
    at: int
    about_trick: bool  # the warning was that this trick's points would be lost


class Reactions:
    """In one hand it speaks of one find, of each warning, and of the contract."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self.forget()

    def forget(self) -> None:
        """A new hand has begun, or the game has gone back."""
        self._overruled: _Overruled | None = None
        self._found = self._settled = False

    def chose(self, view: View, action: Action, advice: Advice) -> Reaction | None:
        """The player has made a choice with no hint. It is a find if any other card is a mistake."""
        best = (advice.actions[0], *advice.alike)
        others = [choice.value for choice in advice.choices if choice.action not in best]
        if self._found or not (isinstance(action, Play) and action in best and others):
            return None
        self._found = advice.choices[0].value - max(others) >= THRESHOLDS[Grade.MISTAKE] * scale(view.rules)
        return self._react("find") if self._found else None

    def overruled(self, at: int, action: Action, marks: tuple[Mark, ...]) -> None:
        """The player has gone ahead after a warning, which came with these marks."""
        lost = any(isinstance(mark, Takes | PointsTo) and not mark.ours for mark in marks)
        self._overruled = _Overruled(at, lost and isinstance(action, Play))

    def heard(self, event: Event, view: View) -> Reaction | None:
        """`view` is the player's, after the event."""
        overruled = self._overruled
        match event:
            case events.Dealt():
                self.forget()
            case events.HandScored(result) if not self._settled:
                return self._contract(result.made, view.seat in result.side)
            case events.TrickWon() if not self._settled and (made := decided(view)) is not None:
                return self._contract(made, bool(view.with_bidder(view.seat)))
            case events.TrickWon(trick, points) if overruled and overruled.about_trick:
                self._overruled, ours = overruled._replace(about_trick=False), view.with_me(trick.winner)
                if points and ours is not None:
                    self._overruled = None
                    return self._react("trick kept") if ours else self._react("trick lost", overruled.at)
        return None

    def _contract(self, made: bool, bidding: bool) -> Reaction | None:
        overruled, self._overruled, self._settled = self._overruled, None, True
        if overruled:
            return self._react("worked out") if made == bidding else self._react("came true", overruled.at)
        if bidding:
            return self._react("made" if made else "was set")
        return None if made else self._react("set them")

    def _react(self, happening: Happening, back_to: int | None = None) -> Reaction:
        line = next((line for line in LINES[happening] if line not in self._said), "")
        self._said.add(line)
        return Reaction(happening, line and _(line), back_to)
