"""The advisor, as work for the background. It is imported when first asked, so start-up pays nothing."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.match import Opponent

if TYPE_CHECKING:
    from game.advice.solitaire import Review


def best_move(game: Solitaire) -> Work[Move]:
    from game.advice.solitaire.computer import choosing_move

    return (yield from choosing_move(game))


def computer_turn(game: Solitaire) -> Work[Solitaire]:
    """Find the game after the computer's next move."""
    return game.play((yield from best_move(game)))


def computer_score(game: Solitaire) -> Work[int]:
    """Find what the computer scores on the same deal."""
    game = game.rewound(0)
    while not game.over:
        game = yield from computer_turn(game)
        yield 0.0
    return game.score


@lru_cache(maxsize=2)
def rival_answer(opponent: Opponent) -> Opponent:
    """With its next card placed. It is first asked while the player thinks, so that it is ready."""
    from game.advice.solitaire.rivals import rival_cell

    number, game = opponent
    return Opponent(number, game.place(rival_cell(number, game.table, game.grid, game.cards[game.placed])))


def review_game(game: Solitaire) -> Work["Review"]:
    from game.advice.solitaire import reviewing

    return (yield from reviewing(game))
