import pytest

from game.coach.reasons.fault_words import BLAME
from game.coach.reasons.kinds import Reason
from game.coach.reasons.merit_words import PRAISE
from game.coach.words import say
from game.core.rules import Rules
from game.course.lessons import all_lessons
from game.formats.notation import parse_card
from game.language import _, languages
from game.words.narration import seat_names
from scenes.table.geometry import Geometry
from scenes.table.notes.note_panel import Note, NotePanel


@pytest.mark.parametrize("language", languages())
def test_the_longest_reasons_and_lesson_texts_are_shown_whole_page_by_page(player, language):
    me = player(text_size=150, language=language)
    canvas, names, card = me.app.canvas, seat_names(Rules()), parse_card("Y14")
    table = Geometry(canvas.area, text_scale=1.5, coach=True, tall_panel=True)
    facts = {"card": card, "better": card, "other": card, "colour": card.colour, "seat": 2, "points": 20}
    reasons = (say(Reason(kind, **facts), names) for kind in (*PRAISE, *BLAME))
    notes = [Note(_("Coach"), words.headline, words.text, _("Ask for the hint again.")) for words in reasons]
    steps = (step for lesson in all_lessons() for step in lesson.steps)
    taught = [
        Note(_(s.title), "", _(each.text), _("Watch the table…")) for s in steps for each in (s, *s.answers)
    ]
    for group in (notes, taught):
        for note in sorted(group, key=lambda note: -len(note.spoken))[:8]:
            panel, shown = NotePanel(canvas, table.note_room, note), []
            for page in range(len(panel.pages)):
                canvas.begin()
                panel.draw(canvas, page)
                assert me.text_faults() == [] and table.note_room.inflate(1, 1).contains(panel.box), note
                assert all(canvas.pixels(panel.box).contains(words.rect) for words in canvas.words)
                shown += [word for words in canvas.words[1:] for word in words.text.split()]
            assert shown == " ".join(note[1:4]).split()
