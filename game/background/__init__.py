"""Work that must not hold up a frame: advisors, saves, sound and reading a script.

Such work is a generator (see work.py), and a runner drives it: on threads where they can be started, and
otherwise between frames. Nothing outside this package starts a thread or waits for one.
"""

import threading
from functools import cache
from threading import Lock

from game.background.between_frames import FrameRunner
from game.background.on_threads import ThreadRunner
from game.background.tasks import Runner

# Never hold a Lock across a `yield`: between frames, whoever wanted it next would wait for ever.
__all__ = ["Lock", "runner"]


@cache
def runner() -> Runner:
    """Return this process's runner, which the first call chooses."""
    try:
        threading.Thread(name="trial", daemon=True).start()
    except RuntimeError:
        return FrameRunner()
    return ThreadRunner()
