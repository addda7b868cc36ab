"""What is kept of Video Poker: the cash, hands in play, records, statistics and mistakes."""

import datetime
from collections.abc import Iterator
from typing import Literal

from msgspec import field

from game.rules.cards import card_names
from game.rules.errors import IllegalMoveError
from game.rules.goals import GOALS, Climb
from game.rules.hands import hand_key
from game.rules.paytables import NOTHING
from game.rules.purse import BETS, FIRST_BET, HAND_COUNTS, STARTING_CASH, Purse
from game.rules.video import HAND_SIZE, VideoHand
from game.storage.dealt_hand import DealtHand, Dollars, Position, checked_cards
from game.storage.exams import DailyExams, note_former_deals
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
from game.storage.school import SchoolRecord
from game.storage.tables import BUILT_IN

CHART_HANDS = 300
KEPT_MISTAKES = 100


class SavedHand(DealtHand, kw_only=True):
    stock: str
    other_draws: tuple[str, ...] = ()
    held: tuple[Position, ...] = ()
    drawn: bool = False
    assisted: bool = False  # the player had help with the hold
    broke: bool = False  # it took the last of the cash

    def restore(self) -> VideoHand:
        require_known("number of hands", 1 + len(self.other_draws), HAND_COUNTS)
        table = self.pay_table
        stock = checked_cards(table, self.stock, 2 * HAND_SIZE)
        draws = tuple(checked_cards(table, draw, HAND_SIZE) for draw in self.other_draws)
        if any(card in stock[:HAND_SIZE] for draw in draws for card in draw):
            raise ValueError("a card is both dealt and drawn")
        return VideoHand(table, self.stake, stock, frozenset(self.held), self.drawn, draws)


class Mistake(DealtHand, kw_only=True):
    cards: str
    held: tuple[Position, ...]
    cost: Dollars

    def restore(self) -> VideoHand:
        """Return the hand as it was dealt, with nothing held and no cards to draw."""
        table = self.pay_table
        return VideoHand(table, self.stake, checked_cards(table, self.cards, HAND_SIZE))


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


class Outcome(Checked):
    """Sums over deals whose hold was compared with the best one, from which luck is told from skill."""

    deals: Count = 0
    staked: Count = 0
    paid: Count = 0
    best: Dollars = 0.0  # what the best holds pay on average
    given_up: Dollars = 0.0  # how much less the player's holds pay on average

    def plus(self, drawn: VideoHand, best: float, cost: float) -> "Outcome":
        return Outcome(
            self.deals + 1,
            self.staked + drawn.wager,
            self.paid + drawn.pay,
            self.best + best,
            self.given_up + cost,
        )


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
    further: Count = 0  # the hands played that were not the first of their deal

    @property
    def played(self) -> int:
        return self.won + self.pushed + self.lost

    @property
    def deals(self) -> int:
        return self.played - self.further

    def count(self, hand: VideoHand, cash: int, broke: bool) -> None:
        for single in hand.each:
            pay = single.pay
            self.won += pay > hand.stake
            self.pushed += pay == hand.stake
            self.lost += pay < hand.stake
            self.cash_out += pay
            self.biggest_win = max(self.biggest_win, pay)
            count_one(self.hands, _key_of(single))
        self.further += hand.hand_count - 1
        self.cash_in += hand.wager
        self.broke += broke
        append_bounded(self.chart, cash, CHART_HANDS)


def _key_of(hand: VideoHand) -> str:
    return hand_key(win.line.name if (win := hand.win) else NOTHING)


