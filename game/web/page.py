"""What the game needs of the page that it runs in."""

from typing import Protocol


class Page(Protocol):
    """The object that build/web/page/page.js makes."""

    width: int  # in real pixels
    height: int
    pixel_ratio: float  # real pixels to a CSS pixel
    is_phone: bool  # small, and worked by finger
    fullscreen: bool
    can_fill_screen: bool

    def shape(self, columns: int, rows: int, cell_width: float, cell_height: float) -> None:
        """Give the picture this many cells, each of this size in real pixels."""

    def paint(self, rgba: bytes, x: int, y: int, width: int, height: int) -> None: ...

    def show_pointer(self, shown: bool) -> None: ...

    def fill_screen(self, wanted: bool) -> None:
        """Ask for full screen, or to leave it. The browser answers later, and may refuse."""

    def speak(self, phrase: str) -> None:
        """Add a phrase to the live region, which the player's screen reader watches."""

    def hush(self) -> None:
        """Empty the live region."""

    def set_language(self, code: str) -> None:
        """Say which language the page is in, so that a screen reader takes a voice for it."""

    def share(self, query: str) -> None:
        """Hand the player a link to this page with the query."""

    def download(self, name: str, raw: bytes) -> None: ...

    def pick_files(self, suffixes: str, several: bool, purpose: str) -> None:
        """Let the player choose files. They are put in a folder, and `Session.take_files` is called."""
