"""The installers' smoke test clicks where the trace says, so it must stay true of the table."""

import json

import pytest

from game.errors import BadInput
from scenes.trace import Trace, describe
from tests.support.tables import rules
from tests.support.window import record_of

MY_LEAD = record_of(rules(first_lead="bidder"), "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")


@pytest.mark.parametrize("which", [0, 4, 8])
def test_a_click_where_it_puts_a_card_plays_that_card(player, which):
    me = player().sit(MY_LEAD)
    me.wait(2)
    shown = describe(me.app)
    cards = [control for control in shown["controls"] if control["card"]]
    assert shown["waiting"] and {card["name"] for card in cards} == set(map(str, me.table.view.hand))
    me.click_at([pixels / me.app.canvas.scale for pixels in cards[which]["at"]])
    assert str(me.table.session.record.actions[len(MY_LEAD.actions)].card) == cards[which]["name"]


def test_a_line_is_added_for_each_change_and_a_bad_path_is_named(player, tmp_path):
    me = player().settle()
    trace = Trace(me.app, tmp_path / "trace")
    trace.after_frame(0)
    trace.after_frame(0)
    me.sit(MY_LEAD)
    trace.after_frame(0)
    lines = (tmp_path / "trace").read_text().splitlines()
    assert [json.loads(line)["scene"] for line in lines] == ["MenuScene", "play"]
    with pytest.raises(BadInput, match="nowhere"):
        Trace(me.app, tmp_path / "nowhere" / "trace").after_frame(0)


def test_the_cards_on_offer_for_a_call_are_traced_as_buttons(player):
    me = player().sit(record_of(rules(teams="called"), "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5"))
    assert "ROOK" in [control["name"] for control in describe(me.app)["controls"]]
