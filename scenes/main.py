"""The `rook` command. Only the window's two commands load pygame."""

import sys

from game.tools.commands import COMMANDS, guarded, run_command


def main() -> int:
    arguments = sys.argv[1:]
    return guarded(lambda: run_command(arguments[0], arguments[1:]) if arguments[0] in COMMANDS else 2)


if __name__ == "__main__":
    sys.exit(main())
