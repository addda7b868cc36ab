"""What can be chosen on the Poker Attack table at any moment of play."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.rules.attack import ADJACENT, CELLS, SLIDER, Level, are_neighbours, is_legal
from game.ui.focus import Target

if TYPE_CHECKING:
    from game.scenes.attack.play import AttackScreen


def first_on_board(level: Level) -> str:
    return "row-0" if level == SLIDER else "cell-0"


def on_board(screen: "AttackScreen") -> Iterator[Target]:
    """The arrows in Slider, and the cards at the other levels."""
    board, level, picked = screen.layout.board, screen.game.round.level, screen.selected
    if level == SLIDER:
        for row, rect in enumerate(board.row_arrows):
            yield Target(f"row-{row}", rect, partial(screen.move, ("row", row)), "Slide")
        for column, rect in enumerate(board.column_arrows):
            yield Target(f"column-{column}", rect, partial(screen.move, ("column", column)), "Slide")
    else:
        for cell in _cells_in_turn(level, picked):
            verb = _cell_verb(level, picked, cell)
            yield Target(f"cell-{cell}", board.cells[cell], partial(screen.choose_cell, cell), verb)


def main_button(screen: "AttackScreen") -> Target:
    unsigned = screen.record.unsigned_entry(screen.saved) is not None
    act, verb = {
        "ready": (screen.start, "Start"),
        "playing": (screen.finish_round, "Done"),
        "paused": (screen.start, "Resume"),
        "round-over": (screen.next_round, "Next round"),
        "over": (screen.sign, "Sign score") if unsigned else (screen.new_game, "New game"),
    }[screen.game.phase]
    return Target("go", screen.layout.go, act, verb, weighty=True)


def second_button(screen: "AttackScreen") -> Target:
    rect, go = screen.layout.second, screen.context.go
    if screen.game.phase == "playing":
        return Target("pause", rect, screen.pause, "Pause")
    if screen.game.round_is_over:
        return Target("show", rect, screen.show_solution, "Show me", weighty=True)
    if screen.saved.under_way or screen.practice:
        return Target("help", rect, partial(go.help, screen.name), "Help", weighty=True)
    return Target("mode", rect, partial(go.modes, screen.name, screen.mode), "Level", weighty=True)


def _cells_in_turn(level: Level, picked: int | None) -> list[int]:
    """Row by row, except that in Adjacent-Switch the wheel comes to a picked card's neighbours first."""
    cells = range(CELLS)
    if picked is None or level != ADJACENT:
        return list(cells)
    near = {cell for cell in cells if are_neighbours(cell, picked)} | {picked}
    return sorted(cells, key=lambda cell: (picked if cell in near else cell, cell))


def _cell_verb(level: Level, picked: int | None, cell: int) -> str:
    if cell == picked:
        return "Let go"
    return "Switch" if picked is not None and is_legal(level, ("switch", picked, cell)) else "Pick"
