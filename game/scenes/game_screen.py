"""What the three playing screens have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from game.cues import Cue
from game.engine.actions import Action
from game.rules.cards import Card, card_name
from game.scenes.catalog import GAMES
from game.scenes.lists import Row
from game.scenes.prompts import Prompt
from game.scenes.screen import Screen
from game.storage.profile import GameName
from game.ui.cardart import CardSize
from game.ui.focus import Target


def card_list(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else card_name(card) for card in cards]


class GameScreen(Screen):
    name: ClassVar[GameName]
    corner_icon = "≡"
    shortcuts: ClassVar[dict[Action, str]] = {
        **Screen.shortcuts,
        Action.HINT: "hint",
        Action.UNDO: "undo",
        Action.MENU: "menu",
        Action.BACK: "menu",
        Action.PAUSE: "menu",
    }

    @property
    @abstractmethod
    def mode(self) -> str: ...

    @property
    @abstractmethod
    def card_sizes(self) -> tuple[CardSize, ...]:
        """The sizes that cards will be wanted in, the soonest first."""

    @abstractmethod
    def describe(self) -> dict[str, object]:
        """The game as the script protocol's `state` gives it, beside its name and mode."""

    @abstractmethod
    def menu_rows(self) -> Iterator[Row]:
        """This game's own entries in the menu, `new` among them. The menu has closed when one is chosen."""

    def move_rows(self) -> Iterator[Row]:
        """Buttons that the wheel is slow to reach. The menu has them above Resume, one notch back."""
        yield from ()

    def nearby(self) -> Iterator[Screen]:
        """The screens that a press here may bring, to be rehearsed in an idle moment."""
        yield from ()

    def resume(self) -> None:
        """The player has left the menu to play on."""

    def rest_focus(self) -> None:
        """Put the focus back where play goes on."""
        self.focus_id = ""

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    def menu_target(self) -> Target:
        return Target("menu", self.frame.corner, self.open_menu, "Menu")

    def menu_prompts(self, verb: str = "Menu") -> list[Prompt]:
        """The wheel has no button for the menu, but its long press goes back, and so opens it."""
        return [(Action.MENU, verb), (Action.BACK, verb)]

    def open_menu(self) -> None:
        self.sound(Cue.SELECT)
        if self.focus_id == "menu":
            self.rest_focus()
        self.context.go.menu(self)

    def save(self) -> None:
        if not self.practice:
            self.context.save()

    def tip(self, key: str, words: str) -> None:
        if not self.practice:
            super().tip(key, words)
