"""The deck and the sound set that the settings name, and what the player is told that they lack."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.jobs import Job, Jobs
from game.engine.sound import Speaker
from game.scenes.shell.preferences import Preferences
from game.storage import packs
from game.storage.packs.names import DECKS, pack_folder
from game.storage.settings import LOUDEST, DeckAnswer
from game.ui.cardart import BUILT_IN_DECKS, CardArt
from game.ui.notices import Notices
from game.words import Phrase

if TYPE_CHECKING:
    from game.ui.own_deck import DeckPictures, OrderDoubt

_MOST_NOTICES = 3
_UNNOTICED_SECONDS = 0.25  # a deck that loads sooner shows no progress


class ChosenPacks:
    def __init__(
        self, data_dir: Path, preferences: Preferences, jobs: Jobs, speaker: Speaker, notices: Notices
    ) -> None:
        self.art = CardArt(preferences.style)
        self.deck_problems: list[Phrase] = []
        self.sound_problems: list[Phrase] = []
        self.is_to_be_asked = False  # whether the player has yet to be asked about the deck's order
        self._data_dir, self._preferences = data_dir, preferences
        self._jobs, self._speaker, self._notices = jobs, speaker, notices
        self._deck_name = self._sound_set = ""
        self._answer: DeckAnswer | None = None
        self._pictures: DeckPictures | None = None
        self._loading: Job | None = None
        self._loading_since = 0.0

    @property
    def progress(self) -> float | None:
        """The share of the deck that has been loaded, or None unless it is loading slowly."""
        slow = time.perf_counter() - self._loading_since > _UNNOTICED_SECONDS
        return self._loading.progress if self._loading and slow else None

    @property
    def doubt(self) -> "OrderDoubt | None":
        """The question about the order of the deck's numbers, answered or not, if it has one."""
        return self._pictures.doubt if self._pictures else None

    def follow_settings(self) -> None:
        settings = self._preferences.settings
        answer = settings.deck_answers.get(settings.deck)
        if (settings.deck, answer) != (self._deck_name, self._answer):
            self._load_deck(settings.deck, answer)
        elif self._preferences.style != self.art.style:
            self._use(self._pictures)
        if settings.sound_set != self._sound_set:
            self._sound_set = settings.sound_set
            self._sounds = packs.find_sounds(self._data_dir, settings.sound_set)
            self._report(self.sound_problems, self._sounds.problems)
            self.sound_problems = [*self._sounds.problems]
        self._speaker.configure(self._sounds.files, settings.sound * settings.volume / LOUDEST)

    def find_sounds_again(self) -> None:
        self._sounds = packs.find_sounds(self._data_dir, self._sound_set)
        self.follow_settings()

    def play_music(self, game: str) -> None:
        self._speaker.set_music(self._sounds.music.get(game, ()), self._preferences.settings.music / LOUDEST)

    def _load_deck(self, name: str, answer: DeckAnswer | None) -> None:
        """Begin to load a deck. Our own cards are shown until it is ready."""
        self._jobs.cancel(self)
        self._deck_name, self._answer, self._loading, self.is_to_be_asked = name, answer, None, False
        self._use(None)
        if name not in BUILT_IN_DECKS or pack_folder(self._data_dir / DECKS, name):
            from game.ui.own_deck import DeckPictures

            deck = DeckPictures(self._data_dir, name, answer)
            self._loading = self._jobs.submit(self, deck.load(), lambda _: self._loaded(deck), awaited=True)
            self._loading_since = time.perf_counter()
        self._report(self.deck_problems, [])
        self.deck_problems = []

    def _loaded(self, deck: "DeckPictures") -> None:
        self._loading, self.deck_problems = None, deck.problems
        self.is_to_be_asked = deck.doubt is not None and not deck.doubt.is_answered
        self._report([], deck.problems)
        self._use(deck)

    def _use(self, pictures: "DeckPictures | None") -> None:
        self._pictures, self.art = pictures, CardArt(self._preferences.style)
        if pictures:
            from game.ui.own_deck import OwnCardArt

            self.art = OwnCardArt(self.art.style, pictures)

    def _report(self, old: Sequence[str | Phrase], new: Sequence[Phrase]) -> None:
        """Take back the notices of the old problems, and give notice of the first few new ones."""
        for problem in old:
            self._notices.withdraw(problem)
        if not new:
            return
        from game.storage.packs.problems import Footnote

        for problem in [problem for problem in new if not isinstance(problem, Footnote)][:_MOST_NOTICES]:
            self._notices.add(problem)
