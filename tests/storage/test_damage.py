import errno
import os

import pytest

from game.scenes.games.registry import full_profile
from game.storage import document, files
from game.storage.chain import BACKUP, NEXT, SAVE, SCRATCH, SYNCING
from game.storage.document import LARGEST_FILE
from game.storage.video import VideoRecord
from tests.storage.support import FIRST, RICH, cash_in, edited, kept_aside, load, set_cash, told
from tests.support import eventually

DAMAGE = {
    "empty": b"",
    "cut": RICH[:5000],
    "zeros": bytes(len(RICH)),
    "zero tail": RICH[:4096].ljust(len(RICH), b"\0"),
    "noise": bytes(range(256)) * 9,
    "half a UTF-16 letter": RICH.decode().encode("utf-16")[:-1],
    "other JSON": b"[1, 2]",
    "no version": b'{"settings": {}}',
    "too deep": b"[" * 100_000,
    "too large": RICH.ljust(LARGEST_FILE + 1),
}
NEWER = edited("version", document.VERSION + 1)


def make_pipe(path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("no named pipes here")
    os.mkfifo(path)


def make_folder(path):
    (path / "inside").mkdir(parents=True)


def make_link_loop(path):
    path.symlink_to(path)


@pytest.mark.slow
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_loads(start, tmp_path, kind):
    (tmp_path / SAVE).write_bytes(DAMAGE[kind])
    (tmp_path / BACKUP).write_bytes(RICH)
    store = start()
    assert store.profile == load(RICH)
    assert store.flush()
    (notice,) = told(store)
    assert "damaged: last good copy loaded" in notice[:44]
    assert kept_aside(tmp_path) == [DAMAGE[kind]]
    assert (tmp_path / BACKUP).read_bytes() == RICH
    again = start()
    assert (again.profile, again.take_notices()) == (load(RICH), [])


@pytest.mark.slow
@pytest.mark.parametrize("make", [make_pipe, make_folder, make_link_loop])
@pytest.mark.parametrize("name", [SAVE, BACKUP, NEXT, SYNCING, SCRATCH])
def test_something_that_is_no_file_stops_neither_loading_nor_saving(start, tmp_path, name, make):
    (tmp_path / (BACKUP if name == SAVE else SAVE)).write_bytes(RICH)
    make(tmp_path / name)
    store = start()
    assert store.profile == load(RICH)
    set_cash(store, 7)
    assert store.flush()
    assert cash_in(tmp_path / SAVE) == 7
    assert len(told(store)) == (name == SAVE)
    if make is make_folder:
        assert (tmp_path / f"{name}.damaged-1" / "inside").exists()


def test_an_unreadable_file_is_set_aside(start, tmp_path, monkeypatch):
    (tmp_path / SAVE).write_bytes(b"secret")
    (tmp_path / BACKUP).write_bytes(RICH)
    real = files.read

    def read(path, limit):
        if (raw := real(path, limit)) == b"secret":
            raise OSError(errno.EACCES, "Permission denied")
        return raw

    monkeypatch.setattr(files, "read", read)
    store = start()
    assert store.flush()
    assert "cannot be read (Permission denied)" in told(store)[0]
    assert (store.profile, kept_aside(tmp_path)) == (load(RICH), [b"secret"])


def test_a_file_that_trips_a_migration_is_set_aside(start, tmp_path, monkeypatch):
    monkeypatch.setattr(VideoRecord, "migrate", classmethod(lambda _, data, version: data["no such key"]))
    (tmp_path / SAVE).write_bytes(FIRST)
    store = start()
    assert store.flush()
    assert "cannot be understood" in told(store)[0]
    assert kept_aside(tmp_path) == [FIRST]


def test_with_no_good_copy_play_starts_anew_and_every_damaged_file_is_kept(start, tmp_path):
    (tmp_path / f"{SAVE}.damaged-1").write_bytes(b"earlier")
    (tmp_path / SAVE).write_bytes(b"save")
    (tmp_path / BACKUP).write_bytes(b"backup")
    store = start()
    assert store.profile == full_profile()()
    for cash in (1, 2, 3):
        set_cash(store, cash)
        assert store.flush()
    assert [notice[:26] for notice in told(store)] == ["Save damaged, no good copy"]
    assert sorted(kept_aside(tmp_path)) == [b"backup", b"earlier", b"save"]


def test_a_missing_save_falls_back_to_the_last_good_copy(start, tmp_path):
    (tmp_path / BACKUP).write_bytes(RICH)
    store = start()
    assert store.flush()
    assert (store.profile, told(store)) == (load(RICH), ["Save missing: last good copy loaded."])
    assert load((tmp_path / SAVE).read_bytes()) == load(RICH)


def test_a_bad_value_is_told_once_and_the_original_is_kept(start, tmp_path):
    original = edited("settings.volume", -1)
    (tmp_path / SAVE).write_bytes(original)
    store = start()
    set_cash(store, 7)
    assert store.flush()
    store.refresh()
    (notice,) = told(store)
    assert "settings.volume" in notice
    assert kept_aside(tmp_path) == [original]
    assert start().take_notices() == []


@pytest.mark.parametrize("refreshed", [False, True])
def test_damage_during_play_does_not_turn_play_back(start, tmp_path, refreshed):
    store = start()
    for volume in (1, 2):
        store.profile.settings.volume = volume
        store.save()
        store.flush()
    (tmp_path / SAVE).write_bytes(b"junk")
    assert not (refreshed and store.refresh())
    set_cash(store, 7)
    assert store.flush()
    assert (store.profile.settings.volume, start().profile) == (2, store.profile)
    assert (len(told(store)), kept_aside(tmp_path)) == (1, [b"junk"])


def test_a_folder_that_is_deleted_during_play_is_made_again(start, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / SAVE).write_bytes(RICH)
    store = start(tmp_path / "data")
    (tmp_path / "data").rename(tmp_path / "gone")
    assert not store.refresh()
    set_cash(store, 7)
    assert store.flush()
    assert start(tmp_path / "data").profile == load(edited("video.cash", 7))


@pytest.mark.parametrize(
    "newer",
    [
        NEWER,
        b'{"version": 99, "all": "different"}',
        NEWER.decode().encode("utf-16"),
        NEWER.ljust(LARGEST_FILE + 1),
    ],
    ids=["same shape", "other shape", "UTF-16", "over our limit"],
)
def test_a_newer_version_is_left_untouched(start, tmp_path, newer):
    (tmp_path / SAVE).write_bytes(newer)
    store = start()
    assert "newer version" in str(store.trouble)[:44]
    set_cash(store, 7)
    assert not store.flush()
    assert not store.close()
    assert ["newer version" in notice[:44] for notice in told(store)] == [True]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {SAVE: newer}


def test_a_newer_version_that_arrives_during_play_is_untouched_until_it_goes(start, tmp_path):
    store = start()
    set_cash(store, 6)
    store.flush()
    (tmp_path / SAVE).write_bytes(NEWER)
    set_cash(store, 7)
    assert not store.flush()
    assert not store.refresh()
    assert (tmp_path / SAVE).read_bytes() == NEWER
    (tmp_path / SAVE).unlink()
    eventually(lambda: store.trouble is None)
    assert start().profile.video.cash == 7
