"""The help text set as lines of one width. Help scrolls by whole lines, so none is ever cut."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Device
from game.rules.hands import Hand, making_positions
from game.scenes.lobby.help.source import EXAMPLE_HANDS, Section
from game.scenes.shell.action_names import ACTION_NAMES
from game.scenes.shell.context import Context
from game.ui import cardart
from game.ui.cardart import CardArt, CardSize
from game.ui.fitting import wrapped
from game.ui.font import MEDIUM, SMALL, Font
from game.ui.layout import REST, columns, grid
from game.ui.ledger import draw_ledger, entry
from game.ui.minicards import MINI, draw_cards
from game.ui.painter import Painter
from game.ui.theme import GOLD, LINE, MINT, Colour
from game.ui.widgets import draw_faded
from game.ui.words import sentence

_DEVICE_NAMES = {
    Device.KEYBOARD: "On the keyboard",
    Device.PAD: "On the pad",
    Device.WHEEL: "With the wheel",
    Device.MOUSE: "With the mouse",
    Device.TOUCH: "By touch",
}


class Line(NamedTuple):
    height: int
    draw: Callable[[Painter, Rect], None] | None = None


def set_section(context: Context, section: Section, width: int) -> Iterator[Line]:
    yield Line(18, partial(_words, section.title, GOLD, MEDIUM))
    for block in section.blocks:
        yield from _set_block(context, section, block, width)
        yield Line(5)


def _set_block(context: Context, section: Section, block: str, width: int) -> Iterator[Line]:
    if block == "{points}":
        for index, row in enumerate(section.points_table()):
            yield Line(LINE, partial(_table_row, row, not index))
    elif block == "{hands}":
        size = cardart.MEDIUM if width >= 300 else cardart.SMALL if width >= 240 else MINI
        for hand in EXAMPLE_HANDS:
            yield Line(size.height + 3, partial(_example, context.art, hand, size))
    elif block == "{controls}":
        yield Line(LINE + 2, partial(_words, _DEVICE_NAMES[context.input.device], MINT, SMALL))
        for action, name in ACTION_NAMES.items():
            if label := context.preferences.bindings.label(action, context.input.device):
                yield Line(LINE, partial(_control, name, label))
    elif block.startswith("## "):
        yield Line(LINE, partial(_words, block[3:], MINT, SMALL))
    else:
        for words in wrapped(block, width):
            yield Line(LINE + (width > 300), partial(_words, words, None, SMALL))


def _words(words: str, colour: Colour | None, font: Font, painter: Painter, rect: Rect) -> None:
    painter.text(words, rect, colour, "left", font)


def _table_row(row: tuple[str, ...], heading: bool, painter: Painter, rect: Rect) -> None:
    table = Rect(rect.topleft, (min(rect.width, 80 + 56 * len(row[1:])), rect.height))
    name, *amounts = columns(table, 68, *[REST] * len(row[1:]), gap=0)
    painter.text(row[0], name, painter.theme.dim if heading else None, "left")
    for words, room in zip(row[1:], amounts, strict=True):
        painter.text(words, room, painter.theme.dim if heading else GOLD, "right")


def _control(name: str, label: str, painter: Painter, rect: Rect) -> None:
    draw_ledger(
        painter, Rect(rect.x - 3, rect.y, min(rect.width + 6, 260), rect.height), [entry(name, label)]
    )


def _example(art: CardArt, hand: Hand, size: CardSize, painter: Painter, rect: Rect) -> None:
    cards, name = EXAMPLE_HANDS[hand], sentence(hand.label)
    making = making_positions(cards)
    places = grid(rect.topleft, (len(cards), 1), size, 1)
    draw_cards(painter, art, cards, places)
    for position, place in enumerate(places):
        if position not in making:
            draw_faded(painter, place)
    left = places[-1].right + 8
    painter.text(name, Rect(left, rect.y, rect.right - left, size.height), align="left")
