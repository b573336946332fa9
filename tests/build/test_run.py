import os
import re
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import environment
import run
from environment import LOCK, ROOT, SetupError

TOY = """
[project]
name = "toy"
version = "1"
[tool.setuptools]
packages = ["game"]
ext-modules = [{ name = "game.toy", sources = ["game/toy.py"], optional = true }]
"""


def test_the_lock_pins_every_dependency_to_a_version_that_it_allows():
    lines = [line for line in LOCK.read_text().splitlines() if not line.startswith("#")]
    pins = dict(line.split(" ;")[0].split("==") for line in lines)
    for group in environment.project()["dependency-groups"]:
        for wanted in map(Requirement, environment.requirements(group)):
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_the_lock_names_no_host_and_no_path():
    assert not re.search(r"://|\s/|^-", LOCK.read_text(), re.MULTILINE)


@pytest.mark.parametrize("arguments", [[], ["dance"], ["script"], ["script", "../run"]])
def test_a_wrong_command_is_answered_with_the_right_ones(arguments, capsys):
    assert run.main(arguments) == 2
    assert re.search("play|prove_wheel", capsys.readouterr().err)


def test_the_test_command_runs_every_check_and_names_those_that_fail(monkeypatch, capfd):
    monkeypatch.setattr(run, "prepare", lambda group: sys.executable)
    monkeypatch.setattr(run, "CHECKS", {"first": ["-c", "exit(1)"], "second": ["-c", "print('ran')"]})
    assert run.main(["test"]) == 1
    out, err = capfd.readouterr()
    assert "ran" in out
    assert err.strip() == "Failed: first"


def test_a_python_without_pip_is_told_the_fix(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match="apt install python3-venv"):
        environment.create(tmp_path / "env")


def test_speech_never_blocks_an_install(capsys):
    pip = [sys.executable, "-c", "import sys; sys.exit('prismatoid' in sys.argv)"]
    environment.install(pip, ["msgspec", "prismatoid"])
    assert "no speech" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("cc") or os.name == "nt", reason="needs a compiler that CC can replace")
def test_a_compiled_module_never_hides_an_edit_to_its_source(tmp_path):
    for name in ("build", "game", ".work"):
        (tmp_path / name).mkdir()
    for name in ("environment.py", LOCK.name):
        shutil.copy(ROOT / "build" / name, tmp_path / "build")
    (tmp_path / "pyproject.toml").write_text(TOY)
    (tmp_path / "game" / "__init__.py").touch()
    code = (
        "import sys, environment; environment.compile_modules(sys.executable); from game import toy; "
        "print(toy.ANSWER, 'plain' if toy.__file__.endswith('.py') else 'compiled')"
    )

    def launch(answer, compiler="cc"):
        (tmp_path / "game" / "toy.py").write_text(f"ANSWER = {answer}\n")
        env = os.environ | {"PYTHONPATH": "build", "CC": compiler, "CFLAGS": "-O0"}
        done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True)
        return done.stdout.decode().strip(), "Compiling" in done.stderr.decode()

    assert launch(1) == ("1 compiled", True)
    assert launch(1) == ("1 compiled", False)
    assert launch(2) == ("2 compiled", True)
    assert launch(3, "no-such-compiler") == ("3 plain", True)
    assert launch(3, "no-such-compiler") == ("3 plain", False)
