from msgspec.structs import replace

from game.coach.themes import Theme
from game.course import lessons, path, progress
from game.course.guided_hands import GUIDED_HANDS
from game.course.path import EXPERT_GAME, FIRST_GAME, Stop
from game.course.skill_deals import Skill
from game.formats.record import Sitting
from tests.support.shelves import short_game


def names(kind):
    return [stop.name for chapter in path.CHAPTERS for stop in chapter.stops if stop.kind == kind]


def test_everything_is_on_the_path_once_and_puzzles_follow_their_lesson():
    assert sorted(names("lesson")) == sorted(lessons.keys())
    assert (sorted(names("puzzles")), sorted(names("skill"))) == (sorted(Theme), sorted(Skill))
    assert names("guided") == list(GUIDED_HANDS)
    order = path.stops().index
    assert order(Stop("guided", names("guided")[-1])) < order(FIRST_GAME)
    for theme in Theme:
        lesson = "feeding" if theme is Theme.FEEDING else lessons.lesson_for(theme).key
        assert order(Stop("lesson", lesson)) < order(Stop("puzzles", theme))


def test_the_next_stop_follows_a_skip_and_comes_back_for_the_rest(home):
    first, second, *__, before_last, last = path.stops()
    assert path.next_stop(home) == first
    path.award(home, first, 1)
    assert path.next_stop(home) == second
    path.go_to(home, before_last)
    assert path.next_stop(home) == before_last
    path.award(home, before_last, 2)
    assert path.next_stop(home) == last
    path.award(home, last, 2)
    assert path.next_stop(home) == second
    for stop in path.stops():
        path.award(home, stop, 1)
    assert (path.next_stop(home), path.path_hint(home)) == (None, "every step done")
    assert path.stars_won(home)[last] == 2


def test_lessons_from_before_the_path_count_and_it_goes_on_after_them(home):
    for key in lessons.keys()[:13]:
        progress.mark_lesson(home, key)
    assert sum(path.stars_won(home).values()) == 13
    assert path.next_stop(home) == Stop("guided", "second-bid")


def test_a_finished_game_counts_for_the_stops_that_it_fits(home):
    game = short_game(1)
    for level, counts in (("club", [FIRST_GAME]), ("master", [FIRST_GAME, EXPERT_GAME])):
        assert path.game_stops(replace(game, sitting=Sitting(players=("human", level) * 2))) == counts
    winner = game.replay().winners[0]
    for seat, wins in ((1 - winner % 2, False), (winner, True)):
        players = tuple("human" if other == seat else "club" for other in range(4))
        path.note_game(home, replace(game, sitting=Sitting(players=players)))
        assert path.stars_won(home)[FIRST_GAME] in ((3,) if wins else (1, 2))
