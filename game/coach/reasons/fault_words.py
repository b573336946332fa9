"""The words for each fault: a headline, the fact, and an idea. Only the fact names the better move."""

from game.coach.reasons.kinds import Fault
from game.language import N_

BLAME = {
    Fault.OUTBID_PARTNER: (
        N_("You are bidding against your own side"),
        N_("{seat} already holds the bid at {points}. Pass, rather than raise your side's promise to {bid}."),
        N_("Look at who holds the bid now."),
    ),
    Fault.OVERBID: (
        N_("That bid is too risky"),
        N_("A bid of {bid} fails if the other side takes more than {room}, and then you lose all of it."),
        N_("How many points could your side lose and still make this bid?"),
    ),
    Fault.JUMPED: (
        N_("There is no need to jump to {bid}"),
        N_(
            "A bid of {points} is enough for now, and easier to make. "
            "You can go higher if somebody outbids you."
        ),
        N_("Is there anything to gain by promising more than you must?"),
    ),
    Fault.TIMID: (
        N_("Bidding {bid} does better here"),
        N_("Your side could lose {room} and still make it, and you would choose trump."),
        N_("How many points could your side lose and still make the next bid?"),
    ),
    Fault.SHORT_TRUMP: (
        N_("That trump is too short"),
        N_(
            "Naming {colour} gives you {count} trumps instead of {points}. "
            "Even a small trump can win a trick."
        ),
        N_("For trump, many cards matter more than high cards."),
    ),
    Fault.NEEDS_TRUMP: (
        N_("This hand needs a trump color"),
        N_("Naming {colour} gives you {count} trumps, to win back the lead whenever you run out of a color."),
        N_("Is your strength in one color, or spread over several?"),
    ),
    Fault.THREW_TRUMP: (
        N_("That throws away a trump"),
        N_("{card} is a trump, so it beats every card of the other colors. Keep it."),
        N_("Decide first which cards will win tricks. The others can go."),
    ),
    Fault.THREW_TOP: (
        N_("That throws away a winner"),
        N_("Nobody else has a {colour} card stronger than {card}, so it is likely to win a trick. Keep it."),
        N_("Decide first which cards will win tricks. The others can go."),
    ),
    Fault.MISSED_VOID: (
        N_("That leaves {colour} in your hand"),
        N_("Discard all your {colour} cards. Then you can trump the first time that {colour} is led."),
        N_("You can trump a color only when you hold none of it."),
    ),
    Fault.KEPT_COUNTER: (
        N_("That keeps a counter in danger"),
        N_("A stronger card could catch {card} and its {points} points. It is safer in the discard."),
        N_("Which of your counters could be caught by a stronger card?"),
    ),
    Fault.BURIED_TOO_MUCH: (
        N_("That stakes a lot on the last trick"),
        N_("These cards are worth {points} points, and whoever wins the last trick gets them all."),
        N_("Who gets the counters that you discard?"),
    ),
    Fault.CALLED_OWN: (
        N_("That call leaves you alone"),
        N_("{card} is your own card, so nobody would be your partner. Call {better}."),
        N_("Your partner is whoever holds the card that you call."),
    ),
    Fault.CALLED_LOW: (
        N_("You can call a stronger card"),
        N_(
            "An opponent may hold a card that beats {card}. "
            "{better} is the strongest that you lack in its color."
        ),
        N_("Which missing card would hurt most in an opponent's hand?"),
    ),
    Fault.LED_INTO_VOID: (
        N_("{card} can be trumped"),
        N_("{seat} has no {colour} left and may still hold a trump. Lead {better} instead."),
        N_("Has an opponent run out of a color?"),
    ),
    Fault.LED_COUNTER: (
        N_("Leading {card} risks {points} points"),
        N_(
            "{other} is still out, and an opponent may capture your counter with it. "
            "Lead {better}, which is worth fewer points."
        ),
        N_("If your lead may lose, what can you best afford to lose?"),
    ),
    Fault.UNDERLED: (
        N_("{card} can be beaten"),
        N_("{other} is still out. Lead {better}: nobody else has a stronger card of that suit."),
        N_("Do you hold the strongest card left in a color?"),
    ),
    Fault.LEFT_TRUMP_OUT: (
        N_("{card} leaves their trumps in play"),
        N_(
            "An opponent may still hold a trump, and could use it to steal a trick. "
            "Lead {better} to draw trumps out first."
        ),
        N_("Could an opponent still hold a trump? Think how to make them use it up."),
    ),
    Fault.DREW_FOR_NOTHING: (
        N_("There is no need to lead {card}"),
        N_(
            "The opponents have no trumps left to draw. "
            "Lead {better}, and keep your trump to win back the lead."
        ),
        N_("Count the trumps. Do the opponents have any left?"),
    ),
    Fault.DREW_FOR_BIDDER: (
        N_("Leading {card} helps the bidder"),
        N_("{seat} chose trump, and wants your side's trumps gone. Keep yours, and lead {better}."),
        N_("Which side gains when the trumps are used up?"),
    ),
    Fault.SPENT_LAST_TRUMP: (
        N_("{card} is needed for the last trick"),
        N_(
            "It is the strongest trump left. "
            "Play {better}, and try to keep it for the last trick, which can carry extra points."
        ),
        N_("The last trick can be worth more than its cards. Who will win it?"),
    ),
    Fault.LED_TOP_EARLY: (
        N_("{card} can wait"),
        N_(
            "Nobody else has a stronger card of its suit, so it will be just as strong later. "
            "Lead {better} first, and keep a way to win a later trick."
        ),
        N_("Which of your cards will be just as strong later?"),
    ),
    Fault.GIFT: (
        N_("{card} gives away {points} points"),
        N_(
            "{seat} is winning this trick with {other}, and your counter does not beat it. "
            "Play {better}, which is worth fewer points."
        ),
        N_("Who is likely to win this trick? What would they like you to add to it?"),
    ),
    Fault.RISKED_COUNTER: (
        N_("{card} puts {points} points at risk"),
        N_(
            "{seat} is still to play, and may take the trick with a card such as {other}. "
            "Play {better}, which is worth fewer points."
        ),
        N_("Who is still to play, and what could they hold?"),
    ),
    Fault.MISSED_FEED: (
        N_("{card} misses a chance to score"),
        N_(
            "{seat} is winning this trick with {other}. "
            "Add {better}, and its {points} points go to your side."
        ),
        N_("Who is winning this trick, and can anyone still beat them?"),
    ),
    Fault.MISSED_TRICK: (
        N_("{card} lets the trick go"),
        N_(
            "{seat} is winning with {other}, and {better} beats that. "
            "Whoever wins the trick takes its counters and chooses the next lead."
        ),
        N_("Who is winning this trick? Can you beat them?"),
    ),
    Fault.MISSED_BANK: (
        N_("{card} leaves a counter in danger"),
        N_(
            "{better} should win here, and bring its own {points} points home. Later, {other} could catch it."
        ),
        N_("A counter is safest in a trick that it wins itself."),
    ),
    Fault.TOO_LOW: (
        N_("{card} leaves the trick open"),
        N_(
            "{seat} is still to play, and may take the trick with a card such as {other}. "
            "{better} is much harder to beat."
        ),
        N_("Who is still to play, and what could they hold?"),
    ),
    Fault.TOO_HIGH: (
        N_("{card} is stronger than you need"),
        N_("{better} also beats every card on the table. Keep {card} to win another trick."),
        N_("How strong a card do you need to win this trick?"),
    ),
    Fault.SPENT_HIGH: (
        N_("{card} may be beaten anyway"),
        N_(
            "{seat} is still to play, and may hold {other}. "
            "Play {better}, and keep the stronger card until it has a better chance."
        ),
        N_("If this trick may be lost, which card can you best spare?"),
    ),
    Fault.OVERTOOK: (
        N_("{card} beats your own partner"),
        N_("{seat} is already winning with {other}. Play {better}, and keep {card} for another trick."),
        N_("Who is winning this trick? Do you need to beat them?"),
    ),
    Fault.WASTED_ROOK: (
        N_("It is too soon for {card}"),
        N_(
            "There is little on the table so far. "
            "{card} may be played at any time, so play {better} and wait for a richer trick."
        ),
        N_("Count the points on the table. Are they worth your best card?"),
    ),
    Fault.WASTED_TRUMP: (
        N_("{card} wastes a trump"),
        N_(
            "It captures no counter from this trick so far. "
            "Play {better}, and keep the trump for a trick with points in it."
        ),
        N_("What would a trump win for you here?"),
    ),
    Fault.THREW_WINNER: (
        N_("{card} could win a later trick"),
        N_("No stronger {colour} card is still out, but it cannot win here. Keep it, and play {better}."),
        N_("Which of your cards could still win a later trick?"),
    ),
    Fault.THREW_HIGH: (
        N_("{card} is too good to throw away"),
        N_("It cannot win this trick. Play {better}, and keep the stronger card, which may win a later one."),
        N_("Which of your cards could still win a later trick?"),
    ),
    Fault.BARED_COUNTER: (
        N_("{card} was guarding a counter"),
        N_(
            "Without it, {other} is your only {colour} card, and falls if a stronger one is led. "
            "Throw {better}."
        ),
        N_("What will you have to play the next time that each color is led?"),
    ),
    Fault.LED_ROOK: (
        N_("There is no hurry to lead {card}"),
        N_(
            "It wins whenever you play it, and if you lead it the opponents will play their "
            "cheapest cards. Lead {better}, and keep it to capture something."
        ),
        N_("Which of your cards will be just as strong later?"),
    ),
    Fault.LED_FOR_TRUMPING: (
        N_("Leading {card} risks {points} points"),
        N_(
            "Trumps are still out, and an opponent with no {colour} could trump your counter. "
            "Lead {better}, which is worth fewer points."
        ),
        N_("Even the strongest card of a color can be trumped. What can you best afford to lose?"),
    ),
    Fault.LED_LOSING_TRUMP: (
        N_("Leading {card} may waste a trump"),
        N_(
            "{other} is still out and can beat it. "
            "Lead {better}, and keep your trump for a color that you cannot follow."
        ),
        N_("Will your trump win more if you lead it, or if you wait?"),
    ),
    Fault.MISSED_HOPE: (
        N_("{card} misses a chance to score"),
        N_(
            "{seat} is still to play and may beat {other}. "
            "It is worth the risk to add {better} and its {points} points."
        ),
        N_("Your partner is still to play. Who is likely to end up with this trick?"),
    ),
    Fault.WON_NOTHING: (
        N_("{card} fights for an empty trick"),
        N_(
            "There are no counters on the table so far. "
            "Play {better}, and keep the stronger card for a trick with points in it."
        ),
        N_("Count the points on the table. Are they worth a strong card?"),
    ),
    Fault.KEPT_LOW: (
        N_("That keeps the weaker card"),
        N_("{card} has a better chance of winning a trick than {better}. Discard the weaker one."),
        N_("Decide first which cards will win tricks. The others can go."),
    ),
}
