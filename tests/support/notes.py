"""A table at which Turtle says whatever a test likes."""

from game.coach import marks
from game.coach.reasons.wording import Dots
from game.core.actions import Bid, Play
from game.core.cards import ROOK, Colour
from game.formats.notation import parse_card, parse_cards
from game.live.session import Session
from scenes.table.mode import Mode
from scenes.table.notes.note import Note, Offer
from scenes.table.table import Table
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

HAND = "B14 B12 B10 B8 B5 Y14 G14 G13 G12"
TEN, EIGHT = parse_card("B10"), parse_card("B8")
CAUGHT = Note(
    "The Rook can catch your 10.",
    "Make them spend it on a card that scores nothing.",
    marks=(
        marks.Ghost(ROOK, 1),
        marks.Takes(ROOK, TEN, ours=False),
        marks.PointsTo(30, (ROOK, TEN), ours=False),
        marks.Instead(Play(EIGHT)),
    ),
)
COUNTED_OFF = Note(
    "Draw their trumps.",
    marks=(
        marks.Focus(parse_cards("B14 B12")),
        marks.TrumpsOut(
            parse_cards("B13 B7"), parse_cards("B14 B12 B10 B8 B5"), parse_cards("ROOK B11 B9 B6")
        ),
        marks.OutOf(3, Colour.GREEN),
        marks.Needs(35, ours=True),
        marks.Needs(20, ours=False, game=True),
        marks.HasBid(2, 95),
    ),
)
COUNTED_UP = Note(
    "This hand is worth a bid.",
    "Say 85, and go on to 100 if they push you.",
    marks=(
        marks.CountUp(60, tuple(zip(parse_cards("B14 B12 B10 Y14 G14"), (15, 10, 5, 5, 5), strict=True))),
        marks.Instead(Bid(85)),
        Dots("85 is made 9 times in 10", 9),
    ),
    more=Note("This hand is worth a bid.", "It takes about 105 points.", chances=(Dots("9 times in 10", 9),)),
)


class Speaking(Mode):
    has_turtle = True

    def __init__(self, note, labels):
        self.note, self.labels, self.chosen = note, labels, []

    def answers(self, scene):
        return [
            Offer(label, lambda label=label: self.chosen.append(label), label, primary=not index)
            for index, label in enumerate(self.labels)
        ]


def bidding():
    return record_of(rules(), deal=deal_with(rules(), HAND))


def leading():
    """The player has named black, put the widow back, and is to lead."""
    game = rules(first_lead="bidder")
    deal = deal_with(game, HAND, "ROOK")
    discard = "discard " + " ".join(map(str, deal.widow))
    return record_of(game, "bid 95", "pass", "pass", "pass", "trump B", discard, deal=deal)


def speak(player, record, note, labels=(), tried=None):
    player.app.close_all()
    table = Table(player.app, Session(record), Speaking(note, labels))
    table.open()
    table.rearrange(tried=tried)
    player.scene.rebuild()
    return table
