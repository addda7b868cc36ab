"""The learned weights: zlib-compressed little-endian 16-bit numbers, in one file for each score table."""

import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.resources import ASSETS
from game.rules.scoring import ScoreTable

FOLDER = ASSETS / "weights"
# Weights are whole numbers, so that every machine adds them up alike.
UNITS_PER_POINT = {"classic": 32, "american": 128, "english": 256}
_PIECE_BYTES = 1 << 16


class Model(NamedTuple):
    points: tuple[int, ...]
    units: int  # how many units of weight make one point
    weights: Sequence[int]


def weights_file(table: ScoreTable, folder: Path = FOLDER) -> Path:
    return folder / f"solitaire-{table.mode}.bin"


def pack(weights: Iterable[int]) -> bytes:
    numbers = array("h", weights)
    if sys.byteorder == "big":
        numbers.byteswap()
    return zlib.compress(numbers, level=9)


def unpack(packed: bytes) -> Sequence[int]:
    """Unpack a piece at a time, since the memory of a whole second copy would stay with the process."""
    numbers, stream = array("h"), zlib.decompressobj()
    while piece := stream.decompress(packed, _PIECE_BYTES):
        numbers.frombytes(piece)
        packed = stream.unconsumed_tail
    if not stream.eof:
        raise zlib.error("the weights are cut short")
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


@cache
def load(table: ScoreTable) -> Model:
    return Model(table.points, UNITS_PER_POINT[table.mode], unpack(weights_file(table).read_bytes()))
