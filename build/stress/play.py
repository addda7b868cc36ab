"""Plays at random directly on a profile, with no screen, and checks that the cash adds up."""

import datetime
from random import Random

from game.rules.attack import COLUMN_COUNT, MODES, ROW_COUNT, SLIDER, Attack, Move
from game.rules.paytables import pay_table
from game.rules.purse import BETS, HAND_COUNTS, STARTING_CASH
from game.rules.scoring import TABLES
from game.rules.video import HAND_SIZE, VideoHand
from game.storage.attack import AttackRecord, SavedAttack, SavedRound
from game.storage.daily import daily_deal
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.storage.tables import BUILT_IN, built_in
from game.storage.video import Account, VideoRecord

TODAY = datetime.date(2027, 1, 31)
OWN_TABLE = pay_table("corner", "Corner bar", {"royal flush": 100_000, "flush": 9, "tens or better": 2})


def ledger_gap(video: VideoRecord) -> int:
    """Return the cash that the statistics and the hands in play do not explain.

    It is 0 unless one was reset.
    """
    return _gap(video) or _gap(video.own)


def _gap(account: Account) -> int:
    staked = sum(hand.restore().wager for hand in account.waiting.values())
    given = STARTING_CASH * (account.purse + 1)
    return account.cash - (given + account.total.cash_out - account.total.cash_in - staked)


def deal_hand(video: VideoRecord, random: Random, mode: str | None = None) -> VideoHand:
    """Deal one, three or five hands at once, in a built-in game or with the player's own pay table."""
    video.mode = mode or random.choice(BUILT_IN)
    table = built_in(video.mode) if video.mode in BUILT_IN else OWN_TABLE
    account, hands = video.account_of(table.mode), random.choice(HAND_COUNTS)
    account.money = account.money._replace(bet=random.choice(BETS)).ready(hands)
    decks = [random.sample(table.deck, 2 * HAND_SIZE) for _ in range(account.money.hands_covered(hands))]
    hand = VideoHand.dealt(table, account.bet, *decks)
    account.deal(hand)
    for position in random.sample(range(HAND_SIZE), random.randint(0, HAND_SIZE)):
        hand = hand.toggle(position)
    account.hold(hand)
    return hand


def play_hand(video: VideoRecord, random: Random, mode: str | None = None) -> None:
    hand = deal_hand(video, random, mode)
    account = video.account_of(hand.table.mode)
    account.judge(hand, random.choice((0.0, round(random.random(), 4))))
    account.settle(hand.draw(), TODAY)


def _deal_number(random: Random, day: datetime.date | None) -> int:
    return daily_deal(day) if day else random.randint(1, 999_999)


def play_solitaire(
    record: SolitaireRecord, random: Random, cards: int = 25, day: datetime.date | None = None
) -> SavedSolitaire:
    saved = SavedSolitaire(mode=random.choice(list(TABLES)), deal=_deal_number(random, day), day=day)
    record.put(saved)
    game = saved.restore()
    for _ in range(cards):
        game = game.place(random.choice(game.empty_cells))
        record.update(saved, game)
    return saved


def _random_move(game: Attack, random: Random) -> Move:
    row, column = random.randrange(ROW_COUNT), random.randrange(COLUMN_COUNT)
    if game.round.level == SLIDER:
        return ("row", row) if random.random() < 0.5 else ("column", column)
    upper = random.randrange(ROW_COUNT - 1) * COLUMN_COUNT + column
    return ("switch", upper, upper + COLUMN_COUNT)


def play_attack(
    record: AttackRecord, random: Random, *, finish: bool = True, day: datetime.date | None = None
) -> SavedAttack:
    """Play a whole game of Attack, or one that is left running in its second round."""
    mode, deal = random.choice(list(MODES)), _deal_number(random, day)
    saved = SavedAttack(mode=mode, deal=deal, day=day, rounds=[SavedRound()])
    record.put(saved)
    game = saved.restore()
    while True:
        game = game.start()
        for _ in range(random.randint(1, 4)):
            game = game.move(_random_move(game, random)).tick()
        record.update(saved, game, "ACE", TODAY)
        if not finish and len(game.rounds) == 2:
            return saved
        game = game.finish_round()
        record.update(saved, game, "ACE", TODAY)
        record.rate(saved, len(game.rounds) - 1, game.round.score, game.round.score + 200)
        if game.phase == "over":
            return saved
        game = game.next_round()
        record.update(saved, game, "ACE", TODAY)
