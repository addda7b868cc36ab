"""A pad that SDL takes for a real one. It works under the dummy video driver."""

import ctypes

import pygame

from game.engine.controls import PAD_BUTTONS

_UNKNOWN, _GAME_CONTROLLER = 0, 1
AXES = {"x": 0, "y": 1, "right-x": 2, "right-y": 3, "l2": 4, "r2": 5}
HAT = {"centre": 0, "up": 1, "right": 2, "down": 4, "left": 8}


class VirtualPad:
    """Plugged in when made. Buttons are named as in the bindings ("a", "start", "up"), or numbered.

    A change reaches SDL's queue at once, so a press and its release need no pump between them.
    """

    def __init__(self, mapped=True):
        pygame.joystick.init()
        self._sdl = ctypes.CDLL(pygame.base.__file__)  # reaches the very SDL that pygame loaded
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        shape = (_GAME_CONTROLLER, 6, 15, 0) if mapped else (_UNKNOWN, 3, 12, 1)
        index = self._sdl.SDL_JoystickAttachVirtual(*shape)
        assert index >= 0, pygame.get_error()
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.instance_id = self._sdl.SDL_JoystickInstanceID(self._handle)
        for axis in range(shape[1]):
            self.axis(axis, -1 if axis >= AXES["l2"] else 0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def press(self, button):
        self._set_button(button, 1)

    def release(self, button):
        self._set_button(button, 0)

    def tap(self, button):
        self.press(button)
        self.release(button)

    def axis(self, axis, share):
        """From -1 to 1. A trigger rests at -1."""
        value = ctypes.c_int16(round(share * 32767))
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, AXES.get(axis, axis), value)
        self._sdl.SDL_JoystickUpdate()

    def hat(self, direction):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, HAT[direction])
        self._sdl.SDL_JoystickUpdate()

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._handle)

    def _set_button(self, button, state):
        number = button if isinstance(button, int) else PAD_BUTTONS.index(button)
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, state)
        self._sdl.SDL_JoystickUpdate()
