import json
import re
import textwrap

import pytest

from game.errors import BadInput
from game.formats.reading import salvage_toml, whole_number
from game.formats.record import read_record
from game.formats.rulefile import read_rules
from tests.support.tables import SAMPLES

FINISHED = SAMPLES / "finished-v1.rook"
TEXT = FINISHED.read_text(encoding="utf-8")
MAILED = {
    "wrapped": "\n".join(textwrap.fill(line, 40, break_on_hyphens=False) for line in TEXT.split("\n")),
    "curly quotation marks": re.sub(r'"([^"]*)"', r"“\1”", TEXT),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "quoted in a reply": textwrap.indent(TEXT, "> "),
    "a greeting and a signature": f"Hi Jo,\nhere it is:\n\n{TEXT}\nSent from my phone",
    "in a chat, with the keys in another order": f"```\n{json.dumps(json.loads(TEXT), sort_keys=True)}\n```",
    "a comma too many": TEXT.replace('"\n ]', '",\n ]'),
    "a comma too few": TEXT.replace('"pass",', '"pass"'),
    "True": TEXT.replace("true", "True"),
}


def typed(tmp_path, text):
    (tmp_path / "typed").write_text(text, encoding="utf-8")
    return tmp_path / "typed"


@pytest.mark.parametrize(
    ("line", "key", "meant"),
    [
        *((f"target = {it}", "target", 1000) for it in ("1.000", "1,000", "1 000", '"1.000"', "1000.0")),
        ("target = 1.500 # a long game", "target", 1500),
        ("target = 0500", "target", 500),
        ("lose_at = −250", "lose_at", -250),
        ("lose_at = -1.000", "lose_at", -1000),
        ("name = Mamá", "name", "Mamá"),
        ("name = Nana’s rules # from 1962", "name", "Nana’s rules"),
        ("name = “Table #1”", "name", "Table #1"),
        ("name = Table #1", "name", "Table #1"),
        ("name = «Los García» # “ours”", "name", "Los García"),
        ("name = Cooks 👩\u200d🍳", "name", "Cooks 👩\u200d🍳"),
        ("```toml\nranks = 6, 7, 8, 9, 10, 11, 12, 13, 14, 5\n```", "ranks", (*range(6, 15), 5)),
        ("hold = Yes", "hold", True),
        ("first_lead = left of dealer", "first_lead", "left-of-dealer"),
        ("First Lead = Bidder #as Dad has it", "first_lead", "bidder"),
        ("rook_any_time = FALSE", "rook_any_time", False),
    ],
)
def test_a_typed_rule_is_read_as_it_was_meant(tmp_path, line, key, meant):
    assert getattr(read_rules(typed(tmp_path, line)), key) == meant


@pytest.mark.parametrize(
    "line",
    ["target = 1,5", "target = 1.5", "target = 10,00", "target = 500 points", "widow = 5.000", "moon ="],
)
def test_an_unclear_number_is_refused_by_its_key(tmp_path, line):
    with pytest.raises(BadInput, match=line.split()[0]):
        read_rules(typed(tmp_path, line))


@pytest.mark.parametrize("value", ["1,000.000", "0.100", "4²", 2.0**53, True, "1e3"])
def test_nothing_is_read_as_another_number(value):
    assert whole_number(value) is None


def test_a_problem_costs_its_own_line_and_is_named_by_number():
    text = 'a = [\n 1,\n 2\n]\nb = "open\nhello\nc = [x, “y”]\nd = [1,\n[t\ne = 1\ne = 2\nf = """\ng = 1\n"""'
    table, problems = salvage_toml(text)
    assert table == {"a": [1, 2], "c": ["x", "y"], "t": {"e": 1, "f": "g = 1\n"}}
    assert [problem.split(",")[0] for problem in problems] == [
        "Line 5",
        "Line 6",
        "Line 8",
        "Line 9",
        "Line 11",
    ]


@pytest.mark.parametrize("form", MAILED)
def test_a_mailed_or_edited_record_reads_like_a_clean_one(tmp_path, form):
    assert MAILED[form] != TEXT
    assert read_record(typed(tmp_path, MAILED[form])) == read_record(FINISHED)


def test_a_record_wrapped_inside_its_deal_opens_whole():
    record = read_record(SAMPLES / "cases" / "mail-wrapped.rook")
    assert (len(record.actions), record.sitting.deal_number) == (20, 7)


def test_a_number_in_a_record_is_read_as_in_a_rule_file(tmp_path):
    text = TEXT.replace('"deal_number": 7', '"deal_number": 4.217').replace('"moon": 0', '"moon": 1.000')
    record = read_record(typed(tmp_path, text))
    assert (record.sitting.deal_number, record.rules.moon) == (4217, 1000)


def test_two_records_in_one_file_are_not_taken_for_one(tmp_path):
    with pytest.raises(BadInput, match="not JSON"):
        read_record(typed(tmp_path, TEXT + TEXT))
