"""A real X server, and the real loop in a process of its own."""

import contextlib
import os
import select
import shutil
import subprocess
import sys

import pytest

PATIENCE = 60


def needing(*tools):
    return [pytest.mark.slow, pytest.mark.skipif(not all(map(shutil.which, tools)), reason=f"needs {tools}")]


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait(PATIENCE)


def next_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], "nothing was printed"
    return process.stdout.readline().decode().strip()


@contextlib.contextmanager
def server():
    """Yields the environment for its programs."""
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-noreset") as process:
        environment = {**os.environ, "DISPLAY": f":{next_line(process)}", "SDL_VIDEODRIVER": "x11"}
        environment.pop("XDG_CURRENT_DESKTOP", None)
        yield environment


def echo(environment, **display):
    """`display` holds arguments for the Display."""
    return running(sys.executable, "-m", "tests.engine.echo", repr(display), env=environment)
