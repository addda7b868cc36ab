import pygame
import pytest

from game.ui.scenery import HORIZON, SCENE, scenery
from game.ui.theme import GOLD, PALE_GOLD


@pytest.mark.parametrize(("room", "colour"), [(1, GOLD), (2, "#fff4d8"), (6, PALE_GOLD)])
def test_a_wide_room_has_one_sun_or_moon(room, colour):
    picture = scenery(room, (3 * SCENE[0], HORIZON), HORIZON)
    patches = pygame.mask.from_threshold(picture, pygame.Color(colour), (1, 1, 1, 255)).connected_components(
        80
    )
    assert [patch.centroid()[0] // SCENE[0] for patch in patches] == [1]
