"""The length of a WAV, OGG or MP3 sound, from its headers."""

import re

from game.storage.packs.headers import MOST_PARTS, HeaderError, Reader


def read_seconds(reader: Reader) -> float:
    start = reader.read(0, 12)
    if start[:4] == b"RIFF" and start[8:] == b"WAVE":
        seconds = _wav(reader)
    elif start[:4] == b"OggS":
        seconds = _ogg(reader)
    elif start[:3] == b"ID3" or _MP3_FRAME.match(start):
        seconds = _mp3(reader)
    else:
        raise HeaderError("unknown format")
    if seconds <= 0:
        raise HeaderError("no sound")
    return seconds


_UNCOMPRESSED = (1, 3, 6, 7, 0xFFFE)  # integers, floats, A-law, mu-law, and any of them with a long header


def _wav(reader: Reader) -> float:
    bytes_per_second = 0
    for name, offset, length in reader.chunks("<"):
        if name == b"fmt ":
            encoding, channels, rate, stated, _, bits = reader.numbers(offset, "<HHIIHH")
            bytes_per_second = rate * channels * bits // 8 if encoding in _UNCOMPRESSED else stated
        elif name == b"data" and bytes_per_second:
            # A recorder that writes to a pipe states the greatest length there is.
            return min(length, reader.size - offset) / bytes_per_second
    raise HeaderError("no sound")


def _ogg(reader: Reader) -> float:
    """Every page is visited, since a file may hold several streams, one after the other."""
    earlier = seconds = 0.0
    offset = rate = 0
    for _ in range(MOST_PARTS):
        if reader.read(offset, 4) != b"OggS" or offset + 27 > reader.size:
            return earlier + seconds
        flags, samples, segments = reader.numbers(offset + 5, "<Bq12xB")
        body = offset + 27 + segments
        if flags & 2:  # a stream's first page
            earlier, seconds, rate = earlier + seconds, 0.0, _ogg_rate(reader, body)
        if rate:
            seconds = max(seconds, samples / rate)
        offset = body + sum(reader.read(offset + 27, segments))
    return earlier + seconds


def _ogg_rate(reader: Reader, offset: int) -> int:
    codec = reader.read(offset, 8)
    if codec.startswith(b"\x01vorbis"):
        return reader.number(offset + 12, "<I")
    if codec.startswith(b"\x7fFLAC"):
        return reader.number(offset + 27, ">I") >> 12
    if codec == b"OpusHead":
        return 48000
    raise HeaderError("unknown codec")


# The sync bits, then no reserved version, layer, bit rate or sample rate.
_THIRD_BYTES = bytes(byte for byte in range(0x10, 0xF0) if byte & 0x0C != 0x0C)
_MP3_FRAME = re.compile(rb"\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff][%b]" % re.escape(_THIRD_BYTES))
_MP3_WINDOW = 2**21  # holds more than the longest allowed sound at the highest bit rate
_KILOBITS = {  # by whether it is MPEG-1, and by layer
    (True, 1): (32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448),
    (True, 2): (32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),
    (True, 3): (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
    (False, 1): (32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256),
    (False, 2): (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
    (False, 3): (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
}


def _mp3(reader: Reader) -> float:
    """Frames are counted, since their bit rates may differ. Past a point the rest is estimated."""
    start = _after_id3_tags(reader)
    data = reader.read(start, _MP3_WINDOW)
    seconds, offset = 0.0, 0
    for _ in range(MOST_PARTS):
        frame = _MP3_FRAME.search(data, offset)
        if frame is None:
            offset = len(data)
            break
        length, duration = _mp3_frame(frame[0])
        end = frame.start() + length
        # Bytes in a tag can look like a frame: a real one touches the one before or the one after.
        if frame.start() == offset or _MP3_FRAME.match(data, end):
            seconds, offset = seconds + duration, end
        else:
            offset = frame.end()
    return seconds * max(1, (reader.size - start) / max(offset, 1))


def _after_id3_tags(reader: Reader) -> int:
    offset = 0
    for _ in range(MOST_PARTS):
        if reader.read(offset, 3) != b"ID3":
            break
        sevens = reader.numbers(offset + 6, "4B")
        offset += 10 + sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(sevens)))
    return offset


def _mp3_frame(header: bytes) -> tuple[int, float]:
    """A frame's length in bytes and in seconds."""
    version, layer = header[1] >> 3 & 3, 4 - (header[1] >> 1 & 3)
    is_mpeg1 = version == 3
    rate = (44100, 48000, 32000)[header[2] >> 2 & 3] // {3: 1, 2: 2, 0: 4}[version]
    samples = 384 if layer == 1 else 1152 if is_mpeg1 or layer == 2 else 576
    bits_per_second = 1000 * _KILOBITS[is_mpeg1, layer][(header[2] >> 4) - 1]
    slot, padding = 4 if layer == 1 else 1, header[2] >> 1 & 1
    return (samples * bits_per_second // (8 * slot * rate) + padding) * slot, samples / rate
