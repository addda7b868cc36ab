"""`pocket-aces install-desktop`: put the game in a Linux desktop's menu."""

import argparse
import os
import re
import sys
from pathlib import Path

from game.cli.answering import tell
from game.cli.exits import FAILURE, PROGRAM, complain
from game.resources import ASSETS

# How the Desktop Entry Specification writes these characters in any value.
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def run(arguments: list[str]) -> int:
    argparse.ArgumentParser(
        prog=f"{PROGRAM} install-desktop",
        description="Add Pocket Aces to the desktop's menu, for this user, under XDG_DATA_HOME.",
    ).parse_args(arguments)
    if sys.platform in ("win32", "darwin"):
        return complain("desktop entries are for Linux desktops", FAILURE)
    try:
        entry = _install(_data_home())
    except UnicodeEncodeError:
        return complain("a desktop entry cannot name this program, because its path is not UTF-8", FAILURE)
    except OSError as error:
        return complain(f"cannot install the desktop entry: {error}", FAILURE)
    return tell(f"Installed {entry}", PROGRAM)


def exec_value(command: list[str]) -> str:
    """Write a command as the value of an Exec key."""
    return " ".join(map(_quoted, command)).replace("%", "%%").translate(_ESCAPES)


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", word):
        return word
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'


def _install(data_home: Path) -> Path:
    template = (ASSETS / f"{PROGRAM}.desktop").read_text(encoding="utf-8")
    text = template.replace(f"Exec={PROGRAM}\n", _launch_lines())
    entry = data_home / "applications" / f"{PROGRAM}.desktop"
    files = {
        data_home / "icons/hicolor/256x256/apps" / f"{PROGRAM}.png": (ASSETS / "icon.png").read_bytes(),
        entry: text.encode(),
    }
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return entry


def _launch_lines() -> str:
    """Return the keys that start the game the way it was started now."""
    if getattr(sys, "frozen", False):
        script = Path(sys.executable).with_name(PROGRAM)  # the ARMv7 package is started by a script
        return f"Exec={exec_value([str(script) if script.exists() else sys.executable])}\n"
    script = Path(sys.argv[0])
    if script.name == PROGRAM:
        return f"Exec={exec_value([str(script.absolute())])}\n"
    # A checkout need not be installed, so Python starts in the folder that holds the package.
    folder = str(Path(__file__).absolute().parents[2])
    return f"Exec={exec_value([sys.executable, '-m', 'game'])}\nPath={folder.translate(_ESCAPES)}\n"


def _data_home() -> Path:
    # The base directory specification says to ignore a relative path.
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local/share"
