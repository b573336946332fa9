"""What a player sees before the menu, once it is known who they are."""

from scenes import routes
from scenes.menu.welcome import offer_first_lesson
from scenes.road.position import KEEPSAKE_DUE
from scenes.stage import Stage


def greet(stage: Stage) -> None:
    if stage.home.get(KEEPSAKE_DUE):
        routes.road(stage)
    elif stage.autosave.record is None:
        offer_first_lesson(stage)
