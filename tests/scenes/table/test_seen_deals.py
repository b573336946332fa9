import pytest

from scenes.table.sitdown.start import next_game, sit_down
from tests.support.shelves import short_game
from tests.support.store import finished, shelve, stored


@pytest.mark.parametrize(("length", "number", "counts"), [(None, 7, False), (5, 7, False), (None, 8, True)])
def test_a_new_game_with_a_stored_games_number_is_practice(player, home, length, number, counts):
    game = short_game(7)
    shelve(home, game.until(length or len(game.actions)))
    me = player()
    me.app.deal_number = number
    table = sit_down(me.app, next_game(me.app))
    assert table.session.record.counts == counts and ("played these cards before" in table.notice) != counts


def test_only_practice_is_dropped_for_ending_as_a_stored_game_did(home):
    shelve(home, (game := short_game(7)).as_practice())
    shelve(home, game)
    shelve(home, game.as_practice())
    assert [record.counts for record in finished(home)] == [False, True] and len(stored(home)) == 2
