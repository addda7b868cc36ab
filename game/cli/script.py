"""`--script`: reading commands, and playing them."""

import json
import math
import os
import re
import select
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import methodcaller
from typing import TypeAlias

from game.app.application import Application
from game.app.remote import ACTIONS, Remote
from game.background import runner
from game.background.work import Wait, WaitingWork, until
from game.cli.exits import drop_unwritten_output
from game.cli.lines import LONGEST_LINE, read_lines

Command: TypeAlias = Callable[[Remote], object]

_CHUNK = 65536
_PATIENCE = 0.05  # seconds between looks at the window while no line comes
_POLL = 0.002  # seconds between looks for a line, where a read may not block
_ARGUMENTS = {
    "click": "X Y, in whole pixels",
    "drag": "X1 Y1 X2 Y2, in whole pixels",
    "wait": "SECONDS, such as 1.5",
    "shot": "FILE",
    "choose": "a target's ID",
}


class ScriptError(Exception):
    """A line that cannot be played."""


class OutputError(Exception):
    """Standard output takes no more."""


def parse_line(line: str) -> Command | None:
    """Return the command on a line, or None for a blank line or a comment."""
    line = line.replace("\u200b", "").strip()
    if len(line) > LONGEST_LINE and "#" not in line:
        raise ScriptError(f"longer than {LONGEST_LINE} characters")
    # A file's name may hold a #, so there a comment must follow a space.
    comment = r"\s#.*" if line.lower().startswith("shot") else "#.*"
    words = re.sub(comment, "", line, flags=re.DOTALL).split(maxsplit=1)
    if not words:
        return None
    name, rest = words[0].lower(), "".join(words[1:]).strip()
    if name in _ARGUMENTS:
        if command := _with_arguments(name, rest):
            return command
        raise ScriptError(f"{name} takes {_ARGUMENTS[name]}" + (f", not {rest[:40]!r}" if rest else ""))
    if name != "state" and name not in ACTIONS:
        raise ScriptError(f"unknown command {words[0][:40]!r}")
    if rest:
        raise ScriptError(f"{name} takes nothing after it, but has {rest[:40]!r}")
    return _print_state if name == "state" else partial(Remote.press, name=name)


def _with_arguments(name: str, rest: str) -> Command | None:
    if name in ("click", "drag"):
        match = re.fullmatch(r"[\s,]+".join([r"(-?\d{1,9})(?:\.0*)?"] * (2 if name == "click" else 4)), rest)
        return methodcaller(name, *map(int, match.groups())) if match else None
    if name == "wait":
        with suppress(ValueError):
            if 0 <= (seconds := float(rest)) < math.inf:
                return partial(Remote.wait, seconds=seconds)
        return None
    word = rest.strip("\"'\u201c\u201d")
    return partial(_choose if name == "choose" else _save_shot, word) if word else None


def _choose(target_id: str, remote: Remote) -> None:
    if not remote.has_target(target_id):
        raise ScriptError(f"there is no target {target_id[:40]!r} to choose")
    remote.choose_by_id(target_id)


def _print_state(remote: Remote) -> None:
    try:
        print(json.dumps(remote.state()), flush=True)
    except BrokenPipeError:  # nobody is listening any more
        drop_unwritten_output()
        remote.quit()
    except OSError as error:
        drop_unwritten_output()
        raise OutputError(f"cannot write to standard output: {error.strerror}") from None


def _save_shot(path: str, remote: Remote) -> None:
    try:
        remote.shot(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)
    except (OSError, ValueError) as error:
        raise ScriptError(f"cannot write {path}: {getattr(error, 'strerror', None) or error}") from None


def _read_chunks(descriptor: int, chunks: deque[bytes]) -> WaitingWork[None]:
    """Keep the script's next chunk ready in `chunks`. An empty one is the last."""
    with suppress(OSError):
        while True:
            while not runner().has_threads and not select.select([descriptor], [], [], 0)[0]:
                yield Wait(_POLL)
            if not (chunk := os.read(descriptor, _CHUNK)):
                break
            chunks.append(chunk)
            yield Wait(0)  # the main thread learns of the chunk now, and not after the next read
            yield from until(lambda: not chunks)
    chunks.append(b"")
    os.close(descriptor)


def run_script(application: Application, descriptor: int) -> None:
    """Play until the script ends or the game quits. It is read in the background, so the window lives."""
    remote = Remote(application)
    chunks: deque[bytes] = deque()
    reader = runner().start(_read_chunks(descriptor, chunks), "script")

    def read() -> bytes:
        while remote.running:
            if runner().wait_for(lambda: chunks, _PATIENCE):
                chunk = chunks.popleft()
                reader.wake()
                return chunk
            remote.idle()
        return b""

    for number, line in enumerate(read_lines(read), 1):
        try:
            if remote.running and (command := parse_line(line)):
                command(remote)
        except ScriptError as error:
            raise ScriptError(f"script line {number}: {error}") from None
        if not remote.running:
            return
