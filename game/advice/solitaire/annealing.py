"""Simulated annealing over switches of two cards, for a score table that scores rows and columns."""

import random
from collections.abc import Sequence
from itertools import combinations

from game.background.pacing import give_way
from game.background.work import Work, stage
from game.rules.cards import RANKS, SUITS, Card, make_card, rank_of, suit_of
from game.rules.grid import CELLS, SIDE, Grid
from game.rules.hands import classify
from game.rules.scoring import ScoreTable

RUNS = 4
SWEEPS = 300  # in each run; a sweep tries all 300 switches once
# The loss in American points at which a switch is never taken, at the start of a run and at its end.
HOT, COLD = 34, 14

# A line is a sum of its cards' codes: three bits count each suit, and above those each rank.
_RANKS_FROM = 3 * len(SUITS)
_SUIT_COUNTS = (1 << _RANKS_FROM) - 1
_FLUSHES = [SIDE << 3 * suit for suit in range(len(SUITS))]


class _Points(dict[int, int]):
    """A line's points by its counts of ranks, worked out when first wanted."""

    def __init__(self, table: ScoreTable, *, suited: bool) -> None:
        self._points, self._suits = table.points, 1 if suited else len(SUITS)

    def __missing__(self, counts: int) -> int:
        ranks = [rank for rank in range(len(RANKS)) for _ in range(counts >> 3 * rank & 0b111)]
        cards = [make_card(rank, place % self._suits) for place, rank in enumerate(ranks)]
        self[counts] = self._points[classify(cards)]
        return self[counts]


def anneal(table: ScoreTable, cards: Sequence[Card]) -> Work[Grid]:
    """Find the best grid met in a fixed number of tries, which are the same on every machine."""
    plain, suited = _Points(table, suited=False), _Points(table, suited=True)
    by_suits = [suited if counts in _FLUSHES else plain for counts in range(_SUIT_COUNTS + 1)]
    coded = {1 << _RANKS_FROM + 3 * rank_of(card) | 1 << 3 * suit_of(card): card for card in cards}
    results = []
    for seed in range(RUNS):
        run = _run(table, by_suits, list(coded), seed)
        results.append((yield from stage(run, seed / RUNS, (seed + 1) / RUNS)))
    _, best = max(results)
    return tuple(coded[code] for code in best)


def _run(
    table: ScoreTable, by_suits: list[_Points], grid: list[int], seed: int
) -> Work[tuple[int, list[int]]]:
    chance = random.Random(seed).random
    through = [[n for n, line in enumerate(table.lines) if cell in line] for cell in range(CELLS)]
    # For each switch, the two rows and the two columns that trade a card.
    switches = [
        (first, second, [(a, b) for a, b in zip(through[first], through[second], strict=True) if a != b])
        for first, second in combinations(range(CELLS), 2)
    ]
    lines = [sum(grid[cell] for cell in line) for line in table.lines]
    scores = [by_suits[line & _SUIT_COUNTS][line >> _RANKS_FROM] for line in lines]
    best = sum(scores), grid.copy()
    for sweep in range(SWEEPS):
        give_way()
        yield sweep / SWEEPS
        heat = HOT + (COLD - HOT) * sweep // SWEEPS
        for first, second, trades in switches:
            change, gain = grid[second] - grid[first], 0
            for a, b in trades:
                one, other = lines[a] + change, lines[b] - change
                gain += by_suits[one & _SUIT_COUNTS][one >> _RANKS_FROM] - scores[a]
                gain += by_suits[other & _SUIT_COUNTS][other >> _RANKS_FROM] - scores[b]
            # A sixth power stands in for the usual exponential, whose last digit differs between machines.
            if gain <= -heat or (heat + gain) ** 6 < heat**6 * chance():
                continue
            grid[first], grid[second] = grid[second], grid[first]
            for a, b in trades:
                for line, added in ((a, change), (b, -change)):
                    lines[line] += added
                    scores[line] = by_suits[lines[line] & _SUIT_COUNTS][lines[line] >> _RANKS_FROM]
            if sum(scores) > best[0]:
                best = sum(scores), grid.copy()
    return best
