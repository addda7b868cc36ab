"""The sheets of medals and prizes. They are files of their own, so that start-up need not load them."""

import math

import pygame
from pygame import Color, Surface

from build.art.backs import ORANGES, won_backs
from build.art.pixels import DARK_GOLD, GOLD, PALE_GOLD, drawing, outlined, place, points, read_maps
from game.ui.atlas import clear_surface
from game.ui.cardart import SIZES
from game.ui.medals import LARGE_MEDAL, SMALL_MEDAL

# Each metal's colours run from lit to shaded. The harder a medal is to win, the finer its metal.
_BRONZE = ("#ffc79a", "#d9884a", "#8f4d24")
_SILVER = ("#ffffff", "#c3cce0", "#7b84a3")
_GOLD = (PALE_GOLD, GOLD, DARK_GOLD)
_SKY, _NIGHT, _SEA, _LEAF, _WINE, _PLUM = "#4a9be0", "#2b3585", "#1c8a9e", "#1f7d52", "#a02848", "#74409c"

_LOOKS = {
    "sprout": (_BRONZE, _NIGHT), "kite": (_BRONZE, _SKY), "baseball": (_SILVER, _LEAF),
    "teapot": (_SILVER, _WINE), "juggler": (_SILVER, _PLUM), "robot": (_SILVER, _SEA),
    "flower": (_GOLD, _SKY), "rocket": (_GOLD, _NIGHT),
    "cherries": (_BRONZE, _SEA), "target": (_BRONZE, _LEAF), "rainbow": (_SILVER, _SKY),
    "clover": (_SILVER, _PLUM), "jester": (_SILVER, _WINE), "comet": (_GOLD, _NIGHT),
    "mortarboard": (_GOLD, _SKY), "crown": (_GOLD, _PLUM),
    "shoe": (_BRONZE, _NIGHT), "magnet": (_BRONZE, _SEA), "penguin": (_SILVER, _SKY),
    "cup": (_SILVER, _WINE), "feather": (_SILVER, _PLUM), "stopwatch": (_SILVER, _LEAF),
    "gem": (_GOLD, _WINE), "top-hat": (_GOLD, _SEA),
    "star": (_BRONZE, _SKY), "jigsaw": (_SILVER, _PLUM), "palette": (_SILVER, _SEA),
    "apple": (_SILVER, _LEAF), "swords": (_SILVER, _WINE), "broom": (_GOLD, _PLUM),
    "castle": (_GOLD, _SKY), "laurel": (_GOLD, _NIGHT),
    "trail": (_BRONZE, _LEAF), "fireworks": (_SILVER, _NIGHT), "bracelet": (_SILVER, _PLUM),
    "summit": (_GOLD, _SKY),
}  # fmt: skip


def _disc(side: int, metal: tuple[str, ...], enamel: str) -> Surface:
    disc, radius, rim = clear_surface((side - 2, side - 2)), side / 2 - 1, side / 13
    for y in range(disc.height):
        for x in range(disc.width):
            across, down = x + 0.5 - radius, y + 0.5 - radius
            depth, shade = radius - math.hypot(across, down), (across + down) / radius
            if depth >= rim:
                in_shadow = depth < 1.6 * rim and shade < 0
                disc.set_at((x, y), Color(enamel).lerp("black", 0.35 * in_shadow))
            elif depth >= 0:
                milled = (
                    side == LARGE_MEDAL
                    and 1 < depth < 2.6
                    and math.atan2(down, across) % (math.pi / 12) < 0.07
                )
                disc.set_at((x, y), metal[min(2, (shade > -0.7) + (shade > 0.6) + milled)])
    return outlined(disc)


def _ghost(picture: Surface, disc: Surface) -> Surface:
    """Draw the placeholder for a medal that is not yet won: a hollow with a faint picture in it."""
    hollow = clear_surface(disc.size)
    inside = points(disc)
    for x, y in inside:
        on_edge = not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= inside
        hollow.set_at((x, y), (255, 255, 255, 36) if on_edge else (0, 0, 0, 90))
    faint = clear_surface(picture.size)
    for point in points(picture):
        faint.set_at(point, (255, 255, 255, 30 + picture.get_at(point).grayscale().r * 2 // 5))
    return place(hollow, faint, center=hollow.get_rect().center)


def _medals(side: int) -> dict[str, Surface]:
    pictures = {}
    for key, look in _LOOKS.items():
        picture, disc = drawing("medals", key, ORANGES), _disc(side, *look)
        if side == LARGE_MEDAL:
            picture = pygame.transform.scale2x(picture)
        pictures[f"no-{key}"] = _ghost(picture, disc)
        pictures[key] = place(disc, outlined(picture), center=disc.get_rect().center)
    return pictures


def shelf_sheets() -> dict[str, dict[str, Surface]]:
    return {
        **{f"medals-{side}": _medals(side) for side in (SMALL_MEDAL, LARGE_MEDAL)},
        **{f"won-backs-{size.width}": won_backs(size) for size in SIZES},
        "cloths": {name: drawing("cloths", name) for name in read_maps("cloths")},
    }
