"""What is kept of Video Poker: the cash, hands in play, records, statistics and mistakes."""

import datetime
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from game.rules.cards import Card, card_names, parse_cards
from game.rules.errors import IllegalMoveError
from game.rules.hands import hand_key
from game.rules.paytables import NOTHING, PAY_TABLES
from game.rules.purse import BETS, FIRST_BET, STARTING_CASH, Purse
from game.rules.video import HAND_SIZE, VideoHand
from game.storage.fields import LIST_PLACES, Checked, Count, Name, append_bounded, count_one, require_known
from game.storage.record import (
    Json,
    Record,
    keep_entries,
    keep_latest,
    keep_ranked,
    migrate_hand_counts,
    objects_at,
)

CHART_HANDS = 300
KEPT_MISTAKES = 100

Position = Annotated[int, Meta(ge=0, lt=HAND_SIZE)]
Dollars = Annotated[float, Meta(ge=0, le=1e15)]


def _checked_cards(mode: str, text: str, count: int) -> tuple[Card, ...]:
    cards = parse_cards(text, PAY_TABLES[mode].deck)
    if len(cards) != count:
        raise ValueError(f"{len(cards)} cards instead of {count}")
    return cards


class SavedHand(Checked, omit_defaults=True):
    mode: Name
    stake: int
    stock: str
    held: tuple[Position, ...] = ()
    drawn: bool = False
    broke: bool = False  # it took the last of the cash

    def __post_init__(self) -> None:
        require_known("bet", self.stake, BETS)
        if self.mode in PAY_TABLES:
            self.restore()

    def restore(self) -> VideoHand:
        stock = _checked_cards(self.mode, self.stock, 2 * HAND_SIZE)
        return VideoHand(PAY_TABLES[self.mode], self.stake, stock, frozenset(self.held), self.drawn)


class Mistake(Checked):
    mode: Name
    cards: str
    held: tuple[Position, ...]
    stake: int
    cost: Dollars

    def __post_init__(self) -> None:
        require_known("bet", self.stake, BETS)
        if self.mode in PAY_TABLES:
            self.restore()

    def restore(self) -> VideoHand:
        """The hand as it was dealt, with nothing held and no cards to draw."""
        cards = _checked_cards(self.mode, self.cards, HAND_SIZE)
        return VideoHand(PAY_TABLES[self.mode], self.stake, cards)


class BigWin(Checked):
    amount: Count
    hand: Name
    mode: Name
    date: datetime.date


class Peak(Checked):
    """The most cash held between one fresh $100 and the next."""

    amount: Count
    purse: Count
    date: datetime.date


class VideoStatistics(Checked):
    won: Count = 0
    pushed: Count = 0
    lost: Count = 0
    cash_in: Count = 0
    cash_out: Count = 0
    broke: Count = 0
    biggest_win: Count = 0
    highest_cash: Count = 0
    judged: Count = 0  # draws compared with the best hold
    mistakes: Count = 0
    mistake_cost: Dollars = 0.0
    hands: dict[Name, Count] = field(default_factory=dict)
    chart: list[Count] = field(default_factory=list)

    @property
    def played(self) -> int:
        return self.won + self.pushed + self.lost

    def count(self, hand: VideoHand, name: str, pay: int, cash: int) -> None:
        self.won += pay > hand.stake
        self.pushed += pay == hand.stake
        self.lost += pay < hand.stake
        self.cash_in += hand.stake
        self.cash_out += pay
        self.broke += cash == 0
        self.biggest_win = max(self.biggest_win, pay)
        self.highest_cash = max(self.highest_cash, cash)
        count_one(self.hands, name)
        append_bounded(self.chart, cash, CHART_HANDS)


