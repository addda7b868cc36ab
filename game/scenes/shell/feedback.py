"""How a screen answers the player: with sound, motion, and a line in the top strip."""

from collections.abc import Callable

from game.cues import Cue
from game.scenes.shell.ear import Ear
from game.ui.chrome import Banner
from game.ui.motion import NEWS, Motion
from game.ui.notices import Notices
from game.ui.theme import CREAM, GOLD, MINT, Colour
from game.words import current_catalogue


class Feedback:
    def __init__(
        self, play: Callable[[Cue], None], notices: Notices, ear: Ear, first_time: Callable[[str], bool]
    ) -> None:
        """`first_time` records that a tip is shown, and returns False if it is not to be."""
        self.sound, self.ear = play, ear
        self.motion = Motion(play)
        self.first_time = first_time
        self._notices = notices
        self.say("")

    @property
    def width(self) -> int:
        """The room for words in the top strip."""
        return self._notices.width

    @property
    def banner(self) -> Banner | None:
        """What the screen is saying. It stays until the next choice, notice or change of language."""
        return self._banner if self._said_at == (self._notices.arrivals, current_catalogue()) else None

    @property
    def on_show(self) -> Banner | None:
        """What the top strip shows: the banner, from the story's NEWS beat on, or else any notice."""
        notice = Banner(self._notices.line, CREAM) if self._notices else None
        return (self.banner if self.motion.reached(NEWS) else None) or notice

    def say(self, words: str, colour: Colour = GOLD) -> None:
        """Show a line in the top strip, and speak it. With no words, take it away."""
        self.ear.tell(words)
        self.show(words, colour)

    def show(self, words: str, colour: Colour = GOLD) -> None:
        """Show a line in the top strip, whose news is spoken in other words."""
        self._banner = Banner(words, colour) if words else None
        self._said_at = self._notices.arrivals, current_catalogue()

    def refuse(self, reason: str) -> None:
        self.say(reason, CREAM)
        self.sound(Cue.DENY)

    def tip(self, key: str, words: str) -> None:
        """Show guidance once in a player's life, at a moment when nothing else is being said."""
        if self.banner is None and not self._notices and self.first_time(key):
            self.say(words, MINT)

    def step(self) -> bool:
        """Let a step pass, and return whether the picture has changed."""
        if moving := self.motion.moving:
            self.motion.step()
        return (not self.banner and self._notices.step()) or moving
