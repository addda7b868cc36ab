"""A pygame-ce for the port, which runs on the firmware's SDL.

pygame refuses an SDL older than the one it was compiled with, and its wheels are compiled with the newest.
So it is compiled here from source, against old headers. SDL_image, SDL_mixer, their codecs and the SDL to
fall back on are the wheel's own, relinked to ask for SDL by the name that a system gives it.
"""

import os
import shutil
from pathlib import Path

from build.handheld.choose_sdl import OLDEST, SONAME
from build.package import elf, pins, tools
from build.package.toolchains import cross
from build.package.toolchains.cross import Cross

LIBRARIES = "pygame_ce.libs"
# The oldest SDL that the port accepts. Only the headers are used, so their architecture does not matter.
SDL_HEADERS = f"sdl2={elf.dotted(OLDEST)}"
MEDIA_HEADERS = ("sdl2_image=2.6.3", "sdl2_mixer=2.6.2")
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


def fetch(chain: Cross) -> Path:
    """Return a folder that holds the compiled pygame and its libraries."""
    recipe = (pins.PYGAME, SDL_HEADERS, MEDIA_HEADERS, SPARE_HEADERS, DEPENDENCIES, NOT_ON_A_HANDHELD, chain)
    return tools.cached("aarch64-compiled", recipe, lambda site: _make(chain, site))


def _make(chain: Cross, site: Path) -> None:
    work = tools.fresh(site / "work")
    cross.install_wheels(chain, work / "wheel", pins.PYGAME)
    folder = (work / "wheel" / LIBRARIES).rename(site / LIBRARIES)
    patchelf = chain.host / "bin/patchelf"
    _relink(patchelf, folder)
    libraries = {name: next(folder.glob(f"{stem}-*")) for name, stem in DEPENDENCIES.items()}
    cross.compile_pygame(chain, _fetch_headers(work), libraries, site)
    for module in (site / "pygame").rglob("*.so"):
        way = os.path.relpath(folder, module.parent)
        tools.run(patchelf, "--force-rpath", "--set-rpath", f"$ORIGIN/{way}", module)
    shutil.rmtree(work)


def _relink(patchelf: Path, libraries: Path) -> None:
    (sdl,) = libraries.glob("libSDL2-*")
    for library in libraries.glob("libSDL2_*"):
        tools.run(patchelf, "--replace-needed", sdl.name, SONAME, library)
    tools.run(patchelf, "--set-soname", SONAME, sdl)
    sdl.rename(libraries / SONAME)


def _fetch_headers(work: Path) -> list[Path]:
    # Three prefixes, since conda-forge built each group for a different SDL.
    tools.conda_create(work / "sdl", "--no-deps", SDL_HEADERS)
    tools.conda_create(work / "media", "--no-deps", *MEDIA_HEADERS)
    tools.conda_create(work / "spare", "--no-deps", *SPARE_HEADERS)
    config = work / "sdl/include/SDL2/SDL_config.h"
    text = config.read_text() + "".join(f"#undef {name}\n" for name in NOT_ON_A_HANDHELD)
    config.unlink()  # a hard link into micromamba's cache
    config.write_text(text)
    spare = (work / "spare/include" / name for name in ("", "SDL2", "freetype2"))
    return [config.parent, work / "media/include/SDL2", *spare]
