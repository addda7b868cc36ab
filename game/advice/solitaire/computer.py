"""The computer's move in any variation, for Hint and Computer Play."""

from collections.abc import Iterator

from game.advice.solitaire.arranger import arranging, shuffle_move
from game.advice.solitaire.aside import reserve_move, waste_move
from game.advice.solitaire.search import advise
from game.background.work import Work
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.reserve import Reserve
from game.rules.solitaire.waste import Waste


def best_move(game: Solitaire) -> Move:
    """Return the advisor's move. It is given only what a player can see, never the deck."""
    if game.card is None:
        return shuffle_move(game.table, game.grid)
    if isinstance(game, Waste):
        return waste_move(game.table, game.grid, game.card, game.aside)
    if isinstance(game, Reserve):
        return reserve_move(game.table, game.grid, game.card, game.aside)
    return Move("place", (advise(game.table, game.grid, game.card).cell,))


def choosing_move(game: Solitaire) -> Work[Move]:
    """Find the advisor's move, yielding between the short slices of Shuffle's long search."""
    if game.card is None:
        yield from arranging(game.table, game.grid)
    return best_move(game)


def play_out(game: Solitaire) -> Iterator[Solitaire]:
    """Yield the game after each of the computer's moves, to its end."""
    while not game.over:
        game = game.play(best_move(game))
        yield game
