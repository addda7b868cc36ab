"""What the Poker Attack screen looks like at any moment of play."""

from typing import TYPE_CHECKING

from game.rules.attack import STEPS_PER_SECOND, stars
from game.scenes.attack import targets, view
from game.ui.ledger import draw_hands_made
from game.ui.painter import Painter
from game.ui.places import draw_best_scores
from game.ui.theme import CORAL, GOLD, MINT
from game.ui.widgets import draw_button, draw_figure
from game.ui.words import minutes, star_row

if TYPE_CHECKING:
    from game.scenes.attack.play import AttackScreen

LAST_SECONDS = 10


def paint(painter: Painter, screen: "AttackScreen") -> None:
    layout, game = screen.layout, screen.game
    _paint_board(painter, screen)
    _paint_clock(painter, screen)
    draw_figure(painter, layout.score, "SCORE", str(screen.motion.counted("score", game.score)), GOLD)
    draw_figure(painter, layout.switches, "SWITCHES", str(len(game.round.moves)))
    draw_button(painter, layout.second, targets.second_button(screen).verb)
    verb = targets.main_button(screen).verb.upper()
    draw_button(painter, layout.go, verb, verb.split()[0], primary=True)
    if layout.statistics:
        draw_hands_made(painter, layout.statistics, screen.record.statistics_of(screen.mode).hands)


def _paint_board(painter: Painter, screen: "AttackScreen") -> None:
    board, moves = screen.layout.board, screen.game.round.moves
    if screen.signed is None:
        last = moves[-1] if moves else None
        view.draw_board(painter, screen.context, board, screen.motion, screen.shown, last, screen.selected)
    else:
        area = board.badges[0].unionall([board.grid, *board.row_arrows, *board.column_arrows])
        draw_best_scores(painter, area, screen.record.statistics_of(screen.mode).best, screen.signed)


def _paint_clock(painter: Painter, screen: "AttackScreen") -> None:
    played, best, rect = screen.game.round, screen.saved.rounds[-1].best, screen.layout.clock
    if best is not None:
        share = played.score / best if best else 1
        view.draw_gauge(
            painter, rect, star_row(stars(played.score, best)), f"{played.score}/{best}", share, GOLD
        )
    elif not screen.game.timed:
        view.draw_gauge(painter, rect, "TIME", "Untimed", 1, MINT)
    else:
        seconds = -(-played.steps_left // STEPS_PER_SECOND)
        colour = CORAL if seconds <= LAST_SECONDS else MINT
        view.draw_gauge(painter, rect, "TIME", minutes(seconds), seconds / played.level.seconds, colour)
