"""Playing well, for the pictures and for the tests of whole games."""

from build.player import Player
from game.background.work import finished
from game.rules.attack import MODES, Move
from game.rules.cards import parse_cards
from game.scenes.games.attack import advice

FOUR_ROYALS = " ".join(rank + suit for suit in "cdhs" for rank in "TJQKA")


def play_solitaire(player: Player, cards: int, sloppy: int = 0) -> None:
    """Place the first `sloppy` cards where they hover, and the rest as the hint says."""
    for placed in range(cards):
        if placed >= sloppy:
            player.press("hint")
            player.wait(0)
        player.press("select")


def best_attack_moves(player: Player) -> tuple[Move, ...]:
    """Return the best moves for the Attack round that is on screen."""
    game = player.game
    level = MODES[game["mode"]].levels[game["round"] - 1]
    return finished(advice.best_moves(level, parse_cards(" ".join(game["grid"]))))
