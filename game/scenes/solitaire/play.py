"""The Poker Solitaire table."""

import datetime
from collections.abc import Iterator
from copy import copy
from functools import partial, reduce
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Input
from game.rules.hands import Hand
from game.rules.solitaire import CELLS, SIDE, Cell, LineScore, Solitaire
from game.scenes import advisors
from game.scenes.dealt_game import DealtGameScreen
from game.scenes.game_screen import card_list
from game.scenes.lists import Row
from game.scenes.prompts import Prompt
from game.scenes.screen import Screen
from game.scenes.solitaire import picture, view
from game.scenes.solitaire.layout import arrange
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.ui.cardart import CardSize
from game.ui.chrome import Banner
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.minicards import MINI
from game.ui.painter import Painter
from game.ui.theme import MINT
from game.ui.words import sentence

_MIDDLE = CELLS // 2


class SolitaireScreen(DealtGameScreen[SavedSolitaire, SolitaireRecord]):
    name = "solitaire"
    shortcuts: ClassVar[dict[Action, str]] = {**DealtGameScreen.shortcuts, Action.QUICK: "hint"}
    hover: Cell  # where the card in hand floats

    @property
    def stored_record(self) -> SolitaireRecord:
        return self.context.profile.solitaire

    def create(self, mode: str, deal: int, day: datetime.date | None) -> SavedSolitaire:
        return SavedSolitaire(mode=mode, deal=deal, day=day)

    def load(self) -> None:
        self.game = self.saved.restore()
        self.hint: Cell | None = None
        self.computer: Solitaire | None = None
        self._rest_near(self.game.placements[-1] if self.game.placements else _MIDDLE)
        self.tip("solitaire", "Make a poker hand in every row and column")

    @property
    def card_sizes(self) -> tuple[CardSize, ...]:
        return self.layout.board.size, MINI  # for the comparison, on the small screens of slow devices

    def describe(self) -> dict[str, object]:
        computer = self.computer and {"grid": card_list(self.computer.grid), "score": self.computer.score}
        return {
            "deal": self.saved.deal,
            "grid": card_list(self.game.grid),
            "card": card_list([self.game.card])[0],
            "score": self.game.score,
            "high": self.record.statistics_of(self.mode).high,
            "hint": self.hint,
            "over": self.game.over,
            "computer": computer,
            "assisted": self.saved.assisted,
        }

    def move_rows(self) -> Iterator[Row]:
        if not self.game.over:
            yield Row("hint", "Hint", self.ask_for_hint)

    def nearby(self) -> Iterator[Screen]:
        from game.scenes.solitaire.computer import ComputerScreen
        from game.scenes.solitaire.review import ReviewScreen

        yield ComputerScreen(self)
        yield ReviewScreen(self.context, self.game)
        ended = copy(self)  # any full grid will do, since the game's end has a layout of its own
        ended.game = reduce(Solitaire.place, self.game.empty_cells, self.game)
        ended.changed()
        yield ended
        comparison = ComputerScreen(ended)
        comparison.game = ended.game
        yield comparison

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, 3 if self.game.over else 2)

    def targets(self) -> Iterator[Target]:
        buttons = self.layout.buttons
        if self.game.over:
            yield Target("computer", buttons[0], self.watch_computer, "Computer Play", weighty=True)
            yield Target("review", buttons[1], self.review, "Review", weighty=True)
            yield Target("go", buttons[2], self.new_game, "New game", weighty=True)
        else:
            for cell in self.game.empty_cells:
                yield Target(
                    f"cell-{cell}", self.layout.board.cells[cell], partial(self.place, cell), "Place"
                )
            yield Target("hint", buttons[0], self.ask_for_hint, "Hint")
            yield Target("undo", buttons[1], self.undo, "Undo")
        yield self.menu_target()

    def prompts(self) -> Iterator[Prompt]:
        yield from (
            [(Action.GO, "New game")] if self.game.over else [(Action.HINT, "Hint"), (Action.UNDO, "Undo")]
        )
        yield from self.menu_prompts()

    def heading(self) -> tuple[str, str]:
        return self.title, f"{self.game.table.title}, {self.deal_caption}"

    def rest_focus(self) -> None:
        self._rest_near(self.hover)

    def why_not(self, position: tuple[int, int]) -> str:
        taken = not self.game.over and any(cell.collidepoint(position) for cell in self.layout.board.cells)
        return "That cell is taken" if taken else ""

    def handle(self, event: Input) -> None:
        super().handle(event)
        if (cell := self.focused_cell) is not None and cell != self.hover:
            self.hover_from, self.hover = self.hover, cell
            self.motion.start("hover", 4)

    def paint(self, painter: Painter) -> None:
        picture.paint(painter, self)

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if self.focused_cell is None and not self.hides_pointer:
            super().paint_focus(painter, focus)

    @property
    def focused_cell(self) -> Cell | None:
        kind, _, cell = self.focus.id.partition("-")
        return int(cell) if kind == "cell" else None

    @property
    def hides_pointer(self) -> bool:
        """Over the grid, the current card is the pointer."""
        return (
            not self.game.over and self.mouse is not None and self.layout.board.grid.collidepoint(self.mouse)
        )

    # Moves

    def place(self, cell: Cell) -> None:
        before, high = self.game, self.record.statistics_of(self.mode).high
        self._keep(before.place(cell))
        self._rest_near(cell)
        self.motion.start("draw", 6)
        lines = view.start_placing(self.motion, before, self.game)
        if any(line.hand == Hand.ROYAL_FLUSH for line in lines):
            self.celebrate()
        if self.game.over:
            self._finish(lines, high)
            return
        self.sound(view.cue_for(lines))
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
        self.saved.assisted = True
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
            self.saved.assisted = True
            self.save()
            self.context.thinker.submit(
                partial(advisors.best_cell, game, game.card), partial(self._show_hint, game)
            )

    def watch_computer(self) -> None:
        from game.scenes.solitaire.computer import ComputerScreen

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.open(ComputerScreen(self))

    def review(self) -> None:
        from game.scenes.solitaire.review import ReviewScreen

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.open(ReviewScreen(self.context, self.game))

    def _keep(self, game: Solitaire) -> None:
        self.game, self.hint, self.banner = game, None, None
        self.record.update(self.saved, game)
        self.save()

    def _rest_near(self, cell: Cell) -> None:
        """Leave the next card over the nearest empty cell."""
        empty = self.game.empty_cells

        def distance(other: Cell) -> tuple[int, int]:
            steps = abs(other // SIDE - cell // SIDE) + abs(other % SIDE - cell % SIDE)
            return steps, (other - cell) % CELLS

        self.hover = min(empty, key=distance, default=cell)
        self.hover_from = self.hover
        self.focus_id = f"cell-{self.hover}" if empty else "computer"

    def _show_hint(self, asked_at: Solitaire, cell: Cell) -> None:
        if self.game == asked_at:
            self.hint = cell
            self.banner = Banner(f"Hint: {view.cell_name(cell)}", MINT)
            self.sound(Cue.HINT)
            if not self.context.device.points:
                self._rest_near(cell)

    def _announce(self, lines: list[LineScore]) -> None:
        scoring = [line for line in lines if line.points]
        if not scoring:
            self.say(f"{view.line_name(lines[0].line)}: no hand, no points")
            return
        total = sum(line.points for line in scoring)
        names = sentence(", ".join(line.hand.label for line in scoring))
        where = f"{view.line_name(scoring[0].line)}: " if len(scoring) == 1 else f"{len(scoring)} lines: "
        wordings = (f"{where}{names} +{total}", f"{sentence(scoring[0].hand.label)} and more +{total}")
        self.say(fitting(wordings, self.frame.banner_width))

    def _finish(self, lines: list[LineScore], old_high: int) -> None:
        self.arrange(self.frame.body)
        record = self.game.score > old_high
        cue = view.cue_for(lines)
        self.sound(Cue.RECORD if record else cue if cue in (Cue.BIG_WIN, Cue.JACKPOT) else Cue.WIN)
        if record and old_high:
            self.celebrate()
        self._say_result("New high score" if record else "Final score")
        if self.saved.day:
            self.context.thinker.submit(
                partial(advisors.computer_score, self.game), partial(self._note_par, self.saved)
            )

    def _say_result(self, caption: str, ending: str = "") -> None:
        self.say(f"{caption}: {self.game.score}{' (assisted)' if self.saved.assisted else ''}{ending}")

    def _note_par(self, saved: SavedSolitaire, par: int) -> None:
        self.record.note_par(saved, par)
        self.save()
        if saved is self.saved:
            self._say_result("You", f". Computer: {par}")
