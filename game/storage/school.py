"""What the Video Poker school keeps: the last hands, and how each line of each card has been played."""

from collections.abc import Iterator

from msgspec import field

from game.rules.cards import card_names
from game.rules.video import HAND_SIZE, VideoHand
from game.storage.dealt_hand import DealtHand, Dollars, Position, checked_cards
from game.storage.fields import Checked, Count, Name, append_bounded
from game.storage.record import keep_entries, keep_latest

RECENT_HANDS = 20


class PlayedHand(DealtHand, kw_only=True):
    """A hand for the list of recent ones. Where several were played at once, it is the first."""

    stock: str
    held: tuple[Position, ...] = ()
    cost: Dollars = 0.0
    hands: Count = 1  # in its deal

    def restore(self) -> VideoHand:
        table = self.pay_table
        stock = checked_cards(table, self.stock, 2 * HAND_SIZE)
        return VideoHand(table, self.stake, stock, frozenset(self.held), drawn=True)


class SchoolRecord(Checked):
    recent: list[PlayedHand] = field(default_factory=list)
    # By game, then by the key of a line: the hands played rightly, and all hands played.
    accuracy: dict[Name, dict[Name, tuple[Count, Count]]] = field(default_factory=dict)

    def mend(self) -> Iterator[str]:
        yield from keep_latest(self.recent, RECENT_HANDS, "recent")
        for mode, lines in self.accuracy.items():
            yield from keep_entries(lines, lambda _, tally: tally[0] <= tally[1] > 0, f"accuracy.{mode}")

    def remember(self, hand: VideoHand, cost: float) -> None:
        hands = hand.hand_count
        played = PlayedHand.of(hand, stock=card_names(hand.stock), cost=cost / hands, hands=hands)
        append_bounded(self.recent, played, RECENT_HANDS)

    def count(self, mode: str, line: str, *, right: bool) -> None:
        lines = self.accuracy.setdefault(mode, {})
        rights, met = lines.get(line, (0, 0))
        lines[line] = rights + right, met + 1
