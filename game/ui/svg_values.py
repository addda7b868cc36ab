"""The lengths, colours and view boxes of SVG."""

import re
from collections.abc import Mapping

import pygame

from game.storage.packs.picture_headers import PIXELS_PER_UNIT
from game.storage.packs.problems import BadFileError, Fault

Size = tuple[float, float]

_NUMBER = r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_LENGTH = re.compile(rf"({_NUMBER})\s*([a-z%]*)")
# pygame has the names of X11, which SVG shares but for these.
_OTHER_COLOURS = {
    "green": "#008000",
    "gray": "#808080",
    "grey": "#808080",
    "maroon": "#800000",
    "purple": "#800080",
    "transparent": "#00000000",
}


def length(text: str, whole: float = 1) -> float:
    """Return the first length in `text`, in pixels. A percentage is a share of `whole`."""
    match = _LENGTH.match(text)
    units = PIXELS_PER_UNIT | {"%": whole / 100, "em": 16}
    if match is None or match[2] not in units:
        raise BadFileError(Fault.SVG_STYLE)
    return float(match[1]) * units[match[2]]


def colour(text: str) -> tuple[str, float]:
    """Return any colour of SVG as `#rrggbb` and an opacity."""
    text = _OTHER_COLOURS.get(text.lower(), text.lower()).partition("icc-color")[0].strip()
    if re.fullmatch(r"#\w{3,4}", text):
        text = "#" + "".join(2 * digit for digit in text[1:])
    parts = [match[0] for match in _LENGTH.finditer(text)]
    try:
        if text.startswith("rgb"):
            red, green, blue = (round(min(length(part, 255), 255)) for part in parts[:3])
            found = pygame.Color(red, green, blue)
        elif text.startswith("hsl"):
            hue, saturation, lightness = map(float, re.findall(_NUMBER, text)[:3])
            found = pygame.Color.from_hsla(hue % 360, saturation, lightness, 100)
        else:
            found, parts = pygame.Color(text), []
    except ValueError as error:
        raise BadFileError(Fault.SVG_STYLE) from error
    return f"#{found.r:02x}{found.g:02x}{found.b:02x}", length(parts[3]) if parts[3:] else found.a / 255


def view_box(attributes: Mapping[str, str]) -> list[float]:
    """Return an element's view box as left, top, width and height, or an empty list if it has none."""
    box = [float(number) for number in re.findall(_NUMBER, attributes.get("viewBox", ""))]
    return box if len(box) == 4 and min(box[2:]) > 0 else []


def fit_view_box(attributes: Mapping[str, str], size: Size) -> tuple[str, Size]:
    """Return the transform that fits an element's view box into `size`, and the size as seen from inside."""
    if not (box := view_box(attributes)):
        return "", size
    left, top, width, height = box
    across, down = size[0] / width, size[1] / height
    fit = attributes.get("preserveAspectRatio", "").lower()
    if fit != "none":
        across = down = max(across, down) if "slice" in fit else min(across, down)
    x = (size[0] - width * across) * (0 if "xmin" in fit else 1 if "xmax" in fit else 0.5)
    y = (size[1] - height * down) * (0 if "ymin" in fit else 1 if "ymax" in fit else 0.5)
    return f"matrix({across} 0 0 {down} {x - left * across} {y - top * down})", (width, height)
