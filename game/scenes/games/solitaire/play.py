"""The Poker Solitaire table."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Input
from game.rules.hands import Hand
from game.rules.solitaire import CELLS, SIDE, Cell, LineScore, Solitaire
from game.scenes.games.answers import card_list
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire import advice, board
from game.scenes.games.solitaire.layout import arrange
from game.scenes.games.solitaire.view import Hover, View, draw_view
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.storage.solitaire import SavedSolitaire, SolitaireRecord, SolitaireStatistics
from game.ui.chrome import Banner
from game.ui.fitting import fitting
from game.ui.focus import Look, Target, main_button
from game.ui.painter import Painter
from game.ui.theme import MINT
from game.ui.words import card_words, sentence

_MIDDLE = CELLS // 2
_CELL_IDS = [f"cell-{cell}" for cell in range(CELLS)]


class SolitaireScreen(GameScreen):
    shortcuts: ClassVar[dict[Action, str]] = {**GameScreen.shortcuts, Action.QUICK: "hint"}
    hover: Hover

    def __init__(
        self, context: Context, kind: DealtKind[SavedSolitaire, SolitaireRecord], start: Start
    ) -> None:
        super().__init__(context, kind, start.practice)
        self.dealer = Dealer(context, kind, start.practice, self.deal_out)
        self.show_game(self.dealer.take_up(self.dealer.resumable(start) or self.dealer.deal(start)))

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    def tally(self) -> SolitaireStatistics:
        return self.dealer.record.statistics_of(self.mode)

    def reload(self) -> bool:
        if changed := self.dealer.reload():
            self.load()
        return changed

    def load(self) -> None:
        self.game = self.dealer.saved.restore()
        self.context.thinker.cancel(self)
        self.hint: Cell | None = None
        self.computer: Solitaire | None = None
        self._rest_near(self.game.placements[-1] if self.game.placements else _MIDDLE)
        self.tip("solitaire", "Make a poker hand in every row and column")

    def describe(self) -> dict[str, object]:
        computer = self.computer and {"grid": card_list(self.computer.grid), "score": self.computer.score}
        return {
            "deal": self.dealer.saved.deal,
            "grid": card_list(self.game.grid),
            "card": card_list([self.game.card])[0],
            "score": self.game.score,
            "high": self.tally().high,
            "hint": self.hint,
            "over": self.game.over,
            "computer": computer,
            "assisted": self.dealer.saved.assisted,
        }

    def move_rows(self) -> Iterator[Row]:
        if not self.game.over:
            yield Row("hint", "Hint", self.ask_for_hint)

    def menu_rows(self) -> Iterator[Row]:
        return self.dealer.menu_rows()

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, 3 if self.game.over else 2)

    def targets(self) -> Iterator[Target]:
        buttons = self.layout.buttons
        if (card := self.game.card) is None:
            yield Target("computer", buttons[0], self.watch_computer, "Computer Play", guarded=True)
            yield Target("review", buttons[1], self.review, "Review", guarded=True)
            yield main_button(buttons[2], self.dealer.new_game, "New game")
        else:
            for cell in self.game.empty_cells:
                label, rect = f"{card_words(card)} to {board.cell_name(cell)}", self.layout.board.cells[cell]
                yield Target(_CELL_IDS[cell], rect, partial(self.place, cell), label, "Place", look=Look.CARD)
            yield Target("hint", buttons[0], self.ask_for_hint, "Hint")
            yield Target("undo", buttons[1], self.undo, "Undo")
        yield self.menu_target()

    def prompts(self) -> Iterator[Prompt]:
        yield from (
            [(Action.GO, "New game")] if self.game.over else [(Action.HINT, "Hint"), (Action.UNDO, "Undo")]
        )
        yield from self.menu_prompts()

    def heading(self) -> tuple[str, str]:
        return self.title, f"{self.game.table.title}, {self.dealer.caption}"

    def rest_focus(self) -> None:
        self._rest_near(self.hover.cell)

    def why_not(self, position: tuple[int, int]) -> str:
        taken = not self.game.over and any(cell.collidepoint(position) for cell in self.layout.board.cells)
        return "That cell is taken" if taken else ""

    def handle(self, event: Input) -> None:
        super().handle(event)
        if (cell := self.focused_cell) is not None and cell != self.hover.cell:
            self.hover = Hover(cell, self.hover.cell)
            self.motion.start("hover", 4)

    def paint(self, painter: Painter) -> None:
        mouse, on_grid = self.mouse if self.hides_pointer else None, self.focused_cell is not None
        view = View(
            self.game, self.tally(), self.dealer.saved.assisted, self.hint, self.hover, on_grid, mouse
        )
        draw_view(painter, self.context.art, self.layout, self.motion, view)

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if self.focused_cell is None and not self.hides_pointer:
            super().paint_focus(painter, focus)

    @property
    def focused_cell(self) -> Cell | None:
        return _CELL_IDS.index(self.focus.id) if self.focus.id in _CELL_IDS else None

    @property
    def hides_pointer(self) -> bool:
        """Over the grid, the current card is the pointer."""
        return (
            not self.game.over and self.mouse is not None and self.layout.board.grid.collidepoint(self.mouse)
        )

    # Moves

    def place(self, cell: Cell) -> None:
        before, high = self.game, self.tally().high
        self._keep(before.place(cell))
        self._rest_near(cell)
        self.motion.start("draw", 6)
        lines = board.start_placing(self.motion, before, self.game)
        if any(line.hand == Hand.ROYAL_FLUSH for line in lines):
            self.celebrate()
        if self.game.over:
            self._finish(lines, high)
            return
        self.sound(board.cue_for(lines))
        if lines:
            self._announce(lines)
        elif len(self.game.placements) == 4:
            self.tip("lines", "A line scores when its fifth card lands")
        elif len(self.game.placements) == 9:
            self.tip("hint", "Unsure? Hint shows a good cell")

    def undo(self) -> None:
        if not self.game.placements:
            self.refuse("Nothing to undo yet")
            return
        cell = self.game.placements[-1]
        self.dealer.saved.assisted = True
        self._keep(self.game.undo())
        self.motion.stop()
        self.sound(Cue.UNDO)
        # The wheel stays on Undo, where the next press takes back another card.
        on_button = self.focus_id == "undo"
        self._rest_near(cell)
        if on_button and self.game.placements:
            self.focus_id = "undo"

    def ask_for_hint(self) -> None:
        game = self.game
        if game.card is not None:
            self.dealer.saved.assisted = True
            self.save()
            self.think(partial(advice.best_cell, game, game.card), partial(self._show_hint, game))

    def watch_computer(self) -> None:
        from game.scenes.games.solitaire.computer import ComputerScreen, Finished

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.computer = self.game.rewound(0)
        yours = Finished(self.game, self.tally, self._follow_computer, self.review, self.dealer.new_game)
        self.open(ComputerScreen(self.context, yours))

    def review(self) -> None:
        from game.scenes.games.solitaire.review import ReviewScreen

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.open(ReviewScreen(self.context, self.game))

    def _follow_computer(self, computer: Solitaire) -> None:
        self.computer = computer
        if computer.over:
            self.dealer.record.count_computer(self.dealer.saved, self.game.score, computer.score)
            self.save()

    def _keep(self, game: Solitaire) -> None:
        self.game, self.hint, self.banner = game, None, None
        self.dealer.record.update(self.dealer.saved, game)
        self.save()

    def _rest_near(self, cell: Cell) -> None:
        """Leave the next card over the nearest empty cell."""
        empty = self.game.empty_cells

        def distance(other: Cell) -> tuple[int, int]:
            steps = abs(other // SIDE - cell // SIDE) + abs(other % SIDE - cell % SIDE)
            return steps, (other - cell) % CELLS

        nearest = min(empty, key=distance, default=cell)
        self.hover = Hover(nearest, nearest)
        self.focus_id = _CELL_IDS[nearest] if empty else "computer"

    def _show_hint(self, asked_at: Solitaire, cell: Cell) -> None:
        if self.game == asked_at:
            self.hint = cell
            self.banner = Banner(f"Hint: {board.cell_name(cell)}", MINT)
            self.sound(Cue.HINT)
            if not self.context.device.points:
                self._rest_near(cell)

    def _announce(self, lines: list[LineScore]) -> None:
        scoring = [line for line in lines if line.points]
        if not scoring:
            self.say(f"{board.line_name(lines[0].line)}: no hand, no points")
            return
        total = sum(line.points for line in scoring)
        names = sentence(", ".join(line.hand.label for line in scoring))
        where = f"{board.line_name(scoring[0].line)}: " if len(scoring) == 1 else f"{len(scoring)} lines: "
        wordings = (f"{where}{names} +{total}", f"{sentence(scoring[0].hand.label)} and more +{total}")
        self.say(fitting(wordings, self.frame.banner_width))

    def _finish(self, lines: list[LineScore], old_high: int) -> None:
        self.arrange(self.frame.body)
        record = self.game.score > old_high
        cue = board.cue_for(lines)
        self.sound(Cue.RECORD if record else cue if cue in (Cue.BIG_WIN, Cue.JACKPOT) else Cue.WIN)
        if record and old_high:
            self.celebrate()
        self._say_result("New high score" if record else "Final score")
        if self.dealer.saved.day:
            self.think(partial(advice.computer_score, self.game), self._note_par)

    def _say_result(self, caption: str, ending: str = "") -> None:
        self.say(f"{caption}: {self.game.score}{' (assisted)' if self.dealer.saved.assisted else ''}{ending}")

    def _note_par(self, par: int) -> None:
        self.dealer.record.note_par(self.dealer.saved, par)
        self.save()
        self._say_result("You", f". Computer: {par}")
