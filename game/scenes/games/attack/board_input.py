"""Turns the player's choices and drags on an Attack board into moves."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Drag
from game.rules.attack import (
    ADJACENT,
    CELLS,
    COLUMN_COUNT,
    POINTS,
    SLIDER,
    Level,
    Move,
    Round,
    is_legal,
    row_hands,
    rows_of,
)
from game.rules.errors import IllegalMoveError
from game.scenes.games.attack import stories
from game.scenes.games.attack.board import BoardView, draw_gains
from game.scenes.games.attack.layout import Layout
from game.scenes.games.attack.shifts import Offset, Shift, after_move, swiped_line, while_swiped
from game.scenes.games.attack.words import move_words
from game.scenes.games.board_input import BoardInput
from game.scenes.games.cell_ids import CELL_IDS, FILLED_IDS, cell_of, visited_cell
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.routing import Commands
from game.ui.card_motion import LIFTED
from game.ui.cardart import CardArt
from game.ui.focus import Look, Target, in_turn
from game.ui.painter import Painter
from game.words import later, tr, tr_as
from game.words.aloud import cell_words, hand_and_points, line_words, noting_pick, put_down_words
from game.words.cards import card_words, place_words
from game.words.lists import listed
from game.words.refusals import refusal_words

_HOW_TO_SLIDE = later("Swipe a row or a column, or use its arrow")
_WRONG_WAY = {"row": later("A row slides only to the right"), "column": later("A column slides only down")}


def first_on_board(level: Level) -> str:
    return "row-0" if level == SLIDER else CELL_IDS[0]


def target_for(move: Move) -> str:
    """Return the id of a move's arrow, or of its first card."""
    return CELL_IDS[move[1]] if move[0] == "switch" else f"{move[0]}-{move[1]}"


