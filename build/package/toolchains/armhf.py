"""The toolchain for 32-bit ARM, of Debian 12's packages. There are no wheels, so all C is compiled here."""

import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from build import debian
from build.package import pins, tools
from build.package.toolchains import Toolchain, armhf_sdl, cross
from build.package.toolchains.cross import Cross

TRIPLE = "arm-linux-gnueabihf"
PYTHON = f"python{pins.PYTHON_SERIES}"
HOST_WHEELS = (*cross.BUILD_WHEELS, *pins.locked("cmake"))
# The three SDL packages are here for the headers and codecs that they depend on.
ROOT_PACKAGES = (
    *(PYTHON, f"lib{PYTHON}-dev", "libsdl2-dev", "libsdl2-image-dev", "libsdl2-mixer-dev"),
    *("libsdl2-ttf-dev", "libportmidi-dev"),  # pygame compiles their modules even when they are switched off
)


@contextmanager
def opened() -> Iterator[Toolchain]:
    emulator = cross.under_qemu("arm")
    tools.require(f"{TRIPLE}-gcc", f"the system package gcc-{TRIPLE}")
    tools.require("pkg-config", "the system package pkg-config")
    tools.require("mksquashfs", "the system package squashfs-tools")
    root = debian.fetch("armhf", ROOT_PACKAGES)
    host = tools.cached("armhf-host", (HOST_WHEELS, sys.version), _make_host)
    # Not "armv7l", for which pygame adds NEON blitters that die of unaligned pixels once optimised.
    chain = Cross("arm", "armv7", f"{TRIPLE}-", host, root / "usr/wrappers", root)
    sdl = armhf_sdl.fetch(chain)
    libraries = f"LD_LIBRARY_PATH={sdl}/lib:{root}/usr/lib/{TRIPLE}:{root}/lib/{TRIPLE}"
    loader = root / f"lib/{TRIPLE}/ld-linux-armhf.so.3"
    cross.write_wrappers(chain, root / "usr/bin" / PYTHON, loader, "-L", root, "-E", libraries)
    recipe = (pins.PYGAME, pins.MSGSPEC, pins.PYINSTALLER, sdl)
    compiled = tools.cached("armhf-compiled", recipe, lambda site: _compile(chain, sdl, site))
    yield replace(cross.toolchain(chain, compiled), emulator=emulator)  # with no ARM libraries at all


def compile_program(source: Path, program: Path) -> None:
    root = debian.fetch("armhf", ROOT_PACKAGES)
    tools.run(f"{TRIPLE}-gcc", f"--sysroot={root}", "-O2", "-s", source, "-o", program)


def _make_host(venv: Path) -> None:
    tools.run(sys.executable, "-m", "venv", venv)
    tools.pip(venv / "bin/python", "install", *HOST_WHEELS)


def _compile(chain: Cross, sdl: Path, site: Path) -> None:
    work = tools.fresh(site / "work")
    sources = ("--no-deps", "--no-binary=msgspec,pyinstaller", pins.MSGSPEC, pins.PYINSTALLER)
    chain.pip("download", "--dest", work, *sources)
    for archive in work.glob("*.tar.gz"):
        shutil.unpack_archive(archive, work)
    include = chain.sysroot / "usr/include"
    (code,) = work.glob("msgspec-*/src/msgspec/_core.c")
    module = tools.fresh(site / "msgspec") / "_core.so"
    tools.run(
        *chain.gcc, "-O2", "-DNDEBUG", "-shared", "-fPIC", f"-I{include / PYTHON}", code, "-lm", "-o", module
    )

    (bootloader,) = work.glob("pyinstaller-*/bootloader")
    steps = ("configure", "build_release", "install_release")
    env = {"CC": shlex.join(chain.gcc), "STRIP": chain.tool("strip")}
    tools.run(sys.executable, "waf", *steps, env=env, cwd=bootloader)
    (program,) = bootloader.parent.glob("PyInstaller/bootloader/Linux-*/run")
    shutil.copy(program, tools.fresh(site / "PyInstaller/bootloader/Linux-32bit-arm"))
    shutil.rmtree(work)

    spare = chain.sysroot / "usr/lib" / TRIPLE
    libraries = {
        "python3": spare / f"lib{PYTHON}.so",  # or meson tests the compiler on this machine's headers
        "sdl2": sdl / "lib/libSDL2.so",
        **{name: sdl / f"lib/lib{name}.so" for name in ("SDL2_image", "SDL2_mixer")},
        **{name: spare / f"lib{name.removesuffix('2')}.so" for name in ("SDL2_ttf", "freetype2", "portmidi")},
    }
    folders = (sdl / "include/SDL2", include / "SDL2", include / "freetype2", include / PYTHON)
    cross.compile_pygame(chain, folders, libraries, site)
