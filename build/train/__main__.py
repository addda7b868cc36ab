"""Train the Poker Solitaire advisor's weights. The default settings make the ones that ship."""

import argparse
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from build.train.compiler import compiled
from build.train.selfplay import learn_from
from build.train.training import new_learner, packed_weights, train
from game.advice.solitaire.weights import FOLDER, weights_file
from game.rules.scoring import TABLES, ScoreTable

GAMES = {"classic": 2_000_000, "american": 1_000_000, "english": 1_000_000}
SEED = 1
REPORTS = 10


def make_weights(table: ScoreTable, games: int, seed: int, path: Path) -> None:
    started = time.process_time()
    learner = new_learner(table)
    means, reported = [], 0
    for played, mean in train(table, learner, games, seed, compiled(learn_from)):
        means.append(mean)
        if played * REPORTS // games > reported:
            spent = time.process_time() - started
            print(
                f"{table.mode}: {played:,} games, scoring {fmean(means):.1f}, {spent:.0f} s of CPU",
                flush=True,
            )
            means, reported = [], played * REPORTS // games
    # Replaced in one step, so that a running game never reads half a file.
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(packed_weights(table, learner.weights))
    unfinished.replace(path)
    print(f"{table.mode}: wrote {path}, {path.stat().st_size // 1000} kB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.train", description=__doc__)
    parser.add_argument("--mode", choices=TABLES, action="append", help="a table to train (default: all)")
    parser.add_argument("--games", type=int, help="games of self-play for each table")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write to")
    options = parser.parse_args()
    if options.seed < 0 or (options.games is not None and options.games < 1):
        parser.error("--games must be at least 1, and --seed at least 0")
    if not find_spec("numba"):
        parser.error("training needs numba, which `make train` installs")
    try:
        options.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot write to {options.out}: {error.strerror}")
    for mode in options.mode or TABLES:
        table = TABLES[mode]
        make_weights(table, options.games or GAMES[mode], options.seed, weights_file(table, options.out))


if __name__ == "__main__":
    main()
