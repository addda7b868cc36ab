"""Starts the programs that are measured, one at a time, and reads their cost from outside."""

import contextlib
import ctypes.util
import itertools
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from build.bench.cost.screen import PATIENCE, BenchError, Screen, own_screen, wait_until
from build.paths import ROOT
from build.protocol import click_on
from game.engine.geometry import Pair, whole_scale

SMALL = (640, 480)
KEY_INTERVAL = 0.16  # seconds: a fast player, but not so fast as to be refused a second deal
MEMORY_DISK = Path("/dev/shm")  # for the X server's screen, which no disk should slow down

Command = Sequence[str | Path]


class Program:
    def __init__(self, process: "subprocess.Popen[str]", launch_seconds: float) -> None:
        self.launch_seconds = launch_seconds
        self._process = process
        self._folder = Path(f"/proc/{process.pid}")

    def resident_mib(self) -> float:
        pages = int((self._folder / "statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        """Return the CPU time that all the program's threads have used so far."""
        return time.clock_gettime(~self._process.pid << 3 | 2)  # Linux's id for a process's CPU clock

    def cpu_percent(self, seconds: float) -> float:
        """Wait this many seconds, and return the per cent of one core that the program used in them."""
        cpu, wall = self.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        return 100 * (self.cpu_seconds() - cpu) / (time.monotonic() - wall)

    def holds_sound_device(self) -> bool:
        """Return whether a sound device is open, which shows as one of SDL's audio threads."""
        for name in self._folder.glob("task/*/comm"):
            with contextlib.suppress(OSError):
                if name.read_text().startswith("SDLAudio"):
                    return True
        return False

    def script(self, *commands: str) -> Any:
        """Send commands to a game started with `--script -`, and return its state after them."""
        assert self._process.stdin is not None and self._process.stdout is not None
        print(*commands, "state", sep="\n", file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            raise BenchError("the game left in the middle of a script")
        return json.loads(line)

    def choose(self, target: str) -> Any:
        return self.script(click_on(self.script(), target))

    def frames(self) -> list[list[float]]:
        """End the probe or the empty window, and return its record of frames."""
        self._process.terminate()
        output, _ = self._process.communicate(timeout=PATIENCE)
        if self._process.returncode != 0:
            raise BenchError(f"a program left with status {self._process.returncode}")
        record: list[list[float]] = json.loads(output)
        return record


class Lab:
    def __init__(self, screen: Screen, folder: Path) -> None:
        self.screen = screen
        self._folder = folder
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("SDL_")},
            "PYTHONPATH": str(ROOT),
            "DISPLAY": screen.name,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # or software OpenGL swamps every figure
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            # These keep AisleRiot away from the user's own settings and desktop.
            "HOME": str(folder),
            "GDK_BACKEND": "x11",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.aisleriot_path = shutil.which("sol") or shutil.which("sol", path="/usr/games")

    def new_data_dir(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._folder))

    def empty(self, command: Command, size: Pair = SMALL) -> AbstractContextManager[Program]:
        numbers = (*size, whole_scale(min(size)))
        return self._start([*command, *map(str, numbers)])

    def game(
        self, command: Command, name: str | None, *flags: str, size: Pair = SMALL, data: Path | None = None
    ) -> AbstractContextManager[Program]:
        """Start the game called `name`, or the title screen if that is None."""
        where = ["--size", f"{size[0]}x{size[1]}", "--data-dir", str(data or self.new_data_dir())]
        return self._start([*command, *(["--play", name] if name else []), *where, *flags])

    def saved_game(self, command: Command, name: str) -> Path:
        """Return a new data folder in which the game called `name` is under way."""
        data = self.new_data_dir()
        with self.game(command, name, "--script", "-", data=data) as game:
            game.script("select", "select", "right", "select")
        return data

    def aisleriot(self) -> AbstractContextManager[Program]:
        return self._start([str(self.aisleriot_path), "--variation", "poker"], subprocess.DEVNULL)

    def play(self, keys: Sequence[str], seconds: float) -> None:
        for key in itertools.islice(itertools.cycle(keys), round(seconds / KEY_INTERVAL)):
            self.screen.tap(key)
            time.sleep(KEY_INTERVAL)

    @contextlib.contextmanager
    def _start(self, command: Command, errors: int | None = None) -> Iterator[Program]:
        """Start a program, and yield it once its first picture is on the screen."""
        wait_until(self.screen.is_blank, "the last window to close")
        began = time.monotonic()
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command,
            cwd=self._folder,
            env=self._environment,
            stdin=pipe,
            stdout=pipe,
            stderr=errors,
            text=True,
        ) as process:
            try:
                wait_until(lambda: not self.screen.is_blank() or process.poll() is not None, "a first frame")
                if process.poll() is not None:
                    raise BenchError(f"{' '.join(map(str, command))} left with status {process.returncode}")
                yield Program(process, time.monotonic() - began)
            finally:
                process.terminate()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(PATIENCE)
                process.kill()


@contextlib.contextmanager
def own_lab() -> Iterator[Lab]:
    if not (shutil.which("Xvfb") and ctypes.util.find_library("Xtst")):
        raise SystemExit("error: this needs Xvfb and libXtst (in Debian: xvfb, libxtst6)")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the X server is ended too
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory(dir=MEMORY_DISK if MEMORY_DISK.is_dir() else None) as pixels,
        own_screen(Path(pixels)) as screen,
    ):
        yield Lab(screen, Path(folder))
