"""The Daily screen."""

import datetime
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Input
from game.scenes.games.daily_kind import DailyKind
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.registry import PLAYABLE
from game.scenes.lobby.daily.month import arrange_month, draw_day, draw_month
from game.scenes.lobby.tiles import draw_emblem, draw_fan, draw_name
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.screen import Screen
from game.storage.daily import DailyResult, streak
from game.ui import cardart
from game.ui.captions import Heard
from game.ui.fitting import shortened
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, for_thumb, inset, rows
from game.ui.painter import Painter
from game.ui.theme import SMALLEST_TARGET, UNIT
from game.ui.widgets import draw_button
from game.words import plural, tr
from game.words.dates import date_words
from game.words.lists import listed

MONTHS_BACK = 12  # the months in which a missed day can be played
_TWO_LINES = 27  # the height that a game needs for its name above its result


def _score_words(result: DailyResult) -> str:
    if result.assisted and result.late:
        return tr("You {score} (assisted, late)", score=result.score)
    if result.assisted:
        return tr("You {score} (assisted)", score=result.score)
    if result.late:
        return tr("You {score} (late)", score=result.score)
    return tr("You {score}", score=result.score)


class DailyScreen(Screen):
    name = "daily"
    text_is_heard = Heard.ON_REQUEST  # each day's label has its date

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.today = self.day = context.today()
        self.month = self.today.replace(day=1)
        kinds = [kind for kind in PLAYABLE.values() if isinstance(kind, DailyKind)]
        dealt = [kind for kind in kinds if isinstance(kind, DealtKind)]
        self.kinds = [*dealt, *(kind for kind in kinds if kind not in dealt)]
        self.focus.wanted = next((kind.name for kind in dealt if self.today not in self._results(kind)), "")
        self._find_pars()

    def changed(self) -> None:
        self._follow_the_date()
        super().changed()

    def handle(self, event: Input) -> None:
        if self.today != self.context.today():
            self.changed()
        super().handle(event)

    def _follow_the_date(self) -> None:
        """Move on to a new today, unless the player is looking at another day or month."""
        before, self.today = self.today, self.context.today()
        if self.today == before:
            return
        if self.day == before or (self.day > self.today and self.day not in self._played_days()):
            if self.month == self.day.replace(day=1):
                self.month = self.today.replace(day=1)
            self.day = self.today
        self.arrange(self.frame.body)

    def arrange(self, body: Rect) -> None:
        taller = for_thumb(body, 22) - 22  # for each game's row
        room = centered(inset(body, UNIT + 1, 2), 540, 330 + 8 * taller)
        if room.width >= 440:
            room = centered(room, room.width, 250)
            games, calendar = columns(room, 230, REST, gap=2 * UNIT)
        else:
            room = centered(room, 320, room.height)
            games, calendar = rows(room, clamp(room.height * 3 // 8, 85, 120) + 5 * taller, REST, gap=2)
        gap = clamp(games.height // len(self.kinds) - SMALLEST_TARGET, 0, 2)
        self.games = dict(zip(self.kinds, rows(games, *[REST] * len(self.kinds), gap=gap), strict=True))
        self.calendar = arrange_month(calendar, self.month, 14 if room.height < 250 else 22 + taller)

    def targets(self) -> Iterator[Target]:
        for kind, rect in self.games.items():
            yield Target(
                kind.name, rect, partial(self._play, kind), self._label(kind), tr("Play"), guarded=True
            )
        played, months = self._played_days(), self._months()
        if min(months) < self.month:
            yield Target(
                "earlier", self.calendar.earlier, partial(self._change_month, -1), tr("Earlier month")
            )
        if max(months) > self.month:
            yield Target("later", self.calendar.later, partial(self._change_month, 1), tr("Later month"))
        for day, rect in self.calendar.days.items():
            if day in played or day <= self.today:
                missed = day not in played and day != self.today
                label = tr("{date}, missed", date=date_words(day)) if missed else date_words(day)
                label = listed(
                    (label, *(str(kind.title) for kind in self.kinds if day in self._results(kind)))
                )
                yield Target(f"day-{day.day}", rect, partial(self._show_day, day), label, tr("Show"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        length = streak(self._played_days(on_time=True), self.today)
        return tr("Daily deal {date}", date=date_words(self.day)), plural(
            "Streak: {count} day", "Streak: {count} days", length
        )

    def paint(self, painter: Painter) -> None:
        for kind, rect in self.games.items():
            self._paint_game(painter, kind, rect)
            if painter.captioned:
                painter.caption(rect, self._label(kind))
        draw_month(painter, self.calendar)
        for name, arrow in (("earlier", "◀"), ("later", "▶")):
            if target := self.focus.find(name):
                draw_button(painter, target.rect, arrow)
        on_time = self._played_days(on_time=True)
        for day, rect in self.calendar.days.items():
            marks = [kind.daily.mark for kind in self.kinds if day in self._results(kind)]
            chosen = day == self.day
            draw_day(
                painter,
                rect,
                day.day,
                marks,
                on_time=day in on_time,
                is_today=day == self.today,
                chosen=chosen,
            )

    def _paint_game(self, painter: Painter, kind: DailyKind, rect: Rect) -> None:
        focused = self.focus.id == kind.name
        painter.panel(rect, painter.theme.button if focused else None)
        if rect.height < _TWO_LINES:
            self._paint_one_line(painter, kind, inset(rect, UNIT, 0))
            return
        if rect.height >= 66:
            fan, words = columns(inset(rect, UNIT + 1, 0), 60, REST, gap=2 * UNIT)
            draw_fan(painter, fan, self.context.art, kind, cardart.MEDIUM)
        else:
            words = draw_emblem(painter, inset(rect, UNIT + 1, 0), kind)
        mark, colour = kind.daily.mark
        title = kind.daily.title or kind.mode(self.context, kind.daily.mode).title
        names = (tr("{game}: {mode}", game=kind.short_title, mode=title), str(kind.short_title))
        painter.text(mark, draw_name(painter, words, names, self._standing(kind), focused), colour, "right")

    def _paint_one_line(self, painter: Painter, kind: DailyKind, rect: Rect) -> None:
        (mark, colour), title = kind.daily.mark, str(kind.short_title)
        sign, name, standing = columns(rect, 9, SMALL.width(title), REST)
        painter.text(mark, sign, colour)
        painter.text(title, name)
        painter.text(shortened(self._standing(kind), standing.width), standing, painter.theme.dim, "right")

    def _label(self, kind: DailyKind) -> str:
        return listed((str(kind.title), self._standing(kind)))

    def _standing(self, kind: DailyKind) -> str:
        if result := self._results(kind).get(self.day):
            return listed(
                (
                    _score_words(result),
                    kind.daily.par_words(result.par)
                    if kind.daily.par_words and result.par is not None
                    else "",
                )
            )
        if kind.daily_is_begun(self.context.profile, self.day):
            return tr("Continue")
        return (
            tr("The first try counts")
            if self.day == self.today
            else tr("Not played. Too late for the streak")
        )

    def _results(self, kind: DailyKind) -> Mapping[datetime.date, DailyResult]:
        return kind.daily_results(self.context.profile)

    def _played_days(self, *, on_time: bool = False) -> set[datetime.date]:
        results = (entry for kind in self.kinds for entry in self._results(kind).items())
        return {day for day, result in results if not (on_time and result.late)}

    def _months(self) -> set[datetime.date]:
        """Return the months that can be shown: the last year's, and any other with a result in it."""
        now = self.today.year * 12 + self.today.month - 1
        recent = (divmod(month, 12) for month in range(max(12, now - MONTHS_BACK), now + 1))
        played = {day.replace(day=1) for day in self._played_days()}
        return played | {datetime.date(year, month + 1, 1) for year, month in recent}

    def _find_pars(self) -> None:
        """Work out any of the day's pars that a game was closed too soon to find."""
        for kind in self.kinds:
            result = self._results(kind).get(self.day)
            if result and result.par is None and kind.daily.par_words:
                work = kind.daily_par(result.deal or kind.daily_deal(self.day))
                self.think(work, partial(self._note_par, result), awaited=True)

    def _note_par(self, result: DailyResult, par: int) -> None:
        result.set_par(par)
        self.context.save()

    def _change_month(self, direction: int) -> None:
        onward = [month for month in self._months() if (month - self.month).days * direction > 0]
        self.month = min(onward) if direction > 0 else max(onward)
        self.arrange(self.frame.body)
        self.feedback.sound(Cue.MOVE)

    def _show_day(self, day: datetime.date) -> None:
        self.feedback.sound(Cue.SELECT)
        self.day = day
        self._find_pars()
        if day < self.today and day not in self._played_days():  # there is nothing to look at, only to play
            self.focus.wanted = self.kinds[0].name

    def _play(self, kind: DailyKind) -> None:
        self.feedback.sound(Cue.DEAL)
        self.context.go.play(kind.name, Start(daily=True, day=self.day))
