"""The hint's move on a grid: a cell, a power, or a switch."""

from functools import lru_cache
from itertools import combinations
from math import log

from game.advice.run.worth import Worth
from game.rules.grid import CELLS, Cell, Grid, Line, with_card
from game.rules.run.board import DECLINE, THROUGH, Board, Move
from game.rules.run.cardsets import CardSet
from game.rules.run.effects import Past, Power
from game.rules.run.ruleset import LINES, RuleSet

# What a power must gain to be used, as a share of a line's worth. It is cheaper the more uses are to spare.
_PRICES = {Power.DISCARD: 0.0, Power.SKIP: 0.0, Power.RAISE: 0.8, Power.MATCH: 0.9, Power.WILD: 1.0}
_NEW_CARD = 0.5  # what a discard would gain, as a share of a line's worth, if discards were unlimited
# How many switches are scored exactly; more are tried only while none gains.
_FEWEST_CHECKED, _MOST_CHECKED = 4, 30


def best_move(board: Board, cells_to_switch: int = CELLS) -> Move:
    """Return the hint's move.

    With fewer `cells_to_switch`, a switch is found sooner, and may not be the best.
    """
    if board.card is None:
        return _best_switch(board, cells_to_switch)
    worth = Worth(board)
    gains = worth.gains(board.card)
    cell = max(gains, key=gains.__getitem__)
    best: Move = cell
    most = gains[cell]
    for power in filter(board.can_use, board.rules.uses):
        other = board.card if power is Power.WILD else board.traded_for(power)
        spare = board.uses_left(power) / len(gains)
        if other is None:
            gain = _NEW_CARD * worth.of_a_line * min(1, spare) ** 2
        else:
            gain = max(worth.gains(other, made_wild=power is Power.WILD).values())
        price = _PRICES[power] * worth.of_a_line * max(0.01, -log(spare))
        if gain - price > most:
            best, most = power, gain - price
    return best


def play_out(board: Board, cells_to_switch: int = CELLS) -> Board:
    while not board.over:
        board = board.play(best_move(board, cells_to_switch))
    return board


@lru_cache(maxsize=1)
def _known_points(rules: RuleSet, wild: CardSet, past: Past) -> dict[object, int]:
    """Return the dict in which `_best_switch` keeps the points of lines, by their cards.

    It serves from one switch to the next. A change in any argument changes points, and so brings a new dict.
    """
    return {}


def _best_switch(board: Board, cells: int) -> Move:
    """Rank the switches by the lines that they touch, and score the best few exactly."""
    grid, rules, past = board.grid, board.rules, board.past._replace(on_grid=())
    known = _known_points(rules, board.wild, past)

    def points(line: Line, grid: Grid) -> int:
        key = line, *[grid[cell] for cell in line]
        if key not in known:
            known[key] = rules.score_line(line, grid, board.wild, past).points
        return known[key]

    now = {line: points(line, grid) for line in LINES}

    def gain(pair: tuple[Cell, Cell]) -> int:
        ways = (pair, pair[::-1])
        return sum(
            points(line, with_card(grid, to, grid[source])) - now[line]
            for to, source in ways
            for line in THROUGH[to]
            if source not in line
        )

    weakest = set(sorted(range(CELLS), key=lambda cell: sum(map(now.__getitem__, THROUGH[cell])))[:cells])
    pairs = sorted((pair for pair in combinations(range(CELLS), 2) if weakest & {*pair}), key=gain)
    best: Move = DECLINE
    most = board.score
    for checked, pair in enumerate(reversed(pairs[-_MOST_CHECKED:])):
        if best and checked >= _FEWEST_CHECKED:
            break
        if (score := board.play(pair).score) > most:
            best, most = pair, score
    return best