class Account(Checked, kw_only=True):
    """A purse, with the hands that it has paid for and all that is counted of them."""

    cash: Count = STARTING_CASH
    bet: int = FIRST_BET
    purse: Count = 0  # how many fresh $100 came before this one
    hands: dict[str, SavedHand] = field(default_factory=dict)  # the last hand of each game
    total: VideoStatistics = field(default_factory=VideoStatistics)
    statistics: dict[Name, VideoStatistics] = field(default_factory=dict)
    wins: list[BigWin] = field(default_factory=list)
    peaks: list[Peak] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    lead: Count = 0  # `lead` and `goals` make a Climb, and outlive a reset
    goals: Count = 0
    outcome: Outcome = field(default_factory=Outcome)
    last_sitting: Outcome = field(default_factory=Outcome)

    def mend(self) -> Iterator[str]:
        if self.bet not in BETS:
            self.bet = FIRST_BET
            yield "bet"
        if self.goals > len(GOALS):
            self.goals = len(GOALS)
            yield "goals"
        yield from keep_entries(
            self.hands, lambda mode, hand: hand.mode == mode and self._owns(hand), "hands"
        )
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
    def climb(self) -> Climb:
        return Climb(self.lead, self.goals)

    def statistics_of(self, mode: str) -> VideoStatistics:
        return self.statistics.get(mode) or VideoStatistics()

    @property
    def waiting(self) -> dict[str, SavedHand]:
        """The hands that are dealt and not yet drawn, by mode."""
        return {mode: hand for mode, hand in self.hands.items() if not hand.drawn and hand.playable}

    @property
    def first_waiting(self) -> SavedHand | None:
        return next(iter(self.waiting.values()), None)

    @property
    def last_hope(self) -> SavedHand | None:
        """A hand that waits while the purse is empty: until its draw the player is not broke."""
        return None if self.cash else self.first_waiting

    def deal(self, hand: VideoHand) -> None:
        self._note_cash(hand)
        self.money = self.money.plus(-hand.wager)
        self._store(hand)

    def hold(self, hand: VideoHand) -> None:
        self._store(hand, self._as_waiting(hand).assisted)

    def settle(self, hand: VideoHand, today: datetime.date) -> None:
        """Pay a drawn hand and count it, in one change, so that cash and statistics always agree."""
        assisted = self._as_waiting(hand).assisted
        self.money = self.money.plus(hand.pay)
        self.lead, self.goals = self.climb.after(hand.wager, hand.pay)
        saved = self._store(hand, assisted)
        saved.broke = self.cash == 0 and not self.waiting
        for tally in self._tallies(hand):
            tally.count(hand, self.cash, saved.broke)
        for single in hand.each:
            if single.pay > hand.stake:
                self.wins.append(BigWin(single.pay, _key_of(single), hand.table.mode, today))
        self.wins = sorted(self.wins, key=lambda entry: -entry.amount)[:LIST_PLACES]
        self._note_peak(today)
        self.cover_bet()
        self._note_cash(hand)

    def cover_bet(self, hands: int = 1) -> None:
        """Make the purse ready for a deal, unless it is empty and a hand may still pay."""
        if not self.last_hope:
            self.money = self.money.ready(hands)

    def judge(self, hand: VideoHand, cost: float, *, assisted: bool = False) -> None:
        """Count how a hold compared with the best one: `cost` is in dollars, and 0 for a best hold."""
        for tally in self._tallies(hand):
            tally.judged += 1
            tally.mistakes += cost > 0
            tally.mistake_cost += cost
        if cost > 0:
            mistake = Mistake.of(hand, cards=card_names(hand.first_cards), cost=cost)
            append_bounded(self.mistakes, mistake, KEPT_MISTAKES)

    def reset_statistics(self) -> None:
        self.total = VideoStatistics()
        self.statistics, self.wins, self.peaks, self.mistakes = {}, [], [], []
        self.outcome = self.last_sitting = Outcome()

    def _owns(self, hand: SavedHand) -> bool:
        return hand.table is not None and hand.mode not in BUILT_IN

    def _as_waiting(self, hand: VideoHand) -> SavedHand:
        """Return the saved form of a hand in play. Any other is refused, so that none is paid twice."""
        last = self.waiting.get(hand.table.mode)
        if last is None or last.restore()._replace(held=hand.held, drawn=hand.drawn) != hand:
            raise IllegalMoveError("that hand is not in play")
        return last

    def _store(self, hand: VideoHand, assisted: bool = False) -> SavedHand:
        stock, draws = card_names(hand.stock), tuple(map(card_names, hand.other_draws))
        saved = SavedHand.of(hand, stock=stock, other_draws=draws, drawn=hand.drawn, assisted=assisted)
        self.hands[hand.table.mode] = saved
        return saved

    def _tallies(self, hand: VideoHand) -> tuple[VideoStatistics, VideoStatistics]:
        return self.total, self.statistics.setdefault(hand.table.mode, VideoStatistics())

    def _note_cash(self, hand: VideoHand) -> None:
        """Count the cash before a bet and after a draw, and so each new $100, towards the highest."""
        for tally in self._tallies(hand):
            tally.highest_cash = max(tally.highest_cash, self.cash)

    def _note_peak(self, today: datetime.date) -> None:
        so_far = max((peak.amount for peak in self.peaks if peak.purse == self.purse), default=STARTING_CASH)
        if self.cash > so_far:
            others = [peak for peak in self.peaks if peak.purse != self.purse]
            ranked = sorted([*others, Peak(self.cash, self.purse, today)], key=lambda peak: -peak.amount)
            self.peaks = ranked[:LIST_PLACES]


