"""The daily exam: five hands that are the same for everyone, and of which the first try counts."""

import datetime
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from game.advice.video import analyse
from game.rules.cards import card_names, suit_of
from game.rules.circuit import ROOM_NUMBERS
from game.rules.circuit.challenge import Attempt, Challenge
from game.rules.circuit.exam import CLEAR_LEAD, hold_text
from game.rules.deals import numbered_deck
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE
from game.scenes.games.challenge_source import ChallengeSource, Link, News
from game.scenes.games.daily_kind import DailyKind
from game.scenes.games.seen_deals import was_seen
from game.scenes.shell.context import Context
from game.storage.circuit import Standing
from game.storage.exams import DAILY_HANDS, DailyExams
from game.storage.tables import built_in
from game.storage.video import VideoRecord
from game.words import later
from game.words.dates import date_words

_OBVIOUS_LEAD = 0.4  # as a share of the bet
_TITLE = later("Daily exam")
_TEACHING = later(
    "Five hands, the same for everyone. Choose the best cards to hold, then Check. The first try counts."
)


def _questions(table: PayTable, deal: int) -> Iterator[tuple[str, str]]:
    """List a deal's hands whose best hold is clear but not obvious, with that hold. It must never change."""
    asked: set[tuple[int, bool]] = set()
    for shuffle in count():
        cards = numbered_deck(deal, shuffle)[:HAND_SIZE]
        best, second, *_ = analyse(table, cards)
        close = CLEAR_LEAD <= best.ev - second.ev <= _OBVIOUS_LEAD and not second.positions > best.positions
        sort = len(best.positions), len({suit_of(cards[position]) for position in best.positions}) == 1
        if close and sort not in asked:
            asked.add(sort)
            yield card_names(cards), hold_text("answer", best.positions)


class DailySource(ChallengeSource):
    def __init__(self, context: Context, kind: DailyKind, day: datetime.date) -> None:
        self._context, self._day, mode = context, day, kind.daily.mode
        if begun := self._exams.begun.get(day):
            begun.reopen(day, context.today())
        self._deal = begun.deal if begun else kind.daily_deal(day)
        self._upgraded = bool(begun and begun.upgraded)
        self._is_replay = False  # whether the try that ended last was not the first
        hands, answers = zip(*islice(_questions(built_in(mode), self._deal), DAILY_HANDS), strict=True)
        self.challenge = Challenge(
            0, "exam", VideoRecord.name, mode, _TITLE.message, _TEACHING.message, hands, answers
        )
        self.caption = later("Daily {date}", date=date_words(day))
        self.host = ROOM_NUMBERS[day.toordinal() % len(ROOM_NUMBERS)]
        self.home = Link(later("Calendar"), context.go.daily)
        self._replay = Standing()

    @property
    def _exams(self) -> DailyExams:
        return self._context.profile.record(VideoRecord).daily

    @property
    def may_restart(self) -> bool:
        return self._day in self._exams.results

    @property
    def assisted(self) -> bool:
        record = self._context.profile.record(VideoRecord)
        return self._is_replay or (
            not self._upgraded and was_seen(self._context, self._deal, apart_from=record)
        )

    @property
    def standing(self) -> Standing:
        return (
            self._replay
            if self.may_restart
            else self._exams.begin(self._day, self._context.today(), self._deal)
        )

    def finish(self, attempt: Attempt[Any]) -> News:
        if self.may_restart:
            self._is_replay = True
            self._replay.finish(attempt.stars or 0)
            return News(banner=later("Only the first try counts"))
        self._exams.finish(self._day, sum(question.right for question in attempt.game), self.assisted)
        return News()
