"""Keeping what was made from a player's file, for as long as that file is unchanged.

A copy that is missing, damaged or cannot be written is no error: it is made again.
"""

import zlib
from contextlib import suppress
from pathlib import Path

from game import __version__

FOLDER = "cache"
MOST_COPIES = 250
MOST_BYTES = 40_000  # in each copy
_SUFFIX = ".card"
_SAMPLE = 4096


def fingerprint(source: Path) -> bytes:
    """Return bytes that change when the file does. Raises OSError.

    They include some of its content, since a memory card keeps times coarsely.
    """
    status = source.stat()
    with source.open("rb") as file:
        file.seek(status.st_size // 2)
        sample = zlib.crc32(file.read(_SAMPLE))
    return ascii(
        (__version__, source.name, status.st_size, status.st_mtime_ns, status.st_ctime_ns, sample)
    ).encode()


class Cache:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / FOLDER
        self._in_use: set[Path] = set()

    def read(self, key: bytes) -> bytes | None:
        path = self._path(key)
        with suppress(OSError, zlib.error):
            if path.is_file() and path.stat().st_size <= MOST_BYTES:
                unpacker = zlib.decompressobj()
                content = unpacker.decompress(path.read_bytes(), MOST_BYTES)
                if unpacker.eof and content.startswith(key):  # at its end, zlib has checked the sum
                    return content.removeprefix(key)
        return None

    def write(self, key: bytes, content: bytes) -> None:
        path = self._path(key)
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            self._make_room()
            path.unlink(missing_ok=True)
            path.write_bytes(zlib.compress(key + content))

    def _path(self, key: bytes) -> Path:
        path = self._folder / f"{zlib.crc32(key):08x}{_SUFFIX}"
        self._in_use.add(path)
        return path

    def _make_room(self) -> None:
        """Delete the oldest copies, but none in use, since a handheld's clock may restart at each boot."""
        others = set(self._folder.glob(f"*{_SUFFIX}")) - self._in_use
        newest_first = sorted(others, key=lambda path: -path.lstat().st_mtime)
        for path in newest_first[max(MOST_COPIES - len(self._in_use), 0) :]:
            path.unlink()
