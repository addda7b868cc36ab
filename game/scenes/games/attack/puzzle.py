"""A puzzle of the Circuit, on Attack's board."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.rules.attack import ADJACENT, POINTS, SLIDER, Move, Round, move_text, parse_move
from game.rules.circuit import CHALLENGE_NUMBERS
from game.rules.circuit.puzzle import SPARE_MOVES, Puzzle
from game.rules.notation import read_move
from game.scenes.games.answers import card_list
from game.scenes.games.attack.board import draw_board
from game.scenes.games.attack.board_input import AttackInput, first_on_board, target_for
from game.scenes.games.attack.ending import result_lines
from game.scenes.games.attack.first_switch import coaching
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.track import Gauge, draw_gauge
from game.scenes.games.attack.view import draw_total
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import SEAT
from game.scenes.games.challenge.rules import HandValue, hand_values
from game.scenes.games.challenge.screen import ChallengeScreen
from game.scenes.games.challenge.words import how_to_move
from game.scenes.games.challenge_source import ChallengeSource
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.ui.captions import Heard
from game.ui.focus import Target
from game.ui.layout import REST, columns, rows
from game.ui.painter import Painter
from game.ui.results import Measure, Results
from game.ui.theme import CORAL, CREAM, LINE, MINT
from game.ui.widgets import draw_dashed_ring, draw_figure, draw_tag
from game.words import plural, tr, tr_as
from game.words.cards import card_label


class PuzzleScreen(ChallengeScreen[Puzzle]):
    board_input: AttackInput

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source, Puzzle)
        self.goal, self.par = self.challenge.goal or 0, self.challenge.par or 0
        self.board_input = AttackInput(self.focus, self.feedback, lambda: self.attempt.game, self._moved)
        self.helps.take_back = self.board_input.undo
        self.show_game()

    def lay_out(self) -> None:
        self.board_input.let_go()
        self.hint: Move | None = None
        self.focus.wanted = first_on_board(self.attempt.game.level)

    def describe_board(self) -> dict[str, object]:
        played, over = self.attempt.game, self.attempt.over
        return {
            "deal": None,
            "phase": "over" if over else "playing",
            "round": 1,
            "grid": card_list(played.grid),
            "selected": self.board_input.selected,
            "seconds_left": None,
            "switches": len(played.moves),
            "score": played.score if over else 0,
            "best": self.goal if over else None,
            "assisted": self.attempt.hinted,
            "round_score": played.score,
            "hint": self.hint and list(self.hint),
        }

    def arrange_board(self, body: Rect) -> None:
        self.layout = self.board_input.layout = layout = arrange(body, self.attempt.game.level == SLIDER)
        controls = layout.counts.unionall([layout.total, layout.undo, layout.pause, layout.go])
        if controls.top > layout.board.grid.bottom:  # a strip, which may borrow the margin for a third line
            controls.height = max(controls.height, min(3 * LINE + 6, body.bottom - controls.y))
            controls.union_ip(controls.move(0, min(0, controls.height - 3 * LINE)))
        self._counts, self._total, seat = layout.counts, layout.total, controls
        if not layout.statistics and layout.total.height >= 2 * SEAT:
            seat, self._total = rows(layout.total, min(layout.total.height // 2, layout.total.width), REST)
        elif not layout.statistics and layout.total.y == layout.counts.y:
            seat, self._counts, self._total = columns(layout.counts.union(layout.total), SEAT, REST, REST)
        elif not layout.statistics:
            seat, self._total, self._counts = rows(layout.counts.union(layout.total), REST, 24, 24, gap=2)
        self.brief.place(layout.statistics or controls, seat, stays=layout.statistics is not None)

    def hand_values(self) -> tuple[HandValue, ...]:
        return hand_values(POINTS)

    @property
    def _cells_to_coach(self) -> tuple[int, ...]:
        """The two cells that the Circuit's first puzzle points out, until a move is made."""
        if self.progress.source.number != CHALLENGE_NUMBERS[0] or self.attempt.moves:
            return ()
        return tuple(read_move(self.challenge.solution[0])[1])

    @property
    def _cell_to_choose(self) -> int | None:
        picked, cells = self.board_input.selected, self._cells_to_coach
        return next((cell for cell in cells if cell != picked), None) if picked in (None, *cells) else None

    def brief_words(self) -> str:
        if not self._cells_to_coach:
            return super().brief_words()
        cell, context = self._cell_to_choose, self.context
        wanted = None if cell is None else card_label(self.attempt.game.grid[cell])
        picked_up = self.board_input.selected is not None
        return coaching(
            super().brief_words(), wanted, picked_up, context.input.device, context.preferences.bindings
        )

    def _buttons(self) -> list[tuple[Button, Rect]]:
        layout = self.layout
        buttons = (
            (self.helps.undo_button(), layout.undo),
            (self.helps.hint_button(), layout.pause),
            (self.helps.restart_button(), layout.go),
        )
        return [] if self.brief.covers or self.ending else list(buttons)

    def board_targets(self) -> Iterator[Target]:
        yield from self.board_input.targets()
        yield from (button.target(rect) for button, rect in self._buttons())

    def _moved(self, played: Round) -> None:
        attempt, self.hint = self.attempt, None
        undone = len(played.moves) < len(attempt.moves)
        self.progress.keep(
            attempt.rewound(len(played.moves)) if undone else attempt.play(move_text(played.moves[-1]))
        )
        if self.progress.source.number == CHALLENGE_NUMBERS[0] and not (undone or self.attempt.over):
            self.feedback.say(tr("Not that way. Undo takes it back"), CREAM)

    def point_out(self, move: str) -> None:
        self.board_input.let_go()
        self.hint = hint = parse_move(move)
        self.focus.wanted = target_for(hint)
        if hint[0] == "switch":
            first, second = (card_label(self.attempt.game.grid[cell]) for cell in hint[1:])
            self.feedback.say(tr("Hint: switch {first} and {second}", first=first, second=second), MINT)
        elif hint[0] == "row":
            self.feedback.say(tr("Hint: slide row {number}", number=hint[1] + 1), MINT)
        else:
            self.feedback.say(tr("Hint: slide column {number}", number=hint[1] + 1), MINT)

    def aims(self) -> Sequence[str]:
        moves = plural("{count} move wins ★★★", "{count} moves win ★★★", self.par)
        rule = how_to_move(self.challenge)
        whole = tr("{rule} · {aim}", rule=rule, aim=moves)
        if self.attempt.game.level == ADJACENT and not self.attempt.moves:  # the board does not show it
            return whole, rule, tr("Neighbours only"), moves
        return whole, moves

    def results(self) -> tuple[Results, Sequence[Button]]:
        played = self.attempt.game
        moves = Measure((tr("Your moves"), tr_as("short for: Your moves", "Moves")), len(played.moves))
        measures = (
            moves,
            Measure((tr("Fewest possible"), tr_as("short for: Fewest possible", "Fewest")), self.par),
        )
        return Results(played.grid, result_lines(played), tr("SOLVED"), played.score, measures), ()

    def verdict(self) -> str:
        over_par, most = len(self.attempt.moves) - self.par, self.par + SPARE_MOVES
        if over_par > SPARE_MOVES:
            return plural("For ★★, do it in {count} move", "For ★★, do it in {count} moves", most)
        return (
            plural("For ★★★, do it in {count} move", "For ★★★, do it in {count} moves", self.par)
            if over_par
            else ""
        )

    def _gauge(self) -> Gauge:
        """Return the track to the goal. It also tells the score while the brief hides that."""
        score = self.attempt.game.score
        if self.brief.covers:
            return Gauge(tr("SCORE"), f"{score}/{self.goal}", score / self.goal, heard=Heard.ALWAYS)
        return Gauge(tr("GOAL"), str(self.goal), score / self.goal, heard=Heard.ALWAYS)

    def paint_board(self, painter: Painter) -> None:
        layout, view, moves = self.layout, self.board_input.view(), len(self.attempt.moves)
        draw_gauge(painter, layout.clock, self._gauge())
        if not self.brief.covers:
            ink = CORAL if moves > self.par else None
            draw_figure(painter, self._counts, tr("MOVES"), str(moves), ink)
            draw_total(painter, self._total, tr("SCORE"), self.motion, view)
        for button, rect in self._buttons():
            button.draw(painter, rect)
        self.brief.draw(painter)
        draw_board(painter, self.context.art, layout.board, self.motion, view)
        for rect in layout.board.places_of(self.hint) if self.hint else ():
            draw_dashed_ring(painter, rect.inflate(-2, -2) if rect.size == layout.board.size else rect)
        if (cell := self._cell_to_choose) is not None:
            draw_dashed_ring(painter, layout.board.cells[cell].inflate(-2, -2))
            draw_tag(painter, layout.board.cells[cell].move(0, 3).midbottom, "▲", MINT)
