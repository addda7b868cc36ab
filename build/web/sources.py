"""Fetches the compiler, the Python runtime and the sources that the site is made of, into the cache."""

import shutil
import sys
from pathlib import Path

from build import debian
from build.package import pins, tools

# These go together: a module loads only into the Python, and with the Emscripten, that it was compiled for.
PYODIDE = "pyodide@0.29.5"
COMPILER = ("emscripten=4.0.9", "python=3.13")
DEBIAN_SUITE = "trixie"
SDL_PACKAGES = ("libsdl2", "libsdl2-image", "libsdl2-mixer")
PURE_WHEELS = pins.locked("tinytag")


def compiler() -> Path:
    """Return a conda prefix with Emscripten, Node.js, and a Python of the runtime's series."""
    return tools.cached("web-compiler", COMPILER, lambda prefix: tools.conda_create(prefix, *COMPILER))


def runtime() -> Path:
    """Return the folder of Pyodide's files."""
    return tools.npm_package("web-runtime", PYODIDE)


def sdl() -> list[Path]:
    """Return the source folders of SDL, SDL_image and SDL_mixer."""

    def make(folder: Path) -> None:
        work = tools.fresh(folder / "work")
        for name, tree in debian.unpack_sources(SDL_PACKAGES, DEBIAN_SUITE, work).items():
            tree.rename(folder / name)
        shutil.rmtree(work)

    folder = tools.cached("web-sdl", (DEBIAN_SUITE, SDL_PACKAGES), make)
    return [folder / name for name in SDL_PACKAGES]


def python_source(pin: str) -> Path:
    """Return the unpacked source of a Python package, given as `name==version`."""

    def make(folder: Path) -> None:
        work = tools.fresh(folder / "work")
        # pip has no way to fetch a source without starting to build it. That may fail, and leaves the source.
        # `make web` stops here if a new pip leaves it elsewhere.
        trouble = ""
        try:
            tools.pip(
                sys.executable,
                *("download", "--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean"),
                *("--dest", work, pin),
                env={"TMPDIR": str(work), "PIP_BUILD_CONSTRAINT": ""},
            )
        except tools.BuildError as error:
            trouble = f": {error}"
        found = list(work.glob("pip-download-*/*/PKG-INFO"))
        tools.expect(found, f"pip could not fetch the source of {pin}{trouble}")
        found[0].parent.rename(folder / "source")
        shutil.rmtree(work)

    return tools.cached("web-source", [pin], make) / "source"


def pure_packages() -> Path:
    """Return a folder with the packages that need no compiling."""

    def make(folder: Path) -> None:
        tools.pip(sys.executable, "install", "--no-deps", "--no-compile", "--target", folder, *PURE_WHEELS)

    return tools.cached("web-packages", PURE_WHEELS, make)
