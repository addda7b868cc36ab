"""Medals just won, on show at the end of the bottom strip."""

from pygame import Rect

from game.cues import Cue
from game.scenes.shell.context import Context
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.words import Phrase

_ARRIVAL = "medal"
_ARRIVAL_STEPS = 60
_READING_STEPS = 150


class MedalNews:
    """It stays until the player moves on, and for long enough to be read however soon that is."""

    def __init__(self, context: Context, motion: Motion) -> None:
        self._context, self._motion = context, motion
        self._shown: dict[str, Phrase] = {}  # titles, by key
        self._age = 0
        self.moved_on = False

    @property
    def has_any(self) -> bool:
        return bool(self._shown or self._context.new_medals)

    def step(self, *, in_a_race: bool) -> bool:
        """Says whether the plaque changed. A medal is untold until read, so a race only puts it off."""
        before, untold = self._shown, self._context.new_medals
        if in_a_race:
            self._shown = {}
        elif self._shown and self._age < _READING_STEPS:
            self._age += 1
            if self._age == _READING_STEPS:
                for key in self._shown:
                    untold.pop(key, None)
        # An advisor's late answer may be the rest of a story.
        elif untold and not self._motion.moving and not self._context.jobs.busy:
            self._shown, self._age, self.moved_on = dict(untold), 0, False
            self._context.play(Cue.COINS)
            self._motion.start(_ARRIVAL, _ARRIVAL_STEPS)
        elif self.moved_on:
            self._shown = {}
        return self._shown != before

    def room_left(self, footer: Rect) -> Rect:
        return Rect(footer.topleft, (self._place(footer).x, footer.height)) if self._shown else footer

    def draw(self, painter: Painter, footer: Rect) -> None:
        if self._shown:
            from game.ui.medals import draw_plaque

            painter.fill(place := self._place(footer), painter.theme.panel)
            draw_plaque(painter, place, self._words, list(self._shown), self._motion.progress(_ARRIVAL))

    @property
    def _words(self) -> str:
        first, *others = self._shown.values()
        return f"{len(self._shown)} medals won" if others else f"Medal: {first}"

    def _place(self, footer: Rect) -> Rect:
        from game.ui.medals import plaque_rect

        return plaque_rect(footer, self._words, len(self._shown))
