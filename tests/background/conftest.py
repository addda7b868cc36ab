import threading

import pytest

from game.background import runner


@pytest.fixture
def no_threads(monkeypatch):
    """Starting a thread raises, as in a browser, and the runner is chosen anew."""

    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    runner.cache_clear()
    yield
    runner.cache_clear()


@pytest.fixture(params=["on threads", "between frames"])
def either_runner(request):
    if request.param == "between frames":
        request.getfixturevalue("no_threads")
