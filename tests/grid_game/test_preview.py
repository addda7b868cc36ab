"""The card in hand says what it would make."""

from random import Random

import pytest

from game.rules.scoring import CLASSIC
from game.rules.solitaire import Solitaire
from game.scenes.games.grid.preview import Preview
from game.ui.font import SMALL
from game.words.numbers import short_numbers
from tests.scenes.checks import layout_faults

FULL_HOUSE = "--play solitaire --cards 'As Ah Ad 5c 5d Kh'"


def on_the_grid(player):
    board = player.context.stack.top.board_input.places
    player.look()
    return [label.text for label in player.context.painter.labels if board.grid.contains(label.rect)]


def chip(player, index):
    player.look()
    rect = player.context.stack.top.board_input.places.chips[CLASSIC.lines[index]]
    return next(
        label.text for label in player.context.painter.labels if rect.contains(label.rect.center, (0, 0))
    )


def test_the_preview_is_what_placing_the_card_gives():
    random = Random(1)
    for deal in range(1, 9):
        game = Solitaire.dealt(CLASSIC, deal)
        while not game.over:
            cell = random.choice(game.empty_cells)
            preview, after = Preview.of(cell, game.lines, game.lines_with(cell)), game.place(cell)
            assert preview.lines == tuple(line for line in after.lines if cell in line.line)
            pairs = zip(game.lines, after.lines, strict=True)
            assert set(preview.better) == {new for old, new in pairs if new.points > old.points}
            game = after


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_it_names_the_hand_only_where_the_card_would_improve_a_line(play, size):
    player = play(FULL_HOUSE, size)
    player.choose("cell-0", "cell-1", "cell-2", "cell-3")
    player.wait(1)
    assert (player.focus, on_the_grid(player), chip(player, 0)) == ("cell-4", ["Full house"], "100")
    assert list(layout_faults(player)) == []
    player.press("next")
    assert (on_the_grid(player), chip(player, 0)) == ([], "60")


def test_a_card_taken_from_the_reserve_is_the_one_previewed(play):
    player = play("--play solitaire --mode reserve --cards 'As Ah 2c'")
    player.choose("cell-12", "reserve", "take")
    player.wait(1)
    while player.focus != "cell-13":
        player.press("next")
    assert on_the_grid(player) == ["Pair"]


def test_large_scores_fit_the_room_of_four_digits():
    assert short_numbers(999) == ("999",)
    assert short_numbers(12_999) == ("12999", "12k")
    assert short_numbers(1_299_999) == ("1299999", "1.2M", "1M")
    for digits in range(1, 16):
        assert SMALL.width(short_numbers(10**digits - 1)[-1]) <= SMALL.width("0000") + 3
