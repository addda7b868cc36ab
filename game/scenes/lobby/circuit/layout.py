"""Where the rooms go: one above another with one shown in full, or on a large screen all six in full."""

from typing import NamedTuple

from pygame import Rect

from game.rules.circuit import ROOM_NUMBERS, ROOM_SIZE
from game.ui.layout import REST, centered, clamp, columns, for_thumb, inset, rows
from game.ui.rivals import LARGE_PORTRAIT, SMALL_PORTRAIT
from game.ui.theme import UNIT

TOKEN, SMALL_TOKEN = (23, 29), (15, 15)  # a challenge on the map; the larger includes its stars
_SMALLEST_ROOM = (200, 102)
_LOWEST_STRIP = 16
_HOST = (LARGE_PORTRAIT[0], LARGE_PORTRAIT[1] + 9)
_WOBBLE = (0, 2, 3, 0, 1, 3, 3, 1, 0)  # how far each token is moved inward, in thirds of the spare height


class RoomPlace(NamedTuple):
    rect: Rect
    plate: Rect  # for its name
    stops: list[Rect]  # one for each challenge; the last is the host
    in_full: bool  # whether the room is shown in full, and not as a strip


class MapLayout(NamedTuple):
    rooms: dict[int, RoomPlace]
    note: Rect
    buttons: list[Rect]


def arrange(body: Rect, opened: int, buttons: int) -> MapLayout:
    thumb = for_thumb(body, 0)
    area = centered(inset(body, 2, 2), 720, 460 + thumb)
    height = clamp(area.height // 9, 22, 30)
    if thumb:  # buttons for a thumb would leave the note no room beside them
        picture, note, foot = rows(area, REST, height, thumb, gap=2)
        button_rects = columns(foot, *[REST] * buttons, gap=2)
    else:
        picture, foot = rows(area, REST, height, gap=2)
        note, *button_rects = columns(foot, REST, *[min(height, area.width // 10 - 1)] * buttons, gap=2)
    across = min(3, picture.width // _SMALLEST_ROOM[0])
    if across > 1 and picture.height * across // len(ROOM_NUMBERS) > _SMALLEST_ROOM[1]:
        places = [_in_full(rect) for rect in _floors(picture, across)]
    else:
        strip = clamp((picture.height - 130) // 5, _LOWEST_STRIP, SMALL_PORTRAIT[1] + 1)
        heights = [REST if room == opened else strip for room in reversed(ROOM_NUMBERS)]
        rects = zip(ROOM_NUMBERS, reversed(rows(picture, *heights, gap=0)), strict=True)
        places = [_in_full(rect) if room == opened else _strip(rect) for room, rect in rects]
    return MapLayout(dict(zip(ROOM_NUMBERS, places, strict=True)), note, button_rects)


def _floors(area: Rect, across: int) -> list[Rect]:
    """Return the rooms' rectangles, row by row from the bottom left."""
    floors = rows(area, *[REST] * (len(ROOM_NUMBERS) // across), gap=2)
    return [rect for floor in reversed(floors) for rect in columns(floor, *[REST] * across, gap=2)]


def _in_full(rect: Rect) -> RoomPlace:
    plate = Rect(rect.x + UNIT, rect.y + UNIT, 112, 22)
    ground = Rect(rect.x + 4, plate.bottom + 4, rect.width - _HOST[0] - 12, rect.bottom - plate.bottom - 7)
    ground = ground.clip(ground.move(0, max(0, ground.height - 76) * 2 // 3))
    host = Rect((rect.right - _HOST[0] - 4, ground.centery - _HOST[1] // 2 - 4), _HOST)
    slack = (ground.height - 2 * TOKEN[1] - 2) // 2
    stops = []
    for index, wobble in enumerate(_WOBBLE):
        x = ground.x + (ground.width - TOKEN[0]) * index // (len(_WOBBLE) - 1)
        inward = slack * wobble // 3
        stops.append(Rect((x, ground.y + inward if index % 2 else ground.bottom - TOKEN[1] - inward), TOKEN))
    return RoomPlace(rect, plate, [*stops, host], True)


def _strip(rect: Rect) -> RoomPlace:
    floor = Rect(rect.x, rect.y + 1, rect.width, rect.height - 1)
    plate, path, host = columns(floor, 42, REST, SMALL_PORTRAIT[0] + 16, gap=1)
    stops = [centered(stop, *SMALL_TOKEN) for stop in columns(path, *[REST] * (ROOM_SIZE - 1), gap=0)]
    return RoomPlace(rect, centered(plate, plate.width, SMALL_TOKEN[1]), [*stops, host], False)
