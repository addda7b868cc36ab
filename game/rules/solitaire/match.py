"""A match: a rival gets the same cards, and places each on a grid of its own just after the player."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.grid import Cell
from game.rules.solitaire.standard import Solitaire

RIVAL_NUMBERS = range(1, 7)  # the rivals' numbers, from the weakest


class Match(Struct, frozen=True):
    rival: int
    player: Solitaire
    theirs: Solitaire  # the rival's game
    seen_before: bool = False  # the player has seen this deal in another game, and so cannot win

    @property
    def over(self) -> bool:
        return self.player.over

    @property
    def lead(self) -> int:
        """The player's score less the rival's."""
        return self.player.score - self.theirs.score

    @property
    def won(self) -> bool:
        return self.over and self.lead > 0 and not self.seen_before

    def place(self, cell: Cell, answer: Cell) -> "Match":
        """Place the next card in the player's `cell`, and in the cell that is the rival's `answer`."""
        return replace(self, player=self.player.place(cell), theirs=self.theirs.place(answer))
