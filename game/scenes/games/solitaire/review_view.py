"""Drawing Review: the grid with the lines that mattered lit, the comment, the sums and the chart."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.rules.grid import DIAGONALS, Grid, empty_cells, with_card
from game.rules.solitaire import Solitaire
from game.scenes.games.grid.view import draw_small_grid
from game.ui import sprites
from game.ui.cardart import CardArt
from game.ui.chart import chart_points, draw_plot
from game.ui.fitting import wrapped
from game.ui.layout import inset
from game.ui.ledger import Entry, draw_ledger
from game.ui.painter import Painter
from game.ui.theme import CORAL, GOLD, LINE, MINT, UNIT, Colour
from game.ui.widgets import draw_dashed_ring, draw_ring, draw_tag, draw_titled_panel
from game.words import number, tr, tr_as

if TYPE_CHECKING:
    from game.advice.solitaire import Placement, Review

BETTER, YOURS = "✓", "✗"
_MARK_WIDTH = 10


class Remark(NamedTuple):
    words: str
    colour: Colour | None = None
    mark: str = ""  # the mark of the cell that the remark is about


def draw_move(painter: Painter, art: CardArt, room: Rect, after: Grid, move: "Placement") -> None:
    """Draw the grid after a move. If a better cell was missed, the card is there too, and lines are lit."""
    # Speech would read that card as if it were really there.
    grid = with_card(after, move.best, after[move.cell]) if move.missed and not painter.captioned else after
    cells = draw_small_grid(painter, art, room, grid)
    for place in (cells[cell] for cell in empty_cells(grid)):  # so that it shows on a room's scenery too
        painter.panel(place, painter.theme.well, painter.theme.button)
    if not move.missed:
        draw_ring(painter, cells[move.cell].inflate(-2, -2), GOLD)
        return
    lit = {move.cell, move.best}.union(*(effect.line for effect in move.reason))
    for cell, place in enumerate(cells):
        if move.reason and cell not in lit and grid[cell] is not None:
            painter.blit(sprites.veil(place.size, painter.theme.well, 150), place.topleft)
    for effect in move.reason:
        places = [cells[cell] for cell in effect.line]
        for place in places if effect.line in DIAGONALS else [places[0].unionall(places)]:
            draw_ring(painter, place.inflate(-2, -2), MINT if move.best in effect.line else CORAL)
    best, yours = cells[move.best], cells[move.cell]
    painter.blit(sprites.veil(best.size, MINT, 70), best.topleft)
    draw_dashed_ring(painter, best)
    if not any(move.cell in effect.line for effect in move.reason):
        draw_ring(painter, yours.inflate(-2, -2), CORAL)
    for place, mark, colour in ((best, BETTER, MINT), (yours, YOURS, CORAL)):
        draw_tag(painter, (place.x + 5, place.bottom - 5), mark, colour)


def draw_remarks(painter: Painter, room: Rect, remarks: Sequence[Remark]) -> None:
    """Draw paragraphs from the top, as many as there is room for."""
    room = inset(room, UNIT, 0)
    texts = [wrapped(remark.words, room.width - _MARK_WIDTH * bool(remark.mark)) for remark in remarks]
    spare = room.height - LINE * sum(map(len, texts))
    gap = max(0, min(2 * UNIT, spare // (len(remarks) + 1)))
    top = room.y + gap // 2
    for (_, colour, mark), lines in zip(remarks, texts, strict=True):
        if top + LINE * len(lines) > room.bottom:
            return
        indent = _MARK_WIDTH * bool(mark)
        if mark:
            painter.text(mark, Rect(room.x, top, indent, LINE), colour, "left")
        for line in lines:
            painter.text(line, Rect(room.x + indent, top, room.width - indent, LINE), colour, "left")
            top += LINE
        top += gap


def draw_sums(painter: Painter, room: Rect, review: "Review", game: Solitaire) -> None:
    """Draw how the computer's average, the cards and the player's choices add up to the score."""
    par, skill = round(review.par), round(review.skill)
    luck = game.score - par - skill
    entries = [
        Entry((tr("Computer's average"), tr("Computer")), number(par)),
        Entry((tr("Luck of the cards"), tr("Luck")), f"{luck:+}"),
        Entry((tr("Your choices"), tr_as("short for: Your choices", "Choices")), f"{skill:+}"),
        Entry((tr("Your score"), tr("Score")), number(game.score)),
    ]
    draw_ledger(painter, room, entries)


def draw_course(painter: Painter, rect: Rect, review: "Review", index: int) -> None:
    """Draw the final score that best play would expect after each card, with the costliest moves marked."""
    values = [review.par, *(move.expected for move in review.moves)]
    # Translators: the final score to expect from here, with the best play.
    title = tr("On course for {score}", score=number(round(values[index + 1])))
    room = inset(draw_titled_panel(painter, rect, title.upper()), 2 * UNIT, 2)
    points = chart_points(room, values)[1:]
    draw_plot(painter, room, values)
    painter.fill(Rect(points[index][0], room.y, 1, room.height), GOLD)
    for costly in review.costliest:
        painter.panel(Rect(points[costly], (0, 0)).inflate(5, 5), CORAL)
