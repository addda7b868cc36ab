"""Why one cell is better than another: what happens in the lines that make most of the difference."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import ALL_CARDS, CardSet
from game.advice.solitaire.endgame import EXACT_CARDS, exact_line_values, exact_values
from game.advice.solitaire.geometry import geometry_of
from game.advice.solitaire.search import views
from game.advice.solitaire.values import Valuer
from game.advice.solitaire.weights import load
from game.rules.bits import bit_set, members
from game.rules.cards import Card
from game.rules.effects import Effect, benefit, harm
from game.rules.grid import CELLS, Cell, Grid, Line
from game.rules.scoring import ScoreTable
from game.rules.solitaire import Move, Solitaire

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


def explain_move(game: Solitaire, move: Move) -> Reason:
    """Say why a move's cell is better than a middling one of the others. Only a placement has a reason."""
    if game.card is None or not move.cells:
        return ()
    table, grid, [cell] = game.table, game.grid, move.cells
    card = game.aside[-1] if move.kind == "take" else game.card
    aside = [seen for seen in (*game.aside, game.card) if seen != card]
    unseen = ALL_CARDS ^ bit_set((*grid, card, *aside))
    values: Mapping[Cell, float]
    if grid.count(None) <= EXACT_CARDS:
        values = exact_values(table.points, Board.of(geometry_of(table.lines), grid), card, unseen)
    else:
        values = views(table, grid, card, unseen)[0].values
    worse = sorted((other for other in values if values[other] < values[cell]), key=values.__getitem__)
    return explain(table, grid, card, cell, worse[len(worse) // 2], aside) if worse else ()


def line_shares(
    table: ScoreTable, grid: Grid, card: Card, better: Cell, worse: Cell, unseen: CardSet
) -> dict[Line, float]:
    """Split the advisor's preference for one cell over another among the lines, in points."""
    if grid.count(None) <= EXACT_CARDS:
        board = Board.of(geometry_of(table.lines), grid)
        good, bad = (
            exact_line_values(table.points, board.place(cell, card), unseen) for cell in (better, worse)
        )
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
