"""Writes a pay table's two strategy cards."""

from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.advice.bits import bit_set
from game.advice.video.card import Line, Strategy, StrategyCard
from game.advice.video.drilling import fresh_hand
from game.advice.video.kinds import Kind, line_words
from game.advice.video.ordering import NOISE, Order, Place
from game.advice.video.survey import best_play, group_deals, useful_kinds
from game.advice.work import Work, stage
from game.rules.paytables import PayTable

FULL_LINES = 60
SHORT_LINES = 20

_PRICE = 0.00006  # the points of return that a line must earn
_DEARER = 2.5
_MOST_ROUNDS = 5
_LONGEST_LIST = 50  # characters, in a line of made hands

Row: TypeAlias = list[Place]  # the places of one line


def write_strategy(table: PayTable) -> Work[Strategy]:
    best = yield from stage(best_play(table), 0, 0.25)
    holds = useful_kinds(table, set(best.worths))
    groups = yield from stage(group_deals(table, list(holds.values())), 0.3, 0.65)
    worths = [fmean([best.worths[s] for s in shapes if s in best.worths] or [0]) for shapes in holds.values()]
    price = _PRICE * best.percent / 100  # generous pays make every line earn more
    order = Order.greedy(list(holds), groups, price)
    del holds
    cards = []
    for most, dearer, start, end in (FULL_LINES, 1, 0.7, 0.85), (SHORT_LINES, 30, 0.85, 1):
        writer = Writer(table, worths, most)
        order = writer.filled((yield from stage(writer.search(order, dearer * price), start, end)), price)
        cards.append(writer.card(order, best.percent))
    return Strategy(best.percent, best.variance, *cards)


class Writer(NamedTuple):
    table: PayTable
    worths: list[float]  # of each kind, roughly
    most_lines: int

    def search(self, order: Order, price: float) -> Work[Order]:
        """Improve the order, at a price for a line that rises until the card is short enough."""
        done, rounds = 0.0, 0
        while True:
            before, steps = order.cost(price), order.improvements(price)
            for order in steps:  # noqa: B007
                done += (1 - done) / 100
                yield done
            rounds += 1
            if len(self._rows(order)) > self.most_lines:
                price *= _DEARER
            elif order.cost(price) > before - price or rounds >= _MOST_ROUNDS:
                return order

    def filled(self, order: Order, price: float) -> Order:
        """The last rise in price may have left room."""
        while (best := order.best_insertion(price)).cost < -NOISE:
            longer = order.inserted(best)
            if len(self._rows(longer)) > self.most_lines:
                break
            order = longer
        return order

    def card(self, order: Order, best_return: float) -> StrategyCard:
        lines = tuple(_line(order, row) for row in self._rows(order))
        card = StrategyCard(self.table, lines, best_return - order.loss)
        # The deals that were surveyed are sorted, and all alike in suits.
        examples = (fresh_hand(card, number, Random(number)) for number in range(len(lines)))
        return card._replace(lines=tuple(map(Line, (line.kinds for line in lines), examples)))

    def _rows(self, order: Order) -> list[Row]:
        """The lines as they are printed: by worth where their order is free, and like neighbours as one."""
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
        if all(kinds[0].joins(kind) for kind in kinds):
            return True
        # Only the short card lists three and four of a kind among the made hands.
        short = self.most_lines == SHORT_LINES
        sets = (kind for kind in kinds if kind.form != "made")
        return (
            all(
                short and kind.form == "set" and not kind.detail and kind.wilds + kind.size > 2
                for kind in sets
            )
            and len({kind.wilds for kind in kinds}) == 1
            and len(line_words(self.table, kinds)) <= _LONGEST_LIST
        )


def _may_pass(order: Order, lower: Row, upper: Row) -> bool:
    """Whether the lower line may stand above the upper, with no deal played otherwise."""
    rising, passed = order.kinds[lower[0].kind], order.kinds[upper[0].kind]
    kinds = bit_set(place.kind for place in lower)
    shared = (order.groups.offers[group] & kinds for place in upper for group in place.groups)
    return rising.wilds == passed.wilds and rising.form != "rest" and not any(shared)


def _line(order: Order, row: Row) -> Line:
    groups = order.groups
    decided = (
        (groups.losses(g)[groups.kinds(g).index(place.kind)], g) for place in row for g in place.groups
    )
    return Line(tuple(order.kinds[place.kind] for place in row), groups.example(min(decided)[1]))
