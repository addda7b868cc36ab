"""Unpacks Debian's packages, of any architecture, into a folder of the cache."""

import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from build.package import tools


def fetch(
    architecture: str, packages: Iterable[str], prepare: Callable[[Path], object] | None = None
) -> Path:
    """A root that holds the packages and all that they depend on. `prepare` runs once, on a new root."""
    names = sorted(packages)

    def make(root: Path) -> None:
        unpack(architecture, names, root)
        if prepare:
            prepare(root)

    return tools.cached(f"debian-{architecture}", names, make)


def unpack(architecture: str, packages: Iterable[str], root: Path) -> None:
    """No script of a package is run. The architecture is by Debian's name: amd64, arm64 or armhf."""
    state = root / "apt"
    for package in _download(architecture, packages, state):
        tools.run("dpkg-deb", "--extract", package, root)
    shutil.rmtree(state)
    for name in ("bin", "sbin", "lib", "lib64"):  # from Debian 13 on, packages hold only /usr
        if (root / "usr" / name).exists() and not (root / name).exists():
            (root / name).symlink_to(f"usr/{name}")
    keep_links_inside(root)


def keep_links_inside(root: Path) -> None:
    for link in [path for path in root.rglob("*") if path.is_symlink() and path.readlink().is_absolute()]:
        target = root / link.readlink().relative_to("/")
        link.unlink()
        link.symlink_to(os.path.relpath(target, link.parent))


def _download(architecture: str, packages: Iterable[str], state: Path) -> list[Path]:
    """apt works in a folder of its own, so it needs no privileges and leaves this machine as it is."""
    apt = tools.require("apt-get", f"apt, on Debian 12 or later, to fetch Debian's {architecture} packages")
    for folder in ("lists/partial", "archives/partial", "sources"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    for sources in Path("/etc/apt/sources.list.d").glob("debian.*"):
        shutil.copy(sources, state / "sources")
    settings = {
        "APT::Architecture": architecture,
        "APT::Architectures": architecture,
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Dir::Etc::SourceParts": state / "sources",
    }
    options = [f"--option={name}={value}" for name, value in settings.items()]
    tools.run(apt, *options, "update")
    tools.run(apt, *options, "install", "--yes", "--download-only", "--no-install-recommends", *packages)
    return sorted((state / "archives").glob("*.deb"))
