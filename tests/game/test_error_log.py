import pytest

from game import error_log
from game.error_log import log_error, log_to, logged


def test_an_error_that_is_passed_over_is_written_once(tmp_path):
    log_to(file := tmp_path / "new" / "error.log")
    for __ in range(3):
        with logged("Copying failed", OSError):
            raise OSError("100% of mamá's clipboard")
    with pytest.raises(KeyError), logged("Copying failed", OSError):
        raise KeyError
    (line,) = file.read_text(encoding="utf-8").splitlines()
    assert "Copying failed: OSError" in line and "100% of mamá" in line


def test_the_log_stays_small(tmp_path, monkeypatch):
    monkeypatch.setattr(error_log, "LONGEST", 1000)
    log_to(tmp_path / "error.log")
    for number in range(100):
        log_error("Again", number)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2100
    assert "Again: 99" in (tmp_path / "error.log").read_text()


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path, capsys):
    (tmp_path / "file").touch()
    log_to(tmp_path / "file" / "error.log")
    log_error("Lost", "for good")
    assert not capsys.readouterr().err
