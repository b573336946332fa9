import pytest

from game.core.deals import numbered_deal
from game.core.endless import chance_of_no_counters, why_endless
from game.formats.rulefile import presets
from tests.support.tables import SAMPLES, command, rules

ALWAYS_REDEAL, NEVER_ENDS = (SAMPLES / "cases" / f"{name}.toml" for name in ("always-redeal", "never-ends"))


def test_no_preset_is_warned_of_and_nor_is_a_game_with_another_way_to_end():
    assert not any(map(why_endless, presets().values()))
    assert not why_endless(rules(no_counter_redeal=True))
    assert not why_endless(rules(min_bid=120, all_pass="dealer", lose_at=-500))
    assert "no hand may ever be played" in why_endless(rules(min_bid=120, lose_at=-500))


def test_the_chance_of_a_hand_with_no_counters_is_what_the_deals_show():
    few = rules(counters={"14": 20, "5": 5}, min_bid=50)
    dealt = [not all(map(few.count, numbered_deal(few, 1, index).hands)) for index in range(1500)]
    assert chance_of_no_counters(few) == pytest.approx(sum(dealt) / len(dealt), abs=0.04)


@pytest.mark.parametrize(("path", "why"), [(ALWAYS_REDEAL, "thrown in"), (NEVER_ENDS, "may never end")])
def test_rook_rules_warns_and_the_arena_stops_and_says_why(capsys, monkeypatch, path, why):
    monkeypatch.setattr("game.cli.arena.match.MOST_DEALS_IN_A_GAME", 6)
    status, out, err = command(capsys, "rules", path)
    assert status == 0 and out and why in err
    status, out, err = command(capsys, "arena", "club", "club", "--games", 1, "--jobs", 1, "--rules", path)
    assert (status, out) == (2, "") and why in err


def test_a_match_of_deals_that_were_all_thrown_in_has_no_result(capsys):
    arguments = "club", "club", "--deals", 3, "--jobs", 1, "--rules", ALWAYS_REDEAL
    assert command(capsys, "arena", *arguments)[:2] == (2, "")
