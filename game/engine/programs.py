"""Starting a program of the system, such as a voice or a player of sound."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def start_program(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    """Start it with a pipe to its standard input, and with its output dropped. Raises OSError."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # a package's own libraries would not suit the system's programs
        folders = filter(None, environment.pop("LD_LIBRARY_PATH", "").split(":"))
        ours = (Path(sys.executable).parent, Path(__file__).parents[2])
        if others := [name for name in folders if not any(map(Path(name).is_relative_to, ours))]:
            environment["LD_LIBRARY_PATH"] = ":".join(others)
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(
        command, 0, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, env=environment
    )
