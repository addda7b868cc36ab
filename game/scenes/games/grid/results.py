"""A finished grid, as the results panel shows it: line by line, or as news."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import DECK, rank_of, suit_of
from game.rules.grid import Cell, Grid, Line
from game.rules.hands import STRAIGHTS, Hand, classify
from game.rules.scoring import LineScore
from game.scenes.games.grid.words import line_name
from game.ui.results import News, ResultLine
from game.words import later, plural, tr
from game.words.cards import card_label
from game.words.hands import hand_name, hand_names

# The hands of five cards. One card more of a rank is too common a miss to be news.
_NEARLY = {
    Hand.STRAIGHT: later("Nearly a straight"),
    Hand.FLUSH: later("Nearly a flush"),
    Hand.FULL_HOUSE: later("Nearly a full house"),
    Hand.STRAIGHT_FLUSH: later("Nearly a straight flush"),
    Hand.ROYAL_FLUSH: later("Nearly a royal flush"),
}


class NearMiss(NamedTuple):
    line: Line
    hand: Hand  # the hand that the line would hold with another card in one cell
    spoiler: Cell
    missed: int  # the points that it would add


def result_lines(lines: Iterable[LineScore]) -> tuple[ResultLine, ...]:
    return tuple(
        ResultLine((line_name(line.line),), hand_names(line.hand), line.points, line.line) for line in lines
    )


def grid_news(grid: Grid, lines: tuple[LineScore, ...], points: tuple[int, ...]) -> Iterator[News]:
    """Tell of the best line, and of the costliest near miss. `points` is indexed by Hand."""
    best = max(lines, key=lambda line: line.points)
    if best.points:
        where = line_name(best.line)
        detail = plural("{line}, {count} point", "{line}, {count} points", best.points, line=where)
        yield News(tr("Best: {hand}", hand=hand_name(best.hand)), detail, best.line)
    else:
        yield News(tr("No line scored"), tr("A pair is enough"))
    if (miss := near_miss(grid, lines, points)) and (card := grid[miss.spoiler]) is not None:
        # Translators: {line} is such as "Row 2", and {card} is the one card that did not fit, such as 9♣.
        detail = tr("{line}: {card} spoiled it", line=line_name(miss.line), card=card_label(card))
        yield News(str(_NEARLY[miss.hand]), detail, tuple(cell for cell in miss.line if cell != miss.spoiler))


@lru_cache(maxsize=1)
def near_miss(grid: Grid, lines: tuple[LineScore, ...], points: Sequence[int]) -> NearMiss | None:
    """Return the finished line that would gain the most if one of its cards were another."""
    misses = [
        NearMiss(line.line, hand, spoiler, points[hand] - points[line.hand])
        for line in lines
        if line.finished
        for spoiler in line.line
        for hand in _hands_with_another(grid, line.line, spoiler)
        if points[hand] > points[line.hand]
    ]
    return max(misses, key=lambda miss: (miss.missed, miss.hand), default=None)


def _hands_with_another(grid: Grid, line: Line, spoiler: Cell) -> set[Hand]:
    """Return the hands of five cards that the line's other four can make with a fifth."""
    kept = [card for cell in line if cell != spoiler and (card := grid[cell]) is not None]
    ranks, suited = set(map(rank_of, kept)), len(set(map(suit_of, kept))) == 1
    if len(ranks) == 2:
        return {Hand.FULL_HOUSE}
    if len(ranks) < 4 or not (suited or any(ranks < straight for straight in STRAIGHTS)):
        return set()
    return {classify([*kept, card]) for card in DECK if card not in kept} & _NEARLY.keys()
