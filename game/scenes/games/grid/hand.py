"""The card in hand, which floats over a cell or is carried by the mouse or a finger, and the hint's marks."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect

from game.rules.cards import Card
from game.rules.grid import CELLS, SIDE, Cell, Grid
from game.scenes.games.grid.layout import ABOVE, BoardLayout
from game.ui import sprites
from game.ui.card_motion import draw_raised, lift
from game.ui.cardart import CardArt, CardSize
from game.ui.motion import LIFT, Motion, between
from game.ui.painter import Painter
from game.ui.theme import BLACK, GOLD, MINT
from game.ui.widgets import draw_card_focus, draw_dashed_ring, draw_ring
from game.words import tr

HOVER = "hover"  # the routine motion of the card from one cell to the next
_PICKED_UP = 7  # pixels by which a card that is to be switched is above its cell


class Cursor(Struct, frozen=True):
    """The cell that the player is at, and what the player holds there."""

    cell: Cell
    came_from: Cell
    card: Card | None = None  # the card to be placed; None while cards are being switched
    focused: bool = True  # False while the focus is on a button
    carried: tuple[int, int] | None = None  # the card's corner, while a mouse or a finger has it
    selected: Cell | None = None  # the cell whose card has been picked up
    hinted: tuple[Cell, ...] = ()


def nearest(cell: Cell, choices: Sequence[Cell]) -> Cell:
    def distance(other: Cell) -> tuple[int, int]:
        steps = abs(other // SIDE - cell // SIDE) + abs(other % SIDE - cell % SIDE)
        return steps, (other - cell) % CELLS

    return min(choices, key=distance, default=cell)


def floating(cell: Rect) -> tuple[int, int]:
    """Return the corner of a card that floats over this cell."""
    return cell.x - cell.width // 20, cell.y - min(cell.height // 7, ABOVE)


def held_card(board: BoardLayout, motion: Motion, cursor: Cursor) -> Rect:
    """Return where the card to be placed is."""
    start, end = (floating(board.cells[cell]) for cell in (cursor.came_from, cursor.cell))
    return Rect(cursor.carried or between(start, end, motion.progress(HOVER)), board.size)


def carried_at(
    board: BoardLayout, position: tuple[int, int], clear_of: Sequence[Cell] = ()
) -> tuple[int, int] | None:
    """Return the corner of a card that is carried here, or None if it would hide one of these cells."""
    card = Rect((0, 0), board.size)
    card.center = position
    hides = any(card.union(_shadow(card)).colliderect(board.cells[cell].inflate(-4, -4)) for cell in clear_of)
    return None if hides else card.topleft


def draw_cursor(
    painter: Painter, art: CardArt, board: BoardLayout, motion: Motion, grid: Grid, cursor: Cursor
) -> None:
    """Draw the hint, the focus and the card in hand, over the board."""
    if cursor.card is None:
        _draw_switching(painter, art, board, motion, grid, cursor)
        return
    at = held_card(board, motion, cursor).topleft
    if cursor.carried and cursor.focused:
        draw_ring(painter, board.cells[cursor.cell].inflate(-2, -2))
    for cell in cursor.hinted:
        draw_dashed_ring(painter, board.cells[cell])
        if not board.cells[cell].inflate(-4, -12).colliderect((at, board.size)):
            painter.panel(board.cells[cell].inflate(-4, -12), painter.theme.well)
            painter.text(tr("HINT"), board.cells[cell], MINT)
    rect = _draw_held_card(painter, art, board.size, cursor.card, at)
    if cursor.carried:
        return
    if cursor.cell in cursor.hinted:
        draw_dashed_ring(painter, rect.inflate(8, 8))
    if cursor.focused:
        draw_card_focus(painter, rect)
    else:  # shaded, so that it is not taken for a placed card
        painter.blit(sprites.veil(rect.size, painter.theme.well, 55), rect.topleft)


def _draw_switching(
    painter: Painter, art: CardArt, board: BoardLayout, motion: Motion, grid: Grid, cursor: Cursor
) -> None:
    """Draw the placed card that has the focus, and the one that is picked up."""
    cells, size = board.cells, board.size
    rings = {cell: cells[cell] for cell in cursor.hinted}
    if cursor.focused and cursor.cell != cursor.selected and (card := grid[cursor.cell]) is not None:
        rect = cells[cursor.cell]
        if not motion.telling:
            rect = draw_raised(painter, rect, art.face(card, size), lift(motion.progress(LIFT)))
        draw_card_focus(painter, rect)
        rings |= {cursor.cell: rect.inflate(8, 8)} if cursor.cell in rings else {}
    if cursor.selected is not None and (card := grid[cursor.selected]) is not None:
        at = cursor.carried or cells[cursor.selected].move(3, -_PICKED_UP).topleft
        rect = _draw_held_card(painter, art, size, card, at)
        painter.blit(sprites.veil(rect.size, GOLD, 70), rect.topleft)
        rings.pop(cursor.selected, None)
        if cursor.focused and cursor.cell == cursor.selected and not cursor.carried:
            draw_card_focus(painter, rect)
    for rect in rings.values():
        painter.blit(sprites.veil(rect.size, MINT, 36), rect.topleft)
        draw_dashed_ring(painter, rect)


def _shadow(card: Rect) -> Rect:
    return card.move(4 + card.width // 10, 4 + card.height // 8).inflate(2, 2)


def _draw_held_card(painter: Painter, art: CardArt, size: CardSize, card: Card, at: tuple[int, int]) -> Rect:
    shadow = _shadow(Rect(at, size))
    painter.blit(sprites.veil(shadow.size, BLACK, 60), shadow.topleft)
    painter.blit(sprites.veil(size, BLACK, 110), shadow.move(1, 1).topleft)
    painter.blit(art.face(card, size), at)
    return Rect(at, size)
