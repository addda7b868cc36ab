"""The money that pays for Video Poker."""

from typing import NamedTuple, Self

BETS = (1, 2, 5, 10, 25, 50, 100)
FIRST_BET = 5
HAND_COUNTS = (1, 3, 5)
STARTING_CASH = 100


class Purse(NamedTuple):
    cash: int = STARTING_CASH
    bet: int = FIRST_BET
    number: int = 0  # how many purses came before this one

    def plus(self, amount: int) -> Self:
        return self._replace(cash=self.cash + amount)

    def refilled(self) -> Self:
        return self._replace(cash=STARTING_CASH, number=self.number + 1)

    def hands_covered(self, hands: int) -> int:
        """Return `hands`, or fewer if the cash does not cover so many at the lowest bet."""
        return max(count for count in HAND_COUNTS if count <= min(hands, self._spendable // BETS[0]))

    def ready(self, hands: int = 1) -> Self:
        """Return a purse that can pay for a deal: refilled if empty, and its bet lowered if need be."""
        purse = self if self.cash else self.refilled()
        return purse._replace(bet=max(bet for bet in purse._bets(hands) if bet <= self.bet))

    def with_next_bet(self, direction: int, hands: int = 1, *, wrap: bool) -> Self:
        """Return the purse with the next bet up (1) or down (-1), among those that the cash covers."""
        bets = self._bets(hands)
        index = sum(bet <= self.bet for bet in bets) - 1 + direction
        return self._replace(bet=bets[index % len(bets) if wrap else max(0, min(index, len(bets) - 1))])

    @property
    def _spendable(self) -> int:
        return max(self.cash, BETS[0])

    def _bets(self, hands: int) -> list[int]:
        return [bet for bet in BETS if bet * self.hands_covered(hands) <= self._spendable]
