import pytest

from game.rules.attack import MODES, deal_round
from game.rules.errors import IllegalMoveError


@pytest.mark.parametrize(
    ("mode", "moves"),
    [("any", [("switch", 0, 7), ("switch", 7, 19)]), ("slider", [("row", 1), ("column", 3)])],
)
def test_undo_goes_back_move_by_move_to_the_deal(mode, moves):
    dealt = deal_round(MODES[mode], 5, 0)
    once = dealt.move(moves[0])
    assert once.move(moves[1]).undo() == once
    assert once.undo() == dealt
    with pytest.raises(IllegalMoveError):
        dealt.undo()
