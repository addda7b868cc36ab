"""Show me: the way from a round's deal to its best possible score."""

from collections.abc import Iterator

from pygame import Rect

from game.cues import Cue
from game.rules.attack import POINTS, ROW_COUNT, SLIDER, Move, Round, row_hands, rows_of
from game.rules.cards import Card
from game.scenes.games.attack import advice
from game.scenes.games.attack.board import BoardView, draw_board, draw_gains
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.shifts import after_move
from game.scenes.games.attack.stories import MOVE, moving
from game.scenes.games.attack.track import Gauge, draw_gauge
from game.scenes.games.attack.view import draw_total
from game.scenes.games.attack.words import TITLES, move_words
from game.scenes.shell.context import Context
from game.scenes.shell.playback import PlaybackScreen
from game.ui.cardart import CardStyle
from game.ui.fitting import fitting
from game.ui.focus import Target, main_button
from game.ui.layout import REST, centered, inset, rows
from game.ui.ledger import Entry, draw_ledger
from game.ui.minicards import MINI, SLIP, draw_mini_row
from game.ui.motion import NEWS, Beat
from game.ui.painter import Painter
from game.ui.theme import LINE, MINT, UNIT
from game.ui.widgets import draw_button, draw_figure, draw_ring, draw_titled_panel
from game.words import plural, tr, tr_as
from game.words.hands import hand_names

_WITH_CARDS = 200  # a panel this wide has room for each hand's cards beside its name


def _draw_hands(painter: Painter, rect: Rect, grid: tuple[Card, ...], style: CardStyle) -> None:
    lines = rows(draw_titled_panel(painter, rect, tr("Your hands").upper()), *[REST] * ROW_COUNT, gap=0)
    for line, cards, hand in zip(lines, rows_of(grid), row_hands(grid), strict=True):
        if rect.width >= _WITH_CARDS:
            size = MINI if line.height > MINI.height else SLIP
            line = draw_mini_row(painter, inset(line, UNIT, 0), cards, size, style)
        draw_ledger(painter, centered(line, line.width, LINE), [Entry(hand_names(hand), str(POINTS[hand]))])


class SolutionScreen(PlaybackScreen):
    name = "solution"
    move_steps = 42
    round: Round

    def __init__(self, context: Context, played: Round, assisted: bool) -> None:
        super().__init__(context)
        self.played, self.assisted = played, assisted
        self.moves: tuple[Move, ...] | None = None
        self._rewind()
        self.think(advice.best_moves(played.level, played.dealt), self._solved)

    @property
    def finished(self) -> bool:
        return self.moves is not None and len(self.round.moves) == len(self.moves)

    def advance(self) -> bool:
        move = self._coming_move()
        if move is None:
            return False
        before, self.round = self.round, self.round.move(move)
        self._view = BoardView(self.round, before, after_move(self.layout.board, move))
        self.motion.stop()
        if not self.skipped:
            self.context.ear.tell(move_words(before, move))
            self.motion.tell(*moving(move, before, self.round, cheer=False))
        if self.finished:
            self._announce()
        return True

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, self.round.level == SLIDER)

    def targets(self) -> Iterator[Target]:
        if self.finished:
            yield main_button(self.layout.go, self.leave, tr("Done"))
            yield Target("again", self.layout.second, self._rewind, tr("Again"))
        else:
            yield from self.playback_targets(self.layout.second, self.layout.go)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("The best there was"), str(TITLES[self.round.level.mode])

    def paint(self, painter: Painter) -> None:
        layout, board, made = self.layout, self.layout.board, self.round.moves
        draw_board(painter, self.context.art, board, self.motion, self._view)
        if (coming := self._coming_move()) and self.motion.progress(MOVE) == 1:
            for rect in board.places_of(coming):
                draw_ring(painter, rect.inflate(-2, -2), MINT)
        move = tr_as("caption of a count, as in: move 3/7", "Move").upper()
        if self.moves is None:
            draw_gauge(painter, layout.clock, Gauge(move, "…", 0))
        else:
            share = len(made) / len(self.moves) if self.moves else 1
            draw_gauge(painter, layout.clock, Gauge(move, f"{len(made)}/{len(self.moves)}", share))
        yours = tr_as("your score", "Yours").upper()
        if self.assisted:
            yours = fitting((tr("Yours, assisted").upper(), tr("Assisted").upper()), layout.counts.width - 4)
        draw_figure(painter, layout.counts, yours, str(self.played.score))
        draw_total(painter, layout.total, tr("Score").upper(), self.motion, self._view)
        if self.finished:
            draw_button(painter, layout.second, tr("Again"))
            draw_button(painter, layout.go, tr("Done").upper(), primary=True)
        else:
            self.paint_playback_buttons(painter, layout.second, layout.go)
        if layout.statistics:
            painter.part(_draw_hands, layout.statistics, self.played.grid, self.context.art.style)
        draw_gains(painter, layout, self.motion, self._view)

    def _coming_move(self) -> Move | None:
        return None if self.moves is None or self.finished else self.moves[len(self.round.moves)]

    def _rewind(self) -> None:
        self.round = Round(self.played.level, self.played.dealt, self.played.dealt)
        self._view = BoardView(self.round)
        self.skipped = False
        self.focus.wanted = "faster"
        self.restart_wait()

    def _solved(self, moves: tuple[Move, ...]) -> None:
        self.moves = moves
        self.restart_wait()
        if self.finished:
            self._announce()

    def _announce(self) -> None:
        self.focus.wanted = "go"
        self.motion.go_on(Beat(NEWS, 0, Cue.WIN))
        self.feedback.say(
            plural(
                "Best possible: {score}, in {count} move",
                "Best possible: {score}, in {count} moves",
                len(self.round.moves),
                score=self.round.score,
            )
        )
