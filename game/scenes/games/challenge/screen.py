"""The base of a challenge's screen. Each kind of challenge adds its own board."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from pygame import Rect

from game.engine.actions import Action, Input, Point
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import Brief
from game.scenes.games.challenge.ending import challenge_ending
from game.scenes.games.challenge.helps import Helps
from game.scenes.games.challenge.progress import AnyAttempt, Progress
from game.scenes.games.challenge_source import ChallengeSource
from game.scenes.games.ending import Ending
from game.scenes.games.kind import GameKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.motion import Beat
from game.ui.painter import Painter
from game.ui.results import Results
from game.ui.theme import CREAM, GOLD, MINT
from game.words import tr


class ChallengeScreen(GameScreen, Generic[AnyAttempt]):
    stands_alone = False
    ends_by_itself = True  # else the board offers a button that calls `end`

    def __init__(
        self, context: Context, kind: GameKind, source: ChallengeSource, rules: type[AnyAttempt]
    ) -> None:
        super().__init__(context, kind, source.practice)
        self.challenge = source.challenge
        self.circuit_room = source.host if source.number else None
        self.progress = progress = Progress(rules, source, self.save)
        self.helps = Helps(progress, self.focus, self.feedback, self.lay_out, self.point_out, self._restart)
        self.brief = Brief(
            source.host, self.challenge.teaching, lambda: not (self.attempt.moves or progress.hint_is_earned)
        )
        self.save()

    @property
    def attempt(self) -> AnyAttempt:
        return self.progress.attempt

    # What each kind of challenge provides

    @abstractmethod
    def lay_out(self) -> None:
        """Put the attempt on the board, with no story, and the focus where play goes on."""

    @abstractmethod
    def arrange_board(self, body: Rect) -> None:
        """Work out where things go, the brief among them."""

    @abstractmethod
    def board_targets(self) -> Iterator[Target]: ...

    @abstractmethod
    def paint_board(self, painter: Painter) -> None: ...

    @abstractmethod
    def describe_board(self) -> dict[str, object]:
        """Return the keys that a script's `state` has for this game."""

    @abstractmethod
    def aims(self) -> Sequence[str]:
        """Say what earns the stars, for the top strip, in longer and shorter wordings."""

    @abstractmethod
    def results(self) -> tuple[Results, Sequence[Button]]:
        """Return the results of a finished attempt, and any buttons of its own for them."""

    @abstractmethod
    def verdict(self) -> str:
        """Say what another star would have taken."""

    def point_out(self, move: str) -> None:
        """Show a move as the hint."""

    # The attempt

    @property
    def mode(self) -> str:
        return self.challenge.mode

    def load(self) -> None:
        self.progress.load()
        self.ending = None
        self.lay_out()
        self.arrange_board(self.frame.body)

    def reload(self) -> bool:
        if changed := self.progress.changed_elsewhere:
            self.show_game()
        return changed

    def describe(self) -> dict[str, object]:
        challenge, number = self.challenge, self.progress.source.number
        about = {"number": number, "kind": challenge.kind, "goal": challenge.goal, "par": challenge.par}
        return {**self.describe_board(), "challenge": number and about | {"stars": self.attempt.stars}}

    def _restart(self) -> None:
        self.progress.give_up()
        self.deal_out()
        if self.progress.hint_is_earned:
            self.feedback.say(tr("Stuck? Hint helps, but costs the third star"), MINT)

    def end(self) -> None:
        """Bring in the results, after whatever story is being told."""
        self.ending, stars = self._make_ending(self.frame.body), self.attempt.stars
        self.motion.go_on(Beat("rest", 25 if self.motion.telling else 0), *self.ending.story())
        self.focus.wanted = "go" if stars else "again"
        hinted = self.attempt.hinted and self.challenge.solution
        verdict = tr("★★★ needs a try with no hint") if hinted else self.verdict()
        if words := str(self.progress.news.banner) or verdict:
            self.feedback.say(words, GOLD if stars else CREAM)

    def _make_ending(self, body: Rect) -> Ending:
        return challenge_ending(body, self.progress, *self.results(), self._restart)

    # What can be chosen

    def rest_focus(self) -> None:
        if self.ending:
            self.focus.wanted = "go"
        else:
            super().rest_focus()

    def targets(self) -> Iterator[Target]:
        yield from self.ending.targets() if self.ending else self.board_targets()
        yield self.menu_target()

    def menu_rows(self) -> Iterator[Row]:
        def show_brief() -> None:
            self.brief.asked_for = True
            self.lay_out()

        source, hint = self.progress.source, self.helps.hint_button()
        if self.progress.hint_is_earned and self.focus.find("hint"):
            yield Row("hint", hint.label, hint.choose, icon="hint", group="play")
        if not (self.brief.stays or self.attempt.over):
            yield Row("brief", tr("What to do"), show_brief, icon="rival")
        if source.may_restart:
            yield Row("new", tr("Restart"), self._restart, icon="again")
        yield Row("leave", str(source.home.label), source.home.go, icon="leave")

    def commands(self) -> Commands:
        """Where there is no main button, its key restarts the challenge."""
        restart = self.focus.find("restart")
        return super().commands() | (
            {Action.GO: restart.choose} if restart and not self.focus.find("go") else {}
        )

    def prompts(self) -> Iterator[Prompt]:
        if main := self.focus.find("go") or self.focus.find("restart"):
            yield Action.GO, main.label
        if self.focus.find("undo"):
            yield Action.UNDO, tr("Undo")
        yield from self.menu_prompts()

    def handle(self, event: Input) -> None:
        if not isinstance(event, Point):
            self.brief.asked_for = False
        super().handle(event)
        if self.attempt.over and self.ends_by_itself and not self.ending:
            self.end()
            self.changed()

    # Drawing

    def arrange(self, body: Rect) -> None:
        self.arrange_board(body)
        self.ending = self._make_ending(body) if self.ending else None

    def heading(self) -> tuple[str, str]:
        caption = str(self.progress.source.caption)
        return caption, fitting((*self.aims(), ""), self.frame.banner_width - SMALL.width(caption) - 8)

    def paint(self, painter: Painter) -> None:
        if self.ending and self.shows_results:
            self.ending.draw(painter, self.context.art, self.motion)
        else:
            self.paint_board(painter)
