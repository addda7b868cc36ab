"""Lines of text from a stream of bytes, in the encodings and line endings that people save."""

import codecs
import re
from collections.abc import Callable, Iterator

LONGEST_LINE = 4096  # characters; a longer line comes out cut to one more than this

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def read_lines(read: Callable[[], bytes]) -> Iterator[str]:
    """Every line without its ending, as soon as it is complete. Bad bytes become U+FFFD.

    `read` returns the next chunk that is available, and b"" at the end.
    """
    line = ""
    after_return = False
    for text in filter(None, _decoded(iter(read, b""))):
        # A CR ends its line at once, so the LF of a CRLF may come in the next chunk.
        first, *others = re.split("\r\n|\r|\n", text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        line = _extended(line, first)
        for other in others:
            yield line
            line = _extended("", other)
    if line:
        yield line


def _extended(line: str, more: str) -> str:
    # Files that were joined have a byte-order mark at the start of later lines too.
    return (line + more).lstrip("\ufeff")[: LONGEST_LINE + 1]


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        head += chunk
        if _shows_encoding(head):
            break
    decoder = codecs.getincrementaldecoder(_encoding(head))(errors="replace")
    yield decoder.decode(head)
    for chunk in chunks:
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _shows_encoding(head: bytes) -> bool:
    if len(head) == 1:
        return head in b"\r\n"  # a whole line, which must not wait for another
    return not any(mark.startswith(head) and mark != head for mark in _MARKS)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 gives itself away by the zero half of its first character.
    if head[:2].count(0) == 1:
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8"
