"""What the player is told about saving. The smallest screen may show only the first 44 characters."""

import errno
import os
from pathlib import Path

from game.storage.chain import BACKUP, SAVE, BrokenLinkError, Survey
from game.storage.document import NewerVersionError
from game.storage.files import LockedError, exists
from game.text import printable

RESUMED = "Saving works again."
NEWER = "Save is from a newer version: not saving. It is left untouched. Update the game to use it."
_KEPT = "The original is kept in the data folder."

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EFBIG: "the file size limit is reached",
    errno.EROFS: "the disk is read-only",
    errno.EIO: "the disk reports an error",
}


def trouble(error: Exception) -> str:
    if isinstance(error, NewerVersionError):
        return "Cannot save: file is from a newer version"
    if isinstance(error, LockedError):
        return "Cannot save: another copy is in the way"
    if isinstance(error, BrokenLinkError):
        return f"Cannot save: {SAVE} links to no file. The link is kept. It leads to {printable(str(error))}"
    if isinstance(error, OSError) and error.errno:
        blamed = error.filename2 if error.filename2 and os.path.lexists(error.filename2) else error.filename
        cause = _CAUSES.get(error.errno) or (_blame(error, Path(blamed)) if blamed else str(error.strerror))
        return f"Cannot save: {printable(cause)}"
    return f"Cannot save: {error!r}"


def _blame(error: OSError, path: Path) -> str:
    """The file or folder that is in the way, and what is wrong with it."""
    nearest = next((each for each in (path, *path.parents) if os.path.lexists(each)), path)
    name = nearest.name or str(nearest)
    if not exists(nearest):
        return f"{name} links to nothing"
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return f"{name} is a file, not a folder"
    if error.errno == errno.EISDIR:
        return f"{name} is a folder, not a file"
    if error.errno in (errno.EACCES, errno.EPERM):
        folder = nearest if nearest != path else path.parent
        if nearest != path or not os.access(folder, os.W_OK):
            return f"the folder {folder.name} is not writable"
        return f"no permission for {name}"
    return f"{path.name}: {error.strerror}"


def overruled(title: str) -> str:
    return f"Another copy changed {title} first. Its change stands, in place of the one made here."


def findings(survey: Survey, *, playing: bool) -> str | None:
    """What is wrong with the files, if anything. While `playing`, the game itself is the last good copy."""
    if survey.newer:
        return NEWER
    for name in (SAVE,) if survey.document else (SAVE, BACKUP):
        if name in survey.found and (fault := survey.found[name].fault):
            return f"{_after_damage(survey, playing)} {name} {fault}. {_KEPT}"
    if survey.source == BACKUP and not playing:
        return "Save missing: last good copy loaded."
    if survey.document and (flaws := survey.document.flaws):
        more = f" and {len(flaws) - 1} more" if flaws[1:] else ""
        return f"Bad value in the save left out: {flaws[0]}{more}. {_KEPT}"
    return None


def _after_damage(survey: Survey, playing: bool) -> str:
    if playing:
        return "Save damaged: saving it again."
    return (
        "Save damaged: last good copy loaded."
        if survey.document
        else "Save damaged, no good copy: starting anew."
    )
