"""The strips at the top and the bottom of every screen."""

from msgspec import Struct
from pygame import Rect

from game.ui.fitting import shortened
from game.ui.font import SMALL
from game.ui.layout import for_thumb
from game.ui.painter import Painter
from game.ui.theme import CREAM, INK, Colour
from game.ui.widgets import draw_tag

HEADER = 15
FOOTER = 13
_CORNER = 18
_MARGIN = 4


class Banner(Struct, frozen=True):
    """A line for the player, shown in the top strip so that it covers nothing and takes no press."""

    words: str
    colour: Colour


class Frame(Struct, frozen=True):
    """The parts of the canvas that every screen has."""

    header: Rect
    corner: Rect  # the menu or back button
    body: Rect
    footer: Rect

    @classmethod
    def around(cls, size: tuple[int, int]) -> "Frame":
        width, height = size
        header = for_thumb(Rect(0, 0, width, height), HEADER)
        return cls(
            Rect(0, 0, width, header),
            Rect(0, 0, max(_CORNER, header), header),
            Rect(0, header, width, height - header - FOOTER),
            Rect(0, height - FOOTER, width, FOOTER),
        )

    @property
    def banner_width(self) -> int:
        return self.header.width - self.corner.width - 2 * _MARGIN


def draw_header(
    painter: Painter, rect: Rect, icon: str, title: str, detail: str, banner: Banner | None
) -> None:
    """Draw the top strip. A banner goes between the title and the detail, or over both if it is long."""
    corner, top = max(_CORNER, rect.height), (rect.height - HEADER) // 2
    if icon:
        painter.fill(rect, painter.theme.panel)
        painter.text(icon, Rect(0, top, corner, HEADER), painter.theme.dim)
    room = Rect(corner + 2, top, rect.width - corner - 2 - _MARGIN, HEADER)
    if banner:
        width = min(SMALL.width(banner.words) + 8, room.width + _MARGIN)
        spare = room.width - SMALL.width(title) - SMALL.width(detail) - width
        crowded = spare < 12
        band = Rect(room.x + SMALL.width(title) + spare // 2, top + 1, width, HEADER - 2)
        if crowded:
            band = Rect(corner + 1, top + 1, rect.width - corner - 2, HEADER - 2)
        painter.panel(band, banner.colour)
        painter.text(shortened(banner.words, band.width - 4), band, INK)
        if crowded:
            return
    taken = painter.text(title, room, align="left").width + 8
    painter.text(detail, Rect(room.x + taken, top, room.width - taken, HEADER), painter.theme.dim, "right")


def draw_footer(
    painter: Painter, rect: Rect, prompts: tuple[tuple[str, str], ...], status: Banner | None
) -> None:
    """Draw any lasting warning or progress, and beside it as many (button, verb) prompts as fit."""
    painter.fill(rect, painter.theme.panel)
    x, end = _MARGIN, rect.right - _MARGIN
    if status:
        width = SMALL.width(status.words) + 6
        draw_tag(painter, (end - width // 2, rect.centery), status.words, status.colour, CREAM)
        end -= width + _MARGIN
    for button, verb in prompts:
        key_width, verb_width = SMALL.width(button) + 6, SMALL.width(verb)
        if x + key_width + 3 + verb_width > end:
            continue
        draw_tag(painter, (x + key_width // 2, rect.centery), button, painter.theme.dim)
        x += key_width + 3
        painter.text(verb, Rect(x, rect.y, verb_width, rect.height))
        x += verb_width + 7
