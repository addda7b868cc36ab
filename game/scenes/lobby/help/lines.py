"""The help text as lines of one width. Help scrolls by whole lines, so none is ever cut."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Device
from game.engine.bindings import Bindings
from game.rules.examples import EXAMPLE_HANDS
from game.rules.hands import Hand, making_positions
from game.scenes.lobby.help.source import Section, words_of
from game.scenes.shell.action_names import action_names, speech_action_names
from game.ui import cardart
from game.ui.cardart import CardArt, CardSize
from game.ui.fitting import fitting, wrapped
from game.ui.font import MEDIUM, SMALL, Font
from game.ui.layout import REST, clamp, columns, grid
from game.ui.ledger import draw_ledger, draw_name, entry
from game.ui.minicards import MINI, draw_cards
from game.ui.painter import Painter
from game.ui.theme import GOLD, LINE, MINT, Colour
from game.ui.widgets import draw_faded
from game.words import later, tr_asset
from game.words.aloud import line_words
from game.words.hands import hand_name, hand_names

_DEVICE_NAMES = {
    Device.KEYBOARD: later("On the keyboard"),
    Device.PAD: later("On the pad"),
    Device.WHEEL: later("With the wheel"),
    Device.MOUSE: later("With the mouse"),
    Device.TOUCH: later("By touch"),
}


class Line(NamedTuple):
    height: int
    draw: Callable[[Painter, Rect], None] | None = None


def section_lines(
    section: Section, width: int, art: CardArt, bindings: Bindings, device: Device
) -> Iterator[Line]:
    """Break a section into lines. Its list of controls is for this device."""
    yield Line(18, partial(_words, section.title, GOLD, MEDIUM))
    for block in section.blocks:
        yield from _block_lines(section, block, width, art, bindings, device)
        yield Line(5)


def _block_lines(
    section: Section, block: str, width: int, art: CardArt, bindings: Bindings, device: Device
) -> Iterator[Line]:
    if block == "{points}":
        rows = section.points_rows()
        needs = [max(map(SMALL.width, column)) + 4 for column in zip(*rows, strict=True)]
        for index, row in enumerate(rows):
            yield Line(LINE, partial(_points_row, row, needs, not index))
    elif block == "{hands}":
        size = cardart.MEDIUM if width >= 300 else cardart.SMALL if width >= 240 else MINI
        for hand in EXAMPLE_HANDS:
            yield Line(size.height + 3, partial(_example, art, hand, size))
    elif block == "{controls}":
        yield Line(LINE + 2, partial(_words, str(_DEVICE_NAMES[device]), MINT, SMALL))
        for action, name in (action_names() | speech_action_names()).items():
            if label := bindings.label(action, device):
                yield Line(LINE, partial(_control, name, label))
    elif block.startswith("## "):
        yield Line(LINE, partial(_words, tr_asset(words_of(block)), MINT, SMALL))
    else:
        for words in wrapped(tr_asset(block), width):
            yield Line(LINE + (width > 300), partial(_words, words, None, SMALL))


def _words(words: str, colour: Colour | None, font: Font, painter: Painter, rect: Rect) -> None:
    painter.text(words, rect, colour, "left", font)


def _points_row(row: tuple[str, ...], needs: list[int], heading: bool, painter: Painter, rect: Rect) -> None:
    """Draw a row whose columns need these widths. Where they do not fit, cards stand for a long name."""
    spare = clamp((rect.width - sum(needs)) // len(needs), 0, 18)
    room = Rect(rect.topleft, (min(rect.width, sum(needs) + spare * len(needs)), rect.height))
    name, *amounts = columns(room, REST, *(need + spare for need in needs[1:]), gap=0)
    draw_name(painter, name, row[:1], painter.theme.dim if heading else painter.theme.text)
    for words, room in zip(row[1:], amounts, strict=True):
        painter.text(words, room, painter.theme.dim if heading else GOLD, "right")


def _control(name: str, label: str, painter: Painter, rect: Rect) -> None:
    draw_ledger(
        painter, Rect(rect.x - 3, rect.y, min(rect.width + 6, 260), rect.height), [entry(name, label)]
    )


def _example(art: CardArt, hand: Hand, size: CardSize, painter: Painter, rect: Rect) -> None:
    cards, name = EXAMPLE_HANDS[hand], hand_name(hand)
    making = making_positions(cards)
    places = grid(rect.topleft, (len(cards), 1), size, 1)
    painter.caption(rect, line_words(name, cards))
    draw_cards(painter, art, cards, places, captioned=False)
    for position, place in enumerate(places):
        if position not in making:
            draw_faded(painter, place)
    left = places[-1].right + 8
    room = Rect(left, rect.y, rect.right - left, size.height)
    painter.text(fitting(hand_names(hand), room.width), room, align="left")
