"""What a frame says: the strings that are drawn and, while speech is on, captions for its pictures."""

from enum import Enum, auto

from msgspec import Struct
from pygame import Rect


class Heard(Enum):
    """When a part of the screen is spoken. Any part can also be read a piece at a time."""

    ON_REQUEST = auto()
    AS_FIGURE = auto()  # when the player asks for the score
    IN_FULL = auto()  # as it appears or changes, unless the setting is brief
    ALWAYS = auto()  # as it appears or changes


class Label(Struct, frozen=True):
    """A string on screen: where its letters are, and the room that it was given."""

    text: str
    rect: Rect
    room: Rect


class Caption(Label, frozen=True):
    """Words for all that is drawn within its rectangle. With none, it says when the text there is heard."""

    heard: Heard
