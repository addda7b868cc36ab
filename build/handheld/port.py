"""The PortMaster port around the frozen game: its metadata, its zip, and the rules of that zip's layout."""

import json
import shutil
import stat
import tempfile
import zipfile
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

from build.handheld import choose_sdl
from build.package import contents, elf, limits, smoke, tools
from build.package.driver import Game
from build.paths import DIST

NAME = "pocketaces"
TITLE = "Pocket Aces"
LAUNCHER = f"{TITLE}.sh"
ARCH = "aarch64"
PROGRAM = f"{NAME}.{ARCH}"
ZIP = DIST / f"{NAME}.zip"
SCREENSHOT = "screenshot.png"
DESCRIPTION = (
    "Four poker games in one: Poker Run, Poker Solitaire, Video Poker, and Poker Attack against the clock. "
    "With hints, rivals, challenges and a daily deal."
)
_HERE = Path(__file__).parent
_REQUIRED = ("port.json", "gameinfo.xml", SCREENSHOT, f"{NAME}.md", "licenses/README.txt", PROGRAM)


def finish(folder: Path) -> None:
    """Make a port of the frozen game in this folder."""
    bundled = folder / contents.FOLDER / choose_sdl.BUNDLED
    bundled.parent.mkdir()
    (folder / contents.FOLDER / choose_sdl.SONAME).rename(bundled)
    write_files(folder.parent, limits.glibc_needed(elf.read_all(folder)), date.today())
    _take_screenshot(folder / SCREENSHOT)


def _take_screenshot(file: Path) -> None:
    """Save a picture of Solitaire, two thirds through a game, at 640x480."""
    with tempfile.TemporaryDirectory() as data:
        game = Game.from_source(Path(data))
        with game.play("--play", "solitaire", "--deal", smoke.DEAL) as session:
            for _ in range(17):
                smoke.follow_hint(session)
            session.do("right", "wait 10", f"shot {file}")


def write_files(top: Path, glibc: str, released: date) -> None:
    """Write the port's launcher and its metadata."""
    folder = top / NAME
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(_HERE / "launcher.sh", top / LAUNCHER)
    (top / LAUNCHER).chmod(0o755)
    shutil.copy(_HERE / f"{NAME}.md", folder)
    (folder / "port.json").write_text(_port_json(glibc), encoding="utf-8")
    _game_info(released).write(folder / "gameinfo.xml", encoding="utf-8", xml_declaration=True)


def _port_json(glibc: str) -> str:
    attributes = {
        "title": TITLE,
        "desc": DESCRIPTION,
        "inst": "Ready to run.",
        "genres": ["casino/card"],
        "porter": [TITLE],
        "image": None,
        "rtr": True,
        "exp": True,  # experimental, until it has run on a real device
        "runtime": [],
        "min_glibc": glibc,
        "reqs": [],
        "arch": [ARCH],
    }
    port = {"version": 4, "name": ZIP.name, "items": [LAUNCHER, NAME], "items_opt": [], "attr": attributes}
    return json.dumps(port, indent=2) + "\n"


def _game_info(released: date) -> "ElementTree.ElementTree[ElementTree.Element]":
    fields = {
        "path": f"./{LAUNCHER}",
        "name": TITLE,
        "desc": DESCRIPTION,
        "releasedate": f"{released:%Y%m%d}T000000",
        "developer": TITLE,
        "publisher": TITLE,
        "genre": "Casino / Cards",
        "image": f"./{NAME}/{SCREENSHOT}",
    }
    games = ElementTree.Element("gameList")
    game = ElementTree.SubElement(games, "game")
    for tag, text in fields.items():
        ElementTree.SubElement(game, tag).text = text
    ElementTree.indent(games)
    return ElementTree.ElementTree(games)


def unpack(file: Path, ports: Path) -> None:
    """Unzip the port as PortMaster may do: over the files that are there, and keeping no permissions."""
    with zipfile.ZipFile(file) as archive:
        archive.extractall(ports)


def check_layout(file: Path) -> None:
    with zipfile.ZipFile(file) as archive:
        entries = archive.infolist()
    names = [entry.filename for entry in entries]
    for required in (LAUNCHER, *(f"{NAME}/{name}" for name in _REQUIRED)):
        tools.expect(required in names, f"{file.name} lacks {required}")
    folded = [name.casefold() for name in names]
    for entry in entries:
        name = entry.filename
        faults = {
            "is outside the port's folder": name != LAUNCHER and not name.startswith(f"{NAME}/"),
            "would be listed as a second port": name != LAUNCHER and name.lower().endswith(".sh"),
            "would overwrite a player's files": name.startswith(f"{NAME}/conf/"),
            "is a link, which an exFAT card cannot hold": stat.S_ISLNK(entry.external_attr >> 16),
            "has a twin in another case, which exFAT takes for the same": folded.count(name.casefold()) > 1,
        }
        for fault, found in faults.items():
            tools.expect(not found, f"{name} {fault}")
