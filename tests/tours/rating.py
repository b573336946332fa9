from game.coach.rating import BOUNDS, HandLoss
from game.coach.themes import Theme
from scenes import routes
from tests.support.shelves import answer_here, grade_all, store_graded


def improving(games=30):
    """A player who loses less with every game, and most of it at bidding to the score."""
    shares = dict(zip(Theme, (4, 9, 1, 2, 0.2, 1, 3, 1.5, 2, 0.5), strict=True))
    left = [(1.1 - game / games + game % 3 / 9) * BOUNDS[2] / 28 for game in range(games)]
    return [HandLoss({theme: share * each for theme, share in shares.items()}) for each in left]


def tour(player):
    app = player.app
    answer_here(app.worker)
    app.change(opponents="beginner")
    routes.rating(app)
    grade_all(app.grader, app.worker)
    player.settle()
    yield "no-rating"
    store_graded(app.home, improving())
    app.grader.refresh()
    grade_all(app.grader, app.worker)
    for tab in ("rating", "themes", "trend"):
        player.settle().click(tab)
        yield tab
    app.close_all()
    player.settle()
    yield "menu-move-up"
    app.change(opponents="master")
    app.close_all()
    player.settle()
    yield "menu-practise"
