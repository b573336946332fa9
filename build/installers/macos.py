"""macOS: an app in a disk image, beside a link to Applications to drag it to."""

import platform
import time
from pathlib import Path

from environment import SetupError, say
from installers import bundle, smoke
from installers.product import TITLE, VERSION
from installers.tools import YARD, fresh, require, run, scratch_folder

PAUSES = (2, 5, 15, 30)  # seconds before each further try


def hdiutil(*arguments: str | Path) -> None:
    """macOS scans a new image as it is made, and hdiutil then fails as busy."""
    for pause in PAUSES:
        try:
            run("hdiutil", *arguments)
        except SetupError as error:
            if not any(words in str(error) for words in ("Resource busy", "temporarily unavailable")):
                raise
            time.sleep(pause)
        else:
            return
    run("hdiutil", *arguments)


def build(out: Path) -> list[Path]:
    require("hdiutil", "codesign")
    app = bundle.freeze_natively(YARD / "macos") / "Rook.app"
    say("Packing")
    volume, image = fresh(YARD / "macos" / "volume"), out / f"Rook-{VERSION}-{platform.machine()}.dmg"
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    hdiutil("create", "-volname", TITLE, "-srcfolder", volume, "-format", "ULMO", "-ov", image)
    prove(image)
    return [image]


def prove(image: Path) -> None:
    with scratch_folder() as scratch:
        app = scratch / "Rook.app"
        hdiutil("attach", image, "-nobrowse", "-readonly", "-mountpoint", scratch / "volume")
        try:
            run("ditto", scratch / "volume" / app.name, app)
        finally:
            hdiutil("detach", scratch / "volume", "-force")
        # PyInstaller only warns if its ad hoc signing fails, and macOS calls such an app damaged.
        run("codesign", "--verify", "--all-architectures", "--deep", "--strict", app)
        rook = [str(app / "Contents" / "MacOS" / "rook")]
        smoke.prove(smoke.Installed("macos", app, rook, rook, scratch, {}))
