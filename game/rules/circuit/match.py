"""A match with a room's host, on a fresh deal. A move is `place`, the player's cell, and the host's."""

from typing import NamedTuple, Self

from game.rules.circuit.challenge import Challenge, Try
from game.rules.deals import FIRST_DEAL, fresh_deal
from game.rules.errors import IllegalMoveError
from game.rules.notation import read_move
from game.rules.solitaire import TABLES, Solitaire


class Grids(NamedTuple):
    player: Solitaire
    host: Solitaire


class Match(Try[Grids], frozen=True):
    @classmethod
    def begun(cls, challenge: Challenge) -> Self:
        return cls.resumed(challenge, deal=fresh_deal())

    @property
    def over(self) -> bool:
        return self.game.player.over

    @property
    def lead(self) -> int:
        return self.game.player.score - self.game.host.score

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> Grids:
        game = Solitaire.dealt(TABLES[challenge.mode], deal or FIRST_DEAL)
        return Grids(game, game)

    def _after(self, move: str) -> Grids:
        match read_move(move):
            case "place", (cell, answer):
                return Grids(self.game.player.place(cell), self.game.host.place(answer))
        raise IllegalMoveError(f"a match has no move {move!r}")

    def _earned(self) -> int:
        return sum(self.lead >= mark for mark in self.challenge.marks)
