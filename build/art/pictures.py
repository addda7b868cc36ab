"""The games' emblems and the icon."""

import pygame
from pygame import Surface

from build.art.charms import PENDANT, charm_drawing
from build.art.logo import logo
from build.art.pixels import (
    CREAM,
    DARK_GOLD,
    GOLD,
    INK,
    RED,
    SHADE,
    drawing,
    outlined,
    place,
    rounded,
    silhouette,
)
from build.art.stock import PAPERS, blank, suit_mark
from game.ui.atlas import clear_surface

_EMBLEM = (28, 28)


def _mini_card(suit: str, size: tuple[int, int], face: str = CREAM, edge: str = SHADE) -> Surface:
    card = clear_surface(size)
    card.fill(edge)
    card.fill(face, (0, 0, size[0], size[1] - 1))
    return place(card, drawing("ornaments", f"mini-{suit}"), center=(size[0] // 2, (size[1] - 1) // 2))


def _solitaire() -> Surface:
    """Draw Solitaire's emblem: a grid with a winning row, and one cell still to fill."""
    grid = clear_surface((23, 26))
    for row, suits in enumerate(("sds", "hhh", "ds ")):
        for column, suit in enumerate(suits):
            cell = pygame.Rect(8 * column, 9 * row, 7, 8)
            if suit == " ":
                pygame.draw.rect(grid, "#7df5b0", cell, 1)
            else:
                grid.blit(_mini_card(suit, cell.size, *((GOLD, DARK_GOLD) if row == 1 else ())), cell)
    return grid


def _video() -> Surface:
    machine = drawing("ornaments", "video")
    for column, suit in enumerate("hs"):
        machine.blit(_mini_card(suit, (7, 10)), (5 + 8 * column, 6 + column))
    return machine


def _attack() -> Surface:
    watch = drawing("ornaments", "watch")
    return place(watch, drawing("ornaments", "bolt"), center=(watch.width // 2, 15))


def _run() -> Surface:
    """Draw Poker Run's emblem: an ace, with a clover that hangs from its corner on a gold chain."""
    emblem = clear_surface((26, 26))
    emblem.blit(rounded((17, 23), SHADE, (1,)))
    emblem.blit(rounded((17, 22), CREAM, (1,)))
    emblem.blit(silhouette(drawing("ornaments", "icon-a"), RED), (2, 2))
    emblem.blit(silhouette(suit_mark("h", 7), RED), (3, 10))
    return place(emblem, outlined(charm_drawing(PENDANT)), topright=(28, 2))


def _book() -> Surface:
    """Draw the puzzle book's emblem: an open book, with a suit on each page and a gold ribbon."""
    emblem = clear_surface((25, 22))
    emblem.blit(drawing("ornaments", "book"))
    emblem.blit(drawing("ornaments", "mini-s"), (4, 3))
    emblem.blit(drawing("ornaments", "mini-h"), (16, 3))
    emblem.fill(GOLD, (11, 15, 3, 7))
    return emblem


def title_pictures() -> dict[str, Surface]:
    pictures = {"logo-small": logo(large=False), "logo-large": logo(large=True)}
    emblems = {"solitaire": _solitaire(), "video": _video(), "attack": _attack(), "run": _run()}
    for name, emblem in (emblems | {"book": _book()}).items():
        pictures[f"emblem-{name}"] = place(clear_surface(_EMBLEM), outlined(emblem), center=(14, 14))
    return pictures


def icon(side: int) -> Surface:
    """Draw two aces on felt, on a grid of 32 so that every usual icon size is a whole multiple."""
    tile = rounded((32, 32), INK, (4, 2, 1, 1))
    tile.blit(rounded((30, 30), DARK_GOLD, (3, 1, 1)), (1, 1))
    tile.blit(rounded((30, 29), GOLD, (3, 1, 1)), (1, 1))
    tile.blit(rounded((28, 27), "#17694e", (2, 1)), (2, 2))
    letter = drawing("ornaments", "icon-a")
    heart = blank((17, 21), PAPERS["cream"])
    heart.blit(silhouette(letter, RED), (2, 2))
    heart.blit(silhouette(suit_mark("h", 7), RED), (2, 9))
    spade = blank((17, 22), PAPERS["cream"])
    spade.blit(silhouette(letter, INK), (2, 2))
    spade.blit(silhouette(suit_mark("s", 11), INK), (3, 7))
    tile.blits([(heart, (3, 3)), (spade, (12, 6))])
    return pygame.transform.scale(tile, (side, side))
