"""Where a screen can ask to go, and the values that it sends along. The app knows what is there."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec import Struct

from game.scenes.shell.rows import Row

if TYPE_CHECKING:
    from pygame import Surface

    from game.ui.ledger import Entry


class Start(NamedTuple):
    """Which game to open. With nothing set, it is the one in progress."""

    mode: str | None = None
    deal: int | None = None
    daily: bool = False
    cards: tuple[int, ...] = ()  # cards to stack on top of the deck
    stay_in_practice: bool = False
    flags: Mapping[str, int] = {}  # the values of the game's own command-line flags
    day: datetime.date | None = None  # the day of a daily deal that was chosen from the calendar

    @property
    def practice(self) -> bool:
        return bool(self.cards) or self.stay_in_practice


class Summary(Struct, frozen=True):
    """A few figures on the play so far, which the menu shows to a player who may be leaving."""

    title: str
    entries: "tuple[Entry, ...]"


class GameMenu(Struct, frozen=True):
    """What the menu needs of the game under it."""

    game: str
    mode: str
    practice: bool
    rows: Callable[[], Iterable[Row]]
    resume: Callable[[], None]
    picture: Callable[[], "Surface"]  # draws the game, with nothing moving
    stands_alone: bool = True  # false in a challenge, whose own rows lead out of it
    summary: Callable[[], Summary | None] = lambda: None
    circuit_room: int | None = None  # the room of the Circuit whose colours the game has


class Hardware(Struct, frozen=True):
    """What the device check reports."""

    found: list[str]  # a line for the display, and for each pad
    frame_seconds: float  # how long the last frame took


class Navigator(Protocol):
    def title(self) -> None: ...
    def play(self, game: str, start: Start) -> None: ...
    def menu(self, menu: GameMenu) -> None: ...
    def modes(self, game: str, current: str, practice: bool = False) -> None: ...
    def enter_deal(self, game: str, start: Start) -> None: ...
    def daily(self) -> None: ...
    def circuit(self) -> None: ...
    def challenge(self, number: int, practice: bool = False) -> None: ...
    def ending(self) -> None: ...
    def statistics(self, game: str, mode: str | None = None) -> None: ...
    def settings(self) -> None: ...
    def languages(self) -> None: ...
    def help(self, game: str | None = None) -> None: ...
    def device_check(self) -> None: ...

    def quit(self) -> None: ...
