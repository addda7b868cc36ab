"""Poker Solitaire: how many of a middling player's costliest moves Review can give a reason for.

Run as `python -m build.bench.solitaire_reasons [--games N] [--first DEAL] [--jobs N]`. The counts are the
same on every machine.
"""

import argparse
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from build.bench.timing import verdict
from game.advice.solitaire import review
from game.advice.solitaire.rivals import rival_cell
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire

GAMES = 200
LEAST_SHARE = 0.8
MIDDLE_RIVALS = (3, 4)
SLIPS = 0.1  # the share of cards that go to any empty cell


def middling_game(mode: str, deal: int) -> Solitaire:
    """Play a deal with the habits of the two middle rivals, mixed at random, and now and then a slip."""
    game, chance = Solitaire.dealt(TABLES[mode], deal), random.Random(deal)
    while (card := game.card) is not None:
        if chance.random() < SLIPS:
            game = game.place(chance.choice(game.empty_cells))
        else:
            game = game.place(rival_cell(chance.choice(MIDDLE_RIVALS), game.table, game.grid, card))
    return game


def reviewed(mode: str, deal: int) -> tuple[int, list[bool]]:
    """Return a game's score, and whether each of its costliest moves has a reason."""
    game = middling_game(mode, deal)
    found = review(game)
    return game.score, [bool(found.moves[turn].reason) for turn in found.costliest]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.solitaire_reasons", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each score table")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in")
    options = parser.parse_args()
    deals, passed = range(options.first, options.first + options.games), []
    with ProcessPoolExecutor(options.jobs) as pool:
        for mode in TABLES:
            games = list(pool.map(partial(reviewed, mode), deals, chunksize=10))
            moves = [has_reason for _, costliest in games for has_reason in costliest]
            passed.append(fmean(moves) >= LEAST_SHARE)
            print(
                f"{mode:9} mean score {fmean(score for score, _ in games):5.1f}  "
                f"{sum(moves)} of {len(moves)} costliest moves have a reason: {fmean(moves):.1%}  "
                f"at least {LEAST_SHARE:.0%}  {verdict(passed[-1])}",
                flush=True,
            )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
