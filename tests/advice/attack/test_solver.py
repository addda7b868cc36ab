import random
from functools import reduce
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advice.attack import beam, best_score, solve
from game.advice.attack.cells import ROWS
from game.advice.attack.distances import legal_moves
from game.advice.attack.recipes import best_recipes
from game.advice.attack.splits import best_splits
from game.advice.attack.stepwise import place_one_at_a_time
from game.background.work import finished
from game.rules.attack import ANY, LEVELS, SLIDER, apply_move, is_legal, moved_cells, rows_of, score_grid
from game.rules.bits import bit_set
from game.rules.cards import parse_cards
from game.rules.deals import numbered_deck

ROYALS = parse_cards(" ".join(rank + suit for suit, rank in product("cdhs", "TJQKA")))
TWO_SUITS = parse_cards(" ".join(rank + suit for suit, rank in product("cd", "2346789JQK")))
each_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS, scope="module")


def checked(level, cards):
    solution = solve(level, cards)
    assert all(is_legal(level, move) for move in solution.moves)
    assert reduce(apply_move, solution.moves, tuple(cards)) == solution.grid
    assert score_grid(solution.grid) == solution.score == best_score(cards)
    return solution


def undo(grid, move):
    return reduce(apply_move, [move] * (len(moved_cells(move)) - 1), grid)


@pytest.mark.slow
@each_level
def test_solutions_arrive_and_beat_placing_one_card_at_a_time(level):
    deals = [numbered_deck(deal)[:20] for deal in range(1, 5)]
    moves = sum(len(checked(level, cards).moves) for cards in deals)
    baseline = sum(
        len(place_one_at_a_time(level, finished(best_splits(best_recipes(cards)))[0])) for cards in deals
    )
    assert moves <= {"any": 0.8, "adjacent": 0.6, "slider": 0.3}[level.mode] * baseline


@pytest.mark.slow
@each_level
@pytest.mark.parametrize(
    ("best", "count"), [(ROYALS, 0), (ROYALS, 1), (ROYALS, 6), (TWO_SUITS, 0), (TWO_SUITS, 2)]
)
def test_a_deal_some_moves_from_its_best_takes_no_more(level, best, count):
    scramble = random.Random(count).choices(legal_moves(level), k=count)
    assert len(checked(level, reduce(undo, scramble, best)).moves) <= count


@pytest.mark.slow
@each_level
@given(cells=st.permutations(range(20)))
def test_one_card_at_a_time_reaches_any_split(level, cells):
    split = tuple(map(bit_set, rows_of(cells)))
    moves = place_one_at_a_time(level, split)
    assert all(is_legal(level, move) for move in moves)
    assert tuple(map(bit_set, rows_of(reduce(apply_move, moves, range(20))))) == split


def test_a_search_that_gives_up_still_leaves_a_solution(monkeypatch):
    monkeypatch.setattr(beam, "MOST_MOVES", 2)
    assert finished(beam.beam_search(SLIDER, [ROWS])) == []
    assert len(checked(SLIDER, numbered_deck(1)[:20]).moves) > 20


def test_a_ring_of_four_rows_takes_three_switches():
    assert len(checked(ANY, apply_move(ROYALS, ("column", 2))).moves) == 3


@pytest.mark.slow
def test_the_same_deal_gets_the_same_solution():
    cards = numbered_deck(9)[:20]
    assert solve(SLIDER, cards) == solve(SLIDER, list(cards))
