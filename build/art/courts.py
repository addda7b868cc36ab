"""Court cards, the joker and the ace of spades, each laid where it lies on a card."""

import pygame
from pygame import Surface

from build.art.figures import BUST, SHORT, TALL, court_figure, court_head, joker_figure
from build.art.pixels import DARK_GOLD, GOLD, clipped, drawing, outlined, place, rounded
from build.art.stock import glossy, suit_mark
from game.rules.cards import SUITS
from game.ui.atlas import clear_surface
from game.ui.cardart import FOUR_COLOURS, LARGE, MEDIUM, ROOMY, SMALL, TWO_COLOURS, CardSize

_BUILDS = {LARGE: TALL, ROOMY: BUST, MEDIUM: SHORT}
# Translucent, so that one arch suits both light and dark paper.
_ARCHES = {"red": "#f2646a40", "black": "#6a6cf040", "blue": "#5a9cf548", "green": "#3cb86a44"}
# The spade's height, the row of its middle, and its gilding.
_ACES = {LARGE: (37, 47, "large"), ROOMY: (29, 39, "medium"), MEDIUM: (23, 32, "small")}


def courts(size: CardSize) -> dict[str, Surface]:
    pictures = {"joker": _joker(size)}
    for colours in (TWO_COLOURS, FOUR_COLOURS):
        for suit, colour in zip(SUITS, colours, strict=True):
            for rank in "JQK":
                pictures[f"{rank}{suit}-{colour}"] = _court(rank + suit, colour, size)
    return pictures


def _court(name: str, colour: str, size: CardSize) -> Surface:
    if size == SMALL:
        return place(clear_surface(size), court_head(name, colour), bottomright=(size.width - 3, 16))
    return _stood(court_figure(name, colour, _BUILDS[size]), size, _ARCHES[colour])


def _joker(size: CardSize) -> Surface:
    if size == SMALL:
        figure = joker_figure(SHORT, bauble=False).subsurface(5, 0, 27, 22)
        return place(clear_surface(size), figure, midbottom=(size.width // 2, size.height - 2))
    return _stood(joker_figure(_BUILDS[size]), size, f"{GOLD}60")


def _stood(figure: Surface, size: CardSize, arch: str) -> Surface:
    """Place a figure on the card's bottom edge or, on a large card, under an arch in its panel."""
    card = clear_surface(size)
    if size != LARGE:
        return place(card, figure, midbottom=(size.width // 2, size.height - 2))
    window = clear_surface((50, 51))
    pygame.draw.rect(window, arch, (2, 2, 46, 49), border_top_left_radius=22, border_top_right_radius=22)
    place(window, figure, midbottom=window.get_rect().midbottom)
    return place(card, clipped(window, rounded(window.size, GOLD, (1,))), topleft=(4, 24))


def ace_of_spades(size: CardSize) -> dict[str, Surface]:
    """Draw the spade, which the game colours, and the gold that is laid over it."""
    height, row, gilding = _ACES[size]
    middle = (size.width // 2, row)
    spade = suit_mark("s", height)
    rim = outlined(outlined(spade, GOLD), DARK_GOLD)
    rim.blit(spade, (2, 2), special_flags=pygame.BLEND_RGBA_SUB)
    gold = place(clear_surface(size), rim, center=middle)
    place(gold, drawing("ornaments", f"gilding-{gilding}"), center=(middle[0], row - 1))
    if size == LARGE:
        laurel = drawing("ornaments", "laurel")
        place(gold, laurel, bottomright=(middle[0] - 13, 75))
        place(gold, pygame.transform.flip(laurel, True, False), bottomleft=(middle[0] + 14, 75))
        place(gold, outlined(drawing("ornaments", "crown"), DARK_GOLD), midbottom=(middle[0], row - 19))
    return {"ace": place(clear_surface(size), glossy(spade), center=middle), "ace-gilding": gold}
