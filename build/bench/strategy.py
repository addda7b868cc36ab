"""Strategy cards: the figures of those that ship, and what it takes to make one.

Run as `python -m build.bench.strategy [GAME]`. One game a run, since a process has but one peak of memory.
"""

import argparse
import resource
import sys
from functools import partial
from pathlib import Path

from build.bench.timing import timed
from game.advice.video.card import Strategy
from game.advice.video.writer import write_strategy
from game.background.work import finished
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in

SECONDS_LIMIT = 60
MIB_LIMIT = 30
FULL_LINES_LIMIT = 60
SHORT_LINES_LIMIT = 32
SHORT_LOSS_LIMIT = 0.2  # points of return


def peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def within_limits(strategy: Strategy) -> bool:
    best, _, full, short = strategy
    return (
        len(full.lines) <= FULL_LINES_LIMIT
        and len(short.lines) <= SHORT_LINES_LIMIT
        and best - short.percent < SHORT_LOSS_LIMIT
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", metavar="GAME", nargs="?", choices=BUILT_IN, default="joker-two-pair")
    table = built_in(parser.parse_args().game)
    print("| Game | `--mode` | Best play | Variance | Full card: lines | loses | Short card: lines | loses |")
    missed = []
    for mode in BUILT_IN:
        strategy = kept_strategy(Path(), built_in(mode))
        if strategy is None or not within_limits(strategy):
            missed.append(mode)
        if strategy:
            best, variance, *cards = strategy
            sizes = " | ".join(f"{len(card.lines)} | {best - card.percent:.4f}" for card in cards)
            print(
                f"| {built_in(mode).title} | `{mode}` | {best:.4f} | {variance:.2f} | {sizes} |", flush=True
            )
    limits = f"{FULL_LINES_LIMIT} lines, or {SHORT_LINES_LIMIT} and a loss under {SHORT_LOSS_LIMIT} if short"
    print(f"Cards that are stale or past the limits ({limits}): {', '.join(missed) or 'none'}")
    before = peak_mib()
    seconds = timed(partial(finished, write_strategy(table)))[1] / 1000
    more = peak_mib() - before
    took = f"{seconds:.0f} s of CPU (limit {SECONDS_LIMIT})"
    print(f"{table.mode}: {took}, {more:.0f} MiB more (limit {MIB_LIMIT})")
    return 0 if not missed and seconds <= SECONDS_LIMIT and more <= MIB_LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())