class AttackInput(BoardInput):
    """Moves the cards of an Attack board.

    It reads the round from `played`, and gives each changed round to `keep`. Its screen sets `layout`.
    """

    layout: Layout
    selected: int | None = None
    _came_round = False  # the wheel has returned to the picked card

    def __init__(
        self,
        focus: Focus,
        feedback: Feedback,
        played: Callable[[], Round],
        keep: Callable[[Round], None],
        why_face_down: Callable[[], str] = lambda: "",
    ) -> None:
        self._focus, self._feedback, self._motion = focus, feedback, feedback.motion
        self._played, self._keep, self._why_face_down = played, keep, why_face_down
        self.let_go()

    def let_go(self) -> None:
        self.selected = None
        self._before: Round | None = None
        self._shift: Shift | None = None

    def view(self) -> BoardView:
        if self._why_face_down():
            return BoardView(None)
        board, drag = self.layout.board, self._focus.drag
        if drag and (start := board.cell_at(drag.start)) is not None:
            over = board.cell_at(drag.position)
            focused = over if self._switch(start, over) else None
            return BoardView(
                self._played(), shift=self._dragged_cards(start, drag), dragging=True, focused=focused
            )
        focused = cell_of(self._focus.wanted)
        return BoardView(self._played(), self._before, self._shift, False, self.selected, focused)

    def marked(self, focus: Target) -> Target | None:
        """Return where the focus is drawn, which rises with its card."""
        rise = LIFTED * (focus.look is Look.CARD and focus.id == self._focus.wanted)
        return None if self.view().dragging else focus._replace(rect=focus.rect.move(0, -rise))

    def draw_story(self, painter: Painter, art: CardArt) -> None:
        draw_gains(painter, self.layout, self._motion, self.view())

    def targets(self) -> Iterator[Target]:
        """List the arrows in Slider, and the cards at the other levels."""
        board = self.layout.board
        arrows: list[tuple[Move, Rect]] = [
            *((("row", row), rect) for row, rect in enumerate(board.row_arrows)),
            *((("column", column), rect) for column, rect in enumerate(board.column_arrows)),
        ]
        for slide, rect in arrows:
            label = move_words(self._played(), slide)
            yield Target(target_for(slide), rect, partial(self.move, slide), label, tr("Slide"))
        if self._played().level != SLIDER:
            yield from map(self._card_target, range(CELLS))
        elif self._feedback.ear.on:  # so that they can be visited
            refuse = partial(self._feedback.refuse, tr("Choose an arrow at the edge, to slide a line"))
            for cell, name in enumerate(FILLED_IDS[:CELLS]):
                yield self._card_target(cell)._replace(id=name, choose=refuse)

    def focus_words(self) -> str:
        if (cell := visited_cell(self._focus.id)) is None:
            return ""
        card = noting_pick(card_words(self._played().grid[cell]), cell == self.selected)
        return cell_words(cell, COLUMN_COUNT, card)

    def lines_at_focus(self) -> list[str]:
        """Read the row and the column of a card, or the line that an arrow slides."""
        if face_down := self._why_face_down():
            return [face_down]
        grid, cell, lines = self._played().grid, visited_cell(self._focus.id), []
        for row, (cards, hand) in enumerate(zip(rows_of(grid), row_hands(grid), strict=True)):
            if self._focus.id == f"row-{row}" or (cell is not None and cell // COLUMN_COUNT == row):
                lines.append(
                    line_words(tr("Row {number}", number=row + 1), cards, hand_and_points(hand, POINTS[hand]))
                )
        for column in range(COLUMN_COUNT):
            if self._focus.id == f"column-{column}" or (cell is not None and cell % COLUMN_COUNT == column):
                lines.append(line_words(tr("Column {number}", number=column + 1), grid[column::COLUMN_COUNT]))
        return lines

    def next_stop(self, direction: int) -> str:
        here = cell_of(self._focus.wanted)
        if here is None:  # another device has left the board
            return CELL_IDS[self.selected or 0]
        cell = in_turn(sorted({here, *self._wheel_cells()}), here, direction)
        self._came_round |= cell == self.selected
        return CELL_IDS[cell]

    def spin_stops(self, focus: Focus) -> list[str]:
        if self.selected is not None:
            return [CELL_IDS[cell] for cell in self._wheel_cells()]
        return [target.id for target in self.targets() if focus.find(target.id)]

    def why_not(self, position: tuple[int, int]) -> str:
        if not self.layout.board.grid.collidepoint(position):
            return ""
        return self._why_face_down() or (str(_HOW_TO_SLIDE) if self._played().level == SLIDER else "")

    def commands(self) -> Commands:
        return {} if self.selected is None else {Action.BACK: partial(self.choose_cell, self.selected)}

    def choose_cell(self, cell: int) -> None:
        if switch := self._switch(self.selected, cell):
            self.move(switch)
        else:
            self.selected, self._came_round = None if cell == self.selected else cell, False
            self._feedback.sound(Cue.RELEASE if self.selected is None else Cue.HOLD)
            if self.selected is None:
                self._feedback.ear.tell(put_down_words(card_words(self._played().grid[cell])))

    def move(self, move: Move, pulled: Offset = (0, 0)) -> None:
        if before := self._change(lambda played: played.move(move)):
            self._shift = after_move(self.layout.board, move, pulled)
            self._motion.tell(*stories.moving(move, before, self._played()))
            self._feedback.ear.tell(move_words(before, move))
            if move[0] != "switch" and self._feedback.ear.on:
                self._feedback.ear.tell_in_full(*self.lines_at_focus())

    def undo(self) -> None:
        if before := self._change(Round.undo):
            self._shift = after_move(self.layout.board, before.moves[-1], undone=True)
            self._motion.tell(*stories.taking_back())
            self._feedback.ear.tell(
                listed((tr_as("spoken", "Taken back"), move_words(before, before.moves[-1])))
            )

    def dragged(self, drag: Drag) -> bool:
        start = self.layout.board.cell_at(drag.start)
        if start is not None and drag.dropped:
            if reason := self._why_face_down():
                self._feedback.refuse(reason)
            else:
                self._feedback.say("")
                self._focus.wanted = self._drop(start, drag) or self._focus.wanted
        return start is not None

    def _drop(self, start: int, drag: Drag) -> str:
        """Make the move that a drag means. Returns the id of the target where it ended, or "" for no move."""
        board, dragged = self.layout.board, self._dragged_cards(start, drag)
        end, distance = board.cell_at(drag.position), max(drag.offset, key=abs)
        meant = 3 * abs(distance) >= board.size.width  # anything less is a loose click
        if self._played().level == SLIDER:
            line = swiped_line(start, drag.offset)
            if meant and distance > 0:
                self.move(line, dragged.offsets[start])
                return target_for(line)
            if meant:
                self._feedback.refuse(str(_WRONG_WAY[line[0]]))
        elif not meant:
            self.choose_cell(start)
            return CELL_IDS[start]
        elif end is not None and end != start:
            if switch := self._switch(start, end):
                self.move(switch, drag.offset)
                return CELL_IDS[end]
            self._feedback.refuse(tr("Here a card switches only with a neighbour"))
        self._shift = dragged  # the cards fall back
        self._motion.start(stories.MOVE)
        return ""

    def _dragged_cards(self, cell: int, drag: Drag) -> Shift:
        if self._played().level == SLIDER:
            return while_swiped(self.layout.board, cell, drag.offset)
        return Shift({cell: drag.offset})

    def _change(self, change: Callable[[Round], Round]) -> Round | None:
        """Apply a move or an undo. Returns the round as it was before, or None if the rules refuse."""
        self.let_go()
        before = self._played()
        try:
            self._keep(change(before))
        except IllegalMoveError as error:
            self._feedback.refuse(refusal_words(error))
            return None
        self._before = before
        return before

    def _switch(self, first: int | None, second: int | None) -> Move | None:
        if first is None or second is None:
            return None
        switch: Move = ("switch", first, second)
        return switch if is_legal(self._played().level, switch) else None

    def _card_target(self, cell: int) -> Target:
        card, place = card_words(self._played().grid[cell]), place_words(cell, COLUMN_COUNT)
        if cell == self.selected:
            label, verb = tr("{card}, {place}, picked up", card=card, place=place), tr("Let go")
        else:
            label = tr("{card}, {place}", card=card, place=place)
            verb = tr("Switch") if self._switch(self.selected, cell) else tr("Pick")
        choose, rect = partial(self.choose_cell, cell), self.layout.board.cells[cell]
        return Target(CELL_IDS[cell], rect, choose, label, verb, look=Look.CARD)

    def _wheel_cells(self) -> list[int]:
        """List the cells at which the wheel stops: a picked card's own, and those worth a switch."""
        picked = self.selected
        if picked is None:
            return list(range(CELLS))
        level, row = self._played().level, picked // COLUMN_COUNT
        # In Any-Switch the order within a row does not matter, so those cards wait for a second time round.
        own_row_too = level == ADJACENT or self._came_round
        partners = (cell for cell in range(CELLS) if own_row_too or cell // COLUMN_COUNT != row)
        return sorted([picked, *(cell for cell in partners if self._switch(picked, cell))])
