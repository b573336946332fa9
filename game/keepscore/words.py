"""A score sheet in the player's language."""

from collections.abc import Iterable

from game.core.names import bid_name, signed
from game.core.rules import Rules
from game.core.scoring import points_needed, sweep_bonus
from game.errors import BadInput
from game.keepscore.draft import Draft, Question
from game.keepscore.lines import HandLine, Line, Misdeal, most_tricks_choices, side_of, sides
from game.keepscore.sheet import Sheet, Tally, row_for
from game.language import _, ngettext, pgettext
from game.words.narration import joined
from game.words.readout import ending_reason


def named(sheet: Sheet, seats: Iterable[int]) -> str:
    return joined([sheet.people[seat].name for seat in seats])


def length(tally: Tally) -> str:
    rules = tally.rules
    if not rules.hands:
        return _("game is {target}").format(target=rules.target)
    number = tally.hands + (not tally.winners)
    words = _("hand {number} of {count}") if number <= rules.hands else _("hand {number}, to break the tie")
    return words.format(number=number, count=rules.hands)


def label(sheet: Sheet, line: Line) -> tuple[str, str]:
    """For the margin of a line: a name or a word, and the bid."""
    if isinstance(line, HandLine):
        return sheet.people[line.bidder].name, bid_name(line.bid)
    if isinstance(line, Misdeal):
        return _("Thrown in") if line.thrown_in else _("Misdeal"), ""
    return _("Penalty"), ""


def story(sheet: Sheet, line: Line) -> str:
    """Who is set and why, or who made the bid."""
    rules = sheet.rules
    if isinstance(line, Misdeal):
        return (
            _("Thrown in. The deal moves on.") if line.thrown_in else _("Misdeal. The cards are dealt again.")
        )
    if not isinstance(line, HandLine):
        names = named(sheet, side_of(rules, line.seat))
        return _("A penalty of {points} for {names}.").format(points=line.points, names=names)
    side, (points, others) = line.side(rules), line.points(rules)
    if row_for(rules, line).made:
        words = ngettext("{names} took {points}: bid made.", "{names} took {points}: bid made.", len(side))
    else:
        words = ngettext(
            "{names} took {points}, {short} short, and is set.",
            "{names} took {points}, {short} short, and are set.",
            len(side),
        )
    words = words.format(
        names=named(sheet, side), points=points, short=points_needed(rules, line.bid) - points
    )
    bonus = sweep_bonus(rules, line.bid, max(points, others))
    return words + " " + _("A sweep earns {points} more.").format(points=bonus) if bonus else words


def need(tally: Tally, seat: int) -> str:
    """What this seat's column still needs, in a word or two."""
    rules, short = tally.rules, tally.rules.target - tally.totals[seat]
    if tally.winners or rules.hands:
        return pgettext("column", "won") if seat in tally.winners else ""
    if short > 0:
        return _("{points} to go").format(points=short)
    return {"must-bid": _("needs a bid"), "bid-or-set": _("bid or set")}.get(
        rules.going_out, _("needs the lead")
    )


def dealer(tally: Tally) -> str:
    return _("{name} deals").format(name=tally.sheet.people[tally.dealer].name)


def victory(tally: Tally) -> str:
    words = ngettext("{names} wins!", "{names} win!", len(tally.winners))
    return words.format(names=named(tally.sheet, tally.winners))


def why_won(tally: Tally) -> str:
    made = tally.rows[tally.counted - 1].made
    return ending_reason(tally.rules, tally.totals, tally.winners, tally.out, made)


def totals(tally: Tally) -> str:
    return ", ".join(
        f"{named(tally.sheet, side)} {signed(tally.totals[side[0]])}" for side in sides(tally.rules)
    )


def standing(tally: Tally) -> str:
    """The foot of the sheet, for speech."""
    columns = (
        ", ".join(
            filter(None, (named(tally.sheet, side), signed(tally.totals[side[0]]), need(tally, side[0])))
        )
        for side in sides(tally.rules)
    )
    return ". ".join((*columns, f"{victory(tally)} {why_won(tally)}" if tally.winners else dealer(tally)))


def wordings(sheet: Sheet, draft: Draft, question: Question) -> tuple[str, ...]:
    """Ways to ask a question, the fullest first."""
    if question == "taken":
        plain = _("Bidders’ points?") if draft.counting_bidders else _("Defenders’ points?")
        if not (seats := draft.seats(draft.counting_bidders)):
            return _("What did one side take?"), _("Points taken?")
        full = ngettext("What did {names} take?", "What did {names} take?", len(seats))
        names = named(sheet, seats)
        return full.format(names=names), _("{names}?").format(names=names), plain
    return {
        "bidder": (_("Who won the bid?"), _("Bidder?")),
        "bid": (_("At how much?"),),
        "partner": (_("Who was the partner?"), _("Partner?")),
        "most_tricks": (_("Who took most tricks?"), _("Most tricks?")),
        "offender": (_("Who gets the penalty?"), _("Who?")),
        "penalty": (_("How many points?"),),
    }[question]


def choices(sheet: Sheet, draft: Draft, question: Question) -> dict[int, str]:
    """The answers to a question that is not a figure."""
    rules = draft.rules
    if question == "most_tricks":
        names = {"bidders": _("Bidders"), "defenders": _("Defenders"), "nobody": _("A tie")}
        return {index: names[choice] for index, choice in enumerate(most_tricks_choices(rules))}
    if question == "offender":
        return {side[0]: named(sheet, side) for side in sides(rules)}
    people = {seat: person.name for seat, person in enumerate(sheet.people)}
    if question == "partner" and "bidder" in draft.answers:
        people[draft.answers["bidder"]] = _("Nobody")
    return people


def remark(sheet: Sheet, draft: Draft) -> tuple[str, bool]:
    """What the answers so far come to, and whether it is a set. A figure half typed gets no complaint."""
    if not draft.unanswered:
        try:
            line = draft.line()
        except BadInput:
            return _guidance(draft), False
        return story(sheet, line), isinstance(line, HandLine) and not row_for(draft.rules, line).made
    return _guidance(draft), False


def _guidance(draft: Draft) -> str:
    rules = draft.rules
    if draft.asking == "bid":
        return _("Bids go from {low} to {high}.").format(low=rules.min_bid, high=rules.max_bid)
    if draft.asking != "taken" or "bid" not in draft.answers:
        return ""
    needed = _("The bidders need {points}.").format(points=points_needed(rules, draft.answers["bid"]))
    return " ".join(filter(None, (needed, _what_to_count(rules))))


def _what_to_count(rules: Rules) -> str:
    if rules.most_tricks_bonus:
        return _("Leave out the {points} for most tricks.").format(points=rules.most_tricks_bonus)
    return _("Add in the points for tricks.") if rules.trick_points or rules.last_trick_bonus else ""
