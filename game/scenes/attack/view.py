"""Drawing an Attack board, for the player's round and the solution alike."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.rules.attack import COLUMN_COUNT, POINTS, Move, moved_cells, rows_of
from game.rules.cards import SUIT_MARKS, Card, is_red, suit_of
from game.rules.hands import Hand, classify
from game.scenes.attack.layout import Board
from game.scenes.context import Context
from game.ui import sprites
from game.ui.atlas import clear_surface
from game.ui.fitting import fitting
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import centered, inset, rows
from game.ui.motion import Motion, between, draw_flip
from game.ui.painter import Painter
from game.ui.theme import CORAL, CREAM, GOLD, MINT, UNIT, Color
from game.ui.widgets import draw_button, draw_captioned, draw_meter
from game.ui.words import hand_names

# The groups of equal ranks in each hand that is made of them.
_GROUPS = {
    Hand.PAIR: (2,),
    Hand.TWO_PAIR: (2, 2),
    Hand.THREE_OF_A_KIND: (3,),
    Hand.FULL_HOUSE: (3, 2),
    Hand.FOUR_OF_A_KIND: (4,),
}
_PIP = 8
_GRAPHIC_HEIGHT = 11


@lru_cache(maxsize=32)
def _hand_graphic(hand: Hand, card: Card, idle: Color) -> Surface:
    """Five marks: blocks for equal ranks, a staircase for a straight, the suit for a flush."""
    surface = clear_surface((COLUMN_COUNT * _PIP, _GRAPHIC_HEIGHT))
    climbs = hand in (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
    if hand in (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH):
        color = GOLD if hand == Hand.ROYAL_FLUSH else CORAL if is_red(card) else CREAM
        mark = SMALL.render(SUIT_MARKS[suit_of(card)], color)
        for place in range(COLUMN_COUNT):
            surface.blit(mark, (place * _PIP + (_PIP - mark.get_width()) // 2, 4 - place if climbs else 2))
        return surface
    # The second group is hollow, so that two pair and four of a kind differ without colour.
    groups = [group for group, count in enumerate(_GROUPS.get(hand, ())) for _ in range(count)]
    for place in range(COLUMN_COUNT):
        group = groups[place] if place < len(groups) else None
        height = 3 + 2 * place if climbs else 3 if group is None else 9
        rect = Rect(place * _PIP + 1, _GRAPHIC_HEIGHT - 1 - height + climbs, _PIP - 2, height)
        sprites.fill_rounded(surface, MINT if climbs or group else idle if group is None else GOLD, rect, 1)
        if group:
            surface.fill((0, 0, 0, 0), rect.inflate(-4, -4))
    return surface


def _draw_badge(painter: Painter, rect: Rect, row: tuple[Card, ...]) -> None:
    hand = classify(row)
    painter.panel(rect, edge=GOLD if hand else None)
    font = MEDIUM if rect.height >= 48 else SMALL
    gap = 2 if rect.height < 48 else UNIT + 1
    block = centered(inset(rect, 2, 0), rect.width, _GRAPHIC_HEIGHT + SMALL.height + font.height + 2 * gap)
    graphic, name, points = rows(block, _GRAPHIC_HEIGHT, SMALL.height, font.height, gap=gap)
    suit_card = suit_of(row[0]) if hand in (Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH) else 0
    painter.blit_centered(_hand_graphic(hand, suit_card, painter.theme.edge), graphic.center)
    if hand:
        painter.text(fitting(hand_names(hand), max(44, name.width - 3)), name)
        painter.text(str(POINTS[hand]), points, GOLD, font=font)
    elif row:
        painter.text("No hand", name, painter.theme.dim)


def draw_board(
    painter: Painter,
    context: Context,
    board: Board,
    motion: Motion,
    cards: Sequence[Card] | None,
    last_move: Move | None = None,
    selected: int | None = None,
) -> None:
    """The cards and their hands, or backs if `cards` is None."""
    art, size = context.art, board.size
    back = art.back(size)
    for rect, row in zip(board.badges, rows_of(cards or ()), strict=True):
        painter.part(_draw_badge, rect, row)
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


def draw_gauge(painter: Painter, rect: Rect, caption: str, value: str, share: float, color: Color) -> None:
    """A figure with a bar: the clock during a round, and the share of the best possible after it."""
    theme = painter.theme
    if rect.height < 30:
        words = value if caption == "TIME" else f"{caption} {value}"
        label = painter.text(words, rect, GOLD if color == GOLD else None, "left")
        left = max(label.right, rect.x + 20) + 2 * UNIT
        draw_meter(painter, Rect(left, rect.y + 2, rect.right - left, 7), share, color, theme.panel)
        return
    painter.panel(rect)
    draw_captioned(
        painter,
        Rect(rect.x, rect.y, rect.width, rect.height - 10),
        caption,
        value,
        None if color == MINT else color,
    )
    draw_meter(painter, Rect(rect.x + 4, rect.bottom - 10, rect.width - 8, 7), share, color, theme.well)
