import pytest

from game.rules.attack import parse_move
from game.rules.errors import IllegalMoveError
from game.rules.notation import read_move


@pytest.mark.parametrize("text", ["switch 3 11", " switch  3\t11 ", "switch +3 011"])
def test_a_move_reads_the_same_however_a_player_types_it_into_a_save(text):
    assert parse_move(text) == ("switch", 3, 11)


@pytest.mark.parametrize("text", ["row -1", "row one", "row 1.5", "row ²", "row " + "9" * 5000], ids=range(5))
def test_only_whole_numbers_from_zero_up_make_a_move(text):
    with pytest.raises(IllegalMoveError):
        read_move(text)
