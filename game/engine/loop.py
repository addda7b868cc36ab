"""The one loop: input, fixed steps and frames for the scene on top, and a wait in between."""

import signal
from typing import Any, Protocol

import pygame

from game.background import runner
from game.engine.actions import Action, Input, Listening, Press
from game.engine.clock import STEP, Clock, Timekeeper
from game.engine.devices import Devices
from game.engine.display import Display
from game.engine.scene import Pace, SceneStack

# Seconds between looks at the devices. SDL's own wait polls each millisecond once a pad is open.
SETTLING_POLL = 0.005  # fine enough to tell a bounce from a second press
TIMED_POLL = 0.022  # a press still shows within two steps
IDLE_POLL = 0.034
# How many passes in a row may do nothing but look at the devices.
TIMED_LOOKS = 6  # they must end well within the clock's MOST_OWED
IDLE_LOOKS = 14  # and these within its STALL
# Seconds after an input.
SETTLING = 0.04  # the devices are looked at each SETTLING_POLL for this long
BRISK = 1.5  # and at each step for this long
WATCHED = 60  # the screen saver is held off this long, since a pad's presses do not reset its timer
# Seconds after the start or an absence at which all is shown again, where a frame may be lost unannounced.
REPEATS = (0.05, 0.25, 1, 3)
BACKGROUND_SECONDS = 0.008  # of each pass, for background work where there are no threads

_QUIT_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGUSR1")  # the last says that a handheld's power is going
_CLOSED = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.APP_TERMINATING)
_RESIZED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWRESIZED, pygame.WINDOWDISPLAYCHANGED)
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.RENDER_DEVICE_RESET)
_LEFT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.APP_WILLENTERBACKGROUND)


class Host(Protocol):
    """The application around the scenes."""

    @property
    def busy(self) -> bool:
        """Whether a job is pending, so that steps must go on even under a still scene."""

    def before_input(self) -> None:
        """Called once before a batch of inputs from real devices."""

    def step(self) -> None:
        """Called at each fixed step, before the scene's."""

    def after_frame(self) -> None:
        """Called once for each pass of the loop, idle or not."""

    def toggle_fullscreen(self) -> None: ...

    def takes(self, event: Input) -> bool:
        """Called with each input before the scene, which does not get it if this returns True."""


