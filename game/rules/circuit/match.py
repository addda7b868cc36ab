"""A match with a room's host, on a fresh deal. A move is `place`, the player's cell, and the host's."""

from typing import Self

from msgspec.structs import replace

from game.rules.circuit import room_of
from game.rules.circuit.challenge import Attempt, Challenge
from game.rules.deals import FIRST_DEAL, fresh_deal
from game.rules.errors import IllegalMoveError
from game.rules.notation import read_move
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from game.rules.solitaire.match import Match


class HostMatch(Attempt[Match], frozen=True):
    """An attempt at a match with a host.

    A match has no hints, so `hinted` means that the player has seen its deal in another game.
    """

    @classmethod
    def begun(cls, challenge: Challenge) -> Self:
        return cls.resumed(challenge, deal=fresh_deal())

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def match(self) -> Match:
        return replace(self.game, seen_before=self.hinted)

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> Match:
        game = Solitaire.dealt(TABLES[challenge.mode], deal or FIRST_DEAL)
        return Match(room_of(challenge.number), game, game)

    def _after(self, move: str) -> Match:
        match read_move(move):
            case "place", (cell, answer):
                return self.game.place(cell, answer)
        raise IllegalMoveError(f"a match has no move {move!r}")

    def _earned(self) -> int:
        return sum(self.game.lead >= mark for mark in self.challenge.marks) if self.match.won else 0


def last_move_text(match: Match) -> str:
    return f"place {match.player.last_cells[0]} {match.theirs.last_cells[0]}"
