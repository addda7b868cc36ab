"""Notice a pay table that was copied from a machine's column for several coins, and so pays too much."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.paytables import PayLine, PayTable
from game.rules.rough_return import rough_return

MOST_COINS = 10
_JACKPOT = 40  # times the bet. Such a pay may be a progressive one, which no number of coins divides.
_LOWEST_RETURN, _USUAL_RETURN, _HIGHEST_RETURN = 80, 98, 112  # of real machines, in per cent


class CoinColumn(NamedTuple):
    coins: int
    percent: float  # about what the table returns as it stands


def coin_column(table: PayTable, known: Iterable[tuple[PayTable, float]]) -> CoinColumn | None:
    """Return the column that the pays seem to be from, if dividing them gives a real machine's return.

    `known` has tables with their exact returns. The one that is most like this corrects the estimate.
    """
    lowest = table.lines[-1].pay
    factors = [
        coins
        for coins in range(2, MOST_COINS + 1)
        if lowest % coins == 0 and all(pay % coins == 0 or pay >= _JACKPOT * coins for _, pay in table.lines)
    ]
    if not factors:
        return None
    rough = rough_return(table)
    coins = min(factors, key=lambda coins: abs(rough / coins - _USUAL_RETURN))
    divided = {PayLine(name, pay // coins) for name, pay in table.lines}
    rivals = [(other, percent) for other, percent in known if other.wild == table.wild]
    nearest, exact = min(rivals, key=lambda rival: len(divided.symmetric_difference(rival[0].lines)))
    percent = rough + coins * (exact - rough_return(nearest))
    return CoinColumn(coins, percent) if _LOWEST_RETURN <= percent / coins <= _HIGHEST_RETURN else None
