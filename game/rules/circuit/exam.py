"""An exam: Video Poker hands that each have one best hold. Nothing is drawn, and no cash is staked.

A hand's move is `hold 0 3` while it is being thought about, and becomes `answer 0 3`.
"""

from typing import NamedTuple, Self

from msgspec.structs import replace

from game.rules.cards import Card, parse_card
from game.rules.circuit.challenge import Attempt, Challenge
from game.rules.errors import IllegalMoveError
from game.rules.notation import read_move
from game.rules.video import HAND_SIZE

MOST_MISTAKES = (3, 1, 0)  # the most wrong answers allowed for one, two and three stars
CLEAR_LEAD = 0.02  # the least share of the bet by which a question's best hold beats every other


class Question(NamedTuple):
    cards: tuple[Card, ...]
    best: frozenset[int]
    held: frozenset[int] = frozenset()
    answered: bool = False

    @property
    def right(self) -> bool:
        return self.held == self.best


def hold_text(word: str, held: frozenset[int]) -> str:
    return " ".join([word, *map(str, sorted(held))])


class Exam(Attempt[tuple[Question, ...]], frozen=True):
    @property
    def over(self) -> bool:
        return self.game[-1].answered

    @property
    def index(self) -> int:
        """The index of the hand on show."""
        return max(0, len(self.moves) - 1)

    @property
    def question(self) -> Question:
        return self.game[self.index]

    @property
    def results(self) -> tuple[bool, ...]:
        """For each hand that has been answered, whether it was right."""
        return tuple(question.right for question in self.game if question.answered)

    @property
    def rest_of_solution(self) -> tuple[str, ...]:
        return self.challenge.solution[len(self.results) :]

    def toggle(self, position: int) -> Self:
        return self._revised("hold", self.question.held ^ {position})

    def answer(self) -> Self:
        return self._revised("answer", self.question.held)

    def next_hand(self) -> Self:
        return self.play("hold")

    def with_hint(self) -> Self:
        """Mark the exam as hinted. Nothing is taken back, since an answer is final."""
        return replace(self, hinted=True)

    def _revised(self, word: str, held: frozenset[int]) -> Self:
        if self.question.answered:
            raise IllegalMoveError("this hand has been answered")
        return replace(self, moves=self.moves[:-1]).play(hold_text(word, held))

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> tuple[Question, ...]:
        return tuple(
            Question(tuple(map(parse_card, hand.split())), frozenset(read_move(answer)[1]))
            for hand, answer in zip(challenge.cards, challenge.solution, strict=True)
        )

    def _after(self, move: str) -> tuple[Question, ...]:
        (word, held), index = read_move(move), len(self.moves)
        if word not in ("hold", "answer") or index != len(self.results) or max(held, default=0) >= HAND_SIZE:
            raise IllegalMoveError(f"the exam has no move {move!r} now")
        question = self.game[index]._replace(held=frozenset(held), answered=word == "answer")
        return (*self.game[:index], question, *self.game[index + 1 :])

    def _earned(self) -> int:
        return sum(self.results.count(False) <= most for most in MOST_MISTAKES)
