"""What each key and button means: the standard meanings, and the player's own on top of them."""

from collections.abc import Mapping

from game.engine.actions import PICKS, Action, Device, Press
from game.engine.control_labels import GESTURES, control_label
from game.engine.controls import DIRECTIONS, family, is_control
from game.words import Phrase, later

WHEEL_BUTTON = "mouse:middle"
RIGHT_BUTTON = "mouse:right"
QUIT_CHORD = "pad:select-start"

_ARROWS = tuple(Action(direction) for direction in DIRECTIONS)
MOVEMENT = frozenset((*_ARROWS, Action.NEXT, Action.PREV))

REBINDABLE: tuple[Action, ...] = (
    *(Action.SELECT, Action.BACK, Action.GO, Action.HINT, Action.UNDO, Action.MENU, Action.PAUSE),
    *(Action.NEXT, Action.PREV, *_ARROWS, Action.MORE, Action.LESS, Action.QUICK, *PICKS),
    *(Action.FULLSCREEN, Action.QUIT),
)

# The key of each, and the pad's button that does it while Select is held.
_SPEECH = {
    Action.SPEECH: ("f2", "y"),
    Action.SPEECH_MENU: ("m", "l1"),
    Action.SAY_AGAIN: ("r", "a"),
    Action.SAY_LINES: ("l", "x"),
    Action.SAY_SCORE: ("s", "b"),
    Action.SAY_KEYS: ("k", "r1"),
    Action.READ_NEXT: ("n", "down"),
    Action.READ_PREV: ("b", "up"),
}

# Prompts name the first control listed for an action.
STANDARD: dict[str, tuple[Action, ...]] = {
    **{f"{kind}:{arrow}": (arrow,) for kind in ("key", "pad") for arrow in _ARROWS},
    "key:return": (Action.SELECT,),
    "key:kp-enter": (Action.SELECT,),
    "key:escape": (Action.MENU, Action.BACK),
    "key:backspace": (Action.BACK,),
    "key:pagedown": (Action.NEXT,),
    "key:tab": (Action.NEXT,),
    "key:pageup": (Action.PREV,),
    "key:shift-tab": (Action.PREV,),
    "key:g": (Action.GO,),
    "key:h": (Action.HINT,),
    "key:u": (Action.UNDO,),
    "key:ctrl-z": (Action.UNDO,),
    "key:p": (Action.PAUSE,),
    "key:space": (Action.QUICK,),
    "key:plus": (Action.MORE,),
    "key:equals": (Action.MORE,),
    "key:kp-plus": (Action.MORE,),
    "key:minus": (Action.LESS,),
    "key:kp-minus": (Action.LESS,),
    "key:6": (Action.LESS,),  # where a French keyboard has its minus
    **{f"key:{row}{number}": (pick,) for row in ("", "kp") for number, pick in enumerate(PICKS, 1)},
    "key:kp2": (Action.PICK_2, Action.DOWN),
    "key:kp4": (Action.PICK_4, Action.LEFT),
    "key:kp6": (Action.RIGHT,),
    "key:kp8": (Action.UP,),
    "key:f11": (Action.FULLSCREEN,),
    "key:alt-return": (Action.FULLSCREEN,),
    "key:alt-kp-enter": (Action.FULLSCREEN,),
    "key:ctrl-q": (Action.QUIT,),
    "pad:a": (Action.SELECT,),
    "pad:b": (Action.UNDO, Action.BACK),
    "pad:x": (Action.GO,),
    "pad:y": (Action.HINT,),
    "pad:l1": (Action.PREV,),
    "pad:r1": (Action.NEXT,),
    "pad:l2": (Action.LESS,),
    "pad:r2": (Action.MORE,),
    "pad:start": (Action.MENU,),
    "pad:menu": (Action.MENU, Action.BACK),
    QUIT_CHORD: (Action.QUIT,),
    "joy:0": (Action.SELECT,),
    "joy:1": (Action.UNDO, Action.BACK),
    "joy:2": (Action.GO,),
    "joy:3": (Action.HINT,),
    "joy:4": (Action.PREV,),
    "joy:5": (Action.NEXT,),
    "joy:7": (Action.MENU,),  # Start is the eighth button on some pads and the tenth on others
    "joy:9": (Action.MENU,),
    **{f"key:{key}": (action,) for action, (key, _) in _SPEECH.items()},
    **{f"pad:select-{button}": (action,) for action, (_, button) in _SPEECH.items()},
}

_POINTER = {
    WHEEL_BUTTON: Press((Action.SELECT,), Device.WHEEL),
    RIGHT_BUTTON: Press((Action.BACK,), Device.MOUSE),
}
_JOG = {
    "key:up": Press((Action.PREV,), Device.WHEEL),
    "key:down": Press((Action.NEXT,), Device.WHEEL),
    "key:return": _POINTER[WHEEL_BUTTON],
}
_A_AND_B = {"pad:a": "pad:b", "pad:b": "pad:a", "joy:0": "joy:1", "joy:1": "joy:0"}
_X_AND_Y = {"pad:x": "pad:y", "pad:y": "pad:x", "joy:2": "joy:3", "joy:3": "joy:2"}

