"""Turning recipes into splits, which are the ways to share the 20 cards among four hands."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.advice.attack.cells import ALL_CELLS, ROWS, Cells, Split, subsets
from game.advice.attack.recipes import Need, Recipe, can_meet
from game.background.work import Work
from game.rules.attack import COLUMN_COUNT, ROW_COUNT

MOST_SPLITS = 4000
_SPLITS_IN_A_SLICE = 100


def best_splits(recipes: Sequence[Recipe]) -> Work[list[Split]]:
    """Find all the splits that follow the recipes, or when there are too many a share of each recipe's."""
    found: dict[Split, None] = {}
    budget = MOST_SPLITS
    for index, recipe in enumerate(recipes):
        share = max(1, budget // (len(recipes) - index))
        for split in islice(follow(recipe), share):
            found[tuple(sorted(split))] = None
            budget -= 1
            if budget % _SPLITS_IN_A_SLICE == 0:
                yield min(1.0, 1 - budget / MOST_SPLITS)
    return list(found)


def follow(recipe: Recipe) -> Iterator[Split]:
    # Kinds sort as exact, rank, suit: the narrowest choices come first.
    steps = sorted((need, hand) for hand, goal in enumerate(recipe) for need in goal.needs)
    needs = [need for need, _ in steps]
    for hand, goal in enumerate(recipe):
        if spare := COLUMN_COUNT - sum(need.size for need in goal.needs):
            steps.append((Need("suit", ALL_CELLS, spare), hand))

    def fill(step: int, split: Split, free: Cells) -> Iterator[Split]:
        if step == len(steps):
            yield split
            return
        need, hand = steps[step]
        choices = subsets(need.pool & free, need.size)
        for cells in sorted(choices, key=lambda cells: -_most_in_a_row(split[hand] | cells)):
            if len(choices) == 1 or can_meet(needs[step + 1 :], free ^ cells):
                yield from fill(
                    step + 1, (*split[:hand], split[hand] | cells, *split[hand + 1 :]), free ^ cells
                )

    return fill(0, (0,) * ROW_COUNT, ALL_CELLS)


def _most_in_a_row(cells: Cells) -> int:
    return max([(cells & row).bit_count() for row in ROWS])
