from scenes import routes
from tests.support.shelves import answer_here, short_game
from tests.support.store import shelve


def tour(player):
    home = player.app.home
    answer_here(player.app.worker)
    kinds = [("kentucky", "beginner", ""), ("one-high", "club", ""), ("kentucky", "master", "W" * 200)]
    for day in range(1, 20):
        shelve(
            home,
            short_game(day, *kinds[day % 3]),
            started=f"2026-09-{day + 10}T19:30",
            take_backs=day,
        )
    shelve(home, short_game(1, *kinds[1]), started="2026-09-10T19:30")
    routes.statistics(player.app)
    player.settle()
    for stop in ("results", "points", "bids", "fairness", "practice"):
        player.click(stop)
        player.settle()
        yield stop
