"""The words for what was measured. Only a fault's headline says "you"."""

from game.coach.reasons.kinds import Effect, Merit, Plain, Purpose
from game.language import N_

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
    Effect.LAST_TRICK: N_(
        "this side takes the last trick, and about {points} extra points with it, "
        "{chance}% of the time, not {otherwise}%."
    ),
    Effect.COUNTER: N_("this side collects {card} about {chance}% of the time, not {otherwise}%."),
    Effect.POINTS: N_("this side takes about {points} points, not {otherwise}."),
    Effect.THIS_TRICK: N_("this side takes this trick {chance}% of the time, not {otherwise}%."),
    Effect.LATER_TRICK: N_("{card} wins a trick {chance}% of the time, not {otherwise}%."),
}
SENTENCES = {
    Effect.KEPT: N_("Kept for later, {card} wins a trick {chance}% of the time."),
    Effect.MAKES_NOW: N_("{card} makes the bid: this trick brings the bidder’s side to at least {points}."),
    Effect.SETS_NOW: N_(
        "{card} sets them: this trick brings the defenders to at least {points}, too many for the bid."
    ),
    Effect.LOSES_BID_NOW: N_(
        "After {card} the bid is lost: this trick brings the defenders to at least {points}."
    ),
    Effect.GIVES_BID_NOW: N_("After {card} their bid is made: this trick brings them to at least {points}."),
    Effect.HOLDS: N_("It matters most when {seat} holds {card}, which is about {chance}% likely."),
    Effect.RIVAL_HOLDS: N_("It matters most when an opponent holds {card}, which is about {chance}% likely."),
    Effect.VOID: N_("It matters most when {seat} has no {colour} left, which is about {chance}% likely."),
    Effect.BID_CHANCE: N_("A bid of {bid} is made about {chance}% of the time."),
    Effect.BID_CHANCES: N_(
        "A bid of {bid} is made about {chance}% of the time, and one of {lower}, {otherwise}%."
    ),
    Effect.THEY_PLAY: N_(
        "After a pass the other side is likely to play, and makes its bid {chance}% of the time."
    ),
    Effect.PARTNER_PLAYS: N_(
        "After a pass a partner is likely to play, and makes the bid {chance}% of the time."
    ),
    Effect.THROWN_IN: N_("After a pass the hand is likely to be thrown in."),
    Effect.BID_GAINS: N_("The bid does about {points} points better than a pass."),
    Effect.PASS_GAINS: N_("A pass does about {points} points better than the bid."),
    Effect.BID_MAY_GAIN: N_("The bid may do a little better than a pass."),
    Effect.PASS_MAY_GAIN: N_("A pass may do a little better than the bid."),
    Effect.PASS_LURKS: N_("A pass does better only if they then bid too high."),
    Effect.BID_OR_PASS: N_("There is little to choose between the bid and a pass."),
}

_THINK_OF_THE_SCORE = N_("Look at the score first. Can the game end in this hand?")
_COUNT_FOR_THE_BID = N_("Count the points that each side has. What does the bid still need?")
_THINK_OF_THE_LAST = N_("The last trick can be worth more than its cards. Who will win it?")
# For each cause that can stand first: the headline of an error, and an idea that gives no move away.
LEADING = {
    Effect.MAKES_NOW: (N_("That misses a sure way to make the bid"), _COUNT_FOR_THE_BID),
    Effect.SETS_NOW: (N_("That misses a sure way to set them"), _COUNT_FOR_THE_BID),
    Effect.LOSES_BID_NOW: (N_("That loses the bid"), _COUNT_FOR_THE_BID),
    Effect.GIVES_BID_NOW: (N_("That gives them their bid"), _COUNT_FOR_THE_BID),
    Effect.WIN_GAME: (N_("That misses a chance to win the game"), _THINK_OF_THE_SCORE),
    Effect.LOSE_GAME: (N_("That puts the game at risk"), _THINK_OF_THE_SCORE),
    Effect.MAKE: (N_("That puts the bid at risk"), _COUNT_FOR_THE_BID),
    Effect.SET: (N_("That misses a chance to set them"), _COUNT_FOR_THE_BID),
    Effect.SWEEP: (N_("That puts the bonus at risk"), N_("Can one side still take every point?")),
    Effect.SWEPT: (N_("That may give them the bonus"), N_("Can one side still take every point?")),
    Effect.MOST_TRICKS: (
        N_("That puts the bonus at risk"),
        N_("Count the tricks. Which side will take the most?"),
    ),
    Effect.LAST_TRICK: (N_("That puts the last trick at risk"), _THINK_OF_THE_LAST),
    Effect.COUNTER: (
        N_("That may lose {card} to the other side"),
        N_("Which counters are still to be won, and who can win them?"),
    ),
    Effect.THIS_TRICK: (N_("That puts this trick at risk"), N_("Can you make sure of this trick?")),
    Effect.LATER_TRICK: (
        N_("That may cost a trick with {card}"),
        N_("Which of your cards could still win a later trick?"),
    ),
}
LEADING[Effect.POINTS] = (N_("That takes fewer points"), N_("Decide first which cards will win tricks."))
LEADING[Effect.KEPT] = LEADING[Effect.LATER_TRICK]
SETTLING = {Effect.MAKES_NOW: N_("Make the bid with {card}"), Effect.SETS_NOW: N_("Set them with {card}")}

