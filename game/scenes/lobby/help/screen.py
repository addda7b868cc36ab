"""The Help screen."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Drag, Input, Stage
from game.scenes.lobby.help.lines import Line, section_lines
from game.scenes.lobby.help.source import read_sections
from game.scenes.shell.context import Context
from game.scenes.shell.lists import scroll_targets
from game.scenes.shell.reading import ReadingScreen, draw_tab
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, for_thumb, inset, padded_columns, rows
from game.ui.painter import Painter
from game.ui.theme import LINE, SMALLEST_TARGET, UNIT
from game.ui.widgets import draw_button
from game.words import later, tr

_NOTCH = 40  # pixels of text, at least, for a notch of the wheel


class HelpScreen(ReadingScreen):
    name = "help"
    turn_verb = later("Scroll")
    scrolls = True

    def __init__(self, context: Context, game: str | None) -> None:
        super().__init__(context)
        self.sections = read_sections()
        self.section = [section.key for section in self.sections].index(game) if game else 0
        self.offset = 0  # lines into the section
        self._top_at_grab = 0

    def arrange(self, body: Rect) -> None:
        room = centered(
            inset(body, 2 if body.width < 300 else 2 * UNIT, 2 if body.height < 260 else 2 * UNIT), 520, 560
        )
        if room.width >= 440:
            bar, room = columns(room, 90, REST)
            self.tabs = rows(bar, *[24] * len(self.sections))
        else:
            widths = [SMALL.width(section.label) for section in self.sections]
            half = (len(widths) + 1) // 2
            lines = (
                [widths] if sum(widths) + 6 * len(widths) <= room.width else [widths[:half], widths[half:]]
            )
            height = for_thumb(body, 16 if len(lines) == 1 else SMALLEST_TARGET)
            *bars, room = rows(room, *[height] * len(lines), REST, gap=2)
            self.tabs = [
                tab for bar, line in zip(bars, lines, strict=True) for tab in padded_columns(bar, line, 1)
            ]
        self.page, gutter = columns(room, REST, SMALLEST_TARGET + 2, gap=2)
        self.up, self.down = rows(gutter, REST, REST, gap=2)
        self.text = inset(self.page, 5 if room.width < 300 else 9, UNIT)
        self._break_lines()

    def targets(self) -> Iterator[Target]:
        yield self.back_target()
        for index, (section, rect) in enumerate(zip(self.sections, self.tabs, strict=True)):
            yield Target(f"tab-{section.key}", rect, partial(self._jump, index), section.title, tr("Show"))
        yield from scroll_targets(
            (self.up, self.down), lambda way: self._scroll(way, self.text.height - _NOTCH)
        )

    def handle(self, event: Input) -> None:
        device = self.context.input.device
        super().handle(event)
        if event.device is not device:
            self._break_lines()

    def dragged(self, drag: Drag) -> None:
        if not self.page.collidepoint(drag.start):
            super().dragged(drag)
            return
        if drag.stage is Stage.BEGUN:
            self._top_at_grab = self._top()
        down = drag.offset[1]
        self._show_from(self._line_beyond(self._top_at_grab, -1 if down > 0 else 1, abs(down) - LINE // 2))

    def turn(self, direction: int) -> None:
        self._scroll(direction, _NOTCH)

    def steer(self, direction: tuple[int, int]) -> None:
        if direction[1]:
            self.turn(direction[1])
        else:
            self._jump((self.section + direction[0]) % len(self.sections))

    def heading(self) -> tuple[str, str]:
        return tr("Help"), self.sections[self.section].title

    def paint(self, painter: Painter) -> None:
        for index, (section, rect) in enumerate(zip(self.sections, self.tabs, strict=True)):
            draw_tab(painter, rect, (section.label,), index == self.section)
        draw_button(painter, self.up, "▲")
        draw_button(painter, self.down, "▼")
        painter.panel(self.page)
        y = self.text.y
        for line in self.lines[self._top() :]:
            if y + line.height > self.text.bottom:
                break
            if line.draw:
                line.draw(painter, Rect(self.text.x, y, self.text.width, line.height))
            y += line.height

    def _break_lines(self) -> None:
        context = self.context
        self.lines: list[Line] = []
        self.starts: list[int] = []  # the first line of each section
        for section in self.sections:
            self.starts.append(len(self.lines))
            self.lines += section_lines(
                section, self.text.width, context.art, context.preferences.bindings, context.input.device
            )
        from_the_end = accumulate(line.height for line in reversed(self.lines[self.starts[-1] :]))
        # The line that is at the top when the text is scrolled to its end.
        self.last_top = len(self.lines) - sum(height <= self.text.height for height in from_the_end)

    def _top(self) -> int:
        """Return the index of the first line in view."""
        return min(self.starts[self.section] + self.offset, self.last_top)

    def _jump(self, section: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self.section, self.offset = section, 0

    def _scroll(self, direction: int, pixels: int) -> None:
        first = self._line_beyond(self._top(), direction, pixels)
        if first != self._top():
            self.feedback.sound(Cue.MOVE)
        self._show_from(first)

    def _line_beyond(self, line: int, direction: int, pixels: int) -> int:
        """Return the index of the line that is so many pixels above (-1) or below (1) this one."""
        while pixels > 0 and 0 <= line + direction <= self.last_top:
            pixels -= self.lines[min(line, line + direction)].height
            line += direction
        return line

    def _show_from(self, first: int) -> None:
        self.section = bisect_right(self.starts, first) - 1
        self.offset = first - self.starts[self.section]
