"""The daily deal: today's two games, the streak, and a calendar of past days."""

import calendar
import datetime
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.scenes import advisors
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.scenes.summaries import draw_fan
from game.storage.daily import DailyResult, daily_deal, streak
from game.storage.packs.cues import Cue
from game.storage.profile import GameName
from game.storage.shelf import DAILY
from game.ui import cardart, pictures
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, clamp, columns, grid, inset, rows, span
from game.ui.painter import Painter
from game.ui.theme import CORAL, CREAM, GOLD, INK, UNIT
from game.ui.widgets import draw_button
from game.ui.words import counted

_DAILY_GAMES: tuple[GameName, ...] = ("solitaire", "attack")
_MARKS = {"solitaire": ("♠", CREAM), "attack": ("♦", CORAL)}
_MONTHS = "January February March April May June July August September October November December"


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.today = self.day = context.today()
        self.month = self.today.replace(day=1)
        open_games = (
            game for game in _DAILY_GAMES if self.today not in self.context.profile.shelf(game).daily
        )
        self.focus_id = next(open_games, "solitaire")
        self._find_pars()

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, UNIT + 1, UNIT), 540, 330)
        if room.width >= 440:
            room = centered(room, room.width, 250)
            games, self.calendar = columns(room, 230, REST, gap=2 * UNIT)
        else:
            room = centered(room, 320, room.height)
            games, self.calendar = rows(room, clamp(room.height // 3, 71, 100), REST)
        self.games = dict(zip(_DAILY_GAMES, rows(games, REST, REST), strict=True))
        bar, self.weekdays, days = rows(
            inset(self.calendar, UNIT), 16 if room.height < 250 else 22, 10, REST, gap=1
        )
        self.earlier, self.month_room, self.later = columns(bar, 28, REST, 28)
        first_weekday, length = calendar.monthrange(self.month.year, self.month.month)
        weeks = -(-(first_weekday + length) // 7)
        size = ((days.width + 1) // 7 - 1, (days.height + 1) // weeks - 1)
        self.cells = grid((days.centerx - span(7, size[0], 1) // 2, days.y), (7, weeks), size, 1)
        self.days = {
            self.month.replace(day=day + 1): self.cells[first_weekday + day] for day in range(length)
        }

    def targets(self) -> Iterator[Target]:
        for game, rect in self.games.items():
            yield Target(game, rect, partial(self._play, game), "Play", weighty=True)
        played = self._played_days()
        if min(played | {self.today}) < self.month:
            yield Target("earlier", self.earlier, partial(self._change_month, -1), "Earlier month")
        if max(played | {self.today}).replace(day=1) > self.month:
            yield Target("later", self.later, partial(self._change_month, 1), "Later month")
        for day, rect in self.days.items():
            if day in played or day == self.today:
                yield Target(f"day-{day.day}", rect, partial(self._show_day, day), "Show")
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return f"Daily deal {self.day}", f"Streak: {counted(streak(self._played_days(), self.today), 'day')}"

    def paint(self, painter: Painter) -> None:
        for game, rect in self.games.items():
            self._paint_game(painter, game, rect)
        painter.panel(self.calendar)
        painter.text(
            f"{_MONTHS.split()[self.month.month - 1]} {self.month.year}", self.month_room, font=MEDIUM
        )
        for name, arrow in (("earlier", "◀"), ("later", "▶")):
            if target := self.target(name):
                draw_button(painter, target.rect, arrow)
        for name, cell in zip(("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"), self.cells, strict=False):
            painter.text(
                name, Rect(cell.x, self.weekdays.y, cell.width, self.weekdays.height), painter.theme.dim
            )
        for day, rect in self.days.items():
            self._paint_day(painter, day, rect)

    def _paint_game(self, painter: Painter, game: GameName, rect: Rect) -> None:
        focused = self.focus.id == game
        painter.panel(rect, painter.theme.button if focused else None)
        if rect.height >= 100:
            fan, rect = rows(inset(rect, 0, UNIT), REST, 34)
            draw_fan(painter, fan, self.context.art, game, cardart.ROOMY)
        emblem, words = columns(inset(rect, UNIT + 1, 0), 28, REST, gap=2 * UNIT)
        painter.blit_centered(pictures.emblem(game), emblem.center)
        title, detail = rows(centered(words, words.width, 24), 14, 10, gap=0)
        info = GAMES[game]
        name = fitting(
            (f"{info.short_title}: {info.modes[info.daily_mode]}", info.short_title), title.width, MEDIUM
        )
        painter.text(name, title, GOLD if focused else None, "left", MEDIUM)
        painter.text(_MARKS[game][0], title, _MARKS[game][1], "right")
        painter.text(self._standing(game), detail, painter.theme.dim, "left")

    def _paint_day(self, painter: Painter, day: datetime.date, rect: Rect) -> None:
        marks = [_MARKS[game] for game in _DAILY_GAMES if day in self.context.profile.shelf(game).daily]
        shown = day == self.day
        if marks or shown or day == self.today:
            painter.panel(rect, GOLD if shown else painter.theme.button, GOLD if day == self.today else None)
        color = INK if shown else None if marks or day == self.today else painter.theme.dim
        if rect.height >= 22:
            number, beside = rows(centered(rect, 18, 19), 9, 9, gap=1)
        else:
            number, beside = columns(centered(rect, 28, rect.height), 10, 17, gap=1)
        painter.text(str(day.day), number if marks or rect.height >= 22 else rect, color)
        for (mark, mark_color), room in zip(marks, columns(beside, *[REST] * len(marks), gap=0), strict=True):
            painter.text(mark, room, INK if shown else mark_color)

    def _standing(self, game: GameName) -> str:
        shelf = self.context.profile.shelf(game)
        if result := shelf.daily.get(self.day):
            rival = "computer" if game == "solitaire" else "best"
            against = "" if result.par is None else f", {rival} {result.par}"
            return f"You {result.score}{' (assisted)' if result.assisted else ''}{against}"
        if self.day != self.today:
            return "Not played"
        begun = shelf.games.get(DAILY)
        return "Continue" if begun and begun.day == self.today and begun.under_way else "The first try counts"

    def _played_days(self) -> set[datetime.date]:
        return {day for game in _DAILY_GAMES for day in self.context.profile.shelf(game).daily}

    def _find_pars(self) -> None:
        """The game may have closed before the score to measure against was worked out."""
        for game in _DAILY_GAMES:
            result = self.context.profile.shelf(game).daily.get(self.day)
            if result and result.par is None:
                work = partial(advisors.daily_par, game, daily_deal(self.day))
                self.context.thinker.submit(work, partial(self._note_par, result), awaited=True)

    def _note_par(self, result: DailyResult, par: int) -> None:
        result.par = par
        self.context.save()

    def _change_month(self, direction: int) -> None:
        """To the nearest month that has something to show, however far a wrong clock has put it."""
        months = {day.replace(day=1) for day in self._played_days() | {self.today}}
        onward = [month for month in months if (month - self.month).days * direction > 0]
        self.month = min(onward) if direction > 0 else max(onward)
        self.arrange(self.frame.body)
        self.sound(Cue.MOVE)

    def _show_day(self, day: datetime.date) -> None:
        self.sound(Cue.SELECT)
        self.day = day
        self._find_pars()

    def _play(self, game: GameName) -> None:
        self.sound(Cue.DEAL)
        replay = Start(GAMES[game].daily_mode, daily_deal(self.day))
        self.context.go.play(game, Start(daily=True) if self.day == self.context.today() else replay)
