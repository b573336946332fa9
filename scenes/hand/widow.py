"""The widow: the bidder names trump and picks the discard, and may change either until they confirm."""

from collections.abc import Hashable

from pygame import FRect

from game.core.actions import Action, Discard, Trump
from game.core.cards import Card, Colour, NoTrump, Suit
from game.core.legal import discardable
from game.core.names import capital, colour_name, trump_title
from game.core.state import Phase
from game.language import _, ngettext
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import Control
from scenes.kit.theme import BRASS, IVORY
from scenes.table.furniture.trump_buttons import add_trump_buttons
from scenes.table.geometry import CARD_SHAPE, BidderSheet
from scenes.table.layout import aside_slot
from scenes.table.picking import PickingScene
from scenes.table.sprites import Motion


class WidowScene(PickingScene):
    name = "widow"

    @property
    def trump(self) -> Suit | None:
        return self.view.trump or self.table.overrides.trump

    @property
    def to_discard(self) -> int:
        """How many cards go with this decision: none if trump is named before the widow is taken."""
        return self.view.rules.widow if self.view.widow_taken else 0

    @property
    def _parts(self) -> BidderSheet:
        sheet = self.table.geometry.bidder_sheet(self.view.rules.no_trump != "none")
        if self.to_discard:
            return sheet
        box, prompt, suits = (part.move(0, sheet.middle.height) for part in sheet[:3])
        return sheet._replace(box=box.clip(sheet.box), prompt=prompt, suits=suits)

    @property
    def sheet(self) -> FRect | None:
        return self._parts.box if self.table.my_turn else None

    @property
    def _confirm_box(self) -> FRect:
        foot = self._parts.foot
        box = box_at(foot.center, self.table.geometry.by_text(260, 290), 72)
        return box.move_to(right=foot.right) if self.to_discard else box

    def build_decision(self) -> None:
        choices, may_name = self.view.rules.trump_choices, self.view.phase is Phase.TRUMP
        add_trump_buttons(self, self._parts.suits, choices, self.trump, self._name_trump, may_name)
        if self.to_discard:
            self.add_cards()
        ready = self.trump is not None and len(self.table.overrides.aside) == self.to_discard
        self.button(
            self._confirm_box, _("Confirm"), self._confirm, name="confirm", style="primary", enabled=ready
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

    @property
    def pointed_move(self) -> tuple[Action, ...]:
        if isinstance(suit := self.pointed_name, Colour | NoTrump):
            return (Trump(suit),)
        return self._choice if self.trump and len(self.table.overrides.aside) == self.to_discard else ()

    def _name_trump(self, colour: Suit) -> None:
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
        self.table.propose(*self._choice)

    @property
    def _choice(self) -> tuple[Action, ...]:
        assert self.trump
        actions: list[Action] = [Trump(self.trump)] if self.view.phase is Phase.TRUMP else []
        return (*actions, *[Discard(self.table.overrides.aside)] * bool(self.to_discard))

    @property
    def prompt(self) -> str:
        left = self.to_discard - len(self.table.overrides.aside)
        if self.trump is None:
            return _("Name trump, then pick your discard") if left else _("Name trump")
        if left:
            return ngettext("Pick {n} card to discard", "Pick {n} cards to discard", left).format(n=left)
        if isinstance(self.trump, NoTrump):
            return trump_title(self.trump)
        return capital(_("{colour} will be trump").format(colour=colour_name(self.trump)))

    def draw_under(self, canvas: Canvas) -> None:
        if not self.sheet:
            return
        parts, view = self._parts, self.view
        canvas.sheet(parts.box, canvas.theme.edge)
        short = _("Name trump") if self.trump is None else _("Pick your discard")
        prompt = canvas.wording(parts.prompt.width, 31, "display", self.prompt, short)
        canvas.text(prompt, parts.prompt, 31, IVORY, "display", "centre")
        for index in range(self.to_discard):
            slot = aside_slot(self.table.geometry, view, index)
            canvas.panel(
                box_at((slot.x, slot.y), slot.width, slot.width * CARD_SHAPE),
                "#00000038",
                canvas.theme.edge,
                10,
            )
        if self.to_discard:
            self._draw_note(
                canvas,
                FRect(parts.foot.topleft, (self._confirm_box.left - parts.foot.x - 12, parts.foot.height)),
            )

    def _draw_note(self, canvas: Canvas, box: FRect) -> None:
        """What becomes of the discard or, while it holds no points, what the mark on some cards means."""
        rules, aside = self.view.rules, self.table.overrides.aside
        points = rules.count(aside)
        if not points:
            canvas.put(canvas.picture(shapes.widow_mark, canvas.px(40)), (box.x + 24, box.centery))
            box = FRect(box.x + 54, box.y, box.width - 54, box.height)
            canvas.text(_("came from the widow"), box, 22, canvas.theme.muted, wrap=True)
            return
        if rules.discard_goes_to == "bidder":
            words = ngettext("{n} point for your side", "{n} points for your side", points)
        else:
            words = ngettext(
                "{n} point to whoever wins the last trick",
                "{n} points to whoever wins the last trick",
                points,
            )
        words = words.format(n=points)
        if rules.discarded_counters_shown:
            fuller = _("{words}, face up").format(words=words)
            words = fuller if canvas.measure(fuller, box.width, 22)[1] <= box.height else words
        canvas.text(words, box, 22, BRASS, wrap=True)
