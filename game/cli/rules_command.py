"""`rook rules`: a rule set in plain words, or every switch as JSON."""

import argparse
import json
import sys
import textwrap

from game.core.endless import why_endless
from game.core.names import rules_name
from game.core.rules import Rules
from game.formats.rulefile import find_rules, presets, table_of
from game.words.rules_text import describe, glance


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules",
        nargs="?",
        default="kentucky",
        metavar="PRESET_OR_FILE",
        help=f"a house-rule file, or one of: {', '.join(presets())} (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print every switch as JSON")


def run(args: argparse.Namespace) -> int:
    rules = find_rules(args.rules)
    print(json.dumps(table_of(rules)) if args.json else _in_words(rules))
    if why := why_endless(rules):
        print("rook: Warning:", why, file=sys.stderr)
    return 0


def _in_words(rules: Rules) -> str:
    lines = [rules_name(rules), glance(rules)]
    for section in describe(rules):
        text = textwrap.fill(" ".join(section.sentences), 78, initial_indent="  ", subsequent_indent="  ")
        lines += ["", section.title, text]
    return "\n".join(lines)
