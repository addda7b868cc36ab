"""The analyser, as work for the background. It is imported when first asked, so start-up pays nothing."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from game.rules.cards import Card
from game.rules.paytables import PayTable
from game.rules.video import VideoHand

if TYPE_CHECKING:
    from game.advice.video.lesson import Side
    from game.rules.findings import Finding, Holding
    from game.rules.hold_kinds import Kind

Worths: TypeAlias = dict[frozenset[int], float]  # of each hold, best first: dollars, for all the hands


class TaughtHold(Struct, frozen=True):
    positions: frozenset[int]
    worth: float  # in dollars
    holding: "Holding"
    line: int | None  # the first line of the strategy card that it fits, counted from 0
    kinds: "tuple[Kind, ...]"  # the kinds of hold on that line


class Verdict(Struct, frozen=True):
    """How the cards held compare with the best hold."""

    pay_table: PayTable
    cards: tuple[Card, ...]  # as dealt
    best: TaughtHold
    held: TaughtHold
    cost: float  # in dollars
    finding: "Finding | None"  # why the hold is a mistake, if it is one
    findings: "tuple[Finding, ...]"  # for a longer lesson
    line_key: str  # of the line that the deal calls for; empty if no strategy card was used
    as_the_card_says: bool
    for_learner: bool  # whether the player may never have seen a strategy card

    @property
    def shown_cost(self) -> float:
        """Return the difference of the two worths as they are shown, to the cent."""
        return round(self.best.worth, 2) - round(self.held.worth, 2)

    @property
    def reason(self) -> str:
        """Return a sentence on the mistake, or "" if there was none."""
        from game.words.lessons import finding_words

        return "" if self.finding is None else finding_words(self.finding)


class Coach(Struct):
    """What the hint and the trainer have said of one hand.

    Each hand has its own, so that a late answer is never shown for the next hand.
    """

    worths: Worths = {}  # filled once a hint has been given
    warning: Verdict | None = None  # the verdict on the cards now held
    verdict: Verdict | None = None  # the verdict on the hold that was drawn to

    @property
    def best_hold(self) -> frozenset[int] | None:
        return next(iter(self.worths), None)


def hold_worths(hand: VideoHand) -> Worths:
    from game.advice.video import analyse

    return {hold.positions: hold.ev * hand.wager for hold in analyse(hand.table, hand.first_cards)}


@lru_cache(maxsize=32)  # the hint and the list of holds ask again for every frame
def holding(hand: VideoHand, positions: frozenset[int]) -> "Holding":
    from game.advice.video import describe

    return describe(hand.table, hand.first_cards, positions)


def hold_words(hand: VideoHand, positions: frozenset[int]) -> str:
    """Name a hold as it stands inside a sentence."""
    from game.words import holds

    return holds.hold_words(holding(hand, positions))


def judge_hold(hand: VideoHand, data_dir: Path, *, for_learner: bool = False) -> Verdict:
    """Compare the cards held with the best hold. A learner is told nothing of the strategy card."""
    from game.advice.video.lesson import lesson
    from game.storage.strategies import kept_strategy

    strategy = None if for_learner else kept_strategy(data_dir, hand.table)
    card = strategy.full if strategy else None
    taught = lesson(hand.table, card, hand.first_cards, hand.held)

    def shown(side: "Side") -> TaughtHold:
        kinds = card.lines[side.line].kinds if card and side.line is not None else ()
        return TaughtHold(
            side.positions, side.worth * hand.wager, holding(hand, side.positions), side.line, kinds
        )

    return Verdict(
        hand.table,
        hand.first_cards,
        shown(taught.best),
        shown(taught.held),
        taught.cost * hand.wager,
        taught.reason(),
        tuple(taught.remarks()),
        card.lines[taught.choice.line].key if card and taught.choice else "",
        taught.as_the_card_says,
        for_learner,
    )
