"""What a move's story draws over the board: the light along a line, its points, and the win."""

from pygame import Rect

from game.scenes.games.grid.layout import BoardLayout
from game.scenes.games.grid.position import Game, LastMove, Scored
from game.scenes.games.grid.story import AT_ONCE, SCORE, at_once, points_size, win_size
from game.ui import lines, prizes, wins
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.headline import LARGE_HEIGHT, draw_headline
from game.ui.layout import inset
from game.ui.motion import Motion, eased, portion
from game.ui.painter import Painter
from game.ui.stories import COINS, FLASH, FLIGHT, LIGHT, TICK, TOP_HAND, WinSize
from game.ui.theme import UNIT
from game.ui.widgets import draw_ring
from game.words import plural
from game.words.hands import hand_name
from game.words.numbers import short_numbers


def draw_lights(painter: Painter, board: BoardLayout, motion: Motion, move: LastMove[Game]) -> None:
    """Run a light along each line that scored, during its beat `(LIGHT, line)`."""
    for line in move.lines_scored:
        cells = [board.cells[cell] for cell in line.line]
        lines.draw_light(painter, cells, motion.progress((LIGHT, line.line)))


def draw_gain(
    painter: Painter, board: BoardLayout, motion: Motion, move: LastMove[Scored], total: Rect
) -> None:
    """Fly each line's points from its chip to the `total`, during its beat `(FLIGHT, line)`."""
    for line in move.lines_scored:
        start, progress = board.chips[line.line].center, motion.progress((FLIGHT, line.line))
        size = points_size(line.points, move.after.points)
        words = "+" + fitting(short_numbers(line.points), SMALL.width("0" * 6))
        lines.draw_flying_points(painter, start, total.center, words, progress, size)
    if motion.showing(SCORE) and move.gain > 0 and (size := win_size(move)) >= WinSize.SMALL:
        spread = motion.progress(SCORE)
        prizes.draw_sparkle_ring(painter, total.center, 10 + 6 * size * eased(spread), 3 * size, spread)
    wins.draw_tick(painter, (total.right - 7, total.bottom - 8), motion.progress(TICK))


def draw_win(
    painter: Painter, art: CardArt, board: BoardLayout, motion: Motion, move: LastMove[Game], body: Rect
) -> None:
    """Draw the show for the best line that was made. Coins and a royal flush fill the screen's `body`."""
    if motion.showing(AT_ONCE):
        _draw_at_once(painter, board, move, motion.progress(AT_ONCE))
    for best in move.lines_scored[:1]:
        if motion.showing(FLASH) and not motion.blinked_off(FLASH):
            draw_ring(painter, board.chips[best.line].inflate(-2, -2))
        prizes.draw_coins(painter, body, motion.progress(COINS))
        if motion.showing(TOP_HAND):
            held = sorted((card, cell) for cell in best.line if (card := move.after.grid[cell]) is not None)
            cards = [(art.face(card, board.size), board.cells[cell].topleft) for card, cell in held]
            name, points = hand_name(best.hand), f"+{best.points}"
            wins.draw_top_hand(painter, body, cards, name, points, motion.progress(TOP_HAND))


def _draw_at_once(painter: Painter, board: BoardLayout, move: LastMove[Game], progress: float) -> None:
    """Light several lines together, and say how many across the half of the grid away from the move."""
    for line in move.lines_scored:
        lines.draw_light(painter, [board.cells[cell] for cell in line.line], portion(progress, 0, 0.6))
    band = Rect(0, 0, board.grid.width, LARGE_HEIGHT + 4 * UNIT)
    below = board.cells[move.cells[-1]].centery <= board.grid.centery
    band.center = board.grid.centerx, board.grid.y + board.grid.height * (7 if below else 3) // 10
    painter.cover(band)
    wins.darken(painter, band, 215)
    # Translators: lines of a grid that one card has finished.
    words = plural("One line", "{count} lines", at_once(move))
    draw_headline(painter, inset(band, UNIT), words, portion(progress, 0, 0.4), band)
