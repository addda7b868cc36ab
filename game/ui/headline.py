"""Large gilt letters like the logo's.

They have capitals, digits, a few marks and a no-break space. Other words, and long ones, are in the large
font, gilded.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.atlas import clear_surface, load_atlas
from game.ui.captions import Label
from game.ui.font import LARGE
from game.ui.motion import arc, portion
from game.ui.painter import Painter
from game.ui.theme import DARK_RED, GOLD, INK, PALE_GOLD
from game.ui.widgets import draw_large

SMALL_HEIGHT, LARGE_HEIGHT = 22, 35
_SHEETS = {LARGE_HEIGHT: "headline-large", SMALL_HEIGHT: "headline-small"}
_DROP = 40
_FALL = 0.45  # the share of the animation that one letter's fall takes


class Headline(NamedTuple):
    letters: tuple[tuple[Surface, int, int], ...]  # each with its place from the top left
    size: tuple[int, int]


@lru_cache(maxsize=8)
def headline(words: str, width: int, height: int) -> Headline | None:
    """Lay words out in the largest gilt letters that fit. Returns None if none do."""
    for line_height, alphabet in _alphabets(set(words.upper()) - {" "}):
        if line_height > height:
            continue
        lines = list(_lines(words.upper(), alphabet, line_height // 3, width))
        widest = max(length for _, length in lines)
        if widest <= width and len(lines) * line_height <= height:
            letters = tuple(
                (letter, x + (widest - length) // 2, row * line_height + min(0, line_height - letter.height))
                for row, (line, length) in enumerate(lines)
                for letter, x in line
            )
            return Headline(letters, (widest, len(lines) * line_height))
    return None


def _alphabets(characters: set[str]) -> Iterator[tuple[int, Mapping[str, Surface]]]:
    """List the alphabets that have these characters, the largest first, each after its height."""
    if characters <= load_atlas(_SHEETS[LARGE_HEIGHT]).keys():
        yield from ((height, load_atlas(sheet)) for height, sheet in _SHEETS.items())
    yield SMALL_HEIGHT, {character: _gilded(character) for character in characters}


def _gilded(character: str) -> Surface:
    """Return a character of the large font with a gold face, a red side and a dark outline."""
    face = LARGE.render(character, PALE_GOLD)
    lower = LARGE.descent + LARGE.height // 2
    face.blit(LARGE.render(character, GOLD), (0, face.height - lower), (0, face.height - lower, *face.size))
    letter, outline = clear_surface((face.width + 2, face.height + 4)), LARGE.render(character, INK)
    letter.fblits([(outline, (x, y)) for x in range(3) for y in range(5)])
    letter.fblits([(LARGE.render(character, DARK_RED), (1, y)) for y in (2, 3)])
    letter.blit(face, (1, 1))
    return letter


def _lines(
    words: str, alphabet: Mapping[str, Surface], space: int, width: int
) -> Iterator[tuple[list[tuple[Surface, int]], int]]:
    line: list[tuple[Surface, int]] = []
    x = 0
    for word in filter(None, words.split(" ")):
        if line and x + sum(alphabet[character].width for character in word) > width:
            yield line, x - space
            line, x = [], 0
        for character in word:
            line.append((alphabet[character], x))
            x += alphabet[character].width
        x += space
    yield line, x - space


def draw_headline(
    painter: Painter, room: Rect, words: str, progress: float = 1, window: Rect | None = None
) -> None:
    """Draw centred words whose letters drop into `window` from left to right.

    Words that do not fit in gilt letters are drawn in the ordinary font, without moving.
    """
    laid_out = headline(words, *room.size)
    if laid_out is None:
        draw_large(painter, room, words, GOLD)
        return
    rect = Rect((0, 0), laid_out.size)
    rect.center = room.center
    for letter, x, y in laid_out.letters:
        start = (1 - _FALL) * x / rect.width
        if fall := portion(progress, start, start + _FALL):
            height = round(_DROP * (1 - portion(fall, 0, 0.55) ** 2)) + arc(portion(fall, 0.55, 1), 4)
            if height and window:
                painter.blit_within(letter, (rect.x + x, rect.y + y - height), window)
            else:
                painter.blit(letter, (rect.x + x, rect.y + y - height))
    if progress:
        painter.labels.append(Label(words, rect, room))
