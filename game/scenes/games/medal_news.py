"""Medals just won, on show at the end of the bottom strip. Loaded only when there is one to tell of."""

from pygame import Rect

from game.ui.medals import draw_plaque, plaque_rect
from game.ui.motion import Motion
from game.ui.painter import Painter

_ARRIVAL = "medal"
_ARRIVAL_STEPS = 60
_READING_STEPS = 150


class MedalNews:
    """It stays until the player moves on, and for long enough to be read however soon that is."""

    def __init__(self, untold: dict[str, str], motion: Motion) -> None:
        self.keys = tuple(untold)
        self._untold, self._age = untold, 0
        self.moved_on = False
        self._words = f"{len(untold)} medals won" if len(untold) > 1 else f"Medal: {untold[self.keys[0]]}"
        self._motion = motion
        motion.start(_ARRIVAL, _ARRIVAL_STEPS)

    @property
    def read(self) -> bool:
        return self._age >= _READING_STEPS

    def step(self) -> None:
        """The medals stay untold until they can have been read, so that a round only puts them off."""
        self._age += 1
        if self.read:
            for key in self.keys:
                self._untold.pop(key, None)

    def place(self, footer: Rect) -> Rect:
        return plaque_rect(footer, self._words, len(self.keys))

    def draw(self, painter: Painter, footer: Rect) -> None:
        place = self.place(footer)
        painter.fill(place, painter.theme.panel)
        draw_plaque(painter, place, self._words, self.keys, self._motion.progress(_ARRIVAL))
