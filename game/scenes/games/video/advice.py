"""The analyser, as work for the background. It is imported when first asked, so start-up pays nothing."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from game.rules.cards import Card
from game.rules.video import VideoHand
from game.ui.words import sentence

if TYPE_CHECKING:
    from game.advice.video.lesson import Side

Worths: TypeAlias = dict[frozenset[int], float]  # of each hold, best first: dollars, for all the hands


class TaughtHold(Struct, frozen=True):
    positions: frozenset[int]
    worth: float
    words: str  # its line of the strategy card, or else what it is


class Verdict(Struct, frozen=True):
    """How the cards held compare with the best hold."""

    cards: tuple[Card, ...]  # as dealt
    best: TaughtHold
    held: TaughtHold
    cost: float  # in dollars
    reason: str  # empty for a best hold
    remarks: tuple[str, ...]  # the same at more length
    line: str  # the key of the line that the deal calls for; empty while the card is being made
    as_the_card_says: bool

    @property
    def shown_cost(self) -> float:
        """The difference of the two worths as they are shown, to the cent."""
        return round(self.best.worth, 2) - round(self.held.worth, 2)


class Coach(Struct):
    """What the hint and the trainer have said. Each hand has its own, so that a late answer lands nowhere."""

    worths: Worths = {}  # filled once a hint has been given
    warning: Verdict | None = None  # about the cards now held
    verdict: Verdict | None = None  # about the draw

    @property
    def best_hold(self) -> frozenset[int] | None:
        return next(iter(self.worths), None)


def hold_worths(hand: VideoHand) -> Worths:
    from game.advice.video import analyse

    return {hold.positions: hold.ev * hand.wager for hold in analyse(hand.table, hand.first_cards)}


@lru_cache(maxsize=4)  # the hint shows two, frame after frame
def hold_words(hand: VideoHand, positions: frozenset[int]) -> str:
    from game.advice.video import describe

    return describe(hand.table, hand.first_cards, positions)


def judge_hold(hand: VideoHand, data_dir: Path, *, numbered: bool = True) -> Verdict:
    """Without `numbered`, it does not speak of the strategy card, which the player may not have seen."""
    from game.advice.video.lesson import lesson
    from game.storage.strategies import kept_strategy

    strategy = kept_strategy(data_dir, hand.table) if numbered else None
    card = strategy.full if strategy else None
    taught = lesson(hand.table, card, hand.first_cards, hand.held)

    def shown(side: "Side") -> TaughtHold:
        if not numbered:
            words = sentence(hold_words(hand, side.positions))
        elif card and side.line is not None:
            heading = f", {section.lower()}" if (section := card.section(side.line)) else ""
            words = f"Line {side.line + 1}{heading}: {card.words(side.line)}"
        else:
            words = f"{'Not on the card' if card else 'Keeps'}: {hold_words(hand, side.positions)}"
        return TaughtHold(side.positions, side.worth * hand.wager, words)

    return Verdict(
        hand.first_cards,
        shown(taught.best),
        shown(taught.held),
        taught.cost * hand.wager,
        taught.reason,
        tuple(taught.remarks),
        card.lines[taught.choice.line].key if card and taught.choice else "",
        taught.as_the_card_says,
    )
