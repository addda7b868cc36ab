"""Playing sounds by name, on a thread that holds the sound device only while there is something to hear."""

import math
import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.text import printable

if TYPE_CHECKING:
    from game.engine.sound_device import Clip, SoundDevice

Files = Mapping[str, Sequence[Path]]

# All in seconds.
LATE = 0.35  # a sound that could not start by then is dropped
REPEAT_GAP = 0.03  # between two starts of one cue
LINGER = 2.0  # the device stays open after the last sound has ended
RETRY = 30.0  # before looking again for a device that was not there
LAST_WORD = 0.15  # for which sounds may go on after `close`
CLOSE_WAIT = 0.6  # for a device that does not answer
LONG_SOUND = 0.3  # one longer than this gives way when its cue comes again
FADE = 0.05

_MOST_WAITING = 4


class Speaker:
    """Call it from one thread. Nothing is started or opened before the first sound."""

    def __init__(self) -> None:
        self._files: Files = {}
        self._gain = 0.0
        self._asked_at: dict[str, float] = {}
        self._waiting: deque[tuple[str, float]] = deque(maxlen=_MOST_WAITING)
        self._problems: deque[str] = deque()
        self._wake = threading.Event()
        self._closing = False
        self._thread: threading.Thread | None = None

    def configure(self, files: Files, volume: float) -> None:
        """Give each cue its files, best first. At volume 0 the device is never opened."""
        if files != self._files:
            self._files = dict(files)
        # Ears hear ratios, so even steps of volume need a curve.
        self._gain = math.pow(min(max(volume, 0.0), 1.0), 1.5)
        self._wake.set()

    def play(self, cue: str) -> None:
        if not self._gain or self._closing or cue not in self._files:
            return
        now = time.monotonic()
        if now - self._asked_at.get(cue, -math.inf) < REPEAT_GAP:
            return
        self._asked_at[cue] = now
        self._waiting.append((cue, now))
        self._wake.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def take_problems(self) -> list[str]:
        """A sentence for each file found to be broken since the last call."""
        return [self._problems.popleft() for _ in range(len(self._problems))]

    def close(self) -> None:
        """Let the last sound be heard for a moment, and release the device for good."""
        self._closing = True
        self._wake.set()
        if self._thread is not None:
            self._thread.join(CLOSE_WAIT)

    def _serve(self) -> None:
        try:
            from game.engine.sound_device import SoundDevice

            player = _Player(SoundDevice(), self._problems)
        except (ImportError, OSError):
            return
        while True:
            self._wake.clear()
            closing = self._closing  # read first, so that all that was asked for before it is still played
            while self._waiting:
                cue, asked_at = self._waiting.popleft()
                player.use(self._files, self._gain)
                player.play(cue, asked_at + LATE)
            if closing:
                player.finish()
                return
            player.use(self._files, self._gain)
            self._wake.wait(player.tend())


class _Player:
    """The sound thread's side: the device, the decoded clips, and when to let go."""

    def __init__(self, device: "SoundDevice", problems: deque[str]) -> None:
        self._device = device
        self._problems = problems
        self._files: Files = {}
        self._gain = 0.0
        self._clips: dict[str, Clip | None] = {}
        self._ends_at: dict[str, float] = {}
        self._retry_at = -math.inf

    def use(self, files: Files, gain: float) -> None:
        self._gain = gain
        if files is not self._files:
            self._fall_silent()
            self._forget_clips()
            self._files = files
        if not gain:
            self._fall_silent()
            self._device.close()

    def play(self, cue: str, deadline: float) -> None:
        if not self._gain or time.monotonic() > deadline or not self._open():
            return
        clip = self._clip(cue)
        if clip is None or time.monotonic() > deadline:
            self._ends_at.setdefault(cue, time.monotonic())  # the device lingers for the next one
            return
        if clip.seconds > LONG_SOUND:
            self._device.fade_out(FADE, clip)
        if self._device.play(clip, self._gain):
            self._ends_at[cue] = time.monotonic() + clip.seconds

    def tend(self) -> float | None:
        """Do what is due between sounds. Returns the seconds until more is due, if it ever is."""
        if not self._device.is_open:
            return None
        quiet_for = self._quiet_for()
        # Files with a fallback are tried ahead, so that the player hears of broken ones at once.
        untried = [cue for cue, paths in self._files.items() if len(paths) > 1 and cue not in self._clips]
        if untried and quiet_for < 0:
            return -quiet_for  # decoding locks the mixer, and would make a sound stutter
        if untried:
            self._clip(untried[0])
            return 0
        if quiet_for < LINGER:
            return LINGER - quiet_for
        self._device.close()
        self._ends_at.clear()
        return None

    def finish(self) -> None:
        if self._device.is_open:
            time.sleep(min(max(-self._quiet_for(), 0), LAST_WORD - FADE))
            self._fall_silent()
        self._forget_clips()
        self._device.close()

    def _open(self) -> bool:
        if not self._device.is_open and time.monotonic() >= self._retry_at and not self._device.open():
            self._retry_at = time.monotonic() + RETRY
        return self._device.is_open

    def _quiet_for(self) -> float:
        """Negative while a sound plays."""
        return time.monotonic() - max(self._ends_at.values(), default=-math.inf)

    def _fall_silent(self) -> None:
        # The device takes a buffer at a time, so a sound may end a little after it is due to.
        if self._device.is_open and self._quiet_for() < FADE:
            self._device.fade_out(FADE)
            time.sleep(FADE)
            self._ends_at = dict.fromkeys(self._ends_at, time.monotonic())

    def _clip(self, cue: str) -> "Clip | None":
        if cue not in self._clips:
            self._clips[cue] = self._decode_first(self._files.get(cue, ()))
        return self._clips[cue]

    def _decode_first(self, paths: Sequence[Path]) -> "Clip | None":
        for path in paths:
            if clip := self._device.decode(path):
                return clip
            name = printable(path.name)
            self._problems.append(f"Sound {name} is broken" + ("" if path == paths[-1] else ": using ours"))
        return None

    def _forget_clips(self) -> None:
        for clip in self._clips.values():
            if clip:
                self._device.free(clip)
        self._clips.clear()
