"""The trainer runs here as plain Python: the same source that numba compiles."""

import random
from itertools import combinations

import numpy as np
import pytest

from build.train import features, openings, values
from build.train.selfplay import learn_from
from build.train.training import new_learner, packed_weights, train
from game.advice.solitaire import advise, layout
from game.advice.solitaire.board import Board
from game.advice.solitaire.geometry import TRANSPOSED, geometry_of
from game.advice.solitaire.values import Valuer
from game.advice.solitaire.weights import Model, unpack
from game.rules.bits import bit_set
from game.rules.cards import DECK, parse_cards
from game.rules.grid import CELLS
from game.rules.hands import classify
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from tests.advice.solitaire.positions import (
    crowded_game,
    every_table,
    heuristic_game,
    random_game,
    unseen_cards,
)


def trainer_board(rules, placements, cards):
    board = np.zeros(values.BOARD_SIZE, np.int64)
    values.clear(board)
    for cell, card in zip(placements, cards, strict=False):
        values.place(rules, board, cell, card)
    return board


def positions(table):
    makers = (random_game, heuristic_game, crowded_game, crowded_game)
    games = [make(table, seed) for seed, make in enumerate(makers, 1)]
    # Rows of four of a kind and of the four-card draws, which few games have.
    rare = parse_cards("9c 9d 9h 9s 6s  2h 6h 8h Kh 3d  3s 4s 5s 7s Ad  Tc Jc Qc Ac")
    games.append(Solitaire(table, Solitaire.dealt(table, 1, top=rare).cards).place(*range(CELLS)))
    for game in games:
        for turn in range(layout.LEARNED_TURNS):
            yield game.rewound(turn)


def random_weights(table):
    """With these, two boards have the same value only if they have the same features."""
    count = layout.weight_count(geometry_of(table.lines).relations)
    return np.random.default_rng(1).integers(-30_000, 30_000, count)


@pytest.mark.slow
@every_table
def test_the_trainer_and_the_player_see_the_same_features(table):
    weights = random_weights(table)
    model, floats = Model(table.points, 1, weights.tolist()), weights.astype(np.float32)
    rules, scratch = values.rules_of(table), values.new_scratch()
    shapes = set()
    for game in positions(table):
        unseen = bit_set(unseen_cards(game.grid, game.card))
        board = trainer_board(rules, game.placements, game.cards)
        values.value_cells(rules, floats, board, game.card, unseen, scratch)
        valuer = Valuer(model, unseen, len(game.placements))
        players = valuer.cell_values(Board.of(geometry_of(table.lines), game.grid), game.card)
        assert {cell: scratch.values[cell] for cell in game.empty_cells} == players
        shapes.update(scratch.lines[:, :, features.SHAPE].flat)
    assert shapes == set(range(layout.SHAPES))


@pytest.mark.slow
@every_table
def test_learning_moves_the_weights_that_make_the_value(table):
    weights = random_weights(table).astype(np.float32)
    rules, scratch = values.rules_of(table), values.new_scratch()
    listed = np.zeros(values.MOST_WEIGHTS, np.int64)
    # Lines that run the same way are left out, since they are listed in both orders.
    crossing = rules._replace(pairs=rules.pairs[rules.pairs[:, -1] == 0])
    for game in list(positions(table))[::4]:
        unseen, cell = bit_set(unseen_cards(game.grid, game.card)), game.empty_cells[-1]
        board = trainer_board(rules, game.placements, game.cards)
        values.value_cells(crossing, weights, board, game.card, unseen, scratch)
        count = values.list_weights(crossing, board, cell, scratch, listed)
        assert weights[listed[:count]].sum() + game.place(cell).score == scratch.values[cell]


def test_the_trainer_scores_hands_as_the_rules_do():
    generator = random.Random(1)
    hands = [*combinations(DECK[1::4], 5), *combinations(DECK[32:], 5)]
    hands += [generator.sample(DECK, 5) for _ in range(1000)]
    assert [features.finished_hand(bit_set(hand)) for hand in hands] == [classify(hand) for hand in hands]


@every_table
@pytest.mark.parametrize("make", [random_game, crowded_game])
def test_a_training_game_ends_on_the_exact_value(table, make):
    game, rules = make(table, 7, layout.LEARNED_TURNS), values.rules_of(table)
    board = trainer_board(rules, game.placements, game.cards)
    value = values.last_choice_value(rules, board, game.card, bit_set(unseen_cards(game.grid, game.card)))
    assert value == pytest.approx(advise(table, game.grid, game.card).expected)


@every_table
def test_transposing_a_board(table):
    game, rules = random_game(table, 1, 14), values.rules_of(table)
    board = trainer_board(rules, game.placements, game.cards)
    openings.transpose(board)
    assert list(board) == list(
        trainer_board(rules, [TRANSPOSED[cell] for cell in game.placements], game.cards)
    )


def trained(seed):
    table = TABLES["english"]
    learner = new_learner(table)
    assert [played for played, _ in train(table, learner, 2, seed, learn_from)] == [2]
    return packed_weights(table, learner.weights)


@pytest.mark.stress
def test_a_seed_always_trains_the_same_table():
    first = trained(1)
    assert first == trained(1) != trained(2)


def test_a_table_survives_packing_and_a_weight_too_large_is_refused():
    table = TABLES["classic"]
    assert list(unpack(packed_weights(table, np.array([1.5, -1000, 0.01], np.float32)))) == [
        48,
        -32000,
        0,
    ]
    with pytest.raises(OverflowError):
        packed_weights(table, np.array([1100], np.float32))
