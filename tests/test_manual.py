import re
from pathlib import Path

from game.core.deals import numbered_deal
from game.core.rules import Rules
from game.formats.notation import parse_action, parse_cards

ROOT = Path(__file__).parents[1]


def output_of_example(page, capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1], {})
    return capsys.readouterr().out


def test_the_readmes_example_prints_a_word_in_the_auction(capsys):
    assert str(parse_action(output_of_example("README.md", capsys))).startswith(("bid", "pass"))


def test_the_fairness_recipe_gives_the_cards_that_the_game_deals(capsys):
    cards = parse_cards(output_of_example("docs/player/fairness.md", capsys))
    assert tuple(sorted(cards)) == numbered_deal(Rules(), 7).hands[0]


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]:
        for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (heading and heading not in headings(target)):
                broken.append(f"{page.name}: {path}#{heading}")
    assert broken == []
