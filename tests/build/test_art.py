import pygame
import pytest

from build.art.sheets import make_assets, pack
from game.resources import ASSETS
from game.ui.atlas import Atlas, clear_surface
from tests.support import pixels


def pictures_in(file):
    return {name: (picture.size, pixels(picture)) for name, picture in Atlas(file).items()}


def test_a_packed_picture_keeps_its_opacity_and_the_quickest_layout():
    picture = clear_surface((3, 2))
    picture.set_at((0, 0), (1, 2, 3, 255))
    picture.set_at((2, 1), (40, 50, 60, 70))
    atlas = Atlas(pack({"spots": picture}))

    assert pygame.image.tobytes(atlas["spots"], "RGBA") == pygame.image.tobytes(picture, "RGBA")
    assert atlas["spots"].get_masks() == picture.get_masks()
    assert atlas["spots"] is atlas["spots"]
    assert atlas.get("stripes") is None


@pytest.mark.stress
def test_the_shipped_assets_are_what_the_generator_makes():
    made = make_assets()
    shipped = [*ASSETS.glob("art/*"), *ASSETS.glob("icon*.png")]
    assert {path.relative_to(ASSETS).as_posix() for path in shipped} == set(made)
    for name, content in made.items():
        if isinstance(content, str):
            assert (ASSETS / name).read_text(encoding="utf-8") == content, name
        elif name.endswith(".glyphs"):
            assert (ASSETS / name).read_bytes() == content, name
        elif isinstance(content, bytes):
            assert pictures_in((ASSETS / name).read_bytes()) == pictures_in(content), name
        else:
            assert pixels(pygame.image.load(ASSETS / name)) == pixels(content), name
