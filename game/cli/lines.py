"""Lines of text from a stream of bytes, in the encodings and line endings that people save."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from itertools import chain

LONGEST_LINE = 4096  # characters; a longer line comes out cut to one more than this


def read_lines(read: Callable[[], bytes]) -> Iterator[str]:
    """Yield every line without its ending, as soon as it is complete. Bad bytes become U+FFFD.

    `read` returns the next chunk that is available, and b"" at the end.
    """
    line = ""
    after_return = False
    for text in _decoded(iter(read, b"")):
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
        if len(head) >= 4 or head.endswith((b"\r", b"\n")):  # a whole line must not wait for more
            break
    return codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), errors="replace")
