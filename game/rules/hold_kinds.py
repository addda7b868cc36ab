"""The kinds of Video Poker hold that a strategy card is written in, as plain values.

The advisor chooses them and game/words/strategy.py names them, so they lie below both.
"""

from enum import StrEnum
from typing import NamedTuple

from game.rules.cards import RANKS

NO_ACE = RANKS[:-1]


class Form(StrEnum):
    """The sort of hold. Saved accuracy is filed under these strings, so they must never change."""

    MADE = "made"  # five cards that all have a part in a pay line
    SET = "set"  # cards of one rank, perhaps with a kicker
    TWO_PAIR = "two pair"
    SUITED = "suited"  # one card of each of the kind's ranks, in one suit
    UNSUITED = "unsuited"  # one card of each of the kind's ranks, not all in one suit
    ROYAL = "royal"
    STRAIGHT_FLUSH = "straight flush"
    FLUSH = "flush"
    STRAIGHT = "straight"
    SUITED_HIGH = "suited high"
    HIGH = "high"
    REST = "rest"  # no natural card


DRAWS = (Form.ROYAL, Form.STRAIGHT_FLUSH, Form.FLUSH, Form.STRAIGHT)
_NAMED = (Form.SUITED, Form.UNSUITED)


class Kind(NamedTuple):
    """Holds of one form that meet some conditions, such as three to a straight flush with no gaps."""

    form: Form
    wilds: int
    size: int  # how many natural cards it holds
    ranks: str = RANKS  # the ranks that those cards may have
    gaps: int | None = None  # the most gaps between them
    high: int = 0  # the fewest high cards among them
    kicker: str = ""  # for a set, the ranks that one more card may have
    pay_line: str = ""  # for a made hand, the id of its pay line

    @property
    def key(self) -> str:
        """Return the id that saved accuracy knows this kind by, in any game and language."""
        parts = (
            "W" * self.wilds,
            f"{self.form} {self.size}",
            self.ranks * (self.ranks != RANKS),
            "A" * ("A" in self.kicker) + self.kicker.replace("A", ""),
            self.pay_line,
            f"g{self.gaps}" * (self.gaps is not None),
            f"h{self.high}" * bool(self.high),
        )
        return " ".join(filter(None, parts))

    @property
    def named(self) -> bool:
        """Whether it names each of its cards, as "suited QJ" does."""
        return self.form in _NAMED

    @property
    def is_open(self) -> bool:
        """Whether it is four in a row that either end fills."""
        return self.size == 4 and self.gaps == 0 and self.ranks == NO_ACE

    @property
    def conditions(self) -> int:
        """Return how many conditions a reader must learn beyond the plain draw."""
        if self.form not in DRAWS:
            return 0
        if self.is_open:
            return int(self.high > 0)
        return (self.gaps is not None) + (self.ranks != RANKS) + (self.high > 0)

    def joins(self, other: "Kind") -> bool:
        """Return whether both name their cards and can share a line, as in "suited QJ or KJ"."""
        return self.named and self[:3] == other[:3]
