"""The page's keys, pointers and wheel, posted as SDL's events. Pads are left to SDL."""

import pygame

from game.engine.controls import SCANCODES
from game.engine.geometry import Pair
from game.engine.posting import post

_SCANCODE_BIT = 1 << 30  # SDL's code for a key with no character is its scancode with this bit set
# A browser's `code` for a key, in small letters, is our name for it after a prefix, or else is listed here.
_PREFIXES = {"key": "", "digit": "", "arrow": "", "numpad": "kp", "audiovolume": "volume"}
_NAMES = {
    "enter": "return",
    "equal": "equals",
    "bracketleft": "lbracket",
    "bracketright": "rbracket",
    "numpadenter": "kp-enter",
    "numpadadd": "kp-plus",
    "numpadsubtract": "kp-minus",
    **{
        f"{theirs}{side}": f"{side[0]}{ours}"
        for theirs, ours in {"control": "ctrl", "shift": "shift", "alt": "alt", "meta": "gui"}.items()
        for side in ("left", "right")
    },
}
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}
_MOUSE = {"down": pygame.MOUSEBUTTONDOWN, "up": pygame.MOUSEBUTTONUP, "move": pygame.MOUSEMOTION}
_FINGER = {"down": pygame.FINGERDOWN, "up": pygame.FINGERUP, "move": pygame.FINGERMOTION}


def key(down: bool, code: str, text: str, modifiers: str) -> None:
    """`code` and `text` are a key event's `code` and `key`, and `modifiers` is such as "shift ctrl"."""
    name = _name(code.lower())
    if name not in SCANCODES:
        return
    scancode, typed = SCANCODES[name], text if len(text) == 1 else ""
    by_character = typed and not name.startswith("kp")
    post(
        pygame.KEYDOWN if down else pygame.KEYUP,
        key=ord(typed.lower()[0]) if by_character else scancode | _SCANCODE_BIT,
        scancode=scancode,
        unicode=typed,
        mod=sum(_MODIFIERS[each] for each in modifiers.split()),
    )


def mouse(stage: str, position: Pair, button: int) -> None:
    """`stage` is "down", "move" or "up". A browser counts the buttons from 0, and SDL from 1."""
    post(_MOUSE[stage], pos=position, button=button + 1)


def finger(stage: str, position: Pair, number: int, window: Pair) -> None:
    x, y = (pixel / max(1, side - 1) for pixel, side in zip(position, window, strict=True))
    post(_FINGER[stage], x=x, y=y, finger_id=number)


def wheel(notches: float) -> None:
    """Turn the wheel down, or up for less than 0."""
    post(pygame.MOUSEWHEEL, x=0, y=0, precise_y=-notches)


def _name(code: str) -> str:
    if code in _NAMES:
        return _NAMES[code]
    renamed = (
        ours + code.removeprefix(theirs) for theirs, ours in _PREFIXES.items() if code.startswith(theirs)
    )
    return next(renamed, code)
