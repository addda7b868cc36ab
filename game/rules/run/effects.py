"""What a charm, a house rule or a level can do. Each of them is an `Effect`."""

from collections.abc import Callable, Collection
from enum import StrEnum
from math import perm
from typing import NamedTuple

from game.rules.cards import rank_of
from game.rules.grid import SIDE, Cell, Grid, Line
from game.rules.hands import SCORING_HANDS, Hand
from game.rules.run.bends import Bends
from game.rules.run.cardsets import ALL, EACH_RANK, EACH_SUIT, CardSet


class Past(NamedTuple):
    """What came before a line was finished."""

    rooms_won: int = 0
    in_run: tuple[int, ...] = (0,) * len(Hand)  # lines on earlier grids, indexed by Hand
    on_grid: tuple[Hand, ...] = ()

    def made(self, *hands: Hand) -> int:
        """Count the lines of this run that made any of these hands."""
        return sum(self.in_run[hand] + self.on_grid.count(hand) for hand in hands)

    def then(self, hand: Hand) -> "Past":
        return Past(self.rooms_won, self.in_run, (*self.on_grid, hand))

    def next_grid(self, rooms_won: int) -> "Past":
        return Past(rooms_won, tuple(map(self.made, Hand)))


class LineCards:
    """A line's cards, for an effect to ask about. A wild card keeps its printed rank and suit here.

    Of a finished line each answer is a whole number. Of an unfinished one it is the mean over the `unseen`
    cards that may fill it, so the hint can weigh any charm from the charm's own question.
    """

    __slots__ = ("_cards", "_grid", "_line", "_missing", "_unseen", "cells_asked")

    def __init__(self, line: Line, grid: Grid, cards: CardSet, unseen: CardSet = ALL) -> None:
        self._line, self._grid, self._cards, self._unseen = line, grid, cards, unseen
        self._missing = SIDE - cards.bit_count()
        self.cells_asked: list[Cell] = []  # in which a card counts differently from the rest of the line

    def count(self, wanted: CardSet) -> float:
        return (self._cards & wanted).bit_count() + self._missing * self._share(wanted)

    def only(self, wanted: CardSet) -> float:
        return 0 if self._cards & ~wanted else self._share(wanted) ** self._missing

    def has(self, wanted: CardSet) -> float:
        return 1 - self.only(ALL & ~wanted)

    def has_at(self, cells: Collection[Cell], wanted: CardSet) -> float:
        """Whether any of these cells lies on the line and holds one of the cards."""
        none = 1.0
        for cell in cells:
            if cell in self._line:
                self.cells_asked.append(cell)
                card = self._grid[cell]
                none *= 1 - (self._share(wanted) if card is None else wanted >> card & 1)
        return 1 - none

    def ends_match(self) -> float:
        """Whether the first and the last card are of one rank."""
        self.cells_asked += (self._line[0], self._line[-1])
        ends = [card for card in (self._grid[self._line[0]], self._grid[self._line[-1]]) if card is not None]
        if len(ends) == 2:
            return rank_of(ends[0]) == rank_of(ends[1])
        return self._share(EACH_RANK[rank_of(ends[0])] & ~self._cards) if ends else 3 / 51

    def has_every_suit(self) -> float:
        lacking = sum(not self._cards & suit for suit in EACH_SUIT)
        if lacking > self._missing:
            return 0
        # Inclusion and exclusion over the suits that stay away, each taken as a quarter of the deck.
        return sum(
            (-1) ** away * perm(lacking, away) / perm(away) * (1 - away / 4) ** self._missing
            for away in range(lacking + 1)
        )

    def _share(self, wanted: CardSet) -> float:
        return (self._unseen & wanted).bit_count() / self._unseen.bit_count()


class Boost(NamedTuple):
    """A change to a line's points: so many `more`, or so many `percent` more, for each time that it acts."""

    more: int = 0
    percent: int = 0  # -50 halves the points, and 200 triples them
    hands: Collection[Hand] = ()  # with none, `more` goes to any hand, and `percent` to any points
    lines: Collection[Line] = ()  # the lines that it acts on; empty for all
    for_past: Callable[[Past], int] | None = None  # how many times it acts
    # How many times it acts, by the line's cards; not used with `hands`.
    for_cards: Callable[[LineCards], float] | None = None

    def takes(self, hand: Hand) -> bool:
        return hand in self.hands if self.hands else bool(self.percent) or hand in SCORING_HANDS


def times(factor: float) -> int:
    """Return the `percent` that multiplies by this factor."""
    return round(100 * (factor - 1))


class Power(StrEnum):
    """Something that the player may do a few times in each grid."""

    DISCARD = "discard"  # throw the card away
    SKIP = "skip"  # throw the card away, with the next card on show
    RAISE = "raise"  # trade the card for the next higher one of its suit
    MATCH = "match"  # trade the card for one of the rank that was last placed
    WILD = "wild"  # make the card wild
    SWITCH = "switch"  # switch two cards of the full grid


class Effect(NamedTuple):
    boosts: tuple[Boost, ...] = ()
    bends: Bends = Bends()
    power: Power | None = None
    uses: int = 0  # how often the power may be used in each grid
    left_out: CardSet = 0  # cards that are taken out of the deck
    dealt_down: int = 0  # cards that are on the grid at the start
    wild_jacks: int = 0  # so many of the first jacks to be dealt are wild


def boosting(*boosts: Boost) -> Effect:
    return Effect(boosts)
