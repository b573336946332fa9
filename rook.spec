# PyInstaller's recipe for every platform. `python3 build/run.py installers` compiles the solver and runs it.

import re
import sys
import tomllib
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))
sys.path.insert(0, str(ROOT / "build"))

from installers import licences
from installers.product import APP_ID, AUTHORS, COPYRIGHT, MIME_TYPE, TITLE, VERSION

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
COMPILED = [module["name"] for module in PROJECT["tool"]["setuptools"]["ext-modules"]]
ICON = str(ROOT / "assets" / "art" / "icon.png")
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

# Libraries reach for these, but the game never does: an import-linter contract holds it to that.
UNUSED_MODULES = """
    Cython cython pyximport setuptools pkg_resources distutils numpy PIL psutil tkinter ssl _ssl _hashlib _uuid
    curses readline unittest pydoc doctest pygame.docs pygame.examples pygame.tests
""".split()
UNUSED_FILES = re.compile(
    r"NotoSans(Arabic|Georgian|Hebrew|JP|KR|SC)"  # pygame_gui's fonts for other scripts: 38 MB
    r"|libstdc\+\+|libgcc_s"  # the player's graphics driver needs the system's own
    r"|api-ms-win-|ucrtbase"  # part of Windows 10 and later
)


def modules(package):
    """Every module of a package, since commands and the public names are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def assets():
    files = [path for path in (ROOT / "assets").rglob("*") if path.is_file()]
    unused = (".py", ".pyc", ".po", ".pot")
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files if path.suffix not in unused]


def speech():
    """prismatoid's native folder has the name of one of its modules, which hides it from the analysis."""
    if not (prism := find_spec("prism")):
        return []
    native = Path(prism.origin).with_name("_native")
    return [(str(path), "prism/_native") for path in native.iterdir() if path.suffix != ".lib"]


def notices(analysis, files):
    """The licences of all that is bundled. The build stops at anything that has none."""
    sources = {Path(source) for __, source, __ in [*analysis.scripts, *analysis.pure, *files] if source}
    try:
        parts = licences.libraries(name for name, __, kind in files if kind != "EXTENSION")
        parts += licences.packages(distributions(), sources)
        (notice := Path(workpath) / "NOTICE.txt").write_text(licences.notice(parts), encoding="utf-8")
    except licences.NoNotice as error:
        raise SystemExit(str(error)) from error
    found = {"LICENSE.txt": ROOT / "LICENSE", "NOTICE.txt": notice}
    found |= {f"fonts/{path.name}": path for path in (ROOT / "assets" / "fonts").glob("*.txt")}
    for part in parts:
        found |= part.texts
    return [(f"licences/{name}", str(path), "DATA") for name, path in found.items()]


def belongs(entry):
    name, source, kind = entry
    if UNUSED_FILES.search(name):
        return False
    # A library from the build machine's own Linux would tie the bundle to that machine's glibc.
    own = any(Path(source).is_relative_to(folder) for folder in (ROOT, sys.prefix, sys.base_prefix))
    return own or kind == "SYMLINK" or WINDOWS or MACOS


def version_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


def program(name, *, console):
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        disable_windowed_traceback=True,
        icon=ICON if WINDOWS else None,
        version=version_details(name) if WINDOWS else None,
        upx=False,
    )


analysis = Analysis(
    [str(ROOT / "scenes" / "main.py")],
    pathex=[str(ROOT)],
    binaries=speech(),
    datas=assets(),
    hiddenimports=[*modules("game"), *modules("scenes"), *(["prism", "_cffi_backend"] if speech() else [])],
    excludes=UNUSED_MODULES,
)
plain = [name for name, __, __ in analysis.pure if name in COMPILED]
if plain:
    raise SystemExit(f"{', '.join(plain)} is not compiled, and a bundle must have the compiled solver.")

archive = PYZ(analysis.pure)
if WINDOWS:  # a windowed program has no standard streams, so the commands need a twin
    programs = [program("Rook", console=False), program("rook-console", console=True)]
else:
    programs = [program("rook", console=not MACOS)]
files = [entry for entry in [*analysis.binaries, *analysis.datas] if belongs(entry)]
folder = COLLECT(*programs, files, notices(analysis, files), name="rook", upx=False)

if MACOS:
    identifier = APP_ID.replace("_", "-")  # Apple allows no underscore
    record = f"{identifier}.record"
    BUNDLE(
        folder,
        name="Rook.app",
        icon=ICON,
        bundle_identifier=identifier,
        version=VERSION,
        info_plist={
            "CFBundleDisplayName": TITLE,
            "CFBundleLocalizations": ["en", "es"],
            "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Viewer", "LSItemContentTypes": [record]}],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSAppleEventsUsageDescription": f"{TITLE} speaks through VoiceOver.",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": record,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {
                        "public.filename-extension": ["rook"],
                        "public.mime-type": [MIME_TYPE],
                    },
                }
            ],
        },
    )
