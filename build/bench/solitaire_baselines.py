"""Two untrained Poker Solitaire players, to measure the advisor against."""

import random
from collections.abc import Iterable, Iterator

from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.geometry import geometry_of
from game.advice.solitaire.odds import mean_score
from game.rules.cards import Card
from game.rules.grid import CELLS, SIDE, Cell
from game.rules.scoring import ScoreTable


def play_random(seed: int) -> list[Cell]:
    return random.Random(seed).sample(range(CELLS), CELLS)


def play_heuristic(table: ScoreTable, cards: Iterable[Card]) -> Iterator[Cell]:
    """Yield the cell for each card that most raises the lines' mean scores, if they are filled at random."""
    board = Board.of(geometry_of(table.lines), (None,) * CELLS)
    unseen = ALL_CARDS
    for card in cards:
        unseen ^= 1 << card
        gains = {
            hand: mean_score(table.points, hand | 1 << card, unseen) - mean_score(table.points, hand, unseen)
            for hand in set(board.hands)
            if hand.bit_count() < SIDE
        }
        through = board.geometry.through
        values = {cell: sum(gains[board.hands[line]] for line in through[cell]) for cell in board.empty}
        cell = max(values, key=values.__getitem__)
        board = board.place(cell, card)
        yield cell
