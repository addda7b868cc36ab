"""Unpacks Debian's packages, of any architecture, into a folder of the cache."""

import os
import platform
import re
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from build.package import tools

_APT = Path("/etc/apt")


def fetch(
    architecture: str, packages: Iterable[str], prepare: Callable[[Path], object] | None = None
) -> Path:
    """Return a root folder with the packages and all that they need. `prepare` runs once, on a new root."""
    names = sorted(packages)

    def make(root: Path) -> None:
        unpack(architecture, names, root)
        if prepare:
            prepare(root)

    return tools.cached(f"debian-{architecture}", names, make)


def unpack(architecture: str, packages: Iterable[str], root: Path) -> None:
    """Unpack packages into `root`, running none of their scripts. `architecture` is amd64, arm64 or armhf."""
    state = root / "apt"
    apt = _apt(state, "deb", architecture)
    tools.run(*apt, "install", "--yes", "--download-only", "--no-install-recommends", *packages)
    for package in sorted((state / "archives").glob("*.deb")):
        tools.run("dpkg-deb", "--extract", package, root)
    shutil.rmtree(state)
    for name in ("bin", "sbin", "lib", "lib64"):  # from Debian 13 on, packages hold only /usr
        if (root / "usr" / name).exists() and not (root / name).exists():
            (root / name).symlink_to(f"usr/{name}")
    _keep_links_inside(root)


def unpack_sources(packages: Iterable[str], suite: str, folder: Path) -> dict[str, Path]:
    """Unpack the source of each package, with Debian's patches applied. Return the folders by name."""
    tools.require("dpkg-source", "the system package dpkg-dev")
    apt = _apt(folder / "apt", "deb-src", "amd64", suite)
    trees = {}
    for name in packages:
        tools.run(*apt, "source", f"{name}/{suite}", cwd=tools.fresh(folder / name))
        (trees[name],) = (path for path in (folder / name).iterdir() if path.is_dir())
    return trees


def _keep_links_inside(root: Path) -> None:
    for link in [path for path in root.rglob("*") if path.is_symlink() and path.readlink().is_absolute()]:
        target = root / link.readlink().relative_to("/")
        link.unlink()
        link.symlink_to(os.path.relpath(target, link.parent))


def _apt(state: Path, kind: str, architecture: str, suite: str | None = None) -> list[str]:
    """Return an apt-get command that keeps to its own folder, and so needs no privileges.

    It reads the release of Debian that `suite` names, or else this machine's.
    """
    apt = tools.require("apt-get", "apt, on Debian 12 or later: this needs Debian's packages")
    for folder in ("lists/partial", "archives/partial", "sources"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    # The mirrors are this machine's, and either style of list may name them.
    for file in (*_APT.glob("sources.list"), *_APT.glob("sources.list.d/debian.*")):
        text = re.sub(r"(?m)^Types:.*", f"Types: {kind}", file.read_text())
        if suite:
            text = text.replace(platform.freedesktop_os_release()["VERSION_CODENAME"], suite)
        (state / "sources" / file.name).write_text(re.sub(r"(?m)^deb ", f"{kind} ", text))
    settings = {
        "APT::Architecture": architecture,
        "APT::Architectures": architecture,
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Dir::Etc::SourceList": os.devnull,
        "Dir::Etc::SourceParts": state / "sources",
    }
    command = [apt, *(f"--option={name}={value}" for name, value in settings.items())]
    tools.run(*command, "update")
    return command
