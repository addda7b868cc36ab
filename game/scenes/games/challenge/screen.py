"""The base of a challenge's screen: its try, the host's brief, Restart, Undo and Hint, and the results."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from game.cues import Cue
from game.engine.actions import Action, Input, Point
from game.rules.circuit import TRIES_BEFORE_HINT
from game.rules.circuit.challenge import Try
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import draw_brief
from game.scenes.games.challenge.outcome import Outcome
from game.scenes.games.challenge_source import ChallengeSource, News
from game.scenes.games.kind import GameKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.circuit import SavedTry
from game.storage.fields import remember_deal
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.painter import Painter
from game.ui.results import Results
from game.ui.theme import CREAM, GOLD, MINT
from game.ui.words import counted

_Try = TypeVar("_Try", bound=Try[Any])


class ChallengeScreen(GameScreen, Generic[_Try]):
    stands_alone = False
    rules: type[_Try]
    attempt: _Try
    ending: Outcome | None
    ends_by_itself = True

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source.practice)
        self.source, self.challenge = source, source.challenge
        self.brief = self.frame.body  # where it goes
        self.brief_stays = False  # it has room of its own, and so hides nothing
        self._brief_asked = False
        self.save()

    # What a challenge provides

    @abstractmethod
    def lay_out(self) -> None:
        """Put the try on the table, with no story, and the focus where play goes on."""

    @abstractmethod
    def table_targets(self) -> Iterator[Target]: ...

    @abstractmethod
    def paint_table(self, painter: Painter) -> None: ...

    @abstractmethod
    def describe_table(self) -> dict[str, object]: ...

    @abstractmethod
    def aims(self) -> Sequence[str]:
        """For the top strip, longest first."""

    @abstractmethod
    def tally(self) -> Results: ...

    @abstractmethod
    def verdict(self) -> str:
        """What another star would take."""

    def point_out(self, move: str) -> None:
        """Show this as the hint."""

    def result_buttons(self) -> list[Button]:
        """Its own, before the ways on."""
        return []

    # The try

    @property
    def mode(self) -> str:
        return self.challenge.mode

    @property
    def briefing(self) -> bool:
        """Whether the brief lies over the buttons and figures, which are not needed before a move."""
        return not self.brief_stays and (self._brief_asked or self.needs_brief)

    @property
    def needs_brief(self) -> bool:
        return not (self.attempt.moves or self.hint_is_earned)

    @property
    def hint_is_earned(self) -> bool:
        return bool(self.challenge.solution) and self.source.standing.may_hint

    def load(self) -> None:
        self._saved = saved = self.source.standing.playing
        self.attempt = self.rules.begun(self.challenge)
        if saved:
            seen = any(saved.deal and record.has_shown(saved.deal) for record in self.context.profile.records)
            resumed = self.rules.resumed(self.challenge, saved.moves, saved.deal, saved.hinted or seen)
            self.attempt = self.attempt if resumed.over else resumed
        self.ending = None
        self._news = News()
        self.arrange(self.frame.body)
        self.lay_out()

    def reload(self) -> bool:
        if changed := self.source.standing.playing != self._saved:
            self.show_game()
        return changed

    def keep(self, attempt: _Try) -> None:
        self.attempt, standing = attempt, self.source.standing
        if attempt.deal and not self.practice:
            remember_deal(self.context.profile.deals_seen, attempt.deal)
        if attempt.over:
            self._news = self.source.finish(attempt)
        else:
            begun = attempt.moves or attempt.hinted
            standing.playing = SavedTry(attempt.moves, attempt.deal, attempt.hinted) if begun else None
        self._saved = standing.playing
        self.save()

    def describe(self) -> dict[str, object]:
        challenge, number = self.challenge, self.source.number
        about = {"number": number, "kind": challenge.kind, "goal": challenge.goal, "par": challenge.par}
        return {**self.describe_table(), "challenge": number and about | {"stars": self.attempt.stars}}

    def restart(self) -> None:
        if self.source.standing.playing:
            self.source.standing.give_up()
            self.save()
        self.deal_out()
        if self.hint_is_earned:
            self.feedback.say("Stuck? Hint helps, but costs the third star", MINT)

    def undo(self) -> None:
        self.keep(self.attempt.rewound(len(self.attempt.moves) - 1))
        self.lay_out()
        self.feedback.sound(Cue.UNDO)

    def ask_for_hint(self) -> None:
        if not self.hint_is_earned:
            left = TRIES_BEFORE_HINT - self.source.standing.failures
            self.feedback.refuse(f"Hint opens after {counted(left, 'more failed try', 'more failed tries')}")
            return
        before = self.attempt
        self.keep(before.with_hint())
        if back := len(before.moves) - len(self.attempt.moves):
            self.lay_out()
        self.point_out((self.attempt.way_on or ())[0])
        self.feedback.sound(Cue.HINT)
        if back:
            self.feedback.say(f"Went back {counted(back, 'move')}. Now try this", MINT)

    def end(self) -> None:
        stars, hinted = self.attempt.stars, self.attempt.hinted
        results = self.tally()._replace(stars=stars, assisted=hinted or self.source.assisted)
        self.ending = Outcome(results, self._news, self.source, self.restart, self.result_buttons())
        self.ending.tell(self.motion)
        self.focus.wanted = "go" if stars else "again"
        if words := self._news.banner or ("★★★ needs a try with no hint" if hinted else self.verdict()):
            self.feedback.say(words, GOLD if stars else CREAM)

    # What can be chosen

    def hint_button(self) -> Button:
        if self.hint_is_earned and not self.attempt.hinted:
            return Button("hint", "Hint, for the third star", self.ask_for_hint, ("Hint -★", "Hint"))
        return Button("hint", "Hint", self.ask_for_hint, guarded=False)

    def undo_button(self) -> Button:
        return Button("undo", "Undo", self._undo, guarded=False)

    def restart_button(self) -> Button:
        return Button("restart", "Restart", self.restart, ("Restart", "Again"))

    def _undo(self) -> None:
        if not self.attempt.moves:
            self.feedback.refuse("Nothing to undo yet")
            return
        on_button = self.focus.wanted == "undo"
        self.undo()
        if on_button and self.attempt.moves:  # where the next press takes back another move
            self.focus.wanted = "undo"
        elif on_button:
            self.lay_out()

    def rest_focus(self) -> None:
        if self.ending:
            self.focus.wanted = "go"
        else:
            super().rest_focus()

    def targets(self) -> Iterator[Target]:
        yield from self.ending.targets(self.frame.body) if self.ending else self.table_targets()
        yield self.menu_target()

    def menu_rows(self) -> Iterator[Row]:
        if self.hint_is_earned and self.focus.find("hint"):
            yield Row("hint", self.hint_button().label, self.ask_for_hint, icon="hint", group="play")
        if not (self.brief_stays or self.attempt.over):
            yield Row("brief", "What to do", self._ask_for_brief, icon="rival")
        if self.source.may_restart:
            yield Row("new", "Restart", self.restart, icon="again")
        yield Row("leave", self.source.home.label, self.source.home.go, icon="leave")

    def _ask_for_brief(self) -> None:
        """It stays until the next press."""
        self._brief_asked = True
        self.lay_out()

    def commands(self) -> Commands:
        """Where there is no main button, its key starts again."""
        restart = self.focus.find("restart")
        return super().commands() | (
            {Action.GO: restart.choose} if restart and not self.focus.find("go") else {}
        )

    def prompts(self) -> Iterator[Prompt]:
        if main := self.focus.find("go") or self.focus.find("restart"):
            yield Action.GO, main.label
        if self.focus.find("undo"):
            yield Action.UNDO, "Undo"
        yield from self.menu_prompts()

    def handle(self, event: Input) -> None:
        if not isinstance(event, Point):
            self._brief_asked = False
        super().handle(event)
        if self.attempt.over and self.ends_by_itself and not self.ending:
            self.end()
            self.changed()

    # Drawing

    def heading(self) -> tuple[str, str]:
        caption = self.source.caption
        return caption, fitting((*self.aims(), ""), self.frame.banner_width - SMALL.width(caption) - 8)

    def paint(self, painter: Painter) -> None:
        if self.ending and self.shows_results:
            self.ending.draw(painter, self.context.art, self.frame.body, self.motion)
        else:
            self.paint_table(painter)

    def paint_brief(self, painter: Painter) -> None:
        if self.briefing or self.brief_stays:
            painter.cover(self.brief)
            painter.part(draw_brief, self.brief, self.source.host, self.challenge.teaching)
