"""What a move's story draws over the table: the light along a line, its points, and the win."""

from pygame import Rect

from game.scenes.games.solitaire.layout import Layout
from game.scenes.games.solitaire.pile import slots
from game.scenes.games.solitaire.stories import LANDING, Turn
from game.ui import lines, prizes, wins
from game.ui.cardart import CardArt
from game.ui.motion import Motion, between
from game.ui.painter import Painter
from game.ui.stories import COINS, FLASH, FLIGHT, LIGHT, TICK, TOP_HAND
from game.ui.widgets import draw_ring
from game.ui.words import sentence


def draw_show(painter: Painter, art: CardArt, layout: Layout, body: Rect, motion: Motion, turn: Turn) -> None:
    board, total = layout.board, layout.figures[0]
    if turn.origin and not turn.cells and turn.game.aside and (progress := motion.progress(LANDING)) < 1:
        face = art.face(turn.game.aside[-1], board.size)
        goal = face.get_rect(center=(slots(layout.panel)[0] if layout.panel else layout.buttons[-1]).center)
        painter.blit(face, between(turn.origin, goal.topleft, progress))
    for line in turn.scoring:
        lines.draw_light(
            painter, [board.cells[cell] for cell in line.line], motion.progress((LIGHT, line.line))
        )
    for line in turn.scoring:
        start = board.chips[line.line].center
        lines.draw_flying_points(
            painter, start, total.center, f"+{line.points}", motion.progress((FLIGHT, line.line))
        )
    wins.draw_tick(painter, (total.right - 7, total.bottom - 8), motion.progress(TICK))
    for best in turn.scoring[:1]:
        if motion.showing(FLASH) and not motion.blinked_off(FLASH):
            draw_ring(painter, board.chips[best.line].inflate(-2, -2))
        prizes.draw_coins(painter, body, motion.progress(COINS))
        if motion.showing(TOP_HAND):
            held = sorted((card, cell) for cell in best.line if (card := turn.game.grid[cell]) is not None)
            cards = [(art.face(card, board.size), board.cells[cell].topleft) for card, cell in held]
            name = sentence(best.hand.label)
            wins.draw_top_hand(painter, body, cards, name, f"+{best.points}", motion.progress(TOP_HAND))
