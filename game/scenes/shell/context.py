"""What every screen is given: the save file, sound, the look, and the way to other screens."""

import datetime
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.cues import Cue
from game.engine.actions import Device
from game.engine.scene import SceneStack
from game.engine.sound import Speaker
from game.engine.thinker import Thinker
from game.scenes.shell.haste import Haste
from game.scenes.shell.navigation import Navigator
from game.scenes.shell.packs import ChosenPacks
from game.scenes.shell.preferences import Preferences
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.cardart import CardArt
from game.ui.notices import Notices
from game.ui.painter import Painter


class Hardware(Struct, frozen=True):
    found: list[str]  # a line for the display, and for each pad
    frame_seconds: float  # that the last frame took


class Context:
    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        stack: SceneStack[Any],
        navigator: Callable[["Context"], Navigator],
        hardware: Callable[[], Hardware],
    ) -> None:
        self.store, self.preferences, self.stack = store, preferences, stack
        self.data_dir = store.folder
        self.go = navigator(self)
        self.hardware = hardware
        self.speaker = Speaker()
        self.thinker = Thinker()
        self.notices = Notices()
        self.painter = Painter(preferences.theme)
        self.packs = ChosenPacks(self.data_dir, preferences, self.thinker, self.speaker, self.notices)
        self.device = Device.WHEEL if preferences.jog else Device.KEYBOARD  # the one last used
        self.haste = Haste()
        self.today: Callable[[], datetime.date] = datetime.date.today
        self.untold_medals: dict[str, str] = {}  # titles, by key
        self.unsaved = False
        self._cues: list[Cue] = []

    @property
    def profile(self) -> Profile:
        return self.store.profile

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def art(self) -> CardArt:
        return self.packs.art

    def change_settings(self, **changes: object) -> None:
        self.preferences.change(changes)
        self.save()

    def save(self) -> None:
        self.unsaved = True

    def play(self, cue: Cue) -> None:
        self._cues.append(cue)

    def wake_threads(self) -> None:
        """Those that save, sound and think. Called after a frame, so that they never share its time."""
        if self.unsaved:
            self.unsaved = False
            self.store.save()
        while self._cues:
            self.speaker.play(self._cues.pop(0))
        self.thinker.start()
