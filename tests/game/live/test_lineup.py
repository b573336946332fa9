import json
import random

import pytest
from msgspec.structs import replace

from game.ai.levels import LEVELS, RULE_BASED, decide
from game.ai.regulars import REGULARS
from game.formats.record import HUMAN, read_record, record_from, record_to_json
from game.live import computer_seats
from game.live import lineup as module
from game.live.lineup import at_level, faces, lineup, names_at, settings_for, settings_for_all
from game.live.session import Session, new_record, seating
from game.storage.settings import Settings
from tests.support.tables import SAMPLES, rules

TABLES = [rules(preset="three-player"), rules(), rules(preset="five-player"), rules(players=6)]
NO_NAMES = ("",) * 4


def install(monkeypatch, levels):
    monkeypatch.setattr(module, "available_levels", lambda: levels)
    monkeypatch.setattr("game.ai.levels.available_levels", lambda: levels)


@pytest.fixture(autouse=True)
def compiled(monkeypatch):
    install(monkeypatch, LEVELS)


def test_a_new_player_gets_owl_against_jay_and_cardinal():
    assert lineup(Settings(), rules()) == (HUMAN, "jay", "owl", "cardinal")


def test_with_nothing_compiled_cardinal_is_the_partner_and_a_saved_master_plays_as_club(monkeypatch):
    install(monkeypatch, RULE_BASED)
    assert lineup(Settings(), rules()) == (HUMAN, "jay", "cardinal", "raccoon:club")
    assert Session(new_record(rules(), seating(rules(), "owl", "expert"))).player(2) == "owl:club"


def test_a_returning_players_levels_and_names_are_kept():
    settings = Settings(partner="beginner", opponents="expert", names=("", "", "Grandma", ""))
    record = new_record(rules(), lineup(settings, rules()))
    assert record.sitting.players == (HUMAN, "expert", "beginner", "expert")
    assert names_at(record, 0, settings.names) == ("You", "Raccoon", "Grandma", "Bear")


def test_any_regulars_at_any_levels_come_back_and_nobody_sits_twice_at_another_size_of_table():
    rng, settings = random.Random(1), Settings()
    for __ in range(200):
        table = rng.choice(TABLES)
        chosen = rng.sample(list(REGULARS), table.players - 1)
        players = (HUMAN, *(at_level(regular, rng.choice(LEVELS)) for regular in chosen))
        settings = replace(settings, **settings_for(settings, table, players))
        assert lineup(settings, table) == players
        assert len(set(faces(new_record(TABLES[3], lineup(settings, TABLES[3])), 0))) == 6


def test_a_chair_that_the_settings_give_to_nobody_known_is_filled():
    settings = Settings(regulars=("crow", "fox:grandmaster", "wren:master"))
    assert lineup(settings, rules()) == (HUMAN, "jay", "owl", "wren:master")


def test_the_level_flag_takes_a_level_or_a_regular():
    settings = Settings(regulars=("wren", "bear:master", "jay"))
    at_club = replace(settings, **settings_for_all(settings, "club"))
    assert lineup(at_club, rules()) == (HUMAN, "bear:club", "wren:club", "jay")
    foxes = lineup(replace(settings, **settings_for_all(settings, "fox")), rules())
    assert foxes == (HUMAN, "fox", "fox", "fox")
    assert names_at(new_record(rules(), foxes), 0, NO_NAMES) == ("You", "West", "Partner", "East")


def test_the_record_holds_levels_as_the_first_release_did_and_the_regulars_play_as_themselves(monkeypatch):
    saved = json.loads(record_to_json(new_record(rules(), seating(rules(), "owl:club", "wren", "jay"), 3)))
    assert saved["sitting"]["players"] == [HUMAN, "beginner", "club", "club"]
    session, asked = Session(record_from(saved)), {}

    def spy(view, player):
        asked[view.seat] = player
        return decide(view, player)

    monkeypatch.setattr(computer_seats, "decide", spy)
    session.deal()
    while len(asked) < 3:
        computer_seats.ComputerSeats(session, None).move() or session.act(
            decide(session.view_to_act(), "club")
        )
    assert asked == {1: "wren", 2: "owl:club", 3: "jay"}


def test_a_game_of_the_first_release_borrows_faces_and_keeps_its_names_and_levels():
    record = read_record(SAMPLES / "finished-v1.rook")
    assert faces(record, 0) == ("", "jay", "owl", "cardinal")
    assert names_at(record, 0, NO_NAMES) == ("You", "West", "Partner", "East")
    assert Session(record).player(2) == "club"
