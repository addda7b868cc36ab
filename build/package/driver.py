"""Drives a packaged game from outside, through its command line and its script protocol."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from build.package.tools import BuildError, expect
from build.paths import ROOT
from build.protocol import Json, click_on

PATIENCE = 600  # seconds for one run, which may be emulated on a busy machine


class Session:
    """One run of the game."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout
        self.other_output: list[str] = []

    def do(self, *lines: str) -> None:
        with suppress(BrokenPipeError):  # the exit status will say more
            self._input.write("".join(f"{line}\n" for line in lines))
            self._input.flush()

    def ask(self, *lines: str) -> Json:
        """Send lines, of which the last is answered in JSON."""
        self.do(*lines)
        for line in self._output:
            if line.startswith("{"):
                answer: Json = json.loads(line)
                return answer
            self.other_output.append(line)
        raise BuildError(f"the game ended without answering {lines}")

    def state(self, *lines: str) -> Json:
        return self.ask(*lines, "state")

    def click(self, target: str) -> Json:
        return self.state(click_on(self.state(), target))

    def finish(self) -> None:
        with suppress(BrokenPipeError):
            self._input.close()
        self.other_output += self._output


@dataclass(frozen=True)
class Game:
    command: Sequence[str | Path]
    data: Path  # where it stores things
    env: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def storing_in(cls, data: Path, *command: str | Path) -> "Game":
        return cls(command, data, {"POCKET_ACES_DATA": str(data)})

    @classmethod
    def from_source(cls, data: Path) -> "Game":
        return cls(
            (sys.executable, "-m", "game"), data, {"POCKET_ACES_DATA": str(data), "PYTHONPATH": str(ROOT)}
        )

    @contextmanager
    def play(self, *arguments: str, **env: str) -> Iterator[Session]:
        with self.start("--size", "640x480", "--script", "-", *arguments, **env) as session:
            yield session

    def advise(self, game: str, position: str) -> Json:
        with self.start("advise", game, "--json", "-") as session:
            return session.ask(position)

    @contextmanager
    def start(self, *arguments: str, **env: str) -> Iterator[Session]:
        """Run the game from an empty folder. It must exit with 0, and print no traceback or warning."""
        with tempfile.TemporaryDirectory() as elsewhere, self._launch(arguments, env, elsewhere) as process:
            session = Session(process)
            watchdog = threading.Timer(PATIENCE, _end, [process])
            watchdog.start()
            try:
                yield session
            except BuildError as error:
                session.finish()
                raise BuildError(f"{' '.join(arguments)}: {error}\n{''.join(session.other_output)}") from None
            finally:
                session.finish()
                status = process.wait()
                watchdog.cancel()
        output = "".join(session.other_output)
        complained = "Traceback" in output or "Warning:" in output
        expect(status == 0 and not complained, f"{' '.join(arguments)}: exit status {status}\n{output}")

    def _launch(self, arguments: Sequence[str], env: Mapping[str, str], cwd: str) -> "subprocess.Popen[str]":
        ours = ("PYTHON", "POCKET_ACES", "SDL_", "PYGAME")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=cwd,
            env={**inherited, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **self.env, **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )


def _end(process: "subprocess.Popen[str]") -> None:
    """Kill a process and its children, since a child would keep the pipe open."""
    if sys.platform == "win32":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGKILL)
