"""Reading a few bytes here and there from a file that may be damaged."""

import io
import struct
from collections.abc import Iterator
from typing import BinaryIO

MOST_PARTS = 20_000  # chunks, segments or pages followed in one file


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

    def chunks(self, byte_order: str) -> Iterator[tuple[bytes, int, int]]:
        """The name, offset and stated length of each chunk of a RIFF or IFF file."""
        offset = 12
        for _ in range(MOST_PARTS):
            if offset + 8 > self.size:
                return
            length = self.number(offset + 4, byte_order + "I")
            yield self.read(offset, 4), offset + 8, length
            offset += 8 + length + length % 2
