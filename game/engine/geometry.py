"""How the canvas lies in the window: its size, scale and rotation. Plain arithmetic."""

from typing import Self, TypeAlias

from msgspec import Struct

Pair: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]  # x, y, width, height

SMALLEST_SIDE = 240
ROOMY_SIDE = 320
LONGEST_SIDE = 16384  # bounds the canvas when a window manager squeezes the window to a sliver
DESKTOP_CANVAS = (640, 360)
DESKTOP_SHARE = 0.85


def whole_scale(short_side: int, large: bool = False) -> int:
    roomy = short_side // ROOMY_SIDE
    return roomy if roomy >= 2 and not large else max(1, short_side // SMALLEST_SIDE)


def comfortable_window(desktop: Pair) -> Pair:
    """Return a first size for the window that leaves some desktop free and scales by a whole number."""
    width, height = (int(side * DESKTOP_SHARE) for side in desktop)
    scale = whole_scale(min(width, height))
    return min(DESKTOP_CANVAS[0], width // scale) * scale, min(DESKTOP_CANVAS[1], height // scale) * scale


def _turned(size: Pair, rotation: int) -> Pair:
    return (size[1], size[0]) if rotation % 180 else size


def _turn(box: Box, within: Pair, rotation: int) -> Box:
    """Return where a box goes when the area around it is turned clockwise."""
    x, y, width, height = box
    for _ in range(rotation % 360 // 90):
        x, y, width, height = within[1] - y - height, x, height, width
        within = within[1], within[0]
    return x, y, width, height


def _cell(pixel: int, cells: int, pixels: int) -> int:
    """Return which of `cells`, spread over `pixels`, lies under the middle of a pixel."""
    return min(max((2 * pixel + 1) * cells // (2 * pixels), 0), cells - 1)


def _first_pixel(cell: int, cells: int, pixels: int) -> int:
    return -((cells - 2 * pixels * cell) // (2 * cells))


class Geometry(Struct, frozen=True):
    window: Pair
    picture: Pair  # the part of the window that the canvas covers, from its top left corner
    canvas: Pair
    scale: float
    rotation: int  # degrees, clockwise

    @classmethod
    def fit(cls, window: Pair, large: bool = False, rotation: int = 0) -> Self:
        width, height = max(1, window[0]), max(1, window[1])
        short = min(width, height)
        if short < SMALLEST_SIDE:
            shrink = short / SMALLEST_SIDE
            cells = min(round(width / shrink), LONGEST_SIDE), min(round(height / shrink), LONGEST_SIDE)
            return cls(window, (width, height), _turned(cells, rotation), shrink, rotation)
        scale = whole_scale(short, large)
        cells = width // scale, height // scale
        return cls(window, (cells[0] * scale, cells[1] * scale), _turned(cells, rotation), scale, rotation)

    @property
    def cells(self) -> Pair:
        """The canvas's size after its rotation."""
        return _turned(self.canvas, self.rotation)

    def to_cells(self, box: Box) -> Box:
        return _turn(box, self.canvas, self.rotation)

    def to_canvas(self, position: Pair) -> Pair:
        """Return the canvas pixel under a window pixel, or else the nearest."""
        columns, rows = self.cells
        x, y = _cell(position[0], columns, self.picture[0]), _cell(position[1], rows, self.picture[1])
        return _turn((x, y, 1, 1), self.cells, -self.rotation)[:2]

    def to_window(self, box: Box) -> Box:
        """Return the window pixels that show a part of the canvas."""
        columns, rows = self.cells
        x, y, width, height = self.to_cells(box)
        left, right = (_first_pixel(edge, columns, self.picture[0]) for edge in (x, x + width))
        top, bottom = (_first_pixel(edge, rows, self.picture[1]) for edge in (y, y + height))
        return left, top, right - left, bottom - top
