"""Compile the training loop. Run it before train.py or imitate.py, and again after changing a .pxd file."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension  # type: ignore[import-untyped]

BUILD = Path(__file__).resolve().parents[1]
SCRATCH = str(BUILD.parent / ".work" / "selfplay")


def main() -> None:
    source = Extension("training.selfplay", [str(BUILD / "training" / "selfplay.py")])
    modules = cythonize([source], include_path=[str(BUILD.parent)], build_dir=SCRATCH, force=True)  # type: ignore[no-untyped-call]
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(BUILD), SCRATCH
    command.ensure_finalized()
    command.run()


if __name__ == "__main__":
    main()
