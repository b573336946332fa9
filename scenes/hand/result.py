"""The end of a game: the winners' faces, its story, and the race drawn out on the pad."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect, Surface

from game.core.names import signed
from game.language import _
from game.stats.feat_words import news_of
from game.words.game_story import game_story, totals_by_hand, turning_point
from game.words.narration import outcome
from game.words.readout import read_score
from scenes import routes
from scenes.art import svg
from scenes.art.badges import badge_of
from scenes.kit.canvas import Canvas, Point, box_at, columns, spread
from scenes.kit.controls import ClearButton, button_width
from scenes.kit.fonts import Face
from scenes.kit.theme import BRASS, INK, IVORY, RULED
from scenes.stage import Stage
from scenes.table.furniture.score_pad import draw_paper, pad_columns
from scenes.table.furniture.seats import draw_face, draw_still_face
from scenes.table.notes.note import Offer
from scenes.table.notes.notices import BADGE
from scenes.table.sitdown.start import next_game, offer
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

_INKS = "#8A5A00", "#24508F", "#8E2A4B", "#1E6B4F", "#5B3A8C", "#444444"  # of each line, the player's first
_INSET = 0.03  # of the graph, on each side


class ResultScene(TableScene):
    name = "result"
    introduces_itself = True

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        story = table.mode.ending, *game_story(table.view, table.names, table.me)
        self.story = list(filter(None, story))
        self._feats = ""
        table.notice = ""  # it found its room on the score
        self.passages: list[tuple[str, FRect]] = []
        self.faces: dict[int, FRect] = {}
        lost = table.has_human and table.me not in table.view.winners
        stage.audio.play("lose" if lost else "win")
        table.effects.cheer(table.view.winners)
        if table.has_human and not lost:
            table.effects.shower()
            table.feats.look()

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
        self._lay_out()
        offers = [
            Offer(self.table.mode.onward, self._rematch, "rematch", primary=True)
        ] * self.table.has_human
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

    @property
    def _moment(self) -> Hashable:
        return super()._moment, len(self.table.feats.earned)

    def _review(self) -> None:
        routes.review(self.stage, record=self.table.session.record, seat=self.table.session.seat)

    def _rematch(self) -> None:
        if not self.table.mode.rematch():
            offer(self.stage, next_game(self.stage))

    def corner(self) -> list[Offer]:
        return self.table.mode.corner(self)

    def _lay_out(self) -> None:
        """The faces, the winners' the larger, over as much of the story as there is room for."""
        canvas, view, column = self.stage.canvas, self.view, self.column
        size, width = self.table.geometry.by_text(200, 160), column.width - 60
        title = outcome(view.winners, self.table.me, self.table.names)
        self.passages, y = [], size + 24
        self._feats = news_of(self.table.feats.earned) if self.table.feats.earned else ""
        for words in filter(None, (title, self._feats, *self.story)):
            indent = (BADGE + 12) * (words == self._feats)
            height = canvas.measure(words, width - indent, *_style(words == title))[1]
            if y + height <= column.height - 150:  # which leaves room for a last word from somebody
                self.passages.append((words, FRect(column.x + 30 + indent, y, width - indent, height)))
                y += height + 20
        top = column.y + max(116, (column.height - y) / 2 + 20)
        self.passages = [(words, box.move(0, top)) for words, box in self.passages]
        losers = [seat for seat in view.rules.seats if seat not in view.winners]
        sizes = [size] * len(view.winners) + [size * 0.56] * len(losers)
        squeeze = min(1, (width - 30) / (sum(sizes) * 1.04))
        x, self.faces = column.centerx - (sum(sizes) * 1.04 * squeeze + 30) / 2, {}
        for seat, across in zip((*view.winners, *losers), (each * squeeze for each in sizes), strict=True):
            x += 30 * (seat == losers[0])
            self.faces[seat] = FRect(x, top + size - across, across, across)
            x += across * 1.04
        self.furniture = [
            *(box.inflate(0, 30) for box in self.faces.values()),
            *(box for __, box in self.passages),
        ]

    def speaker_at(self, seat: int) -> Point:
        return self.faces[seat].center

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.column, radius=24)
        for seat, box in self.faces.items():
            draw_face(canvas, self.table, seat, box.center, box.width)
        for index, (words, box) in enumerate(self.passages):
            size, face = _style(title=not index)
            is_feat = words == self._feats
            text = canvas.text(words, box, size, BRASS if is_feat else IVORY, face, "centre", wrap=True)
            if is_feat:
                badge = canvas.picture(badge_of(self.table.feats.earned[0]), canvas.px(BADGE))
                canvas.put(badge, (text.left - 12 - BADGE / 2, text.centery))
        canvas.part("race", self._draw_race, self.paper)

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


def _style(title: bool) -> tuple[float, Face]:
    return (54, "display") if title else (28, "regular")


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
