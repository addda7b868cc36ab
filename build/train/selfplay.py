"""Temporal-difference learning on the boards just after each move.

Only the differences between cells decide a move, and most of a board's error is the luck of the next card.
So each move also has a runner-up, a cell that was nearly as good. Both boards meet the same next card. That
luck largely cancels from the gap between them, so the error in the gap counts several times over.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build.train.compiler import kernel
from build.train.features import PAIR, Integers
from build.train.openings import Games, opening_cell, transpose
from build.train.values import (
    BOARD_SIZE,
    EMPTY_CELLS,
    MOST_WEIGHTS,
    Floats,
    Rules,
    Scratch,
    best_cell,
    clear,
    last_choice_value,
    list_weights,
    new_scratch,
    place,
    value_cells,
)
from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.layout import LEARNED_TURNS
from game.rules.grid import CELLS

TRACE_DECAY = 0.3  # the lambda of TD(lambda)
GAP_EMPHASIS = 6.0
# The runner-up is the best other cell once random noise is added, of up to this many times a pair's points.
# A cell that is twice that far behind is never chosen.
RUNNER_UP_NOISE = 1.7
SAME_VALUE = 0.001  # cells that are alike by symmetry differ by rounding alone
PLAYED, RUNNER_UP = range(2)
NO_RUNNER_UP = -1


class Learner(NamedTuple):
    weights: Floats  # in points
    rates: Floats
    visits: NDArray[np.uint32]


class Record(NamedTuple):
    """The moves of one game. Each array's first index is PLAYED or RUNNER_UP, and its second the turn."""

    boards: Integers  # as they stand now
    weights: Integers
    counts: Integers  # the number of weights; 0 for a turn with no runner-up
    values: NDArray[np.float64]
    outcomes: NDArray[np.float64]  # the value once the next card has gone to its best cell
    scratch: Scratch


def new_record() -> Record:
    turns = (2, LEARNED_TURNS)
    boards, weights = np.zeros((2, BOARD_SIZE), np.int64), np.zeros((*turns, MOST_WEIGHTS), np.int64)
    return Record(boards, weights, np.zeros(turns, np.int64), np.zeros(turns), np.zeros(turns), new_scratch())


def learn_from(rules: Rules, learner: Learner, games: Games, record: Record) -> float:
    """Play and learn from a batch. Return the mean score of the games whose every move the learner chose."""
    total, own = 0.0, 0
    for game in range(len(games.cards)):
        _play(rules, learner.weights, games, game, record)
        _learn(learner, record, games.opening[game], games.transposed_at[game])
        if not games.opening[game] and games.transposed_at[game] < 0:
            total += record.outcomes[PLAYED, LEARNED_TURNS - 1]
            own += 1
    return total / max(own, 1)


@kernel
def _play(rules: Rules, weights: Floats, games: Games, game: int, record: Record) -> None:
    board, values = record.boards[PLAYED], record.scratch.values
    clear(board)
    unseen = ALL_CARDS
    for turn in range(LEARNED_TURNS + 1):
        card = games.cards[game, turn]
        unseen ^= 1 << card
        # The played board goes last, since the move is chosen from what it leaves in the scratch space.
        for side in range(
            RUNNER_UP if turn and record.counts[RUNNER_UP, turn - 1] else PLAYED, PLAYED - 1, -1
        ):
            outcome = _best_value(rules, weights, record.boards[side], card, unseen, turn, record.scratch)
            if turn:
                record.outcomes[side, turn - 1] = outcome
        if turn == LEARNED_TURNS:
            return
        if turn == games.transposed_at[game]:
            transpose(board)
            value_cells(rules, weights, board, card, unseen, record.scratch)
        dice = games.dice[game, turn]
        cell = best_cell(board[EMPTY_CELLS], values)
        if turn < games.opening[game]:
            cell = opening_cell(rules, board, card, games.tastes[game], dice)
        runner_up = _runner_up(board[EMPTY_CELLS], values, cell, RUNNER_UP_NOISE * rules.points[PAIR], dice)
        _move(rules, record, turn, card, cell, runner_up)


@kernel
def _best_value(
    rules: Rules, weights: Floats, board: Integers, card: int, unseen: int, turn: int, scratch: Scratch
) -> float:
    if turn == LEARNED_TURNS:
        return last_choice_value(rules, board, card, unseen)
    value_cells(rules, weights, board, card, unseen, scratch)
    return float(scratch.values[best_cell(board[EMPTY_CELLS], scratch.values)])


@kernel
def _runner_up(empty: int, values: Floats, played: int, noise: float, dice: Floats) -> int:
    runner_up, most = NO_RUNNER_UP, -np.inf
    for cell in range(CELLS):
        gap = float(values[cell] - values[played])
        if (
            empty >> cell & 1
            and abs(gap) > SAME_VALUE
            and gap > -2 * noise
            and gap + noise * dice[cell] > most
        ):
            runner_up, most = cell, gap + noise * dice[cell]
    return runner_up


@kernel
def _move(rules: Rules, record: Record, turn: int, card: int, played: int, runner_up: int) -> None:
    for entry in range(BOARD_SIZE):
        record.boards[RUNNER_UP, entry] = record.boards[PLAYED, entry]
    for side, cell in enumerate((played, runner_up)):
        record.counts[side, turn] = 0
        if cell != NO_RUNNER_UP:
            board = record.boards[side]
            record.counts[side, turn] = list_weights(
                rules, board, cell, record.scratch, record.weights[side, turn]
            )
            record.values[side, turn] = record.scratch.values[cell]
            place(rules, board, cell, card)


@kernel
def _learn(learner: Learner, record: Record, opening: int, transposed_at: int) -> None:
    values, outcomes = record.values, record.outcomes
    target = 0.0
    for turn in range(LEARNED_TURNS - 1, -1, -1):
        # What came later says something about this board only if the next move was the learner's own.
        follows = opening <= turn + 1 < LEARNED_TURNS and turn + 1 != transposed_at
        decay = TRACE_DECAY if follows else 0.0
        target = decay * target + (1 - decay) * outcomes[PLAYED, turn]
        gap_error = 0.0
        if record.counts[RUNNER_UP, turn]:
            gap = values[PLAYED, turn] - values[RUNNER_UP, turn]
            gap_error = GAP_EMPHASIS * (outcomes[PLAYED, turn] - outcomes[RUNNER_UP, turn] - gap)
        _nudge(learner, record, PLAYED, turn, target - values[PLAYED, turn] + gap_error)
        _nudge(learner, record, RUNNER_UP, turn, -gap_error)


@kernel
def _nudge(learner: Learner, record: Record, side: int, turn: int, error: float) -> None:
    step = np.float32(error)
    for entry in range(record.counts[side, turn]):
        weight = np.uint64(record.weights[side, turn, entry])
        learner.weights[weight] += learner.rates[weight] * step
        learner.visits[weight] += 1
