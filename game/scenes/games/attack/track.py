"""The look of a race: lanes under the rows, and a clock that is a track with a car on it."""

from functools import lru_cache

from msgspec import Struct
from pygame import Rect, Surface

from game.ui import sprites
from game.ui.atlas import load_atlas
from game.ui.captions import Heard
from game.ui.font import SMALL
from game.ui.painter import Painter
from game.ui.theme import INK, MINT, RED, UNIT, Colour, Theme, mix
from game.ui.widgets import draw_captioned
from game.words import tr_as
from game.words.lists import listed

_TRACK = 11
_FINISH = 6
_KERB = (6, 2)


class Gauge(Struct, frozen=True):
    """A figure, and how far along the track the car is."""

    caption: str
    value: str
    share: float
    trail: Colour = MINT  # the colour of the track that is still to go
    ink: Colour | None = None  # the colour in which the value is written
    needs_caption: bool = True  # show the caption even where the gauge is a thin strip
    heard: Heard = Heard.AS_FIGURE


def _tarmac(theme: Theme) -> Colour:
    return mix(theme.well, INK, 0.6)


@lru_cache(maxsize=2)
def _lanes(size: tuple[int, int], theme: Theme) -> Surface:
    surface = Surface(size, 0, 32)
    surface.fill(_tarmac(theme))
    kerb = sprites.chequers((size[0], _KERB[1]), _KERB, RED)
    surface.blits([(kerb, (0, 0)), (kerb, (0, size[1] - _KERB[1]))])
    return surface


def draw_lanes(painter: Painter, rect: Rect) -> None:
    painter.blit(_lanes(rect.size, painter.theme), rect.topleft)


def draw_gauge(painter: Painter, rect: Rect, gauge: Gauge) -> None:
    painter.part(_gauge, rect, gauge)


def _gauge(painter: Painter, rect: Rect, gauge: Gauge) -> None:
    painter.panel(rect)
    painter.caption(rect, listed((gauge.caption, gauge.value)), gauge.heard)
    if rect.height < 30:
        words = gauge.value
        if gauge.needs_caption:
            words = tr_as(
                "a caption and its figure", "{caption} {figure}", caption=gauge.caption, figure=words
            )
        taken = max(SMALL.width(words), 20) + 2 * UNIT
        painter.text(words, Rect(rect.x, rect.y, taken, rect.height), gauge.ink)
        track = Rect(rect.x + taken, rect.y, rect.width - taken, _TRACK)
    else:
        above = Rect(rect.x, rect.y, rect.width, rect.height - _TRACK - UNIT)
        draw_captioned(painter, above, gauge.caption, gauge.value, gauge.ink)
        track = Rect(rect.x + UNIT, above.bottom, rect.width - 2 * UNIT, _TRACK)
    car, road = load_atlas("race")["car"], Rect(track.x, track.y, track.width - _FINISH, _TRACK)
    painter.fill(road, _tarmac(painter.theme))
    painter.blit(sprites.chequers((_FINISH, _TRACK), (2, 2)), road.topright)
    x = road.x + round((road.width - car.width) * gauge.share)
    ahead = Rect(x + car.width + 1, road.y, road.right - x - car.width - 2, _TRACK)
    painter.blit_within(sprites.block((road.width, 3), gauge.trail), (road.x, road.y + 4), ahead)
    painter.blit(car, (x, road.y + 1))
