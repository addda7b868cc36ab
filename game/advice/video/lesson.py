"""What the trainer can truly say of a hold.

Its general statements are the order of the strategy card, which it checks against the exact worths. All else
is said of the one deal.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, product
from operator import ge
from typing import NamedTuple

from game.advice.video.card import Choice, StrategyCard
from game.advice.video.describing import explain
from game.advice.video.holds import analyse, mean_pays
from game.rules.bits import bit_set
from game.rules.cards import Card, rank_of
from game.rules.findings import Finding, LineKeeps, MissingPenalty, Penalties, Remark, RightWithSwaps, Swap
from game.rules.paytables import PayTable

_TRIED_IN_PAIRS = 12


class Side(NamedTuple):
    """One of the two holds that a lesson compares: the best one, or the player's."""

    positions: frozenset[int]
    worth: float  # the mean pay for a bet of 1
    line: int | None  # the first line of the card that it fits


class Lesson(NamedTuple):
    table: PayTable
    cards: tuple[Card, ...]
    best: Side
    held: Side
    choice: Choice | None = None  # the strategy card's hold; None if there is no card yet
    card_is_wrong: bool = False
    penalties: tuple[Swap, ...] = ()  # the discards that make the card wrong, each with a harmless card
    missing_penalty: Swap | None = None  # or else a discard that the card expects, and the deal lacks

    @property
    def cost(self) -> float:
        return self.best.worth - self.held.worth

    @property
    def as_the_card_says(self) -> bool:
        return self.choice is not None and self.choice.positions == self.held.positions

    def reason(self) -> Finding | None:
        """Return the main finding about a mistake, or None if there was no mistake."""
        if not self.cost:
            return None
        return self._fault_of_card() if self.card_is_wrong else self._comparison()

    def remarks(self) -> Iterator[Finding]:
        """List the findings of a longer lesson."""
        if self.cost:
            yield self._comparison()
        if self.choice is None:
            return
        if self.card_is_wrong:
            yield LineKeeps(self.choice.line, tuple(self.cards[i] for i in sorted(self.choice.positions)))
            yield self._fault_of_card()
            if self.penalties:
                yield RightWithSwaps(self.penalties)
            elif self.missing_penalty:
                yield RightWithSwaps((self.missing_penalty,))
        elif self.cost and self.held.line is None:
            yield Remark.NOT_ON_THE_CARD
        elif self.cost:
            yield Remark.LINE_FITS_TWICE if self.held.line == self.best.line else Remark.EARLIER_LINE_WINS

    def _comparison(self) -> Finding:
        return explain(self.table, self.cards, self.best.positions, self.held.positions)

    def _fault_of_card(self) -> Finding:
        if self.missing_penalty:
            return MissingPenalty(self.missing_penalty.other)
        return (
            Penalties(tuple(swap.dealt for swap in self.penalties))
            if self.penalties
            else Remark.LINE_TOO_BROAD
        )


def lesson(table: PayTable, card: StrategyCard | None, cards: Sequence[Card], held: frozenset[int]) -> Lesson:
    """Compare the cards held with the best hold, and with the strategy card if there is one."""
    holds = analyse(table, cards)
    worths, best = dict(holds), holds[0].positions
    choice = card.follow(cards) if card else None
    wrong = choice is not None and worths[choice.positions] < worths[best]
    if worths[held] == worths[best]:
        best = held
    elif choice and not wrong:
        best = choice.positions
    sides = (Side(hold, worths[hold], card.line_of(cards, hold) if card else None) for hold in (best, held))
    taught = Lesson(table, tuple(cards), next(sides), next(sides), choice, wrong)
    if choice is None or not wrong:
        return taught
    both = _TwoHolds(table, cards, choice.positions, best)
    if penalties := both.penalties():
        return taught._replace(penalties=penalties)
    return taught._replace(missing_penalty=both.missing_penalty())


class _TwoHolds(NamedTuple):
    """The card's hold and a better one, tried with other cards in place of those that both discard."""

    table: PayTable
    cards: Sequence[Card]
    worse: frozenset[int]
    best: frozenset[int]

    def penalties(self) -> tuple[Swap, ...]:
        """Return the fewest discards without which the worse hold would be as good as the best."""
        as_dealt, _ = self._worths(())
        helpful = [[swap for swap in swaps if self._worths([swap])[0] > as_dealt] for swaps in self._swaps()]
        for size, tried in (1, None), (2, _TRIED_IN_PAIRS):
            for blamed in combinations(helpful, size):
                for swaps in product(*(some[:tried] for some in blamed)):
                    if len({swap.other for swap in swaps}) == size and ge(*self._worths(swaps)):
                        return swaps
        return ()

    def missing_penalty(self) -> Swap | None:
        """Return a discard that is not there, and would hurt the best hold enough to make the card right."""
        _, as_dealt = self._worths(())
        for swap in chain.from_iterable(self._swaps()):
            worse, best = self._worths([swap])
            if best < as_dealt and best <= worse:
                return swap
        return None

    def _swaps(self) -> Iterator[list[Swap]]:
        """List, for each card that both holds discard, the cards to try in its place."""
        table, ranks = self.table, set(map(rank_of, self.cards))
        unseen = [card for card in table.deck if card not in self.cards and card not in table.wild]
        for position, card in enumerate(self.cards):
            if position not in self.worse | self.best and card not in table.wild:
                # The same rank in another suit makes the point best. A card that pairs makes another hand.
                others = [other for other in unseen if rank_of(other) == rank_of(card)]
                others += (other for other in unseen if rank_of(other) not in ranks)
                yield [Swap(card, other) for other in others]

    def _worths(self, swaps: Iterable[Swap]) -> tuple[float, float]:
        """Return the worths of the worse and the best hold after these swaps."""
        others = dict(swaps)
        pays = mean_pays(self.table, [others.get(card, card) for card in self.cards])
        return pays[bit_set(self.worse)], pays[bit_set(self.best)]
