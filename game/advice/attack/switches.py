"""The fewest moves in Any-Switch."""

from collections.abc import Iterable
from itertools import permutations

from game.advice.attack.cells import ROWS, Split, home_rows
from game.rules.attack import CELLS, COLUMN_COUNT, Move


def fewest_switches(splits: Iterable[Split]) -> list[Move]:
    """Return the shortest way to any of the splits, whichever row each hand gets."""
    best: list[Move] | None = None
    top, second, third, bottom = ROWS
    for split in splits:
        for a, b, c, d in permutations(split):
            astray = CELLS - (a & top | b & second | c & third | d & bottom).bit_count()
            if best is None or astray <= 2 * (len(best) - 1):  # a switch brings two cards home at most
                moves = _switches((a, b, c, d))
                if best is None or len(moves) < len(best):
                    best = moves
    return best or []


def _switches(split: Split) -> list[Move]:
    """Return the fewest switches to a split. With four rows, it is enough to prefer those that fix two."""
    homes = home_rows(split)
    moves: list[Move] = []
    while astray := {
        (cell // COLUMN_COUNT, home): cell for cell, home in enumerate(homes) if cell // COLUMN_COUNT != home
    }:
        row, home = next((way for way in astray if way[::-1] in astray), next(iter(astray)))
        first = astray[row, home]
        second = astray.get((home, row), next(cell for way, cell in astray.items() if way[0] == home))
        homes[first], homes[second] = homes[second], homes[first]
        moves.append(("switch", min(first, second), max(first, second)))
    return moves
