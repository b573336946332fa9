import csv
import io
from dataclasses import astuple

import pytest

from game.keepscore.ledger import ledger, ledger_csv
from game.keepscore.lines import HandLine
from tests.support.sheets import sheet_of
from tests.support.tables import rules

SHORT = rules(target=100)
SHEETS = [
    sheet_of(SHORT, HandLine(1, 90, 40), HandLine(0, 90, 10), day="2026-12-25"),
    sheet_of(SHORT, HandLine(0, 90, 10), names=("joe", "May", "Ann", "Sue")),
    sheet_of(SHORT, HandLine(3, 90, 25)),
]


def test_games_bids_and_sets_add_up_by_person_and_by_partnership():
    people, partners = (list(map(astuple, accounts)) for accounts in ledger(SHEETS))
    assert people == [
        ("Ann", 2, 2, 1, 0),
        ("Joe", 2, 2, 1, 0),
        ("Earl", 1, 0, 1, 0),
        ("Sue", 1, 0, 0, 0),
        ("May", 2, 0, 0, 1),
    ]
    assert partners == [
        ("Ann and Joe", 2, 2, 2, 0),
        ("Earl and May", 1, 0, 1, 1),
        ("May and Sue", 1, 0, 0, 0),
    ]


def test_a_year_has_only_its_own_games():
    assert [astuple(it) for it in ledger(SHEETS, "2026").partners] == [
        ("Ann and Joe", 1, 1, 1, 0),
        ("Earl and May", 1, 0, 0, 1),
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@Ann", "'@Ann"),
        ("-Bo", "'-Bo"),
        ("007", "'007"),
        ("May 5", "'May 5"),
        ("True", "'True"),
        ('Peña, "Pa"', 'Peña, "Pa"'),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    text = ledger_csv([sheet_of(SHORT, HandLine(0, 90, 10), names=(name, "X", "Y", "Z"))])
    header, *table = csv.reader(io.StringIO(text.encode().decode("utf-8-sig")))
    assert header == ["Name", "Games", "Won", "Bids made", "Times set", "Who", "When"]
    assert [row for row in table if row[0] == cell] == [
        [cell, "1", "1", "1", "0", "People", when] for when in ("All time", "2027")
    ]
