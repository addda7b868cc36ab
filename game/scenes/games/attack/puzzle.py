"""A puzzle of the Circuit, on Attack's board."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.engine.actions import Action, Drag
from game.rules.attack import SLIDER, Move, Round, move_text
from game.rules.cards import card_label
from game.rules.circuit.puzzle import SPARE_MOVES, Puzzle, puzzle_move
from game.scenes.games.answers import card_list
from game.scenes.games.attack.board import BoardView, draw_board, draw_gains
from game.scenes.games.attack.ending import result_lines
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.mover import HOW_TO_SLIDE, Mover, first_on_board, lifted
from game.scenes.games.attack.track import Gauge, draw_gauge
from game.scenes.games.attack.view import draw_total
from game.scenes.games.button import Button
from game.scenes.games.challenge.screen import ChallengeScreen
from game.scenes.games.keeper import Keeper
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Commands
from game.ui.focus import Target
from game.ui.painter import Painter
from game.ui.results import Measure, Results
from game.ui.theme import CORAL, LINE
from game.ui.widgets import draw_dashed_ring, draw_figure
from game.ui.words import counted


class PuzzleScreen(ChallengeScreen[Puzzle]):
    rules = Puzzle

    def __init__(self, context: Context, kind: GameKind, keeper: Keeper) -> None:
        super().__init__(context, kind, keeper)
        self.goal, self.par = self.challenge.goal or 0, self.challenge.par or 0
        self._level_names = kind.mode(context, self.mode).names
        self.mover = Mover(self.motion, lambda: self.attempt.game, self._moved, self.sound, self.refuse)
        self.show_game()

    def lay_out(self) -> None:
        self.mover.let_go()
        self.hint: Move | None = None
        self.focus_id = first_on_board(self.attempt.game.level)

    def describe_table(self) -> dict[str, object]:
        played, over = self.attempt.game, self.attempt.over
        return {
            "deal": None,
            "phase": "over" if over else "playing",
            "round": 1,
            "grid": card_list(played.grid),
            "selected": self.mover.selected,
            "seconds_left": None,
            "switches": len(played.moves),
            "score": played.score if over else 0,
            "best": self.goal if over else None,
            "assisted": self.attempt.hinted,
            "round_score": played.score,
            "hint": self.hint and list(self.hint),
        }

    def arrange(self, body: Rect) -> None:
        self.layout = layout = arrange(body, self.attempt.game.level == SLIDER)
        self.mover.board = layout.board
        controls = layout.counts.unionall([layout.total, layout.undo, layout.pause, layout.go])
        if controls.top > layout.board.grid.bottom:  # a strip, which may borrow the margin for a third line
            controls.height = max(controls.height, min(3 * LINE + 6, body.bottom - controls.y))
            controls.union_ip(controls.move(0, min(0, controls.height - 3 * LINE)))
        self.brief, self.brief_stays = layout.statistics or controls, layout.statistics is not None

    def _buttons(self) -> list[tuple[Button, Rect]]:
        layout = self.layout
        buttons = (
            (self.undo_button(), layout.undo),
            (self.hint_button(), layout.pause),
            (self.restart_button(), layout.go),
        )
        return [] if self.briefing or self.outcome else list(buttons)

    def table_targets(self) -> Iterator[Target]:
        yield from self.mover.targets()
        yield from (button.target(rect) for button, rect in self._buttons())

    def commands(self) -> Commands:
        return super().commands() | self.mover.commands()

    def menu_prompts(self, verb: str = "Menu") -> list[Prompt]:
        picked = self.mover.selected is not None
        return [(Action.MENU, verb), (Action.BACK, "Let go" if picked else verb)]

    def turn(self, direction: int) -> None:
        if self.mover.selected is None:
            super().turn(direction)
        else:
            self.move_focus(self.mover.along_board(self.focus_id, direction))

    def dragged(self, drag: Drag) -> None:
        if self.outcome or not self.layout.board.grid.collidepoint(drag.start):
            super().dragged(drag)
        elif drag.dropped:
            self.banner = None
            self.focus_id = self.mover.drop(drag) or self.focus_id

    def why_not(self, position: tuple[int, int]) -> str:
        on_cards = not self.outcome and self.layout.board.grid.collidepoint(position)
        return HOW_TO_SLIDE * (on_cards and self.attempt.game.level == SLIDER)

    def _moved(self, played: Round) -> None:
        attempt, self.hint = self.attempt, None
        undone = len(played.moves) < len(attempt.moves)
        self.keep(attempt.rewound(len(played.moves)) if undone else attempt.play(move_text(played.moves[-1])))

    def undo(self) -> None:
        self.mover.undo()

    def point_out(self, move: str) -> None:
        self.mover.let_go()
        self.hint = hint = puzzle_move(move)
        if hint[0] == "switch":
            self.advise(
                "Hint: switch {} and {}".format(
                    *(card_label(self.attempt.game.grid[cell]) for cell in hint[1:])
                )
            )
            self.focus_id = f"cell-{hint[1]}"
        else:
            self.advise(f"Hint: slide {hint[0]} {hint[1] + 1}")
            self.focus_id = f"{hint[0]}-{hint[1]}"

    def aims(self) -> Sequence[str]:
        par = f"★★★ in {counted(self.par, 'move')}"
        level, short = self._level_names
        return f"{level}, {par}", f"{short}, {par}", f"{short}, par {self.par}", short

    def tally(self) -> Results:
        played = self.attempt.game
        measures = Measure(("Your moves", "Moves"), len(played.moves)), Measure(("Par",), self.par)
        return Results(played.grid, result_lines(played), "SOLVED", played.score, measures)

    def verdict(self) -> str:
        over_par = len(self.attempt.moves) - self.par
        if over_par > SPARE_MOVES:
            return f"★★ needs {self.par + SPARE_MOVES} moves or fewer"
        return f"★★★ needs par: {counted(self.par, 'move')}" if over_par else ""

    def _board_view(self) -> BoardView:
        return self.mover.view(self.focus_id, self.drag)

    def paint_table(self, painter: Painter) -> None:
        layout, view, moves = self.layout, self._board_view(), len(self.attempt.moves)
        draw_gauge(painter, layout.clock, Gauge("GOAL", str(self.goal), self.attempt.game.score / self.goal))
        if not self.briefing:
            draw_figure(
                painter,
                layout.counts,
                f"PAR {self.par}",
                counted(moves, "move"),
                CORAL if moves > self.par else None,
            )
            draw_total(painter, layout.total, "SCORE", self.motion, view)
        for button, rect in self._buttons():
            button.draw(painter, rect)
        self.paint_brief(painter)
        draw_board(painter, self.context.art, layout.board, self.motion, view)
        for rect in layout.board.places_of(self.hint) if self.hint else ():
            draw_dashed_ring(painter, rect.inflate(-2, -2) if rect.size == layout.board.size else rect)

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if not self._board_view().gripped:
            super().paint_focus(painter, lifted(focus, self.focus_id))

    def paint_over(self, painter: Painter) -> None:
        if not self.shows_results:
            draw_gains(painter, self.layout.board, self.layout.total, self.motion, self._board_view())
