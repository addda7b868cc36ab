"""Holding a file to the limits without decoding it. A refusal reads on from the file's name."""

import io
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.packs.limits import MOST_BYTES, MOST_MEGABYTES, MOST_PIXELS, MOST_SECONDS
from game.storage.packs.names import PackError
from game.storage.packs.picture_headers import HeaderError, PictureHeader, read_picture_header

# Encoders pad an MP3 by a few frames, which should not cost a sound of exactly the limit its place.
_PADDING_SECONDS = 0.25
_SOUND_TYPES = ("audio/wav", "audio/ogg", "audio/mpeg")


class _RationedFile(io.BufferedReader):
    """Seems to end after many reads, since a parser would search megabytes of rubbish a byte at a time."""

    _reads_left = 100_000

    def read(self, size: int | None = -1) -> bytes:
        self._reads_left -= 1
        return super().read(size) if self._reads_left > 0 else b""


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise PackError("is not a file")
        if status.st_size == 0:
            raise PackError("is empty")
        if status.st_size > MOST_BYTES:
            raise PackError(f"is over {MOST_MEGABYTES} MB")
        with _RationedFile(io.FileIO(path)) as file:
            yield file
    except OSError as error:
        raise PackError("cannot be read") from error


def vet_picture(path: Path) -> PictureHeader:
    with _opened(path) as file:
        try:
            header = read_picture_header(file, path.suffix)
        except HeaderError as error:
            raise PackError("is not a readable picture") from error
    if max(header.width, header.height) > MOST_PIXELS:
        raise PackError(f"is over {MOST_PIXELS}x{MOST_PIXELS} pixels")
    return header


def vet_sound(path: Path, is_music: bool = False) -> float:
    from tinytag import TinyTag, TinyTagException

    tag = TinyTag()
    with _opened(path) as file, suppress(TinyTagException):
        tag = TinyTag.get(file_obj=file, tags=False)
    seconds, kind = tag.duration or 0, tag.mime_type or ""
    if seconds <= 0 or not kind.startswith(_SOUND_TYPES):
        raise PackError("is not a readable WAV, OGG or MP3")
    if kind.startswith("audio/wav") and tag.bitrate:  # written to a pipe, it states the greatest length
        seconds = min(seconds, tag.filesize / (125 * tag.bitrate))
    if seconds > MOST_SECONDS + _PADDING_SECONDS and not is_music:  # music is streamed
        raise PackError(f"is over {MOST_SECONDS} seconds")
    return seconds
