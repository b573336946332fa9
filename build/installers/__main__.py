"""Build the installers, smoke-test them, and leave those that pass in dist/ with their checksums."""

import argparse
import hashlib
import platform
import shutil
import sys
from pathlib import Path

from environment import ROOT, SetupError, say
from installers import linux, macos, windows
from installers.tools import YARD, fresh

MEGABYTE = 1_000_000
LIMIT, LIMIT_WITHOUT_SPEECH = 35, 30  # megabytes


def possible_targets() -> list[str]:
    if platform.system() == "Linux":
        return ["linux", "windows"] if platform.machine() == "x86_64" else ["linux"]
    return ["windows" if platform.system() == "Windows" else "macos"]


def build(target: str, *, speech: bool, earlier: Path | None) -> list[Path]:
    out = fresh(YARD / target / "out")
    if target == "macos":
        return macos.build(out)
    if target == "linux":
        return linux.build(out, speech=speech)
    return windows.build(out, speech=speech, earlier=earlier)


def publish(made: list[Path], dist: Path, limit: int) -> None:
    for path in made:
        if (size := path.stat().st_size / MEGABYTE) > limit:
            raise SetupError(f"{path.name} is {size:.1f} MB, over the limit of {limit} MB.")
    dist.mkdir(exist_ok=True)
    for path in made:
        for earlier in dist.glob(f"*{path.suffix}"):
            earlier.unlink()
        shutil.copy(path, dist)
        print(f"dist/{path.name}  {path.stat().st_size / MEGABYTE:.1f} MB", flush=True)
    files = sorted(path for path in dist.iterdir() if path.suffix in (".deb", ".xz", ".exe", ".dmg"))
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files)
    (dist / "SHA256SUMS").write_bytes("".join(lines).encode())


def main() -> int:
    possible = possible_targets()
    parser = argparse.ArgumentParser(prog="python3 build/run.py installers", description=__doc__)
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help=f"{' or '.join(possible)}; all by default"
    )
    parser.set_defaults(speech=True, upgrade_from=None)
    if "linux" in possible:
        parser.add_argument("--no-speech", dest="speech", action="store_false", help="leave speech out")
        parser.add_argument(
            "--upgrade-from",
            type=lambda name: ROOT / name,
            metavar="SETUP",
            help="also upgrade this earlier Windows setup (a path from the checkout) and continue its game",
        )
    args = parser.parse_args()
    for target in args.targets:
        if target not in possible:
            parser.error(f"this machine builds {' and '.join(possible)}, not {target}")
    if args.upgrade_from and not args.upgrade_from.is_file():
        parser.error(f"there is no file {args.upgrade_from}")
    try:
        for target in args.targets or possible:
            say(f"== {target}")
            made = build(target, speech=args.speech, earlier=args.upgrade_from)
            publish(made, ROOT / "dist", LIMIT if args.speech else LIMIT_WITHOUT_SPEECH)
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
