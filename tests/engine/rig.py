"""The real display, devices and loop, around a scene that only takes notes and a clock that tests move."""

import contextlib
import signal
from pathlib import Path

import pygame

from game.engine.actions import Listening, Press
from game.engine.bindings import Bindings
from game.engine.clock import Clock
from game.engine.devices import Devices
from game.engine.display import Display
from game.engine.loop import Loop
from game.engine.scene import Pace, SceneStack
from tests.engine.virtual_pad import VirtualPad

NO_ICON = Path("no-such-icon.png")
SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGCONT, signal.SIGUSR1)


class FakeClock(Clock):
    def __init__(self):
        self.time = 1000.0
        self.asleep = 0.0
        self.waits = []
        self.agenda = []  # (time, what happens then)

    def now(self):
        return self.time

    def with_sleep(self):
        return self.time + self.asleep

    def wait(self, seconds):
        self.waits.append(seconds)
        self.time += seconds + 1e-6  # a real sleep always overshoots
        while self.agenda and self.agenda[0][0] <= self.time:
            self.agenda.pop(0)[1]()


class NotingScene:
    listening = Listening.ACTIONS
    stale = True
    pace = Pace.STILL
    hides_pointer = False
    steps_to_spare = 0

    def __init__(self):
        self.inputs, self.sizes, self.calls = [], [], []
        self.steps = self.interruptions = self.draws = 0
        self.changes = True

    def enter(self, size):
        self.sizes.append(size)

    def interrupt(self):
        self.interruptions += 1
        self.calls.append("interrupt")

    def close(self):
        pass

    def handle(self, event):
        self.inputs.append(event)
        self.calls.append("handle")

    def step(self):
        self.steps += 1
        self.stale |= self.pace is Pace.MOVING

    def draw(self, canvas):
        self.draws += 1
        return canvas.get_rect() if self.changes else None


class NotingHost:
    busy = False

    def __init__(self):
        self.batches = self.steps = self.passes = self.toggles = 0

    def before_input(self):
        self.batches += 1

    def step(self):
        self.steps += 1

    def takes(self, event):
        return False

    def after_frame(self):
        self.passes += 1

    def toggle_fullscreen(self):
        self.toggles += 1


def post(kind, **attributes):
    pygame.event.post(pygame.Event(kind, attributes))


def key_event(kind, name, mod=0, key=None, text=""):
    """`name` is the key's place, as in pygame.KSCAN_*; `key` is its code under a layout other than US."""
    if key is None:
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    post(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=mod, unicode=text)


class Rig(contextlib.ExitStack):
    def __init__(
        self, size=(640, 480), overrides=None, swap_ab=False, jog=False, rotation=0, framebuffer=None
    ):
        super().__init__()
        for number in SIGNALS:
            self.callback(signal.signal, number, signal.getsignal(number))
        self.display = Display("Test", NO_ICON, size, False, False, rotation, framebuffer)
        self.callback(self.display.close)
        self.clock, self.scene, self.host, self.log = FakeClock(), NotingScene(), NotingHost(), []
        bindings = Bindings(overrides or {}, swap_ab, jog)
        self.devices = Devices(self.display, bindings, False, self.log.append, self.clock.now)
        self.callback(self.devices.close)  # a pad that outlived pygame.quit would crash a later test
        self.stack = SceneStack(self.display.canvas.get_size())
        self.stack.push(self.scene)
        self.loop = Loop(self.display, self.devices, self.stack, self.host, self.clock)
        pygame.event.clear()
        self.loop.pump()

    def pad(self, mapped=True):
        pad = self.enter_context(VirtualPad(mapped))
        self.loop.pump()
        return pad

    def wait(self, seconds=0.1):
        """Let time pass, looking at the devices every 5 ms."""
        self.loop.pump()
        for _ in range(round(seconds / 0.005)):
            self.clock.time += 0.005
            self.loop.pump()

    def tap(self, name, **details):
        key_event(pygame.KEYDOWN, name, **details)
        key_event(pygame.KEYUP, name, **details)
        self.wait()

    def inputs(self):
        """What the scene has been given since the last call."""
        self.loop.pump()
        inputs, self.scene.inputs = self.scene.inputs, []
        return inputs

    def actions(self):
        return [event.actions[0] if isinstance(event, Press) else event for event in self.inputs()]

    def run(self, seconds, *agenda):
        """Run the real loop; the agenda is pairs of seconds from now and what happens then."""
        agenda = [*agenda, (seconds, lambda: post(pygame.QUIT))]
        self.clock.agenda = [(self.clock.time + delay, happen) for delay, happen in agenda]
        self.loop.run()
