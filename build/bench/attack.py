"""Poker Attack: the speed of the best score, and the length and speed of solutions.

Run as `python -m build.bench.attack [--solved FILE]`. FILE has a JSON object on each line, such as
{"cards": ["As", ...], "best": 620, "fewest_moves": {"any": 6, "adjacent": 12, "slider": 11}}.
"""

import argparse
import json
import random
import statistics
import sys
from collections.abc import Sequence
from functools import partial, reduce
from itertools import permutations
from pathlib import Path
from typing import NamedTuple, TypeAlias

from build.bench.timing import timed, verdict
from game.advice.attack import best_score, solve
from game.advice.attack.distances import LAST_MEASURED
from game.advice.attack.recipes import best_recipes
from game.advice.attack.splits import best_splits
from game.advice.attack.stepwise import place_one_at_a_time
from game.background.work import finished
from game.rules.attack import CELLS, LEVELS, Level, apply_move, is_legal, score_grid
from game.rules.cards import RANKS, SUITS, Card, make_card, parse_cards
from game.rules.deals import numbered_deck

SCORED_DEALS = 1000  # of each sort: numbered, and crowded
SOLVED_DEALS = 50
MEDIAN_LIMIT_MS = 20
WORST_LIMIT_MS = 500
SOLVE_LIMIT_MS = 2000
RATIO_LIMITS = {"any": 1.1, "adjacent": 1.4, "slider": 2.0}

Deal: TypeAlias = tuple[Card, ...]


class Solved(NamedTuple):
    cards: Deal
    best: int
    fewest_moves: dict[str, int]


def numbered_deals(count: int) -> list[Deal]:
    return [numbered_deck(deal)[:CELLS] for deal in range(1, count + 1)]


def crowded_deals(count: int) -> list[Deal]:
    """Return deals from few suits and few ranks, which have the most hands to choose among."""
    generator = random.Random(1)
    deals = []
    for _ in range(count):
        suits = generator.randint(2, len(SUITS))
        ranks = generator.sample(range(len(RANKS)), generator.randint(-(-CELLS // suits), len(RANKS)))
        deals.append(tuple(generator.sample([make_card(r, s) for r in ranks for s in range(suits)], CELLS)))
    return deals


def read_solved(path: str) -> list[Solved]:
    try:
        entries = [json.loads(line) for line in Path(path).read_bytes().splitlines() if line.strip()]
        solved = [Solved(parse_cards(" ".join(e["cards"])), e["best"], e["fewest_moves"]) for e in entries]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise argparse.ArgumentTypeError(f"cannot read solved deals from {path}: {error!r}") from error
    if not solved:
        raise argparse.ArgumentTypeError(f"{path} has no deals")
    return solved


def check(label: str, value: float, limit: float, digits: int = 0) -> bool:
    print(f"  {label:52}{value:9.{digits}f}   limit {limit:<6g}{verdict(value <= limit)}", flush=True)
    return value <= limit


def note(label: str, value: float) -> None:
    print(f"  {label:52}{value:9.1f}", flush=True)


def measure_best_score(solved: Sequence[Solved]) -> list[bool]:
    print(f"Best score, on {SCORED_DEALS} numbered and {SCORED_DEALS} crowded deals")
    deals = numbered_deals(SCORED_DEALS)
    scores, times = zip(*(timed(partial(best_score, deal)) for deal in deals), strict=True)
    crowded = [timed(partial(best_score, deal))[1] for deal in crowded_deals(SCORED_DEALS)]
    note("mean best score, numbered", statistics.mean(scores))
    note("mean score as dealt, numbered", statistics.mean(map(score_grid, deals)))
    results = [
        check("median ms, numbered", statistics.median(times), MEDIAN_LIMIT_MS, 1),
        check("worst ms, numbered", max(times), WORST_LIMIT_MS),
        check("worst ms, crowded", max(crowded), WORST_LIMIT_MS),
    ]
    if solved:
        wrong = sum(best_score(deal.cards) != deal.best for deal in solved)
        results.append(check(f"wrong scores in {len(solved)} solved deals", wrong, 0))
    return results


def baseline_moves(level: Level, deal: Deal) -> int:
    """Count the moves of a simple player, who moves one card at a time to a best arrangement."""
    split = finished(best_splits(best_recipes(deal)))[0]
    return min(len(place_one_at_a_time(level, rows)) for rows in permutations(split))


def measure_level(level: Level, solved: Sequence[Solved]) -> list[bool]:
    print(f"{level.mode}, on {SOLVED_DEALS} numbered, {SOLVED_DEALS} crowded and {len(solved)} solved deals")
    numbered = numbered_deals(SOLVED_DEALS)
    lengths, times, wrong = {}, [], 0
    for deal in [*numbered, *crowded_deals(SOLVED_DEALS), *(known.cards for known in solved)]:
        LAST_MEASURED.clear()  # every deal is timed as a first one would be
        solution, elapsed = timed(partial(solve, level, deal))
        arrives = score_grid(reduce(apply_move, solution.moves, deal)) == best_score(deal)
        wrong += not (arrives and all(is_legal(level, move) for move in solution.moves))
        lengths[deal] = len(solution.moves)
        times.append(elapsed)
    note("mean moves, numbered", statistics.mean(lengths[deal] for deal in numbered))
    note("the same, one card at a time", statistics.mean(baseline_moves(level, deal) for deal in numbered))
    note("median ms, tables included", statistics.median(times))
    results = [
        check("worst ms, tables included", max(times), SOLVE_LIMIT_MS),
        check("wrong solutions", wrong, 0),
    ]
    if solved:
        fewest = sum(known.fewest_moves[level.mode] for known in solved)
        ratio = sum(lengths[known.cards] for known in solved) / max(1, fewest)
        results.append(check("moves over the fewest, solved", ratio, RATIO_LIMITS[level.mode], 3))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--solved", metavar="FILE", type=read_solved, default=[], help="deals with known answers"
    )
    solved = parser.parse_args().solved
    print("Poker Attack: times are CPU time")
    results = measure_best_score(solved)
    for level in LEVELS.values():
        results += measure_level(level, solved)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
