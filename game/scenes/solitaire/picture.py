"""What the Poker Solitaire screen looks like at any moment of play."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.rules.cards import Card
from game.rules.solitaire import CELLS
from game.scenes.solitaire import view
from game.ui import cardart, sprites
from game.ui.chart import draw_chart
from game.ui.ledger import draw_hands_made
from game.ui.motion import between, draw_flip
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT
from game.ui.widgets import (
    draw_button,
    draw_card_focus,
    draw_dashed_ring,
    draw_figure,
    draw_ring,
    draw_titled_panel,
)

if TYPE_CHECKING:
    from game.scenes.solitaire.play import SolitaireScreen


def paint(painter: Painter, screen: "SolitaireScreen") -> None:
    layout, game = screen.layout, screen.game
    tally = screen.record.statistics_of(screen.mode)
    view.draw_board(painter, screen.context, layout.board, game, screen.motion)
    score = str(screen.motion.counted("score", game.score))
    draw_figure(painter, layout.figures[0], "ASSISTED" if screen.saved.assisted else "SCORE", score, GOLD)
    draw_figure(painter, layout.figures[1], "HIGH", str(tally.high))
    view.draw_points(painter, layout.points, game.table, game.grid)
    if layout.card:
        _paint_deck(painter, screen, layout.card)
    if layout.extra:
        draw_hands_made(painter, layout.extra, tally.hands)
    if layout.chart:
        draw_chart(painter, layout.chart, "RECENT SCORES", tally.recent)
    if game.card is None:
        draw_button(painter, layout.buttons[0], "Computer Play", "Computer")
        draw_button(painter, layout.buttons[1], "Review")
        draw_button(painter, layout.buttons[2], "NEW GAME", "NEW", primary=True)
    else:
        draw_button(painter, layout.buttons[0], "Hint")
        draw_button(painter, layout.buttons[1], "Undo")
        _paint_pointer(painter, screen, game.card)


def _paint_deck(painter: Painter, screen: "SolitaireScreen", rect: Rect) -> None:
    card, art, size = screen.game.card, screen.context.art, cardart.LARGE
    title = "GAME OVER" if card is None else f"CARD {len(screen.game.placements) + 1} OF {CELLS}"
    room = draw_titled_panel(painter, rect, title)
    reach = min(size.width // 2 + 3, (room.width - size.width) // 2 - 2)
    painter.blit_centered(art.back(size), (room.centerx - reach, room.centery))
    face = art.back(size) if card is None else art.face(card, size)
    place = face.get_rect(center=(room.centerx + reach, room.centery))
    draw_flip(painter, place, art.back(size), face, screen.motion.progress("draw"))


def _paint_pointer(painter: Painter, screen: "SolitaireScreen", card: Card) -> None:
    """The current card: under the mouse, or else floating over the cell that had the focus last."""
    board = screen.layout.board
    mouse = screen.mouse if screen.hides_pointer else None
    if mouse:
        at = (mouse[0] - board.size.width // 2, mouse[1] - board.size.height // 2)
        if board.cells[screen.hover].collidepoint(mouse):
            draw_ring(painter, board.cells[screen.hover].inflate(-2, -2))
    else:
        start, end = board.cells[screen.hover_from], board.cells[screen.hover]
        at = between(start.topleft, end.topleft, screen.motion.progress("hover"))
    if screen.hint is not None:
        hinted = board.cells[screen.hint]
        draw_dashed_ring(painter, hinted)
        if not hinted.inflate(-4, -12).colliderect((at, board.size)):
            painter.text("HINT", hinted, MINT)
    rect = view.draw_card_in_hand(painter, screen.context, board.size, card, at)
    if mouse:
        return
    if screen.hint == screen.hover:
        draw_dashed_ring(painter, rect.inflate(8, 8))
    if screen.focused_cell is None:  # shaded, so that it is not taken for a placed card
        painter.blit(sprites.veil(rect.size, painter.theme.well, 55), rect.topleft)
    else:
        draw_card_focus(painter, rect)
