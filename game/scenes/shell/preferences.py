"""The settings and the games' options, with any overrides from the command line, and the theme."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, structs

from game.engine.bindings import Bindings
from game.storage.profile import Profile
from game.storage.record import HasOptions
from game.storage.settings import Settings
from game.ui.cardart import CardStyle
from game.ui.theme import theme_for

# PortMaster's names for the firmware on which SDL's A and X are the buttons printed B and Y.
_SWAPPED_FIRMWARE = ("knulli", "trimui", "miyoo")
KNULLI_SWAPS_BACK = Path("/var/run/ports_xbox_layout.flag")
_Options = TypeVar("_Options", bound=Struct)


def _firmware_swaps() -> bool:
    return os.environ.get("CFW_NAME", "").lower() in _SWAPPED_FIRMWARE and not KNULLI_SWAPS_BACK.exists()


class Preferences:
    def __init__(
        self, profile: Profile, overrides: Mapping[str, object], jog: bool, on_change: Callable[[], None]
    ) -> None:
        self.jog = jog
        self._profile, self._on_change = profile, on_change
        self._overrides = dict(overrides)  # overrides, which are not saved
        self._option_overrides: dict[str, dict[str, object]] = {}  # overrides by game, which are not saved
        self._read()

    def change(self, changes: Mapping[str, object]) -> None:
        for name, value in changes.items():
            setattr(self._profile.settings, name, value)
            self._overrides.pop(name, None)
        self.reload()

    def override(self, name: str, value: object) -> None:
        self._overrides[name] = value
        self.reload()

    def options(self, game: type[HasOptions[_Options]]) -> _Options:
        """Return a copy of a game's options, with any overrides from the command line."""
        saved: _Options = getattr(self._profile, game.name).options
        return structs.replace(saved, **self._option_overrides.get(game.name, {}))

    def change_options(self, game: type[HasOptions[Struct]], changes: Mapping[str, object]) -> None:
        for name, value in changes.items():
            setattr(getattr(self._profile, game.name).options, name, value)
            self._option_overrides.get(game.name, {}).pop(name, None)

    def override_option(self, game: type[HasOptions[Struct]], name: str, value: object) -> None:
        """Give a game's option a value that is not saved."""
        self._option_overrides.setdefault(game.name, {})[name] = value

    def reload(self) -> None:
        self._read()
        self._on_change()

    def _read(self) -> None:
        settings: Settings = structs.replace(self._profile.settings, **self._overrides)
        if settings.swap_ab is None:
            settings.swap_ab = settings.swap_xy = _firmware_swaps()
        self.settings = settings
        self.theme = theme_for(settings.background, settings.high_contrast)
        self.bindings = Bindings(settings.bindings, settings.swap_ab, self.jog, settings.swap_xy)
        four_colour = settings.deck == "four-colour"
        self.style = CardStyle(four_colour, settings.red_numbers, settings.high_contrast, settings.card_back)
