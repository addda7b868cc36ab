"""The two chores that put a save on disk: one writes it, and the other syncs it."""

import errno
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.background import Lock
from game.background.chore import Chore
from game.background.work import Wait, WaitingWork
from game.storage import files, notices
from game.storage.chain import LOCK, SYNCING, Survey
from game.storage.document import Document, NewerVersionError
from game.storage.known_save import KnownSave
from game.words.notice import Notice

LOCK_PATIENCE = 1.0  # seconds for which another copy may hold the folder's lock
_LOCK_POLL = 0.002

_Result = TypeVar("_Result")


class Saver:
    """Writes and syncs the save in the background. Its public methods only ask for that, or wait for it."""

    def __init__(self, folder: Path, known: KnownSave) -> None:
        self.trouble: Notice | None = None  # why saving is impossible, for as long as it is
        self.has_written = False
        self._folder, self._known, self._chain = folder, known, known.chain
        self._writer = Chore("save-writer", self._write, self._update_trouble)
        self._syncer = Chore("save-syncer", self._sync, self._update_trouble)
        self._trouble_lock = Lock()
        self._unsynced_folders: set[Path] = set()
        self._sync_failed = self._write_anyway = False

    def write(self, *, even_if_unchanged: bool = False) -> None:
        self._write_anyway |= even_if_unchanged
        self._writer.ask()

    def follow_up(self, survey: Survey) -> None:
        """Start whatever the state of the folder calls for."""
        if obstacle := survey.obstacle:
            self._writer.error = obstacle
            self._update_trouble()
        if obstacle or survey.needs_rewriting or self._known.behind:
            self._writer.ask()
        elif survey.waiting:
            self._syncer.ask()

    def flush(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        written = self._writer.wait(timeout)
        return self._syncer.wait(deadline - time.monotonic()) and written

    def stop(self) -> None:
        self.has_written = False
        self._writer.stop()
        self._syncer.stop()

    def _update_trouble(self) -> None:
        with self._trouble_lock:
            error = self._writer.error or self._syncer.error
            if self.trouble and not error:
                self._known.tell(notices.RESUMED)
            self.trouble = notices.trouble(error) if error else None

    def _with_folder_locked(self, action: Callable[[Survey], _Result]) -> WaitingWork[_Result]:
        """Wait for the folder's lock, and call `action` with what the folder then holds."""
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                with self._known.lock, files.locked(self._chain.path(LOCK)):
                    survey = self._chain.survey()
                    self._known.take_in(survey)
                    if obstacle := survey.obstacle:
                        raise obstacle
                    self._chain.clear_leftovers(survey)
                    result = action(survey)
                    self._chain.note_files()  # or the main thread would read our own writing back
                    return result
            except files.LockedError:
                if time.monotonic() > deadline:
                    raise
            yield Wait(_LOCK_POLL)

    def _write(self) -> WaitingWork[None]:
        with self._known.lock:  # before so much as a lock file is made
            if link := self._chain.follow_link():
                raise link
            if self._known.newer_version and self._chain.survey().newer:
                raise NewerVersionError
        try:
            yield from self._with_folder_locked(self._write_changes)
        except FileNotFoundError:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._unsynced_folders.add(self._folder.parent)
            yield from self._with_folder_locked(self._write_changes)
        self._syncer.ask()

    def _write_changes(self, survey: Survey) -> None:
        known = self._known
        ours = known.wanted
        parts, stored = known.merged(ours), survey.document
        if self._write_anyway or survey.needs_rewriting or not stored or parts != stored.parts:
            document = Document(parts, known.newest.revision + 1)
            self._chain.write(survey, document)
            known.newest, self.has_written, self._write_anyway = document, True, False
        known.base, known.behind = ours, False

    def _sync(self) -> WaitingWork[None]:
        more = True
        while more:
            raw, more = yield from self._with_folder_locked(self._claim_oldest)
            if raw is not None:
                yield from self._commit(raw)
            for folder in list(self._unsynced_folders):
                files.sync_folder(folder)
                self._unsynced_folders.remove(folder)
        if self._known.behind:
            yield from self._with_folder_locked(self._write_changes)
            raise OSError(errno.EIO, "A file did not read back")  # the next try syncs the new one

    def _claim_oldest(self, survey: Survey) -> tuple[bytes | None, bool]:
        """Return the bytes of the file to sync, if there is one, and whether another waits behind it."""
        return self._chain.claim(survey) if survey.waiting else None, len(survey.waiting) > 1

    def _commit(self, raw: bytes) -> WaitingWork[None]:
        path = self._chain.path(SYNCING)
        rewrite, self._sync_failed = self._sync_failed, True
        files.sync_file(path, raw, rewrite=rewrite)
        self._sync_failed = False
        yield Wait(0)  # between frames, a frame and a newer save may come between the two syncs
        yield from self._with_folder_locked(partial(self._promote, raw))
        self._unsynced_folders.add(path.parent)

    def _promote(self, raw: bytes, survey: Survey) -> None:
        if SYNCING in survey.waiting and survey.found[SYNCING].raw == raw:  # else another copy did it
            self._chain.promote(survey)
