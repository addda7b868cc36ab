import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.lines import LONGEST_LINE, read_lines

LINES = ["A♠ K♦", "", "# 🂡", "last"]


def lines_of(data, size=1 << 16):
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    return list(read_lines(lambda: next(chunks, b"")))


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [(encoding, mark) for encoding in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")]
    + [("utf-32-le", "\ufeff"), ("utf-32-be", "\ufeff")],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_ending_in_chunks_of_any_size(encoding, mark, ending):
    for text in (ending.join(LINES), ending.join(LINES) + ending):
        for size in (1, 2, 3, 1000):
            assert lines_of((mark + text).encode(encoding), size) == LINES


@pytest.mark.parametrize(
    ("chunk", "line"), [(b"go\n", "go"), (b"go\r", "go"), (b"\n", ""), ("go\n".encode("utf-16"), "go")]
)
def test_a_line_comes_without_waiting_for_more(chunk, line):
    waiting = [chunk]
    assert next(read_lines(waiting.pop)) == line


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        (b"", []),
        (b"\xef\xbb\xbf", []),
        (b"x", ["x"]),
        (b"\xff", ["\ufffd"]),
        (b"a\xe9\nb\xe2\x99", ["a\ufffd", "b\ufffd"]),
        (b"a\n\xef\xbb\xbfb", ["a", "b"]),
        (b"a\r\r\n\nb", ["a", "", "", "b"]),
    ],
)
def test_odd_bytes(data, lines):
    assert lines_of(data) == lines_of(data, 1) == lines


@pytest.mark.parametrize("size", [1000, 1 << 20])
def test_a_long_line_is_cut_to_just_over_the_limit(size):
    data = b"\n".join([b"x" * LONGEST_LINE, b"y" * 100_000, b"z"])
    assert lines_of(data, size) == ["x" * LONGEST_LINE, "y" * (LONGEST_LINE + 1), "z"]


@given(data=st.binary().filter(lambda data: data[:1] not in b"\r\n"), size=st.integers(1, 5))
def test_chunks_make_no_difference(data, size):
    assert lines_of(data, size) == lines_of(data)
