"""Two passes over all deals: the figures of best play, and what each kind of hold would lose or break."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, product
from math import comb
from operator import add, itemgetter
from typing import NamedTuple, TypeAlias

from game.advice.video.deals import RankedDeals, all_deals, unit
from game.advice.video.kinds import SUITED_FORMS, all_kinds, fits
from game.advice.video.shapes import Shape, shapes
from game.background.pacing import give_way
from game.background.work import Work
from game.rules.bits import bit_set, members
from game.rules.cards import Card
from game.rules.hold_kinds import Form, Kind
from game.rules.patterns import Ranks
from game.rules.paytables import PayLine, PayTable
from game.rules.video import HAND_SIZE

_MANY_KINDS = 360  # more kinds than any built-in game has
_members = lru_cache(maxsize=4096)(members)
# A hold that a deal may offer: its height, its natural positions, whether it is suited, and its kinds.
_Offer: TypeAlias = tuple[tuple[Ranks, bool], int, bool, int]


class BestPlay(NamedTuple):
    percent: float
    variance: float
    worths: dict[Shape, float]  # each hold that best play makes, with its worth in one deal


class Groups:
    """All deals, grouped by the kinds of hold that they offer, since a card plays each group alike.

    There may be 50,000 groups, so they share flat arrays, and each is known by its number.
    """

    def __init__(self, last_kinds: int) -> None:
        self.last_kinds = last_kinds  # a bit for each kind that ends a section of the card
        self.offers: list[int] = []  # by group, a bit for each kind that its deals offer
        # Only for groups in which a kind breaks a winner: a bit for each such kind, and the paying cards.
        self.breakers: dict[int, int] = {}
        self.winners: dict[int, tuple[Shape, ...]] = {}
        self._starts = array("I", [0])
        self._kinds = array("H")
        self._losses = array("d")
        self._examples = bytearray()

    def kinds(self, group: int) -> Sequence[int]:
        return self._kinds[self._starts[group] : self._starts[group + 1]]

    def losses(self, group: int) -> Sequence[float]:
        """Return the points of return that each of the group's kinds loses on its deals."""
        return self._losses[self._starts[group] : self._starts[group + 1]]

    def breaks(self, kind: int, group: int) -> bool:
        return bool(self.breakers.get(group, 0) >> kind & 1)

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

    def note_winner(self, group: int, paying: Shape, breakers: int) -> None:
        self.breakers[group] = self.breakers.get(group, 0) | breakers
        if paying not in (known := self.winners.get(group, ())):
            self.winners[group] = (*known, paying)


def best_play(table: PayTable) -> Work[BestPlay]:
    """Play every deal in the best way."""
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


def useful_kinds(table: PayTable, used: set[Shape]) -> Work[dict[Kind, list[Shape]]]:
    """Return the kinds worth a trial, with their holds. Those that end each section of a card come first."""
    found = {Kind(Form.REST, wilds, 0): [Shape(wilds, (), False)] for wilds in range(len(table.wild) + 1)}
    for wilds in range(len(table.wild) + 1):
        by_size = [list(shapes(table, wilds, size)) for size in range(HAND_SIZE - wilds + 1)]
        alike: dict[frozenset[Shape], list[tuple[Kind, list[Shape]]]] = {}
        for kind in all_kinds(table, wilds):
            give_way()
            yield 0.0
            holds = [shape for shape in by_size[kind.size] if fits(table, kind, shape)]
            # Suited holds have kinds of their own, and are no credit to one that takes any suits.
            judged = [shape for shape in holds if not shape.suited or kind.form in SUITED_FORMS] or holds
            good = frozenset(used.intersection(judged))
            if 2 * len(good) > len(judged) or (good and kind.form in (Form.MADE, Form.SET)):
                alike.setdefault(good, []).append((kind, holds))
        # Of kinds with the same good holds, try the plainest, and the one with the fewest bad holds.
        for rivals in alike.values():
            found.update([rivals[0], min(rivals, key=lambda rival: len(rival[1]))])
    if len(found) > _MANY_KINDS:
        # The small draws split the deals into the most groups, and so decide the time and the memory.
        fine = [
            kind for kind in found if not kind.wilds and kind.size < 4 and kind.high and kind.conditions > 1
        ]
        return {kind: holds for kind, holds in found.items() if kind not in fine}
    return found


def group_deals(table: PayTable, kinds: Mapping[Kind, Sequence[Shape]]) -> Work[Groups]:
    """Play every deal by each kind that it offers, and number the kinds in the order given.

    A kind keeps every wild card of the deal, and takes the lowest of its holds.
    """
    kinds_of: dict[Shape, int] = {}
    for number, holds in enumerate(kinds.values()):
        for shape in holds:
            kinds_of[shape] = kinds_of.get(shape, 0) | 1 << number
    groups = Groups(bit_set(number for number, kind in enumerate(kinds) if kind.form is Form.REST))
    numbers: dict[int, int] = {}
    points, bet = 100 / _whole(table), unit(table)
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
        paying_by_suits = {suited: deals.paying_positions(suited) for suited in (False, True)}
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
            paying = paying_by_suits[(1 << size) - 1 in suiting.suited]
            natural_worths = worths[wild_positions:]  # of the holds that keep every wild card
            if paying and any(
                worth == best for part, worth in enumerate(natural_worths) if not paying & ~part
            ):
                holds_offered = (offer for offer in offers if offer[2] == (offer[1] in suiting.suited))
                if breakers := _breakers(holds_offered, natural_worths, paying, best - bet):
                    shape = deals.shape(paying | wild_positions, paying in suiting.suited)
                    groups.note_winner(numbers[seen], shape, breakers)
    return groups


def _breakers(offers: Iterable[_Offer], worths: Sequence[int], paying: int, least: int) -> int:
    """Return a bit for each kind whose hold drops one of the `paying` cards and is worth under `least`.

    Where a deal offers the hold in several suits, the reader may take any, so the worst counts.
    """
    seen = breakers = 0
    for _, alike in groupby(offers, key=itemgetter(0)):
        new = 0
        for _, part, _, offered in alike:
            new = offered & ~seen
            if paying & ~part and worths[part] < least:
                breakers |= new
        seen |= new
    return breakers


def _paced(table: PayTable) -> Iterator[tuple[float, RankedDeals]]:
    """List all deals, each with the share that is done before it."""
    everything = all_deals(table)
    for done, deals in enumerate(everything):
        give_way()
        yield done / len(everything), deals


def _whole(table: PayTable) -> int:
    """Return the total worth of all deals, if each paid 1."""
    return unit(table) * comb(len(table.deck), HAND_SIZE)
