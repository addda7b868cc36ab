from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advice.solitaire import advise, search
from game.advice.solitaire.geometry import TRANSPOSED
from game.advice.solitaire.search import appraise, views
from game.advice.solitaire.values import Valuer
from game.advice.solitaire.weights import load
from game.rules.bits import bit_set
from game.rules.cards import DECK, JOKER, parse_card
from game.rules.errors import RuleError
from game.rules.grid import CELLS
from game.rules.scoring import TABLES, score_grid
from game.rules.solitaire import Solitaire
from tests.advice.solitaire.positions import (
    EMPTY_GRID,
    EVERY_TABLE,
    advisor_cells,
    crowded_game,
    every_table,
    heuristic_game,
    random_game,
    symmetries,
    unseen_cards,
)

CLASSIC = TABLES["classic"]


def grid_of(text):
    return tuple(None if word == "." else parse_card(word) for word in text.split())


def brute_force(table, grid, cell, card):
    grid = (*grid[:cell], card, *grid[cell + 1 :])
    empty = [other for other in range(CELLS) if grid[other] is None]
    if not empty:
        return score_grid(table, grid)
    return fmean(
        max(brute_force(table, grid, other, drawn) for other in empty) for drawn in unseen_cards(grid, card)
    )


@pytest.mark.slow
@every_table
@pytest.mark.parametrize(
    ("make", "seed", "left"),
    [(make, seed, left) for make in (random_game, crowded_game) for seed in (1, 2, 3) for left in (1, 2)]
    + [(crowded_game, 4, 3)],
)
def test_the_last_cards_match_brute_force(table, make, seed, left):
    game = make(table, seed, CELLS - left)
    exact = {cell: brute_force(table, game.grid, cell, game.card) for cell in game.empty_cells}
    advice, losses = appraise(table, game.grid, game.card)
    assert advice.expected == pytest.approx(max(exact.values()))
    assert losses[advice.cell] == 0
    assert {cell: advice.expected - loss for cell, loss in losses.items()} == pytest.approx(exact)


@pytest.mark.slow
@given(st.sampled_from(EVERY_TABLE), st.permutations(DECK), st.permutations(range(CELLS)), st.integers(0, 24))
def test_any_position_gets_an_empty_cell_and_a_believable_score(table, deck, cells, placed):
    game = Solitaire(table, tuple(deck[:CELLS])).place(*cells[:placed])
    advice, losses = appraise(table, game.grid, game.card)
    assert advice.cell in game.empty_cells
    assert game.score <= advice.expected <= len(table.lines) * max(table.points)
    assert sorted(losses) == game.empty_cells
    assert min(losses.values()) == losses[advice.cell] == 0


@every_table
@pytest.mark.parametrize("transposed", [False, True])
def test_it_finishes_a_royal_flush(table, transposed):
    grid = grid_of("As Ks . Js Ts  2c . . . .  . 7d . . .  . . . 4h .  . . . . .")
    if transposed:
        grid = tuple(grid[cell] for cell in TRANSPOSED)
    advice = advise(table, grid, parse_card("Qs"))
    assert advice.cell == (10 if transposed else 2)
    assert advice.expected > max(table.points)


def views_of(table, grid, card):
    return views(table, grid, card, bit_set(unseen_cards(grid, card)))


@pytest.mark.slow
@every_table
@pytest.mark.parametrize("placed", [3, 9, 16, 21])
def test_symmetric_boards_have_the_same_values(table, placed):
    game = heuristic_game(table, placed, placed)
    values = [view.values for view in views_of(table, game.grid, game.card)]
    for moved in symmetries(table, 4, placed):
        seen = views_of(table, tuple(game.grid[cell] for cell in moved), game.card)
        moved_back = [{moved[cell]: value for cell, value in view.values.items()} for view in seen]
        assert moved_back in (values, values[::-1])


@every_table
def test_a_cell_and_its_mirror_image_lose_the_same_on_a_symmetric_board(table):
    grid = grid_of("9h . . . .  . . . . .  . . 4s . .  . . . . .  . . . . .")
    advice, losses = appraise(table, grid, parse_card("9d"))
    assert TRANSPOSED[advice.cell] != advice.cell
    assert {TRANSPOSED[cell]: loss for cell, loss in losses.items()} == losses


@pytest.mark.slow
@every_table
def test_a_board_that_is_clearly_better_one_way_round_is_played_that_way(table):
    def lead(game):
        first, second = (max(view.values.values()) for view in views_of(table, game.grid, game.card))
        return (first - second) / load(table).units

    game = max((heuristic_game(table, seed, 8) for seed in range(1, 9)), key=lead)
    advice = advise(table, game.grid, game.card)
    turned = advise(table, tuple(game.grid[cell] for cell in TRANSPOSED), game.card)
    assert turned == (TRANSPOSED[advice.cell], advice.expected)


@every_table
def test_the_suits_are_alike(table):
    game = heuristic_game(table, 5, 12)
    swapped = tuple(None if card is None else card ^ 1 for card in game.grid)
    assert advise(table, swapped, game.card ^ 1) == advise(table, game.grid, game.card)


@pytest.mark.slow
def test_later_cards_do_not_change_earlier_placements():
    cards = Solitaire.dealt(CLASSIC, 4).cards
    others = Solitaire.dealt(CLASSIC, 5, top=cards[:12]).cards
    first, second = list(advisor_cells(CLASSIC, cards)), list(advisor_cells(CLASSIC, others))
    assert first[:12] == second[:12]
    assert first[12:] != second[12:]


@pytest.mark.slow
@every_table
def test_play_is_what_advise_says_in_whatever_order_it_is_asked(table):
    cards = Solitaire.dealt(table, 6).cards
    game = Solitaire(table, cards).place(*advisor_cells(table, cards))
    assert sorted(game.placements) == list(range(CELLS))
    for turn in reversed(range(CELLS)):
        assert advise(table, game.rewound(turn).grid, cards[turn]).cell == game.placements[turn]


def test_the_search_is_bounded_even_when_every_cell_is_close(monkeypatch):
    calls = []
    cell_values = Valuer.cell_values
    monkeypatch.setattr(Valuer, "cell_values", lambda *given: calls.append(1) or cell_values(*given))
    monkeypatch.setitem(search.MARGINS, "classic", 1000)
    game = random_game(CLASSIC, 1, 4)
    advise(CLASSIC, game.grid, game.card)
    assert len(calls) == 2 + search.SHORTLIST * len(unseen_cards(game.grid, game.card))


@pytest.mark.parametrize(
    ("grid", "card", "cause"),
    [
        (EMPTY_GRID[1:], 0, "25 cells, not 24"),
        (DECK[:CELLS], 30, "full"),
        ((7, *EMPTY_GRID[1:]), 7, "3s appears twice"),
        ((7, 7, *EMPTY_GRID[2:]), 8, "3s appears twice"),
        (EMPTY_GRID, JOKER, "joker"),
    ],
)
def test_an_impossible_position_is_refused(grid, card, cause):
    with pytest.raises(RuleError, match=cause):
        advise(CLASSIC, grid, card)