class VideoRecord(Record, kw_only=True):
    name = "video"
    title = "Video Poker"
    mode: Name = "funky"
    cash: Count = STARTING_CASH
    bet: int = FIRST_BET
    purse: Count = 0  # how many fresh $100 came before this one
    hands: dict[str, SavedHand] = field(default_factory=dict)  # the last hand of each game
    total: VideoStatistics = field(default_factory=VideoStatistics)
    statistics: dict[Name, VideoStatistics] = field(default_factory=dict)
    wins: list[BigWin] = field(default_factory=list)
    peaks: list[Peak] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        if version < 2:
            migrate_hand_counts(data, "total.hands", "statistics.*.hands")
            for win in objects_at(data, "wins.*"):
                if isinstance(win.get("hand"), str):
                    win["hand"] = hand_key(win["hand"])

    def mend(self) -> Iterator[str]:
        if self.bet not in BETS:
            self.bet = FIRST_BET
            yield "bet"
        yield from keep_entries(self.hands, lambda mode, hand: hand.mode == mode, "hands")
        yield from keep_latest(self.total.chart, CHART_HANDS, "total.chart")
        for mode, tally in self.statistics.items():
            yield from keep_latest(tally.chart, CHART_HANDS, f"statistics.{mode}.chart")
        yield from keep_latest(self.mistakes, KEPT_MISTAKES, "mistakes")
        yield from keep_ranked(self.wins, lambda win: win.amount, "wins")
        yield from keep_ranked(self.peaks, lambda peak: peak.amount, "peaks")

    @property
    def money(self) -> Purse:
        return Purse(self.cash, self.bet, self.purse)

    @money.setter
    def money(self, money: Purse) -> None:
        self.cash, self.bet, self.purse = money

    @property
    def playable_mode(self) -> str:
        """`mode`, or if that is not installed one with a hand in play, or the first."""
        modes = (self.mode, *self._waiting_modes(), *PAY_TABLES)
        return next(mode for mode in modes if mode in PAY_TABLES)

    def statistics_of(self, mode: str) -> VideoStatistics:
        return self.statistics.get(mode) or VideoStatistics()

    @property
    def last_dollar_staked_in(self) -> str | None:
        """The mode of a waiting hand that took the last dollar: until its draw the player is not broke."""
        return None if self.cash else next(self._waiting_modes(), None)

    def deal(self, hand: VideoHand) -> None:
        self.money = self.money.plus(-hand.stake)
        self._store(hand)

    def hold(self, hand: VideoHand) -> None:
        self._require_waiting(hand)
        self._store(hand)

    def settle(self, hand: VideoHand, today: datetime.date) -> None:
        """Pay a drawn hand and count it, in one change, so that cash and statistics always agree."""
        self._require_waiting(hand)
        win, pay = hand.win, hand.pay
        name = hand_key(win.line.name if win else NOTHING)
        self.money = self.money.plus(pay)
        for tally in self._tallies(hand):
            tally.count(hand, name, pay, self.cash)
        if pay > hand.stake:
            self.wins.append(BigWin(pay, name, hand.table.mode, today))
            self.wins = sorted(self.wins, key=lambda entry: -entry.amount)[:LIST_PLACES]
        self._note_peak(today)
        self._store(hand).broke = self.cash == 0
        self.money = self.money.ready()

    def judge(self, hand: VideoHand, cost: float) -> None:
        """Count how a hold compared with the best one: `cost` is in dollars, and 0 for a best hold."""
        for tally in self._tallies(hand):
            tally.judged += 1
            tally.mistakes += cost > 0
            tally.mistake_cost += cost
        if cost > 0:
            held = tuple(sorted(hand.held))
            mistake = Mistake(hand.table.mode, card_names(hand.first_cards), held, hand.stake, cost)
            append_bounded(self.mistakes, mistake, KEPT_MISTAKES)

    def reset_statistics(self) -> None:
        self.total = VideoStatistics()
        self.statistics, self.wins, self.peaks, self.mistakes = {}, [], [], []

    def _waiting_modes(self) -> Iterator[str]:
        return (mode for mode, hand in self.hands.items() if not hand.drawn and mode in PAY_TABLES)

    def _require_waiting(self, hand: VideoHand) -> None:
        """Whatever a screen believes, a hand that has been paid can be neither changed nor paid again."""
        last = self.hands.get(hand.table.mode)
        if last is None or last.drawn or (last.stock, last.stake) != (card_names(hand.stock), hand.stake):
            raise IllegalMoveError("that hand is not in play")

    def _store(self, hand: VideoHand) -> SavedHand:
        mode = hand.table.mode
        saved = SavedHand(mode, hand.stake, card_names(hand.stock), tuple(sorted(hand.held)), hand.drawn)
        self.hands[mode] = saved
        return saved

    def _tallies(self, hand: VideoHand) -> tuple[VideoStatistics, VideoStatistics]:
        return self.total, self.statistics.setdefault(hand.table.mode, VideoStatistics())

    def _note_peak(self, today: datetime.date) -> None:
        so_far = max((peak.amount for peak in self.peaks if peak.purse == self.purse), default=STARTING_CASH)
        if self.cash > so_far:
            others = [peak for peak in self.peaks if peak.purse != self.purse]
            ranked = sorted([*others, Peak(self.cash, self.purse, today)], key=lambda peak: -peak.amount)
            self.peaks = ranked[:LIST_PLACES]
