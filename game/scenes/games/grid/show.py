"""What a move's story draws over the board: the light along a line, its points, and the win."""

from pygame import Rect

from game.scenes.games.grid.layout import BoardLayout
from game.scenes.games.grid.position import Game, LastMove
from game.ui import lines, prizes, wins
from game.ui.cardart import CardArt
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.stories import COINS, FLASH, FLIGHT, LIGHT, TICK, TOP_HAND
from game.ui.widgets import draw_ring
from game.words.hands import hand_name


def draw_lights(painter: Painter, board: BoardLayout, motion: Motion, move: LastMove[Game]) -> None:
    """Run a light along each line that scored, during its beat `(LIGHT, line)`."""
    for line in move.lines_scored:
        cells = [board.cells[cell] for cell in line.line]
        lines.draw_light(painter, cells, motion.progress((LIGHT, line.line)))


def draw_gain(
    painter: Painter, board: BoardLayout, motion: Motion, move: LastMove[Game], total: Rect
) -> None:
    """Fly each line's points from its chip to the `total`, during its beat `(FLIGHT, line)`."""
    for line in move.lines_scored:
        start, progress = board.chips[line.line].center, motion.progress((FLIGHT, line.line))
        lines.draw_flying_points(painter, start, total.center, f"+{line.points}", progress)
    wins.draw_tick(painter, (total.right - 7, total.bottom - 8), motion.progress(TICK))


def draw_win(
    painter: Painter, art: CardArt, board: BoardLayout, motion: Motion, move: LastMove[Game], body: Rect
) -> None:
    """Draw the show for the best line that was made. Coins and a royal flush fill the screen's `body`."""
    for best in move.lines_scored[:1]:
        if motion.showing(FLASH) and not motion.blinked_off(FLASH):
            draw_ring(painter, board.chips[best.line].inflate(-2, -2))
        prizes.draw_coins(painter, body, motion.progress(COINS))
        if motion.showing(TOP_HAND):
            held = sorted((card, cell) for cell in best.line if (card := move.after.grid[cell]) is not None)
            cards = [(art.face(card, board.size), board.cells[cell].topleft) for card, cell in held]
            name, points = hand_name(best.hand), f"+{best.points}"
            wins.draw_top_hand(painter, body, cards, name, points, motion.progress(TOP_HAND))
