from functools import reduce

import pytest

from game.rules.errors import IllegalMoveError
from game.rules.solitaire import TABLES, Solitaire, move_text, parse_move

START = Solitaire.dealt(TABLES["classic"], 1)


def test_a_game_comes_back_from_the_text_of_its_moves():
    game = START.place(12).place(0)
    texts = [move_text(move) for move in game.moves]
    assert texts == ["place 12", "place 0"]
    assert reduce(Solitaire.play, map(parse_move, texts), START) == game


@pytest.mark.parametrize("text", ["", "place", "place x", "place -1", "place 25", "place 1 2", "fold"])
def test_any_other_text_is_an_illegal_move(text):
    with pytest.raises(IllegalMoveError):
        START.play(parse_move(text))
