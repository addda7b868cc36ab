import json
import os
import threading
import time
from pathlib import Path

from game.background import chore
from game.scenes.games.registry import full_profile
from game.storage import store as store_module
from game.storage.chain import BACKUP, LOCK, NEXT, SAVE, SYNCING
from game.storage.document import VERSION
from tests.storage.support import RICH, Gate, cash_in, load, set_cash, watch_files
from tests.support import eventually


def test_a_new_player_starts_afresh_and_leaves_no_trace_until_something_changes(start, tmp_path):
    store = start(tmp_path / "new")
    assert store.profile == full_profile()()
    assert (store.take_notices(), store.trouble, store.refresh()) == ([], None, False)
    assert store.close()
    assert not (tmp_path / "new").exists()


def test_a_change_reaches_the_disk_with_no_flush(start, tmp_path):
    folder = tmp_path / "two" / "deep"
    set_cash(start(folder), 7)
    eventually((folder / SAVE).exists)
    assert json.loads((folder / SAVE).read_text())["version"] == VERSION
    assert start(folder).profile.video.cash == 7


def test_what_is_saved_is_the_profile_as_it_was_at_the_call(start, tmp_path):
    store = start()
    set_cash(store, 7)
    store.profile.video.cash = 8
    assert store.flush()
    assert cash_in(tmp_path / SAVE) == 7


def test_the_order_is_write_sync_keep_the_old_copy_rename_sync_the_folder(start, tmp_path, monkeypatch):
    (tmp_path / SAVE).write_bytes(RICH)
    events = []

    def record(name, *arguments):
        if name == "replace":
            events.append(f"to {Path(arguments[1]).name}")
        elif name == "fsync":
            events.append(
                "sync folder" if os.path.samestat(os.fstat(arguments[0]), tmp_path.stat()) else "sync"
            )
        elif name == "write":
            events.append(name)

    watch_files(monkeypatch, record)
    store = start()
    set_cash(store, 7)
    store.flush()
    assert events == [
        "write",
        f"to {NEXT}",
        f"to {SYNCING}",
        "sync",
        f"to {BACKUP}",
        f"to {SAVE}",
        "sync folder",
    ]
    assert (tmp_path / BACKUP).read_bytes() == RICH


def test_closing_saves_and_leaves_an_equally_new_last_good_copy(start, tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "CLOSING_TIME", 60)
    store = start()
    store.profile.video.cash = 7
    assert store.close()
    assert {path.name for path in tmp_path.iterdir()} == {SAVE, BACKUP, LOCK}
    assert cash_in(tmp_path / SAVE) == cash_in(tmp_path / BACKUP) == 7
    eventually(lambda: not any(thread.name.startswith("save-") for thread in threading.enumerate()))


def test_nothing_is_touched_while_nothing_changes(start, monkeypatch):
    store = start()
    set_cash(store, 7)
    store.flush()
    operations = []
    watch_files(monkeypatch, lambda name, *_: operations.append(name))
    store.save()
    assert not store.refresh()
    time.sleep(5 * chore.RETRY)
    assert store.flush()
    assert operations == []


def test_a_burst_becomes_one_write(start, tmp_path, monkeypatch):
    monkeypatch.setattr(chore, "REST", 60)
    store = start()
    set_cash(store, 1)
    eventually((tmp_path / SAVE).exists)
    for cash in range(2, 200):
        set_cash(store, cash)
    assert store.flush()
    assert (json.loads((tmp_path / SAVE).read_text())["revision"], cash_in(tmp_path / SAVE)) == (2, 199)


def test_a_sync_that_hangs_holds_up_neither_play_nor_later_saves_nor_leaving(start, tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "CLOSING_TIME", 0.05)
    gate = Gate(monkeypatch)
    store = start()
    set_cash(store, 1)
    assert gate.reached.wait(20)
    set_cash(store, 2)
    assert not store.refresh()
    eventually((tmp_path / NEXT).exists)
    assert not store.close()
    after_a_kill = start()
    assert (after_a_kill.profile.video.cash, after_a_kill.take_notices()) == (2, [])
    gate.opened.set()
    assert after_a_kill.flush()
    assert cash_in(tmp_path / SAVE) == 2


def test_a_save_put_in_place_after_a_kill_wins_over_what_the_kill_left(start, tmp_path, monkeypatch):
    gate = Gate(monkeypatch)
    set_cash(start(tmp_path / "killed"), 1)
    assert gate.reached.wait(20)
    (tmp_path / SYNCING).write_bytes((tmp_path / "killed" / SYNCING).read_bytes())
    gate.opened.set()
    (tmp_path / SAVE).write_bytes(RICH)
    assert start().profile == load(RICH)


def test_a_name_that_is_not_unicode_does_not_stop_saving(start):
    store = start()
    store.profile.settings.deck = "caf\udce9"
    store.profile.settings.volume = 2
    store.save()
    assert store.flush()
    again = start()
    assert (again.profile.settings.deck, again.profile.settings.volume, again.take_notices()) == (
        "caf?",
        2,
        [],
    )
