"""The sound device, through the public C functions of the SDL_mixer that pygame is linked to.

`pygame.mixer.init` holds the interpreter's lock while the device opens, which would stop frames and saves
meanwhile, whichever thread asked. Calls through ctypes let go of the lock. A test fails once pygame does too.
"""

import contextlib
import ctypes
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame.base
import pygame.mixer

if TYPE_CHECKING:
    from game.engine.sound_pipe import SoundPipe

_INIT_AUDIO = 0x10
_SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010
_RATE = 44100
_BYTES_PER_SECOND = _RATE * 4
_BUFFER_SAMPLES = 1024
_VOICES = 12
_FULL_VOLUME = 128
_ANY = -1
_FOR_EVER = -1


class _Chunk(ctypes.Structure):
    _fields_ = (("allocated", ctypes.c_int), ("samples", ctypes.c_void_p), ("length", ctypes.c_uint32))


class Clip(NamedTuple):
    """A decoded sound. It stays good when the device is closed and opened again."""

    chunk: ctypes.c_void_p
    seconds: float


class SoundDevice:
    """The sound device and its music. Only one thread at a time may use it."""

    def __init__(self) -> None:
        self._sdl, self._mixer = _libraries()
        self._sdl.SDL_RWFromFile.restype = ctypes.c_void_p
        self._mixer.Mix_LoadWAV_RW.restype = ctypes.c_void_p
        self._mixer.Mix_LoadMUS_RW.restype = ctypes.c_void_p
        self._mixer.Mix_GetMusicPosition.restype = ctypes.c_double
        self._music = ctypes.c_void_p()
        self._last_on_voice: dict[int, Clip] = {}
        self._pipe: SoundPipe | None = None
        self.is_open = False
        self._hush_alsa()

    def open(self) -> bool:
        if command := os.environ.get("POCKET_ACES_PLAYER"):
            from game.engine.sound_pipe import SoundPipe

            try:
                self._pipe = SoundPipe(command)
            except OSError:
                return False  # SDL would write to the last pipe's descriptor, which may now be any file's
        if self._sdl.SDL_InitSubSystem(_INIT_AUDIO) != 0:
            self.close()
            return False
        # No change of format is allowed, so that clips outlive the device.
        status = self._mixer.Mix_OpenAudioDevice(_RATE, _SIGNED_16_BIT, 2, _BUFFER_SAMPLES, None, 0)
        self.is_open = bool(status == 0)
        if self.is_open:
            self._mixer.Mix_AllocateChannels(_VOICES)
        else:
            self._sdl.SDL_QuitSubSystem(_INIT_AUDIO)
            self.close()
        return self.is_open

    def close(self) -> None:
        if self._pipe:
            self._pipe.close()
            self._pipe = None
        if self.is_open:
            self._mixer.Mix_CloseAudio()
            self._sdl.SDL_QuitSubSystem(_INIT_AUDIO)
            self._last_on_voice.clear()
            self.is_open = False

    def decode(self, path: Path) -> Clip | None:
        source = self._sdl.SDL_RWFromFile(os.fsencode(path), b"rb")
        address = source and self._mixer.Mix_LoadWAV_RW(ctypes.c_void_p(source), 1)
        if not address:
            return None
        return Clip(ctypes.c_void_p(address), _Chunk.from_address(address).length / _BYTES_PER_SECOND)

    def free(self, clip: Clip) -> None:
        """Free the clip, which stops it if it is playing."""
        self._mixer.Mix_FreeChunk(clip.chunk)

    def play(self, clip: Clip, gain: float) -> bool:
        """Start the clip, and return False if every voice is busy."""
        voice = self._mixer.Mix_GroupAvailable(_ANY)
        if voice < 0:
            return False
        self._mixer.Mix_Volume(voice, max(1, round(gain * _FULL_VOLUME)))
        self._last_on_voice[voice] = clip
        return bool(self._mixer.Mix_PlayChannelTimed(voice, clip.chunk, 0, -1) >= 0)

    def fade_out(self, seconds: float, clip: Clip | None = None) -> None:
        """Fade one clip, or all."""
        for voice, playing in self._last_on_voice.items():
            if clip is None or playing is clip:
                self._mixer.Mix_FadeOutChannel(voice, round(seconds * 1000))

    def start_music(self, path: Path, position: float, fade: float) -> bool:
        """Stream the file in a loop, from `position` seconds into it. False if it cannot be played."""
        source = self._sdl.SDL_RWFromFile(os.fsencode(path), b"rb")
        self._music = ctypes.c_void_p(source and self._mixer.Mix_LoadMUS_RW(ctypes.c_void_p(source), 1))
        for start in map(ctypes.c_double, (position, 0)):  # the file may have become shorter
            if self._mixer.Mix_FadeInMusicPos(self._music, _FOR_EVER, round(fade * 1000), start) == 0:
                return True
        self._mixer.Mix_FreeMusic(self._music)
        return False

    def set_music_gain(self, gain: float) -> None:
        self._mixer.Mix_VolumeMusic(max(1, round(gain * _FULL_VOLUME)))

    def fade_music_out(self, seconds: float) -> float:
        """Begin the fade, and return the position that the music has reached."""
        position: float = self._mixer.Mix_GetMusicPosition(self._music)
        self._mixer.Mix_FadeOutMusic(round(seconds * 1000))
        return max(position, 0)

    def stop_music(self) -> None:
        """Stop the music at once and free it, which must be done before `close`."""
        self._mixer.Mix_HaltMusic()
        self._mixer.Mix_FreeMusic(self._music)

    def _hush_alsa(self) -> None:
        """With no sound card, ALSA prints a screenful of complaints unless it is given a handler for them."""
        if sys.platform != "linux":
            return
        # A C function that ignores its arguments, since a Python one could be called after Python has gone.
        do_nothing = self._sdl.SDL_GetTicks
        for library in (pygame.mixer.__file__, "libasound.so.2"):  # pygame's copy and the system's
            with contextlib.suppress(OSError, AttributeError):
                ctypes.CDLL(library).snd_lib_error_set_handler(do_nothing)


def _libraries() -> tuple[ctypes.CDLL, ctypes.CDLL]:
    """Return SDL and SDL_mixer, as pygame has loaded them."""
    # A pygame that is built as one module has its mixer in `base`.
    module = ctypes.CDLL(getattr(pygame.mixer, "__file__", pygame.base.__file__))
    if sys.platform == "win32":
        return ctypes.CDLL("SDL2.dll"), ctypes.CDLL("SDL2_mixer.dll")
    # Elsewhere a module's handle reaches the libraries that it is linked to, whatever they are called.
    return module, module
