"""Entering the hand, one question at a time."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.mark_words import action_label
from game.core.actions import Action, Bid, Discard, Redeal, Trump
from game.core.cards import Card, Cards
from game.core.legal import legal_actions
from game.core.names import bid_name, capital, colour_name
from game.core.rules import Rules
from game.core.state import Phase
from game.core.turns import take_turn
from game.errors import BadInput
from game.formats.reading import whole_number
from game.formats.record import Record
from game.language import _, ngettext, pgettext
from game.live.argument import Argument, dealt_to_fit, new_argument
from game.live.worker import Ticket
from game.words.narration import seat_names, sentence
from game.words.readout import read_hand
from scenes import routes
from scenes.argument.card_tile import deck_tiles
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, columns, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.dialog import Dialog
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY, SMALL, WARNING
from scenes.stage import Stage
from scenes.table.furniture.trump_buttons import BADGES

_CARD, _GAP = 104, 14


class ArgumentScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, rules: Rules) -> None:
        super().__init__(stage)
        self.steps = [
            new_argument(rules, seat_names(rules, 0, stage.settings.names))
        ]  # one for each answer, to undo
        self.refusal = ""
        self._scores = [""] * (2 if rules.teams == "fixed" else rules.players)  # as typed
        self._dealing: Ticket[Record | None] | None = None

    @property
    def title(self) -> str:
        return _("Settle an argument")

    @property
    def argument(self) -> Argument:
        return self.steps[-1]

    @property
    def disputed(self) -> Argument | None:
        """Where the player has to choose now, or else had to last."""
        return next((step for step in reversed(self.steps) if step.is_my_choice), None)

    @property
    def _move_made(self) -> tuple[Action, ...]:
        """What the player did there, if that has been entered."""
        view, disputed = self.argument.view, self.disputed
        done = view.turns[len(disputed.view.turns) :][:1] if disputed else ()
        return tuple(Discard(view.discard) if isinstance(it, Discard) else it for __, it in done)

    @property
    def spoken(self) -> str:
        hand = self.argument.view.hand
        return " ".join((f"{self.title}.", self.prompt, *[read_hand(hand)] * bool(hand)))

    def back(self) -> None:
        if not self.argument.view.turns:
            self.stage.close()
            return
        answers = [(_("Stay"), None), (_("Leave"), self.stage.close)]
        message = _("The cards and bids that you entered will be forgotten.")
        self.stage.push(Dialog(self.stage, _("Leave this hand?"), message, answers))

    @property
    def prompt(self) -> str:
        argument, view = self.argument, self.argument.view
        if (question := argument.question) in ("hand", "widow", "discard"):
            return _cards_wanted(argument)
        if question == "dealer":
            return _("Who dealt?")
        if view.to_act is None:
            return _("That is the whole hand.")
        if view.to_act == 0:
            return _("Your turn. Ask Turtle, or enter what you did.")
        words = {
            "bid": _("What did {name} say?"),
            "trump": _("What did {name} name as trump?"),
            "call": _("Which card did {name} call?"),
            "play": _("What did {name} play?"),
        }
        return words[question].format(name=argument.names[view.to_act])

    @property
    def choices(self) -> FRect:
        return FRect(self.body.x, self.body.y + 76, self.body.width, 430)

    # The controls.

    def build_page(self) -> None:
        argument, question = self.argument, self.argument.question
        if question == "dealer":
            self._build_dealer()
        elif question in ("bid", "trump"):
            self._build_actions()
        elif question != "over":
            used = (*argument.seen, *argument.view.widow * (question == "widow"))
            if argument.view.to_act == 0 and question in ("play", "discard"):
                held = set(argument.view.hand) - set(argument.put_aside)
                used = tuple(card for card in argument.view.rules.deck if card not in held)
            self.controls += deck_tiles(argument.view.rules, self.choices, used, self._pick)
        skip = _("I don’t remember") if question == "widow" else _("That’s all")
        labels = _("Undo"), skip, _("Ask Turtle")
        undo, middle, ask = spread(self.footer, [button_width(self.stage.canvas, it) for it in labels], 24)
        self.button(
            undo,
            labels[0],
            self._undo,
            name="undo",
            key=pygame.K_u,
            enabled=len(self.steps) > 1,
            repeats=True,
        )
        if argument.may_skip:
            self.button(middle, skip, partial(self._answer, argument.skipped), name="skip")
        style = "primary" if argument.is_my_choice else "plain"
        self.button(
            ask, labels[2], self._ask, name="ask", key=pygame.K_a, style=style, enabled=bool(self.disputed)
        )

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "ask" if self.argument.is_my_choice or self.argument.question == "over" else usable[0].name

    def _build_dealer(self) -> None:
        names, room = self.argument.names, self.choices
        widths = [button_width(self.stage.canvas, name) for name in names]
        for seat, box in enumerate(spread(room.move_to(y=room.y + 20, height=130), widths, _GAP)):
            self.button(
                box, names[seat], partial(self._answer, partial(self._dealt, seat)), name=("dealer", seat)
            )
        sides = (pgettext("side", "We"), pgettext("side", "They")) if len(self._scores) == 2 else names
        row = FRect(0, room.bottom - 84, min(room.width, 320 * len(sides)), 84).move_to(centerx=room.centerx)
        for side, box in enumerate(columns(row, len(sides), _GAP)):
            typed = partial(self._scores.__setitem__, side)
            onward = partial(
                setattr, self, "focus_name", ("score", side + 1) if side + 1 < len(sides) else ("dealer", 0)
            )
            self.add(
                Entry(
                    box,
                    sides[side],
                    onward,
                    ("score", side),
                    value=self._scores[side],
                    changed=typed,
                    longest=6,
                )
            )

    def _build_actions(self) -> None:
        view, room = self.argument.view, self.choices
        actions = [it for it in legal_actions(view, view.hand) if not isinstance(it, Redeal)]
        across = 9 if view.phase is Phase.BID else 3 if len(actions) > 4 else 4
        dial = FRect(room.right - self.pager.width, room.bottom - 76, self.pager.width, 76)
        for index, box in self.pager.cells(room.move_to(height=336), dial, actions, 96, across, _GAP, 130):
            action = actions[index]
            icon = BADGES[action.colour] if isinstance(action, Trump) else None
            act = partial(self._answer, partial(self.argument.after, action))
            self.button(box, _label(action), act, name=action, icon=icon)

    # The answers.

    def _pick(self, card: Card) -> None:
        self._answer(partial(self.argument.with_card, card))

    def _dealt(self, dealer: int) -> Argument:
        scores = []
        for typed in self._scores:
            if (score := whole_number(typed.strip() or 0)) is None:
                raise BadInput(_("A score is a whole number, not “{text}”.").format(text=typed))
            scores.append(score)
        seats = self.argument.view.rules.seats
        return self.argument.with_dealer(dealer, tuple(scores[seat % len(scores)] for seat in seats))

    def _answer(self, answered: Callable[[], Argument]) -> None:
        before = self.argument
        try:
            self.steps.append(answered())
        except BadInput as error:
            self.refusal = str(error)
            self.stage.audio.play("refuse")
            self.stage.say(self.refusal, interrupt=True)
            return
        self._moved(before)

    def _undo(self) -> None:
        self._moved(self.steps.pop())

    def _moved(self, before: Argument) -> None:
        now = self.argument
        self._stop_dealing()
        self.refusal, self.pager.page = "", 0
        if self.focus_name != "undo" and (now.question != before.question or now.question == "bid"):
            self.focus_name = None
        self.rebuild()
        self.stage.say(f"{self.story} {self.prompt}", interrupt=True)

    def _ask(self) -> None:
        if self.disputed and not self._dealing:
            self._dealing = self.stage.worker.ask(dealt_to_fit, self.disputed.view, first=True)

    def update(self, dt: float) -> bool:
        if self._dealing and self._dealing.done:
            record, self._dealing = self._dealing.answer, None
            if record:
                routes.verdict(self.stage, record, self._move_made)
            else:
                message = _("No deal of the other cards fits what was entered. Undo goes back a step.")
                self.stage.push(Dialog(self.stage, _("Something does not add up"), message))
        return self._dealing is not None

    def _stop_dealing(self) -> None:
        if self._dealing:
            self._dealing.cancel()
        self._dealing = None

    def leave(self) -> None:
        self._stop_dealing()

    # The picture.

    @property
    def story(self) -> str:
        """What the last answer entered. Before the first that names a seat, it is who sits where."""
        view, names = self.argument.view, self.argument.names
        if self.argument.question == "dealer":
            return _("{left} is on your left, and {right} on your right.").format(
                left=names[1], right=names[-1]
            )
        before = self.steps[-2].view if len(self.steps) > 1 else view
        if len(view.turns) == len(before.turns):
            return ""
        told = take_turn(before, view.turns[len(before.turns)].action)
        return " ".join(sentence(event, after, tuple(self.argument.names)) for event, after in told)

    def draw_page(self, canvas: Canvas) -> None:
        body, argument, view = self.body, self.argument, self.argument.view
        prompt = FRect(body.x, body.y - 20, body.width, 86)
        canvas.text(self.prompt, prompt, HEADING - 2, BRASS, "display", "centre")
        if argument.question == "dealer":
            self._draw_score_labels(canvas)
        line = FRect(body.x, self.choices.bottom + 6, body.width, 108)
        words, colour = (self.refusal, WARNING) if self.refusal else (self.story, IVORY)
        canvas.text(words, line, BODY - 2, colour, align="centre", wrap=True)
        strip = FRect(body.x, line.bottom, body.width, body.bottom - line.bottom + 10)
        lying = argument.put_aside or (view.widow if argument.question == "widow" else view.trick.cards)
        hand = tuple(card for card in view.hand if card not in argument.put_aside)
        share = strip.width * 0.3 * bool(lying)
        self._draw_cards(canvas, strip.move_to(width=strip.width - share), hand)
        self._draw_cards(canvas, strip.move_to(width=share).move_to(right=strip.right), lying)

    def _draw_score_labels(self, canvas: Canvas) -> None:
        room, muted = self.choices, canvas.theme.muted
        words = _("If the score mattered, enter it first.")
        canvas.text(words, FRect(room.x, room.y + 200, room.width, 70), BODY, muted, align="centre")
        for entry in self.controls:
            if isinstance(entry, Entry):
                canvas.text(entry.label, entry.box.move(0, -70), SMALL, IVORY, "bold", "centre")

    def _draw_cards(self, canvas: Canvas, box: FRect, cards: Cards) -> None:
        deck = Deck(self.argument.view.rules, self.stage.settings)
        step = min(_CARD + 6, (box.width - _CARD - 40) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            x = box.centerx + (place - (len(cards) - 1) / 2) * step
            deck.draw(canvas, card, (x, box.centery), _CARD, covered=step < _CARD and card != cards[-1])


def _label(action: Action) -> str:
    if isinstance(action, Trump):
        return capital(colour_name(action.colour))
    return capital(bid_name(action.amount)) if isinstance(action, Bid) else action_label(action)


def _cards_wanted(argument: Argument) -> str:
    view, question = argument.view, argument.question
    if question == "discard" and view.to_act != 0:
        return _("Which discards were turned face up?")
    if question == "hand":
        words, left = _("Which cards were you dealt?"), view.rules.hand_size - len(view.hand)
    elif question == "widow":
        words = _("What was in the widow?") if view.widow_taken else _("What was the widow’s top card?")
        left = argument.widow_to_come
    else:
        words, left = _("What did you discard?"), view.rules.widow - len(argument.put_aside)
    return f"{words} " + ngettext("{count} to go.", "{count} to go.", left).format(count=left)
