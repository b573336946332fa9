"""The words for what was measured: as a reason where no fact gives one, and as the figures behind More."""

from game.coach.reasons import ideas
from game.coach.reasons.kinds import Effect, Kind, Plain
from game.language import N_

EFFECTS: dict[Kind, tuple[str, str, str]] = {
    Effect.MAKES_NOW: (
        N_("{card} makes the bid."),
        N_("This trick brings in {points} points, and only {count} more are needed."),
        ideas.COUNT,
    ),
    Effect.SETS_NOW: (
        N_("{card} sets them."),
        N_("This trick brings in {points} points, and only {count} more are needed."),
        ideas.COUNT,
    ),
    Effect.LOSES_BID_NOW: (
        N_("{card} loses the bid."),
        N_("This trick gives them {points} points, and they need only {count} more."),
        ideas.COUNT,
    ),
    Effect.GIVES_BID_NOW: (
        N_("{card} gives them their bid."),
        N_("This trick gives them {points} points, and they need only {count} more."),
        ideas.COUNT,
    ),
    Effect.SWEEP: (
        N_("That puts the bonus at risk."),
        N_("{better} keeps alive the chance of taking every point."),
        ideas.COUNT,
    ),
    Effect.SWEPT: (
        N_("That puts the bonus at risk."),
        N_("{better} does most to stop them from taking every point."),
        ideas.COUNT,
    ),
    Effect.MOST_TRICKS: (
        N_("That puts the bonus at risk."),
        N_("{better} does more to win the most tricks, which pays {points} points."),
        ideas.COUNT,
    ),
    Effect.LAST_TRICK: (
        N_("That puts the last trick at risk."),
        N_("{better} leaves a better chance to win the last trick and its extra points."),
        ideas.LAST,
    ),
    Effect.COUNTER: (
        N_("That may cost {other}."),
        N_("With {better} now, this side is likelier to collect {other}."),
        ideas.CAUGHT,
    ),
    Effect.THIS_TRICK: (
        N_("That puts this trick at risk."),
        N_("With {better}, this side is likelier to win the trick, and so to lead next."),
        ideas.BEAT,
    ),
    Effect.LATER_TRICK: (
        N_("That may cost a trick."),
        N_("Playing {better} first helps {other} to win a trick later."),
        ideas.LATER,
    ),
    Effect.KEPT: (
        N_("That may cost a trick."),
        N_("Keep {other}, which can still win a trick later."),
        ideas.LATER,
    ),
    Effect.POINTS: (
        N_("That takes fewer points."),
        N_("The better choice usually takes about {points} points more."),
        ideas.WINNERS,
    ),
    Plain.ONLY_CHOICE: (N_("There is no choice."), N_("The rules allow nothing else here."), ideas.ONLY),
    Plain.AUTO_PLAYED: (
        N_("The computer played this for you."),
        N_("Only your own choices are graded."),
        ideas.ONLY,
    ),
    Plain.ALL_ALIKE: (
        N_("Any of these cards will do."),
        N_("They are worth the same, and no card still out ranks between them."),
        ideas.ANY,
    ),
    Plain.CLOSE: ("", N_("It hardly matters: the best choices come out about the same."), ideas.CLOSE),
    Plain.SMALL_GAINS: (
        N_("There is a better choice."),
        N_("It gains a little in several ways, and no one card is the cause."),
        ideas.THINK,
    ),
}

# Each follows "With the red 7 rather than the red 10, ", or stands alone with a capital.
CLAUSES = {
    Effect.WIN_GAME: N_("this side wins the game in this hand {chance}% of the time, not {otherwise}%."),
    Effect.LOSE_GAME: N_("this side loses the game in this hand {chance}% of the time, not {otherwise}%."),
    Effect.MAKE: N_("the bid is made {chance}% of the time, not {otherwise}%."),
    Effect.SET: N_("the bidder is set {chance}% of the time, not {otherwise}%."),
    Effect.SWEEP: N_("this side earns the bonus for every point {chance}% of the time, not {otherwise}%."),
    Effect.SWEPT: N_("the others earn the bonus for every point {chance}% of the time, not {otherwise}%."),
    Effect.MOST_TRICKS: N_(
        "this side earns the {points} points for most tricks {chance}% of the time, not {otherwise}%."
    ),
    Effect.LAST_TRICK: N_("this side takes the last trick {chance}% of the time, not {otherwise}%."),
    Effect.COUNTER: N_("this side collects {card} about {chance}% of the time, not {otherwise}%."),
    Effect.POINTS: N_("this side takes about {points} points, not {otherwise}."),
    Effect.THIS_TRICK: N_("this side takes this trick {chance}% of the time, not {otherwise}%."),
    Effect.LATER_TRICK: N_("{card} wins a trick {chance}% of the time, not {otherwise}%."),
}
SENTENCES = {
    Effect.KEPT: N_("Kept for later, {card} wins a trick {chance}% of the time."),
    Effect.HOLDS: N_("It matters most when {seat} holds {card}, which is about {chance}% likely."),
    Effect.RIVAL_HOLDS: N_("It matters most when an opponent holds {card}, which is about {chance}% likely."),
    Effect.VOID: N_("It matters most when {seat} has no {colour} left, which is about {chance}% likely."),
    Effect.BID_CHANCE: N_("A bid of {bid} is made about {chance}% of the time."),
    Effect.THEY_PLAY: N_(
        "After a pass the other side is likely to play, and makes its bid {chance}% of the time."
    ),
    Effect.PARTNER_PLAYS: N_(
        "After a pass a partner is likely to play, and makes the bid {chance}% of the time."
    ),
    Effect.OUTBID: N_("The other side bids over it {otherwise}% of the time."),
}
