import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from build.package import analysis, contents, smoke
from build.package.driver import Game
from build.package.tools import BuildError
from build.paths import ROOT


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_a_frozen_build_is_given_every_module_and_asset(tmp_path):
    touch(tmp_path / "game", "__init__.py", "__main__.py", "lazy/__init__.py", "lazy/deep.py")
    touch(tmp_path / "assets", "new/folder/tune.ogg")
    assert list(contents.modules(tmp_path / "game")) == ["game", "game.lazy", "game.lazy.deep"]
    ((name, _, _),) = contents.assets(tmp_path / "assets")
    assert Path(name) == Path("game/assets/new/folder/tune.ogg")


def test_late_imports_and_submodules_are_found_and_other_names_are_not(tmp_path):
    (tmp_path / "code.py").write_text(
        "from game.ui import font\n"
        "from pygame import Rect\n"
        "def late():\n"
        "    import termios\n"
        "    from pygame._sdl2 import video\n"
    )
    found = analysis.outside_imports([tmp_path / "code.py"])
    assert found == ["pygame", "pygame._sdl2", "pygame._sdl2.video", "termios"]


def test_an_analysis_is_kept_while_it_holds_all_that_is_imported(tmp_path):
    shown = []
    library = tmp_path / "base_library.zip"

    def analyse(scripts, **_):
        shown.append(Path(scripts[0]).read_text())
        with zipfile.ZipFile(library, "w") as base:
            base.writestr("warnings.pyc", "")
        return SimpleNamespace(
            pure=[("re", "re.py", "PYMODULE")],
            scripts=[("imports", scripts[0], "PYSOURCE")],
            binaries=[],
            datas=[(library.name, str(library), "DATA")],
        )

    for imports in (["json"], ["json", "re", "sys", "warnings"], ["json", "wave"], ["wave"]):
        needs = analysis.needs(imports, analyse, tmp_path / "cache")
        library.unlink(missing_ok=True)
    assert shown == ["import json\n", "import json\nimport wave\n"]
    assert (needs.modules, needs.hooks) == ([("re", "re.py", "PYMODULE")], [])
    assert zipfile.is_zipfile(needs.files[0][1])


@pytest.mark.slow
def test_the_game_imports_nothing_that_a_frozen_build_leaves_out():
    left_out = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    imports = analysis.outside_imports((ROOT / "game").rglob("*.py"))
    assert "pygame" in imports
    assert [name for name in imports if f"{name}.".startswith(left_out)] == ["prism"]  # which is optional


def test_the_game_reads_no_docstring_since_a_frozen_build_has_none():
    assert [path for path in (ROOT / "game").rglob("*.py") if b"__doc__" in path.read_bytes()] == []


@pytest.mark.slow
def test_the_games_play_with_every_module_that_a_frozen_build_leaves_out_blocked(tmp_path):
    """This fails when a new version of a library starts to need one of them."""
    program = f"""
import importlib, sys

# As in a package, the module is not there to be found, whoever asks.
def hiding(find):
    return lambda name, *rest: None if name in {contents.EXCLUDED_MODULES} else find(name, *rest)

for finder in sys.meta_path:
    finder.find_spec = hiding(finder.find_spec)
for name in {contents.EXCLUDED_MODULES}:
    sys.modules.pop(name, None)
sys.path.insert(0, {str(ROOT)!r})
if sys.argv[1] == "import":
    for name in sys.argv[2:]:
        importlib.import_module(name)
    print("{{}}")
else:
    sys.exit(importlib.import_module("game.cli").main())
"""
    game = Game.storing_in(tmp_path, sys.executable, "-c", program)
    modules = [*contents.modules(ROOT / "game"), *analysis.outside_imports((ROOT / "game").rglob("*.py"))]
    with game.start("import", *filter(find_spec, modules), PYGAME_HIDE_SUPPORT_PROMPT="1") as session:
        assert session.ask() == {}
    with (
        pytest.raises(BuildError, match=r"No module named 'pygame\.font'"),
        game.start("import", "pygame.font"),
    ):
        pass
    assert set(smoke.play_games(game)) >= {"solitaire", "video", "attack"}
