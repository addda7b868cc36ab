"""Poker Solitaire: the six rivals, and the computer in Waste, Reserve and Shuffle.

Run as `python -m build.bench.solitaire_players [--share X] [--jobs N]`. It plays the numbered deals from
1 up, none of which tuning used. The scores are the same on every machine.
"""

import argparse
import os
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import fmean, median

from build.bench.solitaire import print_scores
from build.bench.timing import timed, verdict
from game.advice.solitaire.computer import play_out
from game.advice.solitaire.rivals import rival_cell
from game.rules.solitaire import MODES

RIVAL_DEALS = {"classic": 2000, "american": 500, "english": 500}
VARIATION_DEALS, SHUFFLE_DEALS = 1000, 300
RIVAL_AIMS, RIVAL_LEEWAY = (250, 330, 400, 470, 535, 595), 20  # in classic
LEAST_GAIN = 10  # the points that Waste and Reserve must add to the American game's mean
LEAST_SHUFFLE, SHUFFLE_LIMIT_MS = 200, 2000


def rival_score(number: int, mode: str, deal: int) -> int:
    game = MODES[mode].dealt(deal)
    while game.card is not None:
        game = game.place(rival_cell(number, game.table, game.grid, game.card))
    return game.score


def computer_game(mode: str, deal: int) -> tuple[int, float]:
    """Let the computer play a deal. Return its score, and the CPU milliseconds of the whole game."""
    return timed(lambda: list(play_out(MODES[mode].dealt(deal)))[-1].score)


def measure_rivals(pool: Executor, mode: str, deals: range) -> bool:
    print(f"Rivals, {mode}", flush=True)
    passed, weaker = [], 0.0
    for number, aim in enumerate(RIVAL_AIMS, start=1):
        scores = list(pool.map(partial(rival_score, number, mode), deals, chunksize=20))
        mean = fmean(scores)
        passed.append(abs(mean - aim) <= RIVAL_LEEWAY if mode == "classic" else mean > weaker)
        limit = f"within {RIVAL_LEEWAY} of {aim}" if mode == "classic" else "above the one before"
        print_scores(f"rival {number}", scores, f"{limit}  {verdict(passed[-1])}")
        weaker = mean
    return all(passed)


def measure_variations(pool: Executor, deals: range, shuffle_deals: range) -> bool:
    def play(mode: str, deals: range) -> tuple[list[int], list[float]]:
        games = list(pool.map(partial(computer_game, mode), deals, chunksize=10))
        return [score for score, _ in games], [ms for _, ms in games]

    print("Variations, and CPU ms a game", flush=True)
    standard, _ = play("american", deals)
    print_scores("american", standard)
    passed = []
    for mode in ("waste", "reserve", "shuffle"):
        scores, times = play(mode, shuffle_deals if mode == "shuffle" else deals)
        limit = LEAST_SHUFFLE if mode == "shuffle" else fmean(standard) + LEAST_GAIN
        passed.append(fmean(scores) >= limit and (mode != "shuffle" or max(times) <= SHUFFLE_LIMIT_MS))
        took = f"median {median(times):.0f} ms, worst {max(times):.0f}"
        print_scores(mode, scores, f"at least {limit:.1f}  {took}  {verdict(passed[-1])}")
    return all(passed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.solitaire_players", description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of deals")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in")
    options = parser.parse_args()

    def deals(count: int) -> range:
        return range(1, 1 + max(2, round(options.share * count)))

    with ProcessPoolExecutor(options.jobs) as pool:
        passed = [measure_rivals(pool, mode, deals(count)) for mode, count in RIVAL_DEALS.items()]
        passed.append(measure_variations(pool, deals(VARIATION_DEALS), deals(SHUFFLE_DEALS)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
