"""The search for a good order of kinds. Sorting them by worth is not one, since discards change a worth.

After a greedy start, each kind in turn is taken out, and the kind that then gains most is put in where it
gains most. A line has a price, so that one which earns less is dropped.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple, Self

from game.advice.pacing import give_way
from game.advice.video.kinds import Kind
from game.advice.video.survey import Groups

_JOINED = 0.3  # the price of one more name in a line, in lines
_CLAUSE = 0.5  # and of one more condition, which is harder to learn
NOISE = 1e-10  # points; less than any real difference, and more than rounding makes
_ABSENT = 1 << 16


class Place(NamedTuple):
    """A kind on the card, with the groups of deals that it decides."""

    kind: int
    groups: list[int]
    losses: list[float]  # by kind, what it would lose on those of the groups that offer it, beyond this one
    loss: float


class Insertion(NamedTuple):
    cost: float  # the change in loss, with the price of the line
    kind: int
    before: int  # the index of a place


class Order(NamedTuple):
    """A section for each number of wild cards, most first. It ends with the kind that keeps nothing else."""

    kinds: Sequence[Kind]
    groups: Groups
    places: list[Place]

    @classmethod
    def greedy(cls, kinds: Sequence[Kind], groups: Groups, price: float) -> Self:
        """From the top down: next comes the kind that loses least for its gain on the undecided deals."""
        rests = [number for number, kind in enumerate(kinds) if kind.form == "rest"]
        empty = cls(kinds, groups, [Place(rest, [], [0.0] * len(kinds), 0.0) for rest in reversed(rests)])
        order = empty._given(range(len(groups.offers)))
        losses = [0.0] * len(kinds)

        def count(decided: Iterable[int], sign: int) -> None:
            for group in decided:
                give_way()
                for kind, loss in zip(groups.kinds(group), groups.losses(group), strict=True):
                    losses[kind] += sign * loss

        count(range(len(groups.offers)), 1)
        for rest in rests:
            index = [place.kind for place in order.places].index(rest)
            while gains := {
                kind: -more for kind, more in enumerate(order.places[index].losses) if -more > price
            }:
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
        return [place.kind for place in self.places if self.kinds[place.kind].form != "rest"]

    def cost(self, price: float) -> float:
        kinds = [self.kinds[place.kind] for place in self.places]
        return self.loss + price * sum(map(_length, [None, *kinds], kinds))

    def improvements(self, price: float) -> Iterator[Self]:
        """The order after each step of one round of the search."""
        order, movable = self, self.movable
        # One kind may do for a whole line of named ones.
        runs = groupby(movable, key=lambda kind: self.kinds[kind][:3] if self.kinds[kind].named else kind)
        lists = [kinds for _, run in runs if len(kinds := list(run)) > 1]
        for kinds in [*lists, *([kind] for kind in movable)]:
            trial = order.without(kinds)
            best = trial.best_insertion(price)
            if trial.cost(price) + min(0, best.cost) < order.cost(price) - NOISE:
                order = trial.inserted(best) if best.cost < 0 else trial
            yield order
        while (best := order.best_insertion(price)).cost < -NOISE:
            order = order.inserted(best)
            yield order

    def without(self, kinds: Collection[int]) -> Self:
        orphans = [group for place in self.places if place.kind in kinds for group in place.groups]
        return self._replace(places=[place for place in self.places if place.kind not in kinds])._given(
            orphans
        )

    def best_insertion(self, price: float) -> Insertion:
        best, movable = Insertion(0.0, 0, 0), set(self.movable)
        sections = {kind.wilds for kind in self.kinds}
        for wilds in sections:
            indices = [i for i, place in enumerate(self.places) if self.kinds[place.kind].wilds == wilds]
            below = [self.kinds[self.places[index].kind] for index in indices]
            above = [None, *below]
            rows = [self.places[index].losses for index in reversed(indices)]
            for number, kind in enumerate(self.kinds):
                if kind.wilds != wilds or kind.form == "rest" or number in movable:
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
        """With each of these groups at the first place that it offers."""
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
        """The place with these groups added (1) or taken away (-1)."""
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
    return _JOINED if before and before.joins(kind) else 1 + _CLAUSE * kind.clauses
