"""Simulated players of Poker Run, from one who follows every hint to one who plays at random."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.advice.run.moves import best_move
from game.advice.run.picks import best_offer
from game.advice.run.worth import Worth
from game.background.work import finished
from game.rules.grid import empty_cells
from game.rules.run.board import DECLINE, Board, Move
from game.rules.run.game import Run
from game.rules.run.ruleset import rule_set

_CARELESS_SHARE, _CARELESS_CELLS = 0.45, 6


class Style(NamedTuple):
    choose: Callable[[Run, random.Random], int]
    move: Callable[[Board, random.Random], Move]


def _hinted_offer(run: Run, chance: random.Random) -> int:
    return finished(best_offer(run))


def _first_offer(run: Run, chance: random.Random) -> int:
    return 0


def _any_offer(run: Run, chance: random.Random) -> int:
    return chance.randrange(len(run.offer))


def _hinted_move(board: Board, chance: random.Random) -> Move:
    return best_move(board)


def _casual_move(board: Board, chance: random.Random) -> Move:
    move = best_move(board)
    if board.card is None or not isinstance(move, int) or chance.random() >= _CARELESS_SHARE:
        return move
    gains = Worth(board).gains(board.card)
    return chance.choice(sorted(gains, key=gains.__getitem__)[-_CARELESS_CELLS:])


def _any_move(board: Board, chance: random.Random) -> Move:
    return DECLINE if board.card is None else chance.choice(empty_cells(board.grid))


def blind_move(board: Board) -> Move:
    """Use powers as the hint does, but place each card as if there were no charms or house rule."""
    move = best_move(board)
    return best_move(board._replace(rules=rule_set((), "", 1), wild=0)) if isinstance(move, int) else move


STYLES = {
    "hint": Style(_hinted_offer, _hinted_move),
    "first offer": Style(_first_offer, _hinted_move),
    "casual": Style(_first_offer, _casual_move),
    "random": Style(_any_offer, _any_move),
}
