"""Finding the target or the command that an input means on a screen, whatever its device."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol, TypeAlias

from game.engine.actions import Action, Choice, Click, Device, Drag, Input, Point, Press, Stage
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.history import InputHistory
from game.ui.focus import Target

Commands: TypeAlias = dict[Action, Callable[[], None]]

_DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
_THUMB = 14  # canvas pixels by which a tap may miss a target
_TURNS = {Action.NEXT: 1, Action.PREV: -1}


class Receiver(Protocol):
    """What routing needs of a screen. `Screen` describes each member."""

    focus: Focus
    feedback: Feedback

    @property
    def shortcuts(self) -> Mapping[Action, str]: ...

    def commands(self) -> Commands: ...

    def turn(self, direction: int) -> None: ...

    def steer(self, direction: tuple[int, int]) -> None: ...

    def dragged(self, drag: Drag) -> None: ...

    def why_not(self, position: tuple[int, int]) -> str: ...


def route(event: Input, receiver: Receiver, history: InputHistory) -> bool:
    """Act on an input. Returns False for one that only moved the mouse, or came by accident."""
    focus = receiver.focus
    if isinstance(event, Click) and event.device is Device.TOUCH:
        event = Click(_aimed_at(event.position, receiver), event.device, event.gap)
    history.device = event.device
    history.spinning = isinstance(event, Press) and event.spinning
    by_mouse = event.device is Device.MOUSE
    focus.mouse = event.position if by_mouse and isinstance(event, Point | Click | Drag) else None
    drag, focus.drag = focus.drag, None
    if isinstance(event, Point):
        if target := focus.at(event.position):
            focus.wanted = target.id
        return False
    if _is_accident(event, receiver, history):
        return False
    receiver.feedback.motion.skip()
    if isinstance(event, Press):
        _press(event, receiver)
    elif isinstance(event, Click):
        _click(event.position, receiver)
    elif isinstance(event, Choice) and (target := focus.find(event.target_id)):
        choose(target, focus, receiver.feedback)
    elif isinstance(event, Drag) and (drag or event.stage is Stage.BEGUN):  # any other input ends a drag
        focus.drag = None if event.dropped else event
        receiver.dragged(event)
    history.last = event
    return True


def choose(target: Target, focus: Focus, feedback: Feedback) -> None:
    """Choose a target as a pointer does, which brings the focus to it."""
    focus.wanted = target.id
    feedback.say("")
    target.choose()


def _aimed_at(tap: tuple[int, int], receiver: Receiver) -> tuple[int, int]:
    """Move a tap that hit nothing onto the nearest target, if that is within a thumb's reach."""
    if receiver.focus.at(tap) or receiver.why_not(tap):
        return tap
    edges = (
        (min(max(tap[0], rect.left), rect.right - 1), min(max(tap[1], rect.top), rect.bottom - 1))
        for rect in (target.rect for target in receiver.focus.targets)
    )
    nearest = min(edges, key=partial(math.dist, tap), default=tap)
    return nearest if math.dist(tap, nearest) <= _THUMB else tap


def _is_accident(event: Input, receiver: Receiver, history: InputHistory) -> bool:
    """Return whether this is the second half of a double click, or a bounce onto a guarded target."""
    if isinstance(event, Click):
        return history.is_second_half(event, receiver, receiver.focus.at(event.position))
    if isinstance(event, Press) and isinstance(meaning := _meaning(event, receiver), Target):
        return meaning.guarded and history.is_repeat(event)
    return False


def _click(position: tuple[int, int], receiver: Receiver) -> None:
    if target := receiver.focus.at(position):
        choose(target, receiver.focus, receiver.feedback)
    elif reason := receiver.why_not(position):
        receiver.feedback.refuse(reason)


def _press(press: Press, receiver: Receiver) -> None:
    meaning = _meaning(press, receiver)
    if isinstance(meaning, Target):
        receiver.feedback.say("")
        meaning.choose()
    elif meaning:
        meaning()


def _meaning(press: Press, receiver: Receiver) -> Target | Callable[[], None] | None:
    """Return the function for the first of the press's actions that this screen has a use for."""
    for action in press.actions:
        if command := receiver.commands().get(action):
            return command
        if action in _DIRECTIONS:
            return partial(receiver.steer, _DIRECTIONS[action])
        if action in _TURNS:
            return partial(receiver.turn, _TURNS[action])
        if action is Action.SELECT:
            return receiver.focus.target
        if target := receiver.focus.find(receiver.shortcuts.get(action, "")):
            return target
    return None
