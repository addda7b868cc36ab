"""Lists of names and amounts, in as many columns as their height calls for: pay tables and statistics."""

from collections.abc import Container, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct
from pygame import Rect

from game.rules.hands import SCORING_HANDS, Hand, by_points
from game.ui import sprites
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.hand_shapes import draw_hand_shape, hand_shape
from game.ui.layout import REST, centered, clamp, columns, inset, remembered, rows, tightest_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK, MINT, UNIT, Colour, mix
from game.ui.widgets import draw_titled_panel
from game.words import number, tr
from game.words.hands import HandName, hand_names

_LOOSEST_ROW = 20
_NARROWEST_COLUMN = 40
_BAR_START, _BAR_END = 88, 34  # from the left and the right of a row
_PADDING = 2
_LEAST_GAP = 3
_SHORTEST = 9  # stands for an entry's last wording, or a hand's cards if they are narrower
_PANEL_TRIM = 15  # a titled panel's heading and foot

_Words: TypeAlias = tuple[tuple[str, ...], str]  # an entry's names and its amount


class Entry(Struct, frozen=True):
    names: tuple[str, ...]  # longest first
    amount: str
    lit: bool = False
    share: float = 0  # drawn as a bar in place of the leader dots


class LedgerColours(Struct, frozen=True):
    name: Colour
    amount: Colour
    ground: Colour
    lit_ground: Colour = GOLD
    lit_ink: Colour = INK


def entry(name: str, amount: object) -> Entry:
    return Entry((name,), number(amount) if isinstance(amount, int) else str(amount))


def points_entries(points: Sequence[int], lit: Container[Hand] = ()) -> list[Entry]:
    """List what each hand scores, the most first. `points` is indexed by Hand."""
    return [Entry(hand_names(hand), str(points[hand]), hand in lit) for hand in by_points(points)]


def bar_entries(counts: Sequence[tuple[tuple[str, ...], int]]) -> tuple[Entry, ...]:
    """Turn names and counts into entries with bars, the longest for the greatest count."""
    most = max(1, *(count for _, count in counts))
    return tuple(Entry(names, number(count), share=count / most) for names, count in counts)


def draw_ledger(
    painter: Painter, rect: Rect, entries: Sequence[Entry], colours: LedgerColours | None = None
) -> None:
    """Draw names and amounts. Each line is cached by itself, so that lighting one redraws no other."""
    colours = colours or LedgerColours(painter.theme.text, GOLD, painter.theme.panel)
    places = _rows(rect, tuple([(line.names, line.amount) for line in entries]))
    for row, line in zip(places, entries, strict=True):
        painter.part(_draw_entry, row, line, colours)


def draw_name(painter: Painter, room: Rect, names: Sequence[str], colour: Colour) -> Rect:
    """Draw the first name that fits or, failing that, a poker hand's cards. Returns where it is."""
    words = fitting(names, room.width)
    if SMALL.width(words) > room.width and isinstance(names[0], HandName):
        return draw_hand_shape(painter, room, names[0])
    return painter.text(words, room, colour, "left")


def draw_ledger_panel(painter: Painter, rect: Rect, title: str, entries: Sequence[Entry]) -> None:
    draw_ledger(painter, draw_titled_panel(painter, rect, title), entries)


def draw_hands_made(painter: Painter, rect: Rect, counts: Mapping[str, int]) -> None:
    painter.part(_hands_made, rect, tuple(counts.items()))


def _hands_made(painter: Painter, rect: Rect, counts: tuple[tuple[str, int], ...]) -> None:
    made = dict(counts)
    entries = bar_entries([(hand_names(hand), made.get(hand.key, 0)) for hand in SCORING_HANDS])
    draw_ledger_panel(painter, rect, tr("Hands made").upper(), entries)


@remembered
def _rows(rect: Rect, lines: tuple[_Words, ...]) -> list[Rect]:
    if not lines:
        return []
    count = -(-len(lines) // max(1, rect.height // tightest_row()))
    if rect.width < count * _NARROWEST_COLUMN:  # cards, which are less tall, then stand for hands' names
        count = -(-len(lines) // max(1, rect.height // (SMALL.height + SMALL.descent)))
    depth = -(-len(lines) // count)
    groups = [lines[start : start + depth] for start in range(0, len(lines), depth)]
    pitch = min(_LOOSEST_ROW, rect.height // depth)
    top = rect.y + min(UNIT, (rect.height - depth * pitch) // 2)
    return [
        Rect(column.x, top + index * pitch, column.width, pitch)
        for group, column in zip(groups, columns(rect, *_widths(groups, rect.width), gap=2), strict=True)
        for index in range(len(group))
    ]


def _widths(groups: list[tuple[_Words, ...]], width: int) -> list[int]:
    """Return the columns' widths: what each one's longest line needs, with the fullest names that fit."""
    width -= 2 * (len(groups) - 1)
    for wording in (0, 1, _SHORTEST):
        needs = [max(_need(line, wording) for line in group) for group in groups]
        if sum(needs) <= width:
            break
    if max(needs) * len(groups) <= width:
        return [width // len(groups)] * len(groups)
    return [need + (width - sum(needs)) // len(groups) for need in needs]


def _need(line: _Words, wording: int) -> int:
    names, amount = line
    width = SMALL.width(names[min(wording, len(names) - 1)])
    if wording == _SHORTEST and isinstance(names[0], HandName):
        width = min(width, hand_shape(names[0].hand).width)
    return width + SMALL.width(amount) + 2 * _PADDING + _LEAST_GAP


def _draw_entry(painter: Painter, row: Rect, line: Entry, colours: LedgerColours) -> None:
    if line.lit:
        painter.panel(centered(row, row.width, min(row.height - (row.height > 9), 13)), colours.lit_ground)
        colours = LedgerColours(colours.lit_ink, colours.lit_ink, colours.lit_ground)
    room = inset(row, _PADDING + (row.width > max(100, _need((line.names, line.amount), 0) + 2)), 0)
    amount = painter.text(line.amount, room, colours.amount, "right")
    left = Rect(room.x, room.y, amount.x - room.x - _LEAST_GAP, room.height)
    if row.height < tightest_row() and isinstance(line.names[0], HandName):
        name = draw_hand_shape(painter, left, line.names[0])
    else:
        name = draw_name(painter, left, line.names, colours.name)
    longest_bar = room.width - _BAR_START - _BAR_END
    if not line.share or longest_bar < 24:
        width = amount.x - (amount.x - room.right) % 3 - name.right - 6
        if width > 5:
            painter.blit(
                sprites.dots(width, mix(colours.ground, colours.name, 0.35)), (name.right + 3, name.y + 6)
            )
    else:
        bar = Rect(room.x + _BAR_START, name.y + 1, max(2, round(longest_bar * line.share)), 5)
        painter.panel(bar, mix(colours.ground, MINT, 0.45))


def over_chart(rect: Rect, lines: int) -> list[Rect]:
    """Split a rectangle into room for a titled ledger of this many lines, and a chart below it."""
    height = clamp(rect.height * 2 // 3, tightest_panel(lines), lines * 15 + tightest_panel(0))
    return rows(rect, height, REST)


def tightest_panel(lines: int) -> int:
    """Return the least height of a titled ledger with this many lines."""
    return lines * tightest_row() + _PANEL_TRIM
