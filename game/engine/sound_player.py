"""The background's side of the speaker: the decoded clips, the music, and when to let the device go."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from game.background.work import WaitingWork, pause
from game.storage.packs.limits import MOST_SECONDS
from game.text import printable
from game.words import Phrase, later

if TYPE_CHECKING:
    from game.engine.sound_device import Clip

Files = Mapping[str, Sequence[Path]]

# All in seconds.
LINGER = 45.0  # the device stays open after the last sound, since HDMI and Bluetooth are slow to wake
LINGER_AWAY = 2.0  # in place of LINGER while the game is paused or has lost the focus
RETRY = 30.0  # before looking again for a device that was not there
LAST_SOUND = 0.15  # how long sounds may go on after `finish`
LONG_SOUND = 0.3  # a sound longer than this is faded out when its cue comes again
FADE = 0.05
MUSIC_FADE_IN = 0.8
MUSIC_FADE_OUT = 0.15

_SPEECH = "speech"  # in place of a cue


class Wanted(NamedTuple):
    """What the main thread has asked for. It is replaced whole, so it needs no lock."""

    files: Files = MappingProxyType({})
    gain: float = 0.0
    music: tuple[Path, ...] = ()
    music_gain: float = 0.0
    attending: bool = True


class SoundPlayer:
    def __init__(self, report: Callable[[Phrase], None]) -> None:
        from game.engine.sound_device import SoundDevice  # late, since start-up needs no ctypes

        self._device = SoundDevice()
        self._report = report
        self._wanted = Wanted()
        self._clips: dict[Path, Clip | None] = {}  # None for a sound or music file that cannot be played
        self._ends_at: dict[str, float] = {}
        self._speech: Clip | None = None
        self._retry_at = -math.inf
        self._music: Path | None = None  # what is playing
        self._left_at: dict[Path, float] = {}  # seconds into each piece of music

    def use(self, wanted: Wanted) -> WaitingWork[None]:
        if wanted.files != self._wanted.files:
            yield from self._fall_silent()
            self._forget_clips()
        if self._wanted.gain and not wanted.gain:
            yield from self._fall_silent()
        self._wanted = wanted

    def play(self, cue: str, deadline: float) -> None:
        if not self._wanted.gain or time.perf_counter() > deadline or not self._open():
            return
        clip = next(filter(None, map(self._clip, self._wanted.files.get(cue, ()))), None)
        if clip is None or time.perf_counter() > deadline:
            self._ends_at.setdefault(cue, time.perf_counter())  # the device stays open for the next sound
            return
        if clip.seconds > LONG_SOUND:
            self._device.fade_out(FADE, clip)
        if self._device.play(clip, self._wanted.gain):
            self._ends_at[cue] = time.perf_counter() + clip.seconds

    def speak(self, file: Path | None) -> None:
        """Stop any speech, and play this file's. It is heard whatever the volume of the sound effects."""
        if self._speech:
            self._device.free(self._speech)
            self._ends_at[_SPEECH] = time.perf_counter()
        self._speech = self._device.decode(file) if file and self._open() else None
        if self._speech and self._device.play(self._speech, 1):
            self._ends_at[_SPEECH] = time.perf_counter() + self._speech.seconds

    def tend(self) -> WaitingWork[float]:
        """Do what is due between sounds. Return the seconds until more is due, which may be infinite."""
        wanted = self._wanted
        music = next((path for path in wanted.music if wanted.attending and path not in self._clips), None)
        if music != self._music:
            yield from self._stop_music()
        if not (self._open() if music else self._device.is_open):
            return RETRY if music else math.inf
        quiet_for = self._quiet_for()
        # Files with a fallback are tried ahead, so that the player hears of broken ones at once.
        untried = [path for paths in wanted.files.values() for path in paths[:-1] if path not in self._clips]
        if untried and wanted.gain:
            if quiet_for < 0:
                return -quiet_for  # decoding locks the mixer, and would make a sound stutter
            self._clip(untried[0])
            return 0
        if music:
            return math.inf if self._play_music(music) else 0
        in_use = wanted.gain or _SPEECH in self._ends_at
        linger = 0 if not in_use else LINGER if wanted.attending else LINGER_AWAY
        if quiet_for < linger:
            return linger - quiet_for
        self._device.close()
        self._ends_at.clear()
        return math.inf

    def finish(self) -> WaitingWork[None]:
        yield from self._stop_music()
        if self._device.is_open:
            yield from pause(min(max(-self._quiet_for(), 0), LAST_SOUND - FADE))
            yield from self._fall_silent()
        self.speak(None)
        self._forget_clips()
        self._device.close()

    def _open(self) -> bool:
        if not self._device.is_open and time.perf_counter() >= self._retry_at and not self._device.open():
            self._retry_at = time.perf_counter() + RETRY
        return self._device.is_open

    def _quiet_for(self) -> float:
        """Return the seconds since the last sound ended, which are negative while one plays."""
        return time.perf_counter() - max(self._ends_at.values(), default=-math.inf)

    def _fall_silent(self) -> WaitingWork[None]:
        # The device takes a buffer at a time, so a sound may end a little after it is due to.
        if self._device.is_open and self._quiet_for() < FADE:
            self._device.fade_out(FADE)
            yield from pause(FADE)
            self._ends_at = dict.fromkeys(self._ends_at, time.perf_counter() - FADE)

    def _play_music(self, path: Path) -> bool:
        self._device.set_music_gain(self._wanted.music_gain)
        if self._music or self._device.start_music(path, self._left_at.get(path, 0), MUSIC_FADE_IN):
            self._music = path
        else:
            self._refuse(path)
        return self._music is not None

    def _stop_music(self) -> WaitingWork[None]:
        if self._music:
            self._left_at[self._music] = self._device.fade_music_out(MUSIC_FADE_OUT)
            yield from pause(MUSIC_FADE_OUT)
            self._device.stop_music()
            self._music = None

    def _clip(self, path: Path) -> "Clip | None":
        if path not in self._clips:
            self._clips[path] = clip = self._device.decode(path)
            if clip is None:
                self._refuse(path)
            elif clip.seconds > MOST_SECONDS + 1:  # its header can understate it, if files were joined
                self._device.free(clip)
                self._refuse(path, too_long=True)
        return self._clips[path]

    def _refuse(self, path: Path, *, too_long: bool = False) -> None:
        self._clips[path] = None
        has_fallback = any(path in paths[:-1] for paths in (*self._wanted.files.values(), self._wanted.music))
        self._report(_refusal(printable(path.name), too_long, has_fallback))

    def _forget_clips(self) -> None:
        for clip in filter(None, self._clips.values()):
            self._device.free(clip)
        self._clips.clear()


def _refusal(file: str, too_long: bool, has_fallback: bool) -> Phrase:
    if too_long and has_fallback:
        return later("Sound {file} is over {seconds} seconds: using ours", file=file, seconds=MOST_SECONDS)
    if too_long:
        return later("Sound {file} is over {seconds} seconds", file=file, seconds=MOST_SECONDS)
    if has_fallback:
        return later("Sound {file} is broken: using ours", file=file)
    return later("Sound {file} is broken", file=file)
