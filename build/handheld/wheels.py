"""The Python packages of the port, with a pygame-ce that runs on the firmware's SDL.

pygame refuses an SDL older than the one it was compiled with, and its wheels are compiled with the newest.
So it is compiled here from source, against old headers. SDL_image, SDL_mixer, their codecs and the SDL to
fall back on are the wheel's own, relinked to ask for SDL by the name that a system gives it.
"""

import os
import shutil
import zipfile
from pathlib import Path

from build.handheld.choose_sdl import SONAME
from build.handheld.toolchain import Toolchain
from build.package import pins, tools

LIBRARIES = "pygame_ce.libs"
# Older than any SDL that the port accepts. Only the headers are used, so their architecture is no matter.
HEADERS = ("sdl2=2.0.22", "sdl2_image=2.6.2", "sdl2_mixer=2.6.2")
# The game uses none of these, but pygame compiles their modules even when they are switched off.
SPARE_HEADERS = ("sdl2_ttf=2.20.2", "freetype=2.14.3", "portmidi=2.0.6")
# The wheel's library for each name that pygame asks pkg-config about.
DEPENDENCIES = {
    "sdl2": "libSDL2",
    "SDL2_image": "libSDL2_image",
    "SDL2_mixer": "libSDL2_mixer",
    "SDL2_ttf": "libSDL2_ttf",
    "freetype2": "libfreetype",
    "portmidi": "libportmidi",
}
# The headers were configured for a desktop PC: this leaves out its processor and its window system.
NOT_ON_A_HANDHELD = ("HAVE_IMMINTRIN_H", "SDL_VIDEO_DRIVER_X11")


def fetch(chain: Toolchain) -> Path:
    """A folder of packages for the aarch64 Python."""
    recipe = (pins.WHEELS, HEADERS, SPARE_HEADERS, DEPENDENCIES, NOT_ON_A_HANDHELD, chain)
    return tools.cached("arm-packages", recipe, lambda site: _make(chain, site))


def _make(chain: Toolchain, site: Path) -> None:
    platform = ("--platform", "manylinux2014_aarch64", "--only-binary=:all:")
    tools.pip(chain.cross / "bin/python", "install", "--target", site, *platform, *pins.WHEELS)
    _relink(chain, site / LIBRARIES)
    tools.say("Compiling pygame-ce for aarch64, which takes a few minutes")
    work = tools.fresh(site / "work")
    wheel = _compile_pygame(chain, site / LIBRARIES, work)
    shutil.rmtree(site / "pygame")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site, [name for name in archive.namelist() if name.startswith("pygame/")])
    for module in (site / "pygame").rglob("*.so"):
        way = os.path.relpath(site / LIBRARIES, module.parent)
        tools.run(chain.tool("strip"), module)
        tools.run(chain.cross / "bin/patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{way}", module)
    shutil.rmtree(work)


def _relink(chain: Toolchain, libraries: Path) -> None:
    patchelf = chain.cross / "bin/patchelf"
    (sdl,) = libraries.glob("libSDL2-*")
    for library in libraries.glob("libSDL2_*"):
        tools.run(patchelf, "--replace-needed", sdl.name, SONAME, library)
    tools.run(patchelf, "--set-soname", SONAME, sdl)
    sdl.rename(libraries / SONAME)


def _compile_pygame(chain: Toolchain, libraries: Path, work: Path) -> Path:
    flags = " ".join(f'-I"{folder}"' for folder in _fetch_headers(work))
    for name, stem in DEPENDENCIES.items():
        (library,) = libraries.glob(f"{stem}-*")
        (work / f"{name}.pc").write_text(
            f'Name: {name}\nDescription: {name}\nVersion: 2\nCflags: {flags}\nLibs: "{library}"\n'
        )
    cross_file = work / "aarch64.ini"
    cross_file.write_text(_cross_file(chain, work))
    settings = [
        f"--config-settings=setup-args={word}" for word in (f"--cross-file={cross_file}", "-Dstripped=true")
    ]
    tools.pip(
        chain.cross / "bin/python",
        *("wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-binary=pygame-ce"),
        *(f"--wheel-dir={work}", *settings, pins.PYGAME),
        env={**tools.path_with(chain.cross / "bin"), "_PYTHON_HOST_PLATFORM": "linux-aarch64"},
    )
    (wheel,) = work.glob("*.whl")
    return wheel


def _fetch_headers(work: Path) -> list[Path]:
    # Two prefixes, since conda-forge built the spare ones for a newer SDL.
    tools.conda_create(work / "sdl", "--no-deps", *HEADERS)
    tools.conda_create(work / "spare", "--no-deps", *SPARE_HEADERS)
    config = work / "sdl/include/SDL2/SDL_config.h"
    text = config.read_text() + "".join(f"#undef {name}\n" for name in NOT_ON_A_HANDHELD)
    config.unlink()  # a hard link into micromamba's cache
    config.write_text(text)
    return [config.parent, *(work / "spare/include" / name for name in ("", "SDL2", "freetype2"))]


def _cross_file(chain: Toolchain, pkg_config_folder: Path) -> str:
    return f"""\
[binaries]
c = '{chain.tool("gcc")}'
ar = '{chain.tool("ar")}'
strip = '{chain.tool("strip")}'
cython = '{chain.cross / "bin/cython"}'
pkg-config = '{chain.cross / "bin/pkg-config"}'
python = '{chain.python}'

[properties]
pkg_config_libdir = '{pkg_config_folder}'

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
"""
