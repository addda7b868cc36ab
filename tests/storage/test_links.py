"""Saves that are links, and files that another user left."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.storage.chain import LOCK, SAVE, SYNCING
from tests.storage.support import RICH, cash_in, load, set_cash
from tests.support import eventually


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "synced").mkdir()
    (tmp_path / "data" / SAVE).symlink_to("../synced/aces.json")
    return tmp_path / "data"


def test_saving_goes_through_a_link(start, data, tmp_path):
    (tmp_path / "synced/aces.json").write_bytes(RICH)
    store = start(data)
    assert store.profile == load(RICH)
    for cash in (7, 8):
        set_cash(store, cash)
        assert store.flush()
    assert (data / SAVE).is_symlink() and cash_in(tmp_path / "synced/aces.json") == 8
    assert store.take_notices() == []


def test_two_folders_that_link_to_one_save_act_as_one(start, data, tmp_path):
    (tmp_path / "synced/aces.json").write_bytes(RICH)
    first, second = start(data), start(shutil.copytree(data, tmp_path / "other", symlinks=True))
    set_cash(first, 7)
    assert first.flush() and second.refresh() and second.profile.video.cash == 7


@pytest.mark.parametrize("target", ["../synced/aces.json", "../unmounted/aces.json", "../synced"])
def test_a_link_that_leads_to_no_file_is_kept_and_reported(start, data, tmp_path, target):
    (data / SAVE).unlink()
    (data / SAVE).symlink_to(target)
    before = sorted(tmp_path.rglob("*"))
    store = start(data)
    assert str(store.trouble).startswith("Cannot save: save.json links to no file")
    set_cash(store, 7)
    assert not store.flush()
    assert sorted(tmp_path.rglob("*")) == before and (data / SAVE).readlink() == Path(target)


def test_when_the_drive_comes_back_its_save_is_played_on(start, data, tmp_path):
    store = start(data)
    set_cash(store, 7)
    (tmp_path / "synced/aces.json").write_bytes(RICH)
    eventually(lambda: store.trouble is None)
    eventually(store.refresh)
    assert store.profile == load(RICH)


def test_a_kill_between_the_two_renames_does_not_break_the_link(start, data, tmp_path):
    (tmp_path / "synced" / SYNCING.replace(SAVE, "aces.json")).write_bytes(RICH)
    store = start(data)
    assert store.flush() and store.profile == load(RICH) and (data / SAVE).read_bytes() == RICH


def test_a_data_folder_that_links_to_nothing_is_named(start, tmp_path):
    (tmp_path / "data").symlink_to("unmounted")
    store = start(tmp_path / "data")
    set_cash(store, 7)
    assert not store.flush() and str(store.trouble) == "Cannot save: data links to nothing"


AS_ANOTHER_USER = """
import os, pathlib, sys
from game.scenes.games.registry import open_store
open_store(pathlib.Path(sys.argv[1]))  # imports what it needs while it may
if not os.getuid():
    os.setuid(65534)
store = open_store(pathlib.Path(sys.argv[1]))
store.profile.video.cash = 7
store.close()
print(store.trouble)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file_mode", "folder_mode", "outcome"),
    [
        (0o444, 0o777, "None"),
        (0o000, 0o777, "Cannot save: no permission for save.lock"),
        (0o444, 0o555, "Cannot save: the folder data is not writable"),
    ],
)
def test_a_lock_left_by_root_is_used_or_named(file_mode, folder_mode, outcome):
    with tempfile.TemporaryDirectory() as top:
        folder = Path(top, "data")
        folder.mkdir()
        (folder / LOCK).touch(file_mode)
        Path(top).chmod(0o755)
        folder.chmod(folder_mode)
        done = subprocess.run([sys.executable, "-c", AS_ANOTHER_USER, folder], capture_output=True, text=True)
        assert done.stdout.strip() == outcome, done.stderr
        assert (folder / SAVE).exists() == (outcome == "None")
