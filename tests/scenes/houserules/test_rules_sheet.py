import os
import random
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from html import unescape

import pytest

from assets import ASSETS
from game.core.rules import Rules
from game.language import set_language
from game.words.rules_text import describe
from scenes import routes
from scenes.houserules.rules_sheet import rules_sheet
from tests.support.referee import random_rules

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
QUIET += " --disable-component-update --disable-sync"


def test_the_page_has_every_rule_needs_no_other_file_and_keeps_a_name_as_text():
    rules = replace(Rules(), name="</title><script>alert(1)</script> & {x}")
    sheet = rules_sheet(rules)
    assert "<script" not in sheet and unescape(sheet).count(rules.name) == 2
    assert all(it in unescape(sheet) for section in describe(rules) for it in section.sentences)
    assert not re.search(r"src=|href=|url\((?!data:|#)", sheet)
    assert re.findall(r"<b>(\w+)</b>", sheet) == [*map(str, range(5, 15)), "ROOK"]
    assert re.findall(r"<i>\+(\d+)", sheet) == ["5", "10", "10", "20"]


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
@pytest.mark.parametrize("paper", ["letter", "A4"])
def test_the_wordiest_rules_print_on_one_sheet(tmp_path, paper):
    rng = random.Random(1)
    rules = max((random_rules(rng) for __ in range(60)), key=lambda rules: len(str(describe(rules))))
    set_language("es")
    try:
        sheet = rules_sheet(replace(rules, name="W" * 200))
    finally:
        set_language("en")
    (page := tmp_path / "a.html").write_text(sheet.replace("@page {", f"@page {{ size: {paper};"), "utf-8")
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    files = f"--user-data-dir={tmp_path}", f"--print-to-pdf={tmp_path / 'a.pdf'}", page.as_uri()
    subprocess.run([CHROMIUM, *QUIET.split(), *as_root, *files], check=True, capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "a.pdf").read_bytes())) == 1


def test_printing_opens_the_page_and_never_replaces_another_file(player, tmp_path, monkeypatch):
    documents, browser = tmp_path, []
    monkeypatch.setattr("game.storage.import_export.places", lambda: [("Documents", documents)])
    monkeypatch.setattr("webbrowser.open", lambda address: not browser.append(address))
    (own := documents / "Kentucky-Discard.html").write_text("mine")
    me = player()
    routes.house_rules(me.app)
    for __ in range(2):
        me.click("print")
        assert "open in your browser" in me.words
        me.click("OK")
    page = documents / "Kentucky-Discard-2.html"
    assert browser == [page.as_uri()] * 2 and own.read_text() == "mine"
    assert page.read_text("utf-8") == rules_sheet(me.app.settings.rules)


@pytest.mark.skipif(sys.platform != "linux", reason="only a frozen Linux build changes the library path")
def test_a_real_browser_command_is_started_without_the_bundles_libraries(tmp_path):
    (script := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1 [$LD_LIBRARY_PATH]" > {tmp_path}/seen\n'
    )
    script.chmod(0o755)
    code = "import sys, pathlib; sys.frozen = True; from scenes.kit.system.browser import show_in_browser"
    code += "; assert show_in_browser(pathlib.Path('/a b.html'))"
    variables = os.environ | {"BROWSER": str(script), "LD_LIBRARY_PATH": "/bundle"}
    subprocess.run([sys.executable, "-c", code], env=variables, check=True, cwd=ASSETS.parent)
    assert (tmp_path / "seen").read_text() == "file:///a%20b.html []\n"
