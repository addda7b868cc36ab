"""Duel: how often each computer wins, and what it is worth to begin.

Run as `python -m build.bench.solitaire_duel [--games N] [--first DEAL]`. The counts are the same on every
machine. A game is counted as won only with the higher total, though in play a tie goes to the second side.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from typing import TypeAlias

from build.bench.timing import verdict
from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.duel import best_cell, gentle_cell
from game.advice.solitaire.odds import mean_score
from game.rules.bits import bit_set
from game.rules.cards import Card, rank_of
from game.rules.grid import Cell, Grid, Line, empty_cells
from game.rules.scoring import AMERICAN
from game.rules.solitaire.duel import Duel, Side

Chooser: TypeAlias = Callable[[Grid, Card, Side], Cell]

GAMES = 1000


def _any_of(cells: list[Cell], grid: Grid, card: Card) -> Cell:
    return random.Random(2 * bit_set((*grid, card)) + 1).choice(cells)


def _best_cells(worth: Callable[[Line], float], grid: Grid, side: Side) -> list[Cell]:
    """Return the empty cells of the side's best lines."""
    worths = {line: worth(line) for line in side.lines if any(grid[cell] is None for cell in line)}
    best = [line for line in worths if worths[line] == max(worths.values())]
    return [cell for line in best for cell in line if grid[cell] is None]


def at_random(grid: Grid, card: Card, side: Side) -> Cell:
    return _any_of(empty_cells(grid), grid, card)


def _best_for_own_lines(grid: Grid, card: Card, side: Side) -> list[Cell]:
    """Return the cells that raise the exact mean of the side's own lines the most."""
    unseen = ALL_CARDS ^ bit_set((*grid, card))

    def gain(line: Line) -> float:
        hand = bit_set(grid[cell] for cell in line)
        return mean_score(AMERICAN.points, hand | 1 << card, unseen) - mean_score(
            AMERICAN.points, hand, unseen
        )

    return _best_cells(gain, grid, side)


def own_lines_only(grid: Grid, card: Card, side: Side) -> Cell:
    return _any_of(_best_for_own_lines(grid, card, side), grid, card)


def own_lines_in_order(grid: Grid, card: Card, side: Side) -> Cell:
    return min(_best_for_own_lines(grid, card, side))


def beginner(grid: Grid, card: Card, side: Side) -> Cell:
    """Put a card with others of its rank in one of the side's own lines, or else anywhere."""

    def matches(line: Line) -> int:
        return sum(rank_of(held) == rank_of(card) for cell in line if (held := grid[cell]) is not None)

    return _any_of(_best_cells(matches, grid, side), grid, card)


def leads(player: Chooser, other: Chooser, deals: range, *, always_first: bool = False) -> list[int]:
    """Play a game on each deal, with sides and starts alternating, and return the player's final leads."""
    found = []
    for deal in deals:
        side = Side(deal % 2)
        game = Duel.dealt(AMERICAN, deal).begun_by(side if always_first else Side(deal // 2 % 2))
        while (card := game.card) is not None:
            game = game.place((player if game.turn is side else other)(game.grid, card, game.turn))
        found.append(game.lead(side))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.solitaire_duel", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each pair of players")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    options = parser.parse_args()
    deals, passed = range(options.first, options.first + options.games), []
    for name, player, other, least, most in (
        ("the computer against random play", best_cell, at_random, 0.95, 1),
        ("the computer against own lines only", best_cell, own_lines_only, 0.65, 1),
        ("the computer against own lines in order", best_cell, own_lines_in_order, 0.65, 1),
        ("a beginner against the gentle computer", beginner, gentle_cell, 0.4, 0.6),
        ("the first of two computers", best_cell, best_cell, 0, 0.55),
    ):
        start = time.process_time()
        found = leads(player, other, deals, always_first=player is other)
        milliseconds = 1000 * (time.process_time() - start) / len(deals) / 24
        won, drawn = sum(lead > 0 for lead in found) / len(deals), found.count(0) / len(deals)
        passed.append(least <= won <= most)
        print(
            f"{name:40} won {won:6.1%}  tied {drawn:5.1%}  lost {1 - won - drawn:5.1%}  "
            f"{milliseconds:.2f} ms a move  {least:.0%} to {most:.0%}  {verdict(passed[-1])}",
            flush=True,
        )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
