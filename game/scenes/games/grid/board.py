"""The part of a screen on which a grid is played: its targets, the card in hand, drags and the hint."""

from collections.abc import Iterator
from functools import partial
from typing import Generic

from msgspec.structs import replace
from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Drag
from game.rules.cards import Card
from game.rules.grid import CELLS, Cell
from game.rules.scoring import LineScore
from game.scenes.games.board_input import BoardInput
from game.scenes.games.cell_ids import CELL_IDS, FILLED_IDS, cell_of, visited_cell
from game.scenes.games.grid.controls import Controls, Placing, Switching
from game.scenes.games.grid.hand import HOVER, Cursor, carried_at, draw_cursor, floating, held_card, nearest
from game.scenes.games.grid.layout import BoardLayout
from game.scenes.games.grid.mat import draw_chip
from game.scenes.games.grid.position import Game, LastMove
from game.scenes.games.grid.preview import Preview, draw_hand_name
from game.scenes.games.grid.view import DrawChip, draw_board
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.history import InputHistory
from game.scenes.shell.routing import Commands
from game.ui.captions import Heard
from game.ui.cardart import CardArt
from game.ui.focus import Look, Target, in_turn
from game.ui.painter import Painter
from game.words import tr, tr_as
from game.words.aloud import contents_words, noting_pick, put_down_words
from game.words.cards import card_words


