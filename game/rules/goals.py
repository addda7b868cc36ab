"""Video Poker's ladder of goals. It is counted in bets, so that the size of a bet makes no difference."""

from math import lcm
from typing import NamedTuple, Self

from game.rules.purse import HAND_COUNTS

GOALS = (5, 10, 20, 40, 100)  # how many bets to be ahead by
PARTS = lcm(*HAND_COUNTS)  # of a bet, so that each of three or five hands has a whole share


class Climb(NamedTuple):
    lead: int = 0  # in parts of a bet; it stops at 0, so that there are never losses to win back
    reached: int = 0  # how many goals; none is ever lost

    @property
    def bets(self) -> int:
        return self.lead // PARTS

    @property
    def next_goal(self) -> int | None:
        return GOALS[self.reached] if self.reached < len(GOALS) else None

    def after(self, wager: int, pay: int) -> Self:
        """Return the climb after a deal. All the hands of a deal count as one bet together."""
        lead = max(0, self.lead + PARTS * (pay - wager) // wager)
        return self._replace(
            lead=lead, reached=max(self.reached, sum(lead >= goal * PARTS for goal in GOALS))
        )
