"""The play of the tricks."""

import pygame
from pygame import FRect

from game.core.actions import Action, Play
from game.core.cards import Card
from game.core.claim import sure_line
from game.core.legal import playable
from game.core.names import card_name
from game.language import _, ngettext
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.theme import BRASS
from scenes.table.geometry import CARD_SHAPE, TRICK_CARD
from scenes.table.picking import PickingScene
from scenes.table.sprites import Highlight

FORCED_PAUSE = 0.6


class PlayScene(PickingScene):
    name = "play"
    _raised: Card | None = None  # picked once, by a finger or where each card is to be confirmed
    _waited = 0.0
    _peeking = _offered = False

    def build_decision(self) -> None:
        self.add_cards()
        table = self.table
        if table.overrides.tried or table.peek.showing or not table.mode.plays_itself:
            return
        if len(sure_line(self.view)) > 1:
            box = box_at(self.table.geometry.near_centre(0, -110), self.stage.canvas.grown(380), 84)
            self.button(
                box, _("Claim the rest"), self._claim, name="claim", hint="C", key=pygame.K_c, style="primary"
            )
            self.stage.say(_("The rest of the tricks are yours. Press C to claim them."))
        elif table.director.foregone:
            box = box_at(table.geometry.trick(self.view.seat), TRICK_CARD + 24, TRICK_CARD)
            self.button(box, _("Play the rest"), self._claim, name="play out", key=pygame.K_c, size=24)
            if not self._offered:
                self._offered = True
                self.stage.say(_("No card can change the score now. Press C to play the rest."))

    def _claim(self) -> None:
        self.table.director.claim()
        self.rebuild()

    def handle(self, event: pygame.Event) -> bool:
        return self.table.peek.take(event) or super().handle(event)

    def suggest(self, actions: tuple[Action, ...]) -> None:
        assert isinstance(actions[0], Play)
        self.focus_name = actions[0].card

    @property
    def pointed_move(self) -> tuple[Action, ...]:
        return (Play(self.focus_name),) if isinstance(self.focus_name, Card) else ()

    def may_pick(self, card: Card) -> bool:
        return card in playable(self.view, self.view.hand)

    def pick(self, card: Card) -> None:
        if not self.stage.settings.confirm_cards or card == self._raised:
            self.drop(card)
        elif self.table.allows(Play(card)):
            self._raised = self.focus_name = card
            self.table.tell(_("Choose {card} again to play it.").format(card=card_name(card)))

    def tap(self, card: Card) -> None:
        """A finger cannot hover, so its first tap points at a card, and only its second plays it."""
        if card == self._raised:
            super().tap(card)
        elif self.table.allows(Play(card)):
            self._raised = self.focus_name = card
            self.stage.intent.attending()
            if not self.view.tricks:
                self.table.tell(_("Tap {card} again to play it.").format(card=card_name(card)))

    def drop(self, card: Card) -> None:
        self._raised = None
        self.table.propose(Play(card))

    def update(self, dt: float) -> bool:
        table = self.table
        choices = playable(self.view, self.view.hand) if table.my_turn else ()
        forced = self.stage.settings.play_forced and len(choices) == 1
        forced = forced and table.mode.plays_itself and not (table.mode.holds or table.peek.showing)
        self._waited = self._waited + dt * self.table.director.pace if forced else 0
        if self._waited > FORCED_PAUSE:
            self.drop(choices[0])
        if table.peek.showing != self._peeking:
            self._peeking = table.peek.showing
            self.rebuild()
        return super().update(dt) or forced

    def highlights(self) -> dict[Card, Highlight]:
        highlights = super().highlights()
        trick = self.view.tricks[-1] if self.table.overrides.peek == "trick" else self.view.trick
        if trick.cards:
            highlights[trick.best] = Highlight(BRASS)
        if self._raised:
            highlights[self._raised] = Highlight(BRASS, lifted=True)
        return highlights

    def draw_under(self, canvas: Canvas) -> None:
        """Until the player's card lies there, its place says what the trick is worth."""
        view, table = self.view, self.table
        if (
            view.seat in view.trick.seats
            or (view.trick.cards and "coins" in table.mode.hidden)
            or table.notice
            or table.banner
            or table.marks.shown
            or table.overrides.tried
            or table.peek.showing
            or table.director.foregone
        ):
            return
        slot = box_at(table.geometry.trick(view.seat), TRICK_CARD + 26, TRICK_CARD * CARD_SHAPE)
        if not view.trick.cards and table.my_turn:
            canvas.text(_("Your lead"), slot.inflate(200, 0), 32, BRASS, "display", "centre")
        elif points := view.rules.count(view.trick.cards):
            figure = FRect(slot.x, slot.y + 14, slot.width, canvas.line(52))
            canvas.text(str(points), figure, 52, BRASS, "display", "centre")
            words = _("to {name} so far").format(name=table.names[view.trick.winner])
            below = FRect(slot.x, figure.bottom, slot.width, slot.bottom - figure.bottom)
            width, height = canvas.measure(words, below.width, 23)
            if canvas.width(table.names[view.trick.winner], 23) > below.width or height > below.height:
                words = ngettext("point", "points", points)
            else:
                below.inflate_ip(width - below.width, 0)  # so that two lines are of a like length
            canvas.text(words, below, 23, canvas.theme.muted, align="centre", wrap=True, valign="top")
