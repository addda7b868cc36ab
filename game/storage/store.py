"""The player's profile, kept on disk as play goes on without ever making play wait."""

import time
from collections.abc import Mapping
from pathlib import Path

from game.storage.chain import Chain, Reading
from game.storage.document import profile_of, snapshot
from game.storage.known_save import KnownSave
from game.storage.profile import Profile
from game.storage.saver import Saver
from game.words import Phrase
from game.words.notice import Notice

CLOSING_TIME = 0.5  # seconds, so that the program is gone within one
REFRESH_PATIENCE = 0.004  # seconds that an input may wait for a write to end


class Store:
    """Holds the profile for the main thread, and has a `Saver` write it in the background."""

    def __init__(self, folder: Path, kind: type[Profile], titles: Mapping[str, Phrase]) -> None:
        """`titles` names each record in the notices to the player."""
        self.folder = folder
        chain = Chain(folder, kind)
        survey = chain.steady_survey() or chain.survey()
        loaded = survey.found[survey.source] if survey.source and not survey.newer else Reading(b"")
        self.profile = loaded.profile or kind()
        self._known = KnownSave(chain, self.profile, loaded.document, titles)
        self._known.report(survey, playing=False)
        self._saver = Saver(folder, self._known)
        self._saver.follow_up(survey)

    @property
    def trouble(self) -> Notice | None:
        """Why saving is impossible, for as long as it is."""
        return self._saver.trouble

    def save(self) -> None:
        """Have the profile written as it is now. Cheap, and it never raises."""
        parts = snapshot(self.profile)
        if parts != self._known.wanted:
            self._known.wanted = parts
            self._saver.write()

    def take_notices(self) -> list[Notice]:
        """Return what the player has yet to be told, and forget it."""
        return self._known.take_notices()

    def refresh(self) -> bool:
        """Take over what another copy of the game has saved. True if that replaced a part of the profile."""
        known = self._known
        if not known.lock.acquire(timeout=REFRESH_PATIENCE):
            return False  # a write is under way, which merges the other copy's changes by itself
        try:
            if known.chain.has_changed() and (survey := known.chain.steady_survey()):
                known.take_in(survey)
                if survey.obstacle or survey.needs_rewriting or known.behind:
                    self._saver.follow_up(survey)
            return known.newest.parts != known.base and self._adopt_newest()
        finally:
            known.lock.release()

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait until everything saved so far has been synced. False if that failed or took too long."""
        return self._saver.flush(timeout)

    def close(self) -> bool:
        """Save, flush and stop. What a slow card has not synced by then is found at the next start."""
        started = time.monotonic()
        self.save()
        saved = self.flush(CLOSING_TIME)
        if saved and self._saver.has_written and time.monotonic() - started < CLOSING_TIME / 4:
            self._saver.write(even_if_unchanged=True)  # which makes the last good copy as new as the save
            self.flush(started + CLOSING_TIME - time.monotonic())
        self._saver.stop()
        return saved

    def _adopt_newest(self) -> bool:
        known, ours = self._known, snapshot(self.profile)
        merged = known.merged(ours)
        changed = [name for name in ours if merged[name] != ours[name]]
        adopted = profile_of(merged, type(self.profile))
        for name in changed:
            setattr(self.profile, name, getattr(adopted, name))
        known.base, known.wanted = known.newest.parts, merged
        if merged != known.base:
            self._saver.write()
        return bool(changed)
