"""The regulars in words: what each is called, and how each plays."""

from game.language import N_, _

_CAST = {
    "wren": (N_("Wren"), N_("Bids only on a sure thing")),
    "rabbit": (N_("Rabbit"), N_("Bids on hope, and cannot wait to play the Rook")),
    "cardinal": (N_("Cardinal"), N_("Plays by the book")),
    "jay": (N_("Jay"), N_("Jumps the bid, and dares you")),
    "bear": (N_("Bear"), N_("Never overbids")),
    "raccoon": (N_("Raccoon"), N_("Passes with a good hand, then sets you")),
    "fox": (N_("Fox"), N_("Pushes you one too high")),
    "owl": (N_("Owl"), N_("Bids you can believe, and leads you can read")),
}


def regular_name(regular: str) -> str:
    return _(_CAST[regular][0])


def temperament_words(regular: str) -> str:
    return _(_CAST[regular][1])
