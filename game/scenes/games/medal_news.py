"""Medals just won, on show at the end of the bottom strip."""

from pygame import Rect

from game.cues import Cue
from game.scenes.shell.context import Context
from game.ui.fitting import fitting
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.words import Phrase, plural, tr

_ARRIVAL = "medal"
_ARRIVAL_STEPS = 60
_READING_STEPS = 150
_FOR_PROMPTS = 155  # pixels of the strip that the wheel's first two prompts need


class MedalNews:
    """A notice stays until the player's next press, and at least long enough to be read."""

    def __init__(self, context: Context, motion: Motion) -> None:
        self._context, self._motion = context, motion
        self._shown: dict[str, Phrase] = {}  # titles, by key
        self._age = 0
        self.moved_on = False

    @property
    def has_any(self) -> bool:
        return bool(self._shown or self._context.new_medals)

    def step(self, *, in_a_race: bool) -> bool:
        """Let a step pass, and return whether the notice changed.

        A medal stays pending until its notice has been read, so an Attack round only delays it.
        """
        before, pending = self._shown, self._context.new_medals
        if in_a_race:
            self._shown = {}
        elif self._shown and self._age < _READING_STEPS:
            self._age += 1
            if self._age == _READING_STEPS:
                for key in self._shown:
                    pending.pop(key, None)
        # Wait for any advisor too, since its answer may add to the story.
        elif pending and not self._motion.moving and not self._context.jobs.busy:
            self._shown, self._age, self.moved_on = dict(pending), 0, False
            self._context.play(Cue.COINS)
            self._context.ear.tell(*(tr("Medal: {title}", title=title) for title in pending.values()))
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
            draw_plaque(
                painter, place, self._words(footer), list(self._shown), self._motion.progress(_ARRIVAL)
            )

    def _words(self, footer: Rect) -> str:
        first, *others = self._shown.values()
        if others:
            return plural("{count} medal won", "{count} medals won", len(self._shown))
        return fitting((tr("Medal: {title}", title=first), str(first)), footer.width - _FOR_PROMPTS)

    def _place(self, footer: Rect) -> Rect:
        from game.ui.medals import plaque_rect

        return plaque_rect(footer, self._words(footer), len(self._shown))
