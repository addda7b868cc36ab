"""The files that a save passes through: NEXT, SYNCING, SAVE and last BACKUP, each time by a rename.

A sync may take longer than a save may wait. So a save is first written as NEXT without one, which is enough
to outlive a kill, and it is synced as SYNCING while later saves take its place as NEXT. The newest complete
file of the chain is the state of the game. If SAVE is a link, the whole chain lies beside what it leads to.
"""

import os
from binascii import crc32
from pathlib import Path

from msgspec import Struct

from game.storage import files
from game.storage.document import (
    LARGEST_FILE,
    Damage,
    DamagedError,
    Document,
    NewerVersionError,
    decode,
    encode,
)
from game.storage.profile import Profile

SAVE = "save.json"
SCRATCH, NEXT, SYNCING, BACKUP = (f"{SAVE}.{stage}" for stage in ("tmp", "next", "sync", "bak"))
LOCK = "save.lock"
_NEWEST_FIRST = (NEXT, SYNCING, SAVE)  # read in the order in which files move, so that none is missed


class BrokenLinkError(Exception):
    """SAVE is a link that leads to no file, as when a drive is not mounted. Its text is where it points."""


class Reading(Struct, frozen=True):
    """The result of reading one file of the chain."""

    raw: bytes
    document: Document | None = None
    profile: Profile | None = None  # as decoded, which spares the start a second decoding
    damage: Damage | None = None  # why there is no document
    cause: str = ""  # the system's own words for that, if it has any
    newer: bool = False

    @property
    def undamaged(self) -> bool:
        return self.document is not None and not self.document.flaws


class Survey(Struct, frozen=True):
    """What the folder holds."""

    found: dict[str, Reading]
    waiting: list[str]  # those of NEXT and SYNCING that are on their way to becoming SAVE, newest first
    broken_link: BrokenLinkError | None = None

    @property
    def obstacle(self) -> Exception | None:
        """Why nothing may be written."""
        return NewerVersionError() if self.newer else self.broken_link

    @property
    def source(self) -> str | None:
        """The name of the newest file that can be used."""
        names = (*self.waiting, SAVE, BACKUP)
        return next((name for name in names if name in self.found and self.found[name].document), None)

    @property
    def document(self) -> Document | None:
        return self.found[self.source].document if self.source else None

    @property
    def newer(self) -> bool:
        return any(reading.newer for reading in self.found.values())

    @property
    def fell_back(self) -> bool:
        """Whether something newer than `document` may have been lost."""
        return self.source == BACKUP or any(reading.damage for reading in self.found.values())

    @property
    def leftovers(self) -> list[str]:
        """Files that a power cut left unfinished, or that a save put there by the player has overtaken."""
        return [name for name in (NEXT, SYNCING) if name in self.found and name not in self.waiting]

    @property
    def needs_rewriting(self) -> bool:
        if self.source in (None, BACKUP):
            return SAVE in self.found or BACKUP in self.found
        return self.document is not None and bool(self.document.flaws)


