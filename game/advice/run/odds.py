"""The chance that an unfinished line ends as each hand, under any bent rules."""

from functools import cache, lru_cache
from itertools import combinations
from math import comb

from game.rules.cards import ACE
from game.rules.grid import SIDE
from game.rules.hands import Hand
from game.rules.run.bends import ROYAL_CARDS, Bends, matched_hands, ranks_in
from game.rules.run.cardsets import EACH_RANK, CardSet

_Groups = tuple[tuple[int, int], ...]  # of matching cards: how many are held, and how many are unseen
_LOWEST_FIRST = (Hand.NOTHING, *matched_hands(2, 2, 0), Hand.THREE_OF_A_KIND, Hand.FULL_HOUSE)


class Odds:
    """Works out the chances of each hand, given the unseen cards, any of which may come."""

    def __init__(self, bends: Bends, deck: CardSet, unseen: CardSet) -> None:
        self._bends = bends
        self._total = unseen.bit_count()
        self._mates = round(6 * self._total / deck.bit_count()) / 2  # unseen cards that match a new one
        self._ranks = [(unseen & rank).bit_count() for rank in EACH_RANK]
        self._groups = [(group, (unseen & group).bit_count()) for group in bends.ranks]
        self._joined = sum(bends.one_rank)
        self._suits = [(suit, (unseen & suit).bit_count()) for suit in bends.suits]

    def of(self, cards: CardSet, wild: CardSet) -> list[float]:
        """Return the chances, indexed by Hand, that each is the line's highest hand."""
        missing, wilds = SIDE - cards.bit_count(), (cards & wild).bit_count()
        natural = cards & ~wild
        known = natural | self._joined
        groups = sorted(
            [((natural & group).bit_count(), left) for group, left in self._groups if known & group]
        )
        chances = list(_matches(tuple(groups), self._total, self._mates, missing, wilds))
        straight = self._straight(natural, missing, wilds)
        flush = self._suited(natural, missing, self._bends.flush_size - wilds)
        if straight or flush:
            looser = self._bends.straight_flush_size - wilds
            both = straight * (
                flush if looser + wilds == self._bends.flush_size else self._suited(natural, missing, looser)
            )
            royal = 0.0 if natural & ~ROYAL_CARDS else both * (1 - missing / SIDE)
            flush *= 1 - straight
            taken = straight + flush
            for hand in _LOWEST_FIRST:  # a straight or a flush is most often in place of no hand
                share = min(taken, chances[hand])
                chances[hand] -= share
                if not (taken := taken - share):
                    break
            chances[Hand.STRAIGHT], chances[Hand.FLUSH] = straight - both, flush
            chances[Hand.STRAIGHT_FLUSH], chances[Hand.ROYAL_FLUSH] = both - royal, royal
        return chances

    def _straight(self, natural: CardSet, missing: int, wilds: int) -> float:
        chance, left, total = 0.0, self._ranks, self._total
        for size, needs in _straight_needs(self._bends.straights, ranks_in(natural), missing, wilds):
            ways = 0
            for need in needs:
                product = 1
                for rank in need:
                    product *= left[rank]
                ways += product
            mean = ways * comb(missing, size) / comb(total, size)  # the number of needs that are met
            chance += (1 - chance) * (mean if size in (0, missing) else mean / (1 + mean / 2))
        return min(chance, 1.0)

    def _suited(self, natural: CardSet, missing: int, size: int) -> float:
        """Return the chance of so many natural cards of one suit."""
        chance = 0.0
        for suit, left in self._suits:
            if (need := size - (natural & suit).bit_count()) <= missing:
                chance += _at_least(need, left, self._total, missing)
        return min(chance, 1.0)


@lru_cache(maxsize=4096)
def _matches(groups: _Groups, total: int, mates: float, missing: int, wilds: int) -> tuple[float, ...]:
    """Return the chances of the hands of matching cards, drawing one card at a time."""
    chances, sizes = [0.0] * len(Hand), tuple([held for held, _ in groups])
    if not missing:
        chances[_matched(sizes, wilds)] = 1.0
        return tuple(chances)
    # A draw joins one of the groups, or starts a new one with `low` unseen mates or one more.
    lefts = [left for _, left in groups]
    others, low = max(0, total - sum(lefts)), int(mates)
    weights = [*lefts, others * (1 - mates + low), others * (mates - low)]
    whole = sum(weights) or 1
    if missing == 1:
        for weight, made in zip(weights, _after_last_draw(sizes, wilds), strict=True):
            chances[made] += weight / whole
        return tuple(chances)
    draws = [
        (*groups[:at], (held + 1, left - 1), *groups[at + 1 :]) for at, (held, left) in enumerate(groups)
    ]
    for weight, after in zip(weights, [*draws, (*groups, (1, low)), (*groups, (1, low + 1))], strict=True):
        if weight:
            later = _matches(tuple(sorted(after)), total - 1, mates, missing - 1, wilds)
            for hand, chance in enumerate(later):
                if chance:
                    chances[hand] += chance * weight / whole
    return tuple(chances)


@cache
def _after_last_draw(sizes: tuple[int, ...], wilds: int) -> list[Hand]:
    """Return the hand if the last card joins each group in turn, and then for both kinds of new group."""
    joined = [_matched((*sizes[:at], size + 1, *sizes[at + 1 :]), wilds) for at, size in enumerate(sizes)]
    return joined + 2 * [_matched((*sizes, 1), wilds)]


def _matched(sizes: tuple[int, ...], wilds: int) -> Hand:
    """Return the highest hand of a full line whose groups of matching cards have these sizes."""
    *_, second, most = 0, 0, *sorted(sizes)
    return max(matched_hands(most, second, wilds), default=Hand.NOTHING)


@lru_cache(maxsize=2048)
def _straight_needs(
    straights: frozenset[int], held: int, missing: int, wilds: int
) -> list[tuple[int, list[tuple[int, ...]]]]:
    """Return the smallest sets of ranks that would make a straight, grouped by their size."""
    needs: set[tuple[int, ...]] = set()
    for run in straights:
        if (size := max(0, (run & ~held).bit_count() - wilds)) <= missing:
            needs.update(
                combinations([rank for rank in range(ACE + 1) if (run & ~held) >> 4 * rank & 1], size)
            )
    by_size: dict[int, list[tuple[int, ...]]] = {}
    for need in sorted(needs):
        if not any(part in needs for size in range(len(need)) for part in combinations(need, size)):
            by_size.setdefault(len(need), []).append(need)
    return list(by_size.items())


@lru_cache(maxsize=1024)
def _at_least(need: int, good: int, total: int, draws: int) -> float:
    hits = range(max(need, 0), draws + 1)
    return sum(comb(good, hit) * comb(total - good, draws - hit) for hit in hits) / comb(total, draws)
