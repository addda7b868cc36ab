"""What every screen is given: the player's profile, sound, the look, and the way to other screens."""

import datetime
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.background.jobs import Jobs
from game.cues import Cue
from game.engine.actions import Device
from game.engine.handhelds import this_handheld
from game.engine.scene import SceneStack
from game.scenes.shell.ear import Ear
from game.scenes.shell.history import InputHistory
from game.scenes.shell.navigation import Navigator
from game.scenes.shell.packs import ChosenPacks
from game.scenes.shell.preferences import Preferences
from game.storage.profile import Profile
from game.storage.record import HasOptions
from game.storage.settings import Settings
from game.ui.cardart import CardArt
from game.ui.notices import Notices
from game.ui.painter import Painter
from game.words import Phrase


class Transfers(NamedTuple):
    """The ways for files to come and go, where the player cannot reach the data folder."""

    hand_over: Callable[[str, bytes], None]  # takes a file's name and its contents
    ask_for: Callable[[str, bool, str], None]  # takes the suffixes, whether several may come, and what for


class Voice(Protocol):
    def say(self, phrase: str) -> None:
        """Say this after whatever is being said."""

    def hush(self) -> None: ...

    def close(self) -> None: ...


class Abilities(NamedTuple):
    """What can be done where the game is running. A screen offers only what is here."""

    can_quit: bool = True
    can_fill_screen: bool = True
    share: Callable[[Mapping[str, object]], None] | None = None  # makes a link of command-line flags
    transfers: Transfers | None = None
    fetches_languages: bool = False  # their files come after the start
    voice: Voice | None = None  # in place of the system's


class Context:
    abilities = Abilities()
    go: Navigator  # set by the application, since the navigator needs the context

    def __init__(
        self,
        data_dir: Path,
        profile: Profile,
        preferences: Preferences,
        packs: ChosenPacks,
        jobs: Jobs,
        notices: Notices,
        save: Callable[[], None],
        play: Callable[[Cue], None],
    ) -> None:
        """`save` and `play` only ask: the work is done after the frame."""
        self.data_dir, self.profile, self.preferences, self.packs = data_dir, profile, preferences, packs
        self.jobs, self.notices, self.save, self.play = jobs, notices, save, play
        self.stack: SceneStack[Any] = SceneStack((0, 0))
        self.ear = Ear()
        self.painter = Painter(preferences.theme)
        self.input = InputHistory(
            Device.WHEEL if preferences.jog else Device.PAD if this_handheld() else Device.KEYBOARD
        )
        self.today: Callable[[], datetime.date] = datetime.date.today
        self.practised_deals: set[tuple[str, int]] = set()  # see games/seen_deals.py
        self.new_medals: dict[str, Phrase] = {}  # the titles, by key, of medals not yet announced

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def art(self) -> CardArt:
        return self.packs.art

    def change_settings(self, **changes: object) -> None:
        self.preferences.change(changes)
        self.save()

    def change_options(self, game: type[HasOptions[Any]], **changes: object) -> None:
        """Change and save some of a game's own options. `game` is the type of its record."""
        self.preferences.change_options(game, changes)
        self.save()

    def first_time(self, tip: str) -> bool:
        """Record that a tip is shown. Returns False if it has been shown before."""
        if tip in self.profile.tips_seen:
            return False
        self.profile.tips_seen.append(tip)
        self.save()
        return True
