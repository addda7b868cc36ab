"""What the Video Poker trainer can say of a hold, as plain values.

The advisor finds them and game/words/lessons.py puts them into words, so they lie below both.
"""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.rules.cards import Card
from game.rules.hold_kinds import Form
from game.rules.patterns import Pattern


class NoCards(Struct, frozen=True):
    """A hold that draws five new cards."""


class MadeHand(Struct, frozen=True):
    """Five cards that all have a part in a pay line."""

    pattern: Pattern


class SameRank(Struct, frozen=True):
    """Cards of one rank, with any wild ones. `rank` is None where it makes no difference."""

    count: int
    rank: int | None
    kickers: int = 0
    odd_card: Card | None = None  # named in place of a kicker, in a game where some kickers pay


class Pair(Struct, frozen=True):
    """A pair in a game where all that matters is whether it pays."""

    high: bool


class TwoPair(Struct, frozen=True):
    kickers: int


class WildCards(Struct, frozen=True):
    """The joker or some deuces, with natural cards that draw to nothing."""

    joker: bool
    count: int
    kickers: int
    rank: int | None  # of the natural card, if there is just one


class LoneCard(Struct, frozen=True):
    rank: int


class Draw(Struct, frozen=True):
    """Some of the cards of a royal, a straight flush, a flush or a straight."""

    form: Form
    count: int


class WildRoyalDraw(Struct, frozen=True):
    count: int


class StraightDraw(Struct, frozen=True):
    """Four natural cards of a straight."""

    is_open: bool


class LooseCards(Struct, frozen=True):
    """Cards that make nothing and draw to nothing."""

    high: int
    low: int


Holding: TypeAlias = (
    NoCards | MadeHand | SameRank | Pair | TwoPair | WildCards | LoneCard | Draw | WildRoyalDraw
    | StraightDraw | LooseCards
)  # fmt: skip


class Swap(NamedTuple):
    """A card of the deal, and another that is tried in its place."""

    dealt: Card
    other: Card


class Beats(Struct, frozen=True):
    """One hold is worth more than another in this deal."""

    better: Holding
    worse: Holding


class DrawForKicker(Struct, frozen=True):
    """The fifth card should go, since one of these ranks would raise the pay."""

    holding: Holding
    ranks: str


class MakesMoreOften(Struct, frozen=True):
    """Of two holds of the same sort, that with the `kept` cards gains most on this pay line."""

    kept: tuple[Card, ...]
    not_kept: tuple[Card, ...]
    pattern: Pattern


class LineKeeps(Struct, frozen=True):
    """The strategy card's hold for this deal."""

    line: int  # counted from 0
    cards: tuple[Card, ...]


class Penalties(Struct, frozen=True):
    """The strategy card is wrong because these discards hurt its hold."""

    cards: tuple[Card, ...]


class MissingPenalty(Struct, frozen=True):
    """The strategy card is wrong because it expects a discard like this, which would hurt the best hold."""

    card: Card


class RightWithSwaps(Struct, frozen=True):
    """The strategy card's hold would be as good as the best after these changes to the deal."""

    swaps: tuple[Swap, ...]


class Remark(Enum):
    """The findings that need no values."""

    LINE_TOO_BROAD = auto()  # the strategy card is wrong, and no discard is to blame
    NOT_ON_THE_CARD = auto()
    LINE_FITS_TWICE = auto()
    EARLIER_LINE_WINS = auto()


Finding: TypeAlias = (
    Beats | DrawForKicker | MakesMoreOften | LineKeeps | Penalties | MissingPenalty | RightWithSwaps | Remark
)
