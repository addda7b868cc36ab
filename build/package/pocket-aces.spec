# The PyInstaller spec of every package. Its own arguments follow `--` on PyInstaller's command line.
import argparse
import sys
from pathlib import Path

ROOT = Path(SPECPATH).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from build.package import analysis, contents
from game import __version__

parser = argparse.ArgumentParser()
parser.add_argument("--name", default="pocket-aces", help="the executable's name")
parser.add_argument("--one-file", action="store_true", help="build one file as well as the folder")
parser.add_argument("--hook", type=Path, action="append", default=[], help="a script to run before the game")
parser.add_argument("--script", type=Path, default=ROOT / "game/__main__.py", help="what to run")
parser.add_argument("--analyses", type=Path, default=Path(workpath), help="where to keep PyInstaller's findings")
options = parser.parse_args()

scripts = [*options.hook, options.script]
game = contents.modules(ROOT / "game")
imports = analysis.outside_imports([*game.values(), *scripts]) + contents.HIDDEN_IMPORTS
needs = analysis.needs(imports, Analysis, options.analyses)

modules = needs.modules + [(name, str(path), f"PYMODULE-{contents.OPTIMISE}") for name, path in game.items()]
start = needs.hooks + [(path.stem, str(path), "PYSOURCE") for path in scripts]
files = contents.slim(needs.files, Path(workpath) / "stripped") + contents.assets(ROOT / "assets")
files += contents.prism_libraries()
icon = None if sys.platform == "linux" else str(ROOT / "assets/icon.png")
settings = {"name": options.name, "upx": False, "icon": icon, "console": sys.platform == "linux"}

if options.one_file:
    EXE(PYZ(modules), start, files, **settings)
executable = EXE(PYZ(modules), start, exclude_binaries=True, contents_directory=contents.FOLDER, **settings)
if sys.platform == "darwin":
    app = BUNDLE(
        COLLECT(executable, files, name="collected", upx=False),
        name="Pocket Aces.app",
        icon=icon,
        version=__version__,
        bundle_identifier="pocket-aces",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
    folder = Path(DISTPATH, "folder")
    folder.mkdir()
    Path(app.name).rename(folder / "Pocket Aces.app")
else:
    COLLECT(executable, files, name="folder", upx=False)
