"""Playing the game one command at a time, in game time alone. Scripts and tests both do."""

import time
from pathlib import Path

from pygame import Rect

from game.app.application import Application
from game.background import runner
from game.engine.actions import Action, Choice, Device, Input, Point, Press
from game.engine.loop import BACKGROUND_SECONDS
from game.engine.pointer import Contact
from game.engine.scene import STEPS_PER_SECOND, Pace
from game.scenes.games.screen import GameScreen
from game.scenes.shell.lists import ListScreen
from game.ui.captions import Caption
from game.words import current_language

# Each command, and the device that it stands for; None leaves the prompts as they are.
ACTIONS: dict[str, Device | None] = {
    **dict.fromkeys(("up", "down", "left", "right"), Device.PAD),
    **dict.fromkeys(("next", "prev"), Device.WHEEL),
    **dict.fromkeys(("select", "back", "menu", "hint", "undo", "go")),
    **dict.fromkeys(("speech", "speech-menu", "say-again", "say-lines", "say-score", "say-keys")),
    **dict.fromkeys(("read-next", "read-prev")),
}
_AS_JOG = {"up": "prev", "down": "next"}
_FRAME_SECONDS = 1 / 30  # a script runs as fast as it can, and is shown at this rate
_LONGEST_WAIT = 1e9


def describe(application: Application, pixel_ratio: float = 1) -> dict[str, object]:
    """Return the `state` of the frame last drawn. The targets are in units of `pixel_ratio` real pixels."""

    def place(rect: Rect) -> list[int]:
        return [round(pixels / pixel_ratio) for pixels in display.to_window(rect)]

    display, scenes = application.display, application.stack.scenes
    game = next((scene for scene in scenes if isinstance(scene, GameScreen)), None)
    return {
        "scene": scenes[-1].name,
        "window": list(display.window_size),
        "canvas": list(display.canvas.get_size()),
        "scale": display.scale,
        "targets": {target.id: place(target.rect) for target in scenes[-1].focus.targets},
        "focus": scenes[-1].focus.id,
        "label": scenes[-1].focus.target.label,
        "text": [
            label.text for label in application.context.painter.labels if not isinstance(label, Caption)
        ],
        "spoken": application.speech.take_phrases(),
        "language": current_language(),
        "game": game and {"name": game.name, "mode": game.mode, "challenge": None, **game.describe()},
    }


class Remote:
    """Plays commands. Jobs' results arrive at fixed points, not by the clock, so a script repeats exactly."""

    def __init__(self, application: Application) -> None:
        self.application = application
        self.loop, self.context = application.loop, application.context
        application.in_real_time = False
        self._drawn_at = 0.0

    @property
    def running(self) -> bool:
        return self.loop.running

    def press(self, name: str) -> None:
        name = _AS_JOG.get(name, name) if self.application.options.jog else name
        self.send(Press((Action(name),), ACTIONS[name] or self._last_device()))

    def has_target(self, target_id: str) -> bool:
        """Say whether the screen has this target. A row that has scrolled away is brought into view."""
        self._catch_up()
        screen = self.application.stack.top
        if isinstance(screen, ListScreen):
            screen.reveal(target_id)
        screen.changed()
        return screen.focus.find(target_id) is not None

    def choose_by_id(self, target_id: str) -> None:
        self.send(Choice(target_id, self._last_device()))

    def click(self, x: int, y: int) -> None:
        self.drag(x, y, x, y)

    def drag(self, x: int, y: int, to_x: int, to_y: int) -> None:
        display = self.application.display
        start, end = display.to_canvas((x, y)), display.to_canvas((to_x, to_y))
        inside = 0 <= x < display.window_size[0] and 0 <= y < display.window_size[1]
        self.send(*((Point(start), *Contact(start, Device.MOUSE).lift(end)) if inside else ()))

    def send(self, *events: Input) -> None:
        """Take one step, with these inputs in it."""
        self._catch_up()
        for event in events:
            self.loop.dispatch(event)
        self.loop.step()
        self._show()

    def wait(self, seconds: float) -> None:
        self._catch_up()
        self.application.finish_thinking(everything=True)
        for _ in range(round(min(seconds, _LONGEST_WAIT) * STEPS_PER_SECOND)):
            if not self.running or self.context.stack.top.pace is Pace.STILL:
                break
            self.loop.step()
            self.application.finish_thinking(everything=True)
            self.application.start_asked_work()
            self.application.speech.after_frame(self.loop, voiced=False)
            runner().take_turns(0)
        self._show()

    def idle(self) -> None:
        """Keep the window alive while no command comes. No game time passes."""
        self.loop.pump()
        self.application.after_frame()
        self.loop.draw()

    def quit(self) -> None:
        self.loop.quitting = True

    def shot(self, path: Path | str) -> None:
        self._look()
        self.application.display.screenshot(path)

    def state(self) -> dict[str, object]:
        self._look()
        return describe(self.application)

    def _last_device(self) -> Device:
        return self.context.input.device.with_buttons

    def _look(self) -> None:
        self._catch_up(pump=False)
        self.loop.step()
        self.loop.draw()
        self.application.speech.after_frame(self.loop, voiced=False)

    def _catch_up(self, *, pump: bool = True) -> None:
        if pump:
            self.loop.pump()
        self.loop.notice_stop()
        self.application.finish_thinking(everything=False)
        self.application.before_input()
        self.application.after_frame()

    def _show(self) -> None:
        self.application.after_frame()
        runner().take_turns(BACKGROUND_SECONDS)
        if time.perf_counter() - self._drawn_at > _FRAME_SECONDS:
            self.loop.draw()
            self._drawn_at = time.perf_counter()
