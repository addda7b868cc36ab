"""The toolchain for Windows: the machine's own Python there, and elsewhere conda-forge's, under Wine."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from build.package import pins, tools
from build.package.toolchains import Toolchain, native

# PyInstaller's own needs on Windows, which pip would work out for the machine that it runs on.
WHEELS = (*pins.WHEELS, pins.ICON_CONVERTER, *pins.SCREEN_READERS, *pins.locked("pefile", "pywin32-ctypes"))
# Wine would offer to download the first two, and SDL has crashed inside its XInput.
SWITCHED_OFF = "mscoree,mshtml,xinput1_1,xinput1_2,xinput1_3,xinput1_4,xinput9_1_0,winemenubuilder.exe"
_IDLE = "import ctypes, sys; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); sys.stdin.read()"


def opened() -> AbstractContextManager[Toolchain]:
    return native.opened() if sys.platform == "win32" else _under_wine()


@contextmanager
def _under_wine() -> Iterator[Toolchain]:
    wine = tools.require("wine", "the system packages wine and wine64")
    python = tools.cached("windows-python", (pins.PYTHON, pins.ALL), _make_python)
    settings = ("WINEDEBUG=-all", f"WINEDLLOVERRIDES={SWITCHED_OFF}=", "DISPLAY=", "WAYLAND_DISPLAY=")

    def wine_in(prefix: Path) -> tuple[str, ...]:
        return "env", f"WINEPREFIX={prefix}", *settings, wine

    prefix = tools.cached(
        "wine", [tools.run(wine, "--version")], lambda new: _boot(wine_in(new), python, new)
    )
    with _kept_running(wine_in(prefix), python):
        # Only for the build: a package that lacks one of these libraries must fail its smoke test.
        env = {"WINEPATH": f"{python};{python / 'Library/bin'}"}
        yield Toolchain(python / "python.exe", env, runner=wine_in(prefix), emulator=wine_in(prefix))


def _make_python(prefix: Path) -> None:
    tools.conda_create(prefix, "--platform", "win-64", pins.PYTHON)
    platform = ("--platform", "win_amd64", "--python-version", pins.PYTHON_SERIES, "--only-binary=:all:")
    tools.pip(
        sys.executable, "install", "--upgrade", "--target", prefix / "Lib/site-packages", *platform, *WHEELS
    )


def _boot(wine: Sequence[str], python: Path, prefix: Path) -> None:
    prefix.mkdir()
    with _kept_running(wine, python):
        tools.run(*wine, "winecfg", "-v", "win10")


@contextmanager
def _kept_running(wine: Sequence[str], python: Path) -> Iterator[None]:
    """Keep an idle program running in Wine.

    Wine's services keep the output of the first program open, so a tool that came first would never end.
    """
    pipe = subprocess.PIPE
    command = [*wine, str(python / "python.exe"), "-c", _IDLE]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as idle:
        tools.expect(idle.stdout and idle.stdout.readline(), "Wine did not start: is wine64 installed?")
        yield
