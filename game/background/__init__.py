"""Work that must not hold up a frame: advisors, saves, sound and reading a script.

Such work is a generator (see work.py), and a runner drives it: on threads where they can be started, and
otherwise between frames. Nothing outside this package starts a thread or waits for one.
"""

import threading
from functools import cache
from threading import Lock

from game.background.on_threads import ThreadRunner
from game.background.tasks import Runner

# Never hold a Lock across a `yield`: between frames, whoever wanted it next would wait for ever.
__all__ = ["Lock", "runner"]


@cache
def runner() -> Runner:
    """Return this process's runner, which the first call chooses.

    Call it only when there is work. Once a thread has run, the C library takes a lock for each character
    that it reads, which slows the opening of a window on X11.
    """
    try:
        threading.Thread(name="trial", daemon=True).start()
    except RuntimeError:
        from game.background.between_frames import FrameRunner

        return FrameRunner()
    return ThreadRunner()
