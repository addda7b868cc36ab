"""Where a window lies on the desktop."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pygame import Rect

TITLE_BAR = 40  # points to leave above a window that has to be moved, so that it can be dragged


class Placement(NamedTuple):
    """A window's place in the desktop's points. For a maximised one, the place it would go back to."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False

    @property
    def rect(self) -> Rect:
        return Rect(self[:4])

    def screen(self, screens: Sequence[Rect]) -> Rect:
        """Return the screen that holds most of the window, or else the first."""

        def held(screen: Rect) -> int:
            across = min(screen.right, self.x + self.width) - max(screen.left, self.x)
            down = min(screen.bottom, self.y + self.height) - max(screen.top, self.y)
            return max(0, across) * max(0, down)

        return max(screens, key=held)

    def within(self, screens: Sequence[Rect], smallest: int) -> Self:
        """Return this place, moved and shrunk as needed to lie on one screen. Any whole numbers are safe."""
        screen = self.screen(screens)
        if self._squeezed(screen, smallest) == self:
            return self
        return self._squeezed(screen.clip(screen.move(0, TITLE_BAR)), smallest)

    def _squeezed(self, room: Rect, smallest: int) -> Self:
        width = min(max(self.width, smallest), room.width)
        height = min(max(self.height, smallest), room.height)
        x = min(max(self.x, room.left), room.right - width)
        y = min(max(self.y, room.top), room.bottom - height)
        return self._replace(x=x, y=y, width=width, height=height)
