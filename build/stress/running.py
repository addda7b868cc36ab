"""One start of the real game, which can be killed at any moment."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from build.stress.players import State

HANG = 120  # seconds after which the game is taken to have hung

ON_A_SLOW_CARD = """
import os, runpy, time
sync = os.fsync
os.fsync = lambda descriptor: (time.sleep(0.2), sync(descriptor))[1]
runpy.run_module("game", run_name="__main__")
"""


class LostError(Exception):
    """The game lost some of its state, crashed or hung."""


class Running:
    """One start of the game, driven by script."""

    def __init__(self, folder: Path, game: str, slow: bool) -> None:
        program = ["-c", ON_A_SLOW_CARD] if slow else ["-m", "game"]
        flags = ["--play", game, "--size", "320x240", "--script", "-", "--data-dir", str(folder)]
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [sys.executable, *program, *flags], stdin=pipe, stdout=pipe, env=environment, bufsize=0
        )
        self.killed_at: float | None = None
        self._timer = threading.Timer(HANG, self._process.kill)
        self._timer.start()

    def ask(self, command: str = "") -> State | None:
        """Send a command and return the state after it, or None if the game has died."""
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{command}\nstate\n".encode())
        line = b""
        while not line.endswith(b"\n") and (more := self._process.stdout.read(65536)):
            line += more
        if not line.endswith(b"\n") and self.killed_at is None:
            raise LostError(f"the game hung or ended by itself after {command!r}")
        return json.loads(line) if line.endswith(b"\n") else None

    def kill_in(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = threading.Timer(seconds, self._kill)
        self._timer.start()

    def end(self) -> None:
        self._timer.cancel()
        self._kill()
        self._process.communicate()

    def _kill(self) -> None:
        self.killed_at = self.killed_at or time.monotonic()
        self._process.kill()
