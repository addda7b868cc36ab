"""Playing sounds by name, and music. A background task does the work, so no frame waits for the device."""

import atexit
import math
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.background import Lock, runner
from game.background.tasks import Task
from game.background.work import Wait, WaitingWork
from game.engine.sound_player import Files, SoundPlayer, Wanted
from game.words import Phrase

# All in seconds.
LATE = 0.35  # a sound that could not start by then is dropped
REPEAT_GAP = 0.03  # between two starts of one cue
CLOSE_WAIT = 0.6  # for a device that does not answer

_MOST_WAITING = 4


def _gain(volume: float) -> float:
    """Return the gain for a volume from 0 to 1. Ears hear ratios, so even steps need a curve."""
    return math.pow(min(max(volume, 0.0), 1.0), 1.5)


class Speaker:
    """Takes requests from the main thread. Nothing is started or opened before there is something to hear."""

    def __init__(self) -> None:
        self._wanted = Wanted()
        self._asked_at: dict[str, float] = {}
        self._waiting: deque[tuple[str, float]] = deque(maxlen=_MOST_WAITING)
        self._speech: deque[Path | None] = deque(maxlen=1)
        self._starting = Lock()
        self._problems: deque[Phrase] = deque()
        self._closing = False
        self._task: Task | None = None

    def configure(self, files: Files, volume: float) -> None:
        """Give each cue its files, best first."""
        self._want(self._wanted._replace(files=dict(files), gain=_gain(volume)))

    def set_music(self, files: Sequence[Path], volume: float) -> None:
        """Loop the first of `files` that can be played. With none, or at volume 0, there is no music."""
        self._want(self._wanted._replace(music=tuple(files) if volume > 0 else (), music_gain=_gain(volume)))

    def attend(self, attending: bool) -> None:
        """Note whether the player is there. While not, the music pauses and the device is released early."""
        self._want(self._wanted._replace(attending=attending))

    def play(self, cue: str) -> None:
        if not self._wanted.gain or cue not in self._wanted.files:
            return
        now = time.perf_counter()
        if now - self._asked_at.get(cue, -math.inf) >= REPEAT_GAP:
            self._asked_at[cue] = now
            self._waiting.append((cue, now))
            self._wake()

    def speak(self, file: Path | None) -> None:
        """Play a file of speech in place of the last, or with None stop that. Any one thread may call it."""
        self._speech.append(file)
        if file or self._task:
            self._wake()

    def take_problems(self) -> list[Phrase]:
        """Return a sentence for each file found to be broken since the last call."""
        return [self._problems.popleft() for _ in range(len(self._problems))] if self._problems else []

    def close(self) -> None:
        """Let the last sound be heard for a moment, and release the device for good."""
        self._closing = True
        if self._task:
            self._task.wake()
            runner().wait_for(lambda: not self.holds_device, CLOSE_WAIT)

    @property
    def holds_device(self) -> bool:
        """Whether the device may be open. It can stay so after `close`, if the device is slow to answer."""
        return self._task is not None and not self._task.done

    def _want(self, wanted: Wanted) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            if self._task or (wanted.music and wanted.attending):
                self._wake()

    def _wake(self) -> None:
        with self._starting:
            if self._task:
                self._task.wake()
            elif not self._closing:
                self._task = runner().start(self._serve(), "sound")

    def _serve(self) -> WaitingWork[None]:
        try:
            player = SoundPlayer(self._problems.append)
        except (ImportError, OSError):  # a pygame that was built without its mixer
            return
        while True:
            closing = self._closing  # read first, so that all that was asked for before it is still played
            while self._waiting:
                cue, asked_at = self._waiting.popleft()
                yield from player.use(self._wanted)
                player.play(cue, asked_at + LATE)
            if self._speech:
                yield from player.use(self._wanted)
                player.speak(self._speech.pop())
            if closing:
                yield from player.finish()
                return
            wanted = self._wanted
            yield from player.use(wanted)
            seconds = yield from player.tend()
            # A fade sits through wake-ups, so look for what was asked meanwhile.
            yield Wait(
                0 if self._waiting or self._speech or self._closing or self._wanted is not wanted else seconds
            )


def quit_pygame(speaker: Speaker) -> None:
    """Quit pygame, but leave a device that has not answered `close` to the system."""
    if speaker.holds_device:  # pygame would close it from a second thread, which could hang or crash
        atexit.unregister(pygame.quit)
        pygame.display.quit()
    else:
        pygame.quit()
