"""The card backs: a pattern inside a cream border, with a medallion."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from build.art.pixels import (
    CREAM,
    DARK_GOLD,
    GOLD,
    INK,
    NAVY,
    PALE_GOLD,
    RED,
    clipped,
    drawing,
    outlined,
    place,
    rounded,
)
from build.art.stock import PAPERS, blank
from game.ui.atlas import clear_surface
from game.ui.cardart import BACKS, LARGE, MEDIUM, ROOMY, SMALL, CardSize
from game.ui.theme import CLOTHS

# A colour for each pixel, counted from the middle of the card, given the medallion's radius.
Pattern = Callable[[int, int, int], str]

ORANGES = {"r": "#f58a2e", "R": "#c85a1c"}
_RADII = {LARGE: 14, ROOMY: 12, MEDIUM: 10, SMALL: 7}


def _fold(value: int) -> int:
    """Return a column's distance from the card's middle, which lies between two columns."""
    return value if value >= 0 else -1 - value


def _distance(x: float, y: float) -> float:
    return math.sqrt((x + 0.5) ** 2 + y**2)


def _lattice(x: int, y: int, radius: int) -> str:
    across, down = _fold(x), abs(y)
    depth = radius + 2 - across - down
    if depth >= 0:
        rings = (NAVY, GOLD, DARK_GOLD)
        if depth < len(rings):
            return rings[depth]
        in_star = math.sqrt(across) + math.sqrt(down) < math.sqrt(radius) * 1.02 and depth > 3
        return (CREAM if across + down < radius // 4 else GOLD) if in_star else NAVY
    rising, falling = (across + down) % 8, (across - down) % 8
    if rising == falling == 0:
        return CREAM
    if rising == 0 or falling == 0:
        return "#6288e6"
    return "#3558b8" if (across + down) // 8 % 2 == (across - down) // 8 % 2 else "#263f94"


def _sunburst(x: int, y: int, radius: int) -> str:
    distance = _distance(x, y)
    for share, colour in ((0.3, PALE_GOLD), (0.6, GOLD)):
        if distance < radius * share:
            return colour
    if distance < radius * 0.6 + 1.2:
        return "#8e1f38"
    turn = math.atan2(abs(y), _fold(x) + 0.5) / (math.pi / 2)
    off_ray = abs((turn * 3 + 0.5) % 1 - 0.5)
    if distance < radius * (1.45 - 2.2 * off_ray):
        return GOLD if distance < radius * 1.05 else "#f59a3a"
    return RED if off_ray < 0.25 else "#a62339"


def _midnight(x: int, y: int, radius: int) -> str:
    moon = radius * 0.85
    if _distance(x, y) < moon and _distance(x - moon * 0.5, y + moon * 0.3) > moon * 0.8:
        return GOLD if _distance(x - 1, y + 1) < moon else DARK_GOLD
    column, row = (x + 60) // 10, (y + 60) // 10
    scatter = (column * 37 + row * 59 + column * row * 23) % 97
    star_x, star_y = column * 10 - 58 + scatter % 6, row * 10 - 58 + scatter // 6 % 6
    if _distance(star_x, star_y) > moon + 2:
        away = abs(x - star_x) + abs(y - star_y)
        if away == 0:
            return CREAM if scatter % 3 != 1 else "#8f9be8"
        if away == 1 and scatter % 3 == 0:
            return DARK_GOLD if scatter % 2 else "#6f7bd0"
    halo = _distance(x, y) / radius + (x + y) % 2 * 0.16
    return "#35408f" if halo < 1.35 else "#273078" if halo < 1.95 else NAVY


def _waves(x: int, y: int, radius: int) -> str:
    """Return a pixel's colour in a pattern of overlapping fans, each row in front of the one above."""
    deep, mid, light = "#0f5873", "#1c8a9e", "#9fe8dc"
    rings = (light, light, mid, mid, light, mid, mid, light, deep, deep, CREAM)
    for row in range(y // 6 + 3, y // 6 - 2, -1):
        distance = _distance((x + row % 2 * 10 + 10) % 20 - 10, y - row * 6)
        if distance < len(rings):
            return rings[int(distance)]
    return deep


def _tartan(x: int, y: int, radius: int) -> str:
    dark, plum, rose = "#3a1a52", "#74308c", "#b455a8"
    sett = (rose, plum, plum, plum, dark, dark, dark, GOLD, dark, dark, dark, plum, plum, plum, rose)
    warp, weft = sett[_fold(x) % len(sett)], sett[abs(y) % len(sett)]
    return warp if (x + y) % 2 else weft


def _meadow(x: int, y: int, radius: int) -> str:
    """Return a pixel's colour in the checks of a picnic cloth."""
    check = radius // 4 + 2
    return ("#dff3c4", "#96d068", "#4f9e3c")[(_fold(x) + check // 2) // check % 2 + (y + 1) // check % 2]


def _pond(x: int, y: int, radius: int) -> str:
    ripple = (_distance(x * 0.75, y - radius // 2) / (radius / 4 + 2)) % 2
    return "#8fe0d8" if ripple < 0.24 else "#1f8f9c" if ripple < 1.1 else "#17707f"


def _fort(x: int, y: int, radius: int) -> str:
    across, down = (x + y // 6 % 2 * 6) % 12, y % 6
    return "#454a63" if not across or not down else "#a9b3c9" if down == 1 or across == 1 else "#858eab"


def _den(x: int, y: int, radius: int) -> str:
    """Return a pixel's colour in a harlequin's diamonds."""
    rising, falling = 3 * _fold(x) + 2 * y + 15, 3 * _fold(x) - 2 * y + 15
    if rising % 30 < 3 and falling % 30 < 3:
        return GOLD
    return "#23864e" if (rising // 30 + falling // 30) % 2 else "#12402f"


def _palace(x: int, y: int, radius: int) -> str:
    """Return a pixel's colour in the pattern of a buttoned cushion."""
    rising, falling = (_fold(x) + y + 7) % 14, (_fold(x) - y + 7) % 14
    if rising == falling == 0:
        return PALE_GOLD
    if not rising or not falling:
        return "#6b1450"
    return "#e066a8" if 2 < rising < 7 and 6 < falling < 11 else "#96226c" if rising > 10 else "#bd3a88"


def _tower(x: int, y: int, radius: int) -> str:
    """Return a pixel's colour in a picture of a full moon with planets going round it."""
    beyond, gap = _distance(x, y) - radius * 1.15 - 3, radius / 4 + 2
    if beyond < 0:
        return PALE_GOLD if beyond < -1.3 else GOLD
    orbit = round(beyond / gap)
    for angle in (orbit * 2.4, orbit * 2.4 + math.pi):
        reach = radius * 1.15 + 3 + orbit * gap
        if (
            orbit
            and _distance(x - round(reach * math.sin(angle)) - 0.5, y - round(reach * math.cos(angle))) < 1.3
        ):
            return (GOLD, "#9fe8dc", CREAM)[orbit % 3]
    return "#6a58c0" if abs(beyond - orbit * gap) < 0.5 else "#2c2066"


_PATTERNS: dict[str, tuple[Pattern, str]] = {
    "lattice": (_lattice, NAVY),
    "sunburst": (_sunburst, "#8e1f38"),
    "midnight": (_midnight, DARK_GOLD),
    "waves": (_waves, "#0d4560"),
    "tartan": (_tartan, "#3a1a52"),
    "meadow": (_meadow, "#2d6b28"),
    "pond": (_pond, "#0d4560"),
    "fort": (_fort, "#8e1f38"),
    "den": (_den, "#c85a1c"),
    "palace": (_palace, DARK_GOLD),
    "tower": (_tower, DARK_GOLD),
}


def _back(name: str, size: CardSize) -> Surface:
    pattern, frame = _PATTERNS[name]
    border = 2 if size == SMALL else 3
    width, height = size.width - 2 * border, size.height - 2 * border - 1
    field = clear_surface((width - 2, height - 2))
    for y in range(field.height):
        for x in range(field.width):
            field.set_at((x, y), pattern(x - field.width // 2, y - field.height // 2, _RADII[size]))
    card = blank(size, PAPERS["cream"])
    card.blit(rounded((width, height), frame, (1,)), (border, border))
    card.blit(clipped(field, rounded(field.size, INK, (1,))), (border + 1, border + 1))
    if name == "tartan":
        crown = outlined(drawing("ornaments", "crown"), frame, square=True)
        place(card, outlined(crown, frame), center=(size.width // 2, size.height // 2 - 1))
    elif name in CLOTHS:
        emblem = drawing("won-backs", name, ORANGES)
        emblem = pygame.transform.scale2x(emblem) if size in (LARGE, ROOMY) else emblem
        place(card, outlined(emblem), center=(size.width // 2, size.height // 2 - 1))
    return card


def backs(size: CardSize) -> dict[str, Surface]:
    return {f"back-{name}": _back(name, size) for name in BACKS}


def won_backs(size: CardSize) -> dict[str, Surface]:
    return {name: _back(name, size) for name in CLOTHS}
