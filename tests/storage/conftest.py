import pytest

from game.background import chore
from game.scenes.games.registry import open_store


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a copy of the game's store, by default on `tmp_path`, and closes it after the test."""
    monkeypatch.setattr(chore, "RETRY", 0.02)
    monkeypatch.setattr(chore, "HICCUP", 0.001)
    monkeypatch.setattr(chore, "REST", 0.001)
    stores = []

    def started(folder=tmp_path):
        stores.append(open_store(folder))
        return stores[-1]

    yield started
    for store in stores:
        store.flush()
        store.close()
