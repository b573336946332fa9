"""A line that is being entered, one question at a time."""

from typing import Literal

from game.core.actions import MOON
from game.core.rules import BID_STEP, Rules
from game.errors import BadInput
from game.keepscore import lines
from game.keepscore.lines import HandLine, Line, Penalty
from game.language import _

Question = Literal["bidder", "bid", "partner", "most_tricks", "taken", "offender", "penalty"]
FIGURES: tuple[Question, ...] = ("bid", "taken", "penalty")  # these are typed, and the others chosen
_MOST_DIGITS = 6  # so no typed figure is the number that stands for the moon


class Draft:
    """Every answer is a number: a seat, a figure, or an index into `most_tricks_choices`."""

    def __init__(self, rules: Rules, at: int, penalty: bool = False, line: Line | None = None) -> None:
        """It will be line number `at`. It begins as `line`, if that is being corrected."""
        self.rules, self.at, self.correcting = rules, at, line is not None
        self.answers: dict[Question, int] = {}
        self.counting_bidders = False  # whose points the figure is
        self.questions: list[Question] = ["bidder", "bid", "partner", "most_tricks", "taken"]
        if rules.teams != "called":
            self.questions.remove("partner")
        if not rules.most_tricks_bonus:
            self.questions.remove("most_tricks")
        if penalty or isinstance(line, Penalty):
            self.questions = ["offender", "penalty"]
        if isinstance(line, Penalty):
            self.answers = {"offender": line.seat, "penalty": line.points}
        elif isinstance(line, HandLine):
            self.answers = {
                "bidder": line.bidder,
                "bid": line.bid,
                "partner": line.bidder if line.partner is None else line.partner,
                "most_tricks": lines.most_tricks_choices(rules).index(line.most_tricks),
                "taken": line.taken,
            }
        self.ask(self.questions[-1 if line else 0])

    def ask(self, question: Question) -> None:
        self.asking, self._afresh = question, True  # the first digit replaces the old figure

    def choose(self, answer: int) -> None:
        self.answers[self.asking] = answer
        self._move_on()

    def type(self, digit: int) -> None:
        """A bid that no further digit could turn into another bid needs no Enter."""
        figure = 0 if self._afresh else self.answers.get(self.asking, 0)
        if len(str(figure)) < _MOST_DIGITS:
            self.answers[self.asking], self._afresh = 10 * figure + digit, False
        if self.asking == "bid":
            bid, rules = self.answers["bid"], self.rules
            if bid in range(rules.min_bid, rules.max_bid + 1, BID_STEP) and 10 * bid > rules.max_bid:
                self._move_on()

    def erase(self) -> None:
        """The last digit; with none left, go back a question."""
        figure, self._afresh = self.answers.pop(self.asking, None), False
        if figure is None:
            self.ask(self.questions[max(self.questions.index(self.asking) - 1, 0)])
        elif self.asking in FIGURES and 9 < figure < MOON:
            self.answers[self.asking] = figure // 10

    def _move_on(self) -> None:
        self.ask(self.unanswered or self.questions[-1])

    @property
    def unanswered(self) -> Question | None:
        return next((question for question in self.questions if question not in self.answers), None)

    def confirm(self) -> Line | None:
        """Enter: the finished line, or None on moving to the next question. Raises `BadInput` at a fault."""
        if self.asking in FIGURES and self.asking not in self.answers:
            raise BadInput(_("Enter the number first."))
        if "bid" in self.answers:
            try:
                lines.check_bid(self.rules, self.answers["bid"])
            except BadInput:
                self.ask("bid")
                raise
        if self.unanswered:
            self._move_on()
            return None
        try:
            return self.line()
        except BadInput:
            self.ask(self.questions[-1])
            raise

    def line(self) -> Line:
        """Once every question is answered. Raises `BadInput` if it is impossible."""
        answers, rules = self.answers, self.rules
        line: Line
        if "penalty" in answers:
            line = Penalty(answers["offender"], answers["penalty"])
        else:
            taken = (
                lines.shared_points(rules) - answers["taken"] if self.counting_bidders else answers["taken"]
            )
            most = lines.most_tricks_choices(rules)[answers.get("most_tricks", 0)]
            line = HandLine(answers["bidder"], answers["bid"], taken, self.partner, most)
        lines.check_line(rules, line)
        return line

    @property
    def partner(self) -> int | None:
        called = self.answers.get("partner") if self.rules.teams == "called" else None
        return None if called == self.answers.get("bidder") else called

    def seats(self, bidding: bool) -> tuple[int, ...]:
        """The bidder's side or the defenders, or nobody while that is not known."""
        if "bidder" not in self.answers or ("partner" in self.questions and "partner" not in self.answers):
            return ()
        side = HandLine(self.answers["bidder"], 0, 0, self.partner).side(self.rules)
        return tuple(seat for seat in self.rules.seats if (seat in side) == bidding)
