import os
import random
import shlex
from contextlib import ExitStack
from functools import partial

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["FRAMEBUFFER"] = os.devnull  # or a test with no display would take the real one
os.environ["POCKET_ACES_LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from hypothesis import HealthCheck, settings

_SEEDED = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "suppress_health_check": list(HealthCheck),
}
settings.register_profile("quick", max_examples=40, **_SEEDED)
settings.register_profile("stress", max_examples=1500, **_SEEDED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Starts the game in this process. Each start closes the one before, and all share a data folder."""
    from build.player import playing

    monkeypatch.setattr("game.rules.deals._entropy_word", partial(random.Random(1).getrandbits, 64))
    with ExitStack() as running:

        def start(arguments="", size="240x240"):
            running.close()
            return running.enter_context(playing(tmp_path, "--size", size, "--mute", *shlex.split(arguments)))

        yield start


def pytest_collection_modifyitems(items):
    """Run the slow tests first, so that no process of a parallel run is left with a long one at the end."""
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
