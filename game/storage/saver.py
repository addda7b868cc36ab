"""The disk's two threads: one writes each save, and the other syncs it."""

import errno
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage import files, notices
from game.storage.chain import LOCK, SYNCING, Survey
from game.storage.document import Document, NewerVersionError
from game.storage.known_save import KnownSave
from game.storage.worker import Worker


class Saver:
    """The public methods only signal the threads, or wait for them."""

    def __init__(self, folder: Path, known: KnownSave) -> None:
        self.trouble: str | None = None  # why saving is impossible, for as long as it is
        self.has_written = False
        self._folder, self._known, self._chain = folder, known, known.chain
        self._writer = Worker("save-writer", self._write, self._update_trouble)
        self._syncer = Worker("save-syncer", self._sync, self._update_trouble)
        self._folder_queue = threading.Lock()  # our threads wait here for the folder's lock
        self._trouble_lock = threading.Lock()
        self._unsynced_folders: set[Path] = set()
        self._sync_failed = self._write_anyway = False

    def write(self, *, even_if_unchanged: bool = False) -> None:
        self._write_anyway |= even_if_unchanged
        self._writer.wake()

    def follow_up(self, survey: Survey) -> None:
        """Start whatever the state of the folder calls for."""
        if obstacle := survey.obstacle:
            self._writer.error = obstacle
            self._update_trouble()
        if obstacle or survey.needs_rewriting or self._known.behind:
            self._writer.wake()
        elif survey.waiting:
            self._syncer.wake()

    def flush(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        written = self._writer.wait(deadline)
        return self._syncer.wait(deadline) and written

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

    @contextmanager
    def _locked_survey(self) -> Iterator[Survey]:
        with self._folder_queue, files.locked(self._chain.path(LOCK)), self._known.lock:
            survey = self._chain.survey()
            self._known.take_in(survey)
            if obstacle := survey.obstacle:
                raise obstacle
            self._chain.clear_leftovers(survey)
            yield survey
            self._chain.note_files()  # or the main thread would read our own writing back

    def _write(self) -> None:
        with self._known.lock:  # before so much as a lock file is made
            if link := self._chain.follow_link():
                raise link
            if self._known.newer_version and self._chain.survey().newer:
                raise NewerVersionError
        try:
            self._write_changes()
        except FileNotFoundError:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._unsynced_folders.add(self._folder.parent)
            self._write_changes()
        self._syncer.wake()

    def _write_changes(self) -> None:
        known = self._known
        with self._locked_survey() as survey:
            ours = known.wanted
            parts, stored = known.merged(ours), survey.document
            if self._write_anyway or survey.needs_rewriting or not stored or parts != stored.parts:
                document = Document(parts, known.newest.revision + 1)
                self._chain.write(survey, document)
                known.newest, self.has_written, self._write_anyway = document, True, False
            known.base, known.behind = ours, False

    def _sync(self) -> None:
        more = True
        while more:
            with self._locked_survey() as survey:
                raw = self._chain.claim(survey) if survey.waiting else None
                more = len(survey.waiting) > 1
            if raw is not None:
                self._commit(raw)
            for folder in list(self._unsynced_folders):
                files.sync_folder(folder)
                self._unsynced_folders.remove(folder)
        if self._known.behind:
            self._write_changes()
            raise OSError(errno.EIO, "A file did not read back")  # the next try syncs the new one

    def _commit(self, raw: bytes) -> None:
        path = self._chain.path(SYNCING)
        rewrite, self._sync_failed = self._sync_failed, True
        files.sync_file(path, raw, rewrite=rewrite)
        self._sync_failed = False
        with self._locked_survey() as survey:
            if SYNCING in survey.waiting and survey.found[SYNCING].raw == raw:  # else another copy did it
                self._chain.promote(survey)
        self._unsynced_folders.add(path.parent)
