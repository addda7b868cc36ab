"""Finishes: a good grid has a few cards lifted out, and every way of putting them back is scored."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from build.circuit.hands import deal_hands, written
from game.rules.cards import DECK, Card
from game.rules.circuit.challenge import Challenge
from game.rules.grid import CELLS, COLUMNS, ROWS, Cell, Grid, switched, with_card
from game.rules.hands import Hand, classify
from game.rules.scoring import TABLES, ScoreTable, score_lines

Way: TypeAlias = tuple[Cell, ...]  # where each card to come goes

_NEAR = (0.45, 0.7)  # one star and two begin at these shares of the way from the worst score to the best
_POLISH = 150  # switches that are tried on a grid, so that it looks played


class FinishPlan(NamedTuple):
    title: str
    teaching: str
    mode: str
    empty: int
    hands: tuple[Hand, ...]  # the hands that the best finish completes
    temptation: Hand = Hand.PAIR  # some card can make this at once, but then misses the best score

    def make(self, number: int, random: Random) -> Challenge:
        table = TABLES[self.mode]
        while True:
            grid, cards, way = self._position(table, random)
            if not self._tempts(table, grid, cards, way):
                continue
            scores = all_finishes(table, grid, cards)
            goal, ranked = scores[way], sorted(scores.values())
            marks = [ranked[0] + near * (goal - ranked[0]) for near in _NEAR]
            marks = [next(score for score in ranked if score >= mark) for mark in marks]
            lead = (goal - ranked[0]) * max(0, 6 - self.empty) / 20  # a short finish needs a clear best
            if ranked[-2] + lead < goal and marks[0] < marks[1] < goal:
                break
        lines = (*(written(itemgetter(*row)(grid)) for row in ROWS), written(cards))
        solution = tuple(f"place {cell}" for cell in way)
        return Challenge(
            number, "finish", "solitaire", self.mode, self.title, self.teaching, lines, solution, goal,
            (*map(int, marks), goal),
        )  # fmt: skip

    def _position(self, table: ScoreTable, random: Random) -> tuple[Grid, list[Card], Way]:
        lines = random.sample(random.choice((ROWS, COLUMNS)), len(self.hands))
        placed = {
            cell: card
            for line, hand in zip(lines, deal_hands(self.hands, random), strict=True)
            for cell, card in zip(line, random.sample(hand, len(hand)), strict=True)
        }
        others = iter(random.sample([card for card in DECK if card not in placed.values()], CELLS))
        grid: Grid = tuple(placed[cell] if cell in placed else next(others) for cell in range(CELLS))
        groups = [*lines, [cell for cell in range(CELLS) if cell not in placed]]
        for _ in range(_POLISH):
            tried = switched(grid, *random.sample(random.choice(groups), 2))
            grid = max(tried, grid, key=lambda each: _points(table, each, unfinished=False))
        lifted = [random.choice(line) for line in lines]
        lifted += random.sample(
            [cell for cell in range(CELLS) if cell not in lifted], self.empty - len(lines)
        )
        random.shuffle(lifted)
        cards = [card for cell in lifted if (card := grid[cell]) is not None]
        return tuple(None if cell in lifted else card for cell, card in enumerate(grid)), cards, tuple(lifted)

    def _tempts(self, table: ScoreTable, grid: Grid, cards: Sequence[Card], way: Way) -> bool:
        """Return whether a greedy player would go wrong, whether or not unfinished lines are counted."""
        lure = table.points[self.temptation]
        return all(
            any(
                best > taken and best >= lure
                for taken, best in _gains(table, grid, cards, way, unfinished=unfinished)
            )
            for unfinished in (False, True)
        )


def all_finishes(table: ScoreTable, grid: Grid, cards: Sequence[Card]) -> dict[Way, int]:
    empty = [cell for cell, card in enumerate(grid) if card is None]
    points = cache(lambda hand: table.points[classify(hand)])
    lines = [itemgetter(*line) for line in table.lines]
    scores, full = {}, list(grid)
    for way in permutations(empty):
        for cell, card in zip(way, cards, strict=True):
            full[cell] = card
        scores[way] = sum([points(line(full)) for line in lines])
    return scores


def _points(table: ScoreTable, grid: Grid, *, unfinished: bool) -> int:
    return sum(line.points for line in score_lines(table, grid) if unfinished or line.finished)


def _gains(
    table: ScoreTable, grid: Grid, cards: Sequence[Card], way: Way, *, unfinished: bool
) -> Iterator[tuple[int, int]]:
    """List, for each card, what it scores at once in its cell, and the most that it could."""
    for index, card in enumerate(cards):
        before = _points(table, grid, unfinished=unfinished)
        after = [_points(table, with_card(grid, cell, card), unfinished=unfinished) for cell in way[index:]]
        yield after[0] - before, max(after) - before
        grid = with_card(grid, way[index], card)
