"""Entering a deal number."""

from game.cues import Cue
from game.rules.deals import LAST_DEAL
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.keypad import KeypadScreen
from game.scenes.shell.navigation import Start
from game.ui.fitting import fitting
from game.words import later, tr


class DealNumberScreen(KeypadScreen):
    name = "deal"
    keys = "1234567890"
    across = 5
    longest = len(str(LAST_DEAL))
    verb = later("Play")

    def __init__(self, context: Context, kind: GameKind, start: Start) -> None:
        super().__init__(context, str(start.deal))
        self.kind, self.start = kind, start
        self.mode = kind.mode(context, start.mode or kind.current_mode(context))

    def heading(self) -> tuple[str, str]:
        return tr("Deal number"), fitting(self.mode.names, self.frame.banner_width - 70)

    def caption(self) -> str:
        return tr("A number deals the same cards for everyone, so friends can compare.")

    def accept(self, text: str) -> None:
        if int(text):
            self.feedback.sound(Cue.DEAL)
            self.context.go.play(self.kind.name, self.start._replace(deal=int(text)))
        else:
            self.feedback.refuse(tr("Deal numbers start at 1"))
