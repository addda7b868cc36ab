"""The palette and the spacing unit."""

from functools import cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Colour: TypeAlias = tuple[int, int, int]

UNIT = 3  # the gap between things; margins and larger gaps are multiples of it
LINE = 10  # from one line of small text to the next
SMALLEST_TARGET = 14
THUMB = 33  # on a phone, this is 44 CSS pixels

CREAM: Colour = (253, 246, 227)
INK: Colour = (27, 27, 47)
GOLD: Colour = (255, 200, 69)
PALE_GOLD: Colour = (255, 234, 160)
DARK_GOLD: Colour = (185, 130, 26)
MINT: Colour = (125, 245, 176)
RED: Colour = (210, 47, 63)
DARK_RED: Colour = (142, 31, 56)
CORAL: Colour = (255, 150, 138)  # red that can be read on a dark panel
BLUE: Colour = (53, 88, 184)
GREEN: Colour = (24, 122, 62)
NAVY: Colour = (27, 35, 96)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

FELTS: dict[str, Colour] = {
    "green": (23, 105, 78),
    "teal": (20, 99, 112),
    "blue": (38, 80, 140),
    "purple": (88, 62, 134),
    "wine": (122, 42, 62),
    "brown": (108, 74, 48),
    "slate": (70, 80, 96),
}
# The patterned felts that the Circuit's rooms give, in their order. Each has a card back of the same name.
CLOTHS: dict[str, Colour] = {
    "meadow": (58, 102, 38),
    "pond": (18, 88, 98),
    "fort": (86, 82, 78),
    "den": (130, 60, 28),
    "palace": (116, 38, 96),
    "tower": (48, 42, 108),
}


class Theme(Struct, frozen=True):
    felt: Colour
    weave: Colour  # the pattern on the felt
    well: Colour  # an empty place on the felt
    panel: Colour
    button: Colour
    edge: Colour
    dim: Colour  # less important text
    text: Colour
    cloth: str = ""  # a key of CLOTHS, or none for plain felt
    high_contrast: bool = False
    room: int | None = None  # the room of the Circuit whose scenery shows through the felt


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@cache
def theme_for(background: str, high_contrast: bool) -> Theme:
    felt = (FELTS | CLOTHS)[background]
    if high_contrast:
        dark = mix(felt, BLACK, 0.55)
        light = mix(felt, WHITE, 0.7)
        well, button, dim = mix(felt, BLACK, 0.15), mix(felt, BLACK, 0.8), mix(felt, WHITE, 0.9)
        return Theme(dark, dark, well, BLACK, button, light, dim, WHITE, high_contrast=True)
    night, cloth = (9, 12, 16), background if background in CLOTHS else ""
    return Theme(
        felt=felt,
        weave=mix(felt, WHITE, 0.07) if cloth else mix(felt, night, 0.1),
        well=mix(felt, night, 0.36),
        panel=mix(felt, night, 0.73),
        button=mix(felt, (24, 30, 38), 0.45),
        edge=mix(felt, WHITE, 0.2),
        dim=mix(felt, WHITE, 0.62),
        text=CREAM,
        cloth=cloth,
    )


@cache
def room_theme(room: int, high_contrast: bool) -> Theme:
    """Return the colours of a room, numbered from 1. With high contrast it has no scenery."""
    theme = theme_for(list(CLOTHS)[room - 1], high_contrast)
    return theme if high_contrast else replace(theme, room=room)
