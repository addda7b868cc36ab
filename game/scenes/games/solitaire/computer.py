"""Computer Play: the computer places the same cards where the player can watch."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.solitaire import CELLS, Cell, Solitaire
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.board import (
    cue_for,
    draw_board,
    draw_card_in_hand,
    draw_points,
    draw_small_grid,
    start_placing,
)
from game.scenes.games.solitaire.comparison import arrange_comparison, draw_comparison
from game.scenes.games.solitaire.layout import arrange
from game.scenes.shell.context import Context
from game.scenes.shell.playback import PlaybackScreen
from game.storage.solitaire import SolitaireStatistics
from game.ui.focus import Target, main_button
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.motion import between
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_card_focus, draw_figure, draw_titled_panel


class Finished(NamedTuple):
    """The player's game, and what can be done about it."""

    game: Solitaire
    tally: Callable[[], SolitaireStatistics]
    computer_moved: Callable[[Solitaire], None]
    review: Callable[[], None]
    new_game: Callable[[], None]


class ComputerScreen(PlaybackScreen):
    name = "computer"
    move_steps = 18  # a move is two beats: the card travels, then it drops

    def __init__(self, context: Context, yours: Finished) -> None:
        super().__init__(context)
        self.yours = yours
        self.game = yours.game.rewound(0)
        self.cells: list[Cell] = []
        self.hover = self._hover_from = CELLS // 2
        self._over_its_cell = False
        self._coming = advice.computer_cells(self.game)
        self._ask_for_next()

    @property
    def finished(self) -> bool:
        return self.game.over

    def advance(self) -> bool:
        placed = len(self.game.placements)
        if placed == len(self.cells):
            return False
        if self._over_its_cell:
            self._drop()
        else:
            self._hover_from, self.hover = self.hover, self.cells[placed]
            self.motion.start("hover", 8 if self.hurried else 13)
        self._over_its_cell = not self._over_its_cell
        return True

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, 2)
        self.comparison = arrange_comparison(body)

    def targets(self) -> Iterator[Target]:
        if self.finished:
            yield Target(
                "review",
                self.comparison.buttons[0],
                partial(self._leave_for, self.yours.review),
                "Review",
                guarded=True,
            )
            yield main_button(
                self.comparison.buttons[1], partial(self._leave_for, self.yours.new_game), "New game"
            )
        else:
            yield from self.playback_targets(*self.layout.buttons)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        if not self.finished:
            return "Computer Play", f"Card {len(self.game.placements) + 1} of {CELLS}"
        tally = self.yours.tally()
        return "Computer Play", f"Won {tally.wins}, drawn {tally.draws}, lost {tally.losses}"

    def paint(self, painter: Painter) -> None:
        if self.game.card is None:
            draw_comparison(painter, self.context.art, self.comparison, self.yours.game, self.game)
            return
        layout, board = self.layout, self.layout.board
        draw_board(painter, self.context.art, board, self.game, self.motion)
        score = self.motion.counted("score", self.game.score)
        draw_figure(painter, layout.figures[0], "COMPUTER", str(score), GOLD)
        draw_figure(painter, layout.figures[1], "YOU", str(self.yours.game.score))
        draw_points(painter, layout.points, self.game.table, self.game.grid)
        self.paint_playback_buttons(painter, *layout.buttons)
        if layout.card and layout.extra:
            yours = draw_titled_panel(painter, layout.card.union(layout.extra), "YOUR GRID")
            draw_small_grid(painter, self.context.art, yours, self.yours.game.grid)
        if rect := layout.chart or (None if layout.card else layout.extra):
            tally = self.yours.tally()
            record = [entry("Won", tally.wins), entry("Drawn", tally.draws), entry("Lost", tally.losses)]
            draw_ledger_panel(painter, rect, "YOUR RECORD", record)
        if self._over_its_cell or not self.game.placements:
            start, end = board.cells[self._hover_from], board.cells[self.hover]
            at = between(start.topleft, end.topleft, self.motion.progress("hover"))
            draw_card_focus(
                painter, draw_card_in_hand(painter, self.context.art, board.size, self.game.card, at)
            )

    def _drop(self) -> None:
        before = self.game
        self.game = before.place(self.hover)
        self.yours.computer_moved(self.game)
        if self.finished:
            self.motion.stop()
            self.focus_id = "review"
            self.sound(Cue.BIG_WIN if self.yours.game.score > self.game.score else Cue.PUSH)
        elif not self.skipped:
            self.sound(cue_for(start_placing(self.motion, before, self.game)))

    def _ask_for_next(self) -> None:
        self.think(partial(next, self._coming), self._take_cell, awaited=self.skipped)

    def _take_cell(self, cell: Cell) -> None:
        self.cells.append(cell)
        if len(self.cells) < CELLS:
            self._ask_for_next()

    def _leave_for(self, act: Callable[[], None]) -> None:
        self.context.stack.pop()
        act()
