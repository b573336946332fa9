import pygame
import pytest

from game.coach.lessons import all_lessons
from game.coach.reasons.fault_words import BLAME
from game.coach.reasons.kinds import Reason
from game.coach.reasons.merit_words import PRAISE
from game.coach.words import say
from game.core.rules import Rules
from game.formats.notation import parse_card
from game.language import _, languages
from game.words.narration import seat_names
from scenes.table.geometry import Geometry
from scenes.table.note_panel import Note, draw_panel


@pytest.mark.parametrize("text_size", [100, 150])
def test_every_reason_fits_the_panel_clear_of_west_and_the_hand(player, text_size):
    me = player(text_size=text_size)
    canvas = me.app.canvas
    table = Geometry(canvas.area, text_scale=text_size / 100, coach=True)
    longest = sorted((*PRAISE.values(), *BLAME.values()), key=lambda words: -len(words[0] + words[1]))
    for headline, text, __ in longest[:8]:
        canvas.begin()
        box = draw_panel(canvas, table, Note("Coach", headline, text, "Bid made: 84% (71% with the red 13)"))
        assert me.text_faults() == []
        assert box.top > table.plate(1).bottom and box.right < table.hand_room[0]
        assert all(pygame.Rect(canvas.pixels(box)).contains(words.rect) for words in canvas.words)


@pytest.mark.parametrize("language", languages())
def test_the_longest_reasons_and_lesson_texts_fit_the_panel_in_every_language(player, language):
    me = player(text_size=150, language=language)
    canvas, names, card = me.app.canvas, seat_names(Rules()), parse_card("Y14")
    table = Geometry(canvas.area, text_scale=1.5, coach=True)
    facts = {"card": card, "better": card, "other": card, "colour": card.colour, "seat": 2, "points": 20}
    reasons = (say(Reason(kind, **facts), names) for kind in (*PRAISE, *BLAME))
    notes = [Note(_("Coach"), words.headline, words.text, _("Ask for the hint again.")) for words in reasons]
    steps = (step for lesson in all_lessons() for step in lesson.steps)
    taught = [
        Note(_(s.title), "", _(each.text), _("Watch the table…")) for s in steps for each in (s, *s.answers)
    ]
    for group in (notes, taught):
        for note in sorted(group, key=lambda note: -len(note.spoken))[:8]:
            canvas.begin()
            box = draw_panel(canvas, table, note)
            assert me.text_faults() == [] and box.top > table.plate(1).bottom, note
