"""A screen on which the computer plays, at a pace to watch, and which can be hurried or skipped."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.engine.scene import Pace
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.focus import Target, main_button
from game.ui.motion import TEMPOS
from game.ui.painter import Painter
from game.ui.widgets import draw_button
from game.words import tr

_HURRIED_STEPS = 9


class PlaybackScreen(Screen):
    move_steps: ClassVar[int]  # between moves, at the normal speed
    text_is_heard = Heard.ON_REQUEST

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.hurried = self.skipped = False
        self._waited = 0

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def advance(self) -> bool:
        """Show the next move if it has been worked out yet, and return whether it was shown."""

    def restart_wait(self) -> None:
        self._waited = 0

    def playback_targets(self, faster: Rect, skip: Rect) -> Iterator[Target]:
        yield Target("faster", faster, self._hurry, self._speed_label(), guarded=True)
        yield main_button(skip, self._skip, tr("Skip"))

    def paint_playback_buttons(self, painter: Painter, faster: Rect, skip: Rect) -> None:
        draw_button(painter, faster, self._speed_label())
        draw_button(painter, skip, tr("Skip").upper(), primary=True)

    def prompts(self) -> Iterator[Prompt]:
        if go := self.focus.find("go"):
            yield Action.GO, go.prompt
        yield from super().prompts()

    @property
    def pace(self) -> Pace:
        return max(super().pace, Pace.STILL if self.finished else Pace.TIMED)

    def step(self) -> None:
        super().step()
        self._waited += 1
        interval = _HURRIED_STEPS if self.hurried else self.move_steps * TEMPOS[self.context.settings.speed]
        while not self.finished and (self.skipped or self._waited >= interval) and self.advance():
            self.restart_wait()
            self.changed()

    def _speed_label(self) -> str:
        return tr("Slower") if self.hurried else tr("Faster")

    def _hurry(self) -> None:
        self.feedback.sound(Cue.SELECT)
        self.hurried = not self.hurried

    def _skip(self) -> None:
        self.skipped = True
        # A script waits for this job, and so for the moves that were asked for before it.
        self.think(lambda: None, lambda _: None, awaited=True)
