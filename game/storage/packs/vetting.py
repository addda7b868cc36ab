"""Checking a file against the limits without decoding it. Each check raises BadFileError."""

import io
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.packs.limits import MOST_BYTES, MOST_PIXELS, MOST_SECONDS
from game.storage.packs.picture_headers import HeaderError, PictureHeader, read_picture_header
from game.storage.packs.problems import BadFileError, Fault

# Encoders pad an MP3 by a few frames, which should not cost a sound of exactly the limit its place.
_PADDING_SECONDS = 0.25
_SOUND_TYPES = ("audio/wav", "audio/ogg", "audio/mpeg")


class _FileWithReadLimit(io.BufferedReader):
    """A file that seems to end after many reads, so that no parser crawls through megabytes."""

    _reads_left = 100_000

    def read(self, size: int | None = -1) -> bytes:
        self._reads_left -= 1
        return super().read(size) if self._reads_left > 0 else b""


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise BadFileError(Fault.NOT_A_FILE)
        if status.st_size == 0:
            raise BadFileError(Fault.EMPTY)
        if status.st_size > MOST_BYTES:
            raise BadFileError(Fault.TOO_MANY_BYTES)
        with _FileWithReadLimit(io.FileIO(path)) as file:
            yield file
    except OSError as error:
        raise BadFileError(Fault.UNREADABLE) from error


def vet_picture(path: Path) -> PictureHeader:
    with _opened(path) as file:
        try:
            header = read_picture_header(file, path.suffix)
        except HeaderError as error:
            raise BadFileError(Fault.NOT_A_PICTURE) from error
    if max(header.width, header.height) > MOST_PIXELS:
        raise BadFileError(Fault.TOO_MANY_PIXELS)
    return header


def vet_sound(path: Path, is_music: bool = False) -> float:
    """Return a sound's length in seconds."""
    from tinytag import TinyTag, TinyTagException

    tag = TinyTag()
    with _opened(path) as file, suppress(TinyTagException):
        tag = TinyTag.get(file_obj=file, tags=False)
    seconds, kind = tag.duration or 0, tag.mime_type or ""
    if seconds <= 0 or not kind.startswith(_SOUND_TYPES):
        raise BadFileError(Fault.NOT_A_SOUND)
    if kind.startswith("audio/wav") and tag.bitrate:  # one written to a pipe claims the greatest length
        seconds = min(seconds, tag.filesize / (125 * tag.bitrate))
    if seconds > MOST_SECONDS + _PADDING_SECONDS and not is_music:  # music is streamed
        raise BadFileError(Fault.TOO_LONG)
    return seconds