class GridBoard(BoardInput, Generic[Game]):
    """Shows a grid and takes the player's choices on it.

    It makes no move itself: the controls call the game, which answers with `show_move`.
    """

    places: BoardLayout  # set by the screen when it arranges itself
    move: LastMove[Game]
    controls: Controls

    def __init__(self, focus: Focus, feedback: Feedback, history: InputHistory) -> None:
        self.focus, self.feedback, self.history = focus, feedback, history
        self.cell = self._came_from = CELLS // 2  # the cell that the card in hand floats over
        self.hinted: tuple[Cell, ...] = ()
        self._dropped_at: tuple[int, int] | None = None

    @property
    def game(self) -> Game:
        return self.move.after

    # What a game calls

    def show(self, game: Game, controls: Controls) -> None:
        """Put a position on the board, with no move that led to it."""
        self.move = LastMove(game, game)
        self.offer(controls, (CELLS // 2, *game.last_cells)[-1])

    def show_move(self, game: Game, controls: Controls) -> None:
        """Put the position after a move on the board. The caller then tells the move's story."""
        cursor, origin = self.cursor(), self._dropped_at
        if origin is None and cursor.card is not None:
            origin = cursor.carried or floating(self.places.cells[cursor.cell])
        self.move = LastMove(self.game, game, origin)
        self.offer(controls, (self.cell, *game.last_cells)[-1])

    def offer(self, controls: Controls, near: Cell) -> None:
        """Change what the cells do, and take any hint away."""
        self.controls, self.hinted = controls, ()
        self.rest_near(near)

    def tell_aloud(self, *reasons: str) -> None:
        """Speak the last move and the lines that it made, with any `reasons` for their points."""
        if self.feedback.ear.on:
            from game.scenes.games.grid import aloud

            self.feedback.ear.tell_in_full(*aloud.placement_aloud(self.move))
            self.feedback.ear.tell(*aloud.scoring_aloud(self.move, *reasons))

    def rest_near(self, cell: Cell) -> None:
        """Leave the card in hand, and the focus, over the nearest cell that can be chosen."""
        self.cell = self._came_from = nearest(cell, self.controls.cells)
        self.focus.wanted = CELL_IDS[self.cell]

    def show_hint(self, cells: tuple[Cell, ...]) -> None:
        """Mark the cells of a move. Unless a pointer is in use, take the focus to the one to choose next."""
        self.hinted = cells
        if isinstance(self.controls, Switching) and self.selected not in cells:
            self.controls = replace(self.controls, selected=None)
        if not self.history.device.points:
            self.rest_near(next((cell for cell in cells if cell != self.selected), self.cell))

    def targets(self) -> Iterator[Target]:
        controls, grid = self.controls, self.game.grid
        for cell in range(CELLS) if self.feedback.ear.on and controls.cells else controls.cells:
            if cell not in controls.cells:
                refuse = partial(self.feedback.refuse, tr("That cell is taken"))
                yield Target(
                    FILLED_IDS[cell], self.places.cells[cell], refuse, self._contents(cell), look=Look.CARD
                )
                continue
            choose, words = partial(self._choose, controls, cell), controls.words(grid, cell)
            yield Target(CELL_IDS[cell], self.places.cells[cell], choose, *words, look=Look.CARD)

    def draw(self, painter: Painter, art: CardArt, chip: DrawChip = draw_chip) -> None:
        """Draw the mat, the chips and the placed cards."""
        lifted = None if self.game.over else self.cursor().selected
        draw_board(
            painter,
            art,
            self.places,
            self.feedback.motion,
            self.move,
            lifted,
            chip,
            self.preview(),
            self.card_name,
        )

    def draw_hand(self, painter: Painter, art: CardArt) -> None:
        """Draw the card in hand and the hint. Call it last, since a card can be carried anywhere."""
        if not self.game.over:
            cursor, motion = self.cursor(), self.feedback.motion
            draw_cursor(painter, art, self.places, motion, self.game.grid, cursor)
            if cursor.card is not None and painter.captioned:
                words = tr_as("spoken", "Your card: {card}", card=self.card_name(cursor.card))
                painter.caption(Rect(self.places.grid.topleft, (1, 1)), words, Heard.ALWAYS)
            if hand := self.preview().best_hand:
                draw_hand_name(painter, self.places, held_card(self.places, motion, cursor), hand)

    def preview(self) -> Preview:
        """Return what the card in hand would make, if it is over a cell and no move's story is being told."""
        cursor = self.cursor()
        over_a_cell = cursor.focused and cursor.cell in (self.held() or self.controls).cells
        if self.game.over or cursor.card is None or not over_a_cell or self.feedback.motion.telling:
            return Preview()
        return Preview.of(cursor.cell, self.game.lines, self.lines_with(cursor.cell, cursor.card))

    def cursor(self) -> Cursor:
        drag, places = self.focus.drag, self.places
        held, place = self.held(), drag.position if drag else self.focus.mouse
        controls, carried, focused = held or self.controls, None, cell_of(self.focus.id) is not None
        card = controls.card if isinstance(controls, Placing) else None
        if place and (held or places.grid.collidepoint(place)):
            focused = places.cells[self.cell].collidepoint(place)
            if held or (card is not None and controls.cells and not drag):
                carried = carried_at(places, place, clear_of=() if held else self.move.cells)
        selected = controls.selected if isinstance(controls, Switching) else None
        return Cursor(self.cell, self._came_from, card, focused, carried, selected, self.hinted)

    def held(self) -> Controls | None:
        """Return the controls for the card that is being dragged, if one is."""
        return self.grab(self.focus.drag.start) if self.focus.drag and not self.game.over else None

    # What a game with cards beside the grid may change

    def card_name(self, card: Card) -> str:
        return card_words(card)

    def lines_with(self, cell: Cell, card: Card) -> tuple[LineScore, ...]:
        """Return the lines as they would be with this card, which is the one in hand, in a cell."""
        return self.game.lines_with(cell)

    def grab(self, position: tuple[int, int]) -> Controls | None:
        """Return the controls for a drag that begins here, or None if it takes hold of no card."""
        if (cell := self.places.cell_at(position)) not in self.controls.cells:
            return None
        return (
            replace(self.controls, selected=cell) if isinstance(self.controls, Switching) else self.controls
        )

    def drop_elsewhere(self, held: Controls, position: tuple[int, int]) -> None:
        """Answer a card that was dropped on no cell that could take it."""
        if reason := self.why_not(position):
            self.feedback.refuse(reason)

    # What the screen calls: see BoardInput

    @property
    def selected(self) -> Cell | None:
        return self.controls.selected if isinstance(self.controls, Switching) else None

    @property
    def hides_pointer(self) -> bool:
        """Whether the mouse's pointer is hidden, because the card in hand stands in for it over the grid."""
        return self.focus.mouse is not None and self.cursor().carried is not None

    def commands(self) -> Commands:
        picked = self.selected
        return {} if picked is None else {Action.BACK: partial(self._choose, self.controls, picked)}

    def next_stop(self, direction: int) -> str:
        return CELL_IDS[in_turn(self.controls.cells, self.cell, direction)]

    def why_not(self, position: tuple[int, int]) -> str:
        cell = self.places.cell_at(position)
        if cell is None:
            return ""
        taken = isinstance(self.controls, Placing) and self.game.grid[cell] is not None
        return tr("That cell is taken") if taken else tr("That cell cannot be chosen now")

    def focus_words(self) -> str:
        from game.scenes.games.grid.aloud import cell_aloud

        if (cell := visited_cell(self.focus.id)) is None:
            return ""
        preview = self.preview() if self.feedback.ear.full else Preview()
        return cell_aloud(cell, noting_pick(self._contents(cell), cell == self.selected), preview)

    def lines_at_focus(self) -> list[str]:
        from game.scenes.games.grid.aloud import lines_through

        cell = visited_cell(self.focus.id)
        return lines_through(
            self.cell if cell is None else cell, self.game.grid, self.game.lines, self.card_name
        )

    def rest(self) -> None:
        self.rest_near(self.cell)

    def follow_focus(self) -> None:
        if (cell := cell_of(self.focus.id)) is not None and cell != self.cell:
            self.cell, self._came_from = cell, self.cell
            self.feedback.motion.start(HOVER, 4)

    def marked(self, focus: Target) -> Target | None:
        """Return the target to ring, or None for a cell, whose mark is drawn with the card in hand."""
        return None if focus.id in CELL_IDS else focus

    def dragged(self, drag: Drag) -> bool:
        if (start := self.focus.at(drag.start)) and start.rect.collidepoint(drag.position):
            return False  # it is only a loose click
        if (held := self.grab(drag.start)) is None:
            source = self.places.cell_at(drag.start)
            if drag.dropped and source is not None and self.game.grid[source] is not None:
                self.feedback.refuse(tr("A placed card stays where it is"))
            return False
        cell = self.places.cell_at(drag.position)
        if cell is not None and cell in held.cells:
            self.focus.wanted = CELL_IDS[cell]
        if drag.dropped:
            self._dropped_at = carried_at(self.places, drag.position)
            if cell is not None and cell in held.cells:
                self._choose(held, cell)
            else:
                self.drop_elsewhere(held, drag.position)
            self._dropped_at = None
        return True

    def _choose(self, controls: Controls, cell: Cell) -> None:
        if isinstance(controls, Placing):
            controls.place(cell)
        elif controls.selected is not None and controls.selected != cell:
            controls.switch(controls.selected, cell)
        else:
            self.controls = replace(controls, selected=cell if controls.selected is None else None)
            self.feedback.sound(Cue.RELEASE if self.selected is None else Cue.HOLD)
            if self.selected is None:
                self.feedback.ear.tell(put_down_words(self._contents(cell)))
            if self.selected in self.hinted:
                self.show_hint(self.hinted)
            elif cell_of(self.focus.id) is None:
                self.rest()

    def _contents(self, cell: Cell) -> str:
        return contents_words(self.game.grid[cell], self.card_name)
