import re
import shutil
import subprocess
import sys

import game
from tests.support.tables import SAMPLES

ROOT = SAMPLES.parents[1]


def test_the_example_in_the_manual_runs_and_uses_every_public_name(tmp_path, monkeypatch, capsys):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    example = re.search(r"## From Python.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    shutil.copy(SAMPLES / "finished-v1.rook", tmp_path / "sunday.rook")
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    result, totals, refusal = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"Seats \((0, 2|1, 3)\) win", result)
    assert (totals, refusal) == ("(305, 240, 305, 240)", "The game is over.")
    assert set(re.findall(r"game\.(\w+)", example)) == set(game.__all__)


def test_importing_the_package_loads_none_of_its_modules():
    code = "import sys, game; print([name for name in sys.modules if name.startswith('game.')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"
