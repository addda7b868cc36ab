"""The pictures of one card size, from which the game puts its cards together."""

from typing import NamedTuple

from pygame import Surface

from build.art.backs import backs
from build.art.courts import ace_of_spades, courts
from build.art.pixels import GOLD, drawing, outlined, place, rounded, silhouette, trimmed
from build.art.stock import PAPERS, Paper, blank, glossy, rank_mark, suit_mark
from game.rules.cards import RANKS, SUIT_MARKS, SUITS
from game.ui.atlas import clear_surface
from game.ui.cardart import LARGE, MARGINS, MEDIUM, ROOMY, SMALL, CardSize


class Measures(NamedTuple):
    """The heights of a size's marks, and the row on which its one big pip is centred."""

    rank: int
    suit: int
    pip: int
    pip_row: int


_MEASURES = {
    LARGE: Measures(rank=18, suit=15, pip=29, pip_row=49),
    ROOMY: Measures(rank=18, suit=13, pip=29, pip_row=39),
    MEDIUM: Measures(rank=14, suit=11, pip=23, pip_row=32),
    SMALL: Measures(rank=14, suit=15, pip=0, pip_row=0),
}
_ROW_PIPS = {"few": 15, "some": 13, "many": 11}


def card_pictures(size: CardSize) -> dict[str, Surface]:
    """Return the pictures for one card size. One with a fixed place is padded to be drawn at (0, 0)."""
    pictures = {f"paper-{name}": blank(size, paper) for name, paper in PAPERS.items()}
    pictures["mask"] = rounded(size, "#ffffff")
    pictures |= _indices(size) | _tabs(size) | backs(size) | courts(size)
    if size != SMALL:
        pictures |= _big_pips(size) | ace_of_spades(size)
    if size == LARGE:
        pictures |= {f"panel-{name}": _panel(paper) for name, paper in PAPERS.items()}
        for name, height in _ROW_PIPS.items():
            pictures |= {f"pip-{name}-{suit}": suit_mark(suit, height) for suit in SUITS}
    return pictures


def _indices(size: CardSize) -> dict[str, Surface]:
    measures = _MEASURES[size]
    pictures = {f"rank-{rank}": rank_mark(rank, measures.rank) for rank in RANKS}
    pictures |= {f"suit-{suit}": suit_mark(suit, measures.suit) for suit in SUITS}
    # The joker's whole heading is its name, so that it is never taken for a jack.
    font = {LARGE: "font-large", ROOMY: "font-medium"}.get(size)
    word = _word("JOKER", font) if font else drawing("marks", "joker-7")
    heading = clear_surface((size.width - 2 * MARGINS[size], word.height + (0 if size == SMALL else 2)))
    pictures["rank-joker"] = place(heading, word, midbottom=heading.get_rect().midbottom)
    pictures["suit-joker"] = clear_surface((1, 1))
    return pictures


def _word(text: str, font: str) -> Surface:
    word = clear_surface((100, 20))
    x = 0
    for glyph in (drawing(font, letter) for letter in text):
        word.blit(glyph, (x, 0))
        x += glyph.width + 1
    return trimmed(word)


def _tabs(size: CardSize) -> dict[str, Surface]:
    font, tab = ("font-small", (13, 23)) if size == SMALL else ("font-medium", (15, 25))
    pictures = {f"tab-rank-{rank}": rank_mark(rank, 10) for rank in RANKS}
    for suit, mark in zip(SUITS, SUIT_MARKS, strict=True):
        pictures[f"tab-suit-{suit}"] = trimmed(drawing(font, mark))
    pictures["tab-rank-joker"] = trimmed(drawing(font, "★"))
    pictures["tab-suit-joker"] = outlined(silhouette(trimmed(drawing(font, "•")), GOLD))
    for name in ("cream", "white"):
        paper = PAPERS[name]
        pictures[f"tab-{name}"] = place(
            rounded(tab, paper.outline), rounded((tab[0] - 2, tab[1] - 2), paper.face, (1,)), topleft=(1, 1)
        )
    return pictures


def _big_pips(size: CardSize) -> dict[str, Surface]:
    measures = _MEASURES[size]
    middle = (size.width // 2, measures.pip_row)
    return {
        f"pip-{suit}": place(clear_surface(size), glossy(suit_mark(suit, measures.pip)), center=middle)
        for suit in SUITS
    }


def _panel(paper: Paper) -> Surface:
    """Draw the panel that sets the pips apart from the corner's suit, so that it is not counted as a pip."""
    panel = place(clear_surface(LARGE), rounded((52, 53), paper.rule, (1,)), topleft=(3, 23))
    return place(panel, rounded((50, 51), paper.panel, (1,)), topleft=(4, 24))