class Loop:
    """Plays in real time: `begin`, then `run_pass` while `running`. `run` does that, and sleeps in between.

    A script calls `pump`, `dispatch`, `step` and `draw` in their place.
    """

    def __init__(
        self,
        display: Display,
        devices: Devices,
        stack: SceneStack[Any],
        host: Host,
        clock: Clock | None = None,
    ) -> None:
        self.display = display
        self.devices = devices
        self.stack = stack
        self.host = host
        self.quitting = False
        self.frames = 0
        self.frame_seconds = 0.0  # how long the last frame took to draw and show
        self._clock = clock or Clock()
        self._time = Timekeeper(self._clock)
        self._doze_interval, self._doze_looks = 0.0, 0
        self._canvas = display.canvas
        self._was_stopped = False
        self._repeats: list[float] | None = None  # when each is due; None until the next frame plans them
        self._old_handlers: dict[int, Any] = {}

    def install_signals(self) -> None:
        """Catch the signals to quit. The handlers only take note, so no move or save is cut in two."""
        handlers = {**dict.fromkeys(_QUIT_SIGNALS, self._note_quit), "SIGCONT": self._note_continued}
        for name, handler in handlers.items():
            if number := getattr(signal, name, None):
                self._old_handlers.setdefault(number, signal.signal(number, handler))

    def restore_signals(self) -> None:
        """Put the earlier handlers back, for a program that runs the game and then goes on."""
        while self._old_handlers:
            number, handler = self._old_handlers.popitem()
            signal.signal(number, handler or signal.SIG_DFL)

    @property
    def running(self) -> bool:
        return not self.quitting and bool(self.stack.scenes)

    def run(self) -> None:
        """Play until the game quits, blocking the caller."""
        self.install_signals()
        self.begin()
        while self.running:
            self._clock.wait(self.run_pass())
        self.stack.clear()

    def begin(self) -> None:
        """Show the first frame, and start counting game time."""
        self.draw()
        self.pump()  # opening the pads can be slow, and is no time of the game's
        self._time, self._doze_looks = Timekeeper(self._clock), 0

    def run_pass(self) -> float:
        """Do whatever is due, without waiting, and return the seconds that may pass before the next call."""
        if self._doze_looks:  # an idle game spends its time here, so every call counts against the battery
            self._doze_looks -= 1
            self.display.poll()
            if not (self.devices.any_waiting() or self.quitting or self._was_stopped):
                if runner().has_threads:
                    return self._doze_interval
                return min(self._doze_interval, runner().take_turns(BACKGROUND_SECONDS))
        time = self._time
        self._catch_up(time)
        self.pump()
        self.draw()
        self.host.after_frame()
        self.display.keep_awake(self.devices.focused and time.now - self.devices.last_used < WATCHED)
        if not self.running:
            return 0.0
        interval = self._interval(time)
        self._doze_interval = interval
        self._doze_looks = self._looks_to_doze(interval) if self._all_is_shown() else 0
        next_pass = time.now + interval
        work_is_due = runner().take_turns(min(BACKGROUND_SECONDS, next_pass - self._clock.now()))
        return max(0.0, min(next_pass - self._clock.now(), work_is_due))

    def pump(self) -> None:
        """Act on SDL's pending events, without waiting."""
        self.display.poll()
        events = self.devices.poll()
        self.display.follow(events, self._clock.now())
        if not events and not self.devices.holding:
            return
        left = self._follow_window(events)
        for count, event in enumerate(self.devices.translate(events, self._listening)):
            if not self.running:
                break
            if count == 0:
                self.host.before_input()
            self.dispatch(event)
        self.quitting |= any(event.type in _CLOSED for event in events)
        # Last, so that no press from before the player left can undo the pause.
        if self.devices.take_lost_pad() or left:
            self._interrupt()

    def notice_stop(self) -> bool:
        """Interrupt the scene if the process has been stopped and continued, and say whether it has."""
        stopped, self._was_stopped = self._was_stopped, False
        if stopped:
            self._expose()
            self._interrupt()
        return stopped

    def dispatch(self, event: Input) -> None:
        actions = event.actions if isinstance(event, Press) else ()
        if Action.QUIT in actions:
            self.quitting = True
        elif Action.FULLSCREEN in actions:
            self.host.toggle_fullscreen()
        elif self.stack and not self.host.takes(event):
            self._follow_canvas()
            self.stack.top.stale = True
            self.stack.top.handle(event)
        self._follow_canvas()

    def step(self) -> None:
        self.host.step()
        if self.stack:
            self.stack.top.step()

    def draw(self) -> None:
        """Show a frame, if anything has changed."""
        self._follow_canvas()
        if not self.stack or self._all_is_shown():
            return
        top, changed, began = self.stack.top, None, self._clock.now()
        again = top.stale and self.display.loses_frames  # so that any input mends a lost frame
        if top.stale:
            changed = top.draw(self._canvas)
            top.stale = False
            self.devices.show_pointer(not top.hides_pointer)
        self.display.exposed |= self._repeat_is_due()
        if changed or again or self.display.exposed:
            self.display.present(changed or pygame.Rect())
            self.frames += 1
            self.frame_seconds = self._clock.now() - began

    def _all_is_shown(self) -> bool:
        return self._repeats == [] and not (self.display.exposed or self.stack.top.stale)

    def _expose(self) -> None:
        self.display.exposed = True
        self._repeats = None

    def _repeat_is_due(self) -> bool:
        now = self._clock.now()
        if self._repeats is None:
            self._repeats = [now + delay for delay in REPEATS if self.display.loses_frames]
        planned, self._repeats = self._repeats, [moment for moment in self._repeats if moment > now]
        return planned != self._repeats

    def _listening(self) -> Listening:
        return self.stack.top.listening if self.stack else Listening.ACTIONS

    def _follow_canvas(self) -> None:
        if self.display.canvas is not self._canvas:
            self._canvas = self.display.canvas
            self.stack.resize(self._canvas.get_size())

    def _follow_window(self, events: list[pygame.Event]) -> bool:
        """Act on the window's own events, and say whether the player has left it."""
        kinds = [event.type for event in events]
        if any(kind in _RESIZED for kind in kinds):
            self.display.refresh()
            self._expose()
            self._follow_canvas()
        for kind in kinds:
            if kind in _EXPOSED:
                self._expose()
            elif kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self.devices.focused = kind == pygame.WINDOWFOCUSGAINED
        left = any(kind in _LEFT for kind in kinds)
        if left:
            self.devices.let_go()
        return left

    def _interrupt(self) -> None:
        self.devices.let_go()
        if self.stack:
            self.stack.top.stale = True
            self.stack.top.interrupt()

    def _catch_up(self, time: Timekeeper) -> None:
        """Take the steps that real time has brought due."""
        self._was_stopped |= not time.advance()
        if self.notice_stop():
            time.owed = 0.0
        elif self.stack.top.pace is Pace.STILL:
            time.owed = min(time.owed, STEP) if self.host.busy else 0.0
        while time.owed >= STEP:
            time.owed -= STEP
            self.step()
            if self._clock.now() - time.now > STEP:
                break  # on a slow machine, catching up must not hold input back

    def _interval(self, time: Timekeeper) -> float:
        """Return the seconds from the start of this pass to the next look at the devices."""
        pace, quiet = self.stack.top.pace, time.now - self.devices.last_used
        if pace is Pace.MOVING or self.host.busy:
            interval = STEP - time.owed
        elif quiet < BRISK or self.devices.holding:
            interval = STEP
        else:
            interval = TIMED_POLL if pace is Pace.TIMED else IDLE_POLL
        return min(interval, SETTLING_POLL) if quiet < SETTLING else interval

    def _looks_to_doze(self, interval: float) -> int:
        if interval == TIMED_POLL:
            spare = self.stack.top.steps_to_spare * STEP - self._time.owed
            return max(1, min(TIMED_LOOKS, int(spare / TIMED_POLL)))
        return IDLE_LOOKS if interval == IDLE_POLL else 0

    def _note_quit(self, *_: object) -> None:
        self.quitting = True

    def _note_continued(self, *_: object) -> None:
        self._was_stopped = True
