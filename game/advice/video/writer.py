"""Writes a pay table's two strategy cards."""

from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.advice.video.card import Line, Strategy, StrategyCard
from game.advice.video.drilling import fresh_hand
from game.advice.video.guarding import guarded, unguarded
from game.advice.video.kinds import fits, narrowest_kind
from game.advice.video.ordering import Order, Place
from game.advice.video.shapes import Shape, shapes
from game.advice.video.survey import Groups, best_play, group_deals, useful_kinds
from game.background.work import Work, stage
from game.rules.bits import bit_set
from game.rules.cards import RANKS
from game.rules.hold_kinds import Form, Kind
from game.rules.patterns import rank_runs
from game.rules.paytables import PayTable

FULL_LINES = 60
SHORT_LINES = 20
MOST_SHORT_LINES = 32
SHORT_LOSS = 0.2  # points of return; a short card grows until it loses less

_PRICE = 0.00006  # the points of return that a line must earn
_SHORT_PRICE = 30 * _PRICE
_DEARER = 2.5
_MOST_ROUNDS = 5
_LONGEST_LIST = 50  # characters, in a line of made hands

Row: TypeAlias = list[Place]  # the places of one line


def write_strategy(table: PayTable) -> Work[Strategy]:
    best = yield from stage(best_play(table), 0, 0.25)
    holds = yield from stage(useful_kinds(table, set(best.worths)), 0.25, 0.3)
    groups = yield from stage(_survey(table, holds), 0.3, 0.7)
    worths = [fmean([best.worths[s] for s in some if s in best.worths] or [0]) for some in holds.values()]
    scale = best.percent / 100  # generous pays make every line earn more
    order = yield from stage(Order.greedy(list(holds), groups, _PRICE * scale), 0.7, 0.7)
    del holds
    full, short = (Writer(table, worths, best.percent, is_short) for is_short in (False, True))
    order = yield from stage(full.search(order, _PRICE * scale), 0.7, 0.8)
    if order.first_breaker() is not None:
        order = yield from stage(full.search(guarded(order), _PRICE * scale), 0.8, 0.85)
    order = yield from stage(full.filled(order, _PRICE * scale), 0.85, 0.85)
    shorter = yield from stage(short.search(order, _SHORT_PRICE * scale), 0.85, 1)
    shorter = yield from stage(short.filled(shorter, _PRICE * scale), 1, 1)
    return Strategy(best.percent, best.variance, full.card(order), short.card(shorter))


def _survey(table: PayTable, holds: dict[Kind, list[Shape]]) -> Work[Groups]:
    """Group the deals. Narrower kinds are added to `holds` until every dealt winner can be kept safe."""
    done = 0.0
    while True:
        groups = yield from stage(group_deals(table, holds), done, done := done + 0.8 * (1 - done))
        winners = [paying for group in unguarded(groups) for paying in groups.winners[group]]
        if not winners:
            return groups
        # The narrowest kinds are always enough: in the order of their pays, each is safe.
        wanted = {narrowest_kind(table, paying) for paying in winners} - holds.keys()
        assert wanted
        for kind in sorted(wanted):
            holds[kind] = [
                shape for shape in shapes(table, kind.wilds, kind.size) if fits(table, kind, shape)
            ]


