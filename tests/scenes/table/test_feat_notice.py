from functools import cache

from game.storage.honors import FEATS
from scenes import routes
from scenes.art import badges
from scenes.table.sitdown.start import sit_down
from tests.support.contests import play_until
from tests.support.shelves import answer_here, short_game
from tests.support.store import shelve, sql


@cache
def wins():
    games = (short_game(number) for number in range(1, 9))
    return [game for game in games if 0 in game.replay().winners]


def told_after(me, game):
    """All that the table says as a game's last card is played and its result shown."""
    table, told = sit_down(me.app, game.until(len(game.actions) - 1)), []
    table.tell = lambda words, **how: told.append(words)
    play_until(me, "result")
    me.settle()
    return " ".join(told) or me.words


def test_a_new_feat_is_mentioned_once_and_outlasts_its_game(player, home):
    me = player()
    assert told_after(me, wins()[0]).count("On the board") == 1
    sql(home, "DELETE FROM games")
    routes.feats(me.app)
    assert me.settle().words.index("On the board") < me.words.index("Not yet")
    assert "On the board" not in told_after(me, wins()[1])


def test_the_result_has_a_line_for_a_feat_and_no_notice_over_it(player):
    me, game = player(), wins()[0]
    sit_down(me.app, game.until(len(game.actions) - 1))
    play_until(me, "result")
    me.step()
    assert not me.table.notice and any("On the board" in words for words, __ in me.scene.passages)


def test_a_feat_from_an_older_game_is_not_news(player, home):
    shelve(home, wins()[0], started="2025-03-04T20:00:00")
    assert "On the board" not in told_after(player(), wins()[1])
    assert home.all(FEATS)["first-win"] == "2025-03-04"


def test_practice_and_a_game_that_is_only_looked_at_earn_nothing(player, home):
    me = player()
    answer_here(me.app.worker)
    me.sit(wins()[0])
    play_until(me, "result")
    assert "feat" not in told_after(me, wins()[1].as_practice()) and not home.all(FEATS)


def test_a_feat_is_told_beside_its_badge(player, monkeypatch):
    me, game, drawn = player(text_size=150), wins()[0], []
    for module in "scenes.table.notes.notices", "scenes.hand.result":
        monkeypatch.setattr(f"{module}.badge_of", lambda feat: drawn.append(feat) or badges.badge_of(feat))
    sit_down(me.app, game.until(len(game.actions) - 1))
    play_until(me, "score")
    for feat in "first-win", "":
        drawn.clear()
        me.table.tell("A new feat: On the board (Win a game)", feat=feat)
        me.step()
        assert drawn == [feat] * bool(feat) and me.text_faults() == []
    play_until(me, "result")
    me.step()
    assert drawn[-1] == me.table.feats.earned[0]
