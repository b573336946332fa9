"""The settings, on a few tabs. Each change is kept at once."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.ai.levels import LEVELS, NOT_COMPILED, available_levels
from game.contests.road import road_of
from game.core.cards import Colour, card_of
from game.core.names import level_name
from game.core.rules import Rules
from game.language import N_, _, language, languages, own_name
from game.live.lineup import playable, settings_for_level
from game.storage.rulebook import title_of
from game.storage.settings import LONGEST_NAME, SPEED_NAMES, TEXT_SIZES, WidowWord
from game.words import switches
from game.words.narration import seat_names
from scenes import routes
from scenes.art.card_backs import BACKS, KEEPSAKES
from scenes.art.cloth import CLOTHS
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas
from scenes.kit.controls import OptionPicker
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.theme import BODY, COACH, INK, LARGE, SMALL
from scenes.stage import Stage

_TABS = {"game": N_("Game"), "table": N_("Table"), "seeing": N_("Seeing"), "names": N_("Names")}
_ORDERS = {
    "trump-first": N_("Trump first"),
    "trump-last": N_("Trump last"),
    "low-first": N_("Low to high"),
    "by-colour": N_("Colors stay put"),
}
_LEVELS = {
    "beginner": N_("Beginner plays simply and makes mistakes. It is the easiest of the four levels."),
    "club": N_("Club plays a sound, steady game. It is the second of the four levels."),
    "expert": N_("Expert counts the cards and thinks ahead. It is the third of the four levels."),
    "master": N_("Master is the strongest level. Like the others, it never sees your cards."),
}
_ABOUT = {
    "speed": N_("How fast the cards move and the other players take their turns."),
    "sound": N_("The sounds of the cards and of the score."),
    "place_sounds": N_("Each place has a quiet sound, such as the crickets on the Porch."),
    "table_talk": N_("The other players say a word now and then, of what everyone has seen."),
    "hand_order": N_("How your cards are sorted, from left to right."),
    "play_forced": N_("When you may play only one card, it is played for you."),
    "always_play_out": N_("When no card can change the score, the table can play the rest of the hand."),
    "confirm_cards": N_("One click lifts a card and a second plays it, so a slip does no harm."),
    "cloth": N_("The color of the table."),
    "back": N_("The pattern on the back of the cards."),
    "language": N_("The language of the whole game."),
    "widow_word": N_("What your family calls the cards in the middle. Every screen and lesson follows it."),
    "text_size": N_("Makes the words larger on every screen."),
    "high_contrast": N_("A black table, with white words and outlines."),
    "reduced_motion": N_("Cards no longer fly across the table."),
    "full_screen": N_("The game fills the screen. F11 does the same at any time."),
    "speech": N_("A voice reads out each screen and each move. F3 does the same at any time."),
}
_SAMPLES = (None, card_of(Colour.GREEN, 10))  # a back and a face
_ROW, _GAP, _SIDE = 86, 14, 420


class SettingsScene(Page):
    stage: Stage
    tab = "game"

    @property
    def title(self) -> str:
        return _("Settings")

    def build_page(self) -> None:
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        self._rows: dict[Hashable, Callable[[FRect], object]] = {}  # by name, what adds each control
        {"game": self._game, "table": self._table, "seeing": self._seeing, "names": self._names}[self.tab]()
        room, paper, names = self.body, self.paper, list(self._rows)
        if self.stage.canvas.theme.large:
            room.height = paper.top - _GAP - room.top
        else:
            room.width = paper.left - 30 - room.left
        for index, box in self.pager.cells(room, self.dial, names, 74, gap=_GAP, tallest=_ROW):
            self._rows[names[index]](box)

    @property
    def paper(self) -> FRect:
        """For what a setting does: beside the settings, or under them if their text is large."""
        body, canvas = self.body, self.stage.canvas
        if canvas.theme.large:
            height = 3 * canvas.line(BODY - 2) + 24
            return FRect(body.x, body.bottom - height, body.width - 280, height)
        return FRect(body.right - _SIDE, body.y + 340, _SIDE, body.height - 340)

    def _game(self) -> None:
        levels = [(level, level_name(level)) for level in available_levels()]
        for key, label in ("partner", _("Your partner")), ("opponents", _("Your opponents")):
            level = playable(getattr(self.stage.settings, key))
            self._picker(key, label, levels, level, partial(self._set_level, key), _(_LEVELS[level]))
        for key in ("first_lead", "discard_goes_to"):
            self._rule(key)
        rules = title_of(self.stage.settings.rules)
        edit = partial(routes.house_rules, self.stage)
        self._rows["rules"] = partial(
            self.button, label=_("House rules"), action=edit, name="rules", hint=rules, typed=True
        )

    def _set_level(self, key: str, level: str) -> None:
        self.stage.change(**settings_for_level(self.stage.settings, key, level))

    def _table(self) -> None:
        self._setting("speed", _("Speed"), _named(SPEED_NAMES))
        self._switch("sound", _("Sound"))
        self._switch("place_sounds", _("Sounds of the road"))
        self._switch("table_talk", _("Table talk"))
        self._setting("hand_order", _("Order of your hand"), _named(_ORDERS))
        self._switch("play_forced", _("Play a forced card for me"))
        self._setting(
            "always_play_out", _("Play out a settled hand"), [(False, _("Ask me")), (True, _("Always"))]
        )
        self._switch("confirm_cards", _("Confirm each card"))
        self._setting("cloth", _("Cloth"), _named(CLOTHS))
        won = (*road_of(self.stage.home).keepsakes, self.stage.settings.back)
        backs = BACKS | {place: name for place, name in KEEPSAKES.items() if place in won}
        self._setting("back", _("Card backs"), _named(backs))

    def _seeing(self) -> None:
        named = [(code, own_name(code)) for code in languages()]
        self._setting("language", _("Language"), [("system", _("As the computer")), *named])
        self._setting("text_size", _("Text size"), [(size, f"{size}%") for size in TEXT_SIZES])
        self._card_faces()
        self._switch("high_contrast", _("High contrast"))
        self._switch("reduced_motion", _("Reduced motion"))
        self._switch("full_screen", _("Full screen"))
        self._trouble = self.stage.speech.trouble
        about, on = _(_ABOUT["speech"]), _("On")
        if self._trouble:
            about = _(
                "Speech failed ({cause}). Start a screen reader, or on Linux install Speech Dispatcher."
            )
            about, on = about.format(cause=self._trouble[:60]), _("On, but not working")
        options, stage = [(False, _("Off")), (True, on)], self.stage
        self._picker("speech", _("Speak the game aloud"), options, stage.speaks, stage.switch_speech, about)

    def _card_faces(self) -> None:
        def choose(faces: str) -> None:
            self.stage.change(large_index=faces == "large", plain_faces=faces == "plain")

        settings = self.stage.settings
        now = "plain" if settings.plain_faces else "large" if settings.large_index else "classic"
        options = [("classic", _("Classic")), ("large", _("Large numbers")), ("plain", _("Plain"))]
        about = _("Plain cards have a big number and its shape, and nothing else.")
        self._picker("card faces", _("Card faces"), options, now, choose, about)

    def _names(self) -> None:
        seats = seat_names(Rules())
        indent = max(self.stage.canvas.width(seat, LARGE, "bold") for seat in seats) + 70

        def add(place: int, row: FRect) -> None:
            box = FRect(row.x + indent, row.y, row.width - indent, row.height)
            onward = partial(setattr, self, "focus_name", place + 1 if place < 3 else "back")
            name, rename = self.stage.settings.names[place], partial(self._rename, place)
            self.add(
                Entry(box, seats[place], onward, place, value=name, changed=rename, longest=LONGEST_NAME)
            )

        self._rows |= {place: partial(add, place) for place in range(len(seats))}
        if language() == "en":
            words = [(word, word.capitalize()) for word in get_args(WidowWord)]
            self._setting("widow_word", _("The spare cards are the"), words)

    def _rename(self, place: int, name: str) -> None:
        names = self.stage.settings.names
        self.stage.change(names=(*names[:place], name, *names[place + 1 :]))

    def update(self, dt: float) -> bool:
        if self.tab == "seeing" and self._trouble != self.stage.speech.trouble:
            self.rebuild()
        return False

    def _picker(
        self,
        name: str,
        label: str,
        options: Sequence[tuple[Any, str]],
        value: object,
        choose: Callable[[Any], None],
        hint: str,
    ) -> None:
        share = 0.54 if self.tab == "game" else 0.42  # the other tabs have short values and long labels
        self._rows[name] = lambda box: self.choice(
            box, label, options, value, choose, name=name, hint=hint, share=share
        )

    def _setting(self, key: str, label: str, options: Sequence[tuple[Any, str]]) -> None:
        def choose(value: object) -> None:
            self.stage.change(**{key: value})

        value = getattr(self.stage.settings, key)
        about = _(_ABOUT[key])
        name = "card backs" if key == "back" else key  # every page has a Back button of that name
        self._picker(name, label, options, value, choose, about)

    def _switch(self, key: str, label: str) -> None:
        self._setting(key, label, [(False, _("Off")), (True, _("On"))])

    def _rule(self, key: str) -> None:
        """It leads to the editor, the one place where rules change, so a name always means one set."""
        label, value = switches.stated(self.stage.settings.rules, key)
        edit = partial(routes.change_rule, self.stage, key)
        self._rows[key] = partial(self.button, label=label, action=edit, name=key, hint=value)

    def draw_page(self, canvas: Canvas) -> None:
        for control in self.controls:
            if isinstance(control, Entry):
                label = FRect(
                    self.body.x + 22, control.box.y, control.box.x - self.body.x, control.box.height
                )
                canvas.text(control.label, label, LARGE, face="bold")
        if self.tab == "game":
            note = _("Changes on this page apply from your next game.")
            canvas.text(note, self.beside_dial.inflate(0, 24), SMALL, canvas.theme.muted, wrap=True)
        paper, deck = self.paper, Deck(Rules(), self.stage.settings)
        if canvas.theme.large:
            (x, y), width = (paper.right + 146, paper.centery), 116
        else:
            (x, y), width = (paper.centerx, self.body.y + 156), 204
        for card, way in zip(_SAMPLES, (-1, 1), strict=True):
            deck.draw(canvas, card, (x + 0.37 * width * way, y), width, 7 * way)
        canvas.paper(paper, COACH, 18, 3)
        canvas.text(self._explanation, paper.inflate(-52, -20), BODY - 2, INK, wrap=True)

    @property
    def _explanation(self) -> str:
        if isinstance(row := self.noticed, OptionPicker) and row.hint:
            return row.hint
        if self.tab == "names":
            return _("Leave a name empty to keep the usual one.")
        if self.tab == "game" and available_levels() != LEVELS:
            return _(NOT_COMPILED)
        return _("Choose a setting’s name to see what it does. Each change is saved at once.")


def _named(names: dict[str, str]) -> list[tuple[str, str]]:
    return [(key, _(name)) for key, name in names.items()]
