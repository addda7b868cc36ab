"""Gamepads and joysticks as controls. They come and go at any time."""

import os
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.engine.bindings import QUIT_CHORD, STANDARD
from game.engine.controls import PAD_BUTTONS, PAD_TRIGGERS, Edge

# Shares of an axis's travel. A worn stick rests at up to a quarter; the gap between the two absorbs jitter.
ENGAGE = 0.55
LET_GO = 0.35
FULL_TRAVEL = 32767

_STICK = (("pad:left", "pad:right"), ("pad:up", "pad:down"))
_SELECT_AND_START = (("pad:select", "pad:start"), ("joy:6", "joy:7"), ("joy:8", "joy:9"))
_JOY_NAMES = {f"joy:{number}": f"pad:{name}" for number, name in enumerate(("a", "b", "x", "y", "l1", "r1"))}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PAD_TRIGGERS[0],
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PAD_TRIGGERS[1],
}
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
# A button that the game reads for itself, with its `name` and whether it is `down`.
BUILT_IN_BUTTON = pygame.USEREVENT + 1
_BUILT_IN = -1  # SDL's numbers for pads are never negative
PAD_EVENTS = (
    BUILT_IN_BUTTON,
    *_MAPPED_EVENTS,
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)


def any_pad() -> bool:
    return pygame.joystick.get_init() and pygame.joystick.get_count() > 0


class _Pad:
    """What is held on one pad."""

    def __init__(self, unit: int, mapped: bool, handles: tuple[object, ...] = ()) -> None:
        self.unit = unit
        self.mapped = mapped
        self.handles = handles  # SDL reports a pad only while these live
        self.used = False
        self._held: set[tuple[str, str]] = set()
        self._stick = [0.0, 0.0]
        self._leaning: tuple[int, bool] | None = None  # the stick's axis, and whether toward its far end

    def switch(self, control: str, down: bool, part: str = "") -> list[Edge]:
        if down == ((control, part) in self._held):
            return []
        self._held ^= {(control, part)}
        self.used = True
        if down and (chord := self._chord(control)):
            return [Edge(chord, True, self.unit), Edge(chord, False, self.unit)]
        return [Edge(control, down, self.unit, part)]

    def _chord(self, control: str) -> str | None:
        """Return the control that this button makes together with Select, if that is held."""
        if any(control in pair and self._holds(pair) for pair in _SELECT_AND_START):
            return QUIT_CHORD
        chord = _JOY_NAMES.get(control, control).replace("pad:", "pad:select-")
        held = any(self._holds(pair[:1]) for pair in _SELECT_AND_START)
        return chord if held and chord != control and chord in STANDARD and chord != QUIT_CHORD else None

    def trigger(self, control: str, value: float) -> list[Edge]:
        return [] if LET_GO <= value <= ENGAGE else self.switch(control, value > ENGAGE)

    def hat(self, x: int, y: int) -> list[Edge]:
        held = {"pad:left": x < 0, "pad:right": x > 0, "pad:up": y > 0, "pad:down": y < 0}
        return [edge for control, down in held.items() for edge in self.switch(control, down)]

    def stick(self, axis: int, value: float) -> list[Edge]:
        """Turn a stick's move into presses: one direction at a time, and only as it leaves the centre."""
        before, self._stick[axis] = self._stick[axis], value
        edges = []
        if self._leaning is not None:
            held_axis, far = self._leaning
            if self._stick[held_axis] * (1 if far else -1) >= LET_GO:
                return []
            self._leaning = None
            edges += self.switch(_STICK[held_axis][far], False, "stick")
        if abs(value) > ENGAGE and (value - before) * value > 0:
            self._leaning = axis, value > 0
            edges += self.switch(_STICK[axis][value > 0], True, "stick")
        return edges

    def release_all(self) -> list[Edge]:
        return [Edge(control, False, self.unit, part) for control, part in self._held]

    def _holds(self, controls: tuple[str, ...]) -> bool:
        return all((control, "") in self._held for control in controls)


class Pads:
    def __init__(self, log: Callable[[str], object]) -> None:
        self.lost = False  # a pad that was being played has gone; cleared by whoever acts on it
        self._log = log
        self._pads: dict[int, _Pad] = {}
        self._quit_controllers: Callable[[], None] = lambda: None

    def start(self) -> None:
        # Some handhelds' drivers never give the window focus, and SDL would then withhold every press.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        try:
            try:
                pygame.joystick.init()
            except pygame.error:  # SDL 2.26 gives up where there is no libudev, unless told to do without
                os.environ["SDL_JOYSTICK_DISABLE_UDEV"] = "1"
                pygame.joystick.init()
        except pygame.error as error:
            self._log(f"no gamepads: {error}")
        else:
            self._open_new()

    def close(self) -> None:
        """Let every pad go. Call it before `pygame.quit`, which closes controllers only the first time."""
        self._pads.clear()
        self._quit_controllers()

    def is_mapped(self, unit: int) -> bool:
        return unit not in self._pads or self._pads[unit].mapped

    def read(self, event: pygame.Event) -> list[Edge]:
        if event.type == BUILT_IN_BUTTON:
            built_in = self._pads.setdefault(_BUILT_IN, _Pad(_BUILT_IN, True))
            return built_in.switch(f"pad:{event.name}", event.down)
        if event.type == pygame.JOYDEVICEADDED:
            self._open_new()
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            return self._close(event.instance_id)
        pad = self._pads.get(event.instance_id)
        # A mapped pad reports everything twice, once as a plain joystick.
        if pad is None or pad.mapped != (event.type in _MAPPED_EVENTS):
            return []
        return self._read_mapped(pad, event) if pad.mapped else self._read_plain(pad, event)

    @staticmethod
    def _read_mapped(pad: _Pad, event: pygame.Event) -> list[Edge]:
        if event.type != pygame.CONTROLLERAXISMOTION:
            if event.button >= len(PAD_BUTTONS):
                return []
            return pad.switch(f"pad:{PAD_BUTTONS[event.button]}", event.type == pygame.CONTROLLERBUTTONDOWN)
        if event.axis in _TRIGGERS:
            return pad.trigger(f"pad:{_TRIGGERS[event.axis]}", event.value / FULL_TRAVEL)
        return pad.stick(event.axis, event.value / FULL_TRAVEL) if event.axis < len(_STICK) else []

    @staticmethod
    def _read_plain(pad: _Pad, event: pygame.Event) -> list[Edge]:
        if event.type == pygame.JOYHATMOTION:
            return pad.hat(*event.value)
        if event.type == pygame.JOYAXISMOTION:
            return pad.stick(event.axis, event.value) if event.axis < len(_STICK) else []
        return pad.switch(f"joy:{event.button}", event.type == pygame.JOYBUTTONDOWN)

    def _open_new(self) -> None:
        """Open every new pad. The index in an event is out of date once another has come or gone."""
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            with suppress(pygame.error):  # gone again, or not ours to read
                self._open(index)

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller  # documented, despite its name; of no use without a pad

        joystick = pygame.Joystick(index)
        unit = joystick.get_instance_id()
        if unit in self._pads:
            return
        controller.init()
        self._quit_controllers = controller.quit
        mapped = controller.is_controller(index)
        handles = (joystick, controller.Controller(index)) if mapped else (joystick,)
        self._pads[unit] = _Pad(unit, mapped, handles)
        self._log(f"pad {joystick.get_name()}" + ("" if mapped else " (no mapping)"))

    def _close(self, unit: int) -> list[Edge]:
        pad = self._pads.pop(unit, None)
        if pad is None:
            return []
        self.lost |= pad.used
        return pad.release_all()
