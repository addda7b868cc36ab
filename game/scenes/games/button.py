"""A button of a playing screen, before it has a place."""

from collections.abc import Callable

from msgspec import Struct
from pygame import Rect

from game.ui.focus import Look, Target
from game.ui.painter import Painter
from game.ui.widgets import draw_button


class Button(Struct, frozen=True):
    id: str
    label: str
    choose: Callable[[], None]
    captions: tuple[str, ...] = ()  # what is drawn on it, longest first, if not the label
    primary: bool = False
    guarded: bool = True  # against a hasty second press

    def target(self, rect: Rect) -> Target:
        return Target(
            self.id,
            rect,
            self.choose,
            self.label,
            guarded=self.guarded,
            look=Look.GOLD if self.primary else Look.PLAIN,
        )

    def draw(self, painter: Painter, rect: Rect) -> None:
        draw_button(painter, rect, *self.captions or [self.label], primary=self.primary)
