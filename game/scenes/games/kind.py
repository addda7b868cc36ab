"""How a game describes itself to the lobby and the command line. Cheap to import: no pygame, no screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct

from game.resources import ASSETS
from game.rules.cards import DECK, Card
from game.rules.hands import by_points
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.record import Record
from game.words import Phrase, later, tr
from game.words.hands import hand_names

if TYPE_CHECKING:
    from pygame import Rect

    from game.scenes.games.answers import Advisor
    from game.scenes.games.challenge_source import ChallengeSource
    from game.scenes.games.medal import Medal
    from game.scenes.games.shelf_page import ShelfPage
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen
    from game.storage.profile import Profile
    from game.ui.painter import Painter

Names: TypeAlias = tuple[str, ...]  # longest first


class Mode(Struct, frozen=True):
    """A way to play a game.

    It holds translated words, so make it when it is asked for, and do not keep it.
    """

    names: Names
    note: str
    pays: Sequence[tuple[Names, int]]  # what each hand is worth, the most first
    deck: Sequence[Card] = DECK
    group: str | Phrase = ""  # its family, in the list of modes
    extra: bool = False  # the list shows it only after "More", unless it is the one being played

    @property
    def title(self) -> str:
        return self.names[0]


class ModeError(KeyError):
    """Says why there is no such mode, as when a player's file has a mistake in it."""


class Page(Struct, frozen=True):
    """A page of the Statistics screen."""

    key: str  # the mode's key, if the page is about one mode
    title: str
    draw: Callable[["Painter", "Rect"], None]


class ByEar(Struct, frozen=True):
    """The value of an option that suits playing by ear, and the words that offer it."""

    value: object
    question: Phrase
    detail: Phrase


class Option(Struct, frozen=True):
    """One of a game's own options, as a row of Settings."""

    key: str  # a field of `options` in the game's record
    label: Phrase
    values: Mapping[Any, Phrase]  # each with its caption
    note: Phrase
    icon: str
    on_first_page: bool = False
    by_ear: ByEar | None = None


class Flag(Struct, frozen=True):
    """`--NAME N` on the command line."""

    name: str
    choices: Sequence[int]
    help: str
    modes: Collection[str] = ()  # the modes that it goes with, if not all


class GameKind(ABC):
    record: type[Record]
    title: Phrase
    short_title: Phrase
    invitation: Phrase  # on the title screen, while there is no status
    fan: str  # three cards that stand for it
    change_mode, choose_mode = later("Change mode"), later("Choose the mode")
    pays_preview = 66  # the height that the list of modes keeps for the pays on a narrow screen
    kept_on_reset: Phrase | None = None  # a sentence on what a reset of its statistics spares
    options: Sequence[Option] = ()
    flags: Sequence[Flag] = ()

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def emblem(self) -> str:
        return self.name

    @property
    def help_file(self) -> Path:
        return ASSETS / "help" / f"{self.name}.md"

    @abstractmethod
    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        """Return the built-in modes and the player's own, by key. A new player starts with the first."""

    @abstractmethod
    def statistics(self, context: "Context") -> Sequence[Page]: ...

    @abstractmethod
    def open(self, context: "Context", start: Start) -> "Screen":
        """Import the game's screen, and make it."""

    def mode_named(self, data_dir: Path, typed: str) -> str:
        """Return the key of the mode that a name on the command line means. May raise ModeError."""
        return typed.lower()

    def mode(self, context: "Context", key: str) -> Mode:
        """Return a mode that is being played, even if its file has gone."""
        return self.modes(context.data_dir)[key]

    def open_challenge(self, context: "Context", source: "ChallengeSource") -> "Screen":
        """Make the screen for a challenge of the Circuit. Only a game that has some is asked."""
        raise NotImplementedError

    def current_mode(self, context: "Context") -> str:
        """Return the mode that choosing this game would open."""
        return next(iter(self.modes(context.data_dir)))

    def status(self, context: "Context", mode: str | None = None) -> str:
        """Say where the player stands in a mode, or in the game that would open."""
        return ""

    def mode_details(self, context: "Context", mode: str, practice: bool) -> tuple[str, str]:
        """Return the value and the note of a mode's row in the list of modes."""
        counts = self.is_open(context.profile, mode) and not practice
        value = self.status(context, mode) if counts else tr("Practice only")
        return value, self.modes(context.data_dir)[mode].note

    def is_open(self, profile: "Profile", mode: str) -> bool:
        """Return False for a mode that has yet to be earned, and so is only practice."""
        return True

    def gives_up_a_match(self, context: "Context", start: Start) -> bool:
        """Return whether opening `start` would count a waiting match as lost."""
        return False

    def start_mode(self, context: "Context", mode: str, practice: bool) -> None:
        """Open a mode that was chosen from the list of modes."""
        context.go.play(self.name, Start(mode, stay_in_practice=practice))

    def more_mode_rows(self, context: "Context", practice: bool) -> Iterable[Row]:
        """Return any rows that follow the modes in their list."""
        return ()

    def title_links(self, context: "Context") -> Iterable[Row]:
        """Return any ways to play that the title offers beside the Circuit. At 240x240 their row is full."""
        return ()

    def first_page(self, context: "Context") -> str:
        """Return the key of the page at which Statistics opens."""
        return self.current_mode(context)

    def points(self) -> Mapping[str, Sequence[int]]:
        """Return the columns of `{points}` in the game's Help, each indexed by Hand."""
        return {}

    def medals(self) -> Sequence["Medal"]:
        """Return the medals in the game's row of the shelf."""
        return ()

    def shelf_pages(self, profile: "Profile") -> Sequence["ShelfPage"]:
        """Return any pages of the shelf that are the game's own, beside its medals."""
        return ()

    def advisor(self) -> "Advisor | None":
        """Return what answers `pocket-aces advise` for this game, if anything."""
        return None


def hand_pays(points: Sequence[int]) -> list[tuple[Names, int]]:
    """Return a mode's `pays`, from points that are indexed by Hand."""
    return [(hand_names(hand), points[hand]) for hand in by_points(points)]
