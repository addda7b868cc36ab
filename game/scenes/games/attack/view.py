"""What the Poker Attack screen looks like until a round's results take its place."""

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect

from game.rules.attack import POINTS, STEPS_PER_SECOND, Attack
from game.rules.hands import SCORING_HANDS
from game.scenes.games.attack.board import BoardView, draw_board
from game.scenes.games.attack.clock import LAST_SECONDS
from game.scenes.games.attack.layout import Layout
from game.scenes.games.attack.stories import LANDED, TOTAL
from game.scenes.games.attack.track import Gauge, draw_gauge
from game.ui.captions import Heard
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.layout import REST, centered, rows
from game.ui.ledger import (
    Entry,
    LedgerColours,
    draw_hands_made,
    draw_ledger,
    draw_ledger_panel,
    points_entries,
)
from game.ui.motion import Motion, arc
from game.ui.painter import Painter
from game.ui.theme import CORAL, GOLD
from game.ui.widgets import draw_figure
from game.words import tr, tr_as
from game.words.numbers import minutes


class View(Struct, frozen=True):
    game: Attack
    board: BoardView
    hands_made: dict[str, int]
    assisted: bool


def draw_view(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    game = view.game
    draw_gauge(painter, layout.clock, _clock(game))
    earlier = sum(played.score for played in game.rounds[:-1])
    switches = tr("Switches").upper(), tr_as("short for Switches", "Moves").upper()
    counts = Entry((tr("Score").upper(),), str(earlier)), Entry(switches, str(len(game.round.moves)))
    painter.part(_draw_counts, layout.counts, counts)
    captions = (
        (tr("Assisted"),) if view.assisted else (tr("This round"), tr_as("short for: This round", "Round"))
    )
    caption = fitting([each.upper() for each in captions], layout.total.width - 4)
    draw_total(painter, layout.total, caption, motion, view.board)
    if layout.statistics and any(view.hands_made.get(hand.key) for hand in SCORING_HANDS):
        draw_hands_made(painter, layout.statistics, view.hands_made)
    elif layout.statistics and view.board.played:  # before the deal, the points lie over the board
        draw_ledger_panel(painter, layout.statistics, tr("Points for a row").upper(), points_entries(POINTS))
    draw_board(painter, art, layout.board, motion, view.board)  # last, since its cards hop over the rest


def _draw_counts(painter: Painter, rect: Rect, counts: tuple[Entry, ...]) -> None:
    theme = painter.theme
    painter.panel(rect)
    painter.caption(rect, heard=Heard.AS_FIGURE)
    room = centered(rect, rect.width, 12 * len(counts))
    for row, count in zip(rows(room, *[REST] * len(counts), gap=0), counts, strict=True):
        draw_ledger(painter, row, [count], LedgerColours(theme.dim, theme.text, theme.panel))


def draw_total(painter: Painter, rect: Rect, caption: str, motion: Motion, board: BoardView) -> None:
    """Draw the sum of the four rows, once their cards have landed. It bounces as the points come in."""
    known = board.played if motion.reached(LANDED) else board.before
    total = str(motion.counted(TOTAL, known.score)) if known else "-"
    with painter.shifted(0, arc(motion.progress(TOTAL), 2)):
        draw_figure(painter, rect, caption, total, GOLD)


def _clock(game: Attack) -> Gauge:
    if not game.timed:
        return Gauge(tr("Time").upper(), tr("Untimed"), 0, needs_caption=False)
    seconds = -(-game.round.steps_left // STEPS_PER_SECOND)
    clock = Gauge(
        tr("Time").upper(), minutes(seconds), 1 - seconds / game.round.level.seconds, needs_caption=False
    )
    return replace(clock, trail=CORAL, ink=CORAL) if seconds <= LAST_SECONDS else clock
