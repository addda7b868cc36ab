"""Training games. Some open as a person's might, so that the weights also suit boards that people make."""

from typing import NamedTuple

import numpy as np

from build.train.compiler import count_bits, kernel, lowest_bit
from build.train.features import STRAIGHTS_FITTED, Integers, packed, ranks_of
from build.train.values import EMPTY_CELLS, Floats, Rules
from game.advice.solitaire import layout
from game.advice.solitaire.cardsets import ALL_CLUBS
from game.rules.cards import DECK
from game.rules.grid import CELLS, SIDE

# The shares of games that open at random, open by rule of thumb, and are transposed part-way.
RANDOM, HEURISTIC, TRANSPOSED = 0.05, 0.12, 0.08
LONGEST_RANDOM, LONGEST_HEURISTIC = 14, 20
NEVER = -1
RANK_TASTE, SUIT_TASTE, STRAIGHT_TASTE = range(3)


class Games(NamedTuple):
    """The random numbers for a batch of games. Each array's first index is the game."""

    cards: Integers
    opening: Integers  # how many cards are placed by rule of thumb
    tastes: Floats  # the rule of thumb's liking for each kind of line; zero in a random opening
    transposed_at: Integers
    dice: Floats  # random numbers from 0 to 1, by turn and cell


def draw_games(generator: np.random.Generator, count: int) -> Games:
    style, length = generator.random((2, count))
    random = style < RANDOM
    heuristic = ~random & (style < RANDOM + HEURISTIC)
    longest = random * LONGEST_RANDOM + heuristic * LONGEST_HEURISTIC
    tastes = generator.random((count, layout.KINDS, 3), np.float32) * 6 * heuristic[:, None, None]
    return Games(
        cards=generator.random((count, len(DECK))).argsort(kind="stable")[:, :CELLS].copy(),
        opening=np.ceil(length * longest).astype(np.int64),
        tastes=tastes.astype(np.float32),
        transposed_at=np.where(style > 1 - TRANSPOSED, length * layout.LEARNED_TURNS, NEVER).astype(np.int64),
        dice=generator.random((count, layout.LEARNED_TURNS, CELLS), np.float32),
    )


@kernel
def _appeal(hand: int, card: int, tastes: Floats) -> float:
    """Rate a card for a line, by whether it pairs a rank or keeps a flush or a straight alive."""
    size, grown = count_bits(hand), hand | 1 << card
    ranks = ranks_of(grown)
    if ranks == ranks_of(hand):
        return float(tastes[RANK_TASTE]) * 2
    appeal = -0.3 * size
    if grown & ALL_CLUBS << (card & 3) == grown:
        appeal += float(tastes[SUIT_TASTE]) * size / 2
    if count_bits(ranks) > size and STRAIGHTS_FITTED[packed(ranks)]:
        appeal += float(tastes[STRAIGHT_TASTE]) * size / 2
    return appeal if tastes[RANK_TASTE] else 0.0


@kernel
def opening_cell(rules: Rules, board: Integers, card: int, tastes: Floats, dice: Floats) -> int:
    best, most = 0, -np.inf
    for cell in range(CELLS):
        if not board[EMPTY_CELLS] >> cell & 1:
            continue
        appeal, lines = float(dice[cell]), rules.through[cell]
        while lines:
            line = lowest_bit(lines)
            appeal += _appeal(board[line], card, tastes[rules.kinds[line]])
            lines &= lines - 1
        if appeal > most:
            best, most = cell, appeal
    return best


@kernel
def transpose(board: Integers) -> None:
    """Swap the rows with the columns. Each diagonal keeps its cards."""
    empty = 0
    for row in range(SIDE):
        board[row], board[SIDE + row] = board[SIDE + row], board[row]
        for column in range(SIDE):
            empty |= (board[EMPTY_CELLS] >> (SIDE * row + column) & 1) << (SIDE * column + row)
    board[EMPTY_CELLS] = empty
