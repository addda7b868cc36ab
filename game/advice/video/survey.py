"""Two passes over all deals: the figures of best play, and what each kind of hold would lose."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import comb
from operator import add
from typing import NamedTuple

from game.advice.bits import members
from game.advice.pacing import give_way
from game.advice.video.deals import RankedDeals, all_deals, unit
from game.advice.video.kinds import SUITED_FORMS, Kind, all_kinds
from game.advice.video.shapes import Shape, shapes
from game.advice.work import Work
from game.rules.cards import Card
from game.rules.paytables import PayLine, PayTable
from game.rules.video import HAND_SIZE

_MANY_KINDS = 360  # more than any built-in game has
_members = lru_cache(maxsize=4096)(members)


class BestPlay(NamedTuple):
    percent: float
    variance: float
    worths: dict[Shape, float]  # of the holds that it makes, each in one deal


class Groups:
    """Deals that offer the same kinds are one group, since no card can tell them apart.

    There may be 50,000, so they share flat arrays, and a group is its number.
    """

    def __init__(self) -> None:
        self.offers: list[int] = []  # a bit for each kind
        self._starts = array("I", [0])
        self._kinds = array("H")
        self._losses = array("d")
        self._examples = bytearray()

    def kinds(self, group: int) -> Sequence[int]:
        return self._kinds[self._starts[group] : self._starts[group + 1]]

    def losses(self, group: int) -> Sequence[float]:
        """The points of return that each of its kinds loses on these deals."""
        return self._losses[self._starts[group] : self._starts[group + 1]]

    def example(self, group: int) -> tuple[Card, ...]:
        return tuple(self._examples[HAND_SIZE * group : HAND_SIZE * (group + 1)])

    def append(self, offers: int, losses: dict[int, float], example: Sequence[Card]) -> None:
        self.offers.append(offers)
        self._kinds.extend(losses)
        self._losses.extend(losses.values())
        self._starts.append(len(self._kinds))
        self._examples.extend(example)

    def add(self, group: int, losses: dict[int, float]) -> None:
        span = slice(self._starts[group], self._starts[group + 1])
        self._losses[span] = array(
            "d", map(add, self._losses[span], map(losses.__getitem__, self._kinds[span]))
        )


def best_play(table: PayTable) -> Work[BestPlay]:
    squares = table._replace(lines=tuple(PayLine(line.name, line.pay**2) for line in table.lines))
    total = total_square = 0
    used: dict[Shape, float] = {}
    for done, deals in _paced(table):
        yield done
        naturals = (1 << len(deals.ranks)) - 1
        holds: dict[tuple[int, bool], int] = {}
        for (suiting, count, worths), (*_, squared) in zip(
            deals.worths(table), deals.worths(squares), strict=True
        ):
            best = max(worths)
            tied = [held for held, worth in enumerate(worths) if worth == best]
            total += count * best
            # Tied holds may differ in variance. This takes the one that keeps the higher cards.
            total_square += count * squared[tied[-1]]
            holds.update(((held, held & naturals in suiting.suited), best) for held in tied if best)
        used.update((deals.shape(*hold), worth / unit(table)) for hold, worth in holds.items())
    whole = _whole(table)
    return BestPlay(100 * total / whole, total_square / whole - (total / whole) ** 2, used)


def useful_kinds(table: PayTable, used: set[Shape]) -> dict[Kind, list[Shape]]:
    """The kinds worth a trial, with their holds. Those that end each section of a card come first."""
    found = {Kind("rest", wilds, 0): [Shape(wilds, (), False)] for wilds in range(len(table.wild) + 1)}
    for wilds in range(len(table.wild) + 1):
        by_size = [list(shapes(table, wilds, size)) for size in range(HAND_SIZE - wilds + 1)]
        alike: dict[frozenset[Shape], list[tuple[Kind, list[Shape]]]] = {}
        for kind in all_kinds(table, wilds):
            give_way()
            holds = [shape for shape in by_size[kind.size] if kind.fits(table, shape)]
            # Suited holds have kinds of their own, and are no credit to one that takes any suits.
            judged = [shape for shape in holds if not shape.suited or kind.form in SUITED_FORMS] or holds
            good = frozenset(used.intersection(judged))
            if 2 * len(good) > len(judged) or (good and kind.form in ("made", "set")):
                alike.setdefault(good, []).append((kind, holds))
        # Of kinds with the same good holds, try the plainest, and the one with the fewest bad holds.
        for rivals in alike.values():
            found.update([rivals[0], min(rivals, key=lambda rival: len(rival[1]))])
    if len(found) > _MANY_KINDS:
        # The small draws split the deals into the most groups, and so decide the time and the memory.
        fine = [kind for kind in found if not kind.wilds and kind.size < 4 and kind.high and kind.clauses > 1]
        return {kind: holds for kind, holds in found.items() if kind not in fine}
    return found


def group_deals(table: PayTable, kinds: Sequence[Sequence[Shape]]) -> Work[Groups]:
    """`kinds` has the holds of each. A kind is played with every wild card of the deal, and lowest first."""
    kinds_of: dict[Shape, int] = {}
    for number, holds in enumerate(kinds):
        for shape in holds:
            kinds_of[shape] = kinds_of.get(shape, 0) | 1 << number
    groups = Groups()
    numbers: dict[int, int] = {}
    points = 100 / _whole(table)
    for done, deals in _paced(table):
        yield done
        size = len(deals.ranks)
        wild_positions = (1 << HAND_SIZE) - (1 << size)
        parts = product(range(1 << size), (False, True))
        holds_here = ((deals.shape(part | wild_positions, suited), part) for part, suited in parts)
        offers = sorted(
            (shape.height, part, shape.suited, kinds_of[shape])
            for shape, part in holds_here
            if shape in kinds_of
        )
        for suiting, count, worths in deals.worths(table):
            best, seen, losses = max(worths), 0, {}
            for _, part, suited, offered in offers:
                if offered & ~seen and suited == (part in suiting.suited):
                    loss = (best - worths[part | wild_positions]) * count * points
                    losses.update(dict.fromkeys(_members(offered & ~seen), loss))
                    seen |= offered
            if seen in numbers:
                groups.add(numbers[seen], losses)
            else:
                numbers[seen] = len(numbers)
                groups.append(seen, losses, deals.cards(suiting))
    return groups


def _paced(table: PayTable) -> Iterator[tuple[float, RankedDeals]]:
    everything = all_deals(table)
    for done, deals in enumerate(everything):
        give_way()
        yield done / len(everything), deals


def _whole(table: PayTable) -> int:
    """The total worth of all deals, if each paid 1."""
    return unit(table) * comb(len(table.deck), HAND_SIZE)
