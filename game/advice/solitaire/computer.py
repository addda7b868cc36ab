"""The computer's move in any variation, for Hint and Computer Play."""

from collections.abc import Iterator

from game.advice.solitaire.arranger import shuffle_move
from game.advice.solitaire.aside import reserve_move, waste_move
from game.advice.solitaire.search import advise
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.reserve import Reserve
from game.rules.solitaire.waste import Waste


def best_move(game: Solitaire) -> Move:
    """Only what a player can see is passed on, never the deck."""
    if game.card is None:
        return shuffle_move(game.table, game.grid)
    if isinstance(game, Waste):
        return waste_move(game.table, game.grid, game.card, game.aside)
    if isinstance(game, Reserve):
        return reserve_move(game.table, game.grid, game.card, game.aside)
    return Move("place", (advise(game.table, game.grid, game.card).cell,))


def play_out(game: Solitaire) -> Iterator[Solitaire]:
    """The game after each of the computer's moves, to its end."""
    while not game.over:
        game = game.play(best_move(game))
        yield game
