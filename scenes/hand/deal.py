"""The deal. The director shuffles and deals; there is nothing to decide."""

from scenes.cardview import lying
from scenes.kit.canvas import Canvas
from scenes.table.geometry import HAND_CARD
from scenes.table.table_scene import TableScene


class DealScene(TableScene):
    name = "deal"

    def draw_under(self, canvas: Canvas) -> None:
        # Print the player's cards one a frame while they fly, so that turning them over is smooth.
        width = canvas.px(HAND_CARD)
        for side in (self.table.deck.print_of(card, covered=True) for card in self.view.hand):
            if not canvas.has(lying, side, width, None):
                canvas.picture(lying, side, width, None)
                break
