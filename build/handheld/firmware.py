"""The aarch64 systems that the port is proved on: folders of libraries for qemu to load from."""

import os
import shutil
from pathlib import Path

from build.handheld.choose_sdl import SONAME
from build.handheld.toolchain import Toolchain
from build.package import tools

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


def debian() -> Path:
    """Debian's arm64 SDL, and all that it depends on."""
    return tools.cached("debian-arm64", DEBIAN_PACKAGES, _fetch_debian)


def with_ancient_sdl(chain: Toolchain) -> Path:
    """The oldest glibc, and a library that calls itself SDL 2.0.10 and can do nothing else."""
    return tools.cached("ancient-sdl", (chain, ANCIENT_SDL), lambda root: _make_ancient(chain, root))


def virtual_pad(chain: Toolchain) -> Path:
    """A library to preload, which plugs in one of SDL's virtual pads when the game counts them."""
    name = "libpad.so"
    return (
        tools.cached("pad", (chain, VIRTUAL_PAD), lambda folder: _compile(chain, VIRTUAL_PAD, folder / name))
        / name
    )


def _fetch_debian(root: Path) -> None:
    """apt works in a folder of its own, so it needs no privileges and leaves this machine as it is."""
    apt = tools.require("apt-get", "apt, on Debian 12 or later: the proof needs Debian's arm64 packages")
    state = root / "apt"
    for folder in ("lists/partial", "archives/partial", "sources"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    for sources in Path("/etc/apt/sources.list.d").glob("debian.*"):
        shutil.copy(sources, state / "sources")
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Dir::Etc::SourceParts": state / "sources",
    }
    options = [f"--option={name}={value}" for name, value in settings.items()]
    tools.run(apt, *options, "update")
    tools.run(
        apt, *options, "install", "--yes", "--download-only", "--no-install-recommends", *DEBIAN_PACKAGES
    )
    for package in sorted((state / "archives").glob("*.deb")):
        tools.run("dpkg-deb", "--extract", package, root)
    shutil.rmtree(state)
    if not (root / "lib").exists():  # from Debian 13 on, packages hold only /usr
        (root / "lib").symlink_to("usr/lib")
    _keep_links_inside(root)


def _keep_links_inside(root: Path) -> None:
    for link in [path for path in root.rglob("*") if path.is_symlink() and path.readlink().is_absolute()]:
        target = root / link.readlink().relative_to("/")
        link.unlink()
        link.symlink_to(os.path.relpath(target, link.parent))


def _make_ancient(chain: Toolchain, root: Path) -> None:
    shutil.copytree(
        chain.sysroot / "lib64", root / "lib64", symlinks=True, ignore=shutil.ignore_patterns("*.a")
    )
    (root / "lib").symlink_to("lib64")
    _compile(chain, ANCIENT_SDL, root / "lib" / SONAME)


def _compile(chain: Toolchain, code: str, library: Path) -> None:
    library.parent.mkdir(exist_ok=True)
    source = library.with_suffix(".c")
    source.write_text(code)
    tools.run(
        chain.tool("gcc"), "-shared", "-fPIC", f"-Wl,-soname,{library.name}", source, "-ldl", "-o", library
    )
