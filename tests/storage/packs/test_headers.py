import contextlib
import io
import math
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.packs.picture_headers import HeaderError, read_picture_header
from game.storage.packs.problems import BadFileError
from game.storage.packs.vetting import vet_sound
from tests.storage.packs.files import PICTURE_SAMPLES, SAMPLES, SOUND_SAMPLES, write, write_wav

MP3_FRAME = b"\xff\xfb\x90\x00" + bytes(413)  # 128 kbit/s at 44100 Hz
FRAME_SECONDS = 1152 / 44100


def size_of(data, suffix=""):
    return read_picture_header(io.BytesIO(data), suffix)[1:]


@pytest.fixture(scope="module")
def seconds_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("sounds") / "sound"
    return lambda data: vet_sound(write(path, data))


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each(PICTURE_SAMPLES)
def test_the_header_gives_the_size(path):
    assert size_of(path.read_bytes(), path.suffix) == (12, 16)


@each(SOUND_SAMPLES)
def test_the_header_gives_the_length(seconds_of, path):
    assert 0.5 <= seconds_of(path.read_bytes()) <= 0.65


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ('width="2.5in" height="3.5in"', (240, 336)),
        ("width='75pt' height = '1e4px'", (100, 10000)),
        ('stroke-width="9" viewBox="-5,-5 200.5 300"', (201, 300)),
        ('width="100%" height="100%" viewBox="0 0 20 30"', (20, 30)),
        ("", (1, 1)),
    ],
)
def test_svg_sizes(attributes, size):
    assert size_of(f'\ufeff<!-- <svg width="7"> -->\n<svg {attributes}></svg>'.encode()) == size


def test_a_gif_is_as_large_as_its_frame_whatever_its_screen():
    screen = b"GIF89a" + struct.pack("<HHBBB", 1, 1, 0, 0, 0)
    comment = b"!\xfe\x02,,\x00"
    assert size_of(screen + comment + b"," + struct.pack("<4H", 0, 0, 9000, 8000)) == (9000, 8000)


def test_a_jpeg_is_not_mistaken_for_its_thumbnail():
    thumbnail = (SAMPLES / "plain.jpg").read_bytes()
    exif = b"\xff\xe1" + struct.pack(">H", len(thumbnail) + 2) + thumbnail
    assert size_of(b"\xff\xd8" + exif + b"\xff\xff\xc0" + struct.pack(">HBHH", 17, 8, 5000, 6000)) == (
        6000,
        5000,
    )


def test_a_wav_written_to_a_pipe_is_as_long_as_its_samples(seconds_of, tmp_path):
    data = write_wav(tmp_path / "a.wav", 2).read_bytes()
    assert seconds_of(data[:40] + b"\xff\xff\xff\xff" + data[44:]) == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize("frames", [100, 1100])
def test_mp3_frames_are_counted_past_a_tag(seconds_of, frames):
    tag = b"ID3\3\0\0" + bytes([0, 0, 6, 66]) + MP3_FRAME * 2
    assert seconds_of(tag + MP3_FRAME * frames) == pytest.approx(frames * FRAME_SECONDS, rel=0.001)


@pytest.mark.parametrize("data", [b"", bytes(999), b"\xff" * 999, b"<html>Not found</html>", b"ID3"])
def test_rubbish_is_neither_picture_nor_sound(seconds_of, data):
    with pytest.raises(HeaderError):
        size_of(data)
    with pytest.raises(BadFileError):
        seconds_of(data)


def test_rubbish_is_not_searched_to_its_end(seconds_of):
    with pytest.raises(BadFileError, match="NOT_A_SOUND"):
        seconds_of(b"ID3\3" + bytes(6) + b"\xff" * 1_000_000 + MP3_FRAME * 50)


_NEW_BYTES = st.binary(max_size=8) | st.sampled_from(
    [b"\xff" * 8, b"\xff" * 4, bytes(4), b"9" * 5000, b"1e99"]
)
_EDITS = st.lists(
    st.tuples(st.integers(0, 64) | st.integers(0, 4000), st.integers(0, 8), _NEW_BYTES), max_size=4
)
_ENDS = st.none() | st.integers(0, 300)


def mutated(path, edits, end):
    data = bytearray(path.read_bytes())
    for place, removed, new in edits:
        place %= len(data)
        data[place : place + (removed or len(new))] = new
        data = data or bytearray(1)
    return bytes(data[:end])


@pytest.mark.slow
@each(PICTURE_SAMPLES)
@given(_EDITS, _ENDS)
def test_a_damaged_picture_has_a_size_or_is_refused(path, edits, end):
    with contextlib.suppress(HeaderError):
        assert min(size_of(mutated(path, edits, end), path.suffix)) >= 1


@pytest.mark.slow
@each(SOUND_SAMPLES)
@given(_EDITS, _ENDS)
def test_a_damaged_sound_has_a_length_or_is_refused(seconds_of, path, edits, end):
    with contextlib.suppress(BadFileError):
        assert 0 < seconds_of(mutated(path, edits, end)) < math.inf