class Chain:
    """Reads and moves the files. One thread at a time uses it, and needs the folder's lock to change any."""

    def __init__(self, folder: Path, kind: type[Profile]) -> None:
        self._kind = kind
        self._save = folder / SAVE
        self._paths = _paths_beside(self._save)
        self._seen: list[object] = []
        self._known: list[Reading] = []  # so that no file is decoded twice, and our own never
        self._last_save = b""  # what SAVE held when it could last be read

    def path(self, name: str) -> Path:
        return self._paths[name]

    def follow_link(self) -> BrokenLinkError | None:
        """Follow SAVE if it is a link, and return an error if it leads to no file."""
        target = Path(os.path.realpath(self._save)) if files.is_link(self._save) else self._save
        if files.is_link(target):  # a loop can never lead anywhere, so it is only a damaged file
            target = self._save
        if target != self._paths[SAVE]:
            self._paths = _paths_beside(target)
        if target != self._save and not files.is_plain(target):
            between_renames = not os.path.lexists(target) and files.is_plain(self._paths[SYNCING])
            if not (between_renames or files.is_plain(target)):  # again, as the rename may just have come
                return BrokenLinkError(str(target))
        return None

    def note_files(self) -> None:
        self._seen = self._signature()

    def has_changed(self) -> bool:
        """Say whether any file has changed since the last `note_files` or `steady_survey`."""
        return self._signature() != self._seen

    def steady_survey(self) -> Survey | None:
        """Survey the folder without its lock. Return None if files keep moving meanwhile."""
        for _ in range(3):
            before = self._signature()
            survey = self.survey()
            if self._signature() == before:
                self._seen = before
                return survey
        return None

    def survey(self) -> Survey:
        if broken_link := self.follow_link():
            return Survey({}, [], broken_link)
        found = {name: reading for name in _NEWEST_FIRST if (reading := self._read(name))}
        survey = Survey(
            found, [name for name in (NEXT, SYNCING) if _follows(found.get(name), found.get(SAVE))]
        )
        if survey.source is None and (backup := self._read(BACKUP)):
            found[BACKUP] = backup
        return survey

    def clear_leftovers(self, survey: Survey) -> None:
        for name in survey.leftovers:
            files.discard(self._paths[name])

    def write(self, survey: Survey, document: Document) -> None:
        """Make `document` the newest of the chain."""
        ahead = [self._last_save, *([survey.found[SYNCING].raw] if SYNCING in survey.waiting else [])]
        document = document._replace(follows=tuple(map(crc32, ahead)))
        raw = encode(document)
        files.write_new(self._paths[SCRATCH], raw)
        self._paths[SCRATCH].replace(self._paths[NEXT])
        self._remember(Reading(raw, document))

    def claim(self, survey: Survey) -> bytes:
        """See that the oldest waiting file is SYNCING, and return its bytes."""
        oldest = survey.waiting[-1]
        if oldest == NEXT:
            self._paths[NEXT].replace(self._paths[SYNCING])
        return survey.found[oldest].raw

    def promote(self, survey: Survey) -> None:
        """Make SYNCING, which has been synced, the save. Only an undamaged file is ever overwritten."""
        if (old := survey.found.get(SAVE)) and not old.undamaged:
            files.set_aside(self._paths[SAVE])
        elif old:
            if (backup := self._read(BACKUP)) and not backup.undamaged:
                files.set_aside(self._paths[BACKUP])
            self._paths[SAVE].replace(self._paths[BACKUP])
        self._paths[SYNCING].replace(self._paths[SAVE])
        self._last_save = survey.found[SYNCING].raw

    def _signature(self) -> list[object]:
        return [files.signature(path) for path in (self._paths[NEXT], self._paths[SYNCING], self._save)]

    def _read(self, name: str) -> Reading | None:
        try:
            raw = self._read_bytes(name)
        except OSError as error:
            return Reading(b"", damage=Damage.UNREADABLE, cause=str(error.strerror))
        if raw is None:
            return None
        if name == SAVE:
            self._last_save = raw
        reading = next((known for known in self._known if known.raw == raw), None) or _interpret(
            raw, self._kind
        )
        self._remember(reading)
        return reading

    def _read_bytes(self, name: str) -> bytes | None:
        try:
            return files.read(self._paths[name], LARGEST_FILE + 1)
        except OSError:  # read twice, so that one failed read does not set a good file aside
            return files.read(self._paths[name], LARGEST_FILE + 1)

    def _remember(self, reading: Reading) -> None:
        others = [known for known in self._known if known is not reading]
        self._known = [reading, *others[: len(self._paths)]]


def _paths_beside(save: Path) -> dict[str, Path]:
    stages = {name: Path(f"{save}{name.removeprefix(SAVE)}") for name in (SCRATCH, *_NEWEST_FIRST, BACKUP)}
    return stages | {LOCK: save.parent / f"{save.stem}.lock"}


def _interpret(raw: bytes, kind: type[Profile]) -> Reading:
    try:
        return Reading(raw, *decode(raw, kind))
    except DamagedError as error:
        return Reading(raw, damage=error.damage)
    except NewerVersionError:
        return Reading(raw, newer=True)
    except Exception as error:  # tripping a migration or a check must not keep the game from starting
        return Reading(raw, damage=Damage.UNFORESEEN, cause=type(error).__name__)


def _follows(waiting: Reading | None, save: Reading | None) -> bool:
    if waiting is None or waiting.document is None:
        return False
    return save is None or save.document is None or crc32(save.raw) in waiting.document.follows
