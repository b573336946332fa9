"""The first screen: one thing to press, and where the player is."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from pygame import FRect, Surface

from game.about import TITLE
from game.core.names import signed
from game.course.path import path_hint
from game.formats.record import Record
from game.language import _
from game.live.lineup import is_partner, lineup, names_at
from game.live.session import new_record
from game.storage.players import Player
from game.storage.rulebook import title_of
from game.storage.settings import Settings
from scenes import routes
from scenes.art import shapes, svg
from scenes.art.portraits import icon_of, player_face
from scenes.art.room import frame
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.dialog import Dialog
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, BRASS, IVORY, LARGE
from scenes.menu import cards
from scenes.stage import Stage
from scenes.table.sitdown.start import offer

_GAP, _FACE_GAP = 24, 10
_MOST_OTHERS = 3  # faces that fit beside the present player


class MenuScene(Scene):
    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._warming = _warm_up(stage)
        self._frames = 0  # the pictures follow, one a frame, which keeps them off the way to the menu

    @property
    def room(self) -> FRect:
        large = self.stage.canvas.theme.large
        return box_at(
            self.area.center, min(1760, self.area.width - (56 if large else 150)), 1030 if large else 940
        )

    @property
    def column(self) -> FRect:
        return self.room.move_to(width=520)

    def _entries(self) -> dict[str, tuple[str, str, Callable[[], object]]]:
        """A label, a hint and an action for each button."""
        stage = self.stage
        game = stage.autosave.record
        resume = {"continue": (_("Continue"), _score_of(game), partial(offer, stage, game))} if game else {}
        return {
            **resume,
            "new": (_("New game"), _company(stage.settings), partial(routes.new_game, stage)),
            "practice": (_("Practice"), path_hint(stage.home), partial(routes.practice, stage)),
            "real_cards": (_("Keep score"), _("real cards"), partial(routes.real_cards, stage)),
            "more": (_("Rules and settings"), "", partial(routes.more, stage)),
        }

    def build(self) -> None:
        stage, column, large = self.stage, self.column, self.stage.canvas.theme.large
        if self.focus_name == "new":
            self.focus_name = None  # back from the table, Enter should continue that game
        box = FRect(column.x, column.y + 230, column.width, 0)
        for name, (label, hint, action) in self._entries().items():
            first = not self.controls
            box = FRect(
                box.x, box.bottom + 20, box.width, (164 if first else 132) if large else 140 if first else 116
            )
            style = "primary" if first else "plain"
            self.button(
                box,
                label,
                action,
                name=name,
                hint=hint,
                size=LARGE,
                left=True,
                style=style,
                typed=name == "new",
            )
        if len(stage.home.players) > 1:
            self._build_player()
        self._shown = self._news
        day, standing = date.today(), stage.grader.standing
        self._cards = [
            cards.road_card(stage),
            cards.day_card(stage, day),
            cards.games_card(stage, standing),
        ]
        for card, box in zip(self._cards, self._card_boxes(), strict=True):
            self.add(card.lay_out(stage.canvas, box))

    def _build_player(self) -> None:
        """In a house of two or more, the players take the place of the rules' name. One tap changes over."""
        stage, row, me = self.stage, self._subtitle, self.stage.home.player
        players = _one_tap_away(stage.home.players, me)
        named = len(players) <= 2
        narrow = (row.width - _FACE_GAP) / 2 if named else row.height
        x = row.x
        for player in players:
            face, mine = icon_of(player_face(player.face)), player.id == me.id
            width = row.width - (len(players) - 1) * (narrow + _FACE_GAP) if mine else narrow
            box, x = FRect(x, row.y, width, row.height), x + width + _FACE_GAP
            told = _("{name} is playing. Change player") if mine else _("Change to {name}")
            self.button(
                box,
                player.called if mine or named else "",
                partial(routes.who_is_playing, stage)
                if mine
                else partial(routes.change_player, stage, player),
                name="who" if mine else player.id,
                icon=face,
                style="chosen" if mine else "plain",
                typed=True,
                told=told.format(name=player.called),
            )

    @property
    def _subtitle(self) -> FRect:
        return FRect(self.column.x, self.column.y + 156, self.column.width, 74)

    def _card_boxes(self) -> list[FRect]:
        large = self.stage.canvas.theme.large
        left = self.column.right + (30 if large else 60)
        road = FRect(left, self.room.y, self.room.right - left, 420 if large else 460)
        rest = FRect(road.x, road.bottom + _GAP, road.width, self.room.bottom - road.bottom - _GAP)
        return [road, *(rows if large else columns)(rest, 2, _GAP)]

    @property
    def _news(self) -> object:
        """What may change while the menu is up."""
        return date.today(), self.stage.grader.standing, self.stage.home.tally

    @property
    def spoken(self) -> str:
        spoken = (control.spoken for control in self.controls[-len(self._cards) :])
        return ". ".join((TITLE, title_of(self.stage.settings.rules), *spoken))

    def back(self) -> None:
        if not self.stage.home.flush():
            self.stage.quit()  # which says what would be lost
            return
        answers = [(_("Stay"), None), (_("Quit"), self.stage.quit)]
        self.stage.push(
            Dialog(self.stage, _("Close the game?"), _("Every game in progress is saved."), answers)
        )

    def drop_widgets(self) -> None:
        """Behind a dialog the menu stands still, so its pictures must be there already."""
        super().drop_widgets()
        self._frames = 99

    def update(self, dt: float) -> bool:
        self._frames += 1
        if self._shown != self._news:
            self.rebuild()
        return self._frames <= len(self._cards) + 1 or next(self._warming, False)

    def draw(self, canvas: Canvas) -> None:
        column = self.column
        if self._frames > 1 and not (canvas.theme.large or self.stage.settings.high_contrast):
            canvas.part("frame", _draw_frame, self.stage.backdrop(in_the_room=False))
        canvas.put(canvas.picture(shapes.castle, canvas.px(124)), (column.x + 48, column.y + 72))
        logo = svg.lettering(TITLE, svg.SERIF, canvas.px(150), IVORY, canvas.px(390))
        canvas.put(logo, (column.x + 124 + logo.width / canvas.scale / 2, column.y + 76))
        if len(self.stage.home.players) == 1:
            canvas.text(title_of(self.stage.settings.rules), self._subtitle, BODY, BRASS, "bold", elide=True)
        for index, card in enumerate(self._cards):
            card.draw(canvas, pictured=self._frames > index + 1)


def _one_tap_away(players: list[Player], me: Player) -> list[Player]:
    """Where there is no room for names, a face that two people share would not say who is meant."""
    faces = [player_face(player.face) for player in players if player.id != me.id]
    others = [it for it in players if it.id != me.id and faces.count(player_face(it.face)) == 1]
    return [player for player in players if player.id == me.id or player in others[:_MOST_OTHERS]]


def _draw_frame(canvas: Canvas, cloth: Surface) -> None:
    for strip, corner in frame(cloth):
        canvas.put_pixels(strip, corner)


def _warm_up(stage: Stage) -> Iterator[bool]:
    from scenes.table.sitdown.warmup import warm_up  # loaded only once the menu is on screen

    yield True
    yield from warm_up(stage)


def _company(settings: Settings) -> str:
    rules = settings.rules
    if not is_partner(rules, 2):
        return ""
    names = names_at(new_record(rules, lineup(settings, rules), 0), 0, settings.names)
    return _("with {name}").format(name=names[2])


def _score_of(game: Record) -> str:
    scores = game.replay().scores
    ours, theirs = scores[game.seat], max(scores[seat] for seat in game.rules.rivals_of(game.seat))
    return _("{ours} to {theirs}").format(ours=signed(ours), theirs=signed(theirs))
