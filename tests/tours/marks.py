"""Every kind of mark, and the figures behind More."""

from game.language import _
from tests.support import notes


def tour(player):
    answers = _("Think again"), _("Show me"), _("Play it")
    notes.speak(player, notes.leading(), notes.CAUGHT, answers, tried=notes.TEN)
    player.settle()
    yield "caught"
    notes.speak(player, notes.leading(), notes.COUNTED_OFF)
    player.settle()
    yield "counted-off"
    notes.speak(player, notes.bidding(), notes.COUNTED_UP)
    player.settle()
    yield "counted-up"
    player.click("more")
    yield "more"
