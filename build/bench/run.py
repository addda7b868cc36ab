"""Poker Run: the hint's strength and speed, and the balance of levels and charms.

Run as `python -m build.bench.run [--runs N] [--jobs N]`. It plays the numbered deals from 1 up.
The results are the same on every machine.
"""

import argparse
import os
import random
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from statistics import fmean, median, quantiles

from build.bench.run_players import STYLES, blind_move
from build.bench.timing import timed, verdict
from game.advice.run.moves import play_out
from game.rules.deals import numbered_deck
from game.rules.run.board import Board
from game.rules.run.charms import CHARMS
from game.rules.run.effects import Past
from game.rules.run.game import Run
from game.rules.run.rooms import LEVELS, ROOMS
from game.rules.run.ruleset import rule_set

RUNS, PLAIN_GRIDS, LEAST_PLAIN = 400, 2000, 477
MOVE_MEDIAN_MS, MOVE_WORST_MS, PICK_WORST_MS = 20, 250, 1000
# The least and the most per cent of runs to be won, by player and level. The others are only compared.
WINS: dict[tuple[str, int], tuple[float, float] | None] = {
    ("casual", 1): (30, 55), ("casual", 5): (0, 2.99), ("random", 1): (0, 0.99),
    ("hint", 5): (10, 35), ("hint", 1): (90, 100), ("hint", 3): None,
    **{("first offer", level): None for level in LEVELS},
}  # fmt: skip
LEAST_BLIND_LOSS, LEAST_GAIN_OF_PICKING = 15, 10  # per cent, and points of per cent
TAKEN = (10, 70)  # per cent of a charm's offers
LEAST_SPREAD = 5  # of the best hundredth of grids over the median


@dataclass
class Log:
    """What happened in one run."""

    won: bool = False
    grids: list[tuple[Run, int]] = field(default_factory=list)  # each as it was dealt, and its score
    picks: list[tuple[tuple[str, ...], str]] = field(default_factory=list)  # the offer, and the choice
    move_ms: list[float] = field(default_factory=list)
    pick_ms: list[float] = field(default_factory=list)


def play_run(player: str, level: int, deal: int) -> Log:
    style, chance, run, log = STYLES[player], random.Random(deal), Run(deal, level), Log()
    while run.phase != "over" and not run.won:
        if run.offer:
            index, took = timed(partial(style.choose, run, chance))
            log.pick_ms.append(took)
            if run.phase == "pick":
                log.picks.append((tuple(held.id for held in run.offer), run.offer[index].id))
            run = run.choose(index)
        elif run.phase == "room-over":
            run = run.go_on()
        else:
            dealt = run
            while run.phase == "play" and run.board:
                move, took = timed(partial(style.move, run.board, chance))
                log.move_ms.append(took)
                run = run.play(move)
            log.grids.append((dealt._replace(board=None), run.score))
    log.won = run.won
    return log


def plain_score(deal: int) -> int:
    return play_out(Board.dealt(rule_set((), "", 1), Past(), numbered_deck(deal))).score


def blind_score(dealt: Run) -> int:
    board = dealt.deal_grid().board
    assert board
    while not board.over:
        board = board.play(blind_move(board))
    return board.score


def check(name: str, figure: str, passed: bool) -> bool:
    print(f"{name:44}{figure:34}{verdict(passed)}", flush=True)
    return passed


def measure_row(pool: Executor, player: str, level: int, deals: range) -> tuple[list[Log], bool]:
    logs = list(pool.map(partial(play_run, player, level), deals, chunksize=5))
    name, wins = f"{player}, level {level}", 100 * fmean(log.won for log in logs)
    if bounds := WINS[player, level]:
        return logs, check(name, f"wins {wins:.1f}%", bounds[0] <= wins <= bounds[1])
    print(f"{name:44}wins {wins:.1f}%", flush=True)
    return logs, True


def compare_rows(rows: dict[tuple[str, int], list[Log]]) -> list[bool]:
    wins = {row: 100 * fmean(log.won for log in logs) for row, logs in rows.items()}
    falls = all(
        easier > harder for easier, harder in pairwise(wins["first offer", level] for level in LEVELS)
    )
    gain = wins["hint", 3] - wins["first offer", 3]
    return [
        check("each level is harder", "", falls),
        check("picking over the first offer, level 3", f"{gain:+.1f} points", gain >= LEAST_GAIN_OF_PICKING),
    ]


def measure_charms(logs: list[Log]) -> list[bool]:
    offered = Counter(charm for log in logs for offer, _ in log.picks for charm in offer)
    taken = Counter(charm for log in logs for _, charm in log.picks)
    shares = sorted((100 * taken[charm] / max(1, offered[charm]), charm) for charm in CHARMS)
    print("Taken, in per cent of offers:", ", ".join(f"{charm} {share:.0f}" for share, charm in shares))
    (least, _), (most, _) = shares[0], shares[-1]
    return [check("charms taken", f"{least:.0f}% to {most:.0f}%", TAKEN[0] <= least and most <= TAKEN[1])]


def measure_grids(pool: Executor, logs: list[Log]) -> list[bool]:
    grids = [grid for log in logs for grid in log.grids]
    by_room = [[score for dealt, score in grids if dealt.room == room] for room in range(1, ROOMS + 1)]
    print("Median score in each room:", ", ".join(f"{median(scores):,.0f}" for scores in by_room))
    last = [dealt for dealt, _ in grids if dealt.room == ROOMS]
    loss = 100 - 100 * fmean(pool.map(blind_score, last, chunksize=10)) / fmean(by_room[-1])
    scores = [score for _, score in grids]
    spread = quantiles(scores, n=100)[-1] / median(scores)
    return [
        check("placing blind, in room 6", f"{loss:.1f}% less", loss >= LEAST_BLIND_LOSS),
        check("best hundredth of grids, level 1", f"{spread:.1f} times the median", spread >= LEAST_SPREAD),
    ]


def measure_speed(logs: list[Log]) -> list[bool]:
    moves, picks = [ms for log in logs for ms in log.move_ms], [ms for log in logs for ms in log.pick_ms]
    quick = median(moves) <= MOVE_MEDIAN_MS and max(moves) <= MOVE_WORST_MS
    return [
        check("CPU ms a move", f"median {median(moves):.1f}, worst {max(moves):.0f}", quick),
        check(
            "CPU ms a pick", f"median {median(picks):.0f}, worst {max(picks):.0f}", max(picks) < PICK_WORST_MS
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.run", description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS, help="for each player and level")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in")
    options = parser.parse_args()
    deals = range(1, options.runs + 1)
    with ProcessPoolExecutor(options.jobs) as pool:
        plain = fmean(pool.map(plain_score, range(1, PLAIN_GRIDS + 1), chunksize=50))
        passed = [check("the hint with no charms", f"mean {plain:.1f}", plain >= LEAST_PLAIN)]
        rows: dict[tuple[str, int], list[Log]] = {}
        for row in WINS:
            rows[row], within = measure_row(pool, *row, deals)
            passed.append(within)
        hinted = [log for level in (1, 3, 5) for log in rows["hint", level]]
        passed += compare_rows(rows) + measure_charms(hinted)
        passed += measure_grids(pool, rows["hint", 1]) + measure_speed(hinted)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
