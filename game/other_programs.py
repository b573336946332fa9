"""Starting a program that is not ours."""

import os
import sys


def users_environment() -> dict[str, str]:
    """A frozen build puts its own libraries first, and they could break another program."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", ""):
            variables["LD_LIBRARY_PATH"] = original
    return variables
