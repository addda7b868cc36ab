"""Proves a board's goal and par, and measures what makes it hard."""

from collections.abc import Sequence
from typing import NamedTuple

from build.circuit.puzzles import best_splits, fewest_moves, moves_of, must_break
from game.advice.attack import best_score
from game.advice.attack.cells import Split
from game.rules.attack import CELLS, Level, Move, apply_move, row_hands, score_grid
from game.rules.bits import bit_set, members
from game.rules.cards import Card
from game.rules.hands import Hand


class Proof(NamedTuple):
    level: Level
    cards: tuple[Card, ...]
    goal: int
    solution: tuple[Move, ...]  # one of the shortest
    ways: int  # how many first moves begin a shortest solution
    trap: bool  # some moves gain points at once, and none of those that gain most is among the ways
    broken: Hand  # the best hand on the board that every best arrangement takes apart


def prove(level: Level, cards: tuple[Card, ...], most: int) -> Proof | None:
    """Return a board's proof, or None if it is solved already or takes more than `most` moves."""
    splits = best_splits(cards)
    if not (solution := fewest_moves(level, splits, most)):
        return None
    par, moves = len(solution), moves_of(level)
    nearest = [split for split in splits if fewest_moves(level, [split], par) is not None]
    after = {move: rearranged(nearest, apply_move(range(CELLS), move)) for move in moves}
    ways = {move for move in moves if fewest_moves(level, after[move], par - 1) is not None}
    scores = {move: score_grid(apply_move(cards, move)) for move in moves}
    top = max(scores.values())
    trap = top > score_grid(cards) and all(scores[move] < top for move in ways)
    return Proof(
        level, cards, best_score(cards), tuple(solution), len(ways), trap, broken_hand(cards, splits)
    )


def broken_hand(cards: Sequence[Card], splits: Sequence[Split]) -> Hand:
    """Return the best hand on the board that none of the splits keeps together."""
    return max((hand for hand in row_hands(cards) if must_break(cards, splits, hand)), default=Hand.NOTHING)


def rearranged(splits: Sequence[Split], came_from: Sequence[int]) -> list[Split]:
    """Return the splits as they lie once each cell has taken the card of the cell that `came_from` names."""
    went_to = {source: cell for cell, source in enumerate(came_from)}
    return [tuple(bit_set(went_to[cell] for cell in members(hand)) for hand in split) for split in splits]
