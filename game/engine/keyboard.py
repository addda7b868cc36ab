"""Key events as controls, the same under any layout."""

import sys

import pygame

from game.engine.controls import DIGITS, KEYS, LETTERS, MODIFIERS, PUNCTUATION, Edge

_PICK_KEYS = range(pygame.KSCAN_1, pygame.KSCAN_5 + 1)
_SCANCODE_BIT = 1 << 30  # SDL's code for a key with no character is its scancode with this bit set
_BY_CHARACTER = {
    **{ord(letter): letter for letter in LETTERS + DIGITS},
    **{ord(mark): name for mark, name in PUNCTUATION.items()},
    pygame.K_RETURN: "return",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_TAB: "tab",
    pygame.K_SPACE: "space",
}
_KEYPAD_ARROWS = {
    "kp8": "up",
    "kp2": "down",
    "kp4": "left",
    "kp6": "right",
    "kp9": "pageup",
    "kp3": "pagedown",
}


def _key_name(key: int, scancode: int, text: str) -> str:
    """Name a key by its printed letter or sign, or for 1 to 5 and other alphabets by its place."""
    if scancode in _PICK_KEYS:
        return KEYS[scancode]
    if key & _SCANCODE_BIT:
        scancode = key ^ _SCANCODE_BIT
    elif text in ("+", "-"):
        return PUNCTUATION[text]
    return _BY_CHARACTER.get(key) or KEYS.get(scancode, f"code{scancode}")


def _with_modifier(name: str, held: int) -> str:
    if name in MODIFIERS or (held & pygame.KMOD_RALT and name in ("plus", "minus")):  # AltGr makes signs
        return name
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl-{name}"
    if held & pygame.KMOD_ALT:
        return f"alt-{name}"
    return "shift-tab" if name == "tab" and held & pygame.KMOD_SHIFT else name


def typed_text(control: str) -> str | None:
    """Return what a control puts into a text field, if anything."""
    if control == "key:backspace":
        return "\b"
    name = control.removeprefix("key:").removeprefix("kp")
    return name.upper() if len(name) == 1 else None


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[int, str] = {}  # a key comes up as the control it went down as

    def read(self, event: pygame.Event) -> list[Edge]:
        scancode = getattr(event, "scancode", 0)
        place = scancode or -event.key
        if event.type == pygame.KEYUP:
            return [Edge(self._held.pop(place), False, "keyboard")] if place in self._held else []
        if place in self._held:
            return []
        text, held = getattr(event, "unicode", ""), getattr(event, "mod", 0)
        name = _key_name(event.key, scancode, text)
        if not (held & pygame.KMOD_NUM or text.isdigit() or sys.platform == "darwin"):  # a Mac has no NumLock
            name = _KEYPAD_ARROWS.get(name, name)
        self._held[place] = f"key:{_with_modifier(name, held)}"
        return [Edge(self._held[place], True, "keyboard")]
