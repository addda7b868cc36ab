# The PyInstaller spec of every package. Its own arguments follow `--` on PyInstaller's command line.
import argparse
import sys
from pathlib import Path

ROOT = Path(SPECPATH).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from build.package import contents

parser = argparse.ArgumentParser()
parser.add_argument("--name", default="pocket-aces", help="the executable's name")
parser.add_argument("--one-file", action="store_true", help="build one file as well as the folder")
parser.add_argument("--hook", action="append", default=[], help="a script to run before the game")
options = parser.parse_args()

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "game/assets")],
    hiddenimports=contents.modules(ROOT / "game"),
    excludes=contents.EXCLUDED_MODULES,
    runtime_hooks=options.hook,
)
program = (PYZ(found.pure), found.scripts)
files = contents.slim(found.binaries + found.datas, Path(workpath) / "stripped")

if options.one_file:
    EXE(*program, files, name=options.name, upx=False)
COLLECT(EXE(*program, exclude_binaries=True, name=options.name, upx=False), files, name="folder", upx=False)
