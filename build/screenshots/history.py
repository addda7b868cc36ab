"""What the made-up histories of the games share."""

import datetime

from game.rules.hands import Hand

TODAY = datetime.date(2027, 1, 21)
MANY = 999_999
HANDS_MADE = {hand.key: 120 // (1 + hand**2 // 3) for hand in Hand if hand < Hand.ROYAL_FLUSH}
MANY_HANDS = {hand.key: 9_999 for hand in Hand}


def days_ago(days: int) -> datetime.date:
    return TODAY - datetime.timedelta(days)
