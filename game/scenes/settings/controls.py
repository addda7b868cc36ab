"""The settings of the controls, and rebinding."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Captured, Device, Listening, Typed
from game.engine.bindings import REBINDABLE, BindingError, rebind
from game.engine.scene import STEPS_PER_SECOND, Pace
from game.scenes.action_names import ACTION_NAMES
from game.scenes.context import Context
from game.scenes.lists import Row
from game.scenes.screen import Prompt, Screen
from game.scenes.settings.page import ON_OFF, SettingsPage
from game.storage.packs.cues import Cue
from game.ui.focus import Target
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button, draw_paragraph

_WAITING_SECONDS = 6


class ControlsPage(SettingsPage):
    name = "settings-controls"
    title = "Controls"
    note_lines = 1
    has_side = False

    def rows(self) -> Iterator[Row]:
        yield self.option("swap_ab", "Swap A and B", ON_OFF, "For pads that have them the other way round.")
        yield self.option("invert_wheel", "Invert the wheel", ON_OFF, "On: up is next.")
        reset = partial(self.change, bindings={})
        yield Row(
            "default-controls", "Standard keys and buttons", reset, note="Forgets all that you have rebound."
        )
        for action in REBINDABLE:
            labels = (self.context.bindings.label(action, device) for device in (Device.KEYBOARD, Device.PAD))
            capture = partial(CaptureScreen, self.context, action)
            row = self.link(
                f"bind-{action}", ACTION_NAMES[action], "Choose it, then press a key or a button.", capture
            )
            yield row._replace(value=" · ".join(filter(None, labels)) or "-", verb="Rebind")


class CaptureScreen(Screen):
    """Any key or button is taken as the answer, so the way out for them is to wait."""

    name = "rebind"
    listening = Listening.CONTROL

    def __init__(self, context: Context, action: Action) -> None:
        super().__init__(context)
        self.action = action
        self.steps_left = _WAITING_SECONDS * STEPS_PER_SECOND

    @property
    def pace(self) -> Pace:
        return Pace.TIMED

    def step(self) -> None:
        super().step()
        self.steps_left -= 1
        self.stale |= self.steps_left % STEPS_PER_SECOND == 0
        if not self.steps_left:
            self.leave()

    def arrange(self, body: Rect) -> None:
        self.box = centered(body, 224, 104)
        self.name_room, self.words, self.cancel = rows(inset(self.box, 3 * UNIT), 16, REST, 22)

    def targets(self) -> Iterator[Target]:
        yield Target("cancel", self.cancel, self.leave, "Cancel", weighty=True)
        yield self.back_target()

    def prompts(self) -> Iterator[Prompt]:
        yield from ()

    def heading(self) -> tuple[str, str]:
        return "Rebind", ""

    def receive(self, event: Typed | Captured) -> None:
        if not isinstance(event, Captured):
            return
        self.context.stack.pop()
        try:
            self.context.change_settings(
                bindings=rebind(self.context.settings.bindings, event.control, self.action)
            )
            self.sound(Cue.SELECT)
        except BindingError as error:
            self.context.stack.top.refuse(str(error))

    def paint(self, painter: Painter) -> None:
        seconds = -(-self.steps_left // STEPS_PER_SECOND)
        painter.panel(self.box, edge=painter.theme.edge)
        painter.text(ACTION_NAMES[self.action], self.name_room, GOLD, font=MEDIUM)
        draw_paragraph(
            painter, self.words, f"Press the key or button for this, or wait {seconds} to leave it as it is."
        )
        draw_button(painter, self.cancel, "Cancel")
