"""The Daily screen."""

import datetime
from collections.abc import Iterator
from functools import partial
from typing import Any, TypeAlias

from pygame import Rect

from game.cues import Cue
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.registry import GAMES
from game.scenes.lobby.daily.month import arrange_month, draw_day, draw_month
from game.scenes.lobby.tiles import draw_emblem, draw_fan, draw_name
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.screen import Screen
from game.storage.daily import DailyResult, daily_deal, streak
from game.storage.shelf import DAILY, Shelf
from game.ui import cardart
from game.ui.focus import Target
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button
from game.ui.words import counted

_Kind: TypeAlias = DealtKind[Any, Any]


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.today = self.day = context.today()
        self.month = self.today.replace(day=1)
        self.kinds = [kind for kind in GAMES.values() if isinstance(kind, DealtKind)]
        self.focus_id = next(
            (kind.name for kind in self.kinds if self.today not in self._shelf(kind).daily), ""
        )
        self._find_pars()

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, UNIT + 1, UNIT), 540, 330)
        if room.width >= 440:
            room = centered(room, room.width, 250)
            games, calendar = columns(room, 230, REST, gap=2 * UNIT)
        else:
            room = centered(room, 320, room.height)
            games, calendar = rows(room, clamp(room.height // 3, 71, 100), REST)
        self.games = dict(zip(self.kinds, rows(games, *[REST] * len(self.kinds)), strict=True))
        self.calendar = arrange_month(calendar, self.month, 16 if room.height < 250 else 22)

    def targets(self) -> Iterator[Target]:
        for kind, rect in self.games.items():
            yield Target(
                kind.name,
                rect,
                partial(self._play, kind),
                f"{kind.title}, {self._standing(kind)}",
                "Play",
                guarded=True,
            )
        played = self._played_days()
        if min(played | {self.today}) < self.month:
            yield Target("earlier", self.calendar.earlier, partial(self._change_month, -1), "Earlier month")
        if max(played | {self.today}).replace(day=1) > self.month:
            yield Target("later", self.calendar.later, partial(self._change_month, 1), "Later month")
        for day, rect in self.calendar.days.items():
            if day in played or day == self.today:
                yield Target(f"day-{day.day}", rect, partial(self._show_day, day), str(day), "Show")
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return f"Daily deal {self.day}", f"Streak: {counted(streak(self._played_days(), self.today), 'day')}"

    def paint(self, painter: Painter) -> None:
        for kind, rect in self.games.items():
            self._paint_game(painter, kind, rect)
        draw_month(painter, self.calendar)
        for name, arrow in (("earlier", "◀"), ("later", "▶")):
            if target := self.target(name):
                draw_button(painter, target.rect, arrow)
        for day, rect in self.calendar.days.items():
            marks = [kind.daily.mark for kind in self.kinds if day in self._shelf(kind).daily]
            draw_day(painter, rect, day.day, marks, is_today=day == self.today, chosen=day == self.day)

    def _paint_game(self, painter: Painter, kind: _Kind, rect: Rect) -> None:
        focused = self.focus.id == kind.name
        painter.panel(rect, painter.theme.button if focused else None)
        if rect.height >= 100:
            fan, rect = rows(inset(rect, 0, UNIT), REST, 34)
            draw_fan(painter, fan, self.context.art, kind, cardart.ROOMY)
        words = draw_emblem(painter, inset(rect, UNIT + 1, 0), kind)
        mark, colour = kind.daily.mark
        mode = kind.modes(self.context.data_dir)[kind.daily.mode]
        names = (f"{kind.short_title}: {mode.title}", kind.short_title)
        painter.text(mark, draw_name(painter, words, names, self._standing(kind), focused), colour, "right")

    def _standing(self, kind: _Kind) -> str:
        shelf = self._shelf(kind)
        if result := shelf.daily.get(self.day):
            against = "" if result.par is None else f", {kind.daily.par_word} {result.par}"
            return f"You {result.score}{' (assisted)' if result.assisted else ''}{against}"
        if self.day != self.today:
            return "Not played"
        begun = shelf.games.get(DAILY)
        return "Continue" if begun and begun.day == self.today and begun.under_way else "The first try counts"

    def _shelf(self, kind: _Kind) -> Shelf[Any]:
        shelf: Shelf[Any] = self.context.profile.record(kind.record)
        return shelf

    def _played_days(self) -> set[datetime.date]:
        return {day for kind in self.kinds for day in self._shelf(kind).daily}

    def _find_pars(self) -> None:
        """The game may have closed before the score to measure against was worked out."""
        for kind in self.kinds:
            result = self._shelf(kind).daily.get(self.day)
            if result and result.par is None:
                work = partial(kind.daily_par, daily_deal(self.day))
                self.think(work, partial(self._note_par, result), awaited=True)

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

    def _play(self, kind: _Kind) -> None:
        self.sound(Cue.DEAL)
        replay = Start(kind.daily.mode, daily_deal(self.day))
        self.context.go.play(kind.name, Start(daily=True) if self.day == self.context.today() else replay)
