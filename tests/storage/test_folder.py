import tempfile
from pathlib import Path

import platformdirs

from game.storage.folder import CRASH_LOG, LONGEST_LOG, data_folder, write_crash_log


def test_the_flag_comes_before_the_variable_and_that_before_the_platform(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POCKET_ACES_DATA", "variable")
    assert (data_folder("flag"), data_folder(None)) == (tmp_path / "flag", tmp_path / "variable")
    assert data_folder("~/aces") == Path.home() / "aces"
    monkeypatch.setenv("POCKET_ACES_DATA", "")
    assert data_folder(None) == platformdirs.user_data_path("pocket-aces", appauthor=False)


def test_the_crash_log_keeps_earlier_entries(tmp_path):
    write_crash_log(tmp_path / "new", "first")
    path = write_crash_log(tmp_path / "new", "second \udce9\n")
    assert (path, path.read_text()) == (tmp_path / "new" / CRASH_LOG, "first\n\nsecond \\udce9\n\n")


def test_the_crash_log_is_bounded_and_keeps_the_latest(tmp_path):
    for text in ("a" * 40_000, "b" * 100_000, "c" * 40_000 + "end"):
        log = write_crash_log(tmp_path, text).read_bytes()
        assert len(log) <= LONGEST_LOG
        assert log.rstrip().endswith(text[-3:].encode())


def test_the_crash_log_falls_back_to_the_temp_folder_and_then_to_nothing(tmp_path, monkeypatch):
    (tmp_path / CRASH_LOG).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = write_crash_log(tmp_path, "boom")
    assert (path.name.startswith("pocket-aces-crash-"), path.read_text()) == (True, "boom\n\n")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert write_crash_log(tmp_path, "boom") is None
