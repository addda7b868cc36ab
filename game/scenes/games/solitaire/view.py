"""What the Poker Solitaire table looks like at any moment of play."""

from msgspec import Struct
from pygame import Rect

from game.rules.cards import Card, card_label
from game.rules.solitaire import CELLS, Cell, Move
from game.scenes.games.solitaire.board import (
    draw_board,
    draw_card_in_hand,
    draw_points,
    floating,
    shown_lines,
)
from game.scenes.games.solitaire.layout import Layout, Panel
from game.scenes.games.solitaire.stories import LANDING, SCORE, Turn
from game.storage.solitaire import SolitaireStatistics
from game.ui import cardart, sprites
from game.ui.card_motion import draw_raised, draw_turn, lift
from game.ui.cardart import CardArt
from game.ui.chart import draw_chart
from game.ui.ledger import draw_hands_made
from game.ui.motion import LIFT, Motion, between
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT
from game.ui.widgets import draw_card_focus, draw_dashed_ring, draw_figure, draw_ring, draw_titled_panel

HOVER, DRAW = "hover", "draw"  # routine motions
_PICKED_UP = 7  # pixels above its cell


class Pointer(Struct, frozen=True):
    """The card in hand, or in Shuffle the focus."""

    cell: Cell  # that it floats over
    came_from: Cell
    card: Card | None = None
    focused: bool = True  # unless the focus has gone to a button
    carried: tuple[int, int] | None = None  # the card's corner, while a mouse or a finger has it
    selected: Cell | None = None
    taking: bool = False


class View(Struct, frozen=True):
    turn: Turn
    panel: Panel
    captions: tuple[str, str]
    measure: int  # the second figure
    pointer: Pointer | None
    hint: Move | None = None


def draw_table(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    turn, pointer = view.turn, view.pointer
    draw_figure(
        painter, layout.figures[0], view.captions[0], str(motion.counted(SCORE, turn.game.score)), GOLD
    )
    draw_figure(painter, layout.figures[1], view.captions[1], str(view.measure))
    if layout.points:
        made = frozenset(line.hand for line in shown_lines(turn, motion) if line.finished)
        painter.part(draw_points, layout.points, turn.game.table.points, made)
    if layout.panel:
        _draw_panel(painter, art, layout.panel, motion, view)
    draw_board(painter, art, layout.board, turn, motion, pointer.selected if pointer else None)


def draw_spare_room(
    painter: Painter, art: CardArt, layout: Layout, motion: Motion, turn: Turn, tally: SolitaireStatistics
) -> None:
    if layout.card:
        draw_deck(painter, art, layout.card, motion, turn)
    if layout.extra:
        draw_hands_made(painter, layout.extra, tally.hands)
    if layout.chart:
        draw_chart(painter, layout.chart, "RECENT SCORES", tally.recent)


def _draw_panel(painter: Painter, art: CardArt, rect: Rect, motion: Motion, view: View) -> None:
    if view.panel is Panel.RIVAL:
        from game.scenes.games.solitaire.rival import draw_rival

        draw_rival(painter, rect, art, view.turn, motion)
        return
    from game.scenes.games.solitaire.pile import draw_pile

    turn = view.turn
    cards: tuple[Card | None, ...] = (
        turn.game if turn.cells or motion.progress(LANDING) == 1 else turn.before
    ).aside
    title = "RESERVE" if view.panel is Panel.RESERVE else "DISCARDS"
    if view.pointer and view.pointer.taking and turn.game.card is not None:  # the dealt card waits meanwhile
        title, cards = f"NEXT {card_label(turn.game.card)}", (*cards[:-1], None)
    painter.part(draw_pile, rect, art, title, cards)


def draw_deck(painter: Painter, art: CardArt, rect: Rect, motion: Motion, turn: Turn) -> None:
    game, size = turn.game, cardart.LARGE
    if turn.before.card is None:
        draw_figure(painter, rect, "SWITCHES", str(len(game.placements) // 2))
        return
    room = draw_titled_panel(painter, rect, f"CARD {min(game.placed + 1, CELLS)} OF {CELLS}")
    reach = min(size.width // 2 + 3, (room.width - size.width) // 2 - 2)
    painter.blit_centered(art.back(size), (room.centerx - reach, room.centery))
    if game.card is not None:
        face = art.face(game.card, size)
        place = face.get_rect(center=(room.centerx + reach, room.centery))
        draw_turn(painter, place, art.back(size), face, motion.progress(DRAW))


def draw_pointer(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    """Over the table: the hint, and the card in hand, which floats over a cell unless it is carried."""
    board, pointer, hinted = layout.board, view.pointer, view.hint.cells if view.hint else ()
    if pointer is None:
        return
    if pointer.card is None:
        _draw_picked(painter, art, layout, motion, view, pointer)
        return
    start, end = (floating(board.cells[cell]) for cell in (pointer.came_from, pointer.cell))
    at = pointer.carried or between(start, end, motion.progress(HOVER))
    if pointer.carried and pointer.focused:
        draw_ring(painter, board.cells[pointer.cell].inflate(-2, -2))
    for cell in hinted:
        draw_dashed_ring(painter, board.cells[cell])
        if not board.cells[cell].inflate(-4, -12).colliderect((at, board.size)):
            painter.panel(board.cells[cell].inflate(-4, -12), painter.theme.well)
            painter.text("HINT", board.cells[cell], MINT)
    rect = draw_card_in_hand(painter, art, board.size, pointer.card, at)
    if pointer.carried:
        return
    if pointer.cell in hinted:
        draw_dashed_ring(painter, rect.inflate(8, 8))
    if pointer.focused:
        draw_card_focus(painter, rect)
    else:  # shaded, so that it is not taken for a placed card
        painter.blit(sprites.veil(rect.size, painter.theme.well, 55), rect.topleft)


def _draw_picked(
    painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View, pointer: Pointer
) -> None:
    """On a full grid: the card under the focus, and the one that is picked up."""
    cells, grid, size = layout.board.cells, view.turn.game.grid, layout.board.size
    rings = {cell: cells[cell] for cell in view.hint.cells} if view.hint else {}
    if pointer.focused and pointer.cell != pointer.selected and (card := grid[pointer.cell]) is not None:
        rect = cells[pointer.cell]
        if not motion.telling:
            rect = draw_raised(painter, rect, art.face(card, size), lift(motion.progress(LIFT)))
        draw_card_focus(painter, rect)
        rings |= {pointer.cell: rect.inflate(8, 8)} if pointer.cell in rings else {}
    if pointer.selected is not None and (card := grid[pointer.selected]) is not None:
        at = pointer.carried or cells[pointer.selected].move(3, -_PICKED_UP).topleft
        rect = draw_card_in_hand(painter, art, size, card, at)
        painter.blit(sprites.veil(rect.size, GOLD, 70), rect.topleft)
        rings.pop(pointer.selected, None)
        if pointer.focused and pointer.cell == pointer.selected and not pointer.carried:
            draw_card_focus(painter, rect)
    for rect in rings.values():
        painter.blit(sprites.veil(rect.size, MINT, 36), rect.topleft)
        draw_dashed_ring(painter, rect)
