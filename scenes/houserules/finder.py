"""Find my rules: one question to a page, then the rules that were found, to play or to refine."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.cards import Colour
from game.core.endless import why_endless
from game.core.names import rules_name
from game.core.rulecheck import fault_in
from game.core.rules import Rules
from game.formats.rulefile import presets
from game.language import _
from game.storage.rulebook import Rulebook, Saved, renamed
from game.words import switches
from game.words.rule_finder import QUESTIONS, Reply, answered, found_rules
from game.words.rules_text import glance
from scenes import routes
from scenes.cardview import Deck
from scenes.houserules.editor import Editor
from scenes.houserules.name_field import add_name_field, draw_name_label
from scenes.houserules.reply_tiles import ReplyTile, words_room
from scenes.kit.canvas import Canvas, columns, rows, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.file_notices import refusals
from scenes.kit.fonts import Face
from scenes.kit.page import Page
from scenes.kit.row_list import GAP
from scenes.kit.theme import BODY, BRASS, HEADING, INK, RED_INK, SMALL
from scenes.stage import Stage
from scenes.table.sitdown.start import next_game, offer

_SMALLEST_CARD = 56
# No picture can ask for these, so the last page offers them, in rows.
_UNASKED = (("widow", "min_bid"), ("target", "win_by"), ("going_out",))


class Finder(Page):
    """`done` hears of the set that was saved."""

    stage: Stage

    def __init__(self, stage: Stage, done: Callable[[Saved], object]) -> None:
        super().__init__(stage)
        self.done = done
        self.step = 0
        self.replies: dict[int, Reply] = {}
        self.rules = Rules()
        self.name = self._suggested = Rulebook(stage.home).free_name(_("Our house rules"))

    @property
    def asking(self) -> bool:
        return self.step < len(QUESTIONS)

    @property
    def title(self) -> str:
        return _("Find my rules") if self.asking else _("Your rules")

    @property
    def spoken(self) -> str:
        if self.asking:
            return f"{self._count}. " + _(QUESTIONS[self.step].words)
        return "\n".join(filter(None, (self._verdict, glance(self.rules), why_endless(self.rules))))

    @property
    def unsaved(self) -> str:
        return _("Your answers have not been saved.") if self.replies else ""

    @property
    def _count(self) -> str:
        return _("Question {number} of {count}").format(number=self.step + 1, count=len(QUESTIONS))

    @property
    def _preset(self) -> Rules:
        return presets()[self.rules.preset]

    @property
    def _verdict(self) -> str:
        words = _("You play {name}") if self.rules == self._preset else _("Your game is nearest to {name}")
        return words.format(name=rules_name(self._preset))

    @property
    def paper(self) -> FRect:
        return self.body.move_to(height=self.body.height - 3 * (92 + GAP) - GAP)

    def build_page(self) -> None:
        if self.asking:
            self._build_question()
        else:
            self._build_result()

    def first_focus(self, usable: list[Control]) -> Hashable:
        if not self.asking:
            return "play"
        return self.step, self.replies.get(self.step, QUESTIONS[self.step].replies[0]).key

    def _build_question(self) -> None:
        canvas, question = self.stage.canvas, QUESTIONS[self.step]
        room = FRect(self.body.x, self.body.y + 130, self.body.width, self.body.height - 150)
        room = room.move_to(width=min(room.width, 620 * len(question.replies))).move_to(centerx=room.centerx)
        boxes = columns(room, len(question.replies), 20)
        width = words_room(boxes[0]).width
        height = max(canvas.measure(_(reply.words), width, BODY, "bold")[1] for reply in question.replies)
        for reply, box in zip(question.replies, boxes, strict=True):
            tile = ReplyTile(
                box,
                _(reply.words),
                partial(self._reply, reply),
                (self.step, reply.key),
                style="chosen" if reply == self.replies.get(self.step) else "plain",
                question=question.key,
                reply=reply.key,
                rules=answered(Rules(), reply),
                settings=self.stage.settings,
                words_height=height,
            )
            self.add(tile)

    def _reply(self, reply: Reply) -> None:
        self.replies[self.step] = reply
        if self.step + 1 == len(QUESTIONS):
            self.rules = found_rules(list(self.replies.values()))
        self._go_to(self.step + 1)

    def _go_to(self, step: int) -> None:
        self.step, self.focus_name = step, None
        self.rebuild()
        self.stage.announced = None  # so that the new page is read out

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            self.stage.close()

    def _build_result(self) -> None:
        rules = self.rules
        onward = partial(setattr, self, "focus_name", "play")
        add_name_field(self, self.name, self.name == self._suggested, partial(setattr, self, "name"), onward)
        room = FRect(self.body.x, self.paper.bottom + 2 * GAP, self.body.width, 3 * 92 + 2 * GAP)
        boxes = {
            key: box
            for keys, row in zip(_UNASKED, rows(room, len(_UNASKED), GAP), strict=True)
            for key, box in zip(keys, columns(row, len(keys), GAP), strict=True)
        }
        for key, box in boxes.items():
            playable = [
                it for it in switches.options(rules, key) if not fault_in(replace(rules, **{key: it[0]}))
            ]
            label = _(switches.IN_WORDS[key].label)
            self.choice(box, label, playable, getattr(rules, key), partial(self._set, key), name=key)
        buttons = {
            "read": (_("Read in full"), lambda: routes.how_to_play(self.stage, renamed(rules, self.name))),
            "refine": (_("Change them"), self._refine),
            "play": (_("Save and play"), self._play),
        }
        widths = [button_width(self.stage.canvas, label) for label, __ in buttons.values()]
        for (name, (label, action)), box in zip(
            buttons.items(), spread(self.footer, widths, 24), strict=True
        ):
            self.button(box, label, action, name=name, style="primary" if name == "play" else "plain")

    def _set(self, key: str, value: Any) -> None:
        self.rules = replace(self.rules, **{key: value})

    def _refine(self) -> None:
        def saved(rules: Saved) -> None:
            self.stage.close()
            self.done(rules)

        self.stage.push(Editor(self.stage, renamed(self.rules, self.name), None, saved))

    def _play(self) -> None:
        self.focus_name = "name"
        with refusals(self.stage, _("Nothing was saved")):
            saved = Rulebook(self.stage.home).save(renamed(self.rules, self.name))
            self.stage.choose_rules(saved.rules)
            self.stage.close()
            self.done(saved)
            offer(self.stage, next_game(self.stage))

    def draw_page(self, canvas: Canvas) -> None:
        if self.asking:
            words = _(QUESTIONS[self.step].words)
            canvas.text(words, self.body.move_to(height=110), HEADING + 4, BRASS, "display", "centre")
            canvas.text(self._count, self.footer, BODY, canvas.theme.muted, align="right")
            return
        draw_name_label(self, canvas)
        canvas.paper(self.paper)
        inner, warning = self.paper.inflate(-72, -48), why_endless(self.rules)
        note = warning or _("The rules that no question asked about are the usual ones for such a game.")
        lines: tuple[tuple[str, int, str, Face], ...] = (
            (self._verdict, HEADING + 4, INK, "display"),
            (glance(self.rules), BODY, INK, "regular"),
            (note, SMALL + 2, RED_INK if warning else canvas.theme.pencil, "regular"),
        )
        for words, size, colour, face in lines:
            taken = canvas.text(words, inner, size, colour, face, wrap=True, valign="top").height + 12
            inner = FRect(inner.x, inner.y + taken, inner.width, inner.height - taken)
        self._draw_trumps(canvas, inner)

    def _draw_trumps(self, canvas: Canvas, box: FRect) -> None:
        """Green as trump, from weakest to strongest: a family knows its game by the look of it."""
        ranking, deck = self.rules.rankings[Colour.GREEN], Deck(self.rules, self.stage.settings)
        trumps = sorted(
            (card for card in self.rules.deck if ranking.suit[card] is Colour.GREEN),
            key=ranking.power.__getitem__,
        )
        width = min(box.height / 1.45, box.width / len(trumps) - 8)
        for place, card in enumerate(trumps if width >= _SMALLEST_CARD else ()):
            deck.draw(canvas, card, (box.x + width / 2 + place * (width + 8), box.centery), width)
