"""Made-up histories, so that screens can be seen with something in them."""

import datetime
import random

from game.rules.attack import MODES
from game.rules.deals import numbered_deck
from game.rules.hands import Hand, hand_key
from game.rules.paytables import NOTHING, PAY_TABLES
from game.rules.solitaire import TABLES
from game.rules.video import VideoHand
from game.storage.attack import AttackRecord, AttackStatistics, BestScore
from game.storage.daily import DailyResult
from game.storage.fields import LIST_PLACES
from game.storage.profile import Profile
from game.storage.solitaire import SolitaireRecord, SolitaireStatistics
from game.storage.video import BigWin, Peak, VideoRecord, VideoStatistics

TODAY = datetime.date(2027, 1, 21)


def season(profile: Profile) -> None:
    """A few weeks of play."""
    chance = random.Random(7)
    hands = {hand.key: 120 // (1 + hand**2 // 3) for hand in Hand if hand < Hand.ROYAL_FLUSH}
    for mode, table in TABLES.items():
        scores = [
            round(table.points[Hand.FULL_HOUSE] * chance.gauss(3.4 + game / 20, 0.8), -1)
            for game in range(40)
        ]
        recent = [int(score) for score in scores]
        best = max(recent)
        profile.record(SolitaireRecord).statistics[mode] = SolitaireStatistics(
            40, sum(recent), best, best, 4, 1, 17, dict(hands), recent
        )
    for mode in MODES:
        best_list = [
            BestScore("ACE", 710 - 30 * place, 21 + place, _days_ago(2 * place)) for place in range(7)
        ]
        shares = [min(100, 55 + round(index + chance.gauss(0, 9))) for index in range(36)]
        profile.record(AttackRecord).statistics[mode] = AttackStatistics(
            12, 36, 6480, 410, 61, dict(hands), shares, best_list
        )
    for deal in range(1, 260):
        hand = VideoHand.dealt(PAY_TABLES["funky"], profile.record(VideoRecord).bet, numbered_deck(deal, 3))
        ranks = [card // 4 for card in hand.cards]
        for position, rank in enumerate(ranks):
            hand = hand.toggle(position) if ranks.count(rank) > 1 else hand
        profile.record(VideoRecord).deal(hand)
        profile.record(VideoRecord).settle(hand.draw(), _days_ago(20 - deal // 13))
    profile.record(VideoRecord).hands.clear()
    profile.record(VideoRecord).cash, profile.record(VideoRecord).bet = 135, 5
    for days in (1, 2, 3, 4, 7, 8, 12, 13, 30):
        profile.record(SolitaireRecord).daily[_days_ago(days)] = DailyResult(480 + 10 * days, 610)
        if days % 3:
            profile.record(AttackRecord).daily[_days_ago(days)] = DailyResult(520, 740)


def exaggerate(profile: Profile) -> None:
    """The longest values that a screen has to hold."""
    season(profile)
    many = 999_999
    hands = {hand.key: 9_999 for hand in Hand}
    for mode in TABLES:
        profile.record(SolitaireRecord).statistics[mode] = SolitaireStatistics(
            99_999, 99_999 * 2_000, 3_000, 3_000, 9_999, 9_999, 9_999, dict(hands), [0, 3_000]
        )
    for mode in MODES:
        best = [
            BestScore("WWW", 6_000 if place < LIST_PLACES - 1 else 10, 9_999, TODAY)
            for place in range(LIST_PLACES)
        ]
        profile.record(AttackRecord).statistics[mode] = AttackStatistics(
            9_999, 29_997, 59_994_000, many, 89_991, dict(hands), [0, 100], best
        )

    def tally(names: list[str]) -> VideoStatistics:
        counts = dict.fromkeys(map(hand_key, [*names, NOTHING]), many)
        money = (99_999_999, 99_999_999, 9_999, 100_000, 1_000_000)
        return VideoStatistics(many, many, many, *money, many, 99_999, 123_456.78, counts, [0, 1_000_000])

    video = profile.record(VideoRecord)
    video.cash, video.bet = 1_000_000, 100
    video.statistics = {
        mode: tally([line.name for line in table.lines]) for mode, table in PAY_TABLES.items()
    }
    video.total = tally([line.name for table in PAY_TABLES.values() for line in table.lines])
    video.wins = [BigWin(100_000, "four_2s-4s_with_a-4", "double-double", TODAY)] * LIST_PLACES
    video.peaks = [Peak(1_000_000, purse, TODAY) for purse in range(LIST_PLACES)]
    for days in range(400):
        profile.record(SolitaireRecord).daily[_days_ago(days + 1)] = profile.record(AttackRecord).daily[
            _days_ago(days + 1)
        ] = DailyResult(6000, 6000, True)


def _days_ago(days: int) -> datetime.date:
    return TODAY - datetime.timedelta(days)
