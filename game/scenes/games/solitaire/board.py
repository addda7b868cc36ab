"""Drawing a Solitaire grid, for the player's game, the computer's and the review alike."""

from collections.abc import Sequence

from pygame import Rect

from game.cues import Cue
from game.rules.cards import Card
from game.rules.hands import Hand
from game.rules.solitaire import (
    COLUMNS,
    FALLING_DIAGONAL,
    RISING_DIAGONAL,
    ROWS,
    SIDE,
    Cell,
    Grid,
    Line,
    LineScore,
    ScoreTable,
    Solitaire,
    score_lines,
)
from game.scenes.games.solitaire.layout import SHAPE, Board
from game.ui import sprites
from game.ui.cardart import CardArt, CardSize
from game.ui.layout import centered_grid, inset
from game.ui.ledger import LedgerColours, draw_ledger, points_entries
from game.ui.minicards import any_face, largest_size
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.theme import BLACK, GOLD, INK, MINT
from game.ui.widgets import draw_ring
from game.ui.words import place_words

LIFT = 3  # how far the card in hand floats above its cell
_GLOW_STEPS = 14


def cell_name(cell: Cell) -> str:
    return place_words(cell, SIDE)


def line_name(line: Line) -> str:
    if line in ROWS:
        return f"Row {ROWS.index(line) + 1}"
    return f"Column {COLUMNS.index(line) + 1}" if line in COLUMNS else "Diagonal"


def lines_finished_by(game: Solitaire, cell: Cell) -> list[LineScore]:
    """Best first."""
    lines = [line for line in score_lines(game.table, game.grid) if line.finished and cell in line.line]
    return sorted(lines, key=lambda line: -line.points)


def cue_for(lines: Sequence[LineScore]) -> Cue:
    best = max((line.hand for line in lines), default=Hand.NOTHING)
    if best >= Hand.STRAIGHT_FLUSH:
        return Cue.JACKPOT if best == Hand.ROYAL_FLUSH else Cue.BIG_WIN
    if best >= Hand.THREE_OF_A_KIND:
        return Cue.WIN
    return Cue.PUSH if best else Cue.PLACE


def start_placing(motion: Motion, before: Solitaire, after: Solitaire) -> list[LineScore]:
    """Set off the motion of the last placement, and return the lines that it finished."""
    cell = after.placements[-1]
    lines = lines_finished_by(after, cell)
    motion.start("drop", 4)
    if lines and lines[0].points:
        motion.count_from("score", before.score)
    for line in lines:
        if line.points:
            motion.start(line.line, _GLOW_STEPS)
    return lines


def draw_board(painter: Painter, art: CardArt, board: Board, game: Solitaire, motion: Motion) -> None:
    cards, face, size = game.grid, art.face, board.size
    lines = score_lines(game.table, cards)
    well = sprites.panel((size.width - 2, size.height - 2), painter.theme.well)
    lift = round(LIFT * (1 - motion.progress("drop")))
    falling = game.placements[-1] if lift else None
    painter.blits(
        (well, (rect.x + 1, rect.y + 1))
        if card is None or cell == falling
        else (face(card, size), rect.topleft)
        for cell, (card, rect) in enumerate(zip(cards, board.cells, strict=True))
    )
    if falling is not None:
        painter.blit(
            face(game.cards[len(game.placements) - 1], size), board.cells[falling].move(0, -lift).topleft
        )
    for line in lines:
        painter.part(_draw_chip, board.chips[line.line], line)
        if line.finished and (glow := motion.progress(line.line)) < 1:
            for cell in line.line[: 1 + int(2 * SIDE * glow)]:
                draw_ring(painter, board.cells[cell].inflate(-2, -2), MINT)


def _draw_chip(painter: Painter, rect: Rect, line: LineScore) -> None:
    """A line's score: solid once it counts, bare and dim until then."""
    theme = painter.theme
    scored = line.finished and line.points > 0
    colour = INK if scored else theme.text if line.finished else theme.dim
    painter.panel(rect, GOLD if scored else theme.panel if line.finished else theme.well)
    if line.line in (FALLING_DIAGONAL, RISING_DIAGONAL):
        painter.blit(sprites.diagonal_arrow(line.line == RISING_DIAGONAL, colour), (rect.x + 2, rect.y + 3))
        rect = Rect(rect.x + 8, rect.y, rect.width - 9, rect.height)
    painter.text(str(line.points) if line.points or line.finished else "-", rect, colour)


def draw_card_in_hand(
    painter: Painter, art: CardArt, size: CardSize, card: Card, at: tuple[int, int]
) -> Rect:
    rect = Rect((at[0] - 1, at[1] - LIFT), size)
    painter.blit(sprites.veil(size, BLACK, 110), (rect.x + LIFT + 1, rect.y + LIFT + 2))
    painter.blit(art.face(card, size), rect.topleft)
    return rect


def draw_points(painter: Painter, rect: Rect, table: ScoreTable, cards: Grid) -> None:
    made = frozenset(line.hand for line in score_lines(table, cards) if line.finished)
    painter.part(_draw_points, rect, table.points, made)


def _draw_points(painter: Painter, rect: Rect, points: tuple[int, ...], made: frozenset[Hand]) -> None:
    painter.panel(rect)
    theme = painter.theme
    colours = LedgerColours(theme.dim, theme.text, theme.panel, theme.button, GOLD)
    draw_ledger(painter, inset(rect, 1 if rect.width < 80 else 2, 2), points_entries(points, made), colours)


def draw_small_grid(painter: Painter, art: CardArt, room: Rect, cards: Grid) -> list[Rect]:
    """The grid alone, as large as `room` allows. Returns its cells."""
    size = largest_size(SHAPE, room.width, room.height)
    cells = centered_grid(room, SHAPE, size, 1)
    for card, rect in zip(cards, cells, strict=True):
        if card is None:
            painter.panel(inset(rect, 1), painter.theme.well)
        else:
            painter.blit(any_face(art, card, size), rect.topleft)
    return cells
