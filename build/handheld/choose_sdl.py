"""Runs inside the port before the game, and loads the SDL that pygame will then find by name.

The system's own comes first, since some screens work through no other.
"""

import ctypes
import os
import sys
from pathlib import Path

SONAME = "libSDL2-2.0.so.0"
OLDEST = (2, 26, 1)  # the port's pygame is compiled against this version, and refuses an older one
# Relative to the bundle's folder. It is kept off the loader's path, where it would hide the system's SDL.
BUNDLED = f"fallback/{SONAME}"
CHOICE = "POCKET_ACES_SDL"


def choose() -> None:
    if os.environ.get(CHOICE) != "bundled":
        try:
            version = _version(ctypes.CDLL(SONAME))
        except (OSError, AttributeError) as error:
            # PyInstaller wraps the loader's message in a guess of its own.
            _log(f"the system's cannot be loaded ({error.__cause__ or error})")
        else:
            if version >= OLDEST:
                _log(f"using the system's, {_dotted(version)}")
                return
            _log(f"the system's is {_dotted(version)}, older than {_dotted(OLDEST)}")
            _start_again_with_bundled()
    bundled = ctypes.CDLL(str(Path(__file__).parent / BUNDLED))
    _log(f"using the bundled one, {_dotted(_version(bundled))}")


def _start_again_with_bundled() -> None:
    """Restart the program on the bundled SDL, since the system's cannot be relied on to unload."""
    env = {**os.environ, CHOICE: "bundled", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    os.execve(sys.executable, sys.argv, env)


def _version(sdl: ctypes.CDLL) -> tuple[int, ...]:
    version = (ctypes.c_uint8 * 3)()
    sdl.SDL_GetVersion(version)
    return tuple(version)


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _log(text: str) -> None:
    if os.environ.get("POCKET_ACES_LOG") == "1":
        print(f"SDL: {text}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    choose()
