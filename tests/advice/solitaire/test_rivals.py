from statistics import fmean

import pytest

from build.bench.solitaire_players import rival_score
from game.advice.solitaire import advise
from game.advice.solitaire.rivals import rival_cell
from game.rules.cards import parse_card
from game.rules.errors import RuleError
from game.rules.scoring import TABLES
from tests.advice.solitaire.positions import heuristic_game

CLASSIC = TABLES["classic"]


def cell_for(number, card, **cards):
    """Each keyword is `c` and a cell."""
    grid = tuple(parse_card(cards[f"c{cell}"]) if f"c{cell}" in cards else None for cell in range(25))
    return rival_cell(number, CLASSIC, grid, parse_card(card))


def test_the_first_pairs_a_card_that_would_have_made_a_royal_flush():
    position = {"c0": "Ts", "c1": "Js", "c2": "Qs", "c3": "Ks", "c22": "Ad"}
    assert cell_for(6, "As", **position) == 4
    assert cell_for(1, "As", **position) == 7


def test_the_second_takes_a_flush_over_four_of_a_kind():
    position = {"c0": "2h", "c1": "5h", "c2": "Jh", "c3": "Kh", "c20": "9c", "c21": "9d", "c22": "9s"}
    assert cell_for(2, "9h", **position) == 4


def test_the_third_overlooks_a_diagonal():
    position = {"c0": "9c", "c6": "9d", "c12": "9s"}
    assert cell_for(4, "9h", **position) in (18, 24)
    assert cell_for(3, "9h", **position) not in (18, 24)


def test_the_fifth_closes_a_line_that_could_still_have_grown():
    position = {"c5": "9c", "c6": "9d", "c7": "9s", "c8": "4h"}
    assert cell_for(6, "Kd", **position) != 9
    assert cell_for(5, "Kd", **position) == 9


@pytest.mark.parametrize("placed", [0, 7, 15, 24])
def test_the_sixth_is_the_advisor_and_each_chooses_an_empty_cell(placed):
    game = heuristic_game(CLASSIC, 1, placed)
    cells = [rival_cell(number, CLASSIC, game.grid, game.card) for number in range(1, 7)]
    assert set(cells) <= set(game.empty_cells)
    assert cells[-1] == advise(CLASSIC, game.grid, game.card).cell


@pytest.mark.parametrize("number", range(1, 7))
def test_an_impossible_position_is_refused(number):
    with pytest.raises(RuleError):
        cell_for(number, "As", c0="As")


@pytest.mark.stress
def test_each_is_stronger_than_the_one_before():
    means = [fmean(rival_score(number, "classic", deal) for deal in range(1, 31)) for number in range(1, 7)]
    assert means == sorted(means)
