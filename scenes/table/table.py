"""The table: a session, the view of it that is being shown, and the cards that show it."""

from dataclasses import replace
from operator import is_not
from typing import Any

from game.coach.marks import CountUp
from game.core.actions import Action
from game.core.cards import Cards
from game.core.legal import check
from game.core.state import Phase
from game.core.view import View
from game.errors import IllegalAction
from game.formats.record import HUMAN, Record
from game.language import _
from game.live.agreed import agreements_for
from game.live.lineup import names_at
from game.live.session import Session, ShownView
from game.words.readout import tally
from scenes import routes
from scenes.cardview import Deck
from scenes.stage import Stage
from scenes.table import layout
from scenes.table.furniture.faces import Faces
from scenes.table.geometry import Geometry
from scenes.table.layout import Place, TableOverrides
from scenes.table.mode import Mode
from scenes.table.notes.marks import Marks
from scenes.table.notes.note_speech import NoteSpeech
from scenes.table.pacing.director import LEAP, Director
from scenes.table.pacing.effects import Effects
from scenes.table.pacing.feat_notice import FeatNotice
from scenes.table.pacing.moments import Banner
from scenes.table.peek import Peek
from scenes.table.sprites import Motion, Sprites

NOTICE_SECONDS = 3.0  # and longer for more words
_SCENES: dict[Phase, routes.HandScene] = {
    Phase.DEAL: "deal",
    Phase.BID: "bid",
    Phase.TRUMP: "widow",
    Phase.DISCARD: "widow",
    Phase.CALL: "call",
    Phase.PLAY: "play",
    Phase.OVER: "result",
}
_GLIDE = Motion()


