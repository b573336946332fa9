import random
import struct
import zlib

import pytest

from game.ai.native.net_shape import ROWS
from game.ai.search import netfile
from game.ai.search.netfile import BadNets, layouts, name_for, read_nets, write_nets
from game.formats.rulefile import presets
from tests.support.tables import rules
from training import warm_start

HEADER = 24


@pytest.fixture(scope="module")
def sound():
    return (netfile.FOLDER / "kentucky.nets").read_bytes()


def with_number(data, place, number):
    return data[:place] + struct.pack("<H", number) + data[place + 2 :]


def with_body(data, change):
    return data[:HEADER] + zlib.compress(change(zlib.decompress(data[HEADER:])), 0)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a file of nets"),
        (lambda data: data[HEADER:], "not a file of nets"),
        (lambda data: with_number(data, 8, 7), "version 7"),
        (lambda data: with_number(data, 10, 5), "does not match"),
        (lambda data: with_number(data, 12, 64), "layers of 64 and 16"),
        (lambda data: data[:16] + bytes(8) + data[HEADER:], "does not match"),
        (lambda data: data[: HEADER + 2] + bytes(50), "damaged"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: with_body(data, lambda body: body[:-2]), "cut short"),
        (lambda data: data + b"\0", "trailing bytes"),
        (lambda data: with_body(data, lambda body: body + b"\0\0"), "trailing bytes"),
    ],
)
def test_a_file_that_is_not_whole_is_refused_with_the_cause(sound, tmp_path, damage, cause):
    (tmp_path / "x.nets").write_bytes(damage(sound))
    with pytest.raises(BadNets, match=cause):
        read_nets(tmp_path / "x.nets")


def test_nets_for_other_features_are_refused_but_can_be_carried_over(tmp_path, monkeypatch):
    net, path = warm_start.untrained(0, random.Random(1)), tmp_path / "x.nets"
    write_nets(path, [net])
    assert read_nets(path)[0].weights == net.weights
    old = layouts()[0]
    new = [[old[1], ("brand_new", 3), old[0], *old[2:]]]
    for module in netfile, warm_start:
        monkeypatch.setattr(module, "layouts", lambda: new)
    with pytest.raises(BadNets, match="other features"):
        read_nets(path)
    start, first, second, added = (
        netfile.size_of(part) for part in ([], old[:1], old[:2], [("brand_new", 3)])
    )
    was = list(net.weights)
    expected = was[:start] + was[first:second] + [0] * (added - start) + was[start:first] + was[second:]
    assert list(warm_start.carried_over(path)[0].weights) == expected


def test_every_net_has_room_for_its_features():
    assert all(0 < sum(size for __, size in layout) <= ROWS for layout in layouts())


@pytest.mark.parametrize(
    ("switches", "name"),
    [
        ({}, "kentucky"),
        ({"preset": "tournament", "hold": True, "hands": 8}, "tournament"),
        ({"hold": True, "widow_shown": "top"}, "kentucky"),
        ({"players": 6}, "general"),
        ({"no_trump": "high"}, "general"),
        ({"preset": "thirteens", "target": 300}, "thirteens"),
        ({"preset": "one-high"}, "one-high"),
        ({"preset": "two-hundred", "target": 1000}, "two-hundred"),
    ],
)
def test_each_rule_set_gets_the_nets_that_practised_it(switches, name):
    assert name_for(rules(**switches)) == name


@pytest.mark.parametrize("name", presets())
def test_each_preset_has_nets_of_its_own(name):
    assert name_for(presets()[name]) == name and len(netfile.nets_for(presets()[name])) == 11


@pytest.mark.skipif(not netfile.COMPILED, reason="needs the compiled modules")
@pytest.mark.parametrize(("spoiled", "chosen"), [("general", "five-player"), ("five-player", "general")])
def test_a_familys_rules_get_the_nets_that_win_a_trial(monkeypatch, spoiled, chosen):
    blank, named = [warm_start.untrained(net, random.Random(1)) for net in range(6)], netfile._named
    monkeypatch.setattr(netfile, "_named", lambda name: blank if name == spoiled else named(name))
    assert name_for.__wrapped__(rules(preset="five-player", last_trick_bonus=10)) == chosen
