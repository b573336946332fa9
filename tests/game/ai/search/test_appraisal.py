import random

from game.ai.search.appraisal import Appraisal, Appraiser
from game.cancel import never
from game.core.actions import Bid
from game.core.view import view_of
from tests.support.hands import compiled
from tests.support.tables import dealt, rules


@compiled
def test_the_seat_goes_on_bidding_only_as_far_as_it_is_sound():
    view = view_of(dealt(rules(), "R14 R13 R9 R8 Y14 Y6 G7 B6 B8"), 0)

    def opening(least_chance):
        appraisal = Appraisal(Bid(70))
        Appraiser(view, random.Random(0), never, least_chance).play([appraisal], 40)
        return sum(ending.bidding for ending in appraisal.endings)

    assert opening(0.99) < opening(0.01)
