"""A puzzle: an Attack board with no clock, to be brought to its best score in the fewest moves."""

from collections import Counter

from game.rules.attack import LEVELS, Round, parse_move
from game.rules.cards import parse_cards
from game.rules.circuit.challenge import Attempt, Challenge
from game.rules.notation import read_move

SPARE_MOVES = 2  # the most moves over par that still earn two stars


class Puzzle(Attempt[Round], frozen=True):
    @property
    def over(self) -> bool:
        return self.game.score == self.challenge.goal

    @property
    def rest_of_solution(self) -> tuple[str, ...] | None:
        """The proved moves still to be made. Any order that reaches the goal will do."""
        made = Counter(map(_cells_in_order, self.moves))
        left = []
        for move in self.challenge.solution:
            if made[move]:
                made[move] -= 1
            else:
                left.append(move)
        return tuple(left) if not made.total() and self.play_legal(left).over else None

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> Round:
        cards = parse_cards(" ".join(challenge.cards))
        return Round(LEVELS[challenge.mode], cards, cards)

    def _after(self, move: str) -> Round:
        return self.game.move(parse_move(move))

    def _earned(self) -> int:
        over_par = len(self.moves) - len(self.challenge.solution)
        return 1 + (over_par <= SPARE_MOVES) + (over_par <= 0)


def _cells_in_order(text: str) -> str:
    word, numbers = read_move(text)
    return " ".join([word, *map(str, sorted(numbers))])
