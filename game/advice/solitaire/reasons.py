"""Why one cell is better than another: what happens in the lines that make most of the difference."""

from collections.abc import Sequence
from typing import TypeAlias

from game.advice.bits import bit_set, members
from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.effects import Effect, benefit, harm
from game.advice.solitaire.endgame import EXACT_CARDS, exact_line_values
from game.advice.solitaire.geometry import geometry_of
from game.advice.solitaire.search import appraise, views
from game.advice.solitaire.values import Valuer
from game.advice.solitaire.weights import load
from game.rules.cards import Card
from game.rules.grid import CELLS, Cell, Grid, Line
from game.rules.scoring import ScoreTable

# One or two effects, the weightier first. It is empty where there is no simple cause.
Reason: TypeAlias = tuple[Effect, ...]

MOST_EFFECTS = 2
# A second line is not named if it counts for less than this share of the first.
_WORTH_NAMING = 0.25


def explain(
    table: ScoreTable, grid: Grid, card: Card, better: Cell, worse: Cell, aside: Sequence[Card] = ()
) -> Reason:
    """Say why `card` belongs in one cell and not in another. `aside` holds any other cards that were seen.

    The lines that are named make up more than half of all that the lines have to say for the better cell.
    """
    unseen = ALL_CARDS ^ bit_set((*grid, card, *aside))
    shares, to_come = line_shares(table, grid, card, better, worse, unseen), list(members(unseen))
    in_favour = sorted((line for line in shares if shares[line] > 0), key=lambda line: -shares[line])
    effects = [
        effect
        for line in in_favour
        if (better in line) != (worse in line)
        and (effect := (benefit if better in line else harm)(table.points, grid, line, card, to_come))
    ][:MOST_EFFECTS]
    named, half = [shares[effect.line] for effect in effects], sum(map(shares.__getitem__, in_favour)) / 2
    if sum(named) <= half or sum(shares.values()) <= 0:
        return ()
    return tuple(effects[:1] if named[0] > half and named[-1] < _WORTH_NAMING * named[0] else effects)


def explain_choice(table: ScoreTable, grid: Grid, card: Card, cell: Cell, aside: Sequence[Card] = ()) -> Reason:
    """Say why `cell` is better than a middling one of the other empty cells."""
    losses = appraise(table, grid, card, aside).losses
    worse = sorted((other for other in losses if losses[other] > losses[cell]), key=losses.__getitem__)
    return explain(table, grid, card, cell, worse[len(worse) // 2], aside) if worse else ()


def line_shares(
    table: ScoreTable, grid: Grid, card: Card, better: Cell, worse: Cell, unseen: CardSet
) -> dict[Line, float]:
    """Split the advisor's preference for one cell over another among the lines, in points."""
    if grid.count(None) <= EXACT_CARDS:
        board = Board.of(geometry_of(table.lines), grid)
        good, bad = (exact_line_values(table.points, board.place(cell, card), unseen) for cell in (better, worse))
        return {line: gain - loss for line, gain, loss in zip(table.lines, good, bad, strict=True)}
    gains = _line_gains(table, grid, card, unseen)
    return {line: gain * ((better in line) - (worse in line)) for line, gain in gains.items()}


def _line_gains(table: ScoreTable, grid: Grid, card: Card, unseen: CardSet) -> dict[Line, float]:
    """Return the points that `card` would add to the value of each line that has room for it."""
    model, view = load(table), views(table, grid, card, unseen)[0]
    valued = Valuer(model, unseen, CELLS - grid.count(None)).line_gains(view.board, card)
    by_cells = {frozenset(line): gain for line, gain in zip(table.lines, valued, strict=True)}
    return {
        line: by_cells[frozenset(view.cells[cell] for cell in line)] / model.units
        for line in table.lines
        if any(grid[cell] is None for cell in line)
    }
