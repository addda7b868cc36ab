"""Seeded positions, and the symmetries of the grid."""

import random
from itertools import permutations

import pytest

from build.bench.solitaire_baselines import play_heuristic, play_random
from game.advice.solitaire.computer import play_out
from game.rules.cards import DECK, rank_of, suit_of
from game.rules.grid import CELLS, SIDE
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire

EVERY_TABLE = list(TABLES.values())
EMPTY_GRID = (None,) * CELLS
every_table = pytest.mark.parametrize("table", EVERY_TABLE, ids=lambda table: table.mode)


def random_game(table, seed, placed=CELLS):
    return Solitaire(table, Solitaire.dealt(table, seed).cards).place(*play_random(seed)[:placed])


def heuristic_game(table, seed, placed=CELLS):
    cards = Solitaire.dealt(table, seed).cards
    return Solitaire(table, cards).place(*play_heuristic(table, cards[:placed]))


def advisor_cells(table, cards):
    return list(play_out(Solitaire(table, cards)))[-1].placements


def crowded_game(table, seed, placed=CELLS):
    """A game from the high cards or from two suits, where the rare hands are common."""
    deck = [card for card in DECK if (rank_of(card) >= 6 if seed % 2 else suit_of(card) < 2)]
    cards = tuple(random.Random(seed).sample(deck, CELLS))
    return Solitaire(table, cards).place(*play_heuristic(table, cards[:placed]))


def unseen_cards(grid, card):
    return [other for other in DECK if other != card and other not in grid]


def symmetries(table, count, seed):
    """Some rearrangements of the cells that take the table's lines to its lines."""
    lines = {frozenset(line) for line in table.lines}
    generator = random.Random(seed)
    orders = list(permutations(range(SIDE)))
    found = []
    while len(found) < count:
        rows, columns = generator.choice(orders), generator.choice(orders)
        moved = [SIDE * row + column for row in rows for column in columns]
        if len(found) % 2:
            moved = [SIDE * row + column for column in columns for row in rows]
        if all(frozenset(moved[cell] for cell in line) in lines for line in lines):
            found.append(moved)
    return found
