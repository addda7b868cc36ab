import ast
import zipfile

from hatchling.builders.wheel import WheelBuilder

from build.package import contents
from build.paths import ROOT


def names_in_wheel(folder, kind):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=[kind])
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if ".dist-info/" not in name}


def files_under(folder):
    paths = (
        path for path in (ROOT / folder).rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(ROOT).as_posix() for path in paths}


def test_the_wheel_holds_the_game_and_every_asset_and_nothing_else(tmp_path):
    assets = {f"game/{name}" for name in files_under("assets")}
    assert "game/assets/icon.png" in assets
    assert names_in_wheel(tmp_path, "standard") == files_under("game") | assets


def test_an_editable_install_copies_nothing(tmp_path):
    (only,) = names_in_wheel(tmp_path, "editable")
    assert only.endswith(".pth")


def test_a_frozen_build_is_given_every_module(tmp_path):
    for name in ("__init__.py", "__main__.py", "lazy/__init__.py", "lazy/deep.py"):
        (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / name).touch()
    assert contents.modules(tmp_path / "game") == ["game", "game.lazy", "game.lazy.deep"]


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_game_imports_nothing_that_a_frozen_build_leaves_out():
    left_out = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    imports = {name for file in (ROOT / "game").rglob("*.py") for name in imports_of(file)}
    assert "pygame" in imports
    assert [name for name in imports if f"{name}.".startswith(left_out)] == []
