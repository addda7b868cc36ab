"""A program that runs the real loop and prints each thing that its scene is told."""

import sys

from msgspec.structs import astuple

from game.engine.actions import Press
from game.engine.bindings import Bindings
from game.engine.devices import Devices
from game.engine.display import Display, Placement  # noqa: F401 (the argument may name it)
from game.engine.loop import Loop
from game.engine.scene import SceneStack
from tests.engine.rig import NO_ICON, NotingHost, NotingScene


class EchoScene(NotingScene):
    def enter(self, size):
        print("canvas", *size, flush=True)

    def interrupt(self):
        print("interrupt", flush=True)

    def handle(self, event):
        if isinstance(event, Press):
            print(event.actions[0], event.device, flush=True)
        else:
            print(type(event).__name__.lower(), *astuple(event)[0], flush=True)


class EchoHost(NotingHost):
    def after_frame(self):
        super().after_frame()
        if self.passes == 1:
            print("window", display.window.handle, flush=True)

    def toggle_fullscreen(self):
        display.configure(large=False, rotation=0, fullscreen=not display.fullscreen)


if __name__ == "__main__":
    display = Display("Echo", NO_ICON, **eval(sys.argv[1]))
    stack = SceneStack(display.canvas.size)
    stack.push(EchoScene())
    Loop(display, Devices(display, Bindings({})), stack, EchoHost()).run()
    print("placement", *display.placement or (), flush=True)
