"""What the playing screens have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Protocol

from pygame import Rect, Surface

from game.cues import Cue
from game.engine.actions import Action, Drag, Input, Point
from game.engine.scene import Pace
from game.scenes.games.board_input import BoardInput
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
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
    board_input = BoardInput()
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
        self.name, self.kind = kind.name, kind
        self.practice = practice  # a game of which nothing is stored
        self._medal_news = MedalNews(context, self.motion)
        if practice:
            self.feedback.first_time = lambda tip: False
        elif self.stands_alone:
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
        self.focus.wanted = ""
        if not self.ending:
            self.board_input.rest()

    def show_game(self, news: str = "") -> None:
        """The saved game is another one now."""
        self.focus.wanted = ""
        self.feedback.say(news)
        self.load()

    def deal_out(self, news: str = "") -> None:
        """The same, while this screen is on show."""
        self.show_game(news)
        self.enter(self.context.stack.size)
        self.motion.start("deal", DEAL)
        self.feedback.sound(Cue.DEAL)

    def menu_target(self) -> Target:
        return Target("menu", self.frame.corner, self.open_menu, "Menu")

    def menu_prompts(self, verb: str = "Menu") -> list[Prompt]:
        """The wheel has no button for the menu, but its long press goes back, and so opens it."""
        back = verb if self.board_input.selected is None else "Let go"
        return [(Action.MENU, verb), (Action.BACK, back)]  # in this order, since Escape is both

    def open_menu(self) -> None:
        self.feedback.sound(Cue.SELECT)
        if self.focus.wanted == "menu":
            self.rest_focus()
        self.context.go.menu(
            GameMenu(
                self.name,
                self.mode,
                self.practice,
                self.menu_rows,
                self.resume,
                self._table_picture,
                self.stands_alone,
            )
        )

    def save(self) -> None:
        if not self.practice:
            self.context.save()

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
        to_tell = self.context.new_medals and not self.in_a_race
        return max(super().pace, Pace.TIMED if to_tell else Pace.STILL)

    def commands(self) -> Commands:
        return self.board_input.commands()

    def turn(self, direction: int) -> None:
        if self.board_input.selected is None:
            super().turn(direction)
        else:
            self.focus.move(self.board_input.next_stop(direction))

    def dragged(self, drag: Drag) -> None:
        if self.ending or not self.board_input.dragged(drag):
            super().dragged(drag)

    def why_not(self, position: tuple[int, int]) -> str:
        return "" if self.ending else self.board_input.why_not(position)

    @property
    def hides_pointer(self) -> bool:
        return not self.ending and self.board_input.hides_pointer

    def handle(self, event: Input) -> None:
        if not isinstance(event, Point):
            self._medal_news.moved_on = True
        before = self.focus.wanted
        super().handle(event)
        if self.focus.wanted != before:
            self.motion.start(LIFT, 4)
        self.board_input.follow_focus()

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
        elif not self.ending and (marked := self.board_input.marked(focus)):
            super().paint_focus(painter, marked)

    def paint_over(self, painter: Painter) -> None:
        if not self.shows_results:
            self.board_input.draw_story(painter)
        self._medal_news.draw(painter, self.frame.footer)

    def footer_room(self) -> Rect:
        return self._medal_news.room_left(self.frame.footer)
