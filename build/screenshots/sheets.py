"""Contact sheets: every stop of the tour, at one window size."""

from collections.abc import Mapping

import pygame

from build.screenshots.profiles import seasoned_player
from build.screenshots.tour import tour
from game.ui.font import SMALL
from game.ui.theme import CREAM

_GROUND = (40, 40, 50)
_MARGIN = 14


def photograph(size: str, **settings: object) -> dict[str, pygame.Surface]:
    """Return the canvas at each stop of the tour. The window would only enlarge its pixels."""
    with seasoned_player(size) as player:
        player.context.change_settings(**settings)
        return {stop: player.picture() for stop in tour(player)}


def sheet(
    pictures: Mapping[str, pygame.Surface], across: int, zoom: int = 1, *, captions: bool = True
) -> pygame.Surface:
    width = max(picture.get_width() for picture in pictures.values()) + _MARGIN
    height = max(picture.get_height() for picture in pictures.values()) + _MARGIN
    surface = pygame.Surface((across * width + _MARGIN, -(-len(pictures) // across) * height + _MARGIN))
    surface.fill(_GROUND)
    for index, (name, picture) in enumerate(pictures.items()):
        x, y = _MARGIN + index % across * width, _MARGIN + index // across * height
        if captions:
            surface.blit(SMALL.render(name, CREAM), (x, y - 10))
        surface.blit(picture, (x, y))
    return pygame.transform.scale_by(surface, zoom)
