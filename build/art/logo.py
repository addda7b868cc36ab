"""The logo: two fanned aces beside the name."""

import math
from typing import NamedTuple

from pygame import Surface

from build.art.lettering import GILT, word
from build.art.pixels import (
    CREAM,
    SHADE,
    drawing,
    outlined,
    place,
    silhouette,
    trimmed,
)
from build.art.stock import glossy, rank_mark, suit_mark
from game.engine.outputs.splash import FIRST_COLOUR
from game.ui import theme
from game.ui.atlas import clear_surface, tinted

_SHADOW = "#00000060"
_IVORY = ("#ffffff", CREAM, "#efe2c0", SHADE)


class Plan(NamedTuple):
    card: tuple[int, int]
    rank: int
    pip: int
    spread: int
    # The height, the pen and the width of each word.
    pocket: tuple[int, tuple[int, int], float]
    aces: tuple[int, tuple[int, int], float]


_LARGE = Plan((52, 74), 14, 29, 36, pocket=(30, (7, 5), 2.9), aces=(46, (11, 8), 3.7))
_SMALL = Plan((31, 42), 10, 15, 22, pocket=(18, (5, 3), 1.9), aces=(23, (7, 4), 2.3))


def _leaning_card(size: tuple[int, int], lean: int) -> Surface:
    """Draw a blank card turned by one pixel in six, a slope that keeps its edges even."""
    width, height = size
    radius, length = width / 12, math.sqrt(37)
    card = clear_surface((2 * height, 2 * height))
    for y in range(-height, height):
        for x in range(-height, height):
            across, down = (6 * x + lean * y) / length, (6 * y - lean * x) / length
            dx, dy = max(abs(across) - width / 2 + radius, 0), max(abs(down) - height / 2 + radius, 0)
            if dx * dx + dy * dy <= radius * radius:
                card.set_at((x + height, y + height), SHADE if down > height / 2 - 1.5 else CREAM)
    return outlined(trimmed(card))


def _ace(suit: str, plan: Plan, lean: int) -> Surface:
    """Draw a leaning ace. Its rank and suit stay upright, so that they stay crisp."""
    width, height = plan.card
    card = _leaning_card(plan.card, lean)
    ink = theme.RED if suit == "h" else theme.INK
    corner = (-width // 2 + plan.rank // 2 + 3, -height // 2 + plan.rank // 2 + 4)
    pip = glossy(suit_mark(suit, plan.pip))
    marks = ((rank_mark("A", plan.rank), corner), (pip, (min(lean * plan.rank // 4, 0), plan.rank // 2)))
    for mark, (x, y) in marks:
        at = (card.width // 2 + x - round(lean * y / 6), card.height // 2 + y + round(lean * x / 6))
        place(card, tinted(mark, ink), center=at)
    return card


def _shadowed(ground: Surface, picture: Surface, at: tuple[int, int]) -> None:
    ground.blit(silhouette(picture, _SHADOW), (at[0] + 1, at[1] + 2))
    ground.blit(picture, at)


def logo(*, large: bool) -> Surface:
    plan = _LARGE if large else _SMALL
    heart, spade = _ace("h", plan, -1), _ace("s", plan, 1)
    pocket = word("POCKET", *plan.pocket, _IVORY, "#6b7391")
    aces = word("ACES", *plan.aces, *GILT)
    picture = clear_surface((400, 120))
    top = max(pocket.height + aces.height - heart.height, 0) // 2
    _shadowed(picture, heart, (0, top))
    _shadowed(picture, spade, (plan.spread, top))
    left = plan.spread + spade.width + 4
    _shadowed(picture, pocket, (left, 0))
    indent = (pocket.width - aces.width) // 2
    _shadowed(picture, aces, (left + indent, pocket.height))
    sparkle = outlined(drawing("ornaments", "sparkle-large" if large else "sparkle-small"))
    for x in (left + indent // 2, left + pocket.width - indent // 2 + 1):
        place(picture, sparkle, center=(x, pocket.height + aces.height // 2 - 1))
    return trimmed(picture)


def splash() -> str:
    """Return the small logo as game/engine/outputs/splash.py reads it."""
    picture = logo(large=False)
    flat = Surface(picture.size)
    flat.fill(theme.INK)
    flat.blit(picture)
    rows = [[bytes(flat.get_at((x, y))[:3]).hex() for x in range(flat.width)] for y in range(flat.height)]
    colours = list(dict.fromkeys(colour for row in rows for colour in row))  # the corner's is the first
    lines = ("".join(chr(FIRST_COLOUR[0] + colours.index(colour)) for colour in row) for row in rows)
    return "\n".join([" ".join(colours), *lines, ""])
