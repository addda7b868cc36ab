"""Drawing a Solitaire grid, for the player's game, the computer's and the review alike."""

from pygame import Rect

from game.rules.cards import Card
from game.rules.hands import Hand
from game.rules.solitaire import FALLING_DIAGONAL, SIDE, Cell, Grid, LineScore, score_lines
from game.scenes.games.solitaire.layout import SHAPE, Board
from game.scenes.games.solitaire.mat import RIM, draw_chip, mat
from game.scenes.games.solitaire.stories import LANDING, Turn
from game.ui import sprites
from game.ui.card_motion import landing
from game.ui.cardart import CardArt, CardSize
from game.ui.layout import centered_grid, inset
from game.ui.ledger import LedgerColours, draw_ledger, points_entries
from game.ui.minicards import draw_cards, largest_size
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.stories import FLIGHT, hop_height
from game.ui.theme import BLACK, GOLD
from game.words.cards import place_words

_FLOAT = 3  # how far the card in hand is above its cell


def cell_name(cell: Cell) -> str:
    return place_words(cell, SIDE)


def shown_lines(turn: Turn, motion: Motion) -> tuple[LineScore, ...]:
    """Each as it was, until the card has landed and any light has run along it."""
    lines = score_lines(turn.game.table, turn.game.grid)
    if not motion.telling:
        return lines
    landed = motion.progress(LANDING) == 1
    pairs = zip(score_lines(turn.game.table, turn.before.grid), lines, strict=True)
    return tuple(new if landed and motion.reached((FLIGHT, new.line)) else old for old, new in pairs)


def draw_board(
    painter: Painter, art: CardArt, board: Board, turn: Turn, motion: Motion, lifted: Cell | None = None
) -> None:
    """Without the card of the `lifted` cell."""
    gap, diagonals = board.cells[1].x - board.cells[0].right, FALLING_DIAGONAL in turn.game.table.lines
    painter.blit(mat(board.size, gap, diagonals, painter.theme), board.grid.move(-RIM, -RIM).topleft)
    moving = _moving_cards(board, turn, motion) if motion.telling else {}
    cards = {cell: card for cell, card in enumerate(turn.game.grid) if card is not None and cell != lifted}
    painter.blits(
        (art.face(cards[cell], board.size), board.cells[cell].topleft) for cell in cards if cell not in moving
    )
    for line in shown_lines(turn, motion):
        painter.part(draw_chip, board.chips[line.line], line)
    painter.blits((art.face(cards[cell], board.size), at) for cell, at in moving.items() if cell in cards)


def _moving_cards(board: Board, turn: Turn, motion: Motion) -> dict[Cell, tuple[int, int]]:
    if (progress := motion.progress(LANDING)) < 1:
        starts = [board.cells[cell].topleft for cell in turn.cells]
        starts[:1] = [turn.origin] if turn.origin and starts else starts[:1]
        return {
            cell: landing(start, board.cells[cell].topleft, progress)
            for cell, start in zip(turn.cells, reversed(starts), strict=True)
        }
    return {
        cell: board.cells[cell].move(0, -hop_height(motion, order)).topleft
        for line in turn.scoring[:1]
        for order, cell in enumerate(line.line)
    }


def floating(cell: Rect) -> tuple[int, int]:
    """The corner of the card in hand, over this cell."""
    return cell.x - 1, cell.y - _FLOAT


def draw_card_in_hand(
    painter: Painter, art: CardArt, size: CardSize, card: Card, at: tuple[int, int]
) -> Rect:
    painter.blit(sprites.veil(size, BLACK, 110), (at[0] + _FLOAT + 1, at[1] + _FLOAT + 2))
    painter.blit(art.face(card, size), at)
    return Rect(at, size)


def draw_points(painter: Painter, rect: Rect, points: tuple[int, ...], made: frozenset[Hand]) -> None:
    painter.panel(rect)
    theme = painter.theme
    colours = LedgerColours(theme.dim, theme.text, theme.panel, theme.button, GOLD)
    draw_ledger(painter, inset(rect, 1 if rect.width < 80 else 2, 2), points_entries(points, made), colours)


def draw_small_grid(painter: Painter, art: CardArt, room: Rect, cards: Grid) -> list[Rect]:
    """The grid alone, as large as `room` allows. Returns its cells."""
    cells = centered_grid(room, SHAPE, largest_size(SHAPE, room.width, room.height), 1)
    draw_cards(painter, art, cards, cells)
    return cells
