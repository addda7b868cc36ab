"""Reading a screen aloud, a piece at a time."""

from collections.abc import Callable

from game.scenes.shell.reading import ReadingScreen
from game.scenes.shell.screen import Screen
from game.speech.pieces import pieces_of
from game.words import tr_as
from game.words.lists import listed

_MOST_SCROLLS = 12  # to get past one long paragraph


class Reader:
    """Keeps the player's place in one screen. `draw` brings the frame up to date."""

    def __init__(self, screen: Screen, draw: Callable[[], None]) -> None:
        self._screen, self._draw = screen, draw
        self._pieces: list[str] = []
        self._at = -1

    def step(self, direction: int) -> str:
        """Return the next piece (1) or the one before (-1). A screen of pages is turned as needed."""
        self._follow()
        if not 0 <= self._at + direction < len(self._pieces):
            return self._turn_page(direction)
        self._at += direction
        return self._pieces[self._at]

    def begin_again(self) -> None:
        self._at = -1

    def _follow(self) -> None:
        screen = self._screen
        pieces = pieces_of(screen)
        if isinstance(screen, ReadingScreen):  # its tabs and arrows are only for a pointer
            pieces = [piece for piece in pieces if not piece.target]
        self._pieces = [piece.words for piece in pieces]
        self._at = min(self._at, len(pieces))

    def _turn_page(self, direction: int) -> str:
        screen, before, heading = self._screen, self._pieces, self._screen.heading()
        for _ in range(_MOST_SCROLLS if isinstance(screen, ReadingScreen) else 0):
            screen.turn(direction)
            screen.changed()
            self._draw()
            self._follow()
            scrolls = isinstance(screen, ReadingScreen) and screen.scrolls
            if not scrolls and (before, heading) == (self._pieces, screen.heading()):
                break  # it has only this page
            if unread := [at for at, words in enumerate(self._pieces) if not (scrolls and words in before)]:
                self._at = unread[0 if direction > 0 else -1]
                return listed((*(() if scrolls else screen.heading()), self._pieces[self._at]))
        self._at = len(self._pieces) if direction > 0 else -1
        return tr_as("spoken", "End of the screen") if direction > 0 else tr_as("spoken", "Top of the screen")
