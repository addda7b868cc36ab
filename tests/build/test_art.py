import pygame
import pytest

from build.art.sheets import make_assets
from game.resources import ASSETS
from tests.support import pixels


@pytest.mark.stress
def test_the_shipped_assets_are_what_the_generator_makes():
    made = make_assets()
    shipped = [*ASSETS.glob("art/*"), *ASSETS.glob("icon*.png")]
    assert {path.relative_to(ASSETS).as_posix() for path in shipped} == set(made)
    for name, content in made.items():
        if isinstance(content, str):
            assert (ASSETS / name).read_text(encoding="utf-8") == content, name
        else:
            assert pixels(pygame.image.load(ASSETS / name)) == pixels(content), name
