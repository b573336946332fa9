import os
import stat
from contextlib import nullcontext
from types import SimpleNamespace

from game.storage.import_export import contents


def folder(name, **marks):
    """A link's own marks are not those of the folder that it leads to."""

    def marks_of(follow_symlinks=True):
        return SimpleNamespace() if follow_symlinks else SimpleNamespace(**marks)

    return SimpleNamespace(name=name, path=name, is_dir=lambda: True, stat=marks_of)


def test_the_chooser_leaves_out_what_each_system_hides(tmp_path, monkeypatch):
    junction = stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM | stat.FILE_ATTRIBUTE_REPARSE_POINT
    entries = [
        folder("My Music", st_file_attributes=junction),
        folder("OneDrive", st_file_attributes=stat.FILE_ATTRIBUTE_REPARSE_POINT),
        folder("Library", st_flags=stat.UF_HIDDEN),
        folder(".config"),
        folder("Games"),
    ]
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda path: nullcontext(entries))
        items = contents(tmp_path, ".rook")
    assert [item.path.name for item in items] == ["Games", "OneDrive"]
