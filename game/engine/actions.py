"""What the player can do, whatever the device."""

import math
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct


class Action(StrEnum):
    """What a control can mean. The values are stored in the player's bindings, so they never change."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PREV = "prev"
    SELECT = "select"
    BACK = "back"
    GO = "go"
    HINT = "hint"
    UNDO = "undo"
    MENU = "menu"
    PAUSE = "pause"
    QUICK = "quick"  # Space: the hint in Solitaire, the main action elsewhere
    MORE = "more"
    LESS = "less"
    PICK_1 = "pick-1"
    PICK_2 = "pick-2"
    PICK_3 = "pick-3"
    PICK_4 = "pick-4"
    PICK_5 = "pick-5"
    FULLSCREEN = "fullscreen"
    QUIT = "quit"
    SPEECH = "speech"  # turns it on or off; those below do nothing while it is off
    SPEECH_MENU = "speech-menu"
    SAY_AGAIN = "say-again"
    SAY_LINES = "say-lines"
    SAY_SCORE = "say-score"
    SAY_KEYS = "say-keys"
    READ_NEXT = "read-next"
    READ_PREV = "read-prev"


PICKS = (Action.PICK_1, Action.PICK_2, Action.PICK_3, Action.PICK_4, Action.PICK_5)


class Device(StrEnum):
    KEYBOARD = "keyboard"
    PAD = "pad"
    WHEEL = "wheel"
    MOUSE = "mouse"
    TOUCH = "touch"

    @property
    def with_buttons(self) -> "Device":
        """This device, or the keyboard in place of one that points."""
        return Device.KEYBOARD if self.points else self

    @property
    def points(self) -> bool:
        """Whether the device chooses by position, and so has no use for the focus."""
        return self in (Device.MOUSE, Device.TOUCH)


class Listening(Enum):
    """What the top scene wants from the keys and buttons."""

    ACTIONS = auto()
    TEXT = auto()  # letters, digits and Backspace arrive as `Typed`; the rest as actions
    CONTROL = auto()  # the next key or button arrives as `Captured`; wheel and pointer as usual
    BINDING = auto()  # the same, for a control that is to get a new meaning


class Press(NamedTuple):
    """A key, button or notch. Of its meanings, a scene takes the first that it has a use for."""

    actions: tuple[Action, ...]
    device: Device
    gap: float = math.inf  # seconds since this same control was last pressed
    spinning: bool = False  # it is a notch of the wheel, hard on the heels of another the same way


class Point(Struct, frozen=True):
    """The mouse moved, to this canvas pixel."""

    position: tuple[int, int]
    device: Device = Device.MOUSE


class Click(Struct, frozen=True):
    """A click or a tap on this canvas pixel. It comes at the release, as it might have become a drag."""

    position: tuple[int, int]
    device: Device = Device.MOUSE
    gap: float = math.inf  # seconds from the last click's press to this one's


class Stage(Enum):
    BEGUN = auto()
    MOVED = auto()
    DROPPED = auto()


class Drag(Struct, frozen=True):
    """A move of the mouse or a finger while it is held down. A drag may be abandoned, and never dropped."""

    start: tuple[int, int]
    position: tuple[int, int]
    stage: Stage
    device: Device = Device.MOUSE

    @property
    def offset(self) -> tuple[int, int]:
        return self.position[0] - self.start[0], self.position[1] - self.start[1]

    @property
    def dropped(self) -> bool:
        return self.stage is Stage.DROPPED


class Typed(Struct, frozen=True):
    text: str  # one of A-Z and 0-9, or "\b"
    device: Device = Device.KEYBOARD


class Captured(Struct, frozen=True):
    control: str  # as the bindings name it
    device: Device


class Choice(Struct, frozen=True):
    """A target chosen by its id, as a script does."""

    target_id: str
    device: Device


Input: TypeAlias = Press | Point | Click | Drag | Typed | Captured | Choice
