"""A screen that leaves by itself, for a player who may have no working way out of it."""

from typing import ClassVar

from game.engine.scene import STEPS_PER_SECOND, Pace
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard


class CountdownScreen(Screen):
    seconds: ClassVar[int]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._steps_left = self.seconds * STEPS_PER_SECOND

    @property
    def seconds_left(self) -> int:
        return -(-self._steps_left // STEPS_PER_SECOND)

    @property
    def pace(self) -> Pace:
        return Pace.TIMED

    def step(self) -> None:
        super().step()
        self._steps_left -= 1
        if self._steps_left % STEPS_PER_SECOND == 0:
            self.stale, self.text_is_heard = True, Heard.ON_REQUEST  # or it would be read out each second
        if not self._steps_left:
            self.leave()
