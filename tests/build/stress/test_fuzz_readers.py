import os
import re
import subprocess
import sys

import pytest

from game.errors import BadInput
from stress import fuzz_readers
from tests.support.tables import SAMPLES

ROOT = SAMPLES.parents[1]


def test_damaged_input_always_gets_a_result_or_a_clear_refusal():
    out = subprocess.check_output(
        [sys.executable, fuzz_readers.__file__, "--cases", "60", "--seed", "0"],
        env=os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'build'}"},
        text=True,
    )
    both_outcomes = re.findall(r"(.+): [1-9]\d* read, [1-9]\d* refused", out)
    assert both_outcomes == list(fuzz_readers.readers())


@pytest.mark.parametrize(("fault", "verdict"), [(KeyError(), KeyError), (BadInput("a\nb"), AssertionError)])
def test_a_crash_or_an_unclear_refusal_fails_the_run(tmp_path, fault, verdict):
    def read(_path):
        raise fault

    with pytest.raises(verdict):
        fuzz_readers.refusal(read, tmp_path)
