"""The aarch64 systems that the port is proved on: folders of libraries for qemu to load from."""

import shutil
from pathlib import Path

from build import debian
from build.handheld.choose_sdl import SONAME
from build.package import tools
from build.package.toolchains import aarch64
from build.package.toolchains.cross import Cross

DEBIAN_PACKAGES = ("libsdl2-2.0-0", "libstdc++6", "zlib1g")
ANCIENT_SDL = "void SDL_GetVersion(char *version) { version[0] = 2; version[1] = 0; version[2] = 10; }"
VIRTUAL_PAD = f"""
#include <dlfcn.h>
int SDL_NumJoysticks(void) {{
    void *sdl = dlopen("{SONAME}", RTLD_LAZY | RTLD_NOLOAD);
    int (*count)(void) = dlsym(sdl, "SDL_NumJoysticks");
    int (*attach)(int type, int axes, int buttons, int hats) = dlsym(sdl, "SDL_JoystickAttachVirtual");
    if (count() == 0) attach(1, 6, 15, 0);
    return count();
}}
"""


def with_debians_sdl() -> Path:
    """Return a system that has Debian's arm64 SDL and all that it depends on."""
    return debian.fetch("arm64", DEBIAN_PACKAGES)


def with_ancient_sdl(chain: Cross) -> Path:
    """Return a system with glibc 2.17, and a library that only reports itself as SDL 2.0.10."""
    return tools.cached("ancient-sdl", (chain, ANCIENT_SDL), lambda root: _make_ancient(chain, root))


def virtual_pad(chain: Cross) -> Path:
    """Return a library to preload, which plugs in one of SDL's virtual pads when the game counts them."""
    name = "libpad.so"
    return (
        tools.cached("pad", (chain, VIRTUAL_PAD), lambda folder: _compile(chain, VIRTUAL_PAD, folder / name))
        / name
    )


def _make_ancient(chain: Cross, root: Path) -> None:
    shutil.copytree(
        aarch64.bare_system() / "lib64", root / "lib64", symlinks=True, ignore=shutil.ignore_patterns("*.a")
    )
    (root / "lib").symlink_to("lib64")
    _compile(chain, ANCIENT_SDL, root / "lib" / SONAME)


def _compile(chain: Cross, code: str, library: Path) -> None:
    library.parent.mkdir(exist_ok=True)
    source = library.with_suffix(".c")
    source.write_text(code)
    tools.run(
        chain.tool("gcc"), "-shared", "-fPIC", f"-Wl,-soname,{library.name}", source, "-ldl", "-o", library
    )
