import pygame
import pytest

from game.rules.circuit import ROOM_NUMBERS
from game.ui import sprites
from game.ui.theme import CLOTHS, room_theme, theme_for

SIZE = (240, 240)


def colours(theme):
    pixels = pygame.image.tobytes(sprites.felt(SIZE, theme), "RGB")
    return set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


def brightness(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("room", ROOM_NUMBERS)
def test_text_can_be_read_over_all_of_a_room_s_scenery(room):
    theme = room_theme(room, False)
    assert theme.felt == list(CLOTHS.values())[room - 1]
    assert len(colours(theme)) > 2
    assert brightness(theme.text) / max(map(brightness, colours(theme))) >= 4.5


@pytest.mark.parametrize("room", ROOM_NUMBERS)
def test_high_contrast_has_a_room_s_colour_and_no_scenery(room):
    assert colours(room_theme(room, True)) == {theme_for(list(CLOTHS)[room - 1], True).felt}
