import math
from functools import cache

import pytest

from game.advice.solitaire import advise, review
from game.rules.errors import IllegalMoveError
from game.rules.grid import CELLS
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from tests.advice.solitaire.positions import advisor_cells, every_table, heuristic_game, random_game

CLASSIC = TABLES["classic"]
reviewed = cache(review)


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("make", [random_game, heuristic_game])
def test_par_luck_and_skill_make_the_score(table, make):
    game = make(table, 1)
    found = reviewed(game)
    assert found.par + found.luck + found.skill == game.score == found.moves[-1].expected
    assert found.skill == -sum(move.loss for move in found.moves) < 0
    assert tuple(move.cell for move in found.moves) == game.placements


@pytest.mark.slow
@every_table
def test_each_move_is_priced_against_the_advice(table):
    game = heuristic_game(table, 1)
    found = reviewed(game)
    before, luck = found.par, 0
    for turn, move in enumerate(found.moves):
        advice = advise(table, game.rewound(turn).grid, game.cards[turn])
        assert move.best == advice.cell
        assert move.loss >= 0
        assert move.expected + move.loss == pytest.approx(advice.expected, abs=0.001)
        luck += advice.expected - before
        before = move.expected
    assert found.luck == pytest.approx(luck, abs=0.025)


@every_table
@pytest.mark.slow
def test_the_costliest_moves_come_worst_first(table):
    found = reviewed(random_game(table, 1))
    losses = [move.loss for move in found.moves]
    assert [losses[turn] for turn in found.costliest] == sorted(losses, reverse=True)[:3]


@every_table
@pytest.mark.slow
def test_careless_play_is_put_down_to_skill_and_not_to_luck(table):
    game = random_game(table, 1)
    found = reviewed(game)
    assert found.skill < reviewed(heuristic_game(table, 1)).skill
    assert abs(found.luck) < -found.skill / 2


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("turned", [False, True])
def test_the_advisors_game_is_faultless_and_so_is_its_half_turn(table, turned):
    cards = Solitaire.dealt(table, 2).cards
    cells = tuple(CELLS - 1 - cell if turned else cell for cell in advisor_cells(table, cards))
    found = review(Solitaire(table, cards).place(*cells))
    assert found.costliest == ()
    assert found.skill == 0
    assert math.copysign(1, found.skill) == 1


@pytest.mark.slow
def test_a_spoilt_royal_flush_is_the_costliest_move():
    royal = (51, 47, 43, 39, 35)
    game = Solitaire.dealt(CLASSIC, 1, top=royal)
    for cell in (0, 1, 2, 3, 21):
        game = game.place(cell)
    while not game.over:
        game = game.place(advise(CLASSIC, game.grid, game.card).cell)
    found = review(game)
    assert found.costliest[0] == 4
    assert found.moves[4].best == 4
    assert found.moves[4].loss > 300


def test_an_unfinished_game_is_refused():
    with pytest.raises(IllegalMoveError, match="finished"):
        review(random_game(CLASSIC, 1, CELLS - 1))
