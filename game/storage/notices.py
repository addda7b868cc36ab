"""What the player is told about saving. The smallest screen may show only the first 44 characters."""

import errno
import os
from pathlib import Path

from game.storage.chain import BACKUP, SAVE, BrokenLinkError, Survey
from game.storage.document import DEEPEST_NESTING, LARGEST_FILE, Damage, NewerVersionError
from game.storage.files import LockedError, exists
from game.text import printable
from game.words import Phrase, later
from game.words.notice import Notice, notice

RESUMED = notice(later("Saving works again."))
NEWER = notice(
    later("Save is from a newer version: not saving."),
    later("It is left untouched."),
    later("Update the game to use it."),
)
_KEPT = later("The original is kept in the data folder.")

_BY_ERROR_NUMBER = {
    errno.ENOSPC: later("Cannot save: the disk is full"),
    errno.EDQUOT: later("Cannot save: the disk quota is used up"),
    errno.EFBIG: later("Cannot save: the file size limit is reached"),
    errno.EROFS: later("Cannot save: the disk is read-only"),
    errno.EIO: later("Cannot save: the disk reports an error"),
}


def trouble(error: Exception) -> Notice:
    """Say why the game cannot be saved."""
    if isinstance(error, NewerVersionError):
        return notice(later("Cannot save: file is from a newer version"))
    if isinstance(error, LockedError):
        # Translators: another running copy of the game.
        return notice(later("Cannot save: another copy is in the way"))
    if isinstance(error, BrokenLinkError):
        return notice(
            later("Cannot save: {file} links to no file.", file=SAVE),
            later("The link is kept."),
            later("It leads to {path}", path=printable(str(error))),
        )
    if not (isinstance(error, OSError) and error.errno):
        return notice(_in_the_systems_words(repr(error)))
    if error.errno in _BY_ERROR_NUMBER:
        return notice(_BY_ERROR_NUMBER[error.errno])
    blamed = error.filename2 if error.filename2 and os.path.lexists(error.filename2) else error.filename
    return notice(_blame(error, Path(blamed)) if blamed else _in_the_systems_words(str(error.strerror)))


def _in_the_systems_words(cause: str) -> Phrase:
    # Translators: the cause is the operating system's own message.
    return later("Cannot save: {cause}", cause=printable(cause))


def _blame(error: OSError, path: Path) -> Phrase:
    """Name the file or folder that is in the way, and what is wrong with it."""
    nearest = next((each for each in (path, *path.parents) if os.path.lexists(each)), path)
    name = printable(nearest.name or str(nearest))
    if not exists(nearest):
        return later("Cannot save: {name} links to nothing", name=name)
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return later("Cannot save: {name} is a file, not a folder", name=name)
    if error.errno == errno.EISDIR:
        return later("Cannot save: {name} is a folder, not a file", name=name)
    if error.errno in (errno.EACCES, errno.EPERM):
        folder = nearest if nearest != path else path.parent
        if nearest != path or not os.access(folder, os.W_OK):
            return later("Cannot save: the folder {name} is not writable", name=printable(folder.name))
        return later("Cannot save: no permission for {name}", name=name)
    return _in_the_systems_words(f"{path.name}: {error.strerror}")


def overruled(game: str | Phrase | None) -> Notice:
    """Say that another copy's change to a game, or with None to a setting, has replaced this copy's."""
    return notice(
        later("Another copy changed {game} first.", game=game)
        if game
        else later("Another copy changed a setting first."),
        later("Its change stands, in place of the one made here."),
    )


def findings(survey: Survey, *, playing: bool) -> Notice | None:
    """Say what is wrong with the files, if anything. While `playing`, the game is the last good copy."""
    if survey.newer:
        return NEWER
    for name in (SAVE,) if survey.document else (SAVE, BACKUP):
        if (reading := survey.found.get(name)) and reading.damage:
            return notice(_after_damage(survey, playing), damaged(name, reading.damage, reading.cause), _KEPT)
    if survey.source == BACKUP and not playing:
        return notice(later("Save missing: last good copy loaded."))
    if survey.document and survey.document.flaws:
        key, *others = survey.document.flaws
        left_out = (
            later("Bad value in the save left out: {key} and {count} more.", key=key, count=len(others))
            if others
            else later("Bad value in the save left out: {key}.", key=key)
        )
        return notice(left_out, _KEPT)
    return None


def damaged(file: str, damage: Damage, cause: str = "") -> Phrase:
    """Say why nothing in a file can be used."""
    return {
        Damage.UNREADABLE: later("{file} cannot be read ({cause}).", file=file, cause=cause),
        Damage.EMPTY: later("{file} is empty.", file=file),
        Damage.TOO_LARGE: later("{file} is larger than {size} MiB.", file=file, size=LARGEST_FILE >> 20),
        Damage.TOO_MANY_VALUES: later("{file} holds too many values.", file=file),
        Damage.TOO_MANY_FLAWS: later("{file} holds too many bad values.", file=file),
        Damage.TOO_DEEP: later("{file} is nested more than {depth} deep.", file=file, depth=DEEPEST_NESTING),
        Damage.NOT_JSON: later("{file} is cut short or is not JSON.", file=file),
        Damage.NOT_A_SAVE: later("{file} is not a save file.", file=file),
        Damage.NO_VERSION: later("{file} states no known version.", file=file),
        Damage.UNFORESEEN: later("{file} cannot be understood ({cause}).", file=file, cause=cause),
    }[damage]


def _after_damage(survey: Survey, playing: bool) -> Phrase:
    if playing:
        return later("Save damaged: saving it again.")
    if survey.document:
        return later("Save damaged: last good copy loaded.")
    return later("Save damaged, no good copy: starting anew.")
