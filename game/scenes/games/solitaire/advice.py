"""The advisor, as work for the background. It is imported when first asked, so start-up pays nothing."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.grid import Cell
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.match import Match

if TYPE_CHECKING:
    from game.advice.solitaire import Review
    from game.rules.effects import Effect


def best_move(game: Solitaire) -> Work[Move]:
    from game.advice.solitaire.computer import choosing_move

    return (yield from choosing_move(game))


def hint(game: Solitaire) -> Work[tuple[Move, tuple["Effect", ...]]]:
    """Find the best move, and the reason for it."""
    from game.advice.solitaire.reasons import explain_move

    move = yield from best_move(game)
    yield 0.0
    return move, explain_move(game, move)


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
def rival_cell(match: Match) -> Cell:
    """Return the cell for the rival's next card. It is first asked while the player thinks, and kept."""
    from game.advice.solitaire import rivals

    game = match.theirs
    return rivals.rival_cell(match.rival, game.table, game.grid, game.cards[game.placed])


def review_game(game: Solitaire) -> Work["Review"]:
    from game.advice.solitaire import reviewing

    return (yield from reviewing(game))
