import pytest

from game.scenes.games.registry import open_store
from game.storage import worker


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a copy of the game's store, by default on `tmp_path`, and closes it after the test."""
    monkeypatch.setattr(worker, "RETRY", 0.02)
    monkeypatch.setattr(worker, "HICCUP", 0.001)
    monkeypatch.setattr(worker, "REST", 0.001)
    stores = []

    def started(folder=tmp_path):
        stores.append(open_store(folder))
        return stores[-1]

    yield started
    for store in stores:
        store.flush()
        store.close()
