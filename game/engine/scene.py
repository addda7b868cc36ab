"""What the loop needs of a scene, and the stack that scenes stand on."""

from enum import IntEnum
from typing import Generic, Protocol, TypeVar

import pygame

from game.engine.actions import Input, Listening

STEPS_PER_SECOND = 60


class Pace(IntEnum):
    """How closely the loop has to attend to a scene."""

    STILL = 0  # nothing changes until the player acts; steps may be left out
    TIMED = 1  # every step counts, but they may come a few at a time
    MOVING = 2  # a frame for each step


class Scene(Protocol):
    stale: bool  # the picture may have changed: set by the scene or the stack, cleared by the loop

    @property
    def listening(self) -> Listening: ...

    @property
    def hides_pointer(self) -> bool: ...

    @property
    def pace(self) -> Pace: ...

    @property
    def steps_to_spare(self) -> int:
        """At a TIMED pace, how many of the coming steps have nothing to show, and so may be taken late."""

    def enter(self, size: tuple[int, int]) -> None:
        """The scene has come to the top, or the canvas has changed under it."""

    def interrupt(self) -> None:
        """The player's attention has gone: the scene was covered, the device slept, the game is closing."""

    def close(self) -> None:
        """The scene has left the stack for good."""

    def handle(self, event: Input) -> None: ...

    def step(self) -> None:
        """Take one fixed step of game time."""

    def draw(self, canvas: pygame.Surface) -> pygame.Rect | None:
        """Bring the canvas up to date, and return the part of it that changed."""


_Scene = TypeVar("_Scene", bound=Scene)


class SceneStack(Generic[_Scene]):
    """Only the top scene is given input, time and the canvas. The game ends when the stack is empty."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.scenes: list[_Scene] = []
        self.size = size

    def __bool__(self) -> bool:
        return bool(self.scenes)

    @property
    def top(self) -> _Scene:
        return self.scenes[-1]

    def push(self, scene: _Scene) -> None:
        self.replace(len(self.scenes), scene)

    def pop(self) -> None:
        self.replace(len(self.scenes) - 1)

    def clear(self) -> None:
        self.replace(0)

    def replace(self, keep: int, *scenes: _Scene) -> None:
        """Keep the lowest `keep` scenes, and put `scenes` on them."""
        if self.scenes:
            self.top.interrupt()
        for scene in self.scenes[keep:]:
            scene.close()
        self.scenes[keep:] = scenes
        self.lay_out()

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.lay_out()

    def lay_out(self) -> None:
        """Have the top scene arrange itself anew, as when it comes to the top."""
        if self.scenes:
            self.top.stale = True
            self.top.enter(self.size)
