"""What a hold is, and why one is better than another. The answers are values, never words."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.advice.video.holds import odds
from game.advice.video.shapes import natural_ranks
from game.rules import findings
from game.rules.cards import DECK, JOKER, RANKS, Card, rank_of, suit_of
from game.rules.findings import Finding, Holding
from game.rules.hands import ROYAL_RANKS, STRAIGHTS
from game.rules.hold_kinds import Form
from game.rules.paytables import PayLine, PayTable
from game.rules.video import HAND_SIZE


class _Held(NamedTuple):
    table: PayTable
    cards: tuple[Card, ...]

    @property
    def naturals(self) -> list[Card]:
        return [card for card in self.cards if card not in self.table.wild]

    @property
    def wilds(self) -> int:
        return len(self.cards) - len(self.naturals)

    @property
    def ranks(self) -> Counter[int]:
        return Counter(map(rank_of, self.naturals))

    @property
    def matched(self) -> list[int]:
        """Return the ranks that are held more than once."""
        return [rank for rank, count in self.ranks.items() if count > 1]

    @property
    def suited(self) -> bool:
        return len(set(map(suit_of, self.naturals))) == 1

    @property
    def high_cards(self) -> int:
        return sum(RANKS[rank_of(card)] in self.table.high_ranks for card in self.naturals)

    @property
    def straights(self) -> list[frozenset[int]]:
        """Return the straights that these cards could be part of."""
        return [] if self.matched else [run for run in STRAIGHTS if run.issuperset(self.ranks)]


def describe(table: PayTable, cards: Sequence[Card], positions: Collection[int]) -> Holding:
    """Return what holding `positions` keeps, such as four cards of a flush."""
    held = _held(table, cards, positions)
    if not held.cards:
        return findings.NoCards()
    if len(held.cards) == HAND_SIZE and (made := _made_hand(held)):
        return made
    if held.matched:
        return _matched_cards(held)
    if held.wilds and len(held.naturals) <= 1:
        return _wild_cards(held)
    if len(held.cards) == 1:
        return findings.LoneCard(rank_of(held.cards[0]))
    return _draw(held) or _loose_cards(held)


def explain(table: PayTable, cards: Sequence[Card], best: frozenset[int], held: frozenset[int]) -> Finding:
    """Return why `best` is better than `held` in this deal. In another deal the reverse may be true."""
    better, worse = describe(table, cards, best), describe(table, cards, held)
    if better == worse and best - held and held - best:
        return _difference(table, cards, best, held)
    if best < held and (kickers := _wanted_kickers(_held(table, cards, best), cards)):
        return findings.DrawForKicker(better, kickers)
    return findings.Beats(better, worse)


def _held(table: PayTable, cards: Sequence[Card], positions: Iterable[int]) -> _Held:
    return _Held(table, tuple(cards[position] for position in positions))


def _pays_by_rank(table: PayTable) -> bool:
    """Return whether three, four or five of some ranks, other than deuces, have a pay line of their own."""
    patterns = (line.pattern for line in table.lines)
    return any(pattern.count > 2 and pattern.ranks not in (RANKS, "2") for pattern in patterns)


def _made_hand(held: _Held) -> Holding | None:
    """Return the winning hand, if it needs all five cards."""
    win = held.table.win(held.cards)
    if win is None or len(win.positions) < HAND_SIZE:
        return None
    if len(held.ranks) == 1 and win.line.pattern.count == HAND_SIZE:
        return findings.SameRank(HAND_SIZE, *held.ranks)
    return findings.MadeHand(win.line.pattern)


def _matched_cards(held: _Held) -> Holding:
    kickers = len(held.ranks) - len(held.matched)
    if len(held.matched) > 1:
        return findings.TwoPair(kickers)
    rank, size = held.matched[0], len(held.cards) - kickers
    by_rank, high = _pays_by_rank(held.table), held.table.high_ranks
    if size > 2 and kickers == 1 and any(line.pattern.kicker for line in held.table.lines):
        # In this game "a kicker" is one that pays, which this card may not be.
        other = next(card for card in held.naturals if rank_of(card) != rank)
        return findings.SameRank(size, rank, odd_card=other)
    if size > 2:
        return findings.SameRank(size, rank if kickers or by_rank else None, kickers)
    if kickers:
        return findings.SameRank(size, None, kickers)
    if by_rank or not high:
        return findings.SameRank(size, rank)
    return findings.Pair(high=RANKS[rank] in high)


def _wild_cards(held: _Held) -> Holding:
    naturals = held.naturals
    rank = rank_of(naturals[0]) if len(naturals) == 1 else None
    return findings.WildCards(JOKER in held.table.wild, held.wilds, len(naturals), rank)


def _draw(held: _Held) -> Holding | None:
    size = len(held.cards)
    if size == HAND_SIZE:
        return None
    if held.suited:
        if ROYAL_RANKS.issuperset(held.ranks):
            return findings.WildRoyalDraw(size) if held.wilds else findings.Draw(Form.ROYAL, size)
        return findings.Draw(Form.STRAIGHT_FLUSH if held.straights else Form.FLUSH, size)
    if not held.straights or size < 3 or held.high_cards == size:
        return None
    if size == 3 or held.wilds:
        return findings.Draw(Form.STRAIGHT, size)
    # With deuces wild, 3 4 5 6 is filled by one natural rank only.
    ends = [run for run in held.straights if _can_fill(run, held)]
    return findings.StraightDraw(is_open=len(ends) > 1)


def _loose_cards(held: _Held) -> Holding:
    if held.wilds:
        return _wild_cards(held)
    high = 0 if len(held.cards) == HAND_SIZE else held.high_cards
    return findings.LooseCards(high, len(held.cards) - high)


def _can_fill(run: frozenset[int], held: _Held) -> bool:
    return run.difference(held.ranks).issubset(natural_ranks(held.table))


def _wanted_kickers(held: _Held, dealt: Sequence[Card]) -> str:
    """Return the ranks that, as a kicker, would make four of a kind pay more than the hand as dealt."""
    table = held.table
    if len(held.cards) != HAND_SIZE - 1 or len(held.ranks) > 1:
        return ""
    as_dealt = table.win(dealt)
    least = as_dealt.line.pay if as_dealt else 0
    wins = {
        RANKS[rank_of(card)]: table.win([*held.cards, card])
        for card in DECK
        if card not in (*held.cards, *table.wild)
    }
    return "".join(
        rank for rank, win in wins.items() if win and win.line.pattern.kicker and win.line.pay > least
    )


def _difference(
    table: PayTable, cards: Sequence[Card], better: frozenset[int], worse: frozenset[int]
) -> Finding:
    """Tell two holds of one sort apart, by the pay line on which the better gains most."""
    chances = odds(table, cards)

    def gain(line: PayLine) -> float:
        one, other = chances[better], chances[worse]
        return line.pay * (one.counts[line.name] / one.draws - other.counts[line.name] / other.draws)

    def highest_first(positions: frozenset[int]) -> tuple[Card, ...]:
        return tuple(sorted((cards[position] for position in positions), reverse=True))

    made = max(table.lines, key=gain).pattern
    return findings.MakesMoreOften(highest_first(better - worse), highest_first(worse - better), made)
