"""What every screen is given: the save file, sound, the look, and the way to other screens."""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec import structs

from game.cues import Cue
from game.engine.actions import Device, Input
from game.engine.bindings import Bindings
from game.engine.scene import SceneStack
from game.engine.sound import Speaker
from game.engine.thinker import Thinker
from game.scenes.catalog import Start
from game.storage.profile import GameName, Profile
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.cardart import CardArt, CardStyle
from game.ui.notices import Notices
from game.ui.painter import Painter
from game.ui.theme import Theme, theme_for

if TYPE_CHECKING:
    from game.scenes.game_screen import GameScreen
    from game.scenes.screen import Screen


class Navigator(Protocol):
    """Screens name where to go, and the app knows what is there."""

    def title(self) -> None: ...
    def play(self, game: GameName, start: Start) -> None: ...
    def menu(self, screen: "GameScreen") -> None: ...
    def modes(self, game: GameName, current: str) -> None: ...
    def enter_deal(self, game: GameName, mode: str, deal: int) -> None: ...
    def daily(self) -> None: ...
    def statistics(self, game: GameName, mode: str | None = None) -> None: ...
    def settings(self) -> None: ...
    def help(self, game: GameName | None = None) -> None: ...
    def quit(self) -> None: ...


class Context:
    go: Navigator

    def __init__(self, store: Store, data_dir: Path, overrides: dict[str, object], jog: bool) -> None:
        self.store = store
        self.data_dir = data_dir
        self.jog = jog
        self.stack: SceneStack[Screen] = SceneStack((0, 0))
        self.speaker = Speaker()
        self.thinker = Thinker()
        self.notices = Notices()
        self.device = Device.WHEEL if jog else Device.KEYBOARD
        self.last_press: Input | None = None
        self.today: Callable[[], datetime.date] = datetime.date.today
        self.on_settings: Callable[[], None] = lambda: None
        self._unsaved = False
        self._cues: list[Cue] = []
        self._overrides = overrides  # from the command line, for this run only
        self._read_settings()
        self.art = CardArt(self.style)
        self.deck_problems: list[str] = []
        self.sound_problems: list[str] = []
        self.painter = Painter(self.theme)

    @property
    def profile(self) -> Profile:
        return self.store.profile

    @property
    def in_practice(self) -> bool:
        return self.stack.scenes[0].practice

    def notify(self, notice: str) -> None:
        """Show a notice, in place of whatever the screen was saying."""
        if notice and self.stack:
            self.stack.top.banner = None
        self.notices.add(notice)

    def save(self) -> None:
        self._unsaved = True

    def play(self, cue: Cue) -> None:
        self._cues.append(cue)

    def hand_over(self) -> None:
        """Wake the threads that save, sound and think: after a frame, so that they never share its time."""
        if self._unsaved:
            self._unsaved = False
            self.store.save()
        while self._cues:
            self.speaker.play(self._cues.pop(0))
        self.thinker.start()

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.profile.settings, name, value)
            self._overrides.pop(name, None)
        self.save()
        self.reload_settings()

    def override(self, name: str, value: object) -> None:
        """Let a setting have this value for this run, without storing it."""
        self._overrides[name] = value
        self.reload_settings()

    def reload_settings(self) -> None:
        self._read_settings()
        self.on_settings()

    def _read_settings(self) -> None:
        self.settings: Settings = structs.replace(self.profile.settings, **self._overrides)
        settings = self.settings
        self.theme: Theme = theme_for(settings.background, settings.high_contrast)
        self.bindings = Bindings(settings.bindings, settings.swap_ab, self.jog)
        four_colour = settings.deck == "four-colour"
        self.style = CardStyle(four_colour, settings.red_numbers, settings.high_contrast, settings.card_back)
