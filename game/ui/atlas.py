"""The sets of pictures in assets/art, which `python -m build.art` makes.

A set is a MessagePack map from each picture's name to its width, its height and its zlib-compressed pixels.
"""

import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

import msgspec
import pygame

from game.resources import ASSETS
from game.ui.theme import Colour

LAYOUT: Final = "BGRA"  # that of `clear_surface`, which is the quickest to draw
Packed = tuple[int, int, bytes]


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA, 32)


class Atlas(Mapping[str, pygame.Surface]):
    """Pictures by name, each unpacked when it is first wanted. They are shared: copy one to draw on it."""

    def __init__(self, file: bytes) -> None:
        self._packed: dict[str, Packed] = msgspec.msgpack.decode(file)
        self._pictures: dict[str, pygame.Surface] = {}

    def __getitem__(self, name: str) -> pygame.Surface:
        if name not in self._pictures:
            width, height, pixels = self._packed[name]
            self._pictures[name] = pygame.image.frombytes(zlib.decompress(pixels), (width, height), LAYOUT)
        return self._pictures[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


@cache
def load_atlas(name: str) -> Atlas:
    return Atlas((ASSETS / "art" / f"{name}.msgpack").read_bytes())


def tinted(mark: pygame.Surface, colour: Colour) -> pygame.Surface:
    """Return a copy of a black picture in `colour`. Its dark grey pixels become highlights."""
    result = mark.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return result
