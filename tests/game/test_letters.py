from game.letters import letters, shown_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_a_letter_is_what_a_reader_would_count_as_one():
    parts = ["a\u0301", SCOTLAND, "🇺🇸", "🇲🇽", "👨\u200d👩\u200d👧", "👍🏽", "\u1112\u1161\u11ab", "x"]
    assert letters("".join(parts)) == parts


def test_a_long_name_is_cut_between_letters():
    assert shown_name("a\u0301" * 3, 3) == "a\u0301" * 3 and shown_name("🇺🇸" * 4, 3) == "🇺🇸🇺🇸…"
