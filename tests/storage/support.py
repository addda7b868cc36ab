"""What the tests of the store share."""

import json
import os
import threading
from pathlib import Path

from game.scenes.games.registry import full_profile
from game.storage.document import decode

FIXTURES = Path(__file__).parent / "fixtures"
FIRST = (FIXTURES / "save-v1.json").read_bytes()
RICH = (FIXTURES / "save-v2.json").read_bytes()
OPERATIONS = ("open", "fstat", "read", "write", "fsync", "close", "replace", "unlink", "mkdir")


def load(raw):
    return decode(raw, full_profile())[1]


def document_in(raw):
    return decode(raw, full_profile())[0]


def holder(data, path):
    """The list or object that holds the value at a dotted path, and its key there."""
    keys = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in keys[:-1]:
        data = data[key]
    return data, keys[-1]


def edited(path, value):
    data = json.loads(RICH)
    container, key = holder(data, path)
    container[key] = value
    return json.dumps(data).encode()


def cash_in(path):
    return json.loads(path.read_bytes())["video"]["cash"]


def set_cash(store, cash):
    store.profile.video.cash = cash
    store.save()


def kept_aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.damaged-*")) if path.is_file()]


def watch_files(monkeypatch, hook):
    """Call `hook(name, *arguments)` before each file operation of a store's own threads."""

    def watched(name, real):
        def operation(*arguments, **options):
            if threading.current_thread().name.startswith("save-"):
                hook(name, *arguments)
            return real(*arguments, **options)

        return operation

    for name in OPERATIONS:
        monkeypatch.setattr(os, name, watched(name, getattr(os, name)))


class Gate:
    """Holds up every sync until it is opened, as an endlessly slow card would."""

    def __init__(self, monkeypatch):
        self.reached, self.opened = threading.Event(), threading.Event()
        watch_files(monkeypatch, self._hook)

    def _hook(self, name, *_):
        if name == "fsync":
            self.reached.set()
            self.opened.wait(30)


def told(store):
    """The notices that the store has for the player, in words."""
    return list(map(str, store.take_notices()))
