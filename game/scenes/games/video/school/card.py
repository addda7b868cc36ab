"""A strategy card, line by line. Choosing a line drills it."""

from collections.abc import Callable, Iterator, Mapping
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
from game.ui.fitting import fitting, shortened
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.minicards import SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT, Colour
from game.words import Phrase, later, number, plural, tr, tr_as
from game.words import strategy as card_words
from game.words.lists import sentences
from game.words.numbers import per_cent

Accuracy: TypeAlias = Mapping[
    str, tuple[int, int]
]  # by a line's key: the hands played rightly, and all hands played


def weakest_first(card: StrategyCard, accuracy: Accuracy) -> list[int]:
    """Return the lines by how often they are misplayed. One slip in one try counts as half."""

    def weakness(line: int) -> tuple[float, int]:
        right, met = accuracy.get(card.lines[line].key, (0, 0))
        return -(met - right) / (met + 1), met

    return sorted(range(len(card.lines)), key=weakness)


@lru_cache(maxsize=32)
def _held(card: StrategyCard, cards: tuple[Card, ...]) -> frozenset[int]:
    return card.follow(cards).positions


def _notes(card: StrategyCard) -> list[str]:
    return list(card_words.notes(card.table, card.kinds))


class CardScreen(ListScreen):
    name = "strategy"
    note_lines = 3
    preview_height = 42

    def __init__(
        self,
        context: Context,
        title: Phrase,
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
        note = tr(
            "Follow it exactly, and on average {percent} of your bets come back.",
            percent=per_cent(self.card.percent, 2),
        )
        yield Row(
            "notes", tr("How to read the card"), self._open_notes, note=note, has_arrow=True, verb=tr("Read")
        )
        for name, line in self.lines.items():
            heading = card_words.heading(self.card.table, self.card.lines[line].kinds[0].wilds)
            yield self._row(name, line)._replace(group=heading or str(self.title))

    def arrange(self, body: Rect) -> None:
        """Lay the list out, and scroll it so that the line in play has its neighbours in view."""
        super().arrange(body)
        if self.line_in_play is not None and self.lines.get(self.focus.wanted) == self.line_in_play:
            self.reveal(f"line-{min(self.line_in_play + 4, len(self.lines))}")
            self.reveal(self.focus.wanted)

    def heading(self) -> tuple[str, str]:
        return str(self.title), tr("Best first")

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        if row.id not in self.lines:
            super().paint_row(painter, row, slot)
            return
        line, focused = self.lines[row.id], row.id == self.focus.id
        if focused:
            painter.panel(slot, painter.theme.button)
        ours = line == self.line_in_play
        mark, words, value = columns(inset(slot, 2, 0), 12, REST, SMALL.width(row.value) + 1, gap=5)
        painter.text("▶" if ours else str(line + 1), mark, MINT if ours else painter.theme.dim, "right")
        colour = GOLD if focused else MINT if ours else None
        self._paint_line(painter, words, line, colour)
        painter.text(row.value, value, painter.theme.dim, "right")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        line = self.lines.get(self.focus.id, self.line_in_play or 0)
        cards = self.in_play if line == self.line_in_play else self.card.lines[line].example
        if rect.height > self.preview_height:
            notes = _notes(self.card)
            height = 58 + UNIT + hold_view.sentences_height(notes, rect.width)
            rect, below = rows(centered(rect, rect.width, height), 58, REST)
            hold_view.draw_sentences(painter, below, notes)
        hold_view.draw_large_hold(painter, rect, self.context.art, cards, _held(self.card, cards))

    def _paint_line(self, painter: Painter, room: Rect, line: int, colour: Colour | None) -> None:
        """Draw a line in words or, if they do not fit, fewer words beside its example's held cards."""
        example = self.card.lines[line].example
        wordings = card_words.line_wordings(self.card.table, self.card.lines[line].kinds)
        if SMALL.width(wordings[0]) > room.width and (held := _held(self.card, example)):
            kept = sorted(example[position] for position in held)
            room = draw_mini_row(painter, room, kept, SLIP, self.context.art.style)
            wordings.append(tr_as("follows a picture of cards", "and the like"))
        painter.text(shortened(fitting(wordings, room.width), room.width), room, colour, "left")

    def _row(self, name: str, line: int) -> Row:
        note = text = card_words.headed_line(self.card.table, self.card.lines[line].kinds)
        if line == self.line_in_play:
            note = sentences(tr("Your hand, line {number}.", number=line + 1), text)
        return Row(name, text, partial(self.drill, line), note=note, verb=tr("Practise this line"))

    def _open_notes(self) -> None:
        self.open(NotesScreen(self.context, self.card))


class AccuracyScreen(CardScreen):
    """A strategy card's lines with the player's accuracy on each, the weakest first."""

    name = "accuracy"

    def __init__(
        self,
        context: Context,
        card: StrategyCard,
        drill: Callable[[int], None],
        accuracy: Callable[[], Accuracy],
    ) -> None:
        super().__init__(context, later("Accuracy by line"), card, drill)
        self.accuracy, self.group_titles = accuracy, False
        tallies = accuracy()
        order = sorted(weakest_first(card, tallies), key=lambda line: card.lines[line].key not in tallies)
        self.lines = {f"line-{line + 1}": line for line in order}
        self.focus.wanted = next(iter(self.lines))

    def rows(self) -> Iterator[Row]:
        tallies = self.accuracy()
        for name, line in self.lines.items():
            row = self._row(name, line)._replace(value="-", group=str(self.title))
            if tally := tallies.get(self.card.lines[line].key):
                right, met = tally
                score = plural(
                    "{right} of {count} right.", "{right} of {count} right.", met, right=number(right)
                )
                row = row._replace(value=per_cent(100 * right // met), note=sentences(score, row.note))
            yield row

    def heading(self) -> tuple[str, str]:
        return str(self.title), tr("Weakest first")


class NotesScreen(Screen):
    name = "strategy-notes"

    def __init__(self, context: Context, card: StrategyCard) -> None:
        super().__init__(context)
        self.card = card

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT), 300, body.height)
        self.room = centered(room, room.width, hold_view.sentences_height(_notes(self.card), room.width))

    def targets(self) -> Iterator[Target]:
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("How to read the card"), ""

    def paint(self, painter: Painter) -> None:
        hold_view.draw_sentences(painter, self.room, _notes(self.card))
