"""The toolchain for the machine that runs the build."""

import platform
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build.package import pins, tools
from build.package.toolchains import Toolchain

CONDA_PACKAGES = (pins.PYTHON, "pip", "binutils=2.45.1")


@contextmanager
def opened() -> Iterator[Toolchain]:
    """Yield conda-forge's Python on Linux, since it needs only an old glibc. Without it, yield this one."""
    if sys.platform == "linux" and shutil.which("micromamba"):
        prefix = tools.cached("python", (*CONDA_PACKAGES, *pins.ALL, platform.machine()), _make_pinned)
        yield Toolchain(prefix / "bin/python", tools.path_with(prefix / "bin"))
    else:
        venv = tools.cached("venv", (Path(sys.executable).resolve(), sys.version, *pins.ALL), _make_local)
        yield Toolchain(tools.venv_python(venv), _binutils_for(venv), pinned=False)


def _make_pinned(prefix: Path) -> None:
    tools.conda_create(prefix, *CONDA_PACKAGES)
    tools.pip(prefix / "bin/python", "install", "--only-binary=:all:", *pins.WHEELS)


def _make_local(venv: Path) -> None:
    tools.run(sys.executable, "-m", "venv", venv)
    more = () if sys.platform == "linux" else (pins.ICON_CONVERTER, *pins.SCREEN_READERS)
    tools.pip(tools.venv_python(venv), "install", *pins.WHEELS, *more)


def _binutils_for(venv: Path) -> dict[str, str]:
    """Write stand-ins for two binutils that PyInstaller calls, if they are missing.

    Return the PATH to use.
    """
    if sys.platform != "linux" or (shutil.which("objdump") and shutil.which("objcopy")):
        return {}
    folder = venv / "stand-ins"
    # Asked only to confirm that a file which starts like an ELF file is one.
    tools.write_script(folder / "objdump", "exit 0")
    # Asked only to `--add-section pydata=ARCHIVE PROGRAM`. The bootloader finds an appended archive as well.
    tools.write_script(folder / "objcopy", 'cat "${2#pydata=}" >> "$3"')
    return tools.path_with(folder)
