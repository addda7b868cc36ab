"""The exact best score, by branch and bound over what the four hands are to be.

A recipe says "three kings and two fives" or "five hearts" without choosing the cards, so even a deal
with a thousand flushes has few recipes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from game.advice.attack.cells import ALL_CELLS, Cells
from game.background.pacing import give_way
from game.rules.attack import CELLS, COLUMN_COUNT, POINTS, ROW_COUNT
from game.rules.bits import bit_set
from game.rules.cards import RANKS, SUITS, Card, check_cards, rank_of, suit_of
from game.rules.errors import CardError
from game.rules.hands import ROYAL_RANKS, STRAIGHTS, Hand

# A tally has four bits for each rank. The top one is a guard, which clears when too many cards are taken.
_GUARDS = sum(8 << 4 * rank for rank in range(len(RANKS)))


class Need(NamedTuple):
    """A number of cards to take from one rank, from one suit, or from the five of a straight flush."""

    kind: Literal["exact", "rank", "suit"]
    pool: Cells
    size: int


class Goal(NamedTuple):
    """One hand to make. Any cards may fill it up to five."""

    points: int
    needs: tuple[Need, ...]
    ranks: int  # how many cards of each rank it takes, as a tally


Recipe: TypeAlias = tuple[Goal, ...]


def best_score(cards: Sequence[Card]) -> int:
    """Return the highest score of any arrangement of the 20 cards."""
    return recipe_points(best_recipes(cards)[0])


def recipe_points(recipe: Recipe) -> int:
    return sum(goal.points for goal in recipe)


def best_recipes(cards: Sequence[Card]) -> list[Recipe]:
    """Return every recipe for the best score."""
    if len(cards) != CELLS:
        raise CardError(f"a Poker Attack deal has {CELLS} cards, not {len(cards)}")
    check_cards(cards)
    found: list[Recipe] = []
    best = 0

    def extend(recipe: Recipe, needs: tuple[Need, ...], goals: Sequence[Goal], stock: int) -> None:
        nonlocal best
        give_way()
        points, rows_left = recipe_points(recipe), ROW_COUNT - len(recipe)
        if not rows_left:
            if points > best:
                best = points
                found.clear()
            found.append(recipe)
            return
        goals = [goal for goal in goals if (stock - goal.ranks) & _GUARDS == _GUARDS]
        for index, goal in enumerate(goals):
            if points + rows_left * goal.points < best:
                break
            if can_meet(together := needs + goal.needs, ALL_CELLS):
                extend((*recipe, goal), together, goals[index:], stock - goal.ranks)

    best_first = sorted(_goals(cards), key=lambda goal: -goal.points)
    extend((), (), best_first, _GUARDS + _tally(map(rank_of, cards)))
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
    of_rank = [_cells_with(map(rank_of, cards), rank) for rank in range(len(RANKS))]
    of_suit = [_cells_with(map(suit_of, cards), suit) for suit in range(len(SUITS))]
    long_suits = [suit for suit in of_suit if suit.bit_count() >= COLUMN_COUNT]

    for suit in long_suits:
        yield Goal(POINTS[Hand.FLUSH], (Need("suit", suit, COLUMN_COUNT),), 0)
        for run in STRAIGHTS:
            suited_run = suit & sum(of_rank[rank] for rank in run)
            if suited_run.bit_count() == COLUMN_COUNT:
                hand = Hand.ROYAL_FLUSH if run == ROYAL_RANKS else Hand.STRAIGHT_FLUSH
                yield Goal(POINTS[hand], (Need("exact", suited_run, COLUMN_COUNT),), _tally(run))
    for hand, sizes in _unsuited_hands([pool.bit_count() for pool in of_rank]):
        needs = tuple(Need("rank", of_rank[rank], size) for rank, size in sizes.items())
        yield Goal(POINTS[hand], needs, sum(size * _tally([rank]) for rank, size in sizes.items()))


def _unsuited_hands(counts: Sequence[int]) -> Iterator[tuple[Hand, dict[int, int]]]:
    """Yield the hands that these counts of each rank can make, with how many of each rank they take."""
    pairs, threes, fours = (
        [rank for rank, count in enumerate(counts) if count >= size] for size in (2, 3, 4)
    )
    yield from ((Hand.FOUR_OF_A_KIND, {four: 4}) for four in fours)
    yield from ((Hand.FULL_HOUSE, {three: 3, two: 2}) for three in threes for two in pairs if two != three)
    runs = (run for run in STRAIGHTS if all(counts[rank] for rank in run))
    yield from ((Hand.STRAIGHT, dict.fromkeys(sorted(run), 1)) for run in runs)
    yield from ((Hand.THREE_OF_A_KIND, {three: 3}) for three in threes)
    yield from ((Hand.TWO_PAIR, dict.fromkeys(both, 2)) for both in combinations(pairs, 2))
    yield from ((Hand.PAIR, {two: 2}) for two in pairs)
    yield Hand.NOTHING, {}


def _tally(ranks: Iterable[int]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


def _cells_with(values: Iterable[int], wanted: int) -> Cells:
    return bit_set(cell for cell, value in enumerate(values) if value == wanted)
