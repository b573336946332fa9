import configparser
import hashlib
import re
import shutil
import sys
from contextlib import nullcontext
from xml.etree import ElementTree

import pytest

from environment import ROOT, SetupError
from game.about import VERSION
from installers import linux, macos, smoke, tools
from installers.__main__ import publish
from installers.product import APP_ID, MIME_TYPE, fill

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the Linux installers are built on Linux")


@on_linux
def test_every_missing_tool_is_named_with_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError) as refusal:
        tools.require("makensis", "micromamba")
    first, second = str(refusal.value).splitlines()
    assert "makensis" in first and "apt install nsis" in first
    assert "micromamba" in second and "installation" in second


def test_the_version_is_written_in_one_place():
    files = [ROOT / "pyproject.toml", ROOT / "rook.spec", *(ROOT / "build" / "installers").glob("*.*")]
    assert [path.name for path in files if VERSION in path.read_text(encoding="utf-8")] == []


def test_the_setup_says_everything_in_both_languages():
    script = fill("rook.nsi", TARGET="", SETUP="", FILES="", SIZE=0)
    used = set(re.findall(r"\$\((\w+)\)", script))
    for language in ("ENGLISH", "SPANISHINTERNATIONAL"):
        assert set(re.findall(rf"LangString (\w+) \${{LANG_{language}}}", script)) == used


@on_linux
def test_the_deb_has_a_menu_entry_that_opens_records_in_both_languages(tmp_path):
    (tmp_path / "bundle").mkdir()
    (tmp_path / "bundle" / "rook").touch(0o600)
    (tmp_path / "bundle" / linux.NOTICE).parent.mkdir(parents=True)
    (tmp_path / "bundle" / linux.NOTICE).write_text("every part")
    linux.lay_out_deb(tmp_path / "bundle", tmp_path / "deb")
    share = tmp_path / "deb" / "usr" / "share"
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(share / "applications" / f"{APP_ID}.desktop", encoding="utf-8")
    entry = desktop["Desktop Entry"]

    assert (share.with_name("bin") / entry["Exec"].split()[0]).stat().st_mode & 0o777 == 0o755
    assert (share / "icons" / "hicolor" / "48x48" / "apps" / f"{entry['Icon']}.png").exists()
    assert next(share.glob("doc/*/copyright")).read_text().endswith("every part")
    assert entry["Comment[es]"] != entry["Comment"]
    record = ElementTree.parse(share / "mime" / "packages" / f"{APP_ID}.xml").getroot()[0]
    assert record.get("type") == MIME_TYPE == entry["MimeType"].rstrip(";")
    assert record.find("{*}glob").get("pattern") == "*.rook"
    listing = ElementTree.parse(share / "metainfo" / f"{APP_ID}.metainfo.xml")
    assert listing.find("releases/release").get("version") == VERSION
    assert [list(summary.attrib.values()) for summary in listing.findall("summary")] == [[], ["es"]]


@on_linux
@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
def test_a_binary_that_needs_too_new_a_glibc_fails_the_build(tmp_path, monkeypatch):
    shutil.copy("/bin/sh", tmp_path)
    monkeypatch.setattr(linux, "GLIBC", (2, 1))
    with pytest.raises(SetupError, match="sh needs glibc"):
        linux.check_glibc(tmp_path)


def test_a_new_installer_replaces_the_last_and_is_listed_with_its_checksum(tmp_path):
    dist = tmp_path / "dist"
    for name in ("old.deb", "setup.exe", "new.deb"):
        (tmp_path / name).write_text(name)
        publish([tmp_path / name], dist, limit=1)
    assert (dist / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in ("new.deb", "setup.exe")
    ]


def test_an_installer_over_the_limit_is_not_published(tmp_path):
    (tmp_path / "big.exe").write_bytes(bytes(1_100_000))
    with pytest.raises(SetupError, match=r"big\.exe is 1\.1 MB"):
        publish([tmp_path / "big.exe"], tmp_path / "dist", limit=1)
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize("fault", ["exit(3)", "import sys; sys.stderr.write('Traceback')"])
def test_the_smoke_test_fails_a_game_that_fails_or_shows_a_traceback(fault, tmp_path):
    command = [sys.executable, "-c", fault]
    with pytest.raises(SetupError, match="smoke test failed"):
        smoke.ask(smoke.Installed("fake", tmp_path, command, command, tmp_path, {}))


@pytest.mark.parametrize(
    ("faults", "tries", "fails"),
    [(["Resource busy"] * 2, 3, False), (["Resource busy"] * 9, 5, True), (["No space left"], 1, True)],
)
def test_hdiutil_is_tried_again_only_while_it_is_busy(monkeypatch, faults, tries, fails):
    tried = []

    def run(*command):
        tried.append(command)
        if len(tried) <= len(faults):
            raise SetupError(f"hdiutil: create failed - {faults[0]}")

    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos, "PAUSES", (0,) * 4)
    with pytest.raises(SetupError) if fails else nullcontext():
        macos.hdiutil("create")
    assert len(tried) == tries
