"""The exact best score, by branch and bound over what the four hands are to be.

A recipe says "three kings and two fives" or "five hearts" without choosing the cards, so even a deal
with a thousand flushes has few recipes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import Literal, NamedTuple, TypeAlias

from game.advice.attack.cells import ALL_CELLS, Cells, cell_set
from game.rules.attack import CELLS, COLUMN_COUNT, POINTS, ROW_COUNT
from game.rules.cards import RANKS, SUITS, Card, check_cards, rank_of, suit_of
from game.rules.errors import CardError
from game.rules.hands import ROYAL_RANKS, STRAIGHTS, Hand


class Need(NamedTuple):
    """So many cards from a pool: a rank's cards, a suit's, or the very five of a straight flush."""

    kind: Literal["exact", "rank", "suit"]
    pool: Cells
    size: int


class Goal(NamedTuple):
    """One hand to make. Any cards may fill it up to five."""

    points: int
    needs: tuple[Need, ...]


Recipe: TypeAlias = tuple[Goal, ...]


def best_score(cards: Sequence[Card]) -> int:
    """The highest score of any arrangement of the 20 cards."""
    return recipe_points(best_recipes(cards)[0])


def recipe_points(recipe: Recipe) -> int:
    return sum(goal.points for goal in recipe)


def best_recipes(cards: Sequence[Card]) -> list[Recipe]:
    """Every recipe for the best score."""
    if len(cards) != CELLS:
        raise CardError(f"a Poker Attack deal has {CELLS} cards, not {len(cards)}")
    check_cards(cards)
    found: list[Recipe] = []
    best = 0

    def extend(recipe: Recipe, needs: tuple[Need, ...], goals: Sequence[Goal]) -> None:
        nonlocal best
        points, rows_left = recipe_points(recipe), ROW_COUNT - len(recipe)
        if not rows_left:
            if points > best:
                best = points
                found.clear()
            found.append(recipe)
            return
        for index, goal in enumerate(goals):
            if points + rows_left * goal.points < best:
                break
            if can_meet(together := needs + goal.needs, ALL_CELLS):
                extend((*recipe, goal), together, goals[index:])

    possible = (goal for goal in _goals(cards) if can_meet(goal.needs, ALL_CELLS))
    extend((), (), sorted(possible, key=lambda goal: -goal.points))
    return found


def can_meet(needs: Iterable[Need], free: Cells) -> bool:
    """Whether the `free` cards can meet all the needs at once."""
    ranks: dict[Cells, int] = defaultdict(int)
    suits: dict[Cells, int] = defaultdict(int)
    for kind, pool, size in needs:
        if kind == "exact":
            if pool & ~free:
                return False
            free ^= pool
        else:
            (ranks if kind == "rank" else suits)[pool] += size
    for pool, size in ranks.items():
        if (pool & free).bit_count() < size:
            return False
    # Hall's condition: every group of suits must keep enough cards when the ranks avoid it all they can.
    groups = [(0, 0)]
    for suit, size in suits.items():
        groups += [(group | suit & free, wanted + size) for group, wanted in groups]
    for group, wanted in groups[1:]:
        taken = sum(max(0, size - (pool & free & ~group).bit_count()) for pool, size in ranks.items())
        if group.bit_count() - taken < wanted:
            return False
    return True


def _goals(cards: Sequence[Card]) -> Iterator[Goal]:
    ranks = [_cells_with(map(rank_of, cards), rank) for rank in range(len(RANKS))]
    suits = [_cells_with(map(suit_of, cards), suit) for suit in range(len(SUITS))]
    for suit in suits:
        yield _goal(Hand.FLUSH, Need("suit", suit, COLUMN_COUNT))
    for run in STRAIGHTS:
        yield _goal(Hand.STRAIGHT, *(Need("rank", ranks[rank], 1) for rank in sorted(run)))
        for suit in suits:
            suited_run = suit & sum(ranks[rank] for rank in run)
            if suited_run.bit_count() == COLUMN_COUNT:
                hand = Hand.ROYAL_FLUSH if run == ROYAL_RANKS else Hand.STRAIGHT_FLUSH
                yield _goal(hand, Need("exact", suited_run, COLUMN_COUNT))
    yield from _matched_goals([pool for pool in ranks if pool.bit_count() > 1])
    yield _goal(Hand.NOTHING)


def _matched_goals(ranks: Sequence[Cells]) -> Iterator[Goal]:
    for pool in ranks:
        for hand, size in ((Hand.FOUR_OF_A_KIND, 4), (Hand.THREE_OF_A_KIND, 3), (Hand.PAIR, 2)):
            yield _goal(hand, Need("rank", pool, size))
    for three, two in permutations(ranks, 2):
        yield _goal(Hand.FULL_HOUSE, Need("rank", three, 3), Need("rank", two, 2))
    for first, second in combinations(ranks, 2):
        yield _goal(Hand.TWO_PAIR, Need("rank", first, 2), Need("rank", second, 2))


def _goal(hand: Hand, *needs: Need) -> Goal:
    return Goal(POINTS[hand], needs)


def _cells_with(values: Iterable[int], wanted: int) -> Cells:
    return cell_set(cell for cell, value in enumerate(values) if value == wanted)
