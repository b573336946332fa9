import sysconfig
import tomllib
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from assets import ASSETS
from environment import project
from installers import licences
from installers.licences import NoNotice, Part


def test_a_library_or_font_with_no_notice_fails_the_build():
    with pytest.raises(NoNotice, match=r"Comic\.ttf, libnew-1a2b\.so\.1\.0, new\.dll"):
        licences.libraries(["pygame/SDL2.dll", "x/new.dll", "libnew-1a2b.so.1.0", "Comic.ttf", "icon.png"])


def test_a_library_brings_its_texts_and_its_source():
    parts = licences.libraries(["prismatoid.libs/libsigc-3-1259bf1e.0.so.0.0.0"])
    assert {"LGPL-3.txt", "GPL-3.txt", "python.txt"} <= {name for part in parts for name in part.texts}
    assert "source: https://github.com/libsigcplusplus" in licences.notice(parts)
    assert "Opus" not in licences.notice(parts)


def test_what_only_windows_on_arm_bundles_has_notices():
    names = [part.name for part in licences.libraries(["ogg.dll", "libzlib.dll", "libwinpthread-1.dll"])]
    assert {"Ogg", "zlib or zlib-ng"} <= set(names) and any("MinGW" in name for name in names)


def test_a_copyleft_part_with_no_source_fails_the_build():
    with pytest.raises(NoNotice, match="libnew"):
        licences.notice([Part("libnew", "LGPL-2.1", {}, "")])


def test_a_package_with_no_licence_text_fails_the_build(tmp_path):
    (info := tmp_path / "bare-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (info / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    assert licences.packages([Distribution.at(info)], set()) == []
    with pytest.raises(NoNotice, match="bare"):
        licences.packages([Distribution.at(info)], {tmp_path / "bare.py"})


def test_the_table_and_the_folder_of_texts_agree():
    parts = tomllib.loads(licences.TABLE.read_text(encoding="utf-8"))["parts"].values()
    named = {text for part in parts for text in part.get("texts", [])}
    assert named == {path.stem for path in licences.TEXTS.iterdir()}


def test_todays_dependencies_their_libraries_and_the_games_fonts_all_have_notices():
    """So that a new one fails here, and not first in a release."""
    installed = {package.name.lower().replace("_", "-") for package in distributions()}
    names = {Requirement(line).name for line in project()["project"]["dependencies"]} & installed
    packages = [distribution(name) for name in names - {"cython"}]  # which rook.spec leaves out
    files = {Path(file.locate()) for package in packages for file in package.files}
    extension = sysconfig.get_config_var("EXT_SUFFIX")
    shared = [
        path for path in files if path.suffix not in (".ttf", ".otf") and not path.name.endswith(extension)
    ]
    parts = licences.libraries(map(str, [*shared, *ASSETS.rglob("*")])) + licences.packages(packages, files)
    assert "FreeType" in licences.notice(parts) and "github.com/tqdm/tqdm" in licences.notice(parts)
