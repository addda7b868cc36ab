"""A challenge, and what every attempt at one has in common."""

from collections.abc import Iterable
from typing import Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.circuit import MOST_MOVES, MOST_STARS
from game.rules.errors import IllegalMoveError, Refusal

Kind: TypeAlias = Literal["puzzle", "finish", "exam", "match"]
_Game = TypeVar("_Game")


class Challenge(Struct, frozen=True, omit_defaults=True):
    number: int
    kind: Kind
    game: str
    mode: str
    title: str
    teaching: str
    cards: tuple[str, ...] = ()  # a board's rows and then any cards to come, or an exam's hands
    solution: tuple[str, ...] = ()  # the moves that earn three stars
    goal: int | None = None
    marks: tuple[int, ...] = ()  # for each star, the score of a finish or the lead in a match

    @property
    def par(self) -> int | None:
        return len(self.solution) if self.kind == "puzzle" else None


class Attempt(Struct, Generic[_Game], frozen=True):
    """A challenge as far as it has been played. Its moves are text, as the save file writes them."""

    challenge: Challenge
    game: _Game
    moves: tuple[str, ...] = ()
    deal: int | None = None  # only a match has one
    hinted: bool = False

    @classmethod
    def begun(cls, challenge: Challenge) -> Self:
        return cls.resumed(challenge)

    @classmethod
    def resumed(
        cls, challenge: Challenge, moves: Iterable[str] = (), deal: int | None = None, hinted: bool = False
    ) -> Self:
        return cls(challenge, cls._opening(challenge, deal), (), deal, hinted).play_legal(moves)

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def stars(self) -> int | None:
        return min(self._earned(), MOST_STARS - self.hinted) if self.over else None

    @property
    def rest_of_solution(self) -> tuple[str, ...] | None:
        """The proved moves from here to three stars, or None if the player has left that path."""
        solution = self.challenge.solution
        return solution[len(self.moves) :] if solution[: len(self.moves)] == self.moves else None

    def play(self, move: str) -> Self:
        if self.over:
            raise IllegalMoveError("the challenge is over")
        if len(self.moves) >= MOST_MOVES:
            raise IllegalMoveError(
                f"an attempt has {MOST_MOVES} moves at most", Refusal.TOO_MANY_MOVES, MOST_MOVES
            )
        return replace(self, game=self._after(move), moves=(*self.moves, move))

    def play_legal(self, moves: Iterable[str]) -> Self:
        """Play these moves in order, and stop at the first that is not legal."""
        for move in moves:
            try:
                self = self.play(move)
            except IllegalMoveError:
                break
        return self

    def rewound(self, moves: int) -> Self:
        return self.resumed(self.challenge, self.moves[:moves], self.deal, self.hinted)

    def with_hint(self) -> Self:
        """Return the attempt marked as hinted, and taken back to where the solution can still be followed."""
        on_course = self.rewound(min(len(self.moves), len(self.challenge.solution)))
        while on_course.rest_of_solution is None:
            on_course = on_course.rewound(len(on_course.moves) - 1)
        return replace(on_course, hinted=True)

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> _Game:
        raise NotImplementedError

    def _after(self, move: str) -> _Game:
        raise NotImplementedError

    def _earned(self) -> int:
        raise NotImplementedError
