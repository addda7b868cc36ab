"""Video Poker: each game's return under best play and by its cards, and the analyser's speed.

Run as `python -m build.bench.video [GAME...]`. The returns are exact: every deal is played, up to suits.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from math import comb, factorial, prod
from pathlib import Path
from typing import NamedTuple

from build.bench.timing import timed
from game.advice.video import analyse
from game.advice.video.card import Strategy, StrategyCard
from game.advice.video.holds import mean_pays
from game.advice.video.shapes import shape_of
from game.advice.video.totals import totals_for
from game.rules.bits import bit_set, members
from game.rules.cards import DECK, SUITS, Card, make_card, rank_of, suit_of
from game.rules.deals import numbered_deck
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in

BUILD_LIMIT_MS = 250
HAND_LIMIT_MS = 1
TIMED_HANDS = 2000


class Returns(NamedTuple):
    """Per cent of the stakes."""

    best: float
    full: float
    short: float
    simple: float
    random: float


def distinct_deals(table: PayTable) -> Iterator[tuple[list[Card], int]]:
    """List one deal of each kind, and how many there are like it when suits or wild cards are exchanged."""
    suits = [[card for card in DECK if suit_of(card) == suit and card not in table.wild] for suit in range(4)]
    suit_ranks = [tuple(map(rank_of, suit)) for suit in suits]
    alike = len(set(suit_ranks)) == 1
    parts = [[list(combinations(ranks, size)) for size in range(HAND_SIZE + 1)] for ranks in suit_ranks]

    def holdings(chosen: list[tuple[int, ...]], left: int) -> Iterator[list[tuple[int, ...]]]:
        if len(chosen) == len(SUITS):
            yield chosen
            return
        for size in [left] if len(chosen) == len(SUITS) - 1 else range(left + 1):
            if alike and chosen and size > len(chosen[-1]):
                break
            for ranks in parts[len(chosen)][size]:
                if not (alike and chosen) or (size, ranks) <= (len(chosen[-1]), chosen[-1]):
                    yield from holdings([*chosen, ranks], left - size)

    for wilds in range(min(HAND_SIZE, len(table.wild)) + 1):
        for holding in holdings([], HAND_SIZE - wilds):
            cards = [make_card(rank, suit) for suit, ranks in enumerate(holding) for rank in ranks]
            orders = factorial(len(SUITS)) // prod(map(factorial, Counter(holding).values())) if alike else 1
            yield [*cards, *table.wild[:wilds]], orders * comb(len(table.wild), wilds)


def simple_hold(table: PayTable, cards: Sequence[Card]) -> int:
    """Return the baseline's hold, a bit a position: a winning hand, or else the wild cards and any pair."""
    if win := table.win(cards):
        return sum(1 << position for position in win.positions)
    ranks = [rank_of(card) for card in cards]
    return sum(1 << i for i, card in enumerate(cards) if card in table.wild or ranks.count(ranks[i]) > 1)


def follower(card: StrategyCard) -> Callable[[Sequence[Card]], int]:
    """Return a player who goes by the card's lists of holds alone, as a check on the card's writer."""
    listed = [shape for line in range(len(card.lines)) for shape in card.holds(line)]
    places = {shape: place for place, shape in reversed(list(enumerate(listed)))}
    subsets = [members(mask) for mask in range(1 << HAND_SIZE)]

    def hold(cards: Sequence[Card]) -> int:
        shapes = (shape_of(card.table, [cards[position] for position in subset]) for subset in subsets)
        return min((places[shape], mask) for mask, shape in enumerate(shapes) if shape in places)[1]

    return hold


def breaks_a_winner(table: PayTable, cards: Sequence[Card], pays: Sequence[float], hold: int) -> bool:
    """Return whether a hold loses over a bet by dropping a paying card that best play keeps."""
    if max(pays) - pays[hold] <= 1 or (win := table.win(cards)) is None:
        return False
    paying = bit_set(win.positions)
    return bool(paying & ~hold) and max(pays) in (pay for held, pay in enumerate(pays) if not paying & ~held)


def play_every_deal(table: PayTable, strategy: Strategy) -> tuple[Returns, int]:
    """Return each player's return, and the number of dealt winners that the two cards break."""
    totals, broken = [0.0] * len(Returns._fields), 0
    followers = follower(strategy.full), follower(strategy.short)
    for cards, count in distinct_deals(table):
        pays, holds = mean_pays(table, cards), [follow(cards) for follow in followers]
        worths = (
            max(pays),
            *(pays[hold] for hold in (*holds, simple_hold(table, cards))),
            sum(pays) / len(pays),
        )
        totals = [total + count * worth for total, worth in zip(totals, worths, strict=True)]
        broken += count * sum(breaks_a_winner(table, cards, pays, hold) for hold in holds)
    deals = comb(len(table.deck), HAND_SIZE)
    return Returns(*(100 * total / deals for total in totals)), broken


def build_ms(table: PayTable) -> float:
    totals_for.cache_clear()
    return timed(partial(totals_for, table))[1]


def hand_ms(table: PayTable) -> list[float]:
    hands = (numbered_deck(deal, deck=table.deck)[:HAND_SIZE] for deal in range(1, TIMED_HANDS + 1))
    return [timed(partial(analyse, table, cards))[1] for cards in hands]


def measure(table: PayTable) -> bool:
    stated = kept_strategy(Path(), table)
    if stated is None:
        sys.exit(f"{table.mode} has a stale card: run python -m build.strategies")
    build, hands, (found, broken) = build_ms(table), hand_ms(table), play_every_deal(table, stated)
    slow_hand = statistics.quantiles(hands, n=100)[-1]
    checks = {
        "return": abs(found.best - stated.best_return) < 1e-7,
        "full card": abs(found.full - stated.full.percent) < 1e-7,
        "short card": abs(found.short - stated.short.percent) < 1e-7,
        f"{broken} broken winners": not broken,
        "tables": build <= BUILD_LIMIT_MS,
        "hand": slow_hand <= HAND_LIMIT_MS,
    }
    missed = [name for name, passed in checks.items() if not passed]
    print(
        f"{table.mode:14}{found.best:9.4f}{found.full:10.4f}{found.short:10.4f}"
        f"{found.simple:8.2f}{found.random:8.2f}"
        f"{build:11.0f}{statistics.median(hands):9.3f}{slow_hand:8.3f}  "
        + (f"FAIL: {', '.join(missed)}" if missed else "pass"),
        flush=True,
    )
    return not missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", metavar="GAME", nargs="*", default=BUILT_IN)
    games = parser.parse_args().games
    if unknown := set(games) - set(BUILT_IN):
        parser.error(f"no game {min(unknown)!r}: choose from {', '.join(BUILT_IN)}")
    print("Video Poker: return in per cent by player; CPU ms to build the tables, and to analyse a hand")
    print(
        f"Limits: returns as stated, no broken winner, "
        f"tables {BUILD_LIMIT_MS} ms, 99% of hands {HAND_LIMIT_MS} ms"
    )
    print(
        f"{'game':14}{'best':>9}{'full':>10}{'short':>10}{'simple':>8}{'random':>8}"
        f"{'tables':>11}{'median':>9}{'99%':>8}"
    )
    passed = [measure(built_in(game)) for game in games]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
