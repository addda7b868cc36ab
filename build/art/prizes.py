"""The stars, coins and sparkles of a win."""

import math

from pygame import Surface

from build.art.pixels import GOLD, PALE_GOLD, drawing, outlined, silhouette, trimmed
from game.ui.atlas import clear_surface
from game.ui.prizes import STAR_WIDTHS

_POINT = math.tau / 5
_WAIST = 0.52  # a star's inner radius, as a share of its outer one
_FACETS = (PALE_GOLD, GOLD, "#e89f28")  # from lit to shaded; the light is above and to the left


def _star(width: int) -> Surface:
    """Draw a gold star, with a light and a dark facet on each point."""
    radius = width / 2 / math.sin(_POINT) + 0.4
    notch_along, notch_across = _WAIST * math.cos(_POINT / 2), _WAIST * math.sin(_POINT / 2)
    star = clear_surface((2 * width + 1, 2 * width + 1))
    for y in range(-width, width + 1):
        for x in range(-width, width + 1):
            angle, reach = math.atan2(x, -y), math.hypot(x, y) / radius
            point = round(angle / _POINT) * _POINT
            along, across = reach * math.cos(angle - point), reach * math.sin(angle - point)
            if abs(across) * (1 - notch_along) <= (1 - along) * notch_across:
                light = math.cos(point + math.copysign(1.2, across) + 0.7)
                star.set_at((x + width, y + width), _FACETS[(light < 0.6) + (light < -0.45)])
    return trimmed(star)


def prize_pictures() -> dict[str, Surface]:
    pictures = {"sparkle": drawing("ornaments", "sparkle-small")}
    for turn in range(3):
        pictures[f"coin-{turn}"] = outlined(drawing("ornaments", f"coin-{turn}"))
    for width in STAR_WIDTHS:
        star = _star(width)
        pictures[f"star-{width}"] = outlined(star)
        hollow = pictures[f"no-star-{width}"] = outlined(star, "#ffffff50")
        hollow.blit(silhouette(star, "#0c1014"), (1, 1))
    return pictures
