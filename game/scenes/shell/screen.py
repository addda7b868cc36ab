"""The base of every screen. A screen lists its targets once, and every device works from that list."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, TypeAlias, TypeVar

from pygame import Rect, Surface

from game.cues import Cue
from game.engine.actions import (
    Action,
    Captured,
    Choice,
    Click,
    Device,
    Drag,
    Input,
    Listening,
    Point,
    Press,
    Stage,
    Typed,
)
from game.engine.scene import Pace
from game.engine.thinker import Job, LongWork
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt, labelled
from game.ui.chrome import Banner, Frame, draw_footer, draw_header
from game.ui.focus import Look, Target, in_turn, toward
from game.ui.motion import NEWS, TEMPOS, Motion, between
from game.ui.painter import Painter
from game.ui.theme import BLUE, CREAM, GOLD, MINT, RED, WHITE, Colour
from game.ui.widgets import draw_card_focus, draw_ring

Commands: TypeAlias = dict[Action, Callable[[], None]]
_Result = TypeVar("_Result")

ARRIVAL = "arrival"
_ARRIVAL_STEPS = 6  # under 0.15 s at any speed
_DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
_TURNS = {Action.NEXT: 1, Action.PREV: -1}


class Screen(ABC):
    name: str
    listening = Listening.ACTIONS
    stale = True
    plays_in_a_pause = False  # whether there is music while it lies over a paused game
    slides_from = (0, 0)  # as it opens
    corner_icon: ClassVar[str] = "◀"
    # Actions that stand for a target, and do nothing while it is not there.
    shortcuts: ClassVar[dict[Action, str]] = {
        Action.GO: "go",
        Action.QUICK: "go",
        Action.BACK: "back",
    }

    def __init__(self, context: Context) -> None:
        self.context = context
        self.frame = Frame.around(context.stack.size)
        self.motion = Motion(self.sound)
        self.focus_id = ""
        self.mouse: tuple[int, int] | None = None
        self._arrived = False
        self.drag: Drag | None = None  # while one is on its way
        self._targets: dict[str, Target] = {}
        self.banner = None

    # What a screen provides

    @abstractmethod
    def arrange(self, body: Rect) -> None:
        """Work out where things go."""

    @abstractmethod
    def targets(self) -> Iterator[Target]:
        """All that can be chosen now, in the order of the wheel."""

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The left and right ends of the top strip."""

    @abstractmethod
    def paint(self, painter: Painter) -> None: ...

    def commands(self) -> Commands:
        """Actions with no target of their own. They come before shortcuts and movement."""
        return {}

    def prompts(self) -> Iterator[Prompt]:
        """What the bottom strip offers after `select`, most wanted first."""
        yield Action.BACK, "Back"

    def receive(self, event: Typed | Captured) -> None:
        """Text or a raw control, for a screen that is listening for one."""

    def dragged(self, drag: Drag) -> None:
        """Called as a drag begins, moves and is dropped. One that stays on its target is a loose click."""
        target = self.target_at(drag.start)
        if drag.dropped and target and target.rect.collidepoint(drag.position):
            self.choose(target)

    def why_not(self, position: tuple[int, int]) -> str:
        """Why a click here did nothing, if the player may have expected it to."""
        return ""

    def reload(self) -> bool:
        """Another copy of the game has saved. Catch up, and say whether the screens above are out of date."""
        return False

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if focus.look is Look.CARD:
            self.paint_card_focus(painter, focus.rect)
        else:
            draw_ring(painter, focus.rect, WHITE if focus.look is Look.GOLD else GOLD)

    def paint_card_focus(self, painter: Painter, rect: Rect) -> None:
        draw_card_focus(painter, rect)

    def paint_under(self, painter: Painter) -> None:
        """What lies on the felt, under the strips."""

    def paint_over(self, painter: Painter) -> None:
        """What lies over everything, the focus too."""

    def footer_room(self) -> Rect:
        """The part of the bottom strip that the prompts may have."""
        return self.frame.footer

    def paint_beside_footer(self, painter: Painter) -> None:
        """What takes the rest of it. This is drawn last of all."""

    # What a screen may use

    @property
    def banner(self) -> Banner | None:
        """What the screen is saying. It stays until the next choice, or the next notice."""
        return self._banner if self._notices_before == self.context.notices.arrivals else None

    @banner.setter
    def banner(self, banner: Banner | None) -> None:
        self._banner, self._notices_before = banner, self.context.notices.arrivals

    @property
    def choices(self) -> list[Target]:
        return list(self._by_id().values())

    @property
    def focus(self) -> Target:
        return self.target(self.focus_id) or next(iter(self._targets.values()))

    def target(self, target_id: str) -> Target | None:
        return self._by_id().get(target_id)

    def back_target(self) -> Target:
        return Target("back", self.frame.corner, self.leave, "Back")

    def changed(self) -> None:
        self._targets = {}
        self.stale = True

    def sound(self, cue: Cue) -> None:
        self.context.play(cue)

    def think(
        self,
        work: Callable[[], _Result] | LongWork[_Result],
        then: Callable[[_Result], None],
        *,
        awaited: bool = False,
    ) -> Job:
        """Have slow work done in the background. If this screen closes first, `then` is never called."""
        return self.context.thinker.submit(self, work, then, awaited=awaited)

    def say(self, words: str, colour: Colour = GOLD) -> None:
        """With no words, it stops saying anything."""
        self.banner = Banner(words, colour) if words else None

    def refuse(self, reason: str) -> None:
        self.say(reason, CREAM)
        self.sound(Cue.DENY)

    def tip(self, key: str, words: str) -> None:
        """Guidance that a player is shown once."""
        seen = self.context.profile.tips_seen
        if key not in seen and self.banner is None and not self.context.notices:
            seen.append(key)
            self.context.save()
            self.say(words, MINT)

    def open(self, screen: "Screen", *, quietly: bool = False) -> None:
        """`quietly` where the choice has had its sound, as in the menu."""
        if not quietly:
            self.sound(Cue.SELECT)
        self.context.stack.push(screen)

    def leave(self, cue: Cue = Cue.BACK) -> None:
        self.sound(cue)
        self.context.stack.pop()

    def turn(self, direction: int) -> None:
        self.move_focus(in_turn(self.choices, self.focus, direction).id)

    def steer(self, direction: tuple[int, int]) -> None:
        self.move_focus(toward(self.choices, self.focus, direction).id)

    def move_focus(self, target_id: str) -> None:
        if target_id != self.focus.id:
            self.sound(Cue.MOVE)
        self.focus_id = target_id

    def reveal(self, target_id: str) -> None:
        """Bring this target into view, if the screen scrolls."""

    def target_at(self, position: tuple[int, int]) -> Target | None:
        return next((target for target in self.choices if target.rect.collidepoint(position)), None)

    def choose(self, target: Target) -> None:
        self.focus_id, self.banner = target.id, None
        target.choose()

    def is_hasty(self, event: Press | Click) -> bool:
        """Whether this comes too soon to have been meant for a guarded target."""
        return isinstance(event, Press) and self.context.haste.is_repeat(event)

    # The life cycle

    @property
    def pace(self) -> Pace:
        if self.motion.moving:
            return Pace.MOVING
        return Pace.TIMED if self.context.notices and not self.banner else Pace.STILL

    @property
    def hides_pointer(self) -> bool:
        return False

    def enter(self, size: tuple[int, int]) -> None:
        settings = self.context.settings
        self.frame = Frame.around(size)
        self.context.notices.width = self.frame.banner_width
        self.motion.tempo = 0 if settings.reduced_motion else TEMPOS[settings.speed]
        self.motion.stop()
        if not self._arrived and any(self.slides_from):
            self.motion.start(ARRIVAL, _ARRIVAL_STEPS)
        self._arrived = True
        self.mouse = self.drag = None
        self.arrange(self.frame.body)
        self.changed()

    def interrupt(self) -> None:
        self.drag = None

    def close(self) -> None:
        self.context.thinker.cancel(self)

    def step(self) -> None:
        if self.motion.moving:
            self.motion.step()
            self.stale = True
        if not self.banner and self.context.notices.step():
            self.stale = True

    def handle(self, event: Input) -> None:
        self.context.device = event.device
        by_mouse = event.device is Device.MOUSE
        self.mouse = event.position if by_mouse and isinstance(event, Point | Click | Drag) else None
        drag, self.drag = self.drag, None
        if isinstance(event, Point):
            if target := self.target_at(event.position):
                self.focus_id = target.id
            return
        if self._is_unmeant(event):
            return
        self.motion.skip()
        if isinstance(event, Press):
            self._press(event)
        elif isinstance(event, Click):
            self._click(event.position)
        elif isinstance(event, Choice):
            self.choose(self._by_id()[event.target_id])
        elif not isinstance(event, Drag):
            self.receive(event)
        elif drag or event.stage is Stage.BEGUN:  # else something has come between, and it is abandoned
            self.drag = None if event.dropped else event
            self.dragged(event)
        self.context.haste.last = event
        for screen in self.context.stack.scenes:
            screen.changed()

    def draw(self, canvas: Surface) -> Rect | None:
        context, painter = self.context, self.context.painter
        painter.begin(canvas.get_size(), context.preferences.theme)
        self.paint_under(painter)
        notice = Banner(context.notices.line, CREAM) if context.notices else None
        banner = (self.banner if self.motion.reached(NEWS) else None) or notice
        painter.part(draw_header, self.frame.header, self.corner_icon, *self.heading(), banner)
        prompts = labelled(self._all_prompts(), context.preferences.bindings, context.device)
        painter.part(draw_footer, self.footer_room(), prompts, self._status())
        with painter.shifted(*between(self.slides_from, (0, 0), self.motion.progress(ARRIVAL))):
            self.paint(painter)
            focus = self._pointed_at() or self.focus
            if focus.rect == self.frame.corner:
                draw_ring(painter, focus.rect.inflate(-6, -6))
            else:
                self.paint_focus(painter, focus)
        self.paint_over(painter)
        self.paint_beside_footer(painter)
        return painter.finish(canvas)

    def _status(self) -> Banner | None:
        if self.context.store.trouble:
            return Banner("Cannot save", RED)
        loaded = self.context.packs.progress
        return None if loaded is None else Banner(f"Loading deck {loaded:.0%}", BLUE)

    def _by_id(self) -> dict[str, Target]:
        if not self._targets:
            self._targets = {target.id: target for target in self.targets()}
        return self._targets

    def _pointed_at(self) -> Target | None:
        return self.target_at(self.mouse) if self.mouse else None

    def _is_unmeant(self, event: Input) -> bool:
        if isinstance(event, Click):
            target = self.target_at(event.position)
            if self.context.haste.is_second_half(event, self, target):
                return True
        elif isinstance(event, Press):
            target = meaning if isinstance(meaning := self._meaning(event), Target) else None
        else:
            return False
        return target is not None and target.guarded and self.is_hasty(event)

    def _click(self, position: tuple[int, int]) -> None:
        if target := self.target_at(position):
            self.choose(target)
        elif reason := self.why_not(position):
            self.refuse(reason)

    def _press(self, press: Press) -> None:
        meaning = self._meaning(press)
        if isinstance(meaning, Target):
            self.banner = None
            meaning.choose()
        elif meaning:
            meaning()

    def _meaning(self, press: Press) -> Target | Callable[[], None] | None:
        """That of the first of its actions which has one here."""
        for action in press.actions:
            if command := self.commands().get(action):
                return command
            if action in _DIRECTIONS:
                return partial(self.steer, _DIRECTIONS[action])
            if action in _TURNS:
                return partial(self.turn, _TURNS[action])
            if (
                target := self.focus
                if action is Action.SELECT
                else self.target(self.shortcuts.get(action, ""))
            ):
                return target
        return None

    def _all_prompts(self) -> list[Prompt]:
        if self.context.device.points:
            pointed = self._pointed_at()
            return [(Action.SELECT, pointed.prompt if pointed else "Choose")]
        return [(Action.SELECT, self.focus.prompt), *self.prompts()]
