"""A strategy card: lines in order, of which the first that a deal offers is held."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.advice.video.holds import mean_pays, positions_of
from game.advice.video.kinds import Kind, either, line_words, section_words
from game.advice.video.shapes import Shape, shape_of, shapes
from game.rules.cards import RANKS, Card, rank_label
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE


class Line(NamedTuple):
    kinds: tuple[Kind, ...]
    example: tuple[Card, ...]  # a deal that this line decides

    @property
    def key(self) -> str:
        """For statistics: it outlasts a change of words, or of the line's place."""
        first, *others = sorted(self.kinds)
        return "/".join([first.key, *(other.ranks if other.named else other.key for other in others)])


class Choice(NamedTuple):
    line: int  # an index into the card's lines
    positions: frozenset[int]


class StrategyCard(NamedTuple):
    table: PayTable
    lines: tuple[Line, ...]
    percent: float  # the exact return of following it

    def section(self, line: int) -> str:
        """Such as "Two deuces"; empty in a game with no wild card."""
        return section_words(self.table, self.lines[line].kinds[0].wilds)

    def words(self, line: int) -> str:
        words = line_words(self.table, self.lines[line].kinds)
        return words[0].upper() + words[1:]

    def text(self, line: int) -> str:
        """The words, fit to stand without their heading."""
        section = self.section(line)
        return f"{section}: {line_words(self.table, self.lines[line].kinds)}" if section else self.words(line)

    def notes(self) -> Iterator[str]:
        """All that a reader must know to follow the lines."""
        kinds = [kind for line in self.lines for kind in line.kinds]
        yield "Play the first line that fits the deal."
        yield "If it fits twice, take what it names first, or else the hold with the lower top cards."
        if self.table.wild:
            never_high = ", but never as high" if self.table.high_ranks else ""
            yield f"Keep every wild card. It counts as one of the four to a royal{never_high}."
        if self.table.high_ranks:
            high = [rank_label(RANKS.index(rank)) for rank in self.table.high_ranks]
            yield f"A high card is {either(high)}."
        if any(kind.is_open for kind in kinds):
            yield "Open is four in a row with no ace."
        if any(kind.gaps is not None for kind in kinds):
            yield "A gap is a missing rank: 5 6 9 has two, and A 3 4 one." + (
                " Wild cards fill none." if self.table.wild else ""
            )

    def holds(self, line: int) -> list[Shape]:
        """All that the line takes, in the order of preference."""
        found = (
            shape
            for kind in self.lines[line].kinds
            for shape in sorted(shapes(self.table, kind.wilds, kind.size), key=lambda shape: shape.height)
            if kind.fits(self.table, shape)
        )
        return list(dict.fromkeys(found))

    def line_of(self, cards: Sequence[Card], positions: frozenset[int]) -> int | None:
        """The first line that this hold fits. None fits a hold that throws a wild card away."""
        shape = shape_of(self.table, (cards[position] for position in positions))
        rank = _rank(self.table, self.lines, shape)
        return rank[0] if rank and shape.wilds == shape_of(self.table, cards).wilds else None

    def follow(self, cards: Sequence[Card]) -> Choice:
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
    for number, place, kind in _by_size(lines).get((shape.wilds, len(shape.ranks)), ()):
        if kind.fits(table, shape):
            return number, place
    return None


@lru_cache(maxsize=2)
def _by_size(lines: tuple[Line, ...]) -> dict[tuple[int, int], list[tuple[int, int, Kind]]]:
    found: dict[tuple[int, int], list[tuple[int, int, Kind]]] = {}
    for number, line in enumerate(lines):
        for place, kind in enumerate(line.kinds):
            found.setdefault((kind.wilds, kind.size), []).append((number, place, kind))
    return found
