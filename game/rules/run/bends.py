"""The hands that a line's cards make when charms have bent the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations

from game.rules.cards import ACE, TEN
from game.rules.grid import SIDE
from game.rules.hands import Hand
from game.rules.run.cardsets import EACH_RANK, EACH_SUIT, CardSet, of_ranks

ROYAL_CARDS = of_ranks(*range(TEN, ACE + 1))
_LOWEST_BITS = EACH_SUIT[0]  # one for each rank


@dataclass(frozen=True)
class Bends:
    """Changes to what makes a hand. With none, the hands are those of poker."""

    flush_size: int = SIDE
    straight_size: int = SIDE
    straight_flush_size: int = SIDE  # so many of a suit make a straight a straight flush
    wraps: bool = False  # Q K A 2 3 is a straight
    skips: bool = False  # a straight may leave out one rank
    one_suit: frozenset[CardSet] = frozenset()  # each of these counts as a single suit
    one_rank: frozenset[CardSet] = frozenset()  # the cards of each of these match one another

    @cached_property
    def suits(self) -> tuple[CardSet, ...]:
        return _joined(EACH_SUIT, self.one_suit)

    @cached_property
    def ranks(self) -> tuple[CardSet, ...]:
        """The groups of cards that match. Straights still go by the printed ranks."""
        return _joined(EACH_RANK, self.one_rank)

    @cached_property
    def straights(self) -> frozenset[int]:
        """The ranks of each straight, as `ranks_in` gives them."""
        size = self.straight_size
        ladder = [ACE, *range(ACE + 1), *(range(size) if self.wraps else ())]
        reach = size + self.skips
        runs = (run for low in range(len(ladder)) for run in combinations(ladder[low : low + reach], size))
        return frozenset(sum(1 << 4 * rank for rank in run) for run in runs)

    def hands_in(self, cards: CardSet, wilds: int, *, finished: bool = True) -> set[Hand]:
        """Return every hand that these natural cards make with so many wild ones."""
        *_, second, most = sorted([(cards & group).bit_count() for group in self.ranks])
        hands = set(matched_hands(most, second, wilds))
        if finished:
            if _has_straight(self.straights, ranks_in(cards), self.straight_size - wilds):
                hands.add(Hand.STRAIGHT)
            suited = max([(cards & suit).bit_count() for suit in self.suits]) + wilds
            if suited >= self.flush_size:
                hands.add(Hand.FLUSH)
            if Hand.STRAIGHT in hands and suited >= self.straight_flush_size:
                hands.add(Hand.STRAIGHT_FLUSH)
                if not cards & ~ROYAL_CARDS:
                    hands.add(Hand.ROYAL_FLUSH)
        return hands or {Hand.NOTHING}


def together(bends: Iterable[Bends]) -> Bends:
    """Return the bends of several charms as one. Their order makes no difference."""
    each = [Bends(), *bends]
    return _shared(
        Bends(
            min(bend.flush_size for bend in each),
            min(bend.straight_size for bend in each),
            min(min(bend.straight_flush_size, bend.flush_size) for bend in each),
            any(bend.wraps for bend in each),
            any(bend.skips for bend in each),
            frozenset().union(*(bend.one_suit for bend in each)),
            frozenset().union(*(bend.one_rank for bend in each)),
        )
    )


@cache
def _shared(bends: Bends) -> Bends:
    """Return one object for equal bends, so that its straights are listed only once."""
    return bends


def ranks_in(cards: CardSet) -> int:
    """Return a set with the club of each rank that is among the cards."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & _LOWEST_BITS


@cache
def matched_hands(most: int, second: int, wilds: int) -> tuple[Hand, ...]:
    """Return the hands of matching cards, given the sizes of the two largest groups. The highest is last."""
    made = {
        Hand.PAIR: most + wilds >= 2,
        Hand.TWO_PAIR: min(most, 2) + min(second, 2) + wilds >= 4,
        Hand.THREE_OF_A_KIND: most + wilds >= 3,
        Hand.FULL_HOUSE: min(most, 3) + min(second, 2) + wilds >= 5,
        Hand.FOUR_OF_A_KIND: most + wilds >= 4,
    }
    return tuple(hand for hand, is_made in made.items() if is_made)


@lru_cache(maxsize=1024)
def _has_straight(straights: frozenset[int], ranks: int, needed: int) -> bool:
    return any((ranks & run).bit_count() >= needed for run in straights)


def _joined(groups: tuple[CardSet, ...], unions: frozenset[CardSet]) -> tuple[CardSet, ...]:
    return (*sorted(unions), *(group for group in groups if not any(group & union for union in unions)))
