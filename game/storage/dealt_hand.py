"""A Video Poker hand with its bet and its pay table, as the save keeps it."""

from typing import Annotated, Any, Self

from msgspec import Meta

from game.rules.cards import Card, parse_cards
from game.rules.line_grammar import pattern_named
from game.rules.paytables import MOST_LINES, MOST_PAY, WILD_CARDS, PayTable, pay_table
from game.rules.purse import BETS
from game.rules.video import HAND_SIZE, VideoHand
from game.storage.fields import Checked, Name, require_known
from game.storage.tables import BUILT_IN, built_in
from game.text import printable

Position = Annotated[int, Meta(ge=0, lt=HAND_SIZE)]
Dollars = Annotated[float, Meta(ge=0, le=1e15)]
Pay = Annotated[int, Meta(ge=1, le=MOST_PAY)]


def checked_cards(table: PayTable, text: str, count: int) -> tuple[Card, ...]:
    cards = parse_cards(text, table.deck)
    if len(cards) != count:
        raise ValueError(f"{len(cards)} cards instead of {count}")
    return cards


class SavedTable(Checked):
    """A player's own table as it stood at a deal, so that a change to its file cannot touch the hand."""

    title: Name
    wild: str
    pays: Annotated[dict[str, Pay], Meta(min_length=1, max_length=MOST_LINES)]

    def __post_init__(self) -> None:
        require_known("wild cards", self.wild, WILD_CARDS)
        for name in self.pays:
            pattern_named(name)  # raises a ValueError for an unknown hand


class DealtHand(Checked, kw_only=True, omit_defaults=True):
    """What every saved hand has: its game, its bet, and the pay table if that is the player's own."""

    mode: Name
    stake: int
    table: SavedTable | None = None

    def __post_init__(self) -> None:
        require_known("bet", self.stake, BETS)
        if self.playable:
            self.restore()

    @classmethod
    def of(cls, hand: VideoHand, **fields: Any) -> Self:
        """Return the record of a hand. `fields` are those that a subclass adds, apart from `held`."""
        table = hand.table
        own = None if table.mode in BUILT_IN else SavedTable(table.title, table.wild_name, dict(table.lines))
        fields["held"] = tuple(sorted(hand.held))
        return cls(mode=table.mode, stake=hand.stake, table=own, **fields)

    @property
    def playable(self) -> bool:
        return self.table is not None or self.mode in BUILT_IN

    @property
    def pay_table(self) -> PayTable:
        own = self.table
        return pay_table(self.mode, printable(own.title), own.pays, own.wild) if own else built_in(self.mode)

    def restore(self) -> VideoHand:
        raise NotImplementedError
