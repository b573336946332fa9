"""The end of a game: the winners' faces, its story, and the race drawn out on the pad."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.core.names import signed
from game.language import _
from game.words.game_story import game_story, totals_by_hand, turning_point
from game.words.narration import outcome
from game.words.readout import read_score
from scenes import routes
from scenes.art import svg
from scenes.kit.canvas import Canvas, box_at, columns, spread
from scenes.kit.controls import ClearButton, button_width
from scenes.kit.fonts import Face
from scenes.kit.stage import Stage
from scenes.kit.theme import INK, IVORY, RULED
from scenes.table.companion import Offer
from scenes.table.score_pad import draw_paper, pad_columns
from scenes.table.seats import draw_face, draw_still_face
from scenes.table.start import next_game, offer
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

_INKS = "#8A5A00", "#24508F", "#8E2A4B", "#1E6B4F", "#5B3A8C", "#444444"  # of each line, the player's first
_TITLE, _STORY = 58, 28


class ResultScene(TableScene):
    name = "result"
    introduces_itself = True

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        self.story = game_story(table.view, table.names, table.me)
        lost = table.has_human and table.me not in table.view.winners
        stage.audio.play("lose" if lost else "win")
        table.effects.cheer(table.view.winners)
        if table.has_human and not lost:
            table.effects.shower()

    @property
    def spoken(self) -> str:
        return " ".join((*self.story, read_score(self.view, self.table.names)))

    @property
    def column(self) -> FRect:
        by_text = self.table.geometry.by_text
        whole = box_at((self.area.centerx, self.area.centery - 40), by_text(1440, 1680), by_text(720, 860))
        return FRect(whole.topleft, (whole.width - 660, whole.height))

    @property
    def paper(self) -> FRect:
        return FRect(self.column.right + 30, self.column.y, 630, self.column.height - 8)

    def build_always(self) -> None:
        offers = [Offer(_("Rematch"), self._rematch, "rematch", primary=True)] * self.table.has_human
        offers += [
            Offer(_("Review the game"), self._review, "review", "V"),
            Offer(self.way_out, self.back, "menu"),
        ]
        corner = self.table.geometry.button_box(0)
        row = box_at((self.area.centerx, corner.bottom - 62), 1240, 92)
        if self.corner():
            row.right = min(row.right, corner.left - 30)
        widths = [button_width(self.stage.canvas, label, 32) for label, *__ in offers]
        for box, each in zip(spread(row, widths, 24), offers, strict=True):
            self.add_offer(each._replace(focused=True), box, size=32)
        open_pad = partial(routes.score_pad, self.stage, self.table)
        self.set_apart(self.add(ClearButton(self.paper, _("Score pad"), open_pad, "pad", key=pygame.K_s)))

    def _review(self) -> None:
        routes.review(self.stage, record=self.table.session.record, seat=self.table.session.seat)

    def _rematch(self) -> None:
        if not self.table.companion.rematch():
            offer(self.stage, next_game(self.stage))

    def corner(self) -> list[Offer]:
        return self.table.companion.corner(self)

    def draw(self, canvas: Canvas) -> None:
        view, column, table = self.view, self.column, self.table
        canvas.panel(column, radius=24)
        size, top = table.geometry.by_text(190, 160), column.y + table.geometry.by_text(56, 30)
        losers = [seat for seat in view.rules.seats if seat not in view.winners]
        sizes = [size] * len(view.winners) + [size * 0.56] * len(losers)
        squeeze = min(1, (column.width - 90) / (sum(sizes) * 1.04))
        x = column.centerx - (sum(sizes) * 1.04 * squeeze + 30) / 2
        for seat, across in zip((*view.winners, *losers), (each * squeeze for each in sizes), strict=True):
            x += 30 * (seat == losers[0])
            draw_face(canvas, table, seat, (x + across * 0.52, top + size - across / 2), across)
            x += across * 1.04
        canvas.part(
            "story",
            self._draw_story,
            FRect(column.x, top + size + 20, column.width, column.bottom - top - size - 36),
        )
        canvas.part("race", self._draw_race, self.paper)

    def _draw_story(self, canvas: Canvas, box: FRect) -> None:
        """As many of its sentences as there is room for."""
        title = outcome(self.view.winners, self.table.me, self.table.names)
        y, passages = box.y, [(title, _TITLE), *((each, _STORY) for each in self.story)]
        for words, size in passages:
            face: Face = "display" if size == _TITLE else "regular"
            height = canvas.measure(words, box.width - 40, size, face)[1]
            if y + height <= box.bottom:
                line = FRect(box.x + 20, y, box.width - 40, height)
                canvas.text(words, line, size, IVORY, face, "centre", wrap=True)
                y += height + 18

    def _draw_race(self, canvas: Canvas, box: FRect) -> None:
        view, regulars = self.view, self.table.regulars
        sheet = draw_paper(canvas, box, _("The game, hand by hand")).inflate(-24, -16)
        kept = pad_columns(view, self.table.names, not self.table.has_human)
        across = 2 if len(kept) != 3 or canvas.theme.text_scale > 1 else 3
        size = 44 if len(kept) == 2 else 28
        height = canvas.line(size) + canvas.line(24) * (len(kept) == 2)
        for index, (name, seat) in enumerate(kept):
            cell = columns(
                FRect(sheet.x, sheet.y + index // across * height, sheet.width, height), across, 16
            )[index % across]
            total = signed(view.scores[seat])
            if len(kept) == 2:
                canvas.text(
                    name,
                    FRect(cell.topleft, (cell.width, canvas.line(24))),
                    24,
                    _INKS[index],
                    "bold",
                    "centre",
                    elide=True,
                )
                canvas.text(
                    total,
                    FRect(cell.x, cell.y + canvas.line(24), cell.width, canvas.line(size)),
                    size,
                    _INKS[index],
                    "display",
                    "centre",
                )
            else:
                draw_still_face(canvas, regulars[seat], (cell.x + 50, cell.centery), height - 2)
                canvas.text(
                    total, FRect(cell.x + 90, cell.y, cell.width - 90, height), size, _INKS[index], "display"
                )
        top = sheet.y + height * -(-len(kept) // across) + 14
        graph = FRect(sheet.x, top, sheet.width, sheet.bottom - top - 60)
        totals = totals_by_hand(view)
        lines = tuple(tuple(each[seat] for each in totals) for __, seat in kept)
        target = 0 if view.rules.hands else view.rules.target
        canvas.put(
            canvas.picture(_race, canvas.pixels(graph).size, lines, target, turning_point(view)), graph.center
        )
        step = (graph.width - 2 * _INSET * graph.width) / max(len(view.results), 1)
        for hand, result in enumerate(view.results if step > 30 else ()):
            x = graph.x + _INSET * graph.width + (hand + 0.5) * step
            draw_still_face(canvas, regulars[result.bidder], (x, graph.bottom + 30), min(52, step - 2))


_INSET = 0.03


def _race(
    size: tuple[int, int], lines: tuple[tuple[int, ...], ...], target: int, turning: int | None
) -> Surface:
    """Each score after each hand, under the target's dashed line. The hand that did most is shaded."""
    width, height = size
    low, high = min(0, *map(min, lines)), max(1, target, *map(max, lines))
    step, pen = width * (1 - 2 * _INSET) / max(len(lines[0]) - 1, 1), width / 130

    def level(score: int) -> float:
        return height * (1 - _INSET - (1 - 2 * _INSET) * (score - low) / (high - low))

    markup = f'<path d="M0 {level(0):f}H{width}" stroke="{RULED}" stroke-width="{pen / 2:f}"/>'
    if turning is not None and len(lines[0]) > 2:
        band = f'x="{width * _INSET + turning * step:f}" width="{step:f}" height="{height}"'
        markup += f'<rect {band} fill="#E8B953" opacity=".22"/>'
    if target:
        dashes = f'stroke-width="{pen / 3:f}" stroke-dasharray="{2 * pen:f} {2 * pen:f}"'
        markup += f'<path d="M0 {level(target):f}H{width}" stroke="{INK}" {dashes}/>'
    for ink, line in reversed(list(zip(_INKS, lines, strict=False))):
        points = [(width * _INSET + hand * step, level(score)) for hand, score in enumerate(line)]
        path = "L".join(f"{x:f} {y:f}" for x, y in points)
        markup += (
            f'<path d="M{path}" fill="none" stroke="{ink}" stroke-width="{pen:f}" stroke-linejoin="round"/>'
        )
        fill = ink if ink == _INKS[0] else IVORY  # so that the player's line is not told by colour alone
        style = f'fill="{fill}" stroke="{ink}" stroke-width="{pen * 0.7:f}"'
        for x, y in points if step > 5 * pen else points[-1:]:
            markup += f'<circle cx="{x:f}" cy="{y:f}" r="{1.6 * pen:f}" {style}/>'
    return svg.draw(markup, size)
