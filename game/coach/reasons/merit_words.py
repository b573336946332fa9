"""Each merit's headline, text and idea. None says "you", since they also explain a computer's move."""

from game.coach.reasons import ideas
from game.coach.reasons.kinds import Kind, Merit
from game.language import N_

MERITS: dict[Kind, tuple[str, str, str]] = {
    Merit.LONGEST: (
        N_("Name {colour}, the longest color."),
        N_("That gives {count} trumps, and even a small trump beats any other color."),
        ideas.LENGTH,
    ),
    Merit.STRONGEST: (
        N_("Name {colour}."),
        N_("No color is longer, and its cards are the higher ones."),
        ideas.STRENGTH,
    ),
    Merit.GUARD_COUNTERS: (
        N_("Name {colour}."),
        N_("No color is longer, and its low counters are much safer as trumps."),
        ideas.CAUGHT,
    ),
    Merit.TOP_TRUMP: (
        N_("Name {colour}."),
        N_("{card} tops that color, and can pull out the other side’s trumps."),
        ideas.STRENGTH,
    ),
    Merit.NO_TRUMP: (
        N_("Name {colour}."),
        N_("This hand has the best card of several colors, and no color can trump them."),
        ideas.SPREAD,
    ),
    Merit.KEEP_TOPS: (
        N_("Keep the winners."),
        N_("{card} is the best of its color, so throw weaker cards."),
        ideas.WINNERS,
    ),
    Merit.EMPTY_COLOUR: (
        N_("Throw all the {colour} cards."),
        N_("Then a trump can take the trick whenever {colour} is led."),
        ideas.VOID,
    ),
    Merit.BURY: (
        N_("Put {card} away."),
        N_("Left in the hand, its {points} points could be caught by a stronger card."),
        ideas.CAUGHT,
    ),
    Merit.KEEP_STRENGTH: (
        N_("Throw the weak cards."),
        N_("Keep every trump and every top card, since those win the tricks."),
        ideas.WINNERS,
    ),
    Merit.CALL_TRUMP: (
        N_("Call {card}."),
        N_("It is the best trump missing, and whoever holds it becomes a partner."),
        ideas.CALL,
    ),
    Merit.CALL_TOP: (
        N_("Call {card}."),
        N_("It is the best {colour} card missing, so that partner can win tricks in {colour}."),
        ideas.CALL,
    ),
    Merit.DRAW_TRUMP: (
        N_("Draw their trumps with {card}."),
        N_("They cannot beat it, and a trump drawn now cannot steal a trick later."),
        ideas.DRAW,
    ),
    Merit.FORCE_OUT: (
        N_("Force out {other} with {card}."),
        N_("A trump that scores nothing is the cheapest one to lose."),
        ideas.DRAW,
    ),
    Merit.DRIVE_OUT_TRUMP: (
        N_("Draw their trumps with {card}."),
        N_("It may lose, but each trump they spend is one less to fear."),
        ideas.DRAW,
    ),
    Merit.CASH: (
        N_("Take a sure trick with {card}."),
        N_("No opponent can beat it, so any points on it are safe."),
        ideas.TOP,
    ),
    Merit.CASH_LIKELY: (
        N_("Lead {card} now."),
        N_("Nobody else has a better {colour} card, and later somebody may trump it."),
        ideas.TOP,
    ),
    Merit.LEAD_TO_VOID: (
        N_("Lead {card} for partner to trump."),
        N_("{seat} has no {colour} left, and may win with a trump."),
        ideas.OUT_OF,
    ),
    Merit.FORCE_TRUMP: (
        N_("Lead {card}."),
        N_("{seat} has no {colour}, and must waste a trump to win this cheap trick."),
        ideas.OUT_OF,
    ),
    Merit.SET_UP: (
        N_("Lead {card} to force out {other}."),
        N_("After that, {better} can win."),
        ideas.SET_UP,
    ),
    Merit.LEAD_SHORT: (
        N_("Lead {card}."),
        N_("With that color gone from the hand, a trump can take the next {colour} trick."),
        ideas.VOID,
    ),
    Merit.SPARE_TRUMPS: (
        N_("Lead {card}."),
        N_("The opponents have no trumps left, so keep trumps to win the lead back."),
        ideas.TRUMPS,
    ),
    Merit.LEAD_BLANK: (
        N_("Lead {card}."),
        N_("This trick may be lost, so risk a card that scores nothing."),
        ideas.RISK,
    ),
    Merit.LEAD_HOPING: (
        N_("Take a chance with {card}."),
        N_("If {seat} has {other}, these {points} points should come home."),
        ideas.RISK,
    ),
    Merit.KEEP_FOR_LAST: (
        N_("Play {card}."),
        N_("Save {other} to win the last trick, which can carry extra points."),
        ideas.LAST,
    ),
    Merit.FEED: (
        N_("Add {card}."),
        N_("Partner {seat} is sure to win this trick, so these {points} points are safe."),
        ideas.WINNING,
    ),
    Merit.FEED_LIKELY: (
        N_("Add {card}."),
        N_("Partner {seat} should win this trick, so send these {points} points home now."),
        ideas.WINNING,
    ),
    Merit.FEED_HOPING: (
        N_("Take a chance with {card}."),
        N_("Partner {seat} is winning so far, and these points may get no better chance."),
        ideas.WINNING,
    ),
    Merit.FEED_VOID: (
        N_("Add {card}."),
        N_("Partner {seat} has no {colour}, and may trump this trick and collect the points."),
        ideas.OUT_OF,
    ),
    Merit.FEED_AHEAD: (
        N_("Take a chance with {card}."),
        N_("Partner {seat} plays later, and may win these {points} points."),
        ideas.PARTNER,
    ),
    Merit.LEAVE_TO_PARTNER: (
        N_("Play {card}."),
        N_("Partner {seat} is already winning, so save the stronger card for another trick."),
        ideas.WINNING,
    ),
    Merit.PROTECT: (
        N_("Make sure with {card}."),
        N_("{seat} plays later, and could beat partner’s card."),
        ideas.TO_PLAY,
    ),
    Merit.BANK: (
        N_("Win with {card} now."),
        N_("That brings its {points} points home before {other} can catch it."),
        ideas.BANK,
    ),
    Merit.ROOK_IN: (
        N_("Take it with {card}."),
        N_("There are {points} points on the table, and it may be played at any time."),
        ideas.POT,
    ),
    Merit.TRUMP_IN: (
        N_("Trump it with {card}."),
        N_("This hand has no {colour}, so a trump can steal their trick."),
        ideas.VOID,
    ),
    Merit.WIN_CHEAPLY: (
        N_("Win cheaply with {card}."),
        N_("It is enough here, so {other} can win another trick."),
        ideas.ENOUGH,
    ),
    Merit.WIN: (
        N_("Win it with {card}."),
        N_("No opponent can beat that, and the winner chooses the next lead."),
        ideas.BEAT,
    ),
    Merit.WIN_LIKELY: (
        N_("Go for it with {card}."),
        N_("No opponent to come can play a better {colour} card, so it should win."),
        ideas.BEAT,
    ),
    Merit.FORCE_HIGH: (
        N_("Make them work with {card}."),
        N_("Now {seat} must spend a strong card, or lose the trick."),
        ideas.TO_PLAY,
    ),
    Merit.SAVE_ROOK: (
        N_("Play {card}."),
        N_("There is little to win here, so save {other} for a richer trick."),
        ideas.POT,
    ),
    Merit.SAVE_TRUMP: (
        N_("Throw {card}."),
        N_("There are no points in this trick yet, so save the trumps for one that has some."),
        ideas.POT,
    ),
    Merit.MAKE_VOID: (
        N_("Throw {card}."),
        N_("With that color gone from the hand, a trump can take the next {colour} trick."),
        ideas.VOID,
    ),
    Merit.TRICK_LOST: (
        N_("Play {card}."),
        N_("This trick goes to the other side, so give them a card that scores nothing."),
        ideas.GIFT,
    ),
    Merit.GIVE_NOTHING: (
        N_("Play {card}."),
        N_("The other side may win this trick, so put no points on it."),
        ideas.GIFT,
    ),
    Merit.GIVE_LEAST: (
        N_("Play {card}."),
        N_("The other side may win this trick, so put the fewest points on it."),
        ideas.GIFT,
    ),
    Merit.DUCK: (
        N_("Hold back with {card}."),
        N_("Partner {seat} may still win this, and {other} can win later."),
        ideas.PARTNER,
    ),
    Merit.PLAY_LOW: (
        N_("Play {card}."),
        N_("It cannot win here, so keep {other}, which might win later."),
        ideas.LATER,
    ),
}
