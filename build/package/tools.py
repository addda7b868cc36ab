"""Fetches the tools that a package is built with, keeps them, and runs them."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import platformdirs

from build.package import pins

FINISHED = ".finished"  # marks a folder of the cache as whole


class BuildError(Exception):
    """A build or a check failed, for the reason given."""


def main(job: Callable[[], None]) -> None:
    try:
        job()
    except BuildError as error:
        sys.exit(f"error: {error}")


def say(text: str) -> None:
    print(text, flush=True)


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise BuildError(failure)


def require(program: str, package: str) -> str:
    """Return the path of a program that the system must supply, or name the package to install."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} is missing: install {package}")
    return path


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    """Run a tool quietly and return its output. The end of the output is shown if it fails."""
    done = subprocess.run(
        command,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    expect(done.returncode == 0, f"{' '.join(map(str, command))} failed:\n{done.stdout[-6000:]}")
    return done.stdout


def path_with(*folders: Path) -> dict[str, str]:
    """Return the environment variables that put these folders first on PATH."""
    return {"PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])}


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write_script(path: Path, body: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
    path.chmod(0o755)


def cached(name: str, recipe: Sequence[object], make: Callable[[Path], object]) -> Path:
    """Return a folder in the user's cache. `make` creates it the first time that this recipe is asked for."""
    digest = hashlib.sha256(repr(tuple(recipe)).encode()).hexdigest()[:10]
    folder = platformdirs.user_cache_path("pocket-aces-build", appauthor=False) / f"{name}-{digest}"
    finished = folder / FINISHED
    if not finished.exists():
        say(f"Preparing {folder}")
        fresh(folder).rmdir()  # micromamba wants to create the folder itself
        make(folder)
        finished.touch()
    return folder


def conda_create(prefix: Path, *arguments: str) -> None:
    micromamba = require("micromamba", "micromamba, which fetches the pinned tools from conda-forge")
    channel = ("--override-channels", "--channel", "conda-forge")
    run(micromamba, "create", "--yes", "--prefix", prefix, *channel, *arguments)
    expect((prefix / "conda-meta").is_dir(), f"micromamba did not install {' '.join(arguments)}")


def npm_package(name: str, pin: str) -> Path:
    """Return the unpacked files of a package of npm's, given as `name@version`. None of them is run."""

    def make(folder: Path) -> None:
        run(require("npm", "Node.js and npm"), "pack", pin, cwd=fresh(folder))
        shutil.unpack_archive(next(folder.glob("*.tgz")), folder)

    return cached(name, [pin], make) / "package"


def pip(python: str | Path, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run pip, held to the versions in the lock."""
    # -I keeps the checkout and the user's own packages out of the tool's sight.
    run(python, "-I", "-m", "pip", *arguments, env={**pins.PIP_ENVIRONMENT, **(env or {})})


def venv_python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
