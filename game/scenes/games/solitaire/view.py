"""What the Poker Solitaire screen looks like at any moment of play."""

from typing import NamedTuple

from pygame import Rect

from game.rules.cards import Card
from game.rules.solitaire import CELLS, Cell, Solitaire
from game.scenes.games.solitaire.board import draw_board, draw_card_in_hand, draw_points
from game.scenes.games.solitaire.layout import Board, Layout
from game.storage.solitaire import SolitaireStatistics
from game.ui import cardart, sprites
from game.ui.cardart import CardArt
from game.ui.chart import draw_chart
from game.ui.ledger import draw_hands_made
from game.ui.motion import Motion, between, draw_flip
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


class Hover(NamedTuple):
    """Where the card in hand floats."""

    cell: Cell
    came_from: Cell


class View(NamedTuple):
    game: Solitaire
    tally: SolitaireStatistics
    assisted: bool
    hint: Cell | None
    hover: Hover
    focus_on_grid: bool
    mouse: tuple[int, int] | None  # while it carries the card


def draw_view(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    game, tally = view.game, view.tally
    draw_board(painter, art, layout.board, game, motion)
    score = str(motion.counted("score", game.score))
    draw_figure(painter, layout.figures[0], "ASSISTED" if view.assisted else "SCORE", score, GOLD)
    draw_figure(painter, layout.figures[1], "HIGH", str(tally.high))
    draw_points(painter, layout.points, game.table, game.grid)
    if layout.card:
        _draw_deck(painter, art, layout.card, motion, game)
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
        _draw_pointer(painter, art, layout.board, motion, view, game.card)


def _draw_deck(painter: Painter, art: CardArt, rect: Rect, motion: Motion, game: Solitaire) -> None:
    card, size = game.card, cardart.LARGE
    title = "GAME OVER" if card is None else f"CARD {len(game.placements) + 1} OF {CELLS}"
    room = draw_titled_panel(painter, rect, title)
    reach = min(size.width // 2 + 3, (room.width - size.width) // 2 - 2)
    painter.blit_centered(art.back(size), (room.centerx - reach, room.centery))
    face = art.back(size) if card is None else art.face(card, size)
    place = face.get_rect(center=(room.centerx + reach, room.centery))
    draw_flip(painter, place, art.back(size), face, motion.progress("draw"))


def _draw_pointer(
    painter: Painter, art: CardArt, board: Board, motion: Motion, view: View, card: Card
) -> None:
    """The current card: under the mouse, or else floating over the cell that had the focus last."""
    mouse, hover = view.mouse, view.hover
    if mouse:
        at = (mouse[0] - board.size.width // 2, mouse[1] - board.size.height // 2)
        if board.cells[hover.cell].collidepoint(mouse):
            draw_ring(painter, board.cells[hover.cell].inflate(-2, -2))
    else:
        start, end = board.cells[hover.came_from], board.cells[hover.cell]
        at = between(start.topleft, end.topleft, motion.progress("hover"))
    if view.hint is not None:
        hinted = board.cells[view.hint]
        draw_dashed_ring(painter, hinted)
        if not hinted.inflate(-4, -12).colliderect((at, board.size)):
            painter.text("HINT", hinted, MINT)
    rect = draw_card_in_hand(painter, art, board.size, card, at)
    if mouse:
        return
    if view.hint == hover.cell:
        draw_dashed_ring(painter, rect.inflate(8, 8))
    if not view.focus_on_grid:  # shaded, so that it is not taken for a placed card
        painter.blit(sprites.veil(rect.size, painter.theme.well, 55), rect.topleft)
    else:
        draw_card_focus(painter, rect)
