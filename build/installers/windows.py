"""Windows: a per-user setup program, built on Windows or, on Linux, under Wine."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from environment import say
from game.formats.record import record_to_json
from installers import bundle, household_smoke, pictures, smoke, window_smoke
from installers.desktop import TOOLS, Desktop, Screen, virtual_desktop
from installers.product import PACKAGE, TITLE, VERSION, fill
from installers.tools import MINGW, YARD, require, run, scratch_folder

HERE = YARD / "windows"
FILE_TYPE_KEY = r"HKCU\Software\Classes\.rook"
UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PACKAGE}"
PLAIN, LAPTOP = Screen(1366, 768), Screen(1920, 1080, 150)
SCREENS = (LAPTOP, Screen(1024, 600), Screen(1366, 768, 125), Screen(3840, 2160, 200))
ASK_DPI = (
    "from ctypes import windll; windll.user32.SetProcessDPIAware(); print(windll.user32.GetDpiForSystem())"
)


def build(out: Path, *, speech: bool, earlier: Path | None) -> list[Path]:
    if os.name == "nt":
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
        require("makensis")
        # NSIS for Windows ships 32-bit stubs only, and Wine here runs 64-bit programs only.
        setup = pack(bundle.freeze_natively(HERE) / "rook", out, "x86-unicode")
        prove(setup, [], {})
        return [setup]
    require("micromamba", "wine", "wineserver", MINGW, "makensis", *TOOLS)
    with wine() as variables:
        setup = pack(freeze_under_wine(variables, speech=speech), out, "amd64-unicode")
        prove(setup, [smoke.program("wine")], variables)
    for screen in SCREENS:
        with wine(screen) as variables, installed(setup, [smoke.program("wine")], variables) as game:
            dpi = run("wine", HERE / "python" / "python.exe", "-c", ASK_DPI, env=os.environ | variables)
            smoke.expect(dpi.split()[-1] == str(96 * screen.scaling // 100), f"Wine is not {screen}")
            window_smoke.prove(game, Desktop(screen, variables), fully=screen == LAPTOP)
            if screen == LAPTOP:
                household_smoke.prove(game, Desktop(screen, variables))
    if earlier:
        prove_upgrade(earlier, setup)
    return [setup]


@contextmanager
def wine(screen: Screen = PLAIN) -> Iterator[dict[str, str]]:
    """A Windows of our own, as the variables that run a program in it."""
    with virtual_desktop(screen) as desktop:
        variables = dict(desktop.variables) | {
            "WINEPREFIX": str(HERE / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
            "LC_ALL": "C.UTF-8",
        }
        (HERE / "wine").mkdir(parents=True, exist_ok=True)

        def detached(*command: str) -> None:
            """Wine's services outlive the command that starts them, and would hold a pipe open."""
            silent = subprocess.DEVNULL
            subprocess.run(command, env=os.environ | variables, stdin=silent, stdout=silent, stderr=silent)

        try:
            detached("wineserver", "--kill")  # an interrupted build's, whose screen is gone
            dpi = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * screen.scaling // 100), "/f"]
            detached("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *dpi)
            detached("wineserver", "--kill")  # Wine reads the scaling as it starts
            detached("wineserver", "--wait")
            detached("wineserver", "--persistent")
            detached("wine", "winecfg", "/v", "win10")
            yield variables
        finally:
            detached("wineserver", "--kill")


def windows_path(path: Path) -> str:
    return str(path) if os.name == "nt" else "Z:" + str(path).replace("/", "\\")


def freeze_under_wine(variables: dict[str, str], *, speech: bool) -> Path:
    prefix = bundle.conda_python(HERE, "win-64", "x86_64-pc-windows-msvc", "Lib/site-packages", speech=speech)
    source = bundle.stage(HERE)
    compiler = [MINGW, "-static-libgcc", "-DMS_WIN64", f"-I{prefix}/include"]
    libraries = [f"-L{prefix}/libs", f"-lpython{bundle.PYTHON.replace('.', '')}"]
    bundle.cross_compile(source, compiler, ".pyd", libraries)
    env = os.environ | variables | {"WINEPATH": windows_path(prefix / "Library" / "bin")}
    return bundle.freeze(source, ["wine", prefix / "python.exe"], env) / "rook"


def pack(folder: Path, out: Path, target: str) -> Path:
    say("Packing")
    setup = out / f"Rook-{VERSION}-Setup.exe"
    pictures.save_windows_icon(HERE / "rook.ico")
    pictures.save_setup_panel(HERE / "panel.bmp")
    kibibytes = sum(path.stat().st_size for path in folder.rglob("*")) // 1024
    script = fill("rook.nsi", TARGET=target, SETUP=setup, FILES=folder / "*", SIZE=kibibytes)
    (HERE / "rook.nsi").write_text(script, encoding="utf-8-sig")
    run("makensis", "-WX", "-V2", HERE / "rook.nsi", env=os.environ | {"LC_ALL": "C.UTF-8"})
    return setup


def unquoted(option: str, folder: Path) -> list[str]:
    """NSIS takes the rest of the line as the folder, and ignores the option if it is quoted for a space."""
    return f"{option}={windows_path(folder)}".split(" ")


def install(setup: Path, folder: Path, launcher: Sequence[str], variables: dict[str, str]) -> None:
    run(*launcher, setup, "/S", *unquoted("/D", folder), env=os.environ | variables)


@contextmanager
def installed(setup: Path, launcher: Sequence[str], variables: dict[str, str]) -> Iterator[smoke.Installed]:
    """It is uninstalled afterwards, or its shortcuts would pass for those of the next setup."""
    with scratch_folder() as scratch:
        folder = scratch / "My Programs" / "Rook"
        install(setup, folder, launcher, variables)
        window, console = ([*launcher, str(folder / name)] for name in ("Rook.exe", "rook-console.exe"))
        try:
            yield smoke.Installed("windows", folder, window, console, scratch, variables, windows_path)
        finally:
            if folder.exists():  # with _?= it runs in place, and so is waited for
                run(
                    *launcher,
                    folder / "Uninstall.exe",
                    "/S",
                    *unquoted("_?", folder),
                    env=os.environ | variables,
                )


def prove_upgrade(earlier: Path, setup: Path) -> None:
    """Leave a hand half played in an earlier release, install this one over it, and finish the hand."""
    say(f"Upgrading {earlier.name}")
    launcher = [smoke.program("wine")]
    with wine() as variables, installed(earlier, launcher, variables) as game:
        desktop = Desktop(PLAIN, variables)

        def presses_enter_until_two_tricks_are_played() -> bool:
            time.sleep(window_smoke.THOUGHT)
            desktop.do("key", "Return")
            return len(window_smoke.played_cards(game)) >= 8

        smoke.expect(VERSION not in smoke.ask(game, "--version"), f"{earlier.name} is not an earlier release")
        with desktop.managed():
            with smoke.running(game, [*game.window, *window_smoke.NEW_GAME, "--speed", "instant"]) as process:
                smoke.wait_for(desktop.window, "the earlier release did not open")
                smoke.wait_for(presses_enter_until_two_tricks_are_played, "the earlier release did not play")
                desktop.do("key", "alt+F4")
                smoke.finish(game, process)
            left = game.saved()
            install(setup, game.folder, launcher, variables)
            smoke.expect(
                VERSION in smoke.ask(game, "--version"), "the setup did not replace the earlier release"
            )
            with window_smoke.sitting(game, desktop) as me:
                me.decision()
                me.photograph("upgraded-menu")
                me.play()
                me.photograph("upgraded-score")
        record = game.saved()
        assert left and record
        continued = record.actions[: len(left.actions)] == left.actions and record.replay().results
        smoke.expect(continued, "the earlier release's game was not continued")
        say(f"  continues its game from action {len(left.actions)} to the score")


def prove(setup: Path, launcher: Sequence[str], variables: dict[str, str]) -> None:
    """Install silently, play, upgrade and uninstall, as one player would over the years."""
    env = os.environ | variables

    def is_registered(key: str) -> bool:
        return not subprocess.run([*launcher, "reg", "query", key], env=env, capture_output=True).returncode

    def shortcuts() -> list[Path]:
        if launcher:
            roaming = next((HERE / "wine").glob("drive_c/users/*/AppData/Roaming"))
            desktop = roaming.parent.with_name("Desktop")
        else:  # OneDrive moves the desktop
            roaming, desktop = Path(os.environ["APPDATA"]), platformdirs.user_desktop_path()
        places = (desktop, roaming / "Microsoft/Windows/Start Menu/Programs")
        return [link for place in places if (link := place / f"{TITLE}.lnk").exists()]

    with installed(setup, launcher, variables) as game:
        scratch, folder = game.scratch, game.folder
        smoke.expect(len(shortcuts()) == 2, "the setup made no Start menu or desktop shortcut")
        smoke.expect(is_registered(UNINSTALL_KEY), "the setup did not list the game among the installed apps")
        smoke.expect(is_registered(FILE_TYPE_KEY), "the setup did not register .rook files for this user")
        smoke.prove(game)

        say("  opens a record on a double click")
        record = scratch / "partida de mamá.rook"
        saved = game.saved()
        assert saved
        record.write_text(record_to_json(saved), encoding="utf-8")
        game.forget_saved()
        double_click = [*launcher, os.environ.get("COMSPEC", "cmd"), "/c", "start", "", windows_path(record)]
        with smoke.running(game, double_click):
            smoke.wait_for(game.saved, "a double click on a .rook file did not open it")

        say("  keeps the player's files through an upgrade and an uninstall")
        kept = smoke.contents(game.home)
        (outdated := folder / "_internal" / "outdated.pyd").touch()
        install(setup, folder, launcher, variables)
        smoke.expect(not outdated.exists(), "an upgrade left the old version's files")
        run(*launcher, folder / "Uninstall.exe", "/S", env=env)
        smoke.wait_for(
            lambda: (
                not (
                    folder.exists() or shortcuts() or any(map(is_registered, (FILE_TYPE_KEY, UNINSTALL_KEY)))
                )
            ),
            "the uninstaller left files, shortcuts or its entry behind",
        )
        smoke.expect(smoke.contents(game.home) == kept, "an upgrade or uninstall changed the player's files")
