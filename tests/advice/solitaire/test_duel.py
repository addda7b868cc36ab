"""The rules of a Duel, and its computer."""

import pytest

from build.bench.solitaire_duel import at_random, leads
from game.advice.solitaire.duel import best_cell, gentle_cell
from game.rules.cards import parse_card, parse_cards
from game.rules.errors import IllegalMoveError
from game.rules.grid import CELLS
from game.rules.scoring import AMERICAN
from game.rules.solitaire.duel import Duel, Side


def grid_of(cells, cards):
    held = dict(zip(cells, parse_cards(cards), strict=True))
    return tuple(held.get(cell) for cell in range(CELLS))


def test_the_first_card_lies_in_the_middle_and_the_sides_take_turns():
    game = Duel.dealt(AMERICAN, 7).begun_by(Side.COLUMNS)
    assert (game.grid[12], game.card, game.turn) == (*game.cards[:2], Side.COLUMNS)
    assert game.place(0).turn is Side.ROWS
    assert game.place(0).undo() == game
    with pytest.raises(IllegalMoveError):
        game.place(12)


def test_a_line_scores_for_its_side_whoever_finishes_it():
    game = Duel.dealt(AMERICAN, 7, parse_cards("9c 9d 9h 9s 2c")).place(10, 11, 13)
    assert game.turn is Side.COLUMNS
    assert (game.place(14).lead(Side.ROWS), game.place(14).winner) == (50, None)


@pytest.mark.parametrize("first", Side)
def test_a_tie_goes_to_the_side_that_did_not_begin(first):
    games = (Duel.dealt(AMERICAN, deal).begun_by(first) for deal in range(1, 99))
    tied = next(full for game in games if not (full := game.place(*game.empty_cells)).lead(first))
    assert tied.winner is first.other


@pytest.mark.parametrize(("side", "cells"), [(Side.ROWS, {3, 4}), (Side.COLUMNS, set(range(5, CELLS)))])
def test_the_computer_builds_its_own_line_and_not_the_others(side, cells):
    assert best_cell(grid_of(range(3), "9c 9d 9h"), parse_card("9s"), side) in cells


def test_the_computer_spoils_a_draw():
    assert best_cell(grid_of(range(4), "5h 6h 7h 8h"), parse_card("Kc"), Side.COLUMNS) == 4


def test_the_gentle_computer_loses_more_than_the_other():
    deals = range(1, 13)
    assert sum(leads(best_cell, at_random, deals)) > sum(leads(gentle_cell, at_random, deals)) > 0
