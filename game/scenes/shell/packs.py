"""The deck and the sound set that the settings name, and what the player is told that they lack."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.jobs import Job, Jobs
from game.engine.sound import Speaker
from game.scenes.shell.preferences import Preferences
from game.storage import packs
from game.storage.packs.names import DECKS, pack_folder
from game.storage.packs.problems import Footnote
from game.storage.settings import LOUDEST
from game.ui.cardart import BUILT_IN_DECKS, CardArt
from game.ui.notices import Notices

if TYPE_CHECKING:
    from game.ui.own_deck import DeckPictures

_MOST_NOTICES = 3
_A_MOMENT = 0.25  # seconds of loading that need no explanation


class ChosenPacks:
    def __init__(
        self, data_dir: Path, preferences: Preferences, jobs: Jobs, speaker: Speaker, notices: Notices
    ) -> None:
        self.art = CardArt(preferences.style)
        self.deck_problems: list[str] = []
        self.sound_problems: list[str] = []
        self._data_dir, self._preferences = data_dir, preferences
        self._jobs, self._speaker, self._notices = jobs, speaker, notices
        self._deck_name = self._sound_set = ""
        self._pictures: DeckPictures | None = None
        self._loading: Job | None = None
        self._loading_since = 0.0

    @property
    def progress(self) -> float | None:
        """The share of a slow deck that has been loaded."""
        slow = time.perf_counter() - self._loading_since > _A_MOMENT
        return self._loading.progress if self._loading and slow else None

    def follow_settings(self) -> None:
        settings = self._preferences.settings
        if settings.deck != self._deck_name:
            self._load_deck(settings.deck)
        elif self._preferences.style != self.art.style:
            self._use(self._pictures)
        if settings.sound_set != self._sound_set:
            self._sound_set = settings.sound_set
            self._sounds = packs.find_sounds(self._data_dir, settings.sound_set)
            self.sound_problems = self._report(self.sound_problems, self._sounds.problems)
        self._speaker.configure(self._sounds.files, settings.sound * settings.volume / LOUDEST)

    def play_music(self, game: str) -> None:
        self._speaker.set_music(self._sounds.music.get(game, ()), self._preferences.settings.music / LOUDEST)

    def _load_deck(self, name: str) -> None:
        """Ours stand in until the player's are ready."""
        self._jobs.cancel(self)
        self._deck_name, self._loading = name, None
        self._use(None)
        if name not in BUILT_IN_DECKS or pack_folder(self._data_dir / DECKS, name):
            from game.ui.own_deck import DeckPictures

            deck = DeckPictures(self._data_dir, name)
            self._loading = self._jobs.submit(self, deck.load(), lambda _: self._loaded(deck), awaited=True)
            self._loading_since = time.perf_counter()
        self.deck_problems = self._report(self.deck_problems, [])

    def _loaded(self, deck: "DeckPictures") -> None:
        self._loading, self.deck_problems = None, self._report([], deck.problems)
        self._use(deck)

    def _use(self, pictures: "DeckPictures | None") -> None:
        self._pictures, self.art = pictures, CardArt(self._preferences.style)
        if pictures:
            from game.ui.own_deck import OwnCardArt

            self.art = OwnCardArt(self.art.style, pictures)

    def _report(self, old: list[str], new: list[str]) -> list[str]:
        for problem in old:
            self._notices.withdraw(problem)
        for problem in [problem for problem in new if not isinstance(problem, Footnote)][:_MOST_NOTICES]:
            self._notices.add(problem)
        return new
