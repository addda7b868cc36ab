import threading

import pytest

from game.background import runner


class NoThreads:
    """Until `end`, starting a thread raises, as in a browser. The runner is chosen anew."""

    def __init__(self):
        self._patch = pytest.MonkeyPatch()
        self._patch.setattr(threading.Thread, "start", self._refuse)
        runner.cache_clear()

    def end(self):
        self._patch.undo()
        runner.cache_clear()

    def _refuse(self):
        raise RuntimeError("can't start new thread")


@pytest.fixture
def no_threads():
    ban = NoThreads()
    yield ban
    ban.end()


@pytest.fixture(params=["on threads", "between frames"])
def either_runner(request):
    if request.param == "between frames":
        request.getfixturevalue("no_threads")
