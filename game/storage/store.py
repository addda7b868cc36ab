"""The player's profile, kept on disk as play goes on without ever making play wait."""

import errno
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage import files, notices
from game.storage.chain import BACKUP, LOCK, SAVE, SYNCING, Chain, Reading, Survey
from game.storage.document import Document, NewerVersionError, Parts, profile_of, snapshot
from game.storage.merge import merge
from game.storage.profile import Profile
from game.storage.worker import Worker

CLOSING_TIME = 0.5  # seconds, so that the program is gone within one
REFRESH_PATIENCE = 0.004  # seconds


class Store:
    """Its methods are for the main thread. One more thread writes, and another syncs."""

    def __init__(self, folder: Path, kind: type[Profile]) -> None:
        self.folder = folder
        self.trouble: str | None = None  # why saving is impossible, for as long as it is
        self._chain = Chain(folder, kind)
        self._notices: deque[str] = deque()
        self._writer = Worker("save-writer", self._write, self._update_trouble)
        self._syncer = Worker("save-syncer", self._sync, self._update_trouble)
        self._folder_turn = threading.Lock()  # our threads queue here for the folder's lock
        self._turn = threading.Lock()  # guards the chain, _base and _disk; never held during a sync
        self._trouble_turn = threading.Lock()
        self._unsynced: set[Path] = set()  # folders
        self._behind = False  # damage has left the folder older than _disk
        self._reported: Reading | None = None
        self._sync_failed = self._written = self._write_anyway = False

        self._seen = self._chain.signature()
        survey = self._steady_survey() or self._chain.survey()
        loaded = survey.found[survey.source] if survey.source and not survey.newer else Reading(b"")
        self.profile = loaded.profile or kind()
        self._wanted = snapshot(self.profile)  # as of the last save()
        self._base = self._wanted  # the last of those that has been merged into the disk's
        self._disk = loaded.document or Document(self._base)  # the newest that has been seen there
        self._newer = False
        self._report(survey, playing=False)
        self._see_to(survey)

    def save(self) -> None:
        """Have the profile written as it is now. Cheap, and it never raises."""
        parts = snapshot(self.profile)
        if parts != self._wanted:
            self._wanted = parts
            self._writer.wake()

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def refresh(self) -> bool:
        """Take over what another copy of the game has saved. True if that replaced a part of the profile."""
        if not self._turn.acquire(timeout=REFRESH_PATIENCE):
            return False  # a write is under way, and it will not undo anything either
        try:
            if self._chain.signature() != self._seen and (survey := self._steady_survey()):
                self._take_in(survey)
                if survey.newer or survey.needs_rewriting or self._behind:
                    self._see_to(survey)
            return self._disk.parts != self._base and self._adopt(self._disk.parts)
        finally:
            self._turn.release()

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait until everything saved so far has been synced. False if that failed or took too long."""
        deadline = time.monotonic() + timeout
        written = self._writer.wait(deadline)
        return self._syncer.wait(deadline) and written

    def close(self) -> bool:
        """Save, flush and stop. What a slow card has not synced by then is found at the next start."""
        started = time.monotonic()
        self.save()
        saved = self.flush(CLOSING_TIME)
        if saved and self._written and time.monotonic() - started < CLOSING_TIME / 4:
            self._write_anyway = True  # which makes the last good copy as new as the save
            self._writer.wake()
            self.flush(started + CLOSING_TIME - time.monotonic())
            self._written = False
        self._writer.stop()
        self._syncer.stop()
        return saved

    def _steady_survey(self) -> Survey | None:
        """A survey without the lock, which is only true if no file moved while it was made."""
        for _ in range(3):
            before = self._chain.signature()
            survey = self._chain.survey()
            if self._chain.signature() == before:
                self._seen = before
                return survey
        return None

    def _take_in(self, survey: Survey) -> None:
        self._report(survey, playing=True)
        if survey.newer:
            return
        document = survey.document
        if survey.fell_back or self._behind:
            self._behind = document is None or document.revision < self._disk.revision
        if document and not self._behind:
            self._disk = document

    def _report(self, survey: Survey, *, playing: bool) -> None:
        """Tell of each faulty file once, however often it is met before it is set aside."""
        culprit = survey.found.get(SAVE) or survey.found.get(BACKUP)
        is_news = survey.newer != self._newer or culprit != self._reported or not playing
        if is_news and (notice := notices.findings(survey, playing=playing)):
            self._tell(notice)
        self._reported, self._newer = culprit, survey.newer

    def _see_to(self, survey: Survey) -> None:
        if survey.newer:
            self._writer.error = NewerVersionError()
            self._update_trouble()
        if survey.newer or survey.needs_rewriting or self._behind:
            self._writer.wake()
        elif survey.waiting:
            self._syncer.wake()

    def _adopt(self, theirs: Parts) -> bool:
        ours = snapshot(self.profile)
        merged = self._merge(ours, theirs)
        changed = [name for name in ours if merged[name] != ours[name]]
        adopted = profile_of(merged, type(self.profile))
        for name in changed:
            setattr(self.profile, name, getattr(adopted, name))
        self._base, self._wanted = theirs, merged
        if merged != theirs:
            self._writer.wake()
        return bool(changed)

    def _merge(self, ours: Parts, theirs: Parts) -> Parts:
        merged = merge(self._base, ours, theirs)
        titles = {record.name: record.title for record in self.profile.records}
        for name in merged.overruled:
            self._tell(notices.overruled(titles.get(name, "a setting")))
        return merged.parts

    def _tell(self, notice: str) -> None:
        if notice not in list(self._notices):
            self._notices.append(notice)

    def _update_trouble(self) -> None:
        with self._trouble_turn:
            error = self._writer.error or self._syncer.error
            if self.trouble and not error:
                self._tell(notices.RESUMED)
            self.trouble = notices.trouble(error) if error else None

    @contextmanager
    def _locked_survey(self) -> Iterator[Survey]:
        with self._folder_turn, files.locked(self.folder / LOCK), self._turn:
            survey = self._chain.survey()
            self._take_in(survey)
            if survey.newer:
                raise NewerVersionError
            self._chain.clear_leftovers(survey)
            yield survey
            self._seen = self._chain.signature()  # or `refresh` would read our own writing back

    def _write(self) -> None:
        if self._newer:
            with self._turn:
                if self._chain.survey().newer:
                    raise NewerVersionError  # without so much as making a lock file
        try:
            self._write_changes()
        except FileNotFoundError:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._unsynced.add(self.folder.parent)
            self._write_changes()
        self._syncer.wake()

    def _write_changes(self) -> None:
        with self._locked_survey() as survey:
            ours = self._wanted
            parts = self._merge(ours, self._disk.parts)
            stored = survey.document
            if self._write_anyway or survey.needs_rewriting or not stored or parts != stored.parts:
                document = Document(parts, self._disk.revision + 1)
                self._chain.write(survey, document)
                self._disk, self._written, self._write_anyway = document, True, False
            self._base, self._behind = ours, False

    def _sync(self) -> None:
        more = True
        while more:
            with self._locked_survey() as survey:
                raw = self._chain.claim(survey) if survey.waiting else None
                more = len(survey.waiting) > 1
            if raw is not None:
                self._commit(raw)
            for folder in list(self._unsynced):
                files.sync_folder(folder)
                self._unsynced.remove(folder)
        if self._behind:
            self._write_changes()
            raise OSError(errno.EIO, "A file did not read back")  # the next try syncs the new one

    def _commit(self, raw: bytes) -> None:
        rewrite, self._sync_failed = self._sync_failed, True
        files.sync_file(self.folder / SYNCING, raw, rewrite=rewrite)
        self._sync_failed = False
        with self._locked_survey() as survey:
            if SYNCING in survey.waiting and survey.found[SYNCING].raw == raw:  # else another copy did it
                self._chain.promote(survey)
        self._unsynced.add(self.folder)
