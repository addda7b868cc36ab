"""The player's hand on an Attack board: choosing, picking up and dragging, and the moves that come of it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.cues import Cue
from game.engine.actions import Action, Drag
from game.rules.attack import (
    ADJACENT,
    CELLS,
    COLUMN_COUNT,
    SLIDER,
    Level,
    Move,
    Round,
    are_neighbours,
    is_legal,
)
from game.rules.errors import IllegalMoveError
from game.scenes.games.attack import stories
from game.scenes.games.attack.board import BoardView
from game.scenes.games.attack.layout import Board
from game.scenes.games.attack.shifts import Offset, Shift, after_move, swiped_line, while_swiped
from game.scenes.shell.screen import Commands
from game.ui.card_motion import LIFTED
from game.ui.focus import Look, Target, in_turn
from game.ui.motion import Motion
from game.ui.words import card_words, place_words, sentence

_CELL_IDS = [f"cell-{cell}" for cell in range(CELLS)]
HOW_TO_SLIDE = "Swipe a row or a column, or use its arrow"
_WRONG_WAY = {"row": "A row slides only to the right", "column": "A column slides only down"}


def first_on_board(level: Level) -> str:
    return "row-0" if level == SLIDER else _CELL_IDS[0]


def lifted(focus: Target, focus_id: str) -> Target:
    """Where the mark of the focus goes: a card rises with it."""
    rise = LIFTED * (focus.look is Look.CARD and focus.id == focus_id)
    return focus._replace(rect=focus.rect.move(0, -rise))


def _cell_of(target_id: str) -> int | None:
    return _CELL_IDS.index(target_id) if target_id in _CELL_IDS else None


class Mover:
    """A part of a screen, which gives it the board and the round, and keeps each round that it makes."""

    board: Board

    def __init__(
        self,
        motion: Motion,
        played: Callable[[], Round],
        keep: Callable[[Round], None],
        sound: Callable[[Cue], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._motion, self._played, self._keep = motion, played, keep
        self._sound, self._refuse = sound, refuse
        self.let_go()

    def let_go(self) -> None:
        self.selected: int | None = None
        self._before: Round | None = None
        self._shift: Shift | None = None

    def view(self, focus_id: str, drag: Drag | None) -> BoardView:
        if drag and (grip := self._grip(drag)):
            over = self.board.cell_at(drag.position)
            fits = self._switch(self.board.cell_at(drag.start), over)
            return BoardView(self._played(), shift=grip, gripped=True, focused=over if fits else None)
        return BoardView(self._played(), self._before, self._shift, False, self.selected, _cell_of(focus_id))

    def targets(self) -> Iterator[Target]:
        """The arrows in Slider, and the cards at the other levels."""
        for row, rect in enumerate(self.board.row_arrows):
            slide = partial(self.move, ("row", row))
            yield Target(f"row-{row}", rect, slide, f"Slide row {row + 1} right", "Slide")
        for column, rect in enumerate(self.board.column_arrows):
            slide = partial(self.move, ("column", column))
            yield Target(f"column-{column}", rect, slide, f"Slide column {column + 1} down", "Slide")
        if self._played().level != SLIDER:
            yield from map(self._card_target, self._cells_in_turn())

    def along_board(self, focus_id: str, direction: int) -> str:
        """The wheel's next stop while a card is picked up. It keeps to the cards, away from Done."""
        cells, here = self._cells_in_turn(), _cell_of(focus_id)
        if here is None:  # another device has left the board
            return _CELL_IDS[self.selected or 0]
        return _CELL_IDS[in_turn(cells, here, direction)]

    def commands(self) -> Commands:
        return {} if self.selected is None else {Action.BACK: partial(self.choose_cell, self.selected)}

    def choose_cell(self, cell: int) -> None:
        if switch := self._switch(self.selected, cell):
            self.move(switch)
        else:
            self.selected = None if cell == self.selected else cell
            self._sound(Cue.RELEASE if self.selected is None else Cue.HOLD)

    def move(self, move: Move, pulled: Offset = (0, 0)) -> None:
        if before := self._change(lambda played: played.move(move)):
            self._shift = after_move(self.board, move, pulled)
            self._motion.tell(*stories.moving(move, before, self._played()))

    def undo(self) -> None:
        if before := self._change(Round.undo):
            self._shift = after_move(self.board, before.moves[-1], undone=True)
            self._motion.tell(*stories.taking_back())

    def drop(self, drag: Drag) -> str:
        """End a drag that began on a card. Returns the target that it came to; "" if it changed nothing."""
        start, end = self.board.cell_at(drag.start), self.board.cell_at(drag.position)
        grip, way = self._grip(drag), max(drag.offset, key=abs)
        if start is None or grip is None:
            return ""
        meant = 3 * abs(way) >= self.board.size.width  # anything less is a loose click
        if self._played().level == SLIDER:
            line = swiped_line(start, drag.offset)
            if meant and way > 0:
                self.move(line, grip.offsets[start])
                return f"{line[0]}-{line[1]}"
            if meant:
                self._refuse(_WRONG_WAY[line[0]])
        elif not meant:
            self.choose_cell(start)
            return _CELL_IDS[start]
        elif end is not None and end != start:
            if switch := self._switch(start, end):
                self.move(switch, drag.offset)
                return _CELL_IDS[end]
            self._refuse("Here a card switches only with a neighbour")
        self._shift = grip  # it goes back
        self._motion.start(stories.MOVE)
        return ""

    def _grip(self, drag: Drag) -> Shift | None:
        cell = self.board.cell_at(drag.start)
        if cell is None:
            return None
        if self._played().level == SLIDER:
            return while_swiped(self.board, cell, drag.offset)
        return Shift({cell: drag.offset})

    def _change(self, change: Callable[[Round], Round]) -> Round | None:
        """Returns the round as it was, unless the rules refuse."""
        self.let_go()
        before = self._played()
        try:
            self._keep(change(before))
        except IllegalMoveError as error:
            self._refuse(sentence(str(error)))
            return None
        self._before = before
        return before

    def _switch(self, first: int | None, second: int | None) -> Move | None:
        if first is None or second is None:
            return None
        switch: Move = ("switch", first, second)
        return switch if is_legal(self._played().level, switch) else None

    def _card_target(self, cell: int) -> Target:
        picked = cell == self.selected
        label = f"{card_words(self._played().grid[cell])}, {place_words(cell, COLUMN_COUNT)}"
        verb = "Let go" if picked else "Switch" if self._switch(self.selected, cell) else "Pick"
        choose, rect = partial(self.choose_cell, cell), self.board.cells[cell]
        return Target(_CELL_IDS[cell], rect, choose, label + ", picked up" * picked, verb, look=Look.CARD)

    def _cells_in_turn(self) -> list[int]:
        """Row by row, except that in Adjacent-Switch the wheel comes to a picked card's neighbours first."""
        cells, picked = range(CELLS), self.selected
        if picked is None or self._played().level != ADJACENT:
            return list(cells)
        near = {cell for cell in cells if are_neighbours(cell, picked)} | {picked}
        return sorted(cells, key=lambda cell: (picked if cell in near else cell, cell))
