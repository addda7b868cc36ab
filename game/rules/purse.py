"""The money that pays for Video Poker."""

from typing import NamedTuple, Self

BETS = (1, 2, 5, 10, 25, 50, 100)
FIRST_BET = 5
STARTING_CASH = 100


class Purse(NamedTuple):
    cash: int = STARTING_CASH
    bet: int = FIRST_BET
    number: int = 0  # how many purses came before this one

    def plus(self, amount: int) -> Self:
        return self._replace(cash=self.cash + amount)

    def refilled(self) -> Self:
        return self._replace(cash=STARTING_CASH, number=self.number + 1)

    def ready(self) -> Self:
        """Able to pay for a hand: refilled if it is empty, and with the bet lowered to what it covers."""
        purse = self if self.cash else self.refilled()
        return purse._replace(bet=max(bet for bet in purse._bets() if bet <= self.bet))

    def with_next_bet(self, direction: int, *, wrap: bool) -> Self:
        """The next bet up (1) or down (-1) among those that the cash covers."""
        bets = self._bets()
        index = sum(bet <= self.bet for bet in bets) - 1 + direction
        return self._replace(bet=bets[index % len(bets) if wrap else max(0, min(index, len(bets) - 1))])

    def _bets(self) -> list[int]:
        return [bet for bet in BETS if bet <= max(self.cash, BETS[0])]
