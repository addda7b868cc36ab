"""Drawing a grid: at full size with its chips, or small and alone."""

from collections.abc import Callable
from typing import TypeAlias

from pygame import Rect

from game.rules.cards import Card
from game.rules.grid import DIAGONALS, Cell, Grid
from game.rules.hands import Hand
from game.rules.scoring import LineScore
from game.scenes.games.grid.layout import SHAPE, BoardLayout
from game.scenes.games.grid.mat import RIM, draw_chip, draw_preview_chip, mat
from game.scenes.games.grid.position import Game, LastMove
from game.scenes.games.grid.preview import Preview
from game.scenes.games.grid.story import LANDING
from game.ui.card_motion import landing
from game.ui.cardart import CardArt
from game.ui.layout import centered_grid, inset
from game.ui.ledger import LedgerColours, draw_ledger, points_entries
from game.ui.minicards import draw_cards, largest_size
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.stories import FLIGHT, hop_height
from game.ui.theme import GOLD
from game.words.cards import card_words

DrawChip: TypeAlias = Callable[[Painter, Rect, LineScore], None]


def shown_lines(move: LastMove[Game], motion: Motion) -> tuple[LineScore, ...]:
    """Return the lines as far as the story has told them: each is as it was until its points fly."""
    if not motion.telling:
        return move.after.lines
    landed, before = motion.progress(LANDING) == 1, {line.line: line for line in move.before.lines}
    return tuple(
        line if landed and motion.reached((FLIGHT, line.line)) else before.get(line.line, line)
        for line in move.after.lines
    )


def draw_board(
    painter: Painter,
    art: CardArt,
    board: BoardLayout,
    motion: Motion,
    move: LastMove[Game],
    lifted: Cell | None = None,
    chip: DrawChip = draw_chip,
    preview: Preview | None = None,
    name: Callable[[Card], str] = card_words,
) -> None:
    """Draw the mat, each line's `chip`, and every card but the one that is `lifted` out of its cell."""
    lines, gap = shown_lines(move, motion), board.cells[1].x - board.cells[0].right
    diagonals = any(line.line in DIAGONALS for line in lines)
    painter.blit(mat(board.size, gap, diagonals, painter.theme), board.grid.move(-RIM, -RIM).topleft)
    moving = _moving_cards(board, motion, move) if motion.telling else {}
    cards = {cell: card for cell, card in enumerate(move.after.grid) if card is not None and cell != lifted}
    painter.blits(
        (art.face(cards[cell], board.size), board.cells[cell].topleft) for cell in cards if cell not in moving
    )
    previewed = {line.line: line for line in preview.lines} if preview else {}
    for line in lines:
        if preview and (then := previewed.get(line.line)):
            draw_preview_chip(painter, board.chips[line.line], then, then in preview.better)
        else:
            chip(painter, board.chips[line.line], line)
    if painter.captioned:
        from game.scenes.games.grid.aloud import line_aloud

        for line in lines:
            painter.caption(board.chips[line.line], line_aloud(move.after.grid, line, name))
    painter.blits((art.face(cards[cell], board.size), at) for cell, at in moving.items() if cell in cards)


def _moving_cards(board: BoardLayout, motion: Motion, move: LastMove[Game]) -> dict[Cell, tuple[int, int]]:
    """Return the corner of each card that is landing, or hopping in a winning line."""
    if (progress := motion.progress(LANDING)) < 1:
        starts = [board.cells[cell].topleft for cell in move.cells]
        starts[:1] = [move.origin] if move.origin and starts else starts[:1]
        return {
            cell: landing(start, board.cells[cell].topleft, progress)
            for cell, start in zip(move.cells, reversed(starts), strict=True)
        }
    return {
        cell: board.cells[cell].move(0, -hop_height(motion, order)).topleft
        for line in move.lines_scored[:1]
        for order, cell in enumerate(line.line)
    }


def draw_points(painter: Painter, rect: Rect, points: tuple[int, ...], made: frozenset[Hand]) -> None:
    """Draw a panel of what each hand scores, with the hands that have been `made` picked out."""
    painter.panel(rect)
    theme = painter.theme
    colours = LedgerColours(theme.dim, theme.text, theme.panel, theme.button, GOLD)
    draw_ledger(painter, inset(rect, 1 if rect.width < 80 else 2, 2), points_entries(points, made), colours)


def draw_small_grid(painter: Painter, art: CardArt, room: Rect, cards: Grid) -> list[Rect]:
    """Draw the cards alone, as large as `room` allows, and return their places."""
    cells = centered_grid(room, SHAPE, largest_size(SHAPE, room.width, room.height), 1)
    draw_cards(painter, art, cards, cells)
    return cells
