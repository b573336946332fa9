"""Another seat's reasons may speak of the player, who is "you" unless a name was typed."""

from game.language import N_

TO_YOU = {
    "{seat} has no {colour} left, and may win with a trump.": N_(
        "You have no {colour} left, and may win with a trump."
    ),
    "{seat} has no {colour}, and must waste a trump to win this cheap trick.": N_(
        "You have no {colour}, and must waste a trump to win this cheap trick."
    ),
    "If {seat} has {other}, these {points} points should come home.": N_(
        "If you have {other}, these {points} points should come home."
    ),
    "Partner {seat} is sure to win this trick, so these {points} points are safe.": N_(
        "You are sure to win this trick, so these {points} points are safe."
    ),
    "Partner {seat} should win this trick, so send these {points} points home now.": N_(
        "You should win this trick, so these {points} points can go home now."
    ),
    "Partner {seat} is winning so far, and these points may get no better chance.": N_(
        "You are winning so far, and these points may get no better chance."
    ),
    "Partner {seat} has no {colour}, and may trump this trick and collect the points.": N_(
        "You have no {colour}, and may trump this trick and collect the points."
    ),
    "Partner {seat} plays later, and may win these {points} points.": N_(
        "You play later, and may win these {points} points."
    ),
    "Partner {seat} is already winning, so save the stronger card for another trick.": N_(
        "You are already winning, so the stronger card can wait for another trick."
    ),
    "{seat} plays later, and could beat partner’s card.": N_(
        "You play later, and could beat my partner’s card."
    ),
    "Now {seat} must spend a strong card, or lose the trick.": N_(
        "Now you must spend a strong card, or lose the trick."
    ),
    "Partner {seat} may still win this, and {other} can win later.": N_(
        "You may still win this, and {other} can win later."
    ),
    "{seat} has no {colour} left, and may still hold a trump.": N_(
        "You have no {colour} left, and may still hold a trump."
    ),
    "{seat} wants the trumps gone, so keep it to steal a trick.": N_(
        "You want the trumps gone, and it could steal a trick later."
    ),
    "{seat} is winning this trick, so put a cheaper card on it.": N_(
        "You are winning this trick, so a cheaper card would do."
    ),
    "{seat} plays later, and could take it with {other}.": N_("You play later, and could win with {other}."),
    "Partner {seat} is winning this trick.": N_("You are winning this trick."),
    "Partner {seat} may still win this trick.": N_("You may still win this trick."),
    "Partner {seat} put {other} on this trick.": N_("You put {other} on this trick."),
    "{seat} is winning them, and {better} beats that card.": N_(
        "You are winning them, and {better} beats your card."
    ),
    "{card} leaves {seat} winning.": N_("{card} leaves you winning."),
    "{seat} plays later and could win with {other}.": N_("You play later, and could win with {other}."),
    "Partner {seat} is already winning.": N_("You are already winning."),
    "Partner {seat} has the bid. A hold leaves it there, and allows a bid later.": N_(
        "You have the bid. A hold leaves it there, and allows a bid later."
    ),
    "{hand}, strong enough to take over from partner {seat} and name trump.": N_(
        "{hand}, strong enough to take over from you and name trump."
    ),
    "Partner {seat} has the bid, and raising it only makes it harder to make.": N_(
        "You have the bid, and raising it only makes it harder to make."
    ),
    "Let {seat} try. They often fall short from here, and then lose their whole bid.": N_(
        "I let you try. A bid like yours often falls short."
    ),
    "It matters most when {seat} holds {card}, which is about {chance}% likely.": N_(
        "It matters most when you hold {card}, which is about {chance}% likely."
    ),
    "It matters most when {seat} has no {colour} left, which is about {chance}% likely.": N_(
        "It matters most when you have no {colour} left, which is about {chance}% likely."
    ),
}