_FEEDING = N_("So this is an exception: giving counters to a partner is usually right.")
_DRAWING = N_("So this is an exception: drawing trump is usually right.")
EXCEPTIONS = {
    Merit.FEED: _FEEDING,
    Merit.FEED_LIKELY: _FEEDING,
    Merit.DRAW_TRUMP: _DRAWING,
    Merit.DRIVE_OUT_TRUMP: _DRAWING,
    Merit.CASH_LIKELY: N_("So this is an exception: leading the strongest card of a color is usually right."),
    Merit.TRUMP_IN: N_("So this is an exception: trumping their trick is usually right."),
    Merit.TRICK_LOST: N_("So this is an exception: giving a lost trick no points is usually right."),
    Merit.LONGEST: N_("So this is an exception: the longest color is usually the best trump."),
}

_CAN_YOU_MAKE_IT = N_("If you were left with the next bid, how often would you make it?")
_CAN_THEY_MAKE_IT = N_("If you pass, can the other side make its bid?")
PURPOSES = {
    Purpose.TO_MAKE: (N_("Bid {bid}, to make it"), "", _CAN_YOU_MAKE_IT),
    Purpose.TO_BLOCK: (
        N_("That bid is a block"),
        N_(
            "It keeps the hand from the other side, but is less sure than a partner expects. "
            "A pass is sound too."
        ),
        _CAN_YOU_MAKE_IT,
    ),
    Purpose.TO_PUSH: (
        N_("That bid is a push"),
        N_("It pays only if an opponent then bids higher. A pass is sounder."),
        _CAN_YOU_MAKE_IT,
    ),
    Purpose.GAMBLE: (N_("That bid is a gamble"), N_("A pass is sounder."), _CAN_YOU_MAKE_IT),
    Purpose.TO_SAVE: (N_("Bid {bid}, to save the game"), "", _THINK_OF_THE_SCORE),
    Purpose.TO_GO_OUT: (N_("Bid {bid}, to win the game"), "", _THINK_OF_THE_SCORE),
    Purpose.PASS_TO_WIN: (
        N_("Pass, and win the game"),
        N_(
            "The points that this hand is sure to take win the game, however the cards lie. "
            "A bid could only risk that."
        ),
        _THINK_OF_THE_SCORE,
    ),
    Purpose.PASS_TO_SET: (N_("Pass, and try to set them"), "", _CAN_THEY_MAKE_IT),
    Purpose.PASS_TOO_RISKY: (N_("Pass: a bid is too risky"), "", _CAN_YOU_MAKE_IT),
    Purpose.PASS_CLOSE: (N_("Pass"), "", _CAN_THEY_MAKE_IT),
    Purpose.PASSED_UP_GAME: (N_("The score calls for a bid of {bid}"), "", _THINK_OF_THE_SCORE),
    Purpose.RISKED_GAME: (N_("The score calls for a pass"), "", _THINK_OF_THE_SCORE),
    Purpose.RISKED_SURE_WIN: (
        N_("The score calls for a pass"),
        N_("After a pass, the points that this hand is sure to take win the game, however the cards lie."),
        _THINK_OF_THE_SCORE,
    ),
    Purpose.MISSED_SET: (N_("Trying to set them does better"), "", _CAN_THEY_MAKE_IT),
    Purpose.PASS_DOES_BETTER: (N_("A pass does better here"), "", _CAN_YOU_MAKE_IT),
    Purpose.BID_TOO_LITTLE: (
        N_("A bid of {bid} does better"),
        N_("Under these rules it scores more when it is made."),
        N_("Is there anything to gain by promising more than you must?"),
    ),
}

_THINK = N_("No simple rule decides this one. Think about which cards are still out, and who may hold them.")
HABIT = N_("It costs little or nothing in this hand, but it is a habit worth curing.")
BETTER_CHOICE = N_("There is a better choice")
PLAIN = {
    Plain.ONLY_CHOICE: (
        N_("There is no choice"),
        N_("The rules allow nothing else here."),
        N_("The rules leave you only one choice here."),
    ),
    Plain.AUTO_PLAYED: (
        N_("The computer played this for you"),
        N_("Only your own choices are graded."),
        _THINK,
    ),
    Plain.ALL_ALIKE: (
        N_("Any of these cards will do"),
        N_("They are worth the same, and no card still out ranks between them."),
        N_("It makes no difference which card you play here."),
    ),
    Plain.CLOSE: (
        N_("A close choice"),
        N_("Over many likely deals, the best choices here come out close together."),
        N_("This one is close, so do not fret over it."),
    ),
    Plain.ALL_EQUAL: (
        N_("Nothing hangs on this one"),
        N_("Over many likely deals, every choice here brings the same score."),
        N_("It makes no difference which card you play here."),
    ),
    Plain.NO_RULE: (N_("A matter of judgment"), N_("No simple rule decides this one."), _THINK),
    Plain.FIGURES: (
        BETTER_CHOICE,
        N_("Over many likely deals {choice} does about {points} points better, through many small gains."),
        _THINK,
    ),
    Plain.MEASURED: (N_("The best chance"), "", _THINK),
}
