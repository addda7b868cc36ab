"""The ARMv7 package as each handheld's firmware takes it: with an icon, a launcher and a menu entry."""

import json
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from build.armv7.libc import copy_script
from build.package import archives, tools
from build.package.toolchains.armhf import compile_program
from build.paths import DIST
from game.resources import ASSETS

TITLE, DESCRIPTION = "Pocket Aces", "Four poker games"
LAUNCHER, ICON = "launch.sh", "icon.png"


class Bundle(NamedTuple):
    file: Path
    folder: str  # within the file
    icon_size: int
    entry: tuple[str, str]  # the name and the text of the file that the firmware's menu reads
    add_files: Callable[[Path], None] | None = None  # adds files to the game's folder


def _add_oss_player(folder: Path) -> None:
    compile_program(Path(__file__).with_name("play_oss.c"), folder / "play-oss")


_ONION = {"label": TITLE, "icon": ICON, "launch": LAUNCHER, "description": DESCRIPTION}
_OPK = f"""\
[Desktop Entry]
Type=Application
Name={TITLE}
Comment={DESCRIPTION}
Icon=icon
Exec={LAUNCHER}
Categories=games;
"""
# By the name in game/engine/handhelds.py, which is also that of the launcher here.
BUNDLES = {
    "miyoo": Bundle(
        DIST / "pocket-aces-miyoo.zip",
        "App/PocketAces",
        74,
        ("config.json", json.dumps(_ONION, indent=2) + "\n"),
        _add_oss_player,
    ),
    "funkey": Bundle(
        DIST / "pocket-aces-funkey-s.opk",
        "",
        32,
        ("pocket-aces.funkey-s.desktop", _OPK),
    ),
}


def make_bundles(game: Path, work: Path) -> Iterator[Path]:
    """Pack the game's folder for each handheld, and yield the files, which are in `work`."""
    for name, bundle in BUNDLES.items():
        top = tools.fresh(work / name)
        folder = top / bundle.folder
        shutil.copytree(game, folder / game.name)
        copy_script(f"{name}.sh", folder / LAUNCHER)
        (folder / bundle.entry[0]).write_text(bundle.entry[1], encoding="utf-8")
        _write_icon(bundle.icon_size, folder / ICON)
        if bundle.add_files:
            bundle.add_files(folder / game.name)
        archives.pack(top, work / bundle.file.name)
        yield work / bundle.file.name


def _write_icon(size: int, file: Path) -> None:
    """Write the icon in the middle of a square. It is shrunk to fit, but never stretched."""
    icon = pygame.image.load(ASSETS / "icon-64.png")
    icon = pygame.transform.smoothscale(icon, (min(size, icon.width),) * 2)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    square.blit(icon, icon.get_rect(center=square.get_rect().center))
    pygame.image.save(square, file)
