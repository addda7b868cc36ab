"""The search for a good order of kinds. Sorting them by worth is not one, since discards change a worth.

After a greedy start, each kind in turn is taken out, and the kind that then gains most is put in where it
gains most. A line has a price, so that one which earns less is dropped. Once an order breaks no dealt
winner, no price makes it break one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple, Self

from game.advice.video.survey import Groups
from game.background.pacing import give_way
from game.background.work import Work
from game.rules.hold_kinds import Form, Kind

_JOINED = 0.3  # the price of one more name in a line, in lines
_CONDITION = 0.5  # the price of one more condition, which is harder to learn
NOISE = 1e-10  # points; less than any real difference, and more than rounding makes
_ABSENT = 1 << 16


class Place(NamedTuple):
    """A kind on the card, with the groups of deals that it decides."""

    kind: int
    groups: list[int]
    losses: list[float]  # by kind, how much more it would lose than this one, on those groups that offer it
    loss: float


class Insertion(NamedTuple):
    cost: float  # the change in loss, with the price of the line
    kind: int
    before: int  # the index of a place


class Order(NamedTuple):
    """The kinds of hold in the order of a card, in a section for each number of wild cards.

    The section with the most wild cards is first, and each ends with the kind that keeps only its wild cards.
    """

    kinds: Sequence[Kind]
    groups: Groups
    places: list[Place]

    @classmethod
    def greedy(cls, kinds: Sequence[Kind], groups: Groups, price: float) -> Work[Self]:
        """Build an order from the top, each time adding the kind that loses least for what it gains."""
        rests = [number for number, kind in enumerate(kinds) if kind.form is Form.REST]
        empty = cls(kinds, groups, [Place(rest, [], [0.0] * len(kinds), 0.0) for rest in reversed(rests)])
        order = empty._given(range(len(groups.offers)))
        losses = [0.0] * len(kinds)

        def count(decided: Iterable[int], sign: int) -> None:
            for group in decided:
                give_way()
                for kind, loss in zip(groups.kinds(group), groups.losses(group), strict=True):
                    losses[kind] += sign * loss

        yield 0.0
        count(range(len(groups.offers)), 1)
        for rest in rests:
            index = [place.kind for place in order.places].index(rest)
            while gains := {
                kind: -more for kind, more in enumerate(order.places[index].losses) if -more > price
            }:
                yield 0.0
                kind = min(gains, key=lambda kind: round((losses[kind] + price) / gains[kind], 9))
                order = order.inserted(Insertion(0, kind, index))
                count(order.places[index].groups, -1)
                index += 1
        return order

    @property
    def loss(self) -> float:
        return sum(place.loss for place in self.places)

    @property
    def movable(self) -> list[int]:
        return [place.kind for place in self.places if self.kinds[place.kind].form is not Form.REST]

    def first_breaker(self) -> int | None:
        """Return the index of the first place that breaks a dealt winner."""
        breakers = self.groups.breakers
        for index, place in enumerate(self.places):
            if any(breakers[group] >> place.kind & 1 for group in breakers.keys() & place.groups):
                return index
        return None

    def no_less_safe_than(self, other: "Order") -> bool:
        return self.first_breaker() is None or other.first_breaker() is not None

    def cost(self, price: float) -> float:
        """Return the loss, plus the price of all the lines."""
        kinds = [self.kinds[place.kind] for place in self.places]
        return self.loss + price * sum(map(_length, [None, *kinds], kinds))

    def improvements(self, price: float) -> Iterator[Self]:
        """Make one round of the search, and yield the order after each step."""
        order, movable = self, self.movable
        # One kind may do for a whole line of named ones.
        runs = groupby(movable, key=lambda kind: self.kinds[kind][:3] if self.kinds[kind].named else kind)
        lists = [kinds for _, run in runs if len(kinds := list(run)) > 1]
        for kinds in [*lists, *([kind] for kind in movable)]:
            trial = order.without(kinds)
            best = trial.best_insertion(price)
            if trial.cost(price) + min(0, best.cost) < order.cost(price) - NOISE:
                trial = trial.inserted(best) if best.cost < 0 else trial
                order = trial if trial.no_less_safe_than(order) else order
            yield order
        while longer := order.with_best_insertion(price):
            order = longer
            yield order

    def with_best_insertion(self, price: float) -> Self | None:
        """Return the order with the safe insertion that gains most, or None if none earns its price."""
        barred: set[int] = set()
        while (best := self.best_insertion(price, barred)).cost < -NOISE:
            longer = self.inserted(best)
            if longer.no_less_safe_than(self):
                return longer
            barred.add(best.kind)
        return None

    def without(self, kinds: Collection[int]) -> Self:
        orphans = [group for place in self.places if place.kind in kinds for group in place.groups]
        return self._replace(places=[place for place in self.places if place.kind not in kinds])._given(
            orphans
        )

    def best_insertion(self, price: float, barred: Collection[int] = ()) -> Insertion:
        best, skipped = Insertion(0.0, 0, 0), {*self.movable, *barred}
        sections = {kind.wilds for kind in self.kinds}
        for wilds in sections:
            indices = [i for i, place in enumerate(self.places) if self.kinds[place.kind].wilds == wilds]
            below = [self.kinds[self.places[index].kind] for index in indices]
            above = [None, *below]
            rows = [self.places[index].losses for index in reversed(indices)]
            for number, kind in enumerate(self.kinds):
                if kind.wilds != wilds or kind.form is Form.REST or number in skipped:
                    continue
                give_way()
                losses = list(accumulate(row[number] for row in rows))[::-1]
                if min(losses) >= best.cost:
                    continue
                for index, loss, before, after in zip(indices, losses, above, below, strict=False):
                    length = _length(before, kind) + _length(kind, after) - _length(before, after)
                    if loss + price * length < best.cost - NOISE:
                        best = Insertion(loss + price * length, number, index)
        return best

    def inserted(self, insertion: Insertion) -> Self:
        _, kind, index = insertion
        places, taken = [*self.places[:index], Place(kind, [], [0.0] * len(self.kinds), 0.0)], []
        for place in self.places[index:]:
            lost = {group for group in place.groups if self.groups.offers[group] >> kind & 1}
            places.append(self._counted(place, lost, -1) if lost else place)
            taken += sorted(lost)
        places[index] = self._counted(places[index], taken, 1)
        return self._replace(places=places)

    def _given(self, groups: Iterable[int]) -> Self:
        """Return the order with each of these groups added to the first place whose kind it offers."""
        indices = [_ABSENT] * len(self.kinds)
        for index, place in enumerate(self.places):
            indices[place.kind] = index
        shares: list[list[int]] = [[] for _ in self.places]
        for group in groups:
            give_way()
            shares[min(map(indices.__getitem__, self.groups.kinds(group)))].append(group)
        pairs = zip(self.places, shares, strict=True)
        return self._replace(
            places=[self._counted(place, share, 1) if share else place for place, share in pairs]
        )

    def _counted(self, place: Place, groups: Collection[int], sign: int) -> Place:
        """Return the place with these groups added (1) or taken away (-1)."""
        row, total = place.losses.copy(), place.loss
        for group in groups:
            give_way()
            kinds, losses = self.groups.kinds(group), self.groups.losses(group)
            own = losses[kinds.index(place.kind)]
            total += sign * own
            for kind, loss in zip(kinds, losses, strict=True):
                row[kind] += sign * (loss - own)
        kept = (
            [*place.groups, *groups] if sign > 0 else [group for group in place.groups if group not in groups]
        )
        return Place(place.kind, kept, row, total)


def _length(before: Kind | None, kind: Kind) -> float:
    """Return how much a kind adds to the card, in lines, when it follows `before`."""
    return _JOINED if before and before.joins(kind) else 1 + _CONDITION * kind.conditions
