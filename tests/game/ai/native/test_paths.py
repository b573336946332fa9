"""The C, on each of its paths, and its Python twins must agree to the last bit."""

import json
import os
import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from game.ai.native import bits
from game.ai.native.solver import COMPILED

ROOT = Path(__file__).parents[4]
compiled = pytest.mark.skipif(not COMPILED, reason="needs the compiled modules")


@cache
def sample_work(cpu, *arguments):
    command = [sys.executable, "-P", str(Path(__file__).with_name("sample_work.py")), *arguments]
    variables = os.environ | {"ROOK_CPU": cpu, "PYTHONPATH": str(ROOT)}
    return json.loads(subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout)


@compiled
@pytest.mark.parametrize(("cpu", "width"), [("portable", 0), ("sse2", 128)])
def test_every_path_gives_the_same_replies(cpu, width):
    assert sample_work(cpu)["bits"] == width * (platform.machine().lower() in ("x86_64", "amd64"))
    assert sample_work(cpu)["work"] == sample_work("")["work"]


@compiled
def test_the_python_twins_give_the_same_replies_as_the_c():
    assert sample_work("")["compiled"] and not sample_work("", "source")["compiled"]
    assert sample_work("", "source")["work"] == sample_work("")["work"]


def test_the_constants_are_the_same_in_c_and_in_python():
    in_c = {}
    for name, value in re.findall(
        r"^    ([A-Z_0-9]+) = (.+)$", Path(bits.__file__).with_suffix(".pxd").read_text(), re.M
    ):
        in_c[name] = eval(value, {}, in_c)
    assert in_c == {name: value for name, value in vars(bits).items() if name.isupper()}
