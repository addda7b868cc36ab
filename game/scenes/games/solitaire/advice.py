"""The advisor, as work for the background. It is imported when first asked, so start-up pays nothing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.match import Opponent

if TYPE_CHECKING:
    from game.advice.solitaire import Review


def best_move(game: Solitaire) -> Move:
    from game.advice.solitaire import computer

    return computer.best_move(game)


def computer_game(game: Solitaire) -> Iterator[Solitaire]:
    """The same deal after each of the computer's moves."""
    from game.advice.solitaire import computer

    yield from computer.play_out(game.rewound(0))


def computer_score(game: Solitaire) -> int:
    return list(computer_game(game))[-1].score


@lru_cache(maxsize=2)
def rival_answer(opponent: Opponent) -> Opponent:
    """With its next card placed. It is first asked while the player thinks, so that it is ready."""
    from game.advice.solitaire.rivals import rival_cell

    number, game = opponent
    return Opponent(number, game.place(rival_cell(number, game.table, game.grid, game.cards[game.placed])))


def review_game(game: Solitaire) -> "Review":
    from game.advice.solitaire import review

    return review(game)
