"""A failure, a kill and a power cut at each file operation in turn."""

import errno
import itertools
import os
import stat

import pytest

from game.storage import notices
from game.storage.chain import BACKUP, SAVE, SYNCING
from tests.storage.support import OPERATIONS, RICH, cash_in, edited, kept_aside, set_cash, watch_files
from tests.support import eventually

SMALL = b'{"version": 1, "video": {"cash": 95}}'
FLAWED = b'{"version": 1, "video": {"cash": 95, "bet": 3}}'
BEGINNINGS = {
    "new": {},
    "saved": {SAVE: SMALL, BACKUP: SMALL},
    "damaged": {SAVE: b"junk", BACKUP: SMALL},
    "flawed": {SAVE: FLAWED},
}


def lay_out(folder, contents):
    for name, raw in contents.items():
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(raw)
    return folder


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*")}


class Fault:
    """Fails the calls of one operation whose numbers are in `failing`."""

    def __init__(self):
        self.close = os.close
        self.arm(None, ())

    def arm(self, operation, failing):
        self.operation, self.failing, self.count, self.struck = operation, failing, itertools.count(), False

    def __call__(self, name, *arguments):
        if name == self.operation and next(self.count) in self.failing:
            self.struck = True
            if name == "close":
                self.close(*arguments)  # a close that fails still frees the descriptor
            raise OSError(errno.EIO, "Input/output error")


def survives(store, fault):
    """Save through the fault and check the outcome. False if the fault never came."""
    set_cash(store, 7)
    assert store.flush() or fault.struck
    fault.failing = ()
    eventually(store.flush)
    store.refresh()
    assert (store.profile.video.cash, cash_in(store.folder / SAVE), store.trouble) == (7, 7, None)
    return fault.struck


@pytest.mark.slow
@pytest.mark.parametrize("length", [1, 2, 10**6], ids=["once", "twice", "until mended"])
@pytest.mark.parametrize("beginning", BEGINNINGS)
def test_a_failure_at_each_operation_loses_nothing(start, tmp_path, monkeypatch, beginning, length):
    fault, struck = Fault(), set()
    watch_files(monkeypatch, fault)
    for operation in OPERATIONS:
        for at in itertools.count():
            folder = lay_out(tmp_path / f"{operation}-{at}", BEGINNINGS[beginning])
            fault.arm(operation, range(at, at + length))
            if not survives(start(folder), fault):
                break
            struck.add(operation)
            if beginning in ("damaged", "flawed"):
                assert BEGINNINGS[beginning][SAVE] in kept_aside(folder)
    assert struck >= set(OPERATIONS) - {"unlink", "mkdir"}


class Card:
    """Notes, before each operation, what a kill and what a power cut would leave of the folder."""

    def __init__(self, folder):
        self.folder = folder
        self.synced = set(contents_of(folder).values())
        self.promised = self.asked = None
        self.moments = []

    def __call__(self, name, *arguments):
        if name in ("fstat", "read"):
            return
        try:
            now = contents_of(self.folder)
        except FileNotFoundError:
            return  # the other thread is renaming
        for spoil in (bytes, lambda raw: b"", lambda raw: bytes(len(raw)), lambda raw: raw[: len(raw) // 2]):
            left = {name: raw if raw in self.synced else spoil(raw) for name, raw in now.items()}
            if (moment := (left, (self.promised, self.asked))) not in self.moments:
                self.moments.append(moment)
        if name == "fsync" and stat.S_ISREG(os.fstat(arguments[0]).st_mode):
            self.synced.add(now[SYNCING])


@pytest.mark.slow
@pytest.mark.parametrize("beginning", BEGINNINGS)
def test_a_kill_or_power_cut_at_each_operation_leaves_the_old_state_or_the_new(start, tmp_path, beginning):
    folder = lay_out(tmp_path / "live", BEGINNINGS[beginning])
    card = Card(folder)
    card.promised = 95 if BEGINNINGS[beginning] else 100
    with pytest.MonkeyPatch.context() as patch:
        watch_files(patch, card)
        store = start(folder)
        store.flush()
        for card.asked in (1, 2, 3):
            set_cash(store, card.asked)
            assert store.flush()
            card.promised = card.asked
    assert len(card.moments) > 30
    for number, (left, allowed) in enumerate(card.moments):
        restarted = start(lay_out(tmp_path / str(number), left))
        assert restarted.profile.video.cash in allowed
        if beginning in ("new", "saved"):
            assert restarted.take_notices() == []
        else:
            assert BEGINNINGS[beginning][SAVE] in left.values()
        set_cash(restarted, 9)
        assert restarted.flush()
        assert cash_in(restarted.folder / SAVE) == 9


@pytest.mark.parametrize(
    ("operation", "code", "message"),
    [
        ("write", errno.ENOSPC, "Cannot save: the disk is full"),
        ("fsync", errno.ENOSPC, "Cannot save: the disk is full"),
        ("replace", errno.EACCES, "Cannot save: Permission denied"),
        ("open", errno.EROFS, "Cannot save: the disk is read-only"),
    ],
)
def test_trouble_stands_until_saving_resumes_by_itself(
    start, tmp_path, monkeypatch, operation, code, message
):
    (tmp_path / SAVE).write_bytes(RICH)
    broken = True

    def hook(name, *_):
        if broken and name == operation:
            raise OSError(code, os.strerror(code))

    watch_files(monkeypatch, hook)
    store = start()
    set_cash(store, 7)
    assert not store.flush()
    assert not store.refresh()
    assert (str(store.trouble), store.take_notices(), (tmp_path / SAVE).read_bytes()) == (message, [], RICH)
    broken = False
    eventually(lambda: store.trouble is None)
    assert store.take_notices() == [notices.RESUMED]
    assert start().profile.video.cash == 7


def test_a_file_is_written_again_after_its_sync_failed(start, monkeypatch):
    events = []

    def hook(name, *_):
        if name in ("write", "fsync"):
            events.append(name)
            if events == ["write", "fsync"]:
                raise OSError(errno.EIO, "Input/output error")

    watch_files(monkeypatch, hook)
    store = start()
    set_cash(store, 7)
    assert store.flush()
    assert events[:4] == ["write", "fsync", "write", "fsync"]


def test_a_file_system_without_syncs_or_locks_still_saves(start, tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(os, "fsync", unsupported)
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", unsupported)
    store = start()
    set_cash(store, 7)
    assert store.flush()
    assert cash_in(tmp_path / SAVE) == 7


def test_a_file_in_place_of_the_folder_is_trouble_until_it_goes(start, tmp_path):
    (tmp_path / "data").write_bytes(edited("video.cash", 1))
    store = start(tmp_path / "data")
    set_cash(store, 7)
    assert not store.flush()
    assert (str(store.trouble), store.take_notices()) == ("Cannot save: data is a file, not a folder", [])
    (tmp_path / "data").unlink()
    assert store.flush()


def test_every_known_cause_fits_the_smallest_screen():
    assert max(len(str(notices.trouble(OSError(code, "?")))) for code in errno.errorcode) <= 44
