"""What the playing screens have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Protocol

from pygame import Rect, Surface

from game.cues import Cue
from game.engine.actions import Action, Drag, Input, Point
from game.engine.scene import Pace
from game.scenes.games.kind import GameKind
from game.scenes.games.mover import Mover
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Commands, Screen
from game.ui.chrome import Frame
from game.ui.focus import Target
from game.ui.motion import DEAL, LIFT, Motion
from game.ui.painter import Painter


class Ending(Protocol):
    def on_show(self, motion: Motion) -> bool:
        """Whether its results have taken the table's place yet."""


class GameScreen(Screen):
    corner_icon = "≡"
    stands_alone = True  # unlike a challenge, which has no other mode and is not the last game played
    mover = Mover()
    ending: Ending | None = None  # once play is over
    shortcuts: ClassVar[dict[Action, str]] = {
        **Screen.shortcuts,
        Action.HINT: "hint",
        Action.UNDO: "undo",
        Action.MENU: "menu",
        Action.BACK: "menu",
        Action.PAUSE: "menu",
    }

    def __init__(self, context: Context, kind: GameKind, practice: bool) -> None:
        from game.scenes.games.medal_news import MedalNews  # start-up loads this module, but has no game

        super().__init__(context)
        self.name, self.title = kind.name, kind.title
        self.practice = practice  # a game of which nothing is stored
        self._medal_news = MedalNews(context, self.motion)
        if self.stands_alone and not practice:
            context.profile.last_game = kind.name
            context.save()

    @property
    @abstractmethod
    def mode(self) -> str: ...

    @abstractmethod
    def load(self) -> None:
        """Put the saved game on the table."""

    @abstractmethod
    def describe(self) -> dict[str, object]:
        """The game as the script protocol's `state` gives it, beside its name and mode."""

    @abstractmethod
    def menu_rows(self) -> Iterator[Row]:
        """This game's own entries in the menu, `new` among them. The menu has closed when one is chosen."""

    def move_rows(self) -> Iterator[Row]:
        """Buttons that the wheel is slow to reach. The menu has them above Resume, one notch back."""
        yield from ()

    @property
    def paused(self) -> bool:
        return False

    @property
    def in_a_race(self) -> bool:
        """Whether a round against the clock has begun and not ended. No medal is told of meanwhile."""
        return False

    def resume(self) -> None:
        """The player has left the menu to play on."""

    def rest_focus(self) -> None:
        """Put the focus back where play goes on."""
        self.focus_id = ""
        if not self.ending:
            self.mover.rest()

    def show_game(self, news: str = "") -> None:
        """The saved game is another one now."""
        self.focus_id = ""
        self.say(news)
        self.load()

    def deal_out(self, news: str = "") -> None:
        """The same, while this screen is on show."""
        self.show_game(news)
        self.enter(self.context.stack.size)
        self.motion.start("deal", DEAL)
        self.sound(Cue.DEAL)

    def menu_target(self) -> Target:
        return Target("menu", self.frame.corner, self.open_menu, "Menu")

    def menu_prompts(self, verb: str = "Menu") -> list[Prompt]:
        """The wheel has no button for the menu, but its long press goes back, and so opens it."""
        back = verb if self.mover.selected is None else "Let go"
        return [(Action.MENU, verb), (Action.BACK, back)]  # in this order, since Escape is both

    def open_menu(self) -> None:
        self.sound(Cue.SELECT)
        if self.focus_id == "menu":
            self.rest_focus()
        self.context.go.menu(
            GameMenu(
                self.name,
                self.mode,
                self.practice,
                self.move_rows,
                self.menu_rows,
                self.resume,
                self._table_picture,
                self.stands_alone,
            )
        )

    def save(self) -> None:
        if not self.practice:
            self.context.save()

    def tip(self, key: str, words: str) -> None:
        if not self.practice:
            super().tip(key, words)

    def _table_picture(self) -> Surface:
        size, painter = self.context.stack.size, self.context.painter
        self.frame = Frame.around(size)
        self.motion.stop()
        self.arrange(self.frame.body)
        self.changed()
        painter.begin(size, self.context.preferences.theme)
        self.paint(painter)
        painter.finish(picture := Surface(size, 0, 32))
        return picture

    @property
    def pace(self) -> Pace:
        to_tell = self.context.untold_medals and not self.in_a_race
        return max(super().pace, Pace.TIMED if to_tell else Pace.STILL)

    def commands(self) -> Commands:
        return self.mover.commands()

    def turn(self, direction: int) -> None:
        if self.mover.selected is None:
            super().turn(direction)
        else:
            self.move_focus(self.mover.next_stop(direction))

    def dragged(self, drag: Drag) -> None:
        if self.ending or not self.mover.dragged(drag):
            super().dragged(drag)

    def why_not(self, position: tuple[int, int]) -> str:
        return "" if self.ending else self.mover.why_not(position)

    @property
    def hides_pointer(self) -> bool:
        return not self.ending and self.mover.hides_pointer

    def handle(self, event: Input) -> None:
        if not isinstance(event, Point):
            self._medal_news.moved_on = True
        before = self.focus_id
        super().handle(event)
        if self.focus_id != before:
            self.motion.start(LIFT, 4)
        self.mover.follow_focus()

    def step(self) -> None:
        super().step()
        if self._medal_news.has_any:
            self.stale |= self._medal_news.step(in_a_race=self.in_a_race)

    @property
    def shows_results(self) -> bool:
        return self.ending is not None and self.ending.on_show(self.motion)

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if self.shows_results:
            super().paint_focus(painter, focus)
        elif not self.ending and (marked := self.mover.marked(focus)):
            super().paint_focus(painter, marked)

    def paint_over(self, painter: Painter) -> None:
        if not self.shows_results:
            self.mover.draw_story(painter)

    def footer_room(self) -> Rect:
        return self._medal_news.room_left(self.frame.footer)

    def paint_beside_footer(self, painter: Painter) -> None:
        self._medal_news.draw(painter, self.frame.footer)
