"""Entering a deal number."""

from game.cues import Cue
from game.rules.deals import LAST_DEAL
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.keypad import KeypadScreen
from game.storage.profile import GameName


class DealNumberScreen(KeypadScreen):
    name = "deal"
    keys = "1234567890"
    across = 5
    longest = len(str(LAST_DEAL))
    verb = "Play"

    def __init__(self, context: Context, game: GameName, mode: str, deal: int) -> None:
        super().__init__(context, str(deal))
        self.game, self.mode = game, mode

    def heading(self) -> tuple[str, str]:
        return "Deal number", GAMES[self.game].modes[self.mode]

    def caption(self) -> str:
        return "A number deals the same cards for everyone, so friends can compare."

    def accept(self, text: str) -> None:
        if int(text):
            self.sound(Cue.DEAL)
            self.context.go.play(
                self.game, Start(self.mode, int(text), stay_in_practice=self.context.in_practice)
            )
        else:
            self.refuse("Deal numbers start at 1")