class Table:
    def __init__(self, stage: Stage, session: Session, mode: Mode | None = None) -> None:
        self.stage, self.session = stage, session
        self.mode = mode or Mode()
        self.mode.table = self
        self._names: tuple[tuple[object, ...], tuple[str, ...]] | None = None
        self.shown_view, self.overrides = session.shown_view, TableOverrides()
        self.sprites, self.effects = Sprites(stage.audio.play), Effects()
        self.director, self.faces = Director(self), Faces(self)
        self.feats, self.marks, self.speech = FeatNotice(self), Marks(), NoteSpeech(stage)
        self.peek = Peek(self)
        self.banner: Banner | None = None
        self.notice = ""
        self.jumps = 0  # how often the game has leapt to another point
        self.notice_feat = ""  # whose badge stands beside the notice
        self.notice_age = 0.0  # from 0 to 1
        self._noticed_at, self._notice_seconds = 0.0, NOTICE_SECONDS
        self._canvas: object = None

    def open(self) -> None:
        if self.session.may_agree:
            self.session.agree(agreements_for(self.stage.settings, self.session.record))
        self.stage.push(routes.hand_scene(self.scene_name)(self.stage, self))

    def leave(self) -> None:
        self.director.computers.cancel()
        self.stage.grader.leave_table()
        self.faces.leave()
        self.feats.leave()
        self.mode.leave()

    # What is being shown.

    @property
    def view(self) -> View:
        return self.shown_view.view

    @property
    def names(self) -> tuple[str, ...]:
        given = self.session.record, self.stage.settings  # asked for many times in every frame
        if self._names is None or any(map(is_not, given, self._names[0])):
            self._names = given, names_at(given[0], self.view.seat, given[1].names, not self.has_human)
        return self._names[1]

    @property
    def deck(self) -> Deck:
        """A card's own points would be taken for its part in the count, so they go while that is shown."""
        return Deck(
            self.view.rules,
            self.stage.settings,
            not self.marks.has(CountUp) and "coins" not in self.mode.hidden,
        )

    @property
    def geometry(self) -> Geometry:
        canvas, view = self.stage.canvas, self.view
        open_cards, scale = (
            self.session.open_cards or bool(self.shown_view.open_cards),
            canvas.theme.text_scale,
        )
        return Geometry(canvas.area, view.rules.players, view.seat, scale, self.mode.has_turtle, open_cards)

    @property
    def regulars(self) -> tuple[str, ...]:
        """Each seat's portrait, the player's own included."""
        return tuple(map(self.faces.face, self.view.rules.seats))

    @property
    def places(self) -> list[Place]:
        return layout.places(self.geometry, self.shown_view, self.overrides, self.stage.settings.hand_order)

    @property
    def hand(self) -> Cards:
        """In the order in which it is fanned."""
        return layout.in_order(self.view.hand, self.view, self.stage.settings.hand_order)

    @property
    def scene_name(self) -> routes.HandScene:
        if self.director.dealing or self.director.resting:
            return "deal" if self.director.dealing else "score"
        if self.view.phase is Phase.TRUMP and self.mode.trump_alone:
            return "trump"
        return _SCENES[self.view.phase]

    @property
    def has_human(self) -> bool:
        return self.session.player(self.view.seat) == HUMAN

    @property
    def me(self) -> int | None:
        """The seat that is spoken to as "you"."""
        return self.view.seat if self.has_human else None

    @property
    def my_turn(self) -> bool:
        mine = self.view.to_act == self.view.seat and self.has_human and not self.session.stand_in
        return mine and self.director.idle and self.mode.lets_player_move

    def show(
        self,
        shown_view: ShownView,
        motion: Motion = _GLIDE,
        overrides: TableOverrides | None = None,
        keep: bool = False,
    ) -> None:
        """`keep` leaves the cards that the bidder has put aside where they are."""
        self.shown_view, self.overrides = (
            shown_view,
            self.overrides if keep else overrides or TableOverrides(),
        )
        self.sprites.chase(self.places, motion)

    def rearrange(self, motion: Motion = _GLIDE, **changes: Any) -> None:
        self.show(self.shown_view, motion, replace(self.overrides, **changes))

    def catch_up(self) -> None:
        """Show the game as it stands, after an undo or any other leap. The cards fly to their places."""
        self.session.pending_events.clear()
        self.banner, self.notice = None, ""
        self.effects.stop()
        self.jumps += 1
        self.faces.hush()
        self.show(self.session.shown_view, LEAP)
        self.director.reset()

    def load(self, record: Record) -> None:
        """Go back to an earlier point of these cards, or else gather them up and deal another record."""
        if self.session.record.until(len(record.actions)) == record:
            self.session.go_to(len(record.actions))
            self.catch_up()
            return
        self.director.computers.cancel()
        self.session, self.banner, self.notice = Session(record), None, ""
        self.director, self.faces = Director(self), Faces(self)
        self.director.deal_out()

    def fit(self) -> None:
        """Stand the cards anew if the window or the settings have changed."""
        if self._canvas is not self.stage.canvas:
            self._canvas = self.stage.canvas
            self.sprites.settle(self.places)

    def tell(self, words: str, aloud: bool = True, seconds: float = 0, feat: str = "") -> None:
        self.notice_feat = feat
        self.notice, self.notice_age, self._noticed_at = words, 0, self.stage.clock
        self._notice_seconds = seconds or NOTICE_SECONDS + len(words) / 20
        if aloud:
            self.stage.say(words)

    def update(self, dt: float) -> bool:
        self.notice_age = (self.stage.clock - self._noticed_at) / self._notice_seconds
        if self.notice_age >= 1:
            self.notice = ""
        if self.has_human and self.mode.graded:
            self.stage.grader.follow(self.session.record, self.session.seat)
        pace, settings = self.director.pace, self.stage.settings
        points = tally(self.view) if self.view.phase is Phase.PLAY else (0, 0)
        return any(
            (
                self.peek.update() or self.director.update(dt),
                self.sprites.update(dt * pace, self.stage.canvas.theme.still),
                self.effects.update(dt * pace, points, settings.without_effects),
                self.marks.update(dt, settings.without_effects),
                self.mode.update(dt),
                self.feats.update(),
                self.notice,
            )
        )

    # What the player does.

    def refuse(self, reason: str) -> None:
        self.tell(reason)
        self.stage.audio.play("refuse")

    def allows(self, action: Action) -> bool:
        """Whether the rules allow the action. If not, the player is told why."""
        try:
            check(self.view, self.view.hand, action)
        except IllegalAction as error:
            self.refuse(str(error))
            return False
        return True

    def propose(self, *actions: Action) -> None:
        """The player's move, which their mode may stop."""
        if self.my_turn and self.allows(actions[0]) and self.mode.permits(actions):
            self.act(*actions)

    def act(self, *actions: Action) -> None:
        """A player who has been told that no card matters is not graded on the next."""
        self.notice = ""
        self.session.act(*actions, graded=not self.director.foregone)
        self.director.update(0)

    def take_back(self) -> None:
        if self.session.may_take_back:
            self.session.take_back()
            self.catch_up()
            self.stage.say(_("Taken back."), interrupt=True)

    def finish_for_me(self) -> None:
        self.session.finish_for_me()
        self.tell(_("The computer is finishing this hand for you."))

    def go_on(self) -> None:
        """Leave a hand's score, for the next deal or the result."""
        self.director.resting = False
