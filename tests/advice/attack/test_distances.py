import pytest

from game.advice.attack.cells import ROWS
from game.advice.attack.distances import measuring
from game.background.work import finished
from game.rules.attack import ADJACENT, SLIDER, apply_move


@pytest.mark.slow
@pytest.mark.parametrize("level", [ADJACENT, SLIDER], ids=lambda level: level.mode)
def test_the_tables_follow_the_rules_and_hold_the_fewest_moves(level):
    places, moves, after, to_row = finished(measuring(level))
    for cells, place in list(places.items())[::53]:
        grid = [cells >> cell & 1 for cell in range(20)]
        for move, table in zip(moves, after, strict=True):
            assert table[place] == places[sum(bit << cell for cell, bit in enumerate(apply_move(grid, move)))]
        for row, distances in zip(ROWS, to_row, strict=True):
            assert distances[place] == (0 if cells == row else 1 + min(distances[t[place]] for t in after))
