"""Exams: deals are sifted for those on which a chosen hold is clearly the best."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from build.circuit.hands import written
from game.advice.video import analyse
from game.rules.cards import JACK, RANKS, SUITS, Card, rank_of, suit_of
from game.rules.circuit.challenge import Challenge
from game.rules.circuit.exam import CLEAR_LEAD, hold_text
from game.rules.hands import ROYAL_RANKS, STRAIGHTS, Hand, classify, making_positions
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE
from game.storage.tables import built_in

_LURES = 4  # a lure, or tempting wrong hold, is among this many next best sorts of hold
_MOST_DEALS = 400_000


class ExamPlan(NamedTuple):
    title: str
    teaching: str
    mode: str
    hands: str  # ten of "best hold" or "best hold > lure", as `_sort` names them, with semicolons between

    def make(self, number: int, random: Random) -> Challenge:
        pay_table = built_in(self.mode)
        questions: dict[tuple[int, ...], tuple[str, str]] = {}  # by their ranks, so that no two look alike
        for asked, wish in enumerate(self.hands.split(";")):
            while len(questions) == asked:
                cards, best = _question(pay_table, wish.strip(), random)
                held = sorted(rank_of(cards[position]) for position in best)
                look = held if 1 < len(held) == len(set(held)) else sorted(map(rank_of, cards))
                questions.setdefault(tuple(look), (written(cards), hold_text("answer", best)))
        hands, answers = zip(*questions.values(), strict=True)
        return Challenge(number, "exam", "video", self.mode, self.title, self.teaching, hands, answers)


def _question(pay_table: PayTable, wish: str, random: Random) -> tuple[list[Card], frozenset[int]]:
    wanted, _, lure = wish.partition(" > ")
    for _ in range(_MOST_DEALS):
        cards = _deal(pay_table, random)
        best, *others = analyse(pay_table, cards)
        if best.ev - others[0].ev < CLEAR_LEAD or _sort(pay_table, cards, best.positions) != wanted:
            continue
        sorts = dict.fromkeys(_sort(pay_table, cards, hold.positions) for hold in others)
        if not lure or lure in list(sorts)[:_LURES]:
            return cards, best.positions
    raise LookupError(f"no deal of {pay_table.title} has {wish}")


def _sort(pay_table: PayTable, cards: Sequence[Card], positions: Collection[int]) -> str:
    """Name the sort of hold that this is. The advisor's words are not used, since they may change."""
    held = [cards[position] for position in positions if cards[position] not in pay_table.wild]
    size, ranks = len(positions), set(map(rank_of, held))
    if not held:
        return f"{size} wild" if size else "nothing"
    if hand := classify(held):
        if len(making_positions(held)) < size:
            return "kicker"
        return hand.label if hand != Hand.PAIR else "high pair" if min(ranks) >= JACK else "low pair"
    runs = sum(ranks <= run for run in STRAIGHTS)
    if size > 1 and len(set(map(suit_of, held))) == 1:
        return f"{size} {'royal' if ranks <= ROYAL_RANKS else 'straight flush' if runs else 'flush'}"
    if min(ranks) >= JACK:
        return f"{size} high"
    return f"4 {'open' if runs > 1 else 'inside'}" if size == 4 and runs else "other"


def _deal(pay_table: PayTable, random: Random) -> list[Card]:
    """Deal five cards, often favouring one suit or a run of ranks, so that rare draws come up soon."""
    suit, low = random.randrange(len(SUITS)), random.randrange(len(RANKS) - HAND_SIZE + 1)
    by_suit, by_rank = random.choice((1, 8)), random.choice((1, 12))
    counts = [
        (by_suit if suit_of(card) == suit else 1) * (by_rank if 0 <= rank_of(card) - low < HAND_SIZE else 1)
        for card in pay_table.deck
    ]
    return list(dict.fromkeys(random.choices(pay_table.deck, counts, k=8 * HAND_SIZE)))[:HAND_SIZE]
