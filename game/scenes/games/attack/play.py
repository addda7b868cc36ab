"""The Poker Attack screen."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Input
from game.engine.scene import Pace
from game.rules.attack import ROUNDS, SLIDER, STEPS_PER_SECOND, Attack
from game.scenes.games.attack import buttons
from game.scenes.games.attack.board_input import AttackInput, first_on_board
from game.scenes.games.attack.clock import RoundClock
from game.scenes.games.attack.dealer import AttackDealer
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.stories import turning_up
from game.scenes.games.attack.view import View, draw_view
from game.scenes.games.attack.words import TITLES
from game.scenes.games.button import Button
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.attack import AttackRecord, SavedAttack
from game.ui.focus import Target
from game.ui.motion import DEAL
from game.ui.painter import Painter
from game.words import later, tr

if TYPE_CHECKING:
    from game.scenes.games.attack.round_end import RoundEnd

_FACE_DOWN = {
    "ready": later("Start turns the cards up"),
    "paused": later("Paused: Resume turns the cards up"),
}
_TIPS = {
    "any": later("Choose two cards to switch. Each row is a hand"),
    "adjacent": later("Switch neighbours to make each row a hand"),
    "slider": later("The arrows slide a whole row or column"),
}


class AttackScreen(GameScreen):
    board_input: AttackInput

    def __init__(self, context: Context, kind: DealtKind[SavedAttack, AttackRecord], start: Start) -> None:
        super().__init__(context, kind, start.practice)
        self.board_input = AttackInput(
            self.focus,
            self.feedback,
            lambda: self.game.round,
            lambda played: self._keep(self.game.with_round(played)),
            lambda: str(_FACE_DOWN.get(self.game.phase, "")),
        )
        self.dealer = AttackDealer(context, kind, self.practice, self.deal_out, self.load)
        self.show_game(self.dealer.begin(start))

    @cached_property
    def _round_end(self) -> "RoundEnd":
        from game.scenes.games.attack.round_end import RoundEnd

        return RoundEnd(
            self.context, self.dealer, self.feedback, self.open, self._next_round, self._show_solution
        )

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    @property
    def paused(self) -> bool:
        return self.game.phase == "paused"

    @property
    def in_a_race(self) -> bool:
        return self.game.phase in ("playing", "paused")

    def reload(self) -> bool:
        return self.dealer.reload()

    def load(self) -> None:
        self.game = self.dealer.saved.restore()
        self._clock = RoundClock(self.feedback, self.changed)
        self._lay_out_round()
        self.dealer.rate_rounds(self.game, self.think, self._show_rating)

    def _lay_out_round(self) -> None:
        self.board_input.let_go()
        self._resting_on = first_on_board(self.game.round.level)
        self.focus.wanted = "go"
        self.arrange(self.frame.body)

    def enter(self, size: tuple[int, int]) -> None:
        self.dealer.follow_options(self.feedback.say, self.show_game)
        super().enter(size)

    def describe(self) -> dict[str, object]:
        from game.scenes.games.attack.describe import describe_game

        return describe_game(self.game, self.dealer.saved, self.board_input.selected)

    def menu_rows(self) -> Iterator[Row]:
        return self.dealer.menu_rows()

    def arrange(self, body: Rect) -> None:
        self.layout = self.board_input.layout = arrange(body, self.game.round.level == SLIDER)
        self._update_ending()

    def changed(self) -> None:
        self._update_ending()
        super().changed()

    def _update_ending(self) -> None:
        self.ending = self._round_end.ending(self.frame.body, self.game) if self.game.round_is_over else None

    def targets(self) -> Iterator[Target]:
        if self.game.phase == "playing":
            yield from self.board_input.targets()
        if self.ending:
            yield from reversed(list(self.ending.targets()))
            yield self.menu_target()
        else:
            buttons = [button.target(rect) for button, rect in self._buttons()]
            # Done follows the last card, and Undo is one notch back from the first.
            yield from (*buttons[:2], self.menu_target(), *buttons[2:])

    def commands(self) -> Commands:
        commands = self.board_input.commands()
        if self.in_a_race:
            commands[Action.PAUSE] = self._start if self.paused else self._pause
        if self.game.round_is_over:
            commands[Action.HINT] = self._show_solution
        return commands

    def prompts(self) -> Iterator[Prompt]:
        if go := self.focus.find("go"):
            yield Action.GO, go.label
        if self.focus.find("show"):
            yield Action.HINT, tr("Show me")
        yield from self.menu_prompts(tr("Pause") if self.game.phase == "playing" else tr("Menu"))

    def heading(self) -> tuple[str, str]:
        game = self.kind.title if self.frame.header.width >= 300 else self.kind.short_title
        level = TITLES[self.game.round.level.mode]
        return self.heading_with(
            tr("{level}  {round}/{rounds}", level=level, round=len(self.game.rounds), rounds=ROUNDS),
            tr("{game}, {deal}", game=game, deal=self.dealer.caption),
            self.dealer.caption,
        )

    def paint(self, painter: Painter) -> None:
        if self.ending and self.shows_results:
            self._round_end.draw_results(painter, self.ending)
            return
        for button, rect in () if self.ending else self._buttons():
            button.draw(painter, rect)
        hands = self.dealer.record.statistics_of(self.mode).hands
        view = View(self.game, self.board_input.view(), hands, self.dealer.saved.assisted)
        draw_view(painter, self.context.art, self.layout, self.motion, view)
        if self.ending:
            self._round_end.draw_finish(painter, self.layout.board, self.game, self.frame.body)

    def handle(self, event: Input) -> None:
        if not self._clock.ignores(event):
            super().handle(event)

    def _buttons(self) -> list[tuple[Button, Rect]]:
        """Return the buttons of a round that is not over, with their places, the main one first."""
        layout, go, saved = self.layout, self.context.go, self.dealer.saved
        if self.game.phase == "playing":
            in_play = buttons.in_play(self._finish_round, self._pause, self.board_input.undo)
            return list(zip(in_play, (layout.go, layout.pause, layout.undo), strict=True))
        if saved.under_way or self.practice:
            second = Button("help", tr("Help"), partial(go.help, self.name))
        else:
            change = partial(go.modes, self.name, self.mode)
            second = Button(
                "mode", str(self.kind.change_mode), change, (str(self.kind.change_mode), tr("Level"))
            )
        return [(buttons.start(self._start, self.paused), layout.go), (second, layout.second)]

    # The clock

    @property
    def pace(self) -> Pace:
        return Pace.TIMED if self._clock.needs_steps(self.game) and not self.motion.moving else super().pace

    @property
    def steps_to_spare(self) -> int:
        if not self.game.clock_runs:
            return 0
        until_next_second = (self.game.round.steps_left - 1) % STEPS_PER_SECOND
        return min(until_next_second, self.dealer.saved.steps_until_due(self.game))

    def step(self) -> None:
        telling = self.ending and self.motion.moving
        super().step()
        if telling:
            self.changed()
        was_running, self.game = self.game.clock_runs, self._clock.step(self.game)
        if was_running and self.game.round_is_over:
            self._end_round()
        elif was_running and self.dealer.saved.steps_until_due(self.game) < 0:
            self.dealer.keep(self.game)

    def interrupt(self) -> None:
        super().interrupt()
        if self.game.phase == "playing":
            if any(target.id == self.focus.wanted for target in self.board_input.targets()):
                self._resting_on = self.focus.wanted
            self.focus.wanted = "go"
            self.board_input.let_go()
            self._keep(self.game.pause())
            self.motion.stop()
            self.feedback.say(tr("Paused"))

    def _pause(self) -> None:
        self.feedback.sound(Cue.PAUSE)
        self.interrupt()

    def resume(self) -> None:
        if self.paused:
            self._start()

    def _start(self) -> None:
        self._keep(self.game.start())
        self.feedback.say("")
        self.focus.wanted = self._resting_on
        self.motion.stop()
        self.motion.tell(*turning_up())
        level = self.game.round.level.mode
        self.feedback.tip(f"attack-{level}", str(_TIPS[level]))

    # Rounds

    def _finish_round(self) -> None:
        self.game = self.game.finish_round()
        self._end_round()

    def _next_round(self) -> None:
        self._keep(self.game.next_round())
        self._lay_out_round()
        self.motion.start("deal", DEAL)
        self.feedback.sound(Cue.DEAL)

    def _show_solution(self) -> None:
        from game.scenes.games.attack.solution import SolutionScreen

        self.focus.wanted = "go"
        self.open(SolutionScreen(self.context, self.game.round, self.dealer.saved.assisted))

    def _keep(self, game: Attack) -> None:
        self.game = game
        self.dealer.keep(game)
        self.changed()

    def _end_round(self) -> None:
        self.focus.wanted, self.focus.drag = "go", None
        self.feedback.say("")
        self.board_input.let_go()
        self._keep(self.game)
        self._round_end.tell_finish(self.game)
        self.dealer.rate_rounds(self.game, self.think, self._show_rating)

    def _show_rating(self) -> None:
        self.changed()
        if self.ending and self.ending.ready:
            self._round_end.tell_results(self.ending, self.game)
