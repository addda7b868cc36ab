"""The part of a playing screen with which the player picks cards up and moves them."""

from game.engine.actions import Drag
from game.scenes.shell.focus import Focus
from game.scenes.shell.routing import Commands
from game.scenes.shell.spin import card_ids
from game.ui.cardart import CardArt
from game.ui.focus import Target
from game.ui.painter import Painter


class BoardInput:
    """Picks cards up and moves them.

    This base class does nothing. A game and its challenges share a subclass, so that they play alike.
    """

    @property
    def selected(self) -> int | None:
        """The cell whose card has been picked up."""
        return None

    @property
    def hides_pointer(self) -> bool:
        return False

    def commands(self) -> Commands:
        return {}

    def next_stop(self, direction: int) -> str:
        """Return the wheel's next cell while a card is picked up, so that it cannot overshoot to Done."""
        raise NotImplementedError

    def spin_stops(self, focus: Focus) -> list[str]:
        """Return the ids of the targets that a fast spin of the wheel keeps to, in its order."""
        return card_ids(focus)

    def dragged(self, drag: Drag) -> bool:
        """Follow a drag, and return whether it held a card."""
        return False

    def why_not(self, position: tuple[int, int]) -> str:
        """Say why a click here did nothing, if the player may have expected it to do something."""
        return ""

    def focus_words(self) -> str:
        """Say aloud which cell the focus is on, if it is on one."""
        return ""

    def lines_at_focus(self) -> list[str]:
        return []

    def follow_focus(self) -> None:
        """Catch up with the focus, after any input."""

    def rest(self) -> None:
        """Put the focus back on the cards."""

    def marked(self, focus: Target) -> Target | None:
        """Return the target on which the screen is to mark the focus, or None if the board does that."""
        return focus

    def draw_story(self, painter: Painter, art: CardArt) -> None:
        """Draw the last move's story, over everything else."""
