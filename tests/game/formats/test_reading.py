import pytest

from game.core.actions import Pass
from game.errors import BadInput
from game.formats.notation import parse_action
from game.formats.reading import DEEPEST, decode, parse_json, parse_toml, parse_typed_json
from game.formats.record import read_record
from game.formats.rulefile import read_rules, rules_from
from tests.support.tables import SAMPLES

WESTERN = ["Peña", "Ñ", "×", "© ™", "½ …", "€ #1", "Grandma’s “rules”", "¡Sí!"]
OTHERS = ["नियम", "กฎของบ้าน", "Ω 李 🇺🇸", "♠ 🇺🇸", "قواعد"]


@pytest.mark.parametrize("form", ['name="{}"', 'name = "{}"\n', "# {}\ntarget = 500\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_short_file_with_an_odd_name_reads_alike_in_every_encoding(form, encoding):
    texts = [form.format(name) for name in WESTERN + OTHERS * (encoding != "cp1252")]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("parse", "form"),
    [
        (parse_json, '{"a": %s}'),
        (parse_typed_json, '{"a": %s,}'),
        (parse_toml, "a = %s"),
        (parse_toml, "a = %s\nb = c"),
    ],
)
def test_every_reader_takes_nesting_up_to_the_limit_and_no_further(parse, form):
    def nested(levels):
        return form % ("[" * (levels - 1) + "]" * (levels - 1))

    assert "a" in parse(nested(DEEPEST))
    for levels in DEEPEST + 1, 300, 5000:
        with pytest.raises(BadInput, match="nested too deeply"):
            parse(nested(levels))


def test_a_deep_record_and_a_heading_that_never_ends_are_refused():
    with pytest.raises(BadInput, match="limit is 50 levels"):
        read_record(SAMPLES / "cases" / "nested-600-deep.rook")
    with pytest.raises(BadInput, match="Line 1"):
        read_rules(SAMPLES / "cases" / "slow-header.toml")


@pytest.mark.parametrize("typed", ["{}.", "{}. ", "wide"])
def test_a_word_reads_alike_with_a_period_or_in_wide_letters(typed):
    def retyped(word):
        return "".join(chr(ord(it) + 0xFEE0) for it in word) if typed == "wide" else typed.format(word)

    assert rules_from({"first_lead": retyped("bidder"), "name": None}).first_lead == "bidder"
    assert parse_action(retyped("pass")) == Pass()
