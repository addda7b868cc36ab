"""The size of a picture, from its header, in every format that pygame reads."""

import io
import math
import re
import struct
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

_MOST_PARTS = 20_000  # chunks or segments followed in one file
_TEXT_HEADER = 65536  # bytes searched in the formats that are text
_Size = tuple[int, ...]


class PictureHeader(NamedTuple):
    kind: str  # the format's usual suffix, whatever the file is called
    width: int
    height: int


class HeaderError(ValueError):
    """The file is cut short, damaged or of no known format."""


class _Reader:
    """Reads bytes and numbers at given offsets of a file that may be damaged."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._size = file.seek(0, io.SEEK_END)

    def read(self, offset: int, count: int) -> bytes:
        """Return `count` bytes, or fewer at the end of the file."""
        if offset >= self._size:
            return b""
        self._file.seek(offset)
        return self._file.read(min(count, self._size - offset))

    def numbers(self, offset: int, layout: str) -> tuple[int, ...]:
        size = struct.calcsize(layout)
        data = self.read(offset, size)
        if len(data) < size:
            raise HeaderError("cut short")
        return struct.unpack(layout, data)

    def number(self, offset: int, layout: str) -> int:
        return self.numbers(offset, layout)[0]


def read_picture_header(file: BinaryIO, suffix: str) -> PictureHeader:
    reader = _Reader(file)
    start = reader.read(0, 4096)
    for kind, signature, read_size in _FORMATS:
        # TGA has no signature, so only its suffix tells it from an icon or from rubbish.
        if re.match(signature, start, re.DOTALL) and (kind != "tga" or suffix.lower() == ".tga"):
            width, height = read_size(reader)
            if min(width, height) < 1:
                raise HeaderError("no pixels")
            return PictureHeader(kind, width, height)
    raise HeaderError("unknown format")


def _fixed(offset: int, layout: str) -> Callable[[_Reader], _Size]:
    return lambda reader: reader.numbers(offset, layout)


def _written(pattern: bytes, comment: bytes) -> Callable[[_Reader], _Size]:
    def read_size(reader: _Reader) -> _Size:
        match = re.search(pattern, re.sub(comment, b" ", reader.read(0, _TEXT_HEADER)))
        if match is None:
            raise HeaderError("no size")
        return int(match[1]), int(match[2])

    return read_size


def _jpeg(reader: _Reader) -> _Size:
    offset = 2
    for _ in range(_MOST_PARTS):
        lead, marker, length = reader.numbers(offset, ">BBH")
        if lead != 0xFF or marker in (0x00, 0xFF):  # padding between segments
            offset += 1
        elif 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            return reader.numbers(offset + 5, ">HH")[::-1]
        elif marker == 0x01 or 0xD0 <= marker <= 0xD8:  # these have no length
            offset += 2
        else:
            offset += 2 + length
    raise HeaderError("no frame")


def _gif(reader: _Reader) -> _Size:
    """Return the size of the first frame, which is all that SDL decodes."""
    flags = reader.number(10, "B")
    offset = 13 + (6 << (flags & 7) if flags & 0x80 else 0)
    in_extension = False
    for _ in range(_MOST_PARTS):
        byte = reader.number(offset, "B")
        if in_extension:
            offset += 1 + byte
            in_extension = byte != 0
        elif byte == ord(","):
            return reader.numbers(offset + 5, "<HH")
        else:
            in_extension = byte == ord("!")
            offset += 2 if in_extension else 1
    raise HeaderError("no frame")


def _bitmap(reader: _Reader, offset: int = 14) -> _Size:
    is_old = reader.number(offset, "<I") == 12
    width, height = reader.numbers(offset + 4, "<HH" if is_old else "<ii")
    return width, abs(height)  # negative when stored from the top down


def _icon(reader: _Reader) -> _Size:
    """Return the size of the largest picture inside. A bitmap's stated height counts its mask too."""
    sizes = [(0, 0)]
    for index in range(reader.number(4, "<H")):
        offset = reader.number(18 + 16 * index, "<I")
        if reader.read(offset, 4) == b"\x89PNG":
            width, height = reader.numbers(offset + 16, ">II")
            sizes.append((width, height))
        else:
            width, height = _bitmap(reader, offset)
            sizes.append((width, height // 2))
    return max(sizes, key=max)


def _webp(reader: _Reader) -> _Size:
    kind = reader.read(12, 4)
    if kind == b"VP8 ":
        return tuple(side & 0x3FFF for side in reader.numbers(26, "<HH"))
    if kind == b"VP8L":
        bits = reader.number(21, "<I")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if kind == b"VP8X":
        return tuple((reader.number(offset, "<I") >> 8) + 1 for offset in (23, 26))
    raise HeaderError("unknown WebP")


def _tiff(reader: _Reader) -> _Size:
    order = "<" if reader.read(0, 1) == b"I" else ">"
    is_big = reader.number(2, order + "H") == 43
    directory = reader.number(8, order + "Q") if is_big else reader.number(4, order + "I")
    count = reader.number(directory, order + ("Q" if is_big else "H"))
    first, stride, value_at = (8, 20, 12) if is_big else (2, 12, 8)
    sides: dict[int, int] = {}
    for index in range(min(count, _MOST_PARTS)):
        entry = directory + first + stride * index
        tag, value_type = reader.numbers(entry, order + "HH")
        if tag in (256, 257):
            layout = {1: "B", 3: "H", 8: "H", 16: "Q"}.get(value_type, "I")
            sides.setdefault(tag, reader.number(entry + value_at, order + layout))
        if len(sides) == 2:
            return sides[256], sides[257]
    raise HeaderError("no size")


def _pcx(reader: _Reader) -> _Size:
    left, top, right, bottom = reader.numbers(4, "<hhhh")
    return right - left + 1, bottom - top + 1


def _lbm(reader: _Reader) -> _Size:
    offset = 12
    for _ in range(_MOST_PARTS):
        if reader.read(offset, 4) == b"BMHD":
            return reader.numbers(offset + 8, ">HH")
        length = reader.number(offset + 4, ">I")
        offset += 8 + length + length % 2
    raise HeaderError("no size")


_SVG_NUMBER = rb"[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})(?:[eE][-+]?\d{1,2})?"
PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def _svg(reader: _Reader) -> _Size:
    """Return the stated size, or else the view box's. A drawing with neither counts as 1x1."""
    text = re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", reader.read(0, _TEXT_HEADER))
    tag = re.search(rb"<(?:svg:)?svg\b[^>]*", text)
    if tag is None:
        raise HeaderError("no drawing")
    attributes = dict(re.findall(rb"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", tag[0]))
    box = [float(number) for number in re.findall(_SVG_NUMBER, attributes.get(b"viewBox", b""))]
    sides = box[2:] if len(box) == 4 else [1.0, 1.0]
    for index, name in enumerate((b"width", b"height")):
        length = re.fullmatch(rb"(%b)\s*([a-z]*)" % _SVG_NUMBER, attributes.get(name, b"").strip())
        if length and length[2].decode() in PIXELS_PER_UNIT:
            sides[index] = float(length[1]) * PIXELS_PER_UNIT[length[2].decode()]
    return tuple(math.ceil(side) for side in sides)


_TWO_NUMBERS = rb"(\d{1,20})\s+(\d{1,20})"
_FORMATS: tuple[tuple[str, bytes, Callable[[_Reader], _Size]], ...] = (
    ("png", rb"\x89PNG", _fixed(16, ">II")),
    ("jpg", rb"\xff\xd8", _jpeg),
    ("gif", rb"GIF8[79]a", _gif),
    ("bmp", rb"BM", _bitmap),
    ("webp", rb"RIFF....WEBP", _webp),
    ("tif", rb"II[*+]\0|MM\0[*+]", _tiff),
    ("qoi", rb"qoif", _fixed(4, ">II")),
    ("xcf", rb"gimp xcf ", _fixed(14, ">II")),
    ("lbm", rb"FORM....(?:ILBM|PBM )", _lbm),
    ("pnm", rb"P[1-6][\s#]", _written(rb"\AP.\s+" + _TWO_NUMBERS, rb"#[^\r\n]*")),
    ("xv", rb"P7 332", _written(rb"\AP7 332\s+" + _TWO_NUMBERS, rb"#[^\r\n]*")),
    ("xpm", rb"/\* XPM \*/", _written(rb'"\s*' + _TWO_NUMBERS, rb"(?s)/\*.*?(?:\*/|\Z)")),
    ("tga", rb".[\0\1][\1\2\3\x09\x0a\x0b]", _fixed(12, "<HH")),
    ("ico", rb"\0\0[\1\2]\0", _icon),
    ("pcx", rb"\x0a[\0-\5][\0\1]", _pcx),
    ("svg", rb"(?:\xef\xbb\xbf)?\s*<", _svg),
)
