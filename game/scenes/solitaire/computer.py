"""Computer Play: the computer places the same cards where the player can watch."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.rules.solitaire import CELLS, Cell
from game.scenes import advisors
from game.scenes.playback import PlaybackScreen
from game.scenes.solitaire import view
from game.scenes.solitaire.comparison import arrange_comparison, draw_comparison
from game.scenes.solitaire.layout import arrange
from game.ui.focus import Target
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.motion import between
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_card_focus, draw_figure, draw_titled_panel

if TYPE_CHECKING:
    from game.scenes.solitaire.play import SolitaireScreen


class ComputerScreen(PlaybackScreen):
    name = "computer"
    move_steps = 18  # a move is two beats: the card travels, then it drops

    def __init__(self, table: "SolitaireScreen") -> None:
        super().__init__(table.context)
        self.table = table
        self.game = table.game.rewound(0)
        self.cells: list[Cell] = []
        self.hover = self._hover_from = CELLS // 2
        self._over_its_cell = False

    def opened(self) -> None:
        self.table.computer = self.game
        moves = advisors.computer_cells(self.game)
        for _ in range(CELLS):
            self.context.thinker.submit(partial(next, moves), self.cells.append)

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
            yield Target("review", self.comparison.buttons[0], self._review, "Review", weighty=True)
            yield Target("go", self.comparison.buttons[1], self._new_game, "New game", weighty=True)
        else:
            yield from self.playback_targets(*self.layout.buttons)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        if not self.finished:
            return "Computer Play", f"Card {len(self.game.placements) + 1} of {CELLS}"
        tally = self.table.record.statistics_of(self.table.mode)
        return "Computer Play", f"Won {tally.wins}, drawn {tally.draws}, lost {tally.losses}"

    def paint(self, painter: Painter) -> None:
        if self.game.card is None:
            draw_comparison(painter, self.context, self.comparison, self.table.game, self.game)
            return
        layout, board = self.layout, self.layout.board
        view.draw_board(painter, self.context, board, self.game, self.motion)
        score = self.motion.counted("score", self.game.score)
        draw_figure(painter, layout.figures[0], "COMPUTER", str(score), GOLD)
        draw_figure(painter, layout.figures[1], "YOU", str(self.table.game.score))
        view.draw_points(painter, layout.points, self.game.table, self.game.grid)
        self.paint_playback_buttons(painter, *layout.buttons)
        if layout.card and layout.extra:
            yours = draw_titled_panel(painter, layout.card.union(layout.extra), "YOUR GRID")
            view.draw_small_grid(painter, self.context, yours, self.table.game.grid)
        if rect := layout.chart or (None if layout.card else layout.extra):
            tally = self.table.record.statistics_of(self.table.mode)
            record = [entry("Won", tally.wins), entry("Drawn", tally.draws), entry("Lost", tally.losses)]
            draw_ledger_panel(painter, rect, "YOUR RECORD", record)
        if self._over_its_cell or not self.game.placements:
            start, end = board.cells[self._hover_from], board.cells[self.hover]
            at = between(start.topleft, end.topleft, self.motion.progress("hover"))
            draw_card_focus(
                painter, view.draw_card_in_hand(painter, self.context, board.size, self.game.card, at)
            )

    def _drop(self) -> None:
        before = self.game
        self.game = self.table.computer = before.place(self.hover)
        if self.finished:
            self.table.record.count_computer(self.table.saved, self.table.game.score, self.game.score)
            self.table.save()
            self.motion.stop()
            self.focus_id = "review"
            self.sound(Cue.BIG_WIN if self.table.game.score > self.game.score else Cue.PUSH)
        elif not self.skipped:
            self.sound(view.cue_for(view.start_placing(self.motion, before, self.game)))

    def _review(self) -> None:
        self.context.stack.pop()
        self.table.review()

    def _new_game(self) -> None:
        self.context.stack.pop()
        self.table.new_game()
