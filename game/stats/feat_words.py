"""Each feat's name, and what it takes. Figures are those of Kentucky Discard; other rules scale them."""

from game.language import N_, _, ngettext

_WORDS = {
    "first-win": (N_("On the board"), N_("Win a game.")),
    "every-point": (N_("Clean sweep"), N_("Take every point in a hand.")),
    "every-trick": (N_("Not one got away"), N_("Take every trick in a hand.")),
    "top-bid": (N_("The whole pot"), N_("Make the highest bid there is.")),
    "to-the-point": (N_("On the nose"), N_("Make your bid without a point to spare.")),
    "last-gasp": (N_("Last gasp"), N_("Make your bid with a rich last trick.")),
    "without-the-rook": (N_("Who needs the Rook?"), N_("Make a high bid with the Rook against you.")),
    "short-trumps": (N_("On a shoestring"), N_("Make your bid with very few trumps.")),
    "buried-treasure": (N_("Buried treasure"), N_("Discard a heap of counters, keep them and make the bid.")),
    "fine-partner": (N_("Right behind you"), N_("See your partner through a very high bid.")),
    "last-trick-set": (N_("Sting in the tail"), N_("Set a bid with the last trick.")),
    "narrow-set": (N_("Five short"), N_("Set a bid by five points.")),
    "tables-turned": (N_("Tables turned"), N_("Take two thirds of the points on their bid.")),
    "discard-robbed": (N_("Daylight robbery"), N_("Take a rich discard from the bidder.")),
    "smallest-card": (N_("Little giant"), N_("Win the last trick with the lowest card of a side color.")),
    "comeback": (N_("Never say die"), N_("Win a game from 200 behind.")),
    "whisker": (N_("By a whisker"), N_("Win a game by ten points or fewer.")),
    "in-the-hole": (N_("In the hole"), N_("Win a game with the other side below zero.")),
    "three-hands": (N_("Home by supper"), N_("Win a game in three hands.")),
    "three-sets": (N_("Gatekeeper"), N_("Set them three times in a game, and win it.")),
    "no-bid": (N_("Quiet as a mouse"), N_("Win a game in which your side never takes the bid.")),
    "masters": (N_("Master class"), N_("Win a game against Masters.")),
}
FEATS = tuple(_WORDS)


def feat_name(feat: str) -> str:
    return _(_WORDS[feat][0])


def feat_task(feat: str) -> str:
    return _(_WORDS[feat][1])


def news_of(feats: list[str]) -> str:
    words = ngettext("A new feat: {names}", "New feats: {names}", len(feats))
    task = f" ({feat_task(feats[0]).rstrip('.')})" if len(feats) == 1 else ""
    return words.format(names=" · ".join(map(feat_name, feats))) + task
