"""Play random hands under random valid rule sets, and stop at the first broken invariant."""

import argparse
import sys

from tqdm import tqdm

from tests.support.referee import soak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--scrutiny",
        type=float,
        default=0.01,
        help="the share of actions after which every view is searched for secrets, "
        "and of games whose record is read back (default: %(default)s)",
    )
    args = parser.parse_args()
    games = hands = 0
    with tqdm(total=args.hands, unit="hand", mininterval=1 if sys.stderr.isatty() else 60) as progress:
        for count in soak(args.hands, args.seed, args.scrutiny):
            games, hands = games + 1, hands + count
            progress.update(count)
    print(f"{hands} hands in {games} games, each under newly drawn rules: no broken invariant")


if __name__ == "__main__":
    main()
