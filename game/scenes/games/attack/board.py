"""Drawing an Attack board, for the player's round and the solution alike."""

from msgspec import Struct
from pygame import Rect, Surface

from game.rules.attack import COLUMN_COUNT, POINTS, Round, row_hands, rows_of
from game.scenes.games.attack.badges import draw_badge
from game.scenes.games.attack.layout import Board, Layout
from game.scenes.games.attack.shifts import Offset, Shift
from game.scenes.games.attack.stories import LANDED, MOVE, gains
from game.scenes.games.attack.track import draw_lanes
from game.ui.captions import Heard
from game.ui.card_motion import LIFTED, draw_raised, draw_turn, landing, lift
from game.ui.cardart import CardArt
from game.ui.layout import centered
from game.ui.ledger import draw_ledger_panel, points_entries
from game.ui.motion import LIFT, Motion, between
from game.ui.painter import Painter
from game.ui.stories import COINS, FLASH, FLIGHT, LIGHT, TURN, hop_height
from game.ui.theme import DARK_GOLD
from game.ui.widgets import draw_button, draw_ring
from game.words import tr
from game.words.aloud import hand_and_points, headed, line_words


class BoardView(Struct, frozen=True):
    played: Round | None  # None while the cards are face down
    before: Round | None = None  # as it was before the last move or undo
    shift: Shift | None = None
    dragging: bool = False  # the shifted cards follow the pointer, and do not fall back
    selected: int | None = None
    focused: int | None = None


def draw_board(painter: Painter, art: CardArt, board: Board, motion: Motion, view: BoardView) -> None:
    """Draw the cards and their hands or, while they are face down, what each hand scores."""
    painter.part(draw_lanes, board.lanes)
    for arrows, mark in ((board.row_arrows, "▶"), (board.column_arrows, "▼")):
        for rect in arrows:
            draw_button(painter, rect, mark)
    better = gains(view.before, view.played) if view.before and view.played and motion.telling else {}
    known = view.played if motion.reached(LANDED) else view.before
    for row, (rect, cards) in enumerate(zip(board.badges, rows_of(known.grid if known else ()), strict=True)):
        lit = row in better and motion.showing(FLASH) and not motion.blinked_off(FLASH)
        painter.part(draw_badge, rect, cards, lit)
    if view.played:
        if painter.captioned:
            _caption_rows(painter, board, view.played, Heard.ON_REQUEST if view.before else Heard.ALWAYS)
        _draw_cards(painter, art, board, motion, view, view.played, better)
        return
    back = art.back(board.size)
    pile, dealt = back.get_rect(center=board.grid.center).topleft, motion.progress("deal")
    painter.blits((back, between(pile, rect.topleft, dealt)) for rect in board.cells)
    painter.part(_draw_points, centered(board.grid, 116, board.grid.height // 3 + 60))


def _caption_rows(painter: Painter, board: Board, played: Round, cards_are: Heard) -> None:
    """A row's cards are spoken as they turn up, and its hand whenever that changes."""
    for row, (cards, hand) in enumerate(zip(rows_of(played.grid), row_hands(played.grid), strict=True)):
        name, cells = tr("Row {number}", number=row + 1), rows_of(board.cells)[row]
        painter.caption(cells[0].union(cells[-1]), line_words(name, cards), cards_are)
        worth = headed(name, hand_and_points(hand, POINTS[hand]))
        painter.caption(board.badges[row], worth, Heard.ALWAYS)


def _draw_points(painter: Painter, rect: Rect) -> None:
    painter.panel(rect.inflate(2, 2), DARK_GOLD)
    draw_ledger_panel(painter, rect, tr("Points for a row").upper(), points_entries(POINTS))


def _draw_cards(
    painter: Painter,
    art: CardArt,
    board: Board,
    motion: Motion,
    view: BoardView,
    played: Round,
    better: dict[int, int],
) -> None:
    size, progress = board.size, 0 if view.dragging else motion.progress(MOVE)
    shift = view.shift if view.shift and progress < 1 else Shift({})
    back = art.back(size)
    turns = [motion.progress((TURN, column)) for column in range(COLUMN_COUNT)]
    hops = [hop_height(motion, column) if better else 0 for column in range(COLUMN_COUNT)]
    for cell, (card, rect) in enumerate(zip(played.grid, board.cells, strict=True)):
        row, column = divmod(cell, COLUMN_COUNT)
        if cell in shift.offsets:
            continue
        if (turn := turns[column]) < 1:  # each face is made as it turns up, so that no one frame makes twenty
            draw_turn(painter, rect, back, back if turn < 0.5 else art.face(card, size), turn)
            continue
        face = art.inverted(card, size) if cell == view.selected else art.face(card, size)
        if cell in (view.focused, view.selected):
            draw_raised(painter, rect, face, lift(motion.progress(LIFT) if cell == view.focused else 1))
        else:
            painter.blit(face, (rect.x, rect.y - hops[column] * (row in better)))
    if view.dragging and view.focused is not None:  # under the card in hand
        draw_ring(painter, board.cells[view.focused].move(0, -LIFTED))
    for cell, offset in shift.offsets.items():
        face, rect = art.face(played.grid[cell], size), board.cells[cell]
        offset = landing(offset, (0, 0), progress)
        if shift.wraps:
            _draw_wrapped(painter, board, face, rect.move(offset).topleft, offset)
        else:
            draw_raised(painter, rect.move(offset), face, 3 * view.dragging)


def _draw_wrapped(painter: Painter, board: Board, face: Surface, at: Offset, offset: Offset) -> None:
    gap = board.pitch[0] - board.size.width
    across, down = (board.grid.width + gap, 0) if offset[0] else (0, board.grid.height + gap)
    for laps in (-1, 0, 1):
        painter.blit_within(face, (at[0] + laps * across, at[1] + laps * down), board.grid)


def draw_gains(painter: Painter, layout: Layout, motion: Motion, view: BoardView) -> None:
    """Draw a light along each row that has just got better, and its points flying to the total."""
    if not (motion.telling and view.before and view.played):
        return
    from game.ui.lines import draw_flying_points, draw_light
    from game.ui.prizes import draw_coins

    board, total = layout.board, layout.total
    if motion.showing(COINS):  # not over the cards, since the clock is running
        draw_coins(painter, board.badges[0].union(board.badges[-1]), motion.progress(COINS))
    for row, points in gains(view.before, view.played).items():
        cells = [
            cell.move(0, -hop_height(motion, column)) for column, cell in enumerate(rows_of(board.cells)[row])
        ]
        draw_light(painter, cells, motion.progress((LIGHT, row)))
        flown = motion.progress((FLIGHT, row))
        draw_flying_points(painter, board.badges[row].center, total.center, f"+{points}", flown)
