"""The words for the auction. `{hand}` is "This hand counts 95", and a call is named before its text."""

from game.coach.reasons import ideas
from game.coach.reasons.kinds import Kind, Purpose
from game.language import N_

PURPOSES: dict[Kind, tuple[str, str]] = {
    Purpose.MUST_BID: (N_("The dealer may not pass here, so promise as little as possible."), ideas.NO_MORE),
    Purpose.THROW_IN: (
        N_("This hand has no counters at all, so the rules allow a fresh deal."),
        ideas.POOR_DEAL,
    ),
    Purpose.HOLD: (
        N_("Partner {seat} has the bid. A hold leaves it there, and allows a bid later."),
        ideas.WHO_BID,
    ),
    Purpose.TO_SAVE: (N_("{hand}, and naming trump is the best way to stop them."), ideas.SCORE),
    Purpose.TO_GO_OUT: (N_("{hand}, and naming trump is the best way to go out."), ideas.SCORE),
    Purpose.SCORE_THE_BID: (
        N_("{hand}, and these rules score only what is bid, so go to {bid}."),
        ideas.HAND,
    ),
    Purpose.OVER_PARTNER: (
        N_("{hand}, strong enough to take over from partner {seat} and name trump."),
        ideas.HAND,
    ),
    Purpose.JUMP: (N_("{hand}. Going straight to {bid} leaves the others less room to bid."), ideas.HAND),
    Purpose.SAFE: (N_("{hand}, so {bid} is safe. The high bidder names trump."), ideas.HAND),
    Purpose.IN_REACH: (N_("{hand}, enough for {bid}. Naming trump is worth the risk."), ideas.HAND),
    Purpose.WITH_HELP: (
        N_("{hand}, a little short, but naming trump usually brings {bid} home here."),
        ideas.HAND,
    ),
    Purpose.PUSH: (
        N_("{hand}. A risky {bid} can push them higher, where they are easier to set."),
        ideas.SET_THEM,
    ),
    Purpose.BLOCK: (
        N_("{hand}. Bidding is risky, but left alone they would probably make theirs."),
        ideas.SET_THEM,
    ),
    Purpose.GAMBLE: (
        N_("{hand}, and {bid} is a gamble, but defending does not promise much either."),
        ideas.HAND,
    ),
    Purpose.PASS_TO_WIN: (
        N_("Defending is sure to win the game, and a bid could only risk that."),
        ideas.SCORE,
    ),
    Purpose.HOPE_TO_SET: (
        N_("They can go out even in defense, so the best hope is to set their bid."),
        ideas.SCORE,
    ),
    Purpose.NEAR_GOAL: (N_("Defending can bring in the rest, with no risk of being set."), ideas.SCORE),
    Purpose.PARTNER_HAS_IT: (
        N_("Partner {seat} has the bid, and raising it only makes it harder to make."),
        ideas.WHO_BID,
    ),
    Purpose.LIE_LOW: (
        N_("Lie low with {card}. Without it they are often set, and lose their whole bid."),
        ideas.SET_THEM,
    ),
    Purpose.TOO_HIGH: (
        N_("{hand}, too little for {bid}. Falling short loses the whole bid."),
        ideas.HAND,
    ),
    Purpose.LET_THEM_TRY: (
        N_("Let {seat} try. They often fall short from here, and then lose their whole bid."),
        ideas.SET_THEM,
    ),
    Purpose.NO_ROOK: (
        N_("{hand}, but without {card}, {bid} fails too often, and costs the whole bid."),
        ideas.HAND,
    ),
    Purpose.LITTLE_TO_SPARE: (
        N_("{hand}, too little to spare at {bid}. Falling short loses the whole bid."),
        ideas.HAND,
    ),
    Purpose.LEAVE_ROOM: (
        N_("{hand}, but partner will probably bid, and these cards help just as much then."),
        ideas.HAND,
    ),
    Purpose.OUTBID_ANYWAY: (
        N_("{hand}, and they will probably outbid it anyway, so bidding gains little."),
        ideas.HAND,
    ),
    Purpose.DEFEND: (
        N_("{hand}, but it takes points in defense too, with no risk of being set."),
        ideas.SET_THEM,
    ),
    Purpose.NO_JUMP: (
        N_("{hand}, and {bid} is enough for now. A lower bid is easier to make."),
        ideas.NO_MORE,
    ),
}
