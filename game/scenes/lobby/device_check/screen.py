"""The Device check screen."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from pygame import Rect

from game import __version__
from game.cues import Cue
from game.engine.actions import Action, Captured, Click, Drag, Input, Listening, Press
from game.engine.controls import control_label
from game.engine.scene import Pace
from game.scenes.lobby.device_check.view import LAMPS, POINTER, draw_lamps, draw_test_picture
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Hardware
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.focus import Target
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.ledger import draw_ledger, entry
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button

REPORT = "device-check.txt"
_LIT_STEPS = 20


class DeviceCheckScreen(Screen):
    name = "device-check"
    listening = Listening.CONTROL  # so that a button with no meaning shows too

    def __init__(self, context: Context, hardware: Callable[[], Hardware]) -> None:
        super().__init__(context)
        self._hardware = hardware
        self.seen: set[str] = set()
        self.controls: dict[str, str] = {}  # each one pressed, and what it means
        self.last_control = "None yet"
        self.frames: list[float] = []  # seconds
        self.lit: Sequence[str] = ()
        self._lit_steps = 0
        self._backed = False

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT, UNIT), 400, 320)
        tall = clamp(room.height // 4, 52, 76)
        self.picture, self.lamps, self.facts, buttons = rows(room, REST, tall, tall - 12, 22, gap=2 * UNIT)
        self.buttons = columns(buttons, REST, REST)

    def targets(self) -> Iterator[Target]:
        yield Target("sound", self.buttons[0], self._play_sound, "Play a sound")
        yield Target("report", self.buttons[1], self._save_report, "Save a report", guarded=True)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return "Device check", "Press every control"

    def prompts(self) -> Iterator[Prompt]:
        yield Action.BACK, "Twice: back"

    def handle(self, event: Input) -> None:
        if isinstance(event, Captured):
            press = self.context.preferences.bindings.press(event.control) or Press((), event.device)
            self.last_control = control_label(self.context.preferences.bindings.name(event.control))
            self.controls[event.control] = ", ".join(press.actions) or "nothing"
            event = press
        elif isinstance(event, Press | Click | Drag):
            self.last_control = event.device.title()
        lamps = event.actions if isinstance(event, Press) else (POINTER,) * isinstance(event, Click | Drag)
        self.seen.update(lamps)
        if lamps:
            self.lit, self._lit_steps = lamps, _LIT_STEPS
        if isinstance(event, Press):  # the way back has to be tried too, so its first press only lights
            backed_before, self._backed = self._backed, Action.BACK in lamps
            event = event._replace(actions=()) if self._backed and not backed_before else event
        super().handle(event)

    @property
    def pace(self) -> Pace:
        return max(super().pace, Pace.MOVING if self._lit_steps else Pace.STILL)

    def step(self) -> None:
        super().step()
        if self._lit_steps:
            self._lit_steps -= 1
            self.frames = [*self.frames[-299:], self._hardware().frame_seconds]
            self.stale = True

    def close(self) -> None:
        super().close()
        with suppress(OSError):
            self._write_report()

    def paint(self, painter: Painter) -> None:
        painter.part(draw_test_picture, self.picture)
        draw_lamps(painter, self.lamps, self.seen, self.lit if self._lit_steps else ())
        painter.panel(self.facts)
        facts = (
            entry("Last control", self.last_control),
            entry("Frame time", self._frame_time()),
            entry("Canvas", "{}x{}".format(*self.context.stack.size)),
        )
        draw_ledger(painter, inset(self.facts, 2), facts)
        for target in self.focus.targets[:2]:
            draw_button(painter, target.rect, target.label)

    def _frame_time(self) -> str:
        frames = sorted(self.frames or [self._hardware().frame_seconds])
        return f"{1000 * frames[len(frames) // 2]:.1f} ms, at most {1000 * frames[-1]:.1f}"

    def _play_sound(self) -> None:
        self.feedback.sound(Cue.WIN)
        if not (self.context.settings.sound and self.context.settings.volume):
            self.feedback.say("Sound is switched off")

    def _save_report(self) -> None:
        try:
            self._write_report()
        except OSError as error:
            self.feedback.refuse(f"No report: {error.strerror}")
        else:
            self.feedback.sound(Cue.SELECT)
            self.feedback.say(f"{REPORT} is in the data folder")

    def _write_report(self) -> None:
        import platform

        settings = self.context.settings
        lines = [
            f"Pocket Aces {__version__}, Python {sys.version.split()[0]}, {platform.platform()}",
            *self._hardware().found,
            "Canvas: {}x{}".format(*self.context.stack.size) + f", turned by {settings.rotation}",
            f"Frame time: {self._frame_time()}",
            f"Sound: {'on' if settings.sound else 'off'}, volume {settings.volume}",
            f"Swapped: A and B {settings.swap_ab}, X and Y {settings.swap_xy}",
            f"Never pressed: {', '.join(name for key, name in LAMPS.items() if key not in self.seen) or '-'}",
            *(f"{control} means {meaning}" for control, meaning in self.controls.items()),
        ]
        self.context.data_dir.mkdir(parents=True, exist_ok=True)
        (self.context.data_dir / REPORT).write_text("\n".join(lines) + "\n", "utf-8", "replace")
