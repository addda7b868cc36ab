"""The part of a playing screen with which the player picks cards up and moves them."""

from game.engine.actions import Drag
from game.scenes.shell.routing import Commands
from game.ui.focus import Target
from game.ui.painter import Painter


class BoardInput:
    """This one moves nothing. A game and its challenges share a subclass, and so handle alike."""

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
        """The wheel's, while a card is picked up. It keeps to the cards, and so cannot overshoot to Done."""
        raise NotImplementedError

    def dragged(self, drag: Drag) -> bool:
        """Says whether the drag was its own."""
        return False

    def why_not(self, position: tuple[int, int]) -> str:
        return ""

    def follow_focus(self) -> None:
        """Called after each input."""

    def rest(self) -> None:
        """Put the focus back on the cards."""

    def marked(self, focus: Target) -> Target | None:
        """Where the screen is to draw the mark of the focus, if anywhere."""
        return focus

    def draw_story(self, painter: Painter) -> None:
        """Over everything."""
