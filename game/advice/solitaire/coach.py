"""Going over a finished game: what each placement cost, and how much of the result was luck."""

from typing import NamedTuple

from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.reasons import Reason, explain
from game.advice.solitaire.search import appraising, views
from game.advice.solitaire.weights import load
from game.background.work import Work, finished, stage
from game.rules.cards import CLUBS, RANKS, make_card
from game.rules.errors import IllegalMoveError
from game.rules.grid import EMPTY_GRID, Cell
from game.rules.hands import Hand
from game.rules.scoring import ScoreTable
from game.rules.solitaire import Solitaire

COSTLIEST = 3
# A loss under this share of a pair's points is too small for the weights to be sure of.
REAL_LOSS = 0.1
# Binary fractions add up without rounding, so that par, luck and skill make the score exactly.
_STEPS_PER_POINT = 1024


class Placement(NamedTuple):
    cell: Cell
    best: Cell  # the cell that the advisor would have chosen
    loss: float  # the expected points given up by not choosing `best`
    expected: float  # the final score expected after this move
    missed: bool  # whether the loss is large enough to be sure of
    reason: Reason  # why `best` is better, if it was missed


class Review(NamedTuple):
    par: float  # the score expected before the first card
    moves: tuple[Placement, ...]
    costliest: tuple[int, ...]  # indices into `moves`, worst first
    skill: float  # minus the losses, so never above 0
    luck: float  # what the cards added: par + luck + skill is the score


def review(game: Solitaire) -> Review:
    return finished(reviewing(game))


def reviewing(game: Solitaire) -> Work[Review]:
    """Review a finished game, in short slices."""
    if not game.over:
        raise IllegalMoveError("only a finished game can be reviewed")
    moves = []
    for turn, cell in enumerate(game.placements):
        done = turn / len(game.placements)
        moves.append((yield from stage(_move(game.rewound(turn), cell), done, done)))
        yield len(moves) / len(game.placements)
    costly = [turn for turn, move in enumerate(moves) if move.missed]
    costly.sort(key=lambda turn: -moves[turn].loss)
    par = yield from _par(game.table)
    skill = 0 - sum(move.loss for move in moves)  # not a plain minus, which makes -0.0 of a faultless game
    return Review(par, tuple(moves), tuple(costly[:COSTLIEST]), skill, game.score - par - skill)


def _move(before: Solitaire, cell: Cell) -> Work[Placement]:
    table, grid, card = before.table, before.grid, before.cards[len(before.placements)]
    advice, losses = yield from appraising(table, grid, card)
    yield 0.0
    loss = _rounded(losses[cell])
    missed = loss >= REAL_LOSS * table.points[Hand.PAIR]
    reason = explain(table, grid, card, advice.cell, cell) if missed else ()
    return Placement(cell, advice.cell, loss, advice.expected - losses[cell], missed, reason)


def _par(table: ScoreTable) -> Work[float]:
    # On an empty grid one suit is as good as another.
    clubs = [make_card(rank, CLUBS) for rank in range(len(RANKS))]
    total = 0
    for card in clubs:
        total += max(views(table, EMPTY_GRID, card, ALL_CARDS ^ 1 << card)[0].values.values())
        yield 1.0
    return _rounded(total / (len(clubs) * load(table).units))


def _rounded(points: float) -> float:
    return round(points * _STEPS_PER_POINT) / _STEPS_PER_POINT
