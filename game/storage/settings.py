"""The settings that belong to no game. A game's own options are in its record."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.storage.fields import Checked, Count, Name

Background = Literal[
    "green", "teal", "blue", "purple", "wine", "brown", "slate",
    "meadow", "pond", "fort", "den", "palace", "tower",
]  # fmt: skip
Speed = Literal["relaxed", "normal", "fast"]
Rotation = Literal[0, 90, 180, 270]

Pixels = Annotated[int, Meta(ge=-100_000, le=100_000)]

LOUDEST = 10


class DeckAnswer(Checked):
    """What the player said about the order of a deck's numbered pictures."""

    names: Count = 0  # a checksum of the pictures' names, since the answer holds for no others
    order: Name = "unknown"  # as in packs/numbering.py


class Settings(Checked):
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=LOUDEST)] = 7
    music: Annotated[int, Meta(ge=0, le=LOUDEST)] = 4
    sound_set: Name = "soft"

    deck: Name = "standard"
    deck_answers: dict[Name, DeckAnswer] = field(default_factory=dict)  # by the deck's name
    card_back: Name = "lattice"
    red_numbers: bool = True
    background: Background = "green"
    before_prize: tuple[Name, Background] = ("lattice", "green")  # the card back and felt to go back to
    high_contrast: bool = False
    reduced_motion: bool = False
    speed: Speed = "normal"

    language: Name | None = None  # None leaves it to the system
    speech: bool = False
    full_speech: bool = True

    large: bool = False
    fullscreen: bool = False
    rotation: Rotation = 0
    window: tuple[Pixels, Pixels, Pixels, Pixels, bool] | None = None  # x, y, width, height, maximised

    invert_wheel: bool = False
    swap_ab: bool | None = None  # None, here and in the next field, leaves it to the firmware
    swap_xy: bool = False
    bindings: dict[Name, Name] = field(default_factory=dict)  # control to action, on top of the standard ones
