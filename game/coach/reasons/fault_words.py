"""Each fault's headline, text and idea. They also follow "Play this instead", so each names its card."""

from game.coach.reasons import ideas
from game.coach.reasons.kinds import Fault, Kind
from game.language import N_

FAULTS: dict[Kind, tuple[str, str, str]] = {
    Fault.SHORT_TRUMP: (
        N_("That trump is too short."),
        N_("Naming {colour} gives {count} trumps, not {points}, and each one can win a trick."),
        ideas.LENGTH,
    ),
    Fault.NEEDS_TRUMP: (
        N_("This hand needs a trump color."),
        N_("Naming {colour} gives {count} trumps, to win tricks when another color runs out."),
        ideas.SPREAD,
    ),
    Fault.THREW_TRUMP: (
        N_("That throws away trump."),
        N_("Keep {cards}: even a small trump beats any other color."),
        ideas.WINNERS,
    ),
    Fault.THREW_TOP: (
        N_("That throws away a winner."),
        N_("Nobody else has a better {colour} card than {card}, so keep it."),
        ideas.WINNERS,
    ),
    Fault.MISSED_VOID: (
        N_("That leaves {colour} in the hand."),
        N_("Throw it all, and a trump can take the trick whenever {colour} is led."),
        ideas.VOID,
    ),
    Fault.KEPT_COUNTER: (
        N_("That leaves {card} in danger."),
        N_("A stronger card could catch its {points} points, so put it away."),
        ideas.CAUGHT,
    ),
    Fault.BURIED_TOO_MUCH: (
        N_("That buries {points} points."),
        N_("Whoever wins the last trick gets them all, and it could be the other side."),
        ideas.LAST,
    ),
    Fault.KEPT_LOW: (
        N_("That keeps the weaker card."),
        N_("{card} is likelier to win a trick than {better}."),
        ideas.WINNERS,
    ),
    Fault.CALLED_OWN: (
        N_("That call finds no partner."),
        N_("Nobody else holds {card}, so call {better}."),
        ideas.CALL,
    ),
    Fault.CALLED_LOW: (
        N_("{card} can be beaten."),
        N_("Call {better}, and the best card of that color is on this side."),
        ideas.CALL,
    ),
    Fault.LED_INTO_VOID: (
        N_("{card} can be trumped."),
        N_("{seat} has no {colour} left, and may still hold a trump."),
        ideas.OUT_OF,
    ),
    Fault.LED_TRUMP_COUNTER: (
        N_("{other} can catch {card}."),
        N_("Force it out with a trump that scores nothing."),
        ideas.RISK,
    ),
    Fault.LED_COUNTER: (
        N_("{other} can catch {card}."),
        N_("Leading it risks {points} points, so lead a cheaper card."),
        ideas.RISK,
    ),
    Fault.LED_ROOK: (
        N_("{card} can wait."),
        N_("If it is led they throw cheap cards. Kept, it can capture a rich trick."),
        ideas.LATER,
    ),
    Fault.LED_FOR_TRUMPING: (
        N_("{card} could be trumped."),
        N_("Trumps are still out, and anyone with no {colour} could steal its {points} points."),
        ideas.RISK,
    ),
    Fault.LED_LOSING_TRUMP: (
        N_("{other} can beat {card}."),
        N_("Keep that trump to take a trick in another color."),
        ideas.LATER,
    ),
    Fault.UNDERLED: (
        N_("{other} can beat {card}."),
        N_("Lead {better} first, since nobody else has a stronger one."),
        ideas.TOP,
    ),
    Fault.LEFT_TRUMP_OUT: (
        N_("{card} leaves their trumps out."),
        N_("Draw them first, or one may steal a trick."),
        ideas.DRAW,
    ),
    Fault.DREW_FOR_NOTHING: (
        N_("{card} draws nothing."),
        N_("The opponents have no trumps left, so keep it to win the lead back."),
        ideas.TRUMPS,
    ),
    Fault.DREW_FOR_BIDDER: (
        N_("Leading {card} helps the bidder."),
        N_("{seat} wants the trumps gone, so keep it to steal a trick."),
        ideas.TRUMPS,
    ),
    Fault.SPENT_LAST_TRUMP: (
        N_("{card} is the best trump left."),
        N_("Save it for the last trick, which can carry extra points."),
        ideas.LAST,
    ),
    Fault.LED_TOP_EARLY: (
        N_("{card} can wait."),
        N_("Nobody else has a stronger one, so keep it to win the lead back later."),
        ideas.LATER,
    ),
    Fault.GIFT: (
        N_("{card} gives away {points} points."),
        N_("{seat} is winning this trick, so put a cheaper card on it."),
        ideas.GIFT,
    ),
    Fault.RISKED_COUNTER: (
        N_("{card} risks {points} points."),
        N_("{seat} plays later, and could take it with {other}."),
        ideas.TO_PLAY,
    ),
    Fault.MISSED_FEED: (
        N_("Partner {seat} is winning this trick."),
        N_("Add {better}, and its {points} points should come home."),
        ideas.WINNING,
    ),
    Fault.MISSED_HOPE: (
        N_("Partner {seat} may still win this trick."),
        N_("Risk {better} now, as its points may get no better chance."),
        ideas.PARTNER,
    ),
    Fault.LEFT_PARTNER: (
        N_("Partner {seat} put {other} on this trick."),
        N_("The other side is winning it, and {better} beats them."),
        ideas.BEAT,
    ),
    Fault.MISSED_POINTS: (
        N_("There are {points} points on the table."),
        N_("{seat} is winning them, and {better} beats that card."),
        ideas.BEAT,
    ),
    Fault.MISSED_TRICK: (
        N_("{card} leaves {seat} winning."),
        N_("{better} fights for the trick, and for the next lead."),
        ideas.BEAT,
    ),
    Fault.MISSED_BANK: (
        N_("A counter can win this trick."),
        N_("Bring {better} home now, before {other} can catch it."),
        ideas.BANK,
    ),
    Fault.TOO_LOW: (
        N_("{card} leaves the trick open."),
        N_("{seat} plays later and could win with {other}."),
        ideas.TO_PLAY,
    ),
    Fault.TOO_HIGH: (
        N_("{card} is more than is needed."),
        N_("{better} should win too, so save the stronger card."),
        ideas.ENOUGH,
    ),
    Fault.SPENT_HIGH: (
        N_("{card} may lose anyway."),
        N_("{other} is still out, so play low and save it for later."),
        ideas.TO_PLAY,
    ),
    Fault.OVERTOOK: (
        N_("Partner {seat} is already winning."),
        N_("Save {card} for a trick that the other side would win."),
        ideas.WINNING,
    ),
    Fault.WASTED_ROOK: (
        N_("It is too soon for {card}."),
        N_("There is little to win here, so save it for a richer trick."),
        ideas.POT,
    ),
    Fault.WASTED_TRUMP: (
        N_("{card} wastes a trump."),
        N_("It captures no points here so far, so save it for a trick that has some."),
        ideas.POT,
    ),
    Fault.WON_NOTHING: (
        N_("{card} fights for an empty trick."),
        N_("Play low, and save it for a trick with points."),
        ideas.POT,
    ),
    Fault.THREW_WINNER: (
        N_("{card} beats any {colour} card still out."),
        N_("It cannot win here, so keep it to win later."),
        ideas.LATER,
    ),
    Fault.THREW_HIGH: (
        N_("{card} cannot win here."),
        N_("Throw a lower card, and keep it for a trick that it might win."),
        ideas.LATER,
    ),
    Fault.BARED_COUNTER: (
        N_("{card} guards {other}."),
        N_("Left alone, that counter must fall when a higher {colour} card is led."),
        ideas.CAUGHT,
    ),
}
