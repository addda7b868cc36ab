"""What the shipped tables do. Retraining or a change to the search changes the pinned answers."""

from functools import cache
from statistics import fmean

import pytest

from build.bench.solitaire import advisor_game
from game.advice.solitaire import advise, search
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from tests.advice.solitaire.positions import advisor_cells, heuristic_game

DEALS = range(1, 31)
# Each is about midway between the heuristic's mean and the advisor's.
FLOORS = {"classic": 535, "american": 113, "english": 50}
PINNED = {
    "classic": (
        "1 0 3 24 5 15 20 9 19 2 12 10 4 14 17 21 23 6 18 11 7 8 22 13 16",
        [583.8125, 603.0, 632.625],
    ),
    "american": (
        "0 6 12 16 15 18 5 22 23 2 10 8 13 20 3 4 11 9 17 24 7 19 14 21 1",
        [125.1953125, 128.921875, 118.421875],
    ),
    "english": (
        "0 1 2 8 12 17 6 11 16 3 9 21 4 10 18 20 22 5 7 14 24 15 19 23 13",
        [54.0546875, 57.41796875, 49.078125],
    ),
}


@cache
def heuristic_mean(mode):
    return fmean(heuristic_game(TABLES[mode], deal).score for deal in DEALS)


@pytest.fixture
def no_look_ahead(monkeypatch):
    """The strength is nearly all in the tables, and the time nearly all in the search."""
    monkeypatch.setattr(search, "SHORTLIST", 1)
    monkeypatch.setattr(search, "EXACT_CARDS", 2)


@pytest.mark.slow
@pytest.mark.usefixtures("no_look_ahead")
@pytest.mark.parametrize("mode", TABLES)
def test_the_tables_clear_a_floor_that_the_heuristic_does_not(mode):
    games = [advisor_game(TABLES[mode], 0, False, deal) for deal in DEALS]
    assert heuristic_mean(mode) < FLOORS[mode] < fmean(game.score for game in games)


@pytest.mark.slow
@pytest.mark.usefixtures("no_look_ahead")
@pytest.mark.parametrize("mode", TABLES)
def test_it_finishes_a_transposed_opening_well_and_as_it_expected(mode):
    games = [advisor_game(TABLES[mode], 8, True, deal) for deal in DEALS]
    mean = fmean(game.score for game in games)
    assert mean > heuristic_mean(mode)
    assert mean == pytest.approx(fmean(game.expected for game in games), rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("mode", TABLES)
def test_pinned_answers(mode):
    table = TABLES[mode]
    cards = Solitaire.dealt(table, 1).cards
    game = Solitaire(table, cards).place(*advisor_cells(table, cards))
    expected = [advise(table, game.rewound(turn).grid, cards[turn]).expected for turn in (0, 10, 20)]
    assert (" ".join(map(str, game.placements)), expected) == PINNED[mode]
