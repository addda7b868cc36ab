"""The advisor, as work for the background. It is imported when first asked, so start-up pays nothing."""

from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.solitaire import Cell, Solitaire

if TYPE_CHECKING:
    from game.advice.solitaire import Review


def best_cell(game: Solitaire, card: Card) -> Cell:
    from game.advice.solitaire import advise

    return advise(game.table, game.grid, card).cell


def computer_cells(game: Solitaire) -> Iterator[Cell]:
    from game.advice.solitaire import play

    yield from play(game.table, game.cards)


def computer_score(game: Solitaire) -> int:
    return reduce(Solitaire.place, computer_cells(game), game.rewound(0)).score


def review_game(game: Solitaire) -> "Review":
    from game.advice.solitaire import review

    return review(game)
