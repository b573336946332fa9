import pytest

from game.coach.mark_words import mark_speech
from game.coach.marks import Ghost
from game.coach.reasons.bid_words import PURPOSES
from game.coach.reasons.fault_words import FAULTS
from game.coach.reasons.figure_words import CLAUSES, EFFECTS, SENTENCES
from game.coach.reasons.kinds import Plain, Purpose, Reason
from game.coach.reasons.merit_words import MERITS
from game.coach.reasons.second_person import TO_YOU
from game.coach.reasons.wording import say
from game.core.actions import Pass, Play
from game.core.cards import ROOK

NAMES = ("You", "Jay", "Owl", "Cardinal")


def test_every_sentence_about_a_seat_can_be_said_to_the_player():
    groups = *(MERITS | FAULTS | EFFECTS | PURPOSES).values(), SENTENCES.values(), CLAUSES.values()
    assert set(TO_YOU) == {words for group in groups for words in group if "{seat}" in words}


@pytest.mark.parametrize(("seat", "words"), [(0, "You have the bid"), (2, "Partner Owl has the bid")])
def test_only_the_player_is_spoken_to(seat, words):
    assert say(Reason(Purpose.PARTNER_HAS_IT, seat=seat, choice=Pass()), NAMES, asker=0).text.startswith(
        words
    )
    assert mark_speech(Ghost(ROOK, seat), NAMES) == f"{NAMES[seat]} could have the Rook."


def test_a_forced_card_is_named():
    words = say(Reason(Plain.ONLY_CHOICE, choice=Play(ROOK)), NAMES)
    assert words.sentence == "Play the Rook. The rules allow nothing else here."
