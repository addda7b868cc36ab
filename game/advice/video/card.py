"""A strategy card: lines in order, of which the first that a deal offers is held."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.advice.video.holds import mean_pays, positions_of
from game.advice.video.kinds import fits
from game.advice.video.shapes import Shape, shape_of, shapes
from game.rules.cards import Card
from game.rules.hold_kinds import Kind
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE


class Line(NamedTuple):
    kinds: tuple[Kind, ...]
    example: tuple[Card, ...]  # a deal for which this line is the first that fits

    @property
    def key(self) -> str:
        """Return the id that saved accuracy knows this line by, whatever its words and its place."""
        first, *others = sorted(self.kinds)
        return "/".join([first.key, *(other.ranks if other.named else other.key for other in others)])


class Choice(NamedTuple):
    line: int  # an index into the card's lines
    positions: frozenset[int]


class StrategyCard(NamedTuple):
    table: PayTable
    lines: tuple[Line, ...]
    percent: float  # the exact return of following the card

    @property
    def kinds(self) -> list[Kind]:
        return [kind for line in self.lines for kind in line.kinds]

    def holds(self, line: int) -> list[Shape]:
        """Return all the holds that a line takes, the preferred first."""
        found = (
            shape
            for kind in self.lines[line].kinds
            for shape in sorted(shapes(self.table, kind.wilds, kind.size), key=lambda shape: shape.height)
            if fits(self.table, kind, shape)
        )
        return list(dict.fromkeys(found))

    def line_of(self, cards: Sequence[Card], positions: frozenset[int]) -> int | None:
        """Return the first line that this hold fits. No line fits a hold that throws a wild card away."""
        shape = shape_of(self.table, (cards[position] for position in positions))
        rank = _rank(self.table, self.lines, shape)
        return rank[0] if rank and shape.wilds == shape_of(self.table, cards).wilds else None

    def follow(self, cards: Sequence[Card]) -> Choice:
        """Return the line that decides a deal, and the cards that it holds."""
        wilds = {position for position, card in enumerate(cards) if card in self.table.wild}
        pays, offers = mean_pays(self.table, cards), []
        for mask in range(1 << HAND_SIZE):
            if wilds <= positions_of(mask):
                shape = shape_of(self.table, (cards[position] for position in positions_of(mask)))
                if rank := _rank(self.table, self.lines, shape):
                    offers.append((rank, shape.height, -pays[mask], mask))
        rank, *_, mask = min(offers)
        return Choice(rank[0], positions_of(mask))


class Strategy(NamedTuple):
    """All that is worked out from a pay table."""

    best_return: float  # per cent
    variance: float  # under best play
    full: StrategyCard
    short: StrategyCard


def _rank(table: PayTable, lines: tuple[Line, ...], shape: Shape) -> tuple[int, int] | None:
    """Return the first line that a hold fits, and the place of its kind within that line."""
    for number, place, kind in _by_size(lines).get((shape.wilds, len(shape.ranks)), ()):
        if fits(table, kind, shape):
            return number, place
    return None


@lru_cache(maxsize=2)
def _by_size(lines: tuple[Line, ...]) -> dict[tuple[int, int], list[tuple[int, int, Kind]]]:
    found: dict[tuple[int, int], list[tuple[int, int, Kind]]] = {}
    for number, line in enumerate(lines):
        for place, kind in enumerate(line.kinds):
            found.setdefault((kind.wilds, kind.size), []).append((number, place, kind))
    return found
