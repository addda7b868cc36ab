"""The names of keys and buttons.

A control is "key:NAME" on a keyboard, "pad:NAME" on a gamepad, or "joy:NUMBER" on a pad that SDL has no
mapping for. The names are stored in the player's bindings, so they never change.
"""

from typing import NamedTuple

LETTERS = "abcdefghijklmnopqrstuvwxyz"
DIGITS = "1234567890"
DIRECTIONS = ("up", "down", "left", "right")
MOST_CODES = 512

PUNCTUATION = {
    "+": "plus",
    "-": "minus",
    "=": "equals",
    "[": "lbracket",
    "]": "rbracket",
    "\\": "backslash",
    ";": "semicolon",
    "'": "quote",
    "`": "backquote",
    ",": "comma",
    ".": "period",
    "/": "slash",
}
MODIFIERS = ("lctrl", "lshift", "lalt", "lgui", "rctrl", "rshift", "ralt", "rgui")

# By scancode, which is a key's place on a US keyboard. Any other key is named "codeN".
KEYS = {
    **dict(enumerate(LETTERS + DIGITS, 4)),
    **dict(enumerate(("return", "escape", "backspace", "tab", "space"), 40)),
    **dict(enumerate((PUNCTUATION[mark] for mark in "-=[]\\\\;'`,./"), 45)),
    57: "capslock",
    **dict(enumerate((f"f{number}" for number in range(1, 13)), 58)),
    **dict(enumerate(("pause", "insert", "home", "pageup", "delete", "end", "pagedown"), 72)),
    **dict(enumerate(("right", "left", "down", "up"), 79)),
    **dict(enumerate(("kp-minus", "kp-plus", "kp-enter", *(f"kp{digit}" for digit in DIGITS)), 86)),
    **dict(enumerate(("mute", "volumeup", "volumedown"), 127)),
    **dict(enumerate(MODIFIERS, 224)),
}
SCANCODES = {name: scancode for scancode, name in reversed(KEYS.items())}

# In the order of SDL's controller buttons.
PAD_BUTTONS = (
    *("a", "b", "x", "y", "select", "guide", "start", "l3", "r3", "l1", "r1", *DIRECTIONS),
    *("misc", "p1", "p2", "p3", "p4", "touchpad"),
)
PAD_TRIGGERS = ("l2", "r2")


class Edge(NamedTuple):
    """A control going down or coming up."""

    control: str
    down: bool
    unit: int | str  # the pad's instance number, "keyboard" or "mouse"
    part: str = ""  # tells the stick from the d-pad


def family(control: str) -> str:
    return control.partition(":")[0]


def _is_code(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 3 and int(text) < MOST_CODES


def is_control(control: str) -> bool:
    kind, _, name = control.partition(":")
    if kind == "key":
        return name in KEYS.values() or name == "plus" or (name.startswith("code") and _is_code(name[4:]))
    if kind == "pad":
        return name in (*PAD_BUTTONS, *PAD_TRIGGERS, "menu")  # the last is a handheld's own
    return kind == "joy" and _is_code(name)
