"""Keep each language's catalogue in step with the game: see docs/maintainer/languages.md."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract_from_file

from game.about import TITLE
from game.course import lessons
from game.language import DOMAIN, FOLDER

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
# The commands and the bot protocol speak only English.
WINDOWLESS = (ROOT / "game" / "cli", ROOT / "game" / "formats" / "protocol.py")


def template() -> Catalog:
    """Every text that the window can show, with the files that it comes from."""
    catalogue = Catalog(project=TITLE)
    for path in sorted(path for folder in ("game", "scenes") for path in (ROOT / folder).rglob("*.py")):
        if not any(map(path.is_relative_to, WINDOWLESS)):
            place = path.relative_to(ROOT).as_posix()
            for _line, text, _comments, context in extract_from_file("python", path, KEYWORDS):
                catalogue.add(text, locations=[(place, 0)], context=context)
    for text in lessons.messages():
        catalogue.add(text, locations=[("assets/lessons", 0)])
    return catalogue


def po_path(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def codes() -> list[str]:
    return sorted(folder.name for folder in FOLDER.glob("*") if po_path(folder.name).exists())


def read(code: str) -> Catalog:
    with po_path(code).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def update(catalogue: Catalog, wanted: Catalog) -> None:
    """Add new texts and drop old ones. A changed text keeps its old translation, marked fuzzy."""
    catalogue.update(wanted, update_creation_date=False)
    with po_path(str(catalogue.locale_identifier)).open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def compile_(code: str) -> None:
    po_path(code).with_suffix(".mo").write_bytes(compiled(read(code)))


def start(code: str) -> None:
    catalogue = Catalog(code, project=TITLE, version="", header_comment="", fuzzy=False)
    catalogue.revision_date = catalogue.creation_date
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    po_path(code).parent.mkdir(parents=True)
    update(catalogue, template())


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular, and any plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def blanks(text: str) -> set[tuple[str, str | None]]:
    return {(name, style) for _text, name, style, _conversion in Formatter().parse(text) if name is not None}


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    have, want = _by_key(catalogue), _by_key(wanted)
    yield from (f"no longer used: {key[1]}" for key in have if key not in want)
    for key, source in want.items():
        if fault := _fault(have.get(key), source):
            yield f"{fault}: {key[1]}"


def _by_key(catalogue: Catalog) -> dict[tuple[str | None, str], Message]:
    return {(each.context, " / ".join(forms(each.id))): each for each in catalogue if each.id}


def _fault(message: Message | None, source: Message) -> str:
    if message is None or not all(forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    try:
        same = all(blanks(text) == blanks(forms(source.id)[-1]) for text in forms(message.string))
    except ValueError:
        same = False
    return "" if same else "placeholders differ"


def _new_code(code: str) -> str:
    try:
        Locale(code)
    except UnknownLocaleError:
        raise argparse.ArgumentTypeError(f"{code!r} is not a language code such as fr") from None
    if not (code.isalpha() and code.islower()):
        raise argparse.ArgumentTypeError(f"give the language alone, in small letters, not {code!r}")
    if code in ("en", *codes()):
        raise argparse.ArgumentTypeError(f"the game already has {code!r}")
    return code


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="translate", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("new", help="start a language").add_argument("code", type=_new_code)
    commands.add_parser("update", help="bring every .po up to date with the source, and compile it")
    commands.add_parser("compile", help="turn every .po into the .mo that the game reads")
    commands.add_parser("missing", help="list what is left to translate; exit 1 if anything is")
    args = parser.parse_args(arguments)
    if args.command == "new":
        start(args.code)
        print(f"Translate {po_path(args.code)}, then run: translate compile")
        return 0
    wanted, unfinished = template(), False
    for code in codes():
        if args.command == "update":
            update(read(code), wanted)
        if args.command != "missing":
            compile_(code)
        found = list(faults(read(code), wanted))
        print(f"{code}: {len(wanted)} texts, {len(found)} to mend")
        if args.command == "missing" and found:
            print(*found, sep="\n")
            unfinished = True
    return int(unfinished)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
