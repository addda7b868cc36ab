"""What the Poker Attack screen looks like at any moment of play."""

from typing import NamedTuple

from game.rules.attack import STEPS_PER_SECOND, Attack, stars
from game.scenes.games.attack.board import Gauge, draw_board, draw_gauge
from game.scenes.games.attack.layout import Layout
from game.scenes.games.attack.statistics import draw_best_scores
from game.storage.attack import AttackStatistics
from game.ui.cardart import CardArt
from game.ui.ledger import draw_hands_made
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.theme import CORAL, GOLD
from game.ui.widgets import draw_button, draw_figure
from game.ui.words import minutes, star_row

LAST_SECONDS = 10


class View(NamedTuple):
    game: Attack
    tally: AttackStatistics
    best: int | None  # the best possible score of a finished round
    selected: int | None
    signed: int | None  # the place just signed, while its list is on show
    go: str  # the buttons' words
    second: str


def draw_view(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    game, board = view.game, layout.board
    if view.signed is None:
        last = game.round.moves[-1] if game.round.moves else None
        draw_board(painter, art, board, motion, game.face_up, last, view.selected)
    else:
        area = board.badges[0].unionall([board.grid, *board.row_arrows, *board.column_arrows])
        draw_best_scores(painter, area, view.tally.best, view.signed)
    draw_gauge(painter, layout.clock, _clock(game, view.best))
    draw_figure(painter, layout.score, "SCORE", str(motion.counted("score", game.score)), GOLD)
    draw_figure(painter, layout.switches, "SWITCHES", str(len(game.round.moves)))
    draw_button(painter, layout.second, view.second)
    draw_button(painter, layout.go, view.go.upper(), view.go.upper().split()[0], primary=True)
    if layout.statistics:
        draw_hands_made(painter, layout.statistics, view.tally.hands)


def _clock(game: Attack, best: int | None) -> Gauge:
    played = game.round
    if best is not None:
        share = played.score / best if best else 1
        return Gauge(star_row(stars(played.score, best)), f"{played.score}/{best}", share, GOLD, GOLD)
    if not game.timed:
        return Gauge("TIME", "Untimed", 1, needs_caption=False)
    seconds = -(-played.steps_left // STEPS_PER_SECOND)
    clock = Gauge("TIME", minutes(seconds), seconds / played.level.seconds, needs_caption=False)
    return clock._replace(bar=CORAL, ink=CORAL) if seconds <= LAST_SECONDS else clock
