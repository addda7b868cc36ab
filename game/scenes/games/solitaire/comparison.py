"""The player's finished grid beside the computer's or a rival's."""

from typing import NamedTuple

from pygame import Rect

from game.rules.solitaire import Solitaire
from game.scenes.games.grid.layout import SHAPE
from game.scenes.games.grid.view import draw_small_grid
from game.scenes.games.solitaire.layout import WIDE_SIDE
from game.scenes.games.solitaire.words import verdict
from game.ui.cardart import CardArt
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, clamp, columns, grid_size, inset, rows
from game.ui.minicards import largest_size
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_figure, largest_font
from game.words import tr


class Comparison(NamedTuple):
    """The places of a comparison. In each pair the player's comes first."""

    grids: list[Rect]
    scores: list[Rect]
    verdict: Rect
    buttons: list[Rect]


def arrange_comparison(body: Rect) -> Comparison:
    """Lay out two grids, with the scores above them or, if that makes the cards larger, between them."""
    room = inset(body, 2)
    stacked = largest_size(SHAPE, room.width // 2 - 4, room.height - 76)
    abreast = largest_size(SHAPE, (room.width - WIDE_SIDE) // 2 - 2 * UNIT, room.height)
    width, height = grid_size(SHAPE, max(stacked, abreast), 1)
    if abreast > stacked:
        block = centered(room, 2 * width + WIDE_SIDE + 8 * UNIT, height)
        left, middle, right = columns(block, width, REST, width, gap=2 * UNIT)
        *scores, verdict, review, go = rows(middle, height // 5, height // 5, REST, height // 8, height // 8)
        return Comparison([left, right], scores, verdict, [review, go])
    gap = clamp((room.width - 2 * width) // 2, 8, 8 * UNIT)
    block = centered(room, 2 * width + gap, height + 100)
    scores_row, grids, verdict, buttons = rows(
        block, 28 + 6 * (block.height > height + 90), height, REST, 22, gap=2
    )
    pairs = [columns(strip, REST, REST, gap=gap) for strip in (grids, scores_row, buttons)]
    return Comparison(pairs[0], pairs[1], verdict, pairs[2])


def draw_grids(
    painter: Painter, art: CardArt, layout: Comparison, yours: Solitaire, theirs: Solitaire, name: str
) -> None:
    between_grids = layout.scores[0].x == layout.scores[1].x
    you = tr("YOU")
    captions = (f"◀ {you}", f"{name} ▶") if between_grids else (you, name)
    for caption, game, box, room in zip(captions, (yours, theirs), layout.scores, layout.grids, strict=True):
        if game.score == max(yours.score, theirs.score):
            draw_figure(painter, box, caption, f"★ {game.score}", GOLD)
        else:
            draw_figure(painter, box, caption, str(game.score))
        draw_small_grid(painter, art, room, game.grid)


def draw_lead(painter: Painter, rect: Rect, lead: int) -> None:
    font = largest_font(verdict(lead), rect.width, MEDIUM.height)
    painter.text(verdict(lead), rect, GOLD if lead > 0 else None, font=font)
