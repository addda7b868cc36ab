"""Playing sounds by name, and music. A thread of its own does the work, so no frame waits for the device."""

import math
import threading
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from game.engine.sound_player import Files, SoundPlayer, Wanted

# All in seconds.
LATE = 0.35  # a sound that could not start by then is dropped
REPEAT_GAP = 0.03  # between two starts of one cue
CLOSE_WAIT = 0.6  # for a device that does not answer

_MOST_WAITING = 4


def _gain(volume: float) -> float:
    """Ears hear ratios, so even steps of volume need a curve."""
    return math.pow(min(max(volume, 0.0), 1.0), 1.5)


class Speaker:
    """Call it from one thread. Nothing is started or opened before there is something to hear."""

    def __init__(self) -> None:
        self._wanted = Wanted()
        self._asked_at: dict[str, float] = {}
        self._waiting: deque[tuple[str, float]] = deque(maxlen=_MOST_WAITING)
        self._problems: deque[str] = deque()
        self._wake = threading.Event()
        self._closing = False
        self._thread: threading.Thread | None = None

    def configure(self, files: Files, volume: float) -> None:
        """Give each cue its files, best first."""
        self._want(self._wanted._replace(files=dict(files), gain=_gain(volume)))

    def set_music(self, files: Sequence[Path], volume: float) -> None:
        """Loop the first of `files` that can be played. With none, or at volume 0, there is no music."""
        self._want(self._wanted._replace(music=tuple(files) if volume > 0 else (), music_gain=_gain(volume)))

    def attend(self, attending: bool) -> None:
        """While the player is away, the music waits and the device is let go early."""
        self._want(self._wanted._replace(attending=attending))

    def play(self, cue: str) -> None:
        if not self._wanted.gain or cue not in self._wanted.files:
            return
        now = time.perf_counter()
        if now - self._asked_at.get(cue, -math.inf) >= REPEAT_GAP:
            self._asked_at[cue] = now
            self._waiting.append((cue, now))
            self._rouse()

    def take_problems(self) -> list[str]:
        """A sentence for each file found to be broken since the last call."""
        return [self._problems.popleft() for _ in range(len(self._problems))] if self._problems else []

    def close(self) -> None:
        """Let the last sound be heard for a moment, and release the device for good."""
        self._closing = True
        self._wake.set()
        if self._thread is not None:
            self._thread.join(CLOSE_WAIT)

    @property
    def holds_device(self) -> bool:
        """Still true after `close` if the device is slow to answer."""
        return self._thread is not None and self._thread.is_alive()

    def _want(self, wanted: Wanted) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            if self._thread or (wanted.music and wanted.attending):
                self._rouse()

    def _rouse(self) -> None:
        self._wake.set()
        if self._thread is None and not self._closing:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        try:
            player = SoundPlayer(self._problems.append)
        except (ImportError, OSError):
            return
        while True:
            self._wake.clear()
            closing = self._closing  # read first, so that all that was asked for before it is still played
            while self._waiting:
                cue, asked_at = self._waiting.popleft()
                player.use(self._wanted)
                player.play(cue, asked_at + LATE)
            if closing:
                player.finish()
                return
            player.use(self._wanted)
            self._wake.wait(player.tend())
