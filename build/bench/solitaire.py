"""Poker Solitaire: the advisor's strength and speed, beside two untrained players.

Run as `python -m build.bench.solitaire [--deals N] [--jobs N]`. It plays the numbered deals from 1 up, none
of which training uses. The scores are the same on every machine.
"""

import argparse
import os
import statistics
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from typing import NamedTuple

from build.bench.solitaire_baselines import play_heuristic, play_random
from build.bench.timing import timed, verdict
from game.advice.solitaire import advise
from game.advice.solitaire.geometry import TRANSPOSED
from game.rules.scoring import TABLES, ScoreTable
from game.rules.solitaire import Solitaire

DEALS = 5000
LEAST_SCORES = {"classic": 590, "american": 125, "english": 54.5}
MEDIAN_LIMIT_MS = 20
WORST_LIMIT_MS = 250
OPENING = 8  # cards that the heuristic places before the advisor takes over
DEALS_PER_OPENING = 10


class Played(NamedTuple):
    score: int
    expected: float  # at the advisor's first move
    move_ms: list[float]


def baseline_scores(table: ScoreTable, deal: int) -> tuple[int, int]:
    game = Solitaire.dealt(table, deal)
    return game.place(*play_random(deal)).score, game.place(*play_heuristic(table, game.cards)).score


def advisor_game(table: ScoreTable, opening: int, transposed: bool, deal: int) -> Played:
    game = Solitaire.dealt(table, deal)
    cells = play_heuristic(table, game.cards[:opening])
    game = game.place(*(TRANSPOSED[cell] if transposed else cell for cell in cells))
    forecasts, move_ms = [], []
    while (card := game.card) is not None:
        advice, elapsed = timed(partial(advise, table, game.grid, card))
        move_ms.append(elapsed)
        forecasts.append(advice.expected)
        game = game.place(advice.cell)
    return Played(game.score, forecasts[0], move_ms)


def print_scores(label: str, scores: Sequence[int], remark: str = "") -> None:
    error = statistics.stdev(scores) / sqrt(len(scores))
    line = f"  {label:34}{len(scores):6}{statistics.fmean(scores):9.2f} +-{error:5.2f}  {remark}"
    print(line.rstrip(), flush=True)


def _report_games(label: str, games: list[Played], limit: float) -> bool:
    scores = [game.score for game in games]
    passed = statistics.fmean(scores) >= limit
    expected = statistics.fmean(game.expected for game in games)
    print_scores(label, scores, f"expected {expected:6.2f}  limit {limit:5.1f}  {verdict(passed)}")
    return passed


def _report_times(games: list[Played]) -> bool:
    times = [ms for game in games for ms in game.move_ms]
    median, worst = statistics.median(times), max(times)
    passed = median <= MEDIAN_LIMIT_MS and worst <= WORST_LIMIT_MS
    print(
        f"  CPU ms a move: median {median:.1f} (limit {MEDIAN_LIMIT_MS}), "
        f"mean {statistics.fmean(times):.1f}, worst {worst:.0f} (limit {WORST_LIMIT_MS})  {verdict(passed)}",
        flush=True,
    )
    return passed


def measure(table: ScoreTable, count: int, jobs: int) -> bool:
    print(f"{table.mode:36}{'deals':>6}{'mean':>9}", flush=True)
    deals = range(1, count + 1)
    # Workers of their own, so that collecting the baseline's large cache is never timed as a move.
    with ProcessPoolExecutor(jobs) as pool:
        random, heuristic = zip(*pool.map(partial(baseline_scores, table), deals, chunksize=50), strict=True)
    print_scores("random", random)
    print_scores("heuristic", heuristic)
    with ProcessPoolExecutor(jobs) as pool:
        return _measure_advisor(pool, table, deals, heuristic)


def _measure_advisor(pool: Executor, table: ScoreTable, deals: range, heuristic: Sequence[int]) -> bool:
    games = list(pool.map(partial(advisor_game, table, 0, False), deals, chunksize=10))
    passed = [_report_games("advisor", games, LEAST_SCORES[table.mode])]
    few = deals[: max(2, len(deals) // DEALS_PER_OPENING)]
    # The advisor should finish the heuristic's games better than the heuristic does.
    limit = statistics.fmean(heuristic[: len(few)])
    for label, transposed in ((f"after {OPENING} heuristic cards", False), ("the same, transposed", True)):
        finished = list(pool.map(partial(advisor_game, table, OPENING, transposed), few, chunksize=10))
        passed.append(_report_games(label, finished, limit))
        games += finished
    return _report_times(games) and all(passed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.solitaire", description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in")
    parser.add_argument("--mode", choices=TABLES, action="append", help="a table to measure (default: all)")
    options = parser.parse_args()
    if options.deals < 2 or options.jobs < 1:
        parser.error("--deals must be at least 2, and --jobs at least 1")
    print("Poker Solitaire: mean score and its standard error, and what the advisor expected at first")
    passed = [measure(TABLES[mode], options.deals, options.jobs) for mode in options.mode or TABLES]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
