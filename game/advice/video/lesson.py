"""What the trainer can truly say of a hold.

Its general statements are the order of the strategy card, which it checks against the exact worths. All else
is said of the one deal.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, product
from operator import ge
from typing import NamedTuple

from game.advice.bits import bit_set
from game.advice.video.card import Choice, StrategyCard
from game.advice.video.holds import analyse, mean_pays
from game.advice.video.wording import explain
from game.rules.cards import Card, card_label, card_labels, rank_of
from game.rules.paytables import PayTable

_TRIED_IN_PAIRS = 12


class Swap(NamedTuple):
    dealt: Card
    other: Card


class Side(NamedTuple):
    """One of the two holds."""

    positions: frozenset[int]
    worth: float  # the mean pay for a bet of 1
    line: int | None  # the first line of the card that it fits


class Lesson(NamedTuple):
    table: PayTable
    cards: tuple[Card, ...]
    best: Side
    held: Side
    card: StrategyCard | None = None  # None while that of the player's own table is being made
    choice: Choice | None = None  # the card's own hold
    card_is_wrong: bool = False
    penalties: tuple[Swap, ...] = ()  # the discards that make it so, each with a card that would not
    missing_penalty: Swap | None = None  # or else a discard that the card reckons with

    @property
    def cost(self) -> float:
        return self.best.worth - self.held.worth

    @property
    def as_the_card_says(self) -> bool:
        return self.choice is not None and self.choice.positions == self.held.positions

    @property
    def reason(self) -> str:
        """A sentence on a mistake; empty if there was none."""
        if not self.cost:
            return ""
        if self.card_is_wrong:
            return self._verdict_on_card()
        return explain(self.table, self.cards, self.best.positions, self.held.positions)

    @property
    def remarks(self) -> list[str]:
        """The sentences of a longer lesson."""
        best, held = self.best.positions, self.held.positions
        said = [explain(self.table, self.cards, best, held)] if self.cost else []
        if self.card is None or self.choice is None:
            return said
        if self.card_is_wrong:
            kept = card_labels(self.cards[i] for i in sorted(self.choice.positions))
            said += [f"Line {self.choice.line + 1} keeps {kept}", self._verdict_on_card()]
            if swaps := self.penalties or (self.missing_penalty and [self.missing_penalty]):
                dealt, others = map(card_labels, zip(*swaps, strict=True))
                said.append(f"With {others} for {dealt}, that line would do at least as well")
        elif self.cost and self.held.line is None:
            said.append("No line of the card keeps what you kept")
        elif self.cost and self.held.line == self.best.line:
            said.append("When a line fits twice, take what it names first, or else the lower cards")
        elif self.cost:
            said.append("Both lines fit, and the card takes the earlier")
        return said

    def _verdict_on_card(self) -> str:
        if self.missing_penalty:
            missing = card_label(self.missing_penalty.other)
            return f"The card is wrong here: it expects a penalty card, like {missing}"
        if not self.penalties:
            return "The card is wrong here: its line is too broad for this hand"
        are = "is a penalty card" if len(self.penalties) == 1 else "are penalty cards"
        return f"The card is wrong here: {card_labels(swap.dealt for swap in self.penalties)} {are}"


def lesson(table: PayTable, card: StrategyCard | None, cards: Sequence[Card], held: frozenset[int]) -> Lesson:
    holds = analyse(table, cards)
    worths, best = dict(holds), holds[0].positions
    choice = card.follow(cards) if card else None
    wrong = choice is not None and worths[choice.positions] < worths[best]
    if worths[held] == worths[best]:
        best = held
    elif choice and not wrong:
        best = choice.positions
    sides = (Side(hold, worths[hold], card.line_of(cards, hold) if card else None) for hold in (best, held))
    taught = Lesson(table, tuple(cards), next(sides), next(sides), card, choice, wrong)
    if choice is None or not wrong:
        return taught
    rivals = _Rivals(table, cards, choice.positions, best)
    if penalties := rivals.penalties():
        return taught._replace(penalties=penalties)
    return taught._replace(missing_penalty=rivals.missing_penalty())


class _Rivals(NamedTuple):
    """The card's hold and a better one, tried with other cards in place of those that both discard."""

    table: PayTable
    cards: Sequence[Card]
    worse: frozenset[int]
    best: frozenset[int]

    def penalties(self) -> tuple[Swap, ...]:
        """The fewest discards that hurt the worse hold, and without which it would be as good as the best."""
        as_dealt, _ = self._worths(())
        helpful = [[swap for swap in swaps if self._worths([swap])[0] > as_dealt] for swaps in self._swaps()]
        for size, tried in (1, None), (2, _TRIED_IN_PAIRS):
            for blamed in combinations(helpful, size):
                for swaps in product(*(some[:tried] for some in blamed)):
                    if len({swap.other for swap in swaps}) == size and ge(*self._worths(swaps)):
                        return swaps
        return ()

    def missing_penalty(self) -> Swap | None:
        """A discard that is not there, and would hurt the best hold enough to make the card right."""
        _, as_dealt = self._worths(())
        for swap in chain.from_iterable(self._swaps()):
            worse, best = self._worths([swap])
            if best < as_dealt and best <= worse:
                return swap
        return None

    def _swaps(self) -> Iterator[list[Swap]]:
        table, ranks = self.table, set(map(rank_of, self.cards))
        unseen = [card for card in table.deck if card not in self.cards and card not in table.wild]
        for position, card in enumerate(self.cards):
            if position not in self.worse | self.best and card not in table.wild:
                # The same rank in another suit makes the point best. A card that pairs makes another hand.
                others = [other for other in unseen if rank_of(other) == rank_of(card)]
                others += (other for other in unseen if rank_of(other) not in ranks)
                yield [Swap(card, other) for other in others]

    def _worths(self, swaps: Iterable[Swap]) -> tuple[float, float]:
        others = dict(swaps)
        pays = mean_pays(self.table, [others.get(card, card) for card in self.cards])
        return pays[bit_set(self.worse)], pays[bit_set(self.best)]
