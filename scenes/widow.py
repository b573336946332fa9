"""The widow: the bidder names trump and picks the discard, and may change either until they confirm."""

from collections.abc import Hashable

from pygame import FRect

from game.core.actions import Action, Discard, Trump
from game.core.cards import Card, Colour, Suit
from game.core.legal import discardable
from game.core.names import capital, colour_name
from game.core.state import Phase
from game.language import _, ngettext
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import Control
from scenes.kit.theme import BRASS, IVORY, LARGE
from scenes.table.colour_buttons import add_colour_buttons
from scenes.table.geometry import CARD_SHAPE
from scenes.table.layout import aside_slot
from scenes.table.picking import PickingScene
from scenes.table.sprites import Motion


class WidowScene(PickingScene):
    name = "widow"
    covers_my_plate = True

    @property
    def trump(self) -> Suit | None:
        return self.view.trump or self.table.overrides.trump

    @property
    def to_discard(self) -> int:
        """How many cards go with this decision: none if trump is named before the widow is taken."""
        return self.view.rules.widow if self.view.widow_taken else 0

    @property
    def box(self) -> FRect:
        box = self.table.geometry.bidder_box
        return box if self.to_discard else box.inflate(0, -210)

    def build_decision(self) -> None:
        box, aside = self.box, self.table.overrides.aside
        row = FRect(box.x + 24, box.y + 74, box.width - 48, 72)
        add_colour_buttons(self, row, self.trump, self._name_trump, enabled=self.view.phase is Phase.TRUMP)
        if self.to_discard:
            self.add_cards()
        ready = self.trump is not None and len(aside) == self.to_discard
        centre = (box.centerx, box.bottom - 60)
        self.button(
            box_at(centre, 400, 76),
            _("Confirm"),
            self._confirm,
            name="confirm",
            style="primary",
            size=LARGE,
            enabled=ready,
        )

    def first_focus(self, usable: list[Control]) -> Hashable:
        """The next thing left to do, so that Enter alone settles it all."""
        view, aside = self.view, self.table.overrides.aside
        if not self.table.my_turn:
            return super().first_focus(usable)
        if self.trump is None:
            return max(Colour, key=lambda colour: sum(card.colour is colour for card in view.hand))
        if len(aside) == self.to_discard:
            return "confirm"
        power = view.rules.rankings[self.trump].power
        left = (card for card in view.hand if card not in aside and self.may_pick(card))
        return min(left, key=lambda card: power[card] + 3 * view.rules.points[card])

    def suggest(self, actions: tuple[Action, ...]) -> None:
        first, last = actions[0], actions[-1]
        trump = first.colour if isinstance(first, Trump) else self.trump
        self._rearrange(trump=trump, aside=last.cards if isinstance(last, Discard) else ())

    def _name_trump(self, colour: Colour) -> None:
        self._rearrange(trump=colour)

    def may_pick(self, card: Card) -> bool:
        rules, hand, aside = self.view.rules, self.view.hand, self.table.overrides.aside
        if card in aside or rules.discard_counters == "allowed" or not rules.points[card]:
            return True
        blanks = sum(not rules.points[held] for held in hand)
        counters = sum(bool(rules.points[gone]) for gone in aside)
        return card in discardable(rules, hand) and blanks + counters < rules.widow

    def pick(self, card: Card) -> None:
        aside = self.table.overrides.aside
        if card in aside:
            self._rearrange(aside=tuple(other for other in aside if other != card))
        elif not self.may_pick(card):
            self.table.refuse(_("A counter may be discarded only when no other card is left."))
        elif len(aside) == self.to_discard:
            self.table.refuse(_("The discard is full. Take a card back first."))
        else:
            self._rearrange(aside=(*aside, card))

    def _rearrange(self, **changes: object) -> None:
        self.table.notice = ""
        self.table.rearrange(Motion(sound="slide"), **changes)
        self.focus_name = None
        self.rebuild()
        self.stage.say(self.prompt, interrupt=True)

    def _confirm(self) -> None:
        assert self.trump
        actions: list[Action] = [Trump(self.trump)] if self.view.phase is Phase.TRUMP else []
        self.table.propose(*actions, *[Discard(self.table.overrides.aside)] * bool(self.to_discard))

    @property
    def prompt(self) -> str:
        left = self.to_discard - len(self.table.overrides.aside)
        if self.trump is None:
            return _("Name trump, then pick your discard") if left else _("Name trump")
        if left:
            return ngettext("Pick {n} card to discard", "Pick {n} cards to discard", left).format(n=left)
        return capital(_("{colour} will be trump").format(colour=colour_name(self.trump)))

    def draw_under(self, canvas: Canvas) -> None:
        if not self.table.my_turn:
            return
        box, view = self.box, self.view
        canvas.sheet(box, canvas.theme.edge)
        canvas.text(
            self.prompt,
            FRect(box.x + 24, box.y + 10, box.width - 48, 60),
            LARGE,
            IVORY,
            "display",
            "centre",
        )
        for index in range(self.to_discard):
            slot = aside_slot(self.table.geometry, view, index)
            size = (canvas.px(slot.width), canvas.px(slot.width * CARD_SHAPE))
            canvas.put(
                canvas.picture(shapes.dashed_slot, size, canvas.theme.faint, canvas.px(2)), (slot.x, slot.y)
            )
        if points := view.rules.count(self.table.overrides.aside):
            if view.rules.discard_goes_to == "bidder":
                words = ngettext(
                    "The {points} point in the discard counts for your side.",
                    "The {points} points in the discard count for your side.",
                    points,
                )
            else:
                words = ngettext(
                    "The {points} point in the discard goes to whoever wins the last trick.",
                    "The {points} points in the discard go to whoever wins the last trick.",
                    points,
                )
            note = FRect(box.x + 24, box.bottom - 146, box.width - 48, 42)
            canvas.text(words.format(points=points), note, 24, BRASS, align="centre")
