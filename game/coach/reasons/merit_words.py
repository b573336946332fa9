"""The words for each merit: a headline, the fact, and an idea that does not give the move away.

Headlines and facts never say "you", since they also explain a computer player's move.
"""

from game.coach.reasons.kinds import Merit
from game.language import N_

PRAISE = {
    Merit.MUST_BID: (
        N_("The dealer must bid"),
        N_("Everyone else has passed, and these rules do not let the dealer pass too."),
        N_("You may not pass. Is there anything to gain by promising more than you must?"),
    ),
    Merit.MUST_OPEN: (
        N_("The dealer must bid"),
        N_("Under these rules the dealer opens the auction, and may not start with a pass."),
        N_("You may not pass. Is there anything to gain by promising more than you must?"),
    ),
    Merit.HOLD: (
        N_("Hold"),
        N_("{seat} has the bid for this side. A hold leaves it there, and keeps the right to bid later."),
        N_("Your side has the bid. Can you stay in without raising the price?"),
    ),
    Merit.THROW_IN: (
        N_("Throw the hand in"),
        N_("This hand holds no counter at all, so the rules allow a fresh deal."),
        N_("Count the points in your hand. These rules have a way out of a poor deal."),
    ),
    Merit.BID_ROOK: (
        N_("Bid {bid}"),
        N_("{card} beats every other card, and with {colour} as trump this hand holds {count} trumps."),
        N_("Count your trumps in your best color. Do you hold a card that cannot lose?"),
    ),
    Merit.BID_LONG: (
        N_("Bid {bid}"),
        N_("With {colour} as trump this hand holds {count} trumps. The high bidder gets to name trump."),
        N_("Look at your longest color. How many tricks would it win as trump?"),
    ),
    Merit.BID_TOPS: (
        N_("Bid {bid}"),
        N_("This hand holds the strongest card of {count} colors: {cards}."),
        N_("Count the cards that should win a trick whatever is trump."),
    ),
    Merit.BID_CHEAP: (
        N_("Bid {bid}"),
        N_("The bid is still low: the bidder's side can lose {room} and make it."),
        N_("How many points could your side lose and still make the next bid?"),
    ),
    Merit.PASS_PARTNER: (
        N_("Pass, and leave it to a partner"),
        N_("{seat} already holds the bid for this side. Bidding more would raise the side's own price."),
        N_("Look at who holds the bid now."),
    ),
    Merit.PASS_DEFEND: (
        N_("Pass, and try to set them"),
        N_("{seat} is set if the defenders take more than {room}, and {card} is sure to win them a trick."),
        N_("A high bid is hard to make. Would your best card do more in attack or in defense?"),
    ),
    Merit.PASS_WEAK: (
        N_("Pass"),
        N_(
            "No color here is long enough to make a strong trump. "
            "A bid that fails loses all that it promised."
        ),
        N_("Look at your longest color. How many tricks would it win as trump?"),
    ),
    Merit.PASS_DEAR: (
        N_("Pass"),
        N_("The price is high: a bid of {bid} fails if the other side takes more than {room}."),
        N_("How many points could your side lose and still make the next bid?"),
    ),
    Merit.LONGEST: (
        N_("Name {colour} as trump"),
        N_("That gives {count} trumps, more than any other color would. Even a small trump can win a trick."),
        N_("For trump, many cards matter more than high cards."),
    ),
    Merit.STRONGEST: (
        N_("Name {colour} as trump"),
        N_("No color gives more trumps, and of the longest colors {colour} has the stronger cards."),
        N_("When colors are equally long, compare their cards."),
    ),
    Merit.TOP_TRUMP: (
        N_("Name {colour} as trump"),
        N_("This hand holds {card}, the strongest card of that color, to pull out the other side's trumps."),
        N_("Length is not everything. Which color would give you the strongest trumps?"),
    ),
    Merit.NO_TRUMP: (
        N_("Name {colour}"),
        N_("Each of these is then the strongest of its color, and no color can trump it: {cards}."),
        N_("Is your strength in one color, or spread over several?"),
    ),
    Merit.KEEP_TOPS: (
        N_("Keep the cards that win tricks"),
        N_("The hand keeps what is likely to win a trick: {cards}."),
        N_("Decide first which cards will win tricks. The others can go."),
    ),
    Merit.EMPTY_COLOUR: (
        N_("Get rid of all the {colour} cards"),
        N_("With no {colour} left in the hand, a trump can be played the first time that {colour} is led."),
        N_("You can trump a color only when you hold none of it."),
    ),
    Merit.BURY: (
        N_("Put {card} away"),
        N_("{card} is worth {points} points, and in the hand a stronger card could catch it."),
        N_("Which of your counters could be caught by a stronger card?"),
    ),
    Merit.KEEP_STRENGTH: (
        N_("Keep the cards that win tricks"),
        N_("This discard gives up no trump, and no card that is the strongest in its color."),
        N_("Decide first which cards will win tricks. The others can go."),
    ),
    Merit.CALL_TRUMP: (
        N_("Call {card}"),
        N_("It is the strongest trump that this hand lacks. Calling it puts it on the bidder's side."),
        N_("Which missing card would hurt most in an opponent's hand?"),
    ),
    Merit.CALL_TOP: (
        N_("Call {card}"),
        N_(
            "It is the strongest {colour} card that this hand lacks, "
            "so the partner can win tricks in {colour}."
        ),
        N_("Which missing card would hurt most in an opponent's hand?"),
    ),
    Merit.DRAW_TRUMP: (
        N_("Draw trump with {card}"),
        N_(
            "No opponent can beat it, and any who has a trump must give one up. "
            "Then it cannot steal a trick later."
        ),
        N_("Could an opponent still hold a trump? Think how to make them use it up."),
    ),
    Merit.DRIVE_OUT_TRUMP: (
        N_("Draw trump with {card}"),
        N_(
            "{other} may win this trick, but every opponent with a trump must spend one. "
            "That makes the other colors safer."
        ),
        N_("Could an opponent still hold a trump? It can be worth losing a trick to make them use it up."),
    ),
    Merit.CASH: (
        N_("Take a sure trick with {card}"),
        N_("No opponent can beat it or trump it, so any counters played on it are safe."),
        N_("Think back over the cards that have gone. Is one of yours unbeatable now?"),
    ),
    Merit.CASH_LIKELY: (
        N_("Lead {card} while it can win"),
        N_(
            "It is the strongest {colour} card left, so only a trump could beat it. "
            "The longer it waits, the likelier that becomes."
        ),
        N_("Do you hold the strongest card left in a color?"),
    ),
    Merit.LEAD_TO_VOID: (
        N_("Lead {card} for a partner to trump"),
        N_("{seat} has no {colour} left, and so may win this trick with a trump."),
        N_("Has your partner run out of a color?"),
    ),
    Merit.FORCE_TRUMP: (
        N_("Lead {card} to wear down their trumps"),
        N_(
            "{seat} has no {colour} left, and must spend a trump to win this trick. "
            "The card led gives away no points."
        ),
        N_("Has an opponent run out of a color? Every trump that they use is one fewer."),
    ),
    Merit.SET_UP: (
        N_("Lead {card} to drive out {other}"),
        N_("Only {other} is stronger. Once it has gone, {better} is the strongest {colour} card left."),
        N_("Can you give up one card to turn another into a winner?"),
    ),
    Merit.LEAD_SHORT: (
        N_("Lead {card} to empty the color"),
        N_("It is the hand's last {colour} card. The next time that {colour} is led, a trump can be played."),
        N_("You can trump a color only when you hold none of it."),
    ),
    Merit.SPARE_TRUMPS: (
        N_("Lead {card} and keep the trumps"),
        N_("The opponents have no trumps left, so this hand's trumps can wait, and win back the lead later."),
        N_("Count the trumps. Do the opponents have any left?"),
    ),
    Merit.LEAD_BLANK: (
        N_("Lead {card}, which risks no points"),
        N_("It may lose the trick, but it is worth nothing. The counters stay in hand for a safer moment."),
        N_("If your lead may lose, what can you best afford to lose?"),
    ),
    Merit.KEEP_FOR_LAST: (
        N_("Play {card} and think of the last trick"),
        N_(
            "{other} is the strongest trump left. "
            "Kept to the end, it wins the last trick and any extra points that go with it."
        ),
        N_("The last trick can be worth more than its cards. Who will win it?"),
    ),
    Merit.FEED: (
        N_("Give {card} to a partner"),
        N_(
            "{seat} is winning with {other}, and no opponent can beat it. "
            "That makes these {points} points safe."
        ),
        N_("Who is winning this trick, and can anyone still beat them?"),
    ),
    Merit.FEED_LIKELY: (
        N_("Give {card} to a partner"),
        N_(
            "{seat} is winning with {other}, and only a trump could beat it. "
            "It is a good moment to add {points} points."
        ),
        N_("Who is winning this trick, and can anyone still beat them?"),
    ),
    Merit.FEED_VOID: (
        N_("Put {card} in for a partner to trump"),
        N_(
            "{seat} is still to play and has no {colour} left, so may trump this trick and "
            "collect these {points} points."
        ),
        N_("Your partner is still to play. Have they run out of this color?"),
    ),
    Merit.FEED_AHEAD: (
        N_("Take a chance with {card}"),
        N_(
            "{seat} is still to play and may beat {other}. If so, these {points} points go to the right side."
        ),
        N_("Your partner is still to play. Who is likely to end up with this trick?"),
    ),
    Merit.LEAVE_TO_PARTNER: (
        N_("Play {card} and leave the trick to a partner"),
        N_("{seat} is already winning with {other}. Beating a partner would use up a good card."),
        N_("Who is winning this trick? Do you need to beat them?"),
    ),
    Merit.PROTECT: (
        N_("Strengthen the trick with {card}"),
        N_("{seat} is still to play and might beat {other}. This card is much harder to beat."),
        N_("Your side is winning for now. Will that card hold?"),
    ),
    Merit.BANK: (
        N_("Win with {card} while it can"),
        N_("It should win here, and bring its own {points} points home. Later, {other} could catch it."),
        N_("A counter is safest in a trick that it wins itself."),
    ),
    Merit.ROOK_IN: (
        N_("Take the trick with {card}"),
        N_("It may be played at any time, and there are already {points} points on the table to win."),
        N_("Count the points on the table. Are they worth your best card?"),
    ),
    Merit.TRUMP_IN: (
        N_("Trump it with {card}"),
        N_("This hand has no {colour}, so it may play a trump, and that beats {other}."),
        N_("You cannot follow the color led. What does that let you do?"),
    ),
    Merit.WIN_CHEAPLY: (
        N_("Win cheaply with {card}"),
        N_("No opponent can beat it here, so {other} can be kept for another trick."),
        N_("How strong a card do you need to win this trick?"),
    ),
    Merit.WIN: (
        N_("Win the trick with {card}"),
        N_("It beats every card on the table, and no opponent can beat it. The winner leads next."),
        N_("Can you make sure of this trick?"),
    ),
    Merit.WIN_LIKELY: (
        N_("Go for the trick with {card}"),
        N_("No opponent still to play can hold a stronger {colour} card, so only a trump could beat it."),
        N_("Which stronger cards of this color are still out?"),
    ),
    Merit.FORCE_HIGH: (
        N_("Make them work for it with {card}"),
        N_("It beats {other}, so {seat} cannot just add points to a trick that is already won."),
        N_("If you play a weak card, how easy is it for the opponent after you?"),
    ),
    Merit.SAVE_ROOK: (
        N_("Play {card} and wait"),
        N_(
            "There is little on the table so far. "
            "{other} may be played at any time, so it can wait for a richer trick."
        ),
        N_("Count the points on the table. Are they worth your best card?"),
    ),
    Merit.SAVE_TRUMP: (
        N_("Throw {card} and keep the trumps"),
        N_("There are no counters in this trick so far. A trump can win more later."),
        N_("You could trump this. What would you win?"),
    ),
    Merit.MAKE_VOID: (
        N_("Throw {card} to empty the color"),
        N_("It is the hand's last {colour} card. The next time that {colour} is led, a trump can be played."),
        N_("You can trump a color only when you hold none of it."),
    ),
    Merit.TRICK_LOST: (
        N_("Give nothing away: play {card}"),
        N_("This trick is lost to {other}, and {card} is worth no points. The counters stay in hand."),
        N_("Who is likely to win this trick? What would they like you to add to it?"),
    ),
    Merit.TRICK_LOST_CHEAPLY: (
        N_("Give the least away: play {card}"),
        N_("This trick is lost to {other}, and {card} is the cheapest card to lose: {points} points."),
        N_("Who is likely to win this trick? What would they like you to add to it?"),
    ),
    Merit.GIVE_NOTHING: (
        N_("Give nothing away: play {card}"),
        N_("This trick may go to the other side, and {card} is worth no points. The counters stay in hand."),
        N_("Who is likely to win this trick? What would they like you to add to it?"),
    ),
    Merit.GIVE_LEAST: (
        N_("Give the least away: play {card}"),
        N_("This trick may go to the other side, and {card} is the cheapest card to lose: {points} points."),
        N_("Who is likely to win this trick? What would they like you to add to it?"),
    ),
    Merit.DUCK: (
        N_("Hold back with {card}"),
        N_("{seat} is still to play and may win this trick, so {other} can be kept for later."),
        N_("Your partner is still to play. Do you have to fight for this trick yourself?"),
    ),
    Merit.PLAY_LOW: (
        N_("Play {card}, a weak card"),
        N_(
            "It is worth no points, and it keeps {other}, which has a better chance of winning a later trick."
        ),
        N_("Which of your cards could still win a later trick?"),
    ),
    Merit.LEAD_HOPING: (
        N_("Take a chance by leading {card}"),
        N_(
            "It may never win a trick itself. "
            "{seat} could hold {other}, and capture these {points} points for this side."
        ),
        N_("A counter that cannot win needs a partner's help. Who may hold the strong cards?"),
    ),
    Merit.FEED_HOPING: (
        N_("Take a chance with {card}"),
        N_(
            "{seat} is winning with {other}. "
            "That may not hold, but a safer moment for these {points} points may never come."
        ),
        N_("Your side is winning for now. Will your counters get a better chance than this?"),
    ),
    Merit.BID_PUSH: (
        N_("Bid {bid}"),
        N_(
            "A pass could leave {seat} to choose trump for only {points}. "
            "Now they must go higher or give that up."
        ),
        N_("If you pass, how cheaply could somebody else win the auction?"),
    ),
}
