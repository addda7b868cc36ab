"""The short names by which prompts call keys and buttons."""

from game.engine.actions import Action, Device
from game.engine.controls import PUNCTUATION
from game.words import later_as, tr_as

_MARKS = {name: mark for mark, name in PUNCTUATION.items()}
_KEYS = {
    "return": later_as("key", "Enter"),
    "escape": later_as("key", "Esc"),
    "backspace": later_as("key", "Bksp"),
    "tab": later_as("key", "Tab"),
    "space": later_as("key", "Space"),
    "capslock": later_as("key", "Caps"),
    "pause": later_as("key", "Pause"),
    "insert": later_as("key", "Insert"),
    "home": later_as("key", "Home"),
    "pageup": later_as("key", "PgUp"),
    "delete": later_as("key", "Delete"),
    "end": later_as("key", "End"),
    "pagedown": later_as("key", "PgDn"),
    "up": later_as("key", "Up"),
    "down": later_as("key", "Down"),
    "left": later_as("key", "Left"),
    "right": later_as("key", "Right"),
    "kp-enter": later_as("key", "Num-Enter"),
    "mute": later_as("key", "Mute"),
    "volumeup": later_as("key", "Vol+"),
    "volumedown": later_as("key", "Vol-"),
    "lctrl": later_as("key", "Lctrl"),
    "lshift": later_as("key", "Lshift"),
    "lalt": later_as("key", "Lalt"),
    "lgui": later_as("key", "Lgui"),
    "rctrl": later_as("key", "Rctrl"),
    "rshift": later_as("key", "Rshift"),
    "ralt": later_as("key", "Ralt"),
    "rgui": later_as("key", "Rgui"),
}
_BUTTONS = {
    "select": later_as("gamepad button", "SELECT"),
    "menu": later_as("gamepad button", "MENU"),
    "guide": later_as("gamepad button", "GUIDE"),
    "start": later_as("gamepad button", "START"),
    "up": later_as("gamepad button", "UP"),
    "down": later_as("gamepad button", "DOWN"),
    "left": later_as("gamepad button", "LEFT"),
    "right": later_as("gamepad button", "RIGHT"),
    "misc": later_as("gamepad button", "MISC"),
    "touchpad": later_as("gamepad button", "TOUCHPAD"),
}
# The devices whose controls cannot be rebound.
GESTURES = {
    Device.WHEEL: {
        Action.SELECT: later_as("jog wheel gesture", "Press"),
        Action.NEXT: later_as("jog wheel gesture", "Turn"),
        Action.PREV: later_as("jog wheel gesture", "Turn"),
        Action.BACK: later_as("jog wheel gesture", "Hold"),
        Action.SPEECH_MENU: later_as("jog wheel gesture", "Hold"),
    },
    Device.MOUSE: {
        Action.SELECT: later_as("mouse gesture", "Click"),
        Action.BACK: later_as("mouse gesture", "R-click"),
    },
    Device.TOUCH: {Action.SELECT: later_as("touch gesture", "Tap")},
}


def control_label(control: str) -> str:
    """Return what is printed on a key or button, in short."""
    kind, _, name = control.partition(":")
    if kind == "joy":
        # Translators: B is short for button.
        return tr_as("gamepad button", "B{number}", number=int(name) + 1)
    if kind == "pad" and name.startswith("select-"):
        return f"{_BUTTONS['select']}-{control_label(control.replace('select-', ''))}"
    if kind == "pad":
        return str(_BUTTONS.get(name) or name.upper())
    return _key_label(name)


def _key_label(name: str) -> str:
    if name in _KEYS or name in _MARKS:
        return str(_KEYS.get(name) or _MARKS[name])
    match name.split("-", 1):
        case ["ctrl", key]:
            return tr_as("key", "Ctrl-{key}", key=_key_label(key))
        case ["alt", key]:
            return tr_as("key", "Alt-{key}", key=_key_label(key))
        case ["shift", key]:
            return tr_as("key", "Shift-{key}", key=_key_label(key))
    if name.startswith("kp"):
        # Translators: a key of the numeric keypad, such as Num4 or Num+.
        return tr_as("key", "Num{key}", key=_key_label(name.removeprefix("kp").removeprefix("-")))
    if name.startswith("code"):
        # Translators: a key that has no name.
        return tr_as("key", "Key{number}", number=name.removeprefix("code"))
    return name.upper()  # a letter, a digit, or such as F1
