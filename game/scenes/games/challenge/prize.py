"""The card back and the felt that a host gives, which can be put on and taken off again."""

from game.cues import Cue
from game.scenes.shell.context import Context
from game.storage.settings import Settings
from game.ui.theme import CLOTHS


def prize_in_use(settings: Settings) -> str:
    """Return the name of the prize whose card back and felt are both in use, or "" for none."""
    return settings.background if settings.background == settings.card_back else ""


class Prize:
    def __init__(self, context: Context, room: int) -> None:
        self._context, self.name = context, list(CLOTHS)[room - 1]

    @property
    def in_use(self) -> bool:
        return prize_in_use(self._context.settings) == self.name

    def toggle(self) -> None:
        """Use the prize, or go back to the card back and the felt that it replaced."""
        settings, change = self._context.settings, self._context.change_settings
        if self.in_use:
            back, felt = settings.before_prize
            change(card_back=back, background=felt, before_prize=Settings().before_prize)
        else:
            before = (
                settings.before_prize if prize_in_use(settings) else (settings.card_back, settings.background)
            )
            change(card_back=self.name, background=self.name, before_prize=before)
        self._context.play(Cue.SELECT)
