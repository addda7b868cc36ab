"""What the player is told about saving. The smallest screen may show only the first 44 characters."""

import errno

from game.storage.chain import BACKUP, SAVE, Survey
from game.storage.document import NewerVersionError
from game.storage.files import LockedError

RESUMED = "Saving works again."
NEWER = "Save is from a newer version: not saving. It is left untouched. Update the game to use it."
_KEPT = "The original is kept in the data folder."

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EFBIG: "the file size limit is reached",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the folder is not writable",
    errno.EPERM: "the folder is not writable",
    errno.ENOTDIR: "the data folder is a file",
    errno.EEXIST: "the data folder is a file",
    errno.ENOENT: "the data folder is missing",
    errno.EIO: "the disk reports an error",
}


def trouble(error: Exception) -> str:
    if isinstance(error, NewerVersionError):
        return "Cannot save: file is from a newer version"
    if isinstance(error, LockedError):
        return "Cannot save: another copy is in the way"
    if isinstance(error, OSError) and error.errno:
        return f"Cannot save: {_CAUSES.get(error.errno, error.strerror)}"
    return f"Cannot save: {error!r}"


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
