"""Blank cards, and the ranks and suits printed on them."""

from typing import NamedTuple

from pygame import Surface

from build.art.pixels import CREAM, INK, SHADE, drawing, points, read_maps, rounded


class Paper(NamedTuple):
    face: str
    edge: str
    outline: str
    panel: str
    rule: str


PAPERS = {
    "cream": Paper(CREAM, SHADE, INK, "#f8eed3", "#e6d9b8"),
    "white": Paper("#ffffff", "#c4c4cc", "#000000", "#ffffff", "#c4c4cc"),
    "dark": Paper(INK, "#10101e", "#8d93b8", "#24243e", "#3a3a5c"),
}

# A glint is this colour added to the ink's.
_GLINT = "#46464e"


def blank(size: tuple[int, int], paper: Paper) -> Surface:
    width, height = size
    card = rounded(size, paper.outline)
    card.blit(rounded((width - 2, height - 2), paper.edge, (1,)), (1, 1))
    card.blit(rounded((width - 2, height - 3), paper.face, (1,)), (1, 1))
    return card


def rank_mark(rank: str, height: int) -> Surface:
    """Return a rank's own drawing for cards or, if it has none, its letters in the font of that height."""
    if f"{rank}-{height}" in read_maps("marks"):
        return drawing("marks", f"{rank}-{height}")
    glyph = drawing({10: "font-medium", 14: "font-large"}[height], rank)
    return glyph.subsurface(0, 0, glyph.width, height)


def suit_mark(suit: str, height: int) -> Surface:
    return drawing("marks", f"{suit}-{height}")


def glossy(mark: Surface) -> Surface:
    """Return the mark with a glint inside the edges that face up and left."""
    inside = points(mark)
    result = mark.copy()
    for x, y in inside:
        surrounded = all((x + dx, y + dy) in inside for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        if surrounded and (x - 2, y - 2) not in inside and (x + 3, y + 3) in inside and y < mark.height * 0.6:
            result.set_at((x, y), _GLINT)
    return result
