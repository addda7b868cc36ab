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
from game.ui.minicards import MINI, largest_size
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_figure, largest_font
from game.words import tr

_ONE_LINE = 14  # the height of a score that stands beside its caption


class Comparison(NamedTuple):
    """The places of a comparison. In each pair the player's comes first."""

    grids: list[Rect]
    scores: list[Rect]
    verdict: Rect


def arrange_comparison(room: Rect, verdict_height: int) -> Comparison:
    """Lay out two grids, with the scores above them or, if that makes the cards larger, between them."""
    stacked = largest_size(SHAPE, room.width // 2 - 2, room.height - _ONE_LINE - verdict_height - 4)
    abreast = largest_size(SHAPE, (room.width - WIDE_SIDE) // 2 - 2 * UNIT, room.height)
    width, height = grid_size(SHAPE, max(stacked, abreast), 1)
    if abreast >= stacked and abreast != MINI:
        block = centered(room, 2 * width + WIDE_SIDE + 8 * UNIT, height)
        left, middle, right = columns(block, width, REST, width, gap=2 * UNIT)
        *scores, verdict = rows(middle, height // 5, height // 5, REST)
        return Comparison([left, right], scores, verdict)
    gap = clamp((room.width - 2 * width) // 2, 6, 8 * UNIT)
    block = centered(room, 2 * width + gap, height + verdict_height + 60)
    spare = block.height - height - verdict_height - 4
    *strips, verdict = rows(block, min(spare, 34) if spare >= 26 else _ONE_LINE, height, REST, gap=2)
    scores, grids = (columns(strip, REST, REST, gap=gap) for strip in strips)
    return Comparison(grids, scores, verdict)


def draw_grids(
    painter: Painter, art: CardArt, layout: Comparison, yours: Solitaire, theirs: Solitaire, name: str
) -> None:
    between_grids = layout.scores[0].x == layout.scores[1].x
    you = tr("YOU")
    captions = (f"◀ {you}", f"{name} ▶") if between_grids else (you, name)
    for caption, game, box, room in zip(captions, (yours, theirs), layout.scores, layout.grids, strict=True):
        leads = game.score == max(yours.score, theirs.score)
        score, colour = (f"★ {game.score}", GOLD) if leads else (str(game.score), None)
        if box.height > _ONE_LINE:
            draw_figure(painter, box, caption, score, colour)
        else:
            painter.panel(box)
            painter.text(caption, inset(box, UNIT, 0), painter.theme.dim, "left")
            painter.text(score, inset(box, UNIT, 0), colour, "right")
        draw_small_grid(painter, art, room, game.grid)


def draw_lead(painter: Painter, rect: Rect, lead: int) -> None:
    font = largest_font(verdict(lead), rect.width, MEDIUM.height)
    painter.text(verdict(lead), rect, GOLD if lead > 0 else None, font=font)
