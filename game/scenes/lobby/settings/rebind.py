"""Waiting for the key or button that an action is to have."""

from collections.abc import Iterator

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Captured, Device, Input, Listening
from game.engine.bindings import BindingError, rebind
from game.engine.control_labels import control_label
from game.scenes.shell.action_names import action_names, speech_action_names
from game.scenes.shell.context import Context
from game.scenes.shell.countdown import CountdownScreen
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.prompts import Buttons, Prompt
from game.ui.focus import Target
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import tr

_CANCEL = "key:escape"


class RebindScreen(CountdownScreen):
    """Takes the next key or button as the answer. Esc cancels, and so does waiting."""

    name = "rebind"
    listening = Listening.BINDING
    seconds = 6

    def __init__(self, context: Context, action: Action, list_feedback: Feedback) -> None:
        super().__init__(context)
        self.action, self._list_feedback = action, list_feedback

    def arrange(self, body: Rect) -> None:
        self.box = centered(body, 224, 104)
        self.name_room, self.words, self.cancel = rows(inset(self.box, 3 * UNIT), 16, REST, 22)

    def targets(self) -> Iterator[Target]:
        yield Target("cancel", self.cancel, self.leave, tr("Cancel"), guarded=True)
        yield self.back_target()

    def prompts(self) -> Iterator[Prompt]:
        yield from ()

    def footer_buttons(self) -> Buttons:
        """Offer no key but Esc, and no button of a pad, since any other would be bound."""
        device = self.context.input.device
        if device is Device.KEYBOARD:
            return ((control_label(_CANCEL), tr("Cancel")),)
        return () if device is Device.PAD else super().footer_buttons()

    def heading(self) -> tuple[str, str]:
        return tr("Rebind"), ""

    def handle(self, event: Input) -> None:
        super().handle(event)
        if not isinstance(event, Captured):
            return
        self.context.stack.pop()
        if event.control != _CANCEL:
            self._bind(event.control)

    def _bind(self, control: str) -> None:
        context, meant = self.context, self.context.preferences.bindings.press(control)
        try:
            context.change_settings(bindings=rebind(context.settings.bindings, control, self.action))
        except BindingError as error:
            self._list_feedback.refuse(str(error))
            return
        self.feedback.sound(Cue.SELECT)
        names = {**action_names(), **speech_action_names()}
        if meant and self.action not in meant.actions and (loser := names.get(meant.actions[0])):
            # Translators: the key or button that was just bound used to do this.
            self._list_feedback.say(tr("Taken from: {action}", action=loser))

    def paint(self, painter: Painter) -> None:
        words = tr(
            "Press the key or button for this, or wait {seconds} s to leave it as it is.",
            seconds=self.seconds_left,
        )
        painter.panel(self.box, edge=painter.theme.edge)
        painter.text(action_names()[self.action], self.name_room, GOLD, font=MEDIUM)
        draw_paragraph(painter, self.words, words)
        draw_button(painter, self.cancel, tr("Cancel"))
