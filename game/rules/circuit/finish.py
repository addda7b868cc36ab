"""A finish: the last few cards of a game of Solitaire, all on show."""

from game.rules.cards import Card, parse_card, parse_cards
from game.rules.circuit.challenge import Attempt, Challenge
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire, parse_move

EMPTY = "."


class Finish(Attempt[Solitaire], frozen=True):
    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def coming(self) -> tuple[Card, ...]:
        """The cards that follow the one to play now."""
        return self.game.cards[self.game.placed + 1 :]

    @staticmethod
    def _opening(challenge: Challenge, deal: int | None) -> Solitaire:
        *rows, to_come = challenge.cards
        grid = tuple(None if word == EMPTY else parse_card(word) for row in rows for word in row.split())
        cards = (*(card for card in grid if card is not None), *parse_cards(to_come))
        return Solitaire(TABLES[challenge.mode], cards, grid=grid)

    def _after(self, move: str) -> Solitaire:
        return self.game.play(parse_move(move))

    def _earned(self) -> int:
        return sum(self.game.score >= mark for mark in self.challenge.marks)