# The controls that every device of a kind has. A laptop has no keypad, and a handheld's keys no Tab.
_SURE = {
    "key": ("key:return", *(f"key:{direction}" for direction in DIRECTIONS)),
    "pad": ("pad:a", *(f"pad:{direction}" for direction in DIRECTIONS)),
    "joy": ("joy:0", *(f"pad:{direction}" for direction in DIRECTIONS)),
}
_LIKELY = {"key": ("key:tab", "key:shift-tab"), "pad": ("pad:l1", "pad:r1"), "joy": ("joy:4", "joy:5")}
_ONLY_WAY = {
    Action.UP: later("That is the only way to move up"),
    Action.DOWN: later("That is the only way to move down"),
    Action.LEFT: later("That is the only way to move left"),
    Action.RIGHT: later("That is the only way to move right"),
}


class BindingError(Exception):
    """A binding is refused. The message is for the player, and fits the narrowest screen."""


def _lockout(own: Mapping[str, Action], kind: str) -> Phrase | None:
    """Say why a player with only this kind of device could no longer get about, if that is so."""
    chosen = {action for control, action in own.items() if family(control) == kind or control in _SURE[kind]}
    sure = chosen | {STANDARD[control][0] for control in _SURE[kind] if control not in own}
    if Action.SELECT not in sure:
        return later("That is the only way to select")
    likely = {STANDARD[control][0] for control in _LIKELY[kind] if control not in own}
    turns = {Action.NEXT, Action.PREV}
    if turns & chosen and turns <= chosen | likely:
        return None  # next and prev reach everything, so the arrows are not needed
    return next((_ONLY_WAY[arrow] for arrow in _ARROWS if arrow not in sure), None)


def _usable(overrides: Mapping[str, str]) -> dict[str, Action]:
    """Return the stored overrides, without damaged ones and those that would lock the player out."""
    own = {
        control: Action(name)
        for control, name in overrides.items()
        if is_control(control) and name in REBINDABLE
    }
    while locked := next((kind for kind in _SURE if _lockout(own, kind)), None):
        own = {control: action for control, action in own.items() if control not in _SURE[locked]}
    return own


def rebind(overrides: Mapping[str, str], control: str, action: Action) -> dict[str, str]:
    """Return new overrides, in which `control` replaces the earlier choice for `action` on its device."""
    if not is_control(control) or action not in REBINDABLE:
        raise BindingError(later("That control cannot be changed"))
    own = {
        other: meant
        for other, meant in _usable(overrides).items()
        if meant != action or family(other) != family(control)
    }
    own[control] = action
    for kind in _SURE:
        if reason := _lockout(own, kind):
            raise BindingError(reason)
    return {control: action.value for control, action in own.items()}


class Bindings:
    """The meaning of every control. Swapping two buttons renames them, so their overrides swap too."""

    def __init__(
        self, overrides: Mapping[str, str], swap_ab: bool = False, jog: bool = False, swap_xy: bool = False
    ) -> None:
        self.pad_family = "pad"  # "joy" while the pad in use has no mapping, so that prompts give numbers
        self._prompted: dict[tuple[Action, Device, str], str | None] = {}  # kept, since every frame asks
        self._swapped = (_A_AND_B if swap_ab else {}) | (_X_AND_Y if swap_xy else {})
        own = self._own = _usable(overrides)
        meanings = {control: (action,) for control, action in own.items()} | {
            control: meant for control, meant in STANDARD.items() if own.get(control, meant[0]) == meant[0]
        }
        self._presses = {
            control: Press(meant, Device.KEYBOARD if family(control) == "key" else Device.PAD)
            for control, meant in meanings.items()
        }
        self._presses |= _POINTER | (_JOG if jog else {})

    def name(self, physical: str) -> str:
        """Return the name of a key or button once A and B, or X and Y, have been swapped."""
        if physical.startswith("pad:select-"):
            return self.name(physical.replace("select-", "")).replace("pad:", "pad:select-")
        return self._swapped.get(physical, physical)

    def press(self, control: str) -> Press | None:
        return self._presses.get(control)

    def is_vital(self, control: str) -> bool:
        """Say whether the player cannot get about without this control, which then never types a letter."""
        others = {other: action for other, action in self._own.items() if other != control}
        return control in self._own and _lockout(others, family(control)) is not None

    def label(self, action: Action, device: Device) -> str | None:
        """Return the short name of the control that does this on this device, if there is one."""
        if device in GESTURES:
            return str(GESTURES[device].get(action, "")) or None
        asked = action, device, self.pad_family
        if asked not in self._prompted:
            self._prompted[asked] = self._first_control(action, device)
        control = self._prompted[asked]
        return control and control_label(control)

    def _first_control(self, action: Action, device: Device) -> str | None:
        for control, press in self._presses.items():
            if action in press.actions and self._is_on(control, device):
                return self.name(control)
        return None

    def _is_on(self, control: str, device: Device) -> bool:
        if device is Device.KEYBOARD:
            return family(control) == "key"
        return family(control) == self.pad_family or control in _SURE[self.pad_family] or "select-" in control
