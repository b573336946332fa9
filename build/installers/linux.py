"""Linux: a .deb and a portable .tar.xz of one bundle."""

import platform
import re
import shutil
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import median

from PIL import ImageGrab

from assets import ASSETS
from environment import ROOT, SetupError, say
from installers import (
    bundle,
    desktop,
    household_smoke,
    pictures,
    smoke,
    speech_server,
    speech_smoke,
    window_smoke,
)
from installers.product import APP_ID, PACKAGE, VERSION, fill
from installers.tools import YARD, fresh, require, run, scratch_folder, virtual_screen

GLIBC = (2, 28)  # the oldest that the game must run on
SPEECH_GLIBC = (2, 34)  # loaded only when speech is switched on
NOTICE = "_internal/licences/NOTICE.txt"
SCREENS = {desktop.Screen(1366, 768): True, desktop.Screen(1024, 600): False}  # True: with a whole hand
THROUGH_OPENGL = {"SDL_FRAMEBUFFER_ACCELERATION": "opengl"}  # as SDL draws on Wayland
MACHINE = platform.machine()
NAMES = {"x86_64": ("linux-64", "amd64"), "aarch64": ("linux-aarch64", "arm64")}  # conda's and Debian's


def build(out: Path, *, speech: bool) -> list[Path]:
    if MACHINE not in NAMES:
        raise SetupError(f"The Linux installers are built on {' or '.join(NAMES)}, and this is {MACHINE}.")
    require("micromamba", "gcc", "strip", "objdump", "dpkg-deb", *desktop.TOOLS)
    require(*speech_server.TOOLS if speech else ())
    folder = freeze(speech=speech)
    check_glibc(folder)
    say("Packing")
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(pack, folder, out) for pack in (pack_deb, pack_archive)]
    deb, archive = (job.result() for job in jobs)
    prove(deb, archive, speech=speech)
    return [deb, archive]


def freeze(*, speech: bool) -> Path:
    yard, python = YARD / "linux", f"python{bundle.PYTHON}"
    wheels = f"{MACHINE}-manylinux_{SPEECH_GLIBC[0]}_{SPEECH_GLIBC[1]}"
    prefix = bundle.conda_python(
        yard, NAMES[MACHINE][0], wheels, f"lib/{python}/site-packages", speech=speech
    )
    source = bundle.stage(yard)
    # No -lm: it would ask for this machine's versions of exp and log, where Python's own will do.
    bundle.cross_compile(source, ["gcc", "-fPIC", f"-I{prefix}/include/{python}"], ".so")
    folder = bundle.freeze(source, [prefix / "bin" / "python"]) / "rook"
    # Only Python's own: strip can break a library whose paths a wheel's maker has patched.
    run("strip", *folder.glob("_internal/libpython*"), *folder.rglob("lib-dynload/*.so"))
    return folder


def check_glibc(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_file() and path.read_bytes().startswith(b"\x7fELF"):
            versions = re.findall(r"GLIBC_(\d+)\.(\d+)", run("objdump", "--private-headers", path))
            needed = max(((int(major), int(minor)) for major, minor in versions), default=GLIBC)
            name = path.relative_to(folder)
            limit = (
                SPEECH_GLIBC if re.search("prism|cffi", str(path.resolve().relative_to(folder))) else GLIBC
            )
            if needed > limit:
                raise SetupError(
                    f"{name} needs glibc {needed[0]}.{needed[1]}, newer than {limit[0]}.{limit[1]}."
                )


def pack_archive(folder: Path, out: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    path = out / f"rook-{VERSION}-linux-{MACHINE}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        archive.add(folder, f"rook-{VERSION}", filter=anonymous)
    return path


def lay_out_deb(folder: Path, tree: Path) -> None:
    """The bundle, with what a desktop needs to list it and to open .rook files with it."""

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    shutil.copytree(folder, tree / "usr" / "lib" / PACKAGE, symlinks=True)
    place("usr/bin/rook").symlink_to(f"../lib/{PACKAGE}/rook")
    icons = "usr/share/icons/hicolor"
    for size in pictures.ICON_SIZES:
        pictures.icon(size).save(place(f"{icons}/{size}x{size}/apps/{APP_ID}.png"))
    shutil.copy(ASSETS / "art" / "icon.svg", place(f"{icons}/scalable/apps/{APP_ID}.svg"))
    notices = (
        (ROOT / "LICENSE").read_text(encoding="utf-8") + "\n" + (folder / NOTICE).read_text(encoding="utf-8")
    )
    kibibytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    texts = {
        f"usr/share/applications/{APP_ID}.desktop": fill("rook.desktop"),
        f"usr/share/metainfo/{APP_ID}.metainfo.xml": fill("metainfo.xml", DATE=date.today()),
        f"usr/share/mime/packages/{APP_ID}.xml": fill("mime.xml"),
        f"usr/share/doc/{PACKAGE}/copyright": notices,
        "DEBIAN/control": fill(
            "control", ARCHITECTURE=NAMES[MACHINE][1], SIZE=kibibytes, GLIBC=f"{GLIBC[0]}.{GLIBC[1]}"
        ),
    }
    for name, text in texts.items():
        place(name).write_text(text, encoding="utf-8")
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():  # whatever the builder's umask
            path.chmod(0o755 if path.is_dir() or path.name == "rook" else 0o644)


def pack_deb(folder: Path, out: Path) -> Path:
    tree, path = fresh(YARD / "linux" / "deb"), out / f"{PACKAGE}_{VERSION}_{NAMES[MACHINE][1]}.deb"
    lay_out_deb(folder, tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, path)
    return path


def prove(deb: Path, archive: Path, *, speech: bool) -> None:
    with scratch_folder() as scratch, virtual_screen() as screen:
        run("dpkg-deb", "--extract", deb, scratch / "deb")
        rook = [str(scratch / "deb" / "usr" / "bin" / "rook")]
        game = smoke.Installed("linux", scratch / "deb", rook, rook, scratch, screen)
        smoke.prove(game)
        say(f"  shows its menu after {median(seconds_to_menu(game) for __ in range(5)):.2f} s")

        portable = scratch / "Mis juegos añejos"
        portable.mkdir()
        run("tar", "--extract", "--file", archive, "--directory", portable)
        rook = [str(portable / f"rook-{VERSION}" / "rook")]
        smoke.check(
            smoke.starts_and_saves_a_game, smoke.Installed("portable", portable, rook, rook, scratch, screen)
        )

        for size, fully in SCREENS.items():
            with desktop.virtual_desktop(size) as shown_on:
                shutil.rmtree(game.home)
                variables = {**shown_on.variables, **({} if fully else THROUGH_OPENGL)}
                window_smoke.prove(replace(game, variables=variables), shown_on, fully=fully)
                if fully:
                    household_smoke.prove(replace(game, variables=variables), shown_on)
                if fully and speech:
                    speech_smoke.prove(game, shown_on)


def seconds_to_menu(game: smoke.Installed) -> float:
    """From launch until the black screen shows something. Only reported: a busy machine must not fail."""

    def is_lit() -> bool:
        return ImageGrab.grab(xdisplay=game.variables["DISPLAY"]).getbbox() is not None

    smoke.wait_for(lambda: not is_lit(), "a window stayed open")
    start = time.perf_counter()
    with smoke.running(game, game.window):
        smoke.wait_for(is_lit, "the menu did not show")
        return time.perf_counter() - start
