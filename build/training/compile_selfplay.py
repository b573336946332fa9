"""Compile the training loop. Run it before train.py or imitate.py, and again after changing a .pxd file."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension  # type: ignore[import-untyped]

BUILD = Path(__file__).resolve().parents[1]
SCRATCH = str(BUILD.parent / ".work" / "selfplay")
# It only ever runs where it was built. These let the compiler use vectors for sums and square roots.
FLAGS = [
    "-O3",
    "-march=native",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fno-signed-zeros",
    "-fassociative-math",
]
if sys.platform == "win32":
    FLAGS = ["/fp:fast"]


def main() -> None:
    sources = [
        Extension(f"training.{name}", [str(BUILD / "training" / f"{name}.py")], extra_compile_args=FLAGS)
        for name in ("learner", "selfplay")
    ]
    modules = cythonize(sources, include_path=[str(BUILD.parent), str(BUILD)], build_dir=SCRATCH, force=True)  # type: ignore[no-untyped-call]
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(BUILD), SCRATCH
    command.ensure_finalized()
    command.run()


if __name__ == "__main__":
    main()
