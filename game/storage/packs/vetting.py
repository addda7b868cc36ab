"""Holding a file to the limits without decoding it. A refusal reads on from the file's name."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage.packs.headers import HeaderError, Reader
from game.storage.packs.limits import MOST_BYTES, MOST_MEGABYTES, MOST_PIXELS, MOST_SECONDS
from game.storage.packs.names import PackError
from game.storage.packs.picture_headers import PictureHeader, read_picture_header
from game.storage.packs.sound_headers import read_seconds

# Encoders pad an MP3 by a few frames, which should not cost a sound of exactly the limit its place.
_PADDING_SECONDS = 0.25


@contextmanager
def _opened(path: Path) -> Iterator[Reader]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise PackError("is not a file")
        if status.st_size == 0:
            raise PackError("is empty")
        if status.st_size > MOST_BYTES:
            raise PackError(f"is over {MOST_MEGABYTES} MB")
        with path.open("rb") as file:
            yield Reader(file)
    except OSError as error:
        raise PackError("cannot be read") from error


def vet_picture(path: Path) -> PictureHeader:
    with _opened(path) as reader:
        try:
            header = read_picture_header(reader, path.suffix)
        except HeaderError as error:
            raise PackError("is not a readable picture") from error
    if max(header.width, header.height) > MOST_PIXELS:
        raise PackError(f"is over {MOST_PIXELS}x{MOST_PIXELS} pixels")
    return header


def vet_sound(path: Path) -> float:
    with _opened(path) as reader:
        try:
            seconds = read_seconds(reader)
        except HeaderError as error:
            raise PackError("is not a readable WAV, OGG or MP3") from error
    if seconds > MOST_SECONDS + _PADDING_SECONDS:
        raise PackError(f"is over {MOST_SECONDS} seconds")
    return seconds
