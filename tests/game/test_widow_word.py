import re

import pygame
import pytest

from game.formats.record import record_to_json
from game.language import _, set_language, set_widow_word
from game.words.narration import sentence
from scenes import routes
from tests.support.store import reopened
from tests.support.tables import rules
from tests.support.window import record_of
from translate import template


@pytest.fixture
def nest():
    set_widow_word("nest")
    yield
    set_widow_word("widow")
    set_language("en")


def test_no_english_text_or_lesson_keeps_the_old_word_or_loses_a_placeholder(nest):
    ids = (message.id for message in template())
    texts = [text for id in ids for text in ([id] if isinstance(id, str) else id) if "widow" in text.lower()]
    assert len(texts) > 20
    for text in texts:
        assert "widow" not in re.sub(r"\{.*?\}", "", _(text)).lower(), text
        assert re.findall(r"\{.*?\}", _(text)) == re.findall(r"\{.*?\}", text)
    assert (_("Widow"), _("The widow")) == ("Nest", "The nest")


def test_spanish_keeps_its_own_word(nest):
    set_language("es")
    assert _("The widow") == "La viuda"


def test_the_setting_is_kept_and_spares_typed_names_and_records(player):
    me = player(names=("", "Black widow", "", ""))
    routes.settings(me.app)
    me.click("names")
    me.scene.focus_name = "widow_word"
    me.key(pygame.K_LEFT)
    assert reopened(me.app.home).load_settings().widow_word == "kitty"
    record = record_of(rules(widow_shown="none"), "bid 120", dealer=0)
    session = me.sit(record).table.session
    told = [sentence(event, view, me.table.names) for event, view in session.story()]
    assert "Black widow takes the kitty." in told and "kitty" not in record_to_json(session.record)
