"""Drawing an Attack board, for the player's round and the solution alike."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.attack import COLUMN_COUNT, Move, moved_cells, rows_of
from game.rules.cards import Card
from game.scenes.games.attack.badges import draw_badge
from game.scenes.games.attack.layout import Board
from game.ui.cardart import CardArt
from game.ui.motion import Motion, between, draw_flip
from game.ui.painter import Painter
from game.ui.theme import MINT, UNIT, Colour
from game.ui.widgets import draw_button, draw_captioned, draw_meter


def cue_for(move: Move) -> Cue:
    return Cue.SWITCH if move[0] == "switch" else Cue.SLIDE


def draw_board(
    painter: Painter,
    art: CardArt,
    board: Board,
    motion: Motion,
    cards: Sequence[Card] | None,
    last_move: Move | None = None,
    selected: int | None = None,
) -> None:
    """The cards and their hands, or backs if `cards` is None."""
    size = board.size
    back = art.back(size)
    for rect, row in zip(board.badges, rows_of(cards or ()), strict=True):
        painter.part(draw_badge, rect, row)
    _draw_arrows(painter, board)
    if cards is None:
        pile, dealt = back.get_rect(center=board.grid.center).topleft, motion.progress("deal")
        painter.blits((back, between(pile, rect.topleft, dealt)) for rect in board.cells)
        return
    progress = motion.progress("move")
    moving = moved_cells(last_move) if last_move and progress < 1 else ()
    turns = [motion.progress(("turn", column)) for column in range(COLUMN_COUNT)]
    for cell, (card, rect) in enumerate(zip(cards, board.cells, strict=True)):
        if cell not in moving:
            face = art.inverted(card, size) if cell == selected else art.face(card, size)
            draw_flip(painter, rect, back, face, turns[cell % COLUMN_COUNT])
    for index, cell in enumerate(moving):
        face, start, end = art.face(cards[cell], size), board.cells[moving[index - 1]], board.cells[cell]
        if index or len(moving) == 2:
            painter.blit(face, between(start.topleft, end.topleft, progress))
            continue
        # The card that wraps leaves by one edge as it comes in by the other.
        step = (board.cells[moving[1]].x - end.x, board.cells[moving[1]].y - end.y)
        painter.blit_within(face, between(start.topleft, start.move(step).topleft, progress), board.grid)
        painter.blit_within(
            face, between(end.move(-step[0], -step[1]).topleft, end.topleft, progress), board.grid
        )


def _draw_arrows(painter: Painter, board: Board) -> None:
    for rect in board.row_arrows:
        draw_button(painter, rect, "▶")
    for rect in board.column_arrows:
        draw_button(painter, rect, "▼")


class Gauge(NamedTuple):
    """A figure with a bar: the clock during a round, and the share of the best possible after it."""

    caption: str
    value: str
    share: float
    bar: Colour = MINT
    ink: Colour | None = None  # of the value
    needs_caption: bool = True  # even in a strip


def draw_gauge(painter: Painter, rect: Rect, gauge: Gauge) -> None:
    painter.part(_gauge, rect, gauge)


def _gauge(painter: Painter, rect: Rect, gauge: Gauge) -> None:
    theme, (caption, value, share, bar, ink, needs_caption) = painter.theme, gauge
    if rect.height < 30:
        label = painter.text(
            f"{caption} {value}" if needs_caption else value, rect, ink if needs_caption else None, "left"
        )
        left = max(label.right, rect.x + 20) + 2 * UNIT
        draw_meter(painter, Rect(left, rect.y + 2, rect.right - left, 7), share, bar, theme.panel)
        return
    painter.panel(rect)
    draw_captioned(painter, Rect(rect.x, rect.y, rect.width, rect.height - 10), caption, value, ink)
    draw_meter(painter, Rect(rect.x + 4, rect.bottom - 10, rect.width - 8, 7), share, bar, theme.well)
