"""The Device check screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Captured, Click, Device, Drag, Input, Listening, Press
from game.engine.control_labels import control_label
from game.engine.scene import Pace
from game.scenes.lobby.device_check.view import LAMPS, POINTER, draw_lamps, draw_test_picture
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Hardware
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.storage.device_report import REPORT, write_report
from game.ui.captions import Heard
from game.ui.focus import Target
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.ledger import draw_ledger, entry
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button
from game.words import later, later_as, number, tr, tr_as

_LIT_STEPS = 20
_DEVICE_NAMES = {
    Device.KEYBOARD: later("Keyboard"),
    Device.PAD: later_as("gamepad", "Pad"),
    Device.WHEEL: later("Wheel"),
    Device.MOUSE: later("Mouse"),
    Device.TOUCH: later_as("touch screen", "Touch"),
}


class DeviceCheckScreen(Screen):
    name = "device-check"
    text_is_heard = Heard.ON_REQUEST  # its figures change with every frame
    listening = Listening.CONTROL  # so that a button with no meaning shows too

    def __init__(self, context: Context, hardware: Callable[[], Hardware]) -> None:
        super().__init__(context)
        self._hardware = hardware
        self.seen: set[str] = set()  # the lamps that have been lit
        self.controls: dict[str, Sequence[str]] = {}  # each one pressed, and its actions
        self.last_control = ""
        self.frames: list[float] = []  # seconds
        self.lit: Sequence[str] = ()
        self._lit_steps = 0
        self._last_was_back = False

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT, UNIT), 400, 320)
        tall = clamp(room.height // 4, 52, 76)
        self.picture, self.lamps, self.facts, buttons = rows(room, REST, tall, tall - 12, 22, gap=2 * UNIT)
        self.buttons = columns(buttons, REST, REST)

    def targets(self) -> Iterator[Target]:
        yield Target("sound", self.buttons[0], self._play_sound, tr("Play a sound"))
        yield Target("report", self.buttons[1], self._save_report, tr("Save a report"), guarded=True)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("Device check"), tr("Press every control")

    def prompts(self) -> Iterator[Prompt]:
        # Translators: press this button twice to go back.
        yield Action.BACK, tr("Twice: back")

    def handle(self, event: Input) -> None:
        if isinstance(event, Captured):
            press = self.context.preferences.bindings.press(event.control) or Press((), event.device)
            self.last_control = control_label(self.context.preferences.bindings.name(event.control))
            self.controls[event.control] = press.actions
            event = press
        elif isinstance(event, Press | Click | Drag):
            self.last_control = str(_DEVICE_NAMES[event.device])
        lamps = event.actions if isinstance(event, Press) else (POINTER,) * isinstance(event, Click | Drag)
        self.seen.update(lamps)
        if lamps:
            self.lit, self._lit_steps = lamps, _LIT_STEPS
        if isinstance(event, Press):  # Back must be testable too, so its first press only lights its lamp
            was_back, self._last_was_back = self._last_was_back, Action.BACK in lamps
            event = event._replace(actions=()) if self._last_was_back and not was_back else event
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
        usual, longest = (number(time, 1) for time in self._frame_milliseconds())
        width, height = self.context.stack.size
        facts = (
            entry(tr("Last control"), self.last_control or tr_as("last control", "None yet")),
            entry(tr("Frame time"), tr("{usual} ms, at most {longest}", usual=usual, longest=longest)),
            # Translators: the size of the picture before it is enlarged to fill the screen.
            entry(tr("Canvas"), tr("{width}x{height}", width=width, height=height)),
        )
        draw_ledger(painter, inset(self.facts, 2), facts)
        for target in self.focus.targets[:2]:
            draw_button(painter, target.rect, target.label)

    def _frame_milliseconds(self) -> tuple[float, float]:
        """Return the median and the longest time of the recent frames."""
        frames = sorted(self.frames or [self._hardware().frame_seconds])
        return 1000 * frames[len(frames) // 2], 1000 * frames[-1]

    def _play_sound(self) -> None:
        self.feedback.sound(Cue.WIN)
        if not (self.context.settings.sound and self.context.settings.volume):
            self.feedback.say(tr("Sound is switched off"))

    def _save_report(self) -> None:
        try:
            self._write_report()
        except OSError as error:
            self.feedback.refuse(tr("No report: {reason}", reason=error.strerror))
        else:
            self.feedback.sound(Cue.SELECT)
            if ways := self.context.abilities.transfers:
                ways.hand_over(REPORT, (self.context.data_dir / REPORT).read_bytes())
                self.feedback.say(tr("Look for {file} among your downloads", file=REPORT))
            else:
                self.feedback.say(tr("{file} is in the data folder", file=REPORT))

    def _write_report(self) -> None:
        context, untried = self.context, [lamp for lamp in LAMPS if lamp not in self.seen]
        found, times = self._hardware().found, self._frame_milliseconds()
        write_report(
            context.data_dir, context.settings, found, context.stack.size, times, untried, self.controls
        )
