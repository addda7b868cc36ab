"""The base of every screen. A screen lists its targets once, and every device works from that list."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, TypeVar

from pygame import Rect, Surface

from game.background.jobs import Job
from game.background.work import Work
from game.cues import Cue
from game.engine.actions import Action, Drag, Input, Listening
from game.engine.scene import Pace
from game.scenes.shell.context import Context
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.prompts import Buttons, Prompt, draw_prompts, prompted_buttons
from game.scenes.shell.routing import Commands, choose, route
from game.ui.captions import Heard
from game.ui.chrome import Frame, draw_header
from game.ui.focus import Look, Target
from game.ui.motion import TEMPOS, between
from game.ui.painter import Painter
from game.ui.theme import GOLD, WHITE, Theme, room_theme
from game.ui.widgets import draw_card_focus, draw_part_focus, draw_ring
from game.words import tr

_Result = TypeVar("_Result")

ARRIVAL = "arrival"
_ARRIVAL_STEPS = 6  # under 0.15 s at any speed


class Screen(ABC):
    name: str
    listening = Listening.ACTIONS
    stale = True  # whether it must be drawn again
    plays_in_a_pause = False  # whether there is music while it lies over a paused game
    slides_from = (0, 0)  # the offset from which it slides in as it opens
    backdrop: Surface | None = None  # drawn in place of the felt
    circuit_room: int | None = None  # set it, from 1 to 6, to have that room's colours and scenery
    text_is_heard = Heard.ALWAYS  # for text that is on no target and under no caption
    corner_icon: ClassVar[str] = "◀"
    # Actions that stand for a target, and do nothing while it is not there.
    shortcuts: ClassVar[dict[Action, str]] = {Action.GO: "go", Action.QUICK: "go", Action.BACK: "back"}

    def __init__(self, context: Context) -> None:
        self.context = context
        self.frame = Frame.around(context.stack.size)
        self.focus = Focus(self.targets, self.focus_moved)
        self.feedback = Feedback(context.play, context.notices, context.ear, context.first_time)
        self.motion = self.feedback.motion
        self._arrived = False

    # What every screen provides

    @abstractmethod
    def arrange(self, body: Rect) -> None:
        """Work out where things go."""

    @abstractmethod
    def targets(self) -> Iterator[Target]:
        """List all that can be chosen now, in the order of the wheel."""

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Return the left and right ends of the top strip."""

    @abstractmethod
    def paint(self, painter: Painter) -> None: ...

    # What a screen may change

    def commands(self) -> Commands:
        """Return the actions that have no target of their own. They come before shortcuts and movement."""
        return {}

    def prompts(self) -> Iterator[Prompt]:
        """List what the bottom strip offers after `select`, most wanted first."""
        yield Action.BACK, tr("Back")

    def turn(self, direction: int) -> None:
        """Follow a notch of the wheel."""
        self.focus.turn(direction)

    def steer(self, direction: tuple[int, int]) -> None:
        """Follow a press of the d-pad."""
        self.focus.steer(direction)

    def focus_moved(self) -> None:
        self.feedback.sound(Cue.MOVE)

    def dragged(self, drag: Drag) -> None:
        """Follow a drag as it begins, moves and is dropped. One that stays on its target is a click."""
        target = self.focus.at(drag.start)
        if drag.dropped and target and target.rect.collidepoint(drag.position):
            choose(target, self.focus, self.feedback)

    def why_not(self, position: tuple[int, int]) -> str:
        """Say why a click here did nothing, if the player may have expected it to do something."""
        return ""

    def focus_words(self) -> str:
        """Say aloud where the focus is, if its label will not do."""
        return ""

    def lines_at_focus(self) -> list[str]:
        """Read aloud the lines of cards that run through the focus."""
        return []

    def reload(self) -> bool:
        """Catch up with a save by another copy of the game. Returns whether the screens above must close."""
        return False

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if focus.look is Look.CARD:
            self.paint_card_focus(painter, focus.rect)
        elif focus.part_of:
            draw_part_focus(painter, focus.part_of, focus.rect)
        else:
            draw_ring(painter, focus.rect, WHITE if focus.look is Look.GOLD else GOLD)

    def paint_card_focus(self, painter: Painter, card: Rect) -> None:
        draw_card_focus(painter, card)

    def paint_over(self, painter: Painter) -> None:
        """Draw what lies over everything, the focus too."""

    def footer_buttons(self) -> Buttons:
        """Return what the bottom strip shows."""
        return prompted_buttons(self.context, self.focus, self.prompts())

    def footer_room(self) -> Rect:
        """Return the part of the bottom strip that the prompts may have."""
        return self.frame.footer

    # What a screen may use

    @property
    def theme(self) -> Theme:
        """The colours of the screen's Circuit room, or else those that the player has chosen."""
        chosen = self.context.preferences.theme
        return room_theme(self.circuit_room, chosen.high_contrast) if self.circuit_room else chosen

    def back_target(self) -> Target:
        return Target("back", self.frame.corner, self.leave, tr("Back"))

    def changed(self) -> None:
        """Have the targets listed and the picture drawn again."""
        self.focus.forget_targets()
        self.stale = True

    def think(
        self,
        work: Callable[[], _Result] | Work[_Result],
        then: Callable[[_Result], None],
        *,
        awaited: bool = False,
    ) -> Job:
        """Have slow work done in the background. If this screen closes first, `then` is never called."""
        return self.context.jobs.submit(self, work, then, awaited=awaited)

    def open(self, screen: "Screen", *, quietly: bool = False) -> None:
        """Put a screen over this one. Do it `quietly` where the choice has had its sound, as in the menu."""
        if not quietly:
            self.feedback.sound(Cue.SELECT)
        self.context.stack.push(screen)

    def leave(self, cue: Cue = Cue.BACK) -> None:
        self.feedback.sound(cue)
        self.context.stack.pop()

    # What the loop calls: see engine/scene.py

    @property
    def pace(self) -> Pace:
        if self.motion.moving:
            return Pace.MOVING
        return Pace.TIMED if self.context.notices and not self.feedback.banner else Pace.STILL

    @property
    def steps_to_spare(self) -> int:
        return 0

    @property
    def hides_pointer(self) -> bool:
        return False

    def enter(self, size: tuple[int, int]) -> None:
        settings = self.context.settings
        self.frame = Frame.around(size)
        self.context.notices.width = self.frame.banner_width
        self.motion.tempo = 0 if settings.reduced_motion or settings.speech else TEMPOS[settings.speed]
        self.motion.stop()
        if not self._arrived and any(self.slides_from):
            self.motion.start(ARRIVAL, _ARRIVAL_STEPS)
        self._arrived = True
        self.focus.mouse = self.focus.drag = None
        self.arrange(self.frame.body)
        self.changed()

    def interrupt(self) -> None:
        self.focus.drag = None

    def close(self) -> None:
        self.context.jobs.cancel(self)

    def step(self) -> None:
        if self.feedback.step():
            self.stale = True

    def handle(self, event: Input) -> None:
        if route(event, self, self.context.input):
            for screen in self.context.stack.scenes:
                screen.changed()

    def draw(self, canvas: Surface) -> Rect | None:
        context, painter = self.context, self.context.painter
        painter.begin(canvas.get_size(), self.theme)
        if self.backdrop:
            painter.blit(self.backdrop, (0, 0))
        painter.part(draw_header, self.frame.header, self.corner_icon, *self.heading(), self.feedback.on_show)
        draw_prompts(context, self.footer_room(), self.footer_buttons())
        with painter.shifted(*between(self.slides_from, (0, 0), self.motion.progress(ARRIVAL))):
            self.paint(painter)
            focus = self.focus.ringed
            if focus.rect == self.frame.corner:
                draw_ring(painter, focus.rect.inflate(-6, -6))
            else:
                self.paint_focus(painter, focus)
        self.paint_over(painter)
        return painter.finish(canvas)
