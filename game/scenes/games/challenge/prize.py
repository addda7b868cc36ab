"""The card back and the felt that a host gives, which can be put on and taken off again."""

from game.cues import Cue
from game.scenes.shell.context import Context
from game.ui.theme import CLOTHS


class Prize:
    def __init__(self, context: Context, room: int) -> None:
        self._context, self.name = context, list(CLOTHS)[room - 1]

    @property
    def in_use(self) -> bool:
        return self._context.settings.background == self._context.settings.card_back == self.name

    def toggle(self) -> None:
        """Use the prize, or go back to the card back and the felt that it replaced."""
        settings, change = self._context.settings, self._context.change_settings
        before = settings.card_back, settings.background
        if settings.card_back == settings.background:  # which is so only of a prize
            before = settings.before_prize
        back, felt = before if self.in_use else (self.name, self.name)
        change(card_back=back, background=felt, before_prize=before)
        self._context.play(Cue.SELECT)
