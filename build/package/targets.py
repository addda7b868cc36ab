"""The list of packages, and how each differs from the others."""

import platform
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from build.armv7.bundles import make_bundles
from build.armv7.libc import add_libc
from build.handheld import choose_sdl, port
from build.package import elf
from build.package.toolchains import Toolchain, aarch64, armhf, native, windows
from build.paths import DIST, ROOT

NAME = "pocket-aces"
APP = "Pocket Aces.app"


def _add_icon(folder: Path) -> None:
    shutil.copy(ROOT / "assets/icon.png", folder / f"{NAME}.png")
    shutil.copy(ROOT / "assets" / f"{NAME}.desktop", folder)


def _add_icon_and_libc(folder: Path) -> None:
    _add_icon(folder)
    add_libc(folder)


@dataclass(frozen=True)
class Target:
    name: str
    archive: Path
    toolchain: Callable[[], AbstractContextManager[Toolchain]]
    program: Path = Path(NAME, NAME)  # within the archive
    machine: str | None = None  # the processor that a Linux package's binaries must be for
    max_glibc: elf.Version = (2, 30)  # that of ArkOS, the oldest firmware in use
    max_megabytes: int = 20
    hook: Path | None = None  # a script that runs before the game
    add_files: Callable[[Path], None] | None = _add_icon  # adds files to the game's folder
    check_archive: Callable[[Path], None] | None = None
    bundles: Callable[[Path, Path], Iterable[Path]] | None = None  # packs the folder for devices too
    one_file: bool = False  # is also made as a single file
    smoke_tested: bool = True


_WINDOWS = Target(
    "windows",
    DIST / f"{NAME}-windows-x86_64.zip",
    windows.opened,
    Path(NAME, f"{NAME}.exe"),
    hook=Path(__file__).with_name("windows_console.py"),
    add_files=None,
)
_LINUX = Target(
    "exe",
    DIST / f"{NAME}-{platform.system()}-{platform.machine()}.tar.gz".lower(),
    native.opened,
    machine=platform.machine(),
    one_file=True,
)
_MACOS = replace(
    _LINUX, program=Path(NAME, APP, "Contents/MacOS", NAME), machine=None, add_files=None, one_file=False
)
TARGETS = {
    "exe": {"win32": _WINDOWS, "darwin": _MACOS}.get(sys.platform, _LINUX),
    "windows": _WINDOWS,
    "armhf": Target(
        "armhf",
        DIST / f"{NAME}-linux-armv7.tar.gz",
        armhf.opened,
        machine="armv7l",
        max_glibc=(2, 36),  # which it carries
        max_megabytes=13,
        add_files=_add_icon_and_libc,
        bundles=make_bundles,
        hook=Path(__file__).with_name("without_neon.py"),
    ),
    "handheld": Target(
        "handheld",
        port.ZIP,
        aarch64.opened,
        Path(port.NAME, port.PROGRAM),
        machine=port.ARCH,
        max_megabytes=15,
        hook=Path(choose_sdl.__file__),
        add_files=port.finish,
        check_archive=port.check_layout,
        smoke_tested=False,  # `make handheld-check` does that, through the launcher and on several systems
    ),
}
