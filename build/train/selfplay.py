"""Temporal-difference learning on the boards just after each move.

Only the differences between cells decide a move, and most of a board's error is the luck of the next card.
So each move also has a rival, a cell that was nearly as good. Both boards meet the same next card, and the
error in the gap between them, from which that luck has largely cancelled, counts several times over.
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
# A rival is the best other cell after noise of up to this many pairs' points, and not twice that far behind.
RIVAL_NOISE = 1.7
SAME_VALUE = 0.001  # cells that are alike by symmetry differ by rounding alone
PLAYED, RIVAL = range(2)
NO_RIVAL = -1


class Learner(NamedTuple):
    weights: Floats  # in points
    rates: Floats
    visits: NDArray[np.uint32]


class Record(NamedTuple):
    """One game. The first index is PLAYED or RIVAL, and the second the turn."""

    boards: Integers  # as they stand now
    weights: Integers
    counts: Integers  # of the weights; 0 for a turn with no rival
    values: NDArray[np.float64]
    outcomes: NDArray[np.float64]  # the value once the next card has gone to its best cell
    scratch: Scratch


def new_record() -> Record:
    turns = (2, LEARNED_TURNS)
    boards, weights = np.zeros((2, BOARD_SIZE), np.int64), np.zeros((*turns, MOST_WEIGHTS), np.int64)
    return Record(boards, weights, np.zeros(turns, np.int64), np.zeros(turns), np.zeros(turns), new_scratch())


def learn_from(rules: Rules, learner: Learner, games: Games, record: Record) -> float:
    """Play and learn from a batch. Returns the mean score of the games that were all the learner's own."""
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
        for side in range(RIVAL if turn and record.counts[RIVAL, turn - 1] else PLAYED, PLAYED - 1, -1):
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
        rival = _rival(board[EMPTY_CELLS], values, cell, RIVAL_NOISE * rules.points[PAIR], dice)
        _move(rules, record, turn, card, cell, rival)


@kernel
def _best_value(
    rules: Rules, weights: Floats, board: Integers, card: int, unseen: int, turn: int, scratch: Scratch
) -> float:
    if turn == LEARNED_TURNS:
        return last_choice_value(rules, board, card, unseen)
    value_cells(rules, weights, board, card, unseen, scratch)
    return float(scratch.values[best_cell(board[EMPTY_CELLS], scratch.values)])


@kernel
def _rival(empty: int, values: Floats, played: int, noise: float, dice: Floats) -> int:
    rival, most = NO_RIVAL, -np.inf
    for cell in range(CELLS):
        gap = float(values[cell] - values[played])
        if (
            empty >> cell & 1
            and abs(gap) > SAME_VALUE
            and gap > -2 * noise
            and gap + noise * dice[cell] > most
        ):
            rival, most = cell, gap + noise * dice[cell]
    return rival


@kernel
def _move(rules: Rules, record: Record, turn: int, card: int, played: int, rival: int) -> None:
    for entry in range(BOARD_SIZE):
        record.boards[RIVAL, entry] = record.boards[PLAYED, entry]
    for side, cell in enumerate((played, rival)):
        record.counts[side, turn] = 0
        if cell != NO_RIVAL:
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
        if record.counts[RIVAL, turn]:
            gap = values[PLAYED, turn] - values[RIVAL, turn]
            gap_error = GAP_EMPHASIS * (outcomes[PLAYED, turn] - outcomes[RIVAL, turn] - gap)
        _nudge(learner, record, PLAYED, turn, target - values[PLAYED, turn] + gap_error)
        _nudge(learner, record, RIVAL, turn, -gap_error)


@kernel
def _nudge(learner: Learner, record: Record, side: int, turn: int, error: float) -> None:
    step = np.float32(error)
    for entry in range(record.counts[side, turn]):
        weight = np.uint64(record.weights[side, turn, entry])
        learner.weights[weight] += learner.rates[weight] * step
        learner.visits[weight] += 1
