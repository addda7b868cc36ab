"""The base of a challenge's screen. Each kind of challenge adds its own board."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from pygame import Rect

from game.engine.actions import Action, Input
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import Brief, rules_word
from game.scenes.games.challenge.ending import challenge_ending
from game.scenes.games.challenge.helps import Helps
from game.scenes.games.challenge.progress import AnyAttempt, Progress
from game.scenes.games.challenge.rules import HandValue, RulesScreen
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
from game.words import tr, tr_asset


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
        self.brief = Brief(source.host, self.brief_words, self.needs_brief, self._show_rules)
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

    @abstractmethod
    def hand_values(self) -> tuple[HandValue, ...]:
        """Return the score table or the pay table."""

    def brief_words(self) -> str:
        return tr_asset(self.challenge.teaching)

    def needs_brief(self) -> bool:
        """Return whether the brief matters more just now than the buttons that it may cover."""
        return not (self.attempt.moves or self.progress.hint_is_earned or self.progress.can_restore)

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
            self.progress.forget_set_aside()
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
        elif self.progress.can_restore and self.challenge.solution:
            self.feedback.say(tr("Undo brings your moves back"), CREAM)

    def _show_rules(self) -> None:
        rules = RulesScreen(self.context, self.challenge, self.progress.source.host, self.hand_values())
        rules.circuit_room = self.circuit_room
        if self.focus.wanted == "brief":
            self.rest_focus()
        self.open(rules)

    def end(self) -> None:
        """Bring in the results, after whatever story is being told."""
        self.ending, stars = self.make_ending(self.frame.body), self.attempt.stars
        self.motion.go_on(Beat("rest", 25 if self.motion.telling else 0), *self.ending.story())
        self.rest_focus()
        hinted = self.attempt.hinted and self.challenge.solution
        verdict = tr("★★★ needs a try with no hint") if hinted else self.verdict()
        if words := str(self.progress.news.banner) or verdict:
            self.feedback.say(words, GOLD if stars else CREAM)

    def make_ending(self, body: Rect) -> Ending:
        return challenge_ending(body, self.progress, *self.results(), self._restart)

    # What can be chosen

    def rest_focus(self) -> None:
        if self.ending:
            self.focus.wanted = "go" if self.attempt.stars else "again"
        else:
            super().rest_focus()

    def targets(self) -> Iterator[Target]:
        yield from self.ending.targets() if self.ending else (*self.board_targets(), self.brief.target())
        yield self.menu_target()

    def menu_rows(self) -> Iterator[Row]:
        source, hint = self.progress.source, self.helps.hint_button()
        if self.progress.hint_is_earned and self.focus.find("hint"):
            yield Row("hint", hint.label, hint.choose, icon="hint", group="play")
        yield Row("brief", rules_word(), self._show_rules, icon="rival")
        if self.progress.can_restore:
            yield Row("restore", tr("Bring my moves back"), self.helps.restore, icon="resume")
        if source.may_restart:
            yield Row("new", tr("Restart"), self._restart, icon="again")
        yield Row("leave", str(source.home.label), source.home.go, icon="leave")

    def commands(self) -> Commands:
        """Return the board's commands. Where there is no main button, the Go action shows the rules."""
        commands = dict(super().commands())
        if not self.focus.find("go"):
            commands[Action.GO] = self._show_rules
        if self.challenge.solution and not self.ending and self.brief.covers:
            commands[Action.HINT] = self.helps.hint_button().choose
        return commands

    def prompts(self) -> Iterator[Prompt]:
        main = self.focus.find("go")
        yield Action.GO, main.label if main else rules_word()
        if self.focus.find("undo"):
            yield Action.UNDO, tr("Undo")
        yield from self.menu_prompts()

    def handle(self, event: Input) -> None:
        super().handle(event)
        if self.attempt.over and self.ends_by_itself and not self.ending:
            self.end()
            self.changed()

    # Drawing

    def arrange(self, body: Rect) -> None:
        self.arrange_board(body)
        self.ending = self.make_ending(body) if self.ending else None

    def heading(self) -> tuple[str, str]:
        caption = str(self.progress.source.caption)
        return caption, fitting((*self.aims(), ""), self.frame.banner_width - SMALL.width(caption) - 8)

    def paint(self, painter: Painter) -> None:
        if self.ending and self.shows_results:
            self.ending.draw(painter, self.context.art, self.motion)
        else:
            self.paint_board(painter)
