"""The player's place at one machine: its pay table, the hand in play, the cash and the statistics."""

import datetime
from collections.abc import Sequence

from game.rules.cards import Card
from game.rules.deals import entropy_deck, numbered_deck, stacked
from game.rules.paytables import PayTable
from game.rules.purse import BETS
from game.rules.video import VideoHand
from game.storage.video import Account, Outcome, VideoRecord

_OTHER_SHUFFLES = 1 << 28  # keeps the shuffles of a deal's further hands apart from those of later deals


class Seat:
    def __init__(self, record: VideoRecord, table: PayTable, hands_wanted: int) -> None:
        self.record, self.table, self.hands_wanted = record, table, hands_wanted
        self.hand: VideoHand | None = None
        self.sitting = Outcome()  # since the player sat down at this machine
        self.load()

    def load(self) -> None:
        """Take up the saved hand. A finished one is dropped if the pays or the hand count changed."""
        hand = self.saved_hand
        if hand and hand.drawn:
            # Cash that cannot cover the wanted hands at the lowest bet plays fewer.
            cut_back = hand.wager < self.hands_wanted * BETS[0]
            if hand.table != self.table or not (cut_back or hand.hand_count == self.hands_wanted):
                hand = None
        self.hand, self.table = hand, hand.table if hand else self.table
        self._cover_bet()

    @property
    def account(self) -> Account:
        return self.record.account_of(self.table.mode)

    @property
    def saved_hand(self) -> VideoHand | None:
        saved = self.account.hands.get(self.table.mode)
        return saved.restore() if saved else None

    @property
    def in_play(self) -> VideoHand | None:
        return self.hand if self.hand and not self.hand.drawn else None

    @property
    def bet(self) -> int:
        return self.in_play.stake if self.in_play else self.account.bet

    @property
    def hands(self) -> int:
        return (
            self.in_play.hand_count if self.in_play else self.account.money.hands_covered(self.hands_wanted)
        )

    @property
    def hands_on_show(self) -> int:
        return self.hand.hand_count if self.hand else self.hands

    @property
    def went_broke(self) -> bool:
        return self.hand is not None and self.account.hands[self.table.mode].broke

    @property
    def assisted(self) -> bool:
        return self.hand is not None and self.account.hands[self.table.mode].assisted

    def assist(self) -> None:
        """Note that the player has had help with the hand in play."""
        if self.in_play:
            self.account.hands[self.table.mode].assisted = True

    def want(self, hands: int) -> None:
        """Set how many hands are played at once, and clear the last deal away to show their places."""
        self.hands_wanted, self.hand = hands, None
        self.account.hands.pop(self.table.mode, None)
        self._cover_bet()

    def deal(self, table: PayTable, number: int | None, top: Sequence[Card]) -> VideoHand:
        """Deal, and take the bet. A numbered deal's first hand is the same however many are played."""
        self._cover_bet()
        dealt = self.account.total.deals
        first, *others = (
            numbered_deck(number, dealt + hand * _OTHER_SHUFFLES, table.deck)
            if number
            else entropy_deck(table.deck)
            for hand in range(self.hands)
        )
        self.table, self.hand = table, VideoHand.dealt(table, self.account.bet, stacked(top, first), *others)
        self.account.deal(self.hand)
        return self.hand

    def hold(self, hand: VideoHand) -> None:
        self.account.hold(hand)
        self.hand = hand

    def settle(self, hand: VideoHand, today: datetime.date) -> None:
        self.account.settle(hand, today)
        self.hand = hand
        self._cover_bet()

    def count_outcome(self, drawn: VideoHand, best: float, cost: float) -> None:
        """Count a deal towards luck and skill. On average the best hold pays `best`, and ours `cost` less."""
        account = self.account
        if not account.outcome.deals:  # as after a reset of the statistics
            self.sitting = Outcome()
        self.sitting = account.last_sitting = self.sitting.plus(drawn, best, cost)
        account.outcome = account.outcome.plus(drawn, best, cost)

    def start_over(self) -> None:
        self.account.money = self.account.money.refilled()
        total = self.account.total
        total.highest_cash = max(total.highest_cash, self.account.cash)
        self.account.hands.pop(self.table.mode, None)

    def _cover_bet(self) -> None:
        if not self.in_play:
            self.account.cover_bet(self.hands_wanted)
