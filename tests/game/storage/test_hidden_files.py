import os
import stat
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from game.storage import import_export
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


@pytest.mark.skipif(sys.platform == "win32", reason="its drives have letters")
def test_a_usb_drive_is_among_the_places_and_an_empty_mount_point_is_not(tmp_path, monkeypatch):
    for name in "KINGSTON", "unplugged":
        (tmp_path / name).mkdir()
    monkeypatch.setattr(import_export, "_MOUNTS", (str(tmp_path), str(tmp_path / "none")))
    monkeypatch.setattr("os.path.ismount", lambda path: path.name == "KINGSTON")
    assert [it for it in import_export.places() if it[1].parent == tmp_path and it[0] == it[1].name] == [
        ("KINGSTON", tmp_path / "KINGSTON")
    ]
