"""The card back and the felt that a host gives, which can be put on and taken off again."""

from game.cues import Cue
from game.scenes.shell.context import Context
from game.storage.settings import Settings
from game.ui.theme import CLOTHS


class Prize:
    def __init__(self, context: Context, room: int) -> None:
        self._context, self.name = context, list(CLOTHS)[room - 1]
        self._usual = Settings()

    @property
    def in_use(self) -> bool:
        return self._context.settings.background == self._context.settings.card_back == self.name

    def toggle(self) -> None:
        """Use the prize, or go back to the card back and the felt that it replaced."""
        if self.in_use:
            self._context.change_settings(card_back=self._usual.card_back, background=self._usual.background)
        else:
            self._usual = self._context.settings
            self._context.change_settings(card_back=self.name, background=self.name)
        self._context.play(Cue.SELECT)