class VideoOptions(Checked):
    trainer: Literal["off", "after", "before"] = "off"
    hands: Literal[1, 3, 5] = 1


class VideoRecord(Account, Record, kw_only=True):
    """All that is kept of Video Poker.

    Its own account is that of the built-in games. A player's own pay tables may pay anything, so they have a
    separate one, `own`.
    """

    name = "video"
    former_settings = ("trainer", "hands")
    options: VideoOptions = field(default_factory=VideoOptions)
    mode: Name = BUILT_IN[0]
    own: Account = field(default_factory=Account)
    made_unassisted: dict[Name, Count] = field(default_factory=dict)  # this and the next outlive a reset
    best_holds: Count = 0  # best holds in a row, with no help
    daily: DailyExams = field(default_factory=DailyExams)
    school: SchoolRecord = field(default_factory=SchoolRecord)

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        if version < 2:
            migrate_hand_counts(data, "total.hands", "statistics.*.hands")
            for counts in objects_at(data, "total.hands"):
                data["made_unassisted"] = dict(counts)
            for win in objects_at(data, "wins.*"):
                if isinstance(win.get("hand"), str):
                    win["hand"] = hand_key(win["hand"])
        if version < 3:
            for exams in objects_at(data, "daily"):
                note_former_deals(exams)

    def has_shown(self, deal: int) -> bool:
        return deal in self.daily.played

    def mend(self) -> Iterator[str]:
        yield from super().mend()
        yield from (f"own.{path}" for path in self.own.mend())
        yield from self.daily.mend()
        yield from (f"school.{path}" for path in self.school.mend())

    def reset_statistics(self) -> None:
        super().reset_statistics()
        self.own.reset_statistics()
        self.school = SchoolRecord()

    def settle(self, hand: VideoHand, today: datetime.date) -> None:
        super().settle(hand, today)
        if not self.hands[hand.table.mode].assisted:
            for single in hand.each:
                count_one(self.made_unassisted, _key_of(single))

    def judge(self, hand: VideoHand, cost: float, *, assisted: bool = False) -> None:
        super().judge(hand, cost)
        self.best_holds = 0 if cost or assisted else self.best_holds + 1

    def account_of(self, mode: str) -> Account:
        return self if mode in BUILT_IN else self.own

    @property
    def playable_mode(self) -> str:
        """The open game if it is built in, or else a built-in game with a hand in play, or the first."""
        return next(mode for mode in (self.mode, *self.waiting, *BUILT_IN) if mode in BUILT_IN)

    def _owns(self, hand: SavedHand) -> bool:
        return hand.table is None
