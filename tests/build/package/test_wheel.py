import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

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


@pytest.mark.slow
def test_the_wheel_holds_the_game_and_every_asset_and_nothing_else(tmp_path):
    assets = {f"game/{name}" for name in files_under("assets") - files_under("assets/fonts")}
    assert "game/assets/icon.png" in assets
    assert names_in_wheel(tmp_path, "standard") == files_under("game") | assets


def test_an_editable_install_copies_nothing(tmp_path):
    (only,) = names_in_wheel(tmp_path, "editable")
    assert only.endswith(".pth")
