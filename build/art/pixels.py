"""Pixel maps, their palette, and the few operations that the drawings are built with.

A file in maps/ holds bands of drawings side by side. A band starts with `=` and the drawings' names, and its
rows are indented. `.` is clear and any other character is a colour of PALETTE. A name that ends in `|` is a
left half, mirrored about its last column. A line that starts with `;` is a comment.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.atlas import clear_surface

Palette = Mapping[str, str]

INK, CREAM, PALE_GOLD, GOLD, DARK_GOLD, RED, DARK_RED, NAVY = (
    f"#{bytes(colour).hex()}"
    for colour in (
        theme.INK, theme.CREAM, theme.PALE_GOLD, theme.GOLD, theme.DARK_GOLD, theme.RED, theme.DARK_RED,
        theme.NAVY,
    )
)  # fmt: skip
SHADE = "#d9cdb0"

PALETTE: Palette = {
    "#": "#000000",  # a mark that the game colours
    "k": INK,
    "w": "#ffffff", "c": CREAM, "d": SHADE,
    "Y": PALE_GOLD, "y": GOLD, "o": DARK_GOLD,
    "S": "#ffe3c2", "s": "#f7c59a", "t": "#d9936b", "p": "#f09a8a",
    "X": "#f2646a", "x": RED, "z": DARK_RED,
    "B": "#6288e6", "b": "#3558b8", "n": NAVY,
    "M": "#e6ecf5", "m": "#a9b3c9", "u": "#6b7391",
    "E": "#7df5b0", "e": "#2fa364", "f": "#17694e",
    "v": "#7a4626",
}  # fmt: skip

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (-1, 1), (1, -1), (-1, -1))


@cache
def read_maps(name: str) -> dict[str, list[str]]:
    text = (Path(__file__).parent / "maps" / f"{name}.txt").read_text(encoding="utf-8")
    maps: dict[str, list[str]] = {}
    names: list[str] = []
    for line in text.splitlines():
        if line.startswith("="):
            names = line.split()[1:]
        elif line.startswith(" "):
            for key, row in zip(names, line.split(), strict=True):
                half = len(key) > 1 and key.endswith("|")
                maps.setdefault(key[:-1] if half else key, []).append(row + row[-2::-1] if half else row)
    for key, rows in maps.items():
        if len(set(map(len, rows))) != 1:
            raise ValueError(f"the rows of {key} in {name}.txt differ in length")
    return maps


def paint(rows: list[str], extra: Palette | None = None) -> Surface:
    palette = {**PALETTE, **(extra or {})}
    picture = clear_surface((len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            if key != ".":
                picture.set_at((x, y), palette[key])
    return picture


def drawing(file: str, name: str, extra: Palette | None = None) -> Surface:
    return paint(read_maps(file)[name], extra)


def points(picture: Surface) -> set[tuple[int, int]]:
    return {(x, y) for y in range(picture.height) for x in range(picture.width) if picture.get_at((x, y)).a}


def silhouette(picture: Surface, colour: str) -> Surface:
    return pygame.mask.from_surface(picture).to_surface(
        clear_surface(picture.size), setcolor=colour, unsetcolor=None
    )


def outlined(picture: Surface, colour: str = INK, *, square: bool = False) -> Surface:
    """Return the picture with a line around it, which makes it one pixel larger on each side."""
    result = clear_surface((picture.width + 2, picture.height + 2))
    shape = silhouette(picture, colour)
    for x, y in _SIDES + _CORNERS if square else _SIDES:
        result.blit(shape, (1 + x, 1 + y))
    result.blit(picture, (1, 1))
    return result


def rounded(size: tuple[int, int], colour: str, cut: tuple[int, ...] = (2, 1)) -> Surface:
    """Return a filled rectangle that lacks `cut` pixels at both ends of its first and last rows."""
    width, height = size
    shape = clear_surface(size)
    for y in range(height):
        from_edge = min(y, height - 1 - y)
        inset = cut[from_edge] if from_edge < len(cut) else 0
        shape.fill(colour, (inset, y, width - 2 * inset, 1))
    return shape


def clipped(picture: Surface, shape: Surface) -> Surface:
    result = silhouette(shape, "#ffffff")
    result.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def place(ground: Surface, picture: Surface, **anchor: tuple[int, int]) -> Surface:
    """Draw `picture` on `ground` by a Rect attribute, such as `center=(x, y)`, and return `ground`."""
    ground.blit(picture, picture.get_rect(**anchor))
    return ground


def trimmed(picture: Surface) -> Surface:
    return picture.subsurface(picture.get_bounding_rect()).copy()
