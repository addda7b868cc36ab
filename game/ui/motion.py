"""The timeline. Animation follows the game, counted in steps, and nothing ever waits for it.

A story is a run of beats, which any press ends. A routine motion, such as a card's lift, runs beside it.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from game.cues import Cue
from game.ui import sprites
from game.ui.painter import Painter

TEMPOS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.5}  # multiples of each motion's length
QUICK = 8  # steps that a routine motion takes
COUNT_UP = 14
DEAL = 14
NEWS = "news"  # the beat at which a banner may appear, since the cards have already shown the result
LIFT = "lift"  # the routine motion of the card that the focus has just come to
_BLINK = 12  # steps on and as many off, at any tempo: under three flashes a second

# A story that is cut short plays one sound: the first of these that it has, or else its own first sound.
_OUTCOMES = (
    Cue.BROKE, Cue.JACKPOT, Cue.RECORD, Cue.BIG_WIN, Cue.TIME_UP, Cue.WIN, Cue.PUSH, Cue.LOSE, Cue.HINT,
)  # fmt: skip


class Beat(NamedTuple):
    """One animation of a story, which drawing code asks about by its key."""

    key: Hashable
    steps: float = QUICK
    cue: Cue | None = None  # sounds as the beat begins
    next_in: float | None = None  # steps until the next beat begins, if not when this one ends
    counts_from: int | None = None  # the number at which `Motion.counted` starts
    lasts: bool = False  # stays on show, at its end, until a press


class Motion:
    """A screen's animations, each under a key. A key that is not running or waiting counts as finished."""

    def __init__(self, play: Callable[[Cue], None] = lambda _: None) -> None:
        self.tempo = 1.0  # 0 for no motion at all
        self._play = play
        self._now = 0
        self._counts: dict[Hashable, int] = {}
        self.stop()

    def stop(self) -> None:
        """Finish every animation at once, without its sounds."""
        self._spans: dict[Hashable, tuple[float, float]] = {}
        self._story: list[Beat] = []
        self._to_sound: list[tuple[float, Cue]] = []
        self._next_beat = -1.0

    def step(self) -> None:
        self._now += 1
        self._catch_up()

    # Setting things going

    def tell(self, *beats: Beat) -> None:
        """Begin a story, ending any that is running."""
        self.skip()
        self.go_on(*beats)

    def go_on(self, *beats: Beat) -> None:
        """Add to the story, as when an advisor's answer comes in."""
        begin = max(self._next_beat, self._now - 1)  # a step early, so that the press's own frame moves
        for beat in beats:
            self._spans[beat.key] = (begin, begin + beat.steps * self.tempo)
            if beat.counts_from is not None:
                self._counts[beat.key] = beat.counts_from
            if beat.cue:
                self._to_sound.append((begin, beat.cue))
            begin += (beat.steps if beat.next_in is None else beat.next_in) * self.tempo
        self._story += beats
        self._next_beat = begin
        if not self.tempo:
            self._sound_outcome()
        self._catch_up()

    def skip(self) -> None:
        """End the story, as a press does. Routine motions go on."""
        self._sound_outcome()
        for beat in self._story:
            self._spans.pop(beat.key, None)
        self._story, self._next_beat = [], -1

    def start(self, key: Hashable, steps: int = QUICK, delay: float = 0) -> None:
        """Start a routine motion, which belongs to no story and which a press does not end."""
        if self.tempo:
            begin = self._now - 1 + delay * self.tempo
            self._spans[key] = (begin, begin + steps * self.tempo)

    # What to draw

    @property
    def moving(self) -> bool:
        return bool(self._spans)

    @property
    def telling(self) -> bool:
        """Whether a beat of the story is waiting, running, or lasting on screen."""
        return any(beat.lasts or beat.key in self._spans for beat in self._story)

    def progress(self, key: Hashable) -> float:
        """Return how far an animation has come: 0 until it begins, and 1 once it has ended."""
        begin, end = self._spans.get(key, (0, 0))
        return 1.0 if self._now >= end else 0.0 if self._now <= begin else (self._now - begin) / (end - begin)

    def reached(self, key: Hashable) -> bool:
        """Return whether a beat has begun. It is False only while the beat is waiting for its turn."""
        return key not in self._spans or self._now >= self._spans[key][0]

    def showing(self, key: Hashable) -> bool:
        """Return whether a beat is running, or has run and lasts until a press."""
        if key in self._spans:
            return self.reached(key)
        return any(beat.lasts and beat.key == key for beat in self._story)

    def blinked_off(self, key: Hashable) -> bool:
        """Return whether something that flashes during this beat is off just now. Afterwards it stays on."""
        begin, end = self._spans.get(key, (0, 0))
        flashes, within = divmod(self._now - begin, 2 * _BLINK)
        return flashes >= 0 and within >= _BLINK and begin + (flashes + 1) * 2 * _BLINK <= end

    def counted(self, key: Hashable, value: int) -> int:
        """Return the number to show while a beat counts from its `counts_from` to `value`."""
        start = self._counts.get(key, value)
        return round(start + (value - start) * self.progress(key))

    def _catch_up(self) -> None:
        self._spans = {key: span for key, span in self._spans.items() if span[1] > self._now}
        while self._to_sound and self._to_sound[0][0] <= self._now:
            self._play(self._to_sound.pop(0)[1])

    def _sound_outcome(self) -> None:
        """Drop the story's sounds that are still to come, but play the one that tells how it ends."""
        cues = [beat.cue for beat in self._story if beat.cue]
        unheard, self._to_sound = len(self._to_sound), []
        if unheard:
            outcome = next((cue for cue in _OUTCOMES if cue in cues), cues[0])
            if outcome not in cues[:-unheard]:
                self._play(outcome)


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def portion(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, of something that runs from `start` to `end` of an animation."""
    return max(0.0, min(1.0, (progress - start) / (end - start)))


def arc(progress: float, height: float) -> int:
    """Return the height of a tossed thing, which rises to `height` half way and comes down again."""
    return round(4 * height * progress * (1 - progress))


def scatter(piece: int) -> tuple[float, ...]:
    """Return three numbers from 0 to 1 for a piece of confetti: evenly spread, and the same each time."""
    return tuple(piece * step % 1 for step in (0.618034, 0.414214, 0.732051))


def between(start: tuple[int, int], end: tuple[int, int], progress: float) -> tuple[int, int]:
    share = eased(progress)
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


def draw_flip(painter: Painter, rect: Rect, before: Surface, after: Surface, progress: float) -> None:
    """Draw a card that turns over from one picture to another."""
    if progress >= 1:  # as most cards are, in most frames
        painter.blit(after, rect.topleft)
        return
    picture = before if progress < 0.5 else after
    thirds = max(1, round(3 * abs(1 - 2 * progress)))
    if thirds < 3:
        picture = sprites.scaled(picture, (rect.width * thirds // 3, picture.height))
    painter.blit(picture, (rect.x + (rect.width - picture.get_width()) // 2, rect.y))
