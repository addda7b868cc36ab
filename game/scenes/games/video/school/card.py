"""A strategy card, line by line. Choosing a line drills it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from pygame import Rect

from game.advice.video.card import StrategyCard
from game.rules.cards import Card
from game.scenes.games.video import hold_view
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT

Accuracy: TypeAlias = Mapping[str, tuple[int, int]]  # by a line's key: played rightly, and met


def weakest_first(card: StrategyCard, accuracy: Accuracy) -> list[int]:
    """Lines that were misplayed, then those not yet met. One slip in one try is not yet the worst."""

    def weakness(line: int) -> tuple[float, int]:
        right, met = accuracy.get(card.lines[line].key, (0, 0))
        return -(met - right) / (met + 1), met

    return sorted(range(len(card.lines)), key=weakness)


@lru_cache(maxsize=4)
def _held(card: StrategyCard, cards: tuple[Card, ...]) -> frozenset[int]:
    return card.follow(cards).positions


class CardScreen(ListScreen):
    name = "strategy"
    note_lines = 2
    preview_height = 42

    def __init__(
        self,
        context: Context,
        title: str,
        card: StrategyCard,
        drill: Callable[[int], None],
        in_play: tuple[Card, ...] = (),
    ) -> None:
        super().__init__(context)
        self.title, self.card, self.drill, self.in_play = title, card, drill, in_play
        self.group_titles = bool(card.table.wild)
        self.lines = {f"line-{line + 1}": line for line in range(len(card.lines))}
        self.line_in_play = card.follow(in_play).line if in_play else None
        self.focus.wanted = f"line-{(self.line_in_play or 0) + 1}"

    def rows(self) -> Iterator[Row]:
        note = f"Follow it exactly, and it returns {self.card.percent:,.4f}% of your bets."
        yield Row("notes", "How to read the card", self._open_notes, note=note, has_arrow=True, verb="Read")
        for name, line in self.lines.items():
            yield self._row(name, line)._replace(group=self.card.section(line) or self.title)

    def arrange(self, body: Rect) -> None:
        """The line in play is best read between its neighbours."""
        super().arrange(body)
        if self.line_in_play is not None and self.lines.get(self.focus.wanted) == self.line_in_play:
            self.reveal(f"line-{min(self.line_in_play + 4, len(self.lines))}")
            self.reveal(self.focus.wanted)

    def heading(self) -> tuple[str, str]:
        return self.title, f"Returns {self.card.percent:,.4f}%"

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        if row.id not in self.lines:
            super().paint_row(painter, row, slot)
            return
        line, focused = self.lines[row.id], row.id == self.focus.id
        if focused:
            painter.panel(slot, painter.theme.button)
        ours = line == self.line_in_play
        number, words, value = columns(inset(slot, 2, 0), 12, REST, SMALL.width(row.value) + 1, gap=5)
        painter.text("▶" if ours else str(line + 1), number, MINT if ours else painter.theme.dim, "right")
        colour = GOLD if focused else MINT if ours else None
        painter.text(hold_view.fitted_line(self.card.words(line), words.width), words, colour, "left")
        painter.text(row.value, value, painter.theme.dim, "right")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        line = self.lines.get(self.focus.id, self.line_in_play or 0)
        cards = self.in_play if line == self.line_in_play else self.card.lines[line].example
        if rect.height > self.preview_height:
            notes = list(self.card.notes())
            height = 58 + UNIT + hold_view.sentences_height(notes, rect.width)
            rect, below = rows(centered(rect, rect.width, height), 58, REST)
            hold_view.draw_sentences(painter, below, notes)
        hold_view.draw_large_hold(painter, rect, self.context.art, cards, _held(self.card, cards))

    def _row(self, name: str, line: int) -> Row:
        text = self.card.text(line)
        note = f"Your hand, line {line + 1}. {text}" if line == self.line_in_play else text
        return Row(name, text, partial(self.drill, line), note=note, verb="Drill this line")

    def _open_notes(self) -> None:
        self.open(NotesScreen(self.context, list(self.card.notes())))


class AccuracyScreen(CardScreen):
    """The same lines, the weakest first."""

    name = "accuracy"

    def __init__(
        self,
        context: Context,
        card: StrategyCard,
        drill: Callable[[int], None],
        accuracy: Callable[[], Accuracy],
    ) -> None:
        super().__init__(context, "Accuracy by line", card, drill)
        self.accuracy, self.group_titles = accuracy, False
        tallies = accuracy()
        order = sorted(weakest_first(card, tallies), key=lambda line: card.lines[line].key not in tallies)
        self.lines = {f"line-{line + 1}": line for line in order}
        self.focus.wanted = next(iter(self.lines))

    def rows(self) -> Iterator[Row]:
        tallies = self.accuracy()
        for name, line in self.lines.items():
            row = self._row(name, line)._replace(value="-", group=self.title)
            if tally := tallies.get(self.card.lines[line].key):
                right, met = tally
                row = row._replace(
                    value=f"{100 * right // met}%", note=f"{right:,} of {met:,} right. {row.note}"
                )
            yield row

    def heading(self) -> tuple[str, str]:
        return self.title, "Weakest first"


class NotesScreen(Screen):
    name = "strategy-notes"

    def __init__(self, context: Context, notes: Sequence[str]) -> None:
        super().__init__(context)
        self.notes = notes

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT), 300, body.height)
        self.room = centered(room, room.width, hold_view.sentences_height(self.notes, room.width))

    def targets(self) -> Iterator[Target]:
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return "How to read the card", ""

    def paint(self, painter: Painter) -> None:
        hold_view.draw_sentences(painter, self.room, self.notes)
