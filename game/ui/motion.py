"""Animation. It follows the game, counted in steps, and nothing ever waits for it."""

from collections.abc import Hashable, Iterable

from pygame import Rect, Surface

from game.ui import sprites
from game.ui.painter import Painter

TEMPOS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.5}  # multiples of each motion's length
QUICK = 8  # steps that a routine motion takes
COUNT_UP = 14
DEAL = 14
_TURN_GAP = 1.5  # steps between one card's turning and the next's


class Motion:
    """A scene's running animations, each under a key. One that is not running is at its end."""

    def __init__(self) -> None:
        self.tempo = 1.0  # 0 for no motion at all
        self._now = 0
        self._spans: dict[Hashable, tuple[float, float]] = {}
        self._counts: dict[Hashable, int] = {}

    @property
    def moving(self) -> bool:
        return bool(self._spans)

    def start(self, key: Hashable, steps: int = QUICK, delay: float = 0) -> None:
        if self.tempo:
            begin = self._now - 1 + delay * self.tempo  # a step in, so that the press shows in its own frame
            self._spans[key] = (begin, begin + steps * self.tempo)

    def start_turning(self, places: Iterable[int]) -> None:
        """Turn cards over one after the other, each under the key `("turn", place)`."""
        for order, place in enumerate(places):
            self.start(("turn", place), delay=_TURN_GAP * order)

    def stop(self) -> None:
        self._spans = {}

    def step(self) -> None:
        self._now += 1
        self._spans = {key: span for key, span in self._spans.items() if span[1] > self._now}

    def progress(self, key: Hashable) -> float:
        span = self._spans.get(key)
        return 1.0 if span is None else max(0.0, (self._now - span[0]) / (span[1] - span[0]))

    def count_from(self, key: Hashable, value: int, steps: int = COUNT_UP) -> None:
        self._counts[key] = value
        self.start(key, steps)

    def counted(self, key: Hashable, value: int) -> int:
        """The number to show on the way to `value`."""
        start = self._counts.get(key, value)
        return round(start + (value - start) * self.progress(key))


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def between(start: tuple[int, int], end: tuple[int, int], progress: float) -> tuple[int, int]:
    share = eased(progress)
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


def draw_flip(painter: Painter, rect: Rect, before: Surface, after: Surface, progress: float) -> None:
    """A card that turns over from one picture to another."""
    if progress >= 1:  # as most cards are, in most frames
        painter.blit(after, rect.topleft)
        return
    picture = before if progress < 0.5 else after
    thirds = max(1, round(3 * abs(1 - 2 * progress)))
    if thirds < 3:
        picture = sprites.narrowed(picture, rect.width * thirds // 3)
    painter.blit(picture, (rect.x + (rect.width - picture.get_width()) // 2, rect.y))
