"""Reading a few bytes here and there from a file that may be damaged."""

import io
import struct
from typing import BinaryIO

MOST_PARTS = 20_000  # chunks or segments followed in one file


class HeaderError(ValueError):
    """The file is cut short, damaged or of no known format."""


class Reader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.size = file.seek(0, io.SEEK_END)

    def read(self, offset: int, count: int) -> bytes:
        """Up to `count` bytes: fewer at the end of the file."""
        if offset >= self.size:
            return b""
        self._file.seek(offset)
        return self._file.read(min(count, self.size - offset))

    def numbers(self, offset: int, layout: str) -> tuple[int, ...]:
        size = struct.calcsize(layout)
        data = self.read(offset, size)
        if len(data) < size:
            raise HeaderError("cut short")
        return struct.unpack(layout, data)

    def number(self, offset: int, layout: str) -> int:
        return self.numbers(offset, layout)[0]
