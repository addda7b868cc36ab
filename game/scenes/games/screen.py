"""What the playing screens have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from pygame import Rect, Surface

from game.cues import Cue
from game.engine.actions import Action, Drag, Input, Point
from game.engine.scene import Pace
from game.scenes.games.board_input import BoardInput
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu, Summary
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.scenes.shell.spin import spin
from game.ui.captions import Heard
from game.ui.chrome import Frame
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.motion import DEAL, LIFT
from game.ui.painter import Painter
from game.words import tr

if TYPE_CHECKING:
    from game.scenes.games.ending import Ending


class GameScreen(Screen):
    corner_icon = "≡"
    text_is_heard = Heard.ON_REQUEST
    stands_alone = True  # unlike a challenge, which has no other mode and is not the last game played
    board_input = BoardInput()
    ending: "Ending | None" = None  # once play is over
    shortcuts: ClassVar[dict[Action, str]] = {
        **Screen.shortcuts,
        Action.HINT: "hint",
        Action.UNDO: "undo",
        Action.MENU: "menu",
        Action.BACK: "menu",
        Action.PAUSE: "menu",
    }

    def __init__(self, context: Context, kind: GameKind, practice: bool) -> None:
        from game.scenes.games.medal_news import MedalNews  # imported late, since start-up needs no medals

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
        """Put the saved game on the board."""

    @abstractmethod
    def describe(self) -> dict[str, object]:
        """Return the keys that a script's `state` has for this game, beside its name and mode."""

    @abstractmethod
    def menu_rows(self) -> Iterator[Row]:
        """List this game's own rows of the menu, `new` among them. The menu closes before one acts."""

    @property
    def paused(self) -> bool:
        return False

    @property
    def in_a_race(self) -> bool:
        """Whether a round against the clock has begun and not ended. Medals' notices wait meanwhile."""
        return False

    def menu_summary(self) -> Summary | None:
        """Return the figures for the menu to show, if this game has any."""
        return None

    def resume(self) -> None:
        """Go on with the game, now that the player has closed the menu."""

    def rest_focus(self) -> None:
        """Put the focus back where play goes on."""
        self.focus.wanted = ""
        if not self.ending:
            self.board_input.rest()

    def show_game(self, news: str = "") -> None:
        """Load the saved game, which is another one now, and say the `news`."""
        self.focus.wanted = ""
        self.feedback.say(news)
        self.load()

    def deal_out(self, news: str = "") -> None:
        """Show another game on a screen that is already open, with the sound and motion of a deal."""
        self.show_game(news)
        self.enter(self.context.stack.size)
        self.motion.start("deal", DEAL)
        self.feedback.sound(Cue.DEAL)

    def heading_with(self, detail: str, *titles: str) -> tuple[str, str]:
        """Return the first title that leaves room for the detail in the top strip, and the detail."""
        return fitting(titles, self.frame.banner_width - SMALL.width(detail) - 6), detail

    def menu_target(self) -> Target:
        return Target("menu", self.frame.corner, self.open_menu, tr("Menu"))

    def menu_prompts(self, verb: str = "") -> list[Prompt]:
        """Return the prompts for the menu. The wheel has no button for it, but its long press is Back."""
        verb = verb or tr("Menu")
        back = verb if self.board_input.selected is None else tr("Let go")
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
                self._picture_at_rest,
                self.stands_alone,
                self.menu_summary,
                self.circuit_room,
            )
        )

    def save(self) -> None:
        if not self.practice:
            self.context.save()

    def _picture_at_rest(self) -> Surface:
        """Draw the board with nothing moving, as the menu's backdrop."""
        size, painter = self.context.stack.size, self.context.painter
        self.frame = Frame.around(size)
        self.motion.stop()
        self.arrange(self.frame.body)
        self.changed()
        painter.begin(size, self.theme)
        self.paint(painter)
        painter.finish(picture := Surface(size, 0, 32))
        return picture

    @property
    def pace(self) -> Pace:
        medal_waits = self.context.new_medals and not self.in_a_race
        return max(super().pace, Pace.TIMED if medal_waits else Pace.STILL)

    def commands(self) -> Commands:
        return self.board_input.commands()

    def turn(self, direction: int) -> None:
        if self.context.input.spinning and (stops := self.board_input.spin_stops(self.focus)):
            spin(self.focus, stops, direction)
        elif self.board_input.selected is None:
            super().turn(direction)
        else:
            self.focus.move(self.board_input.next_stop(direction))

    def dragged(self, drag: Drag) -> None:
        if self.ending or not self.board_input.dragged(drag):
            super().dragged(drag)

    def why_not(self, position: tuple[int, int]) -> str:
        return "" if self.ending else self.board_input.why_not(position)

    def focus_words(self) -> str:
        return "" if self.ending else self.board_input.focus_words()

    def lines_at_focus(self) -> list[str]:
        return [] if self.ending else self.board_input.lines_at_focus()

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
            self.board_input.draw_story(painter, self.context.art)
        self._medal_news.draw(painter, self.frame.footer)

    def footer_room(self) -> Rect:
        return self._medal_news.room_left(self.frame.footer)
