"""The trainer's boards, the value of each cell on them, and the weights that make up that value."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from build.train.compiler import count_bits, kernel, lowest_bit
from build.train.features import (
    DESCRIPTION_SIZE,
    FLUSH,
    LINE_WEIGHTS,
    SHAPE,
    STRAIGHT,
    Integers,
    describe,
    finished_hand,
    pair_weights,
)
from game.advice.solitaire import layout
from game.advice.solitaire.geometry import direction, geometry_of
from game.rules.grid import CELLS, SIDE
from game.rules.scoring import ScoreTable

Floats: TypeAlias = NDArray[np.float32]

# A board is an array: the cards of each line, then the set of empty cells.
MOST_LINES = 2 * SIDE + 2
EMPTY_CELLS = MOST_LINES
BOARD_SIZE = EMPTY_CELLS + 1
ALL_CELLS = (1 << CELLS) - 1
MOST_WEIGHTS = 1 + MOST_LINES * LINE_WEIGHTS + 2 * MOST_LINES * (MOST_LINES - 1)
WITHOUT, WITH = range(2)


class Rules(NamedTuple):
    """A score table and its geometry, as arrays."""

    points: Integers
    kinds: Integers
    through: Integers  # for each cell, its lines as a set of bits
    pairs: Integers  # a geometry.Pair in each row, then whether the two lines run the same way


class Scratch(NamedTuple):
    """The arrays in which `value_cells` leaves its results."""

    lines: Integers  # descriptions, WITHOUT and WITH the card
    gains: Floats
    values: Floats  # by cell


def rules_of(table: ScoreTable) -> Rules:
    geometry = geometry_of(table.lines)
    directions = [direction(line) for line in table.lines]
    return Rules(
        np.array(table.points),
        np.array(geometry.kinds),
        np.array([sum(1 << line for line in lines) for lines in geometry.through]),
        np.array([(*pair, directions[pair.first] == directions[pair.second]) for pair in geometry.pairs]),
    )


def new_scratch() -> Scratch:
    lines = np.zeros((2, MOST_LINES, DESCRIPTION_SIZE), np.int64)
    return Scratch(lines, np.zeros(MOST_LINES, np.float32), np.zeros(CELLS, np.float32))


@kernel
def clear(board: Integers) -> None:
    for line in range(MOST_LINES):
        board[line] = 0
    board[EMPTY_CELLS] = ALL_CELLS


@kernel
def place(rules: Rules, board: Integers, cell: int, card: int) -> None:
    board[EMPTY_CELLS] ^= 1 << cell
    lines = rules.through[cell]
    while lines:
        board[lowest_bit(lines)] |= 1 << card
        lines &= lines - 1


@kernel
def _value_line(
    rules: Rules, weights: Floats, out: Integers, line: int, hand: int, unseen: int, turn: int
) -> float:
    if count_bits(hand) == SIDE:
        out[SHAPE] = layout.EMPTY
        return float(rules.points[finished_hand(hand)])
    describe(out, hand, unseen, rules.kinds[line], turn, rules.points[FLUSH] > rules.points[STRAIGHT])
    value = 0.0
    for feature in range(LINE_WEIGHTS):
        value += weights[np.uint64(out[feature])]
    return value


@kernel
def _value_pair(weights: Floats, first: Integers, second: Integers, relation: int, turn: int) -> np.float32:
    if first[SHAPE] == layout.EMPTY or second[SHAPE] == layout.EMPTY:
        return np.float32(0)
    by_shape, by_theme = pair_weights(first, second, relation, turn)
    # Unsigned indices spare the compiled code a test for negative ones.
    return np.float32(weights[np.uint64(by_shape)] + weights[np.uint64(by_theme)])


@kernel
def value_cells(rules: Rules, weights: Floats, board: Integers, card: int, unseen: int, out: Scratch) -> None:
    """Value the card in every empty cell, as game.advice.solitaire.values does."""
    empty = board[EMPTY_CELLS]
    turn = CELLS - count_bits(empty)
    without, with_card, gains, values = out.lines[WITHOUT], out.lines[WITH], out.gains, out.values
    total = float(weights[layout.TURN_START + turn])
    for line in range(len(rules.kinds)):
        before = after = _value_line(rules, weights, without[line], line, board[line], unseen, turn)
        with_card[line, SHAPE] = layout.EMPTY
        if count_bits(board[line]) < SIDE:
            after = _value_line(rules, weights, with_card[line], line, board[line] | 1 << card, unseen, turn)
        total += before
        gains[line] = after - before
    for cell in range(CELLS):
        values[cell] = 0
    for pair in range(len(rules.pairs)):
        a, b, crossing, apart = (
            rules.pairs[pair, 0],
            rules.pairs[pair, 1],
            rules.pairs[pair, 2],
            rules.pairs[pair, 3],
        )
        is_open = empty >> crossing & 1
        relation = rules.pairs[pair, 3 + is_open]
        neither = _value_pair(weights, without[a], without[b], relation, turn)
        in_first = _value_pair(weights, with_card[a], without[b], relation, turn)
        in_second = _value_pair(weights, without[a], with_card[b], relation, turn)
        total += float(neither)
        gains[a] += in_first - neither
        gains[b] += in_second - neither
        if is_open:
            in_both = _value_pair(weights, with_card[a], with_card[b], apart, turn)
            values[crossing] += in_both - in_first - in_second + neither
    _add_gains(rules, empty, total, out)


@kernel
def _add_gains(rules: Rules, empty: int, total: float, out: Scratch) -> None:
    while empty:
        cell = lowest_bit(empty)
        empty &= empty - 1
        value, lines = total, rules.through[cell]
        while lines:
            value += out.gains[lowest_bit(lines)]
            lines &= lines - 1
        out.values[cell] += value


@kernel
def best_cell(empty: int, values: Floats) -> int:
    best = lowest_bit(empty)
    while empty:
        if values[lowest_bit(empty)] > values[best]:
            best = lowest_bit(empty)
        empty &= empty - 1
    return best


@kernel
def last_choice_value(rules: Rules, board: Integers, card: int, unseen: int) -> float:
    """Return the exact mean score of a board with two empty cells, when the card goes to the better one."""
    empty = board[EMPTY_CELLS]
    one, other = rules.through[lowest_bit(empty)], rules.through[lowest_bit(empty & empty - 1)]
    best = max(
        _last_card_total(rules, board, card, unseen, one, other),
        _last_card_total(rules, board, card, unseen, other, one),
    )
    return best / count_bits(unseen)


@kernel
def _last_card_total(
    rules: Rules, board: Integers, card: int, unseen: int, with_card: int, unfinished: int
) -> int:
    total = 0
    for line in range(len(rules.kinds)):
        hand = board[line] | (with_card >> line & 1) << card
        if not unfinished >> line & 1:
            total += rules.points[finished_hand(hand)] * count_bits(unseen)
            continue
        cards = unseen
        while cards:
            total += rules.points[finished_hand(hand | cards & -cards)]
            cards &= cards - 1
    return total


@kernel
def list_weights(rules: Rules, board: Integers, cell: int, found: Scratch, out: Integers) -> int:
    """List the weights in the value that `value_cells` found for a cell of this board, and count them.

    Two lines that run the same way count alike in either order, so both orders' weights are listed.
    """
    turn = CELLS - count_bits(board[EMPTY_CELLS])
    empty, touched = board[EMPTY_CELLS] ^ 1 << cell, rules.through[cell]
    out[0] = layout.TURN_START + turn
    count = 1
    for line in range(len(rules.kinds)):
        if count_bits(board[line]) + (touched >> line & 1) < SIDE:
            for feature in range(LINE_WEIGHTS):
                out[count + feature] = found.lines[touched >> line & 1, line, feature]
            count += LINE_WEIGHTS
    for pair in range(len(rules.pairs)):
        a, b, crossing = rules.pairs[pair, 0], rules.pairs[pair, 1], rules.pairs[pair, 2]
        first, second = found.lines[touched >> a & 1, a], found.lines[touched >> b & 1, b]
        if first[SHAPE] == layout.EMPTY or second[SHAPE] == layout.EMPTY:
            continue
        relation = rules.pairs[pair, 3 + (empty >> crossing & 1)]
        forwards = backwards = pair_weights(first, second, relation, turn)
        if rules.pairs[pair, 5]:
            backwards = pair_weights(second, first, relation, turn)
        for term in range(2):
            out[count], out[count + 1] = forwards[term], backwards[term]
            count += 1 + (forwards[term] != backwards[term])
    return count
