"""A solver that places one card at a time. It takes many moves, but never fails."""

from collections.abc import Iterator, Sequence

from game.advice.attack.cells import Split, home_rows
from game.rules.attack import ADJACENT, ANY, CELLS, COLUMN_COUNT, ROW_COUNT, Level, Move, apply_move


def place_one_at_a_time(level: Level, split: Split) -> list[Move]:
    """Return moves that bring each hand of `split` to its row, filling the rows from the top."""
    homes: Sequence[int] = home_rows(split)
    moves: list[Move] = []
    for row in range(ROW_COUNT - 1):
        start, end = row * COLUMN_COUNT, (row + 1) * COLUMN_COUNT
        while gaps := [cell for cell in range(start, end) if homes[cell] != row]:
            cards = [cell for cell in range(end, CELLS) if homes[cell] == row]
            for move in min((_carry(level, card, gap) for card in cards for gap in gaps), key=len):
                homes = apply_move(homes, move)
                moves.append(move)
    return moves


def _carry(level: Level, card: int, gap: int) -> list[Move]:
    """Bring the card in cell `card` up into the row of `gap`, in place of the one there.

    No other card leaves that row or the rows above it.
    """
    if level == ANY:
        return [("switch", gap, card)]
    return list(_walk(card, gap) if level == ADJACENT else _slide(card, gap))


def _walk(card: int, gap: int) -> Iterator[Move]:
    while card != gap:
        sideways = gap % COLUMN_COUNT - card % COLUMN_COUNT
        step = sideways // abs(sideways) if sideways else -COLUMN_COUNT
        yield ("switch", min(card, card + step), max(card, card + step))
        card += step


def _slide(card: int, gap: int) -> Iterator[Move]:
    """Lower the gap to the card's row, slide the card into it, and turn the column the rest of the way."""
    (card_row, card_column), (gap_row, column) = divmod(card, COLUMN_COUNT), divmod(gap, COLUMN_COUNT)
    along: Move = ("row", card_row)
    down: Move = ("column", column)
    if card_column == column:
        yield along
        card_column += 1
    yield from [down] * (card_row - gap_row)
    yield from [along] * ((column - card_column) % COLUMN_COUNT)
    yield from [down] * (ROW_COUNT - card_row + gap_row)
