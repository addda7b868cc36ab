"""A small game on the grid that owes nothing to Solitaire: two players, rows against columns.

Its lines score in two steps, one cell is closed, four are filled at the start, and cards can be switched.
"""

from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.rules.deals import numbered_deck
from game.rules.grid import CELLS, COLUMNS, ROWS, empty_cells, switched, with_card
from game.rules.scoring import AMERICAN, Step, score_lines
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button
from game.scenes.games.ending import Ending
from game.scenes.games.grid import show, story
from game.scenes.games.grid.board import GridBoard
from game.scenes.games.grid.controls import Placing, Switching
from game.scenes.games.grid.layout import fit_board
from game.scenes.games.grid.results import result_lines
from game.scenes.games.grid.words import move_news
from game.scenes.games.kind import GameKind, Mode
from game.scenes.games.screen import GameScreen
from game.scenes.shell.rows import Row
from game.storage.record import Record
from game.ui.layout import REST, columns, rows
from game.ui.results import Results
from game.ui.widgets import draw_figure
from game.words import later

CLOSED, FILLED = 24, 4


class Thousandfold(Struct, frozen=True):
    lines = ROWS + COLUMNS
    points = AMERICAN.points

    def score_line(self, line, cards):
        plain = AMERICAN.score_line(line, cards)
        return replace(plain, steps=(*plain.steps, Step("thousandfold", plain.points * 1000)))


class Crossways(Struct, frozen=True):
    deck: tuple
    grid: tuple
    last_cells: tuple = ()
    points = Thousandfold.points

    @property
    def open_cells(self):
        return [cell for cell in empty_cells(self.grid) if cell != CLOSED]

    @property
    def over(self):
        return not self.open_cells

    @property
    def card(self):
        return None if self.over else self.deck[CELLS - self.grid.count(None)]

    @property
    def lines(self):
        return score_lines(Thousandfold(), self.grid)

    def lines_with(self, cell):
        return score_lines(Thousandfold(), with_card(self.grid, cell, self.card))

    @property
    def score(self):
        return self.score_of(ROWS + COLUMNS)

    def score_of(self, side):
        return sum(line.points for line in self.lines if line.finished and line.line in side)


class Board(GridBoard):
    def draw_story(self, painter, art):
        show.draw_lights(painter, self.places, self.feedback.motion, self.move)
        show.draw_gain(painter, self.places, self.feedback.motion, self.move, self.total)


class CrosswaysScreen(GameScreen):
    mode = "plain"

    def __init__(self, context, kind, top):
        super().__init__(context, kind, practice=True)
        self.board_input = self.board = Board(self.focus, self.feedback, context.input)
        self.deck = (*top, *(card for card in numbered_deck(1) if card not in top))
        self.show_game()

    def load(self):
        game = Crossways(self.deck, (*self.deck[:FILLED], *[None] * (CELLS - FILLED)))
        self.board.show(game, self._placing(game))
        self.ending = None

    def _placing(self, game):
        return Placing(game.open_cells, game.card, self._place)

    def _place(self, cell):
        self._play(with_card(self.board.game.grid, cell, self.board.game.card), cell)

    def _switch(self, first, second):
        self._play(switched(self.board.game.grid, first, second), first, second)

    def _offer_switch(self):
        placed = [cell for cell, card in enumerate(self.board.game.grid) if card is not None]
        self.board.offer(Switching(placed, self._switch), self.board.cell)

    def _play(self, grid, *cells):
        game = Crossways(self.deck, grid, cells)
        self.board.show_move(game, self._placing(game))
        move = self.board.move
        self.motion.tell(story.landing_beat(move), *story.scoring_beats(move))
        self.feedback.say(move_news(move)[-1])
        self.arrange(self.frame.body)
        if self.ending:
            self.motion.go_on(*self.ending.story())

    def describe(self):
        game = self.board.game
        return {"grid": card_list(game.grid), "rows": game.score_of(ROWS), "columns": game.score_of(COLUMNS)}

    def menu_rows(self):
        yield Row("new", "New game", self.deal_out, icon="new")

    def arrange(self, body):
        room, side = columns(body, REST, 44)
        self.board.places, game = fit_board(room, digits=5), self.board.game
        self.board.total, power, hint, _ = rows(side, 30, 20, 20, REST)
        show_hint = partial(self.board.show_hint, (20,))
        self.buttons = [
            (Button("switch", "Switch", self._offer_switch), power),
            (Button("hint", "Hint", show_hint), hint),
        ]
        if game.over:
            results = Results(game.grid, result_lines(game.lines), "BOTH SIDES", game.score)
            self.ending = Ending(body, results, [Button("go", "Again", self.deal_out, primary=True)])

    def targets(self):
        if self.ending:
            yield from self.ending.targets()
        else:
            yield from self.board.targets()
            yield from (button.target(rect) for button, rect in self.buttons)
        yield self.menu_target()

    def heading(self):
        return "Crossways", ("Rows", "Columns")[len(self.board.game.open_cells) % 2]

    def paint(self, painter):
        art, board = self.context.art, self.board
        if self.shows_results:
            self.ending.draw(painter, art, self.motion)
            return
        draw_figure(painter, board.total, "SCORE", str(board.game.score))
        for button, rect in self.buttons:
            button.draw(painter, rect)
        board.draw(painter, art)
        painter.panel(board.places.cells[CLOSED])
        board.draw_hand(painter, art)


class CrosswaysRecord(Record, kw_only=True):
    name = "crossways"
    title = "Crossways"


class CrosswaysKind(GameKind):
    record = CrosswaysRecord
    title = short_title = invitation = later("Crossways")
    fan = "Ac Ad As"
    emblem = "solitaire"
    help_file = Path(__file__)

    def modes(self, data_dir):
        return {"plain": Mode(("Plain",), "Rows against columns.", [])}

    def statistics(self, context):
        return []

    def open(self, context, start):
        return CrosswaysScreen(context, self, start.cards)