class Writer(NamedTuple):
    """Brings an order down to the length of a full or a short card, and sets it out in lines."""

    table: PayTable
    worths: list[float]  # the rough worth of each kind
    best_return: float
    is_short: bool

    def search(self, order: Order, price: float) -> Work[Order]:
        """Improve the order, at a price for a line that rises until the card is short enough."""
        done, rounds = 0.0, 0
        while True:
            before, steps = order.cost(price), order.improvements(price)
            for order in steps:  # noqa: B007
                done += (1 - done) / 100
                yield done
            rounds += 1
            # At a price above the whole return, all that is left is what keeps the winners.
            if len(self._rows(order)) > self._most_lines(order) and price < self.best_return:
                price *= _DEARER
            elif order.cost(price) >= before - price or rounds >= _MOST_ROUNDS:
                return order

    def filled(self, order: Order, price: float) -> Work[Order]:
        """Add the best lines while there is room, since the last rise in price may have dropped too many."""
        while longer := order.with_best_insertion(price):
            if len(self._rows(longer)) > max(self._most_lines(order), len(self._rows(order))):
                break
            order = longer
            yield 0.0
        return order

    def _most_lines(self, order: Order) -> int:
        if not self.is_short:
            return FULL_LINES
        return SHORT_LINES if order.loss < SHORT_LOSS else MOST_SHORT_LINES

    def card(self, order: Order) -> StrategyCard:
        lines = tuple(_line(order, row) for row in self._rows(order))
        card = StrategyCard(self.table, lines, self.best_return - order.loss)
        # The deals that were surveyed are sorted, and all alike in suits.
        examples = (fresh_hand(card, number, Random(number)) for number in range(len(lines)))
        return card._replace(lines=tuple(map(Line, (line.kinds for line in lines), examples)))

    def _rows(self, order: Order) -> list[Row]:
        """Return the printed lines: sorted by worth where their order is free, and like ones joined."""
        rows: list[Row] = []
        for place in order.places:
            if not place.groups:
                continue
            if rows and order.kinds[rows[-1][-1].kind].joins(order.kinds[place.kind]):
                rows[-1].append(place)
            else:
                rows.append([place])
        for start in range(1, len(rows)):
            worth, end, index = self.worths[rows[start][0].kind], start, start
            while index and _may_pass(order, rows[start], rows[index - 1]):
                index -= 1
                end = index if self.worths[rows[index][0].kind] < worth else end
            rows.insert(end, rows.pop(start))
        joined = rows[:1]
        for row in rows[1:]:
            if self._one_line([order.kinds[place.kind] for place in joined[-1] + row]):
                joined[-1] = joined[-1] + row
            else:
                joined.append(row)
        return joined

    def _one_line(self, kinds: list[Kind]) -> bool:
        """Return whether these kinds can be listed on one line."""
        if all(kinds[0].joins(kind) for kind in kinds):
            return True
        # A name that ends in a list of kickers would run into the next name.
        listing = {line.name for line in self.table.lines if len(rank_runs(line.pattern.kicker)) > 1}
        if any(kind.pay_line in listing for kind in kinds):
            return False
        # Only the short card lists three and four of a kind among the made hands.
        sets = (kind for kind in kinds if kind.form is not Form.MADE)
        return (
            all(self.is_short and k.form is Form.SET and not k.kicker and k.wilds + k.size > 2 for k in sets)
            and len({kind.wilds for kind in kinds}) == 1
            and sum(map(_width, kinds)) + 2 * len(kinds) <= _LONGEST_LIST
        )


def _width(kind: Kind) -> int:
    """Estimate the characters in a hand's name, without words, so that every language has the same lines."""
    if kind.form is Form.MADE:
        return len(kind.pay_line)
    return (11 if kind.ranks != RANKS else 15) - (kind.wilds + kind.size > 3)


def _may_pass(order: Order, lower: Row, upper: Row) -> bool:
    """Return whether the lower line may stand above the upper, with no deal played otherwise."""
    rising, passed = order.kinds[lower[0].kind], order.kinds[upper[0].kind]
    kinds = bit_set(place.kind for place in lower)
    shared = (order.groups.offers[group] & kinds for place in upper for group in place.groups)
    return rising.wilds == passed.wilds and rising.form is not Form.REST and not any(shared)


def _line(order: Order, row: Row) -> Line:
    """Return a row as a line, with one of the deals on which it loses least."""
    groups = order.groups
    decided = (
        (groups.losses(g)[groups.kinds(g).index(place.kind)], g) for place in row for g in place.groups
    )
    return Line(tuple(order.kinds[place.kind] for place in row), groups.example(min(decided)[1]))
