"""The Poker Attack table."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Click, Input, Press
from game.engine.scene import Pace
from game.rules import attack
from game.rules.attack import ROUNDS, SLIDER, STEPS_PER_SECOND, Attack
from game.scenes.games.answers import card_list
from game.scenes.games.attack import advice
from game.scenes.games.attack.board_input import AttackInput, first_on_board
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.stories import SIGNED, turning_up
from game.scenes.games.attack.view import LAST_SECONDS, View, draw_view
from game.scenes.games.button import Button
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.attack import AttackRecord, SavedAttack
from game.ui.fitting import fitting
from game.ui.focus import Target, main_button
from game.ui.motion import DEAL, NEWS, Beat
from game.ui.painter import Painter
from game.ui.widgets import draw_button
from game.words import tr, tr_as

_GRACE_STEPS = 45  # after the time runs out, presses that were meant for the cards are let pass
_BUSY_SECONDS = 3.0  # a button last pressed this recently was in play
_FACE_DOWN = {"ready": "Start turns the cards up", "paused": "Paused: Resume turns the cards up"}
_TIPS = {
    "any": "Choose two cards to switch. Each row is a hand",
    "adjacent": "Switch neighbours to make each row a hand",
    "slider": "The arrows slide a whole row or column",
}


class AttackScreen(GameScreen):
    board_input: AttackInput

    def __init__(self, context: Context, kind: DealtKind[SavedAttack, AttackRecord], start: Start) -> None:
        super().__init__(context, kind, start.practice)
        if (
            start.mode not in (None, context.preferences.options(AttackRecord).level)
            and not start.daily
            and not start.practice
        ):
            context.change_options(AttackRecord, level=start.mode)
        self._settings_seen = (
            context.preferences.options(AttackRecord).level,
            context.preferences.options(AttackRecord).timed,
        )
        self.board_input = AttackInput(
            self.focus,
            self.feedback,
            lambda: self.game.round,
            lambda played: self._keep(self.game.with_round(played)),
            lambda: _FACE_DOWN.get(self.game.phase, ""),
        )
        self.dealer = Dealer(context, kind, self.practice, self.deal_out, self.load)
        self.show_game(self.dealer.begin(start))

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
        self._grace = 0
        self._lay_out_round()
        self._rate_rounds()

    def _lay_out_round(self) -> None:
        self.board_input.let_go()
        self._resting_on = first_on_board(self.game.round.level)
        self.focus.wanted = "go"
        self.arrange(self.frame.body)

    def enter(self, size: tuple[int, int]) -> None:
        wanted = (
            self.context.preferences.options(AttackRecord).level,
            self.context.preferences.options(AttackRecord).timed,
        )
        if wanted != self._settings_seen and not self.practice:
            if self.dealer.saved.under_way or self.dealer.saved.day or self.game.phase == "over":
                self.feedback.say("The change applies from the next game")
            else:
                dealer, mode = self.dealer, wanted[0] if wanted[0] in attack.MODES else None
                saved = dealer.resumable(Start(mode)) or dealer.deal(Start(mode, dealer.saved.deal))
                self.show_game(dealer.take_up(saved))
        self._settings_seen = wanted
        super().enter(size)

    def describe(self) -> dict[str, object]:
        game = self.game
        return {
            "deal": game.deal,
            "phase": game.phase,
            "round": len(game.rounds),
            "grid": card_list(game.face_up or [None] * attack.CELLS),
            "selected": self.board_input.selected,
            "seconds_left": round(game.round.steps_left / STEPS_PER_SECOND, 3) if game.timed else None,
            "switches": len(game.round.moves),
            "score": game.score,
            "best": self.dealer.saved.rounds[-1].best,
            "assisted": self.dealer.saved.assisted,
            "round_score": game.round.score if game.face_up else None,
        }

    def menu_rows(self) -> Iterator[Row]:
        return self.dealer.menu_rows()

    def arrange(self, body: Rect) -> None:
        self.layout = self.board_input.layout = arrange(body, self.game.round.level == SLIDER)
        self._update_ending()

    def changed(self) -> None:
        self._update_ending()
        super().changed()

    def _update_ending(self) -> None:
        """Make the ending anew, since its main button changes as the story goes on."""
        self.ending, saved = None, self.dealer.saved
        if not self.game.round_is_over:
            return
        from game.scenes.games.attack.ending import round_ending

        go: Callable[[], None] = self.next_round
        label, short = tr("Next round"), tr_as("short for: Next round", "Next")
        if self.dealer.record.entry_to_sign(saved):
            go, label, short = self.ask_for_initials, tr("Go on"), tr_as("short for: Go on", "Go")
            if saved.rounds[-1].best is not None and self.motion.reached(NEWS):  # not to give the news away
                label, short = tr("Sign score"), tr_as("short for: Sign score", "Sign")
        elif saved.over:
            go, label, short = self.dealer.new_game, tr("New game"), tr_as("short for: New game", "New")
        buttons = (
            Button("show", tr("Show me"), self.show_solution),
            Button("go", label, go, (label.upper(), short.upper()), primary=True),
        )
        statistics = self.dealer.record.statistics_of(self.mode)
        self.ending = round_ending(self.frame.body, self.game, saved, statistics, buttons)

    def targets(self) -> Iterator[Target]:
        if self.game.phase == "playing":
            yield from self.board_input.targets()
        yield from self._buttons()
        yield self.menu_target()

    def commands(self) -> Commands:
        commands = self.board_input.commands()
        if self.in_a_race:
            commands[Action.PAUSE] = self.start if self.paused else self.pause
        if self.game.round_is_over:
            commands[Action.HINT] = self.show_solution
        return commands

    def prompts(self) -> Iterator[Prompt]:
        yield Action.GO, self._buttons()[0].label
        if self.focus.find("show"):
            yield Action.HINT, "Show me"
        yield from self.menu_prompts("Pause" if self.game.phase == "playing" else "Menu")

    def heading(self) -> tuple[str, str]:
        game = str(self.kind.title) if self.frame.header.width >= 300 else "Attack"
        return (
            f"{game}, {self.dealer.caption}",
            f"{self.game.round.level.title}  {len(self.game.rounds)}/{ROUNDS}",
        )

    def paint(self, painter: Painter) -> None:
        art, ending = self.context.art, self.ending
        if not ending:
            go, *others = self._buttons()
            draw_button(painter, go.rect, go.label.upper(), go.label.upper().split()[0], primary=True)
            for button in others:
                draw_button(painter, button.rect, button.label)
        if ending and self.shows_results:
            if self.motion.showing(SIGNED):
                from game.scenes.games.attack.ending import draw_signed_list

                draw_signed_list(painter, ending, self.dealer.record.statistics_of(self.mode), self._signed)
            else:
                ending.draw(painter, art, self.motion)
            return
        hands = self.dealer.record.statistics_of(self.mode).hands
        view = View(self.game, self.board_input.view(), hands, self.dealer.saved.assisted)
        draw_view(painter, art, self.layout, self.motion, view)
        if ending:
            from game.scenes.games.attack.ending import draw_finish_show

            draw_finish_show(painter, art, self.layout.board, self.motion, self.game, self.frame.body)

    def handle(self, event: Input) -> None:
        if self._grace and isinstance(event, Press | Click) and event.gap < _BUSY_SECONDS:
            return
        super().handle(event)

    def _buttons(self) -> list[Target]:
        """The main one first."""
        layout, go, saved = self.layout, self.context.go, self.dealer.saved
        if self.ending:
            return list(self.ending.targets())[::-1]
        if self.game.phase == "playing":
            return [
                main_button(layout.go, self.finish_round, "Done"),
                Target("pause", layout.pause, self.pause, "Pause"),
                Target("undo", layout.undo, self.board_input.undo, "Undo"),
            ]
        start = main_button(layout.go, self.start, "Start" if self.game.phase == "ready" else "Resume")
        if saved.under_way or self.practice:
            return [start, Target("help", layout.second, partial(go.help, self.name), "Help", guarded=True)]
        return [
            start,
            Target("mode", layout.second, partial(go.modes, self.name, self.mode), "Level", guarded=True),
        ]

    # The clock

    @property
    def pace(self) -> Pace:
        running = self._grace or (self.game.phase == "playing" and self.game.timed)
        return Pace.TIMED if running and not self.motion.moving else super().pace

    def step(self) -> None:
        telling = self.ending and self.motion.moving
        super().step()
        if telling:
            self.changed()
        self._grace = max(0, self._grace - 1)
        if self.game.phase != "playing" or not self.game.timed:
            return
        self.game = self.game.tick()
        steps = self.game.round.steps_left
        if not steps:
            self._grace = _GRACE_STEPS
            self._end_round()
        elif steps % STEPS_PER_SECOND == 0:
            self.stale = True
            if steps <= LAST_SECONDS * STEPS_PER_SECOND:
                self.feedback.sound(Cue.TICK)
        if steps and self.dealer.saved.clock_is_due(self.game):
            self._keep(self.game)

    def interrupt(self) -> None:
        super().interrupt()
        if self.game.phase == "playing":
            if any(target.id == self.focus.wanted for target in self.board_input.targets()):
                self._resting_on = self.focus.wanted
            self.focus.wanted = "go"
            self.board_input.let_go()
            self._keep(self.game.pause())
            self.motion.stop()
            self.feedback.say("Paused")

    def pause(self) -> None:
        self.feedback.sound(Cue.PAUSE)
        self.interrupt()

    def resume(self) -> None:
        if self.paused:
            self.start()

    def start(self) -> None:
        self._keep(self.game.start())
        self.feedback.say("")
        self.focus.wanted = self._resting_on
        self.motion.stop()
        self.motion.tell(*turning_up())
        self.feedback.tip(f"attack-{self.game.round.level.mode}", _TIPS[self.game.round.level.mode])

    # Rounds

    def finish_round(self) -> None:
        self.game = self.game.finish_round()
        self._end_round()

    def next_round(self) -> None:
        self._keep(self.game.next_round())
        self._lay_out_round()
        self.motion.start("deal", DEAL)
        self.feedback.sound(Cue.DEAL)

    def show_solution(self) -> None:
        from game.scenes.games.attack.solution import SolutionScreen

        self.focus.wanted = "go"
        self.open(SolutionScreen(self.context, self.game.round, self.dealer.saved.assisted))

    def ask_for_initials(self) -> None:
        from game.scenes.games.attack.initials import InitialsScreen

        place = self.dealer.saved.place_to_sign or 0
        entry = self.dealer.record.statistics_of(self.mode).best[place]
        self.open(InitialsScreen(self.context, self.mode, entry, place, partial(self._sign, place)))

    def _sign(self, place: int, initials: str) -> None:
        if entry := self.dealer.record.entry_to_sign(self.dealer.saved):
            entry.initials = initials
        self.dealer.saved.place_to_sign = None
        if not self.practice:
            self.context.change_options(AttackRecord, initials=initials)
        self.save()
        mark = " (assisted)" * self.dealer.saved.assisted
        self.feedback.say(f"{initials} is number {place + 1}, with {self.game.score}{mark}")
        self._signed = place
        self.motion.tell(Beat(SIGNED, 0, lasts=True))

    def _keep(self, game: Attack) -> None:
        self.game = game
        self.dealer.record.update(
            self.dealer.saved,
            game,
            self.context.preferences.options(AttackRecord).initials,
            self.context.today(),
        )
        self.save()
        self.changed()

    def _end_round(self) -> None:
        from game.scenes.games.attack.ending import finish_beats

        self.focus.wanted, self.focus.drag = "go", None
        self.feedback.say("")
        self.board_input.let_go()
        self._keep(self.game)
        self.arrange(self.frame.body)
        self.motion.tell(*finish_beats(self.game))
        self._rate_rounds()

    def _rate_rounds(self) -> None:
        for index, played in enumerate(self.game.finished_rounds):
            if self.dealer.saved.rounds[index].best is None:
                rated = partial(self._rate, self.dealer.saved, index, played.score)
                self.think(partial(advice.best_possible, played.dealt), rated, awaited=True)

    def _rate(self, saved: SavedAttack, index: int, score: int, best: int) -> None:
        self.dealer.record.rate(saved, index, score, best)
        self.save()
        if saved is self.dealer.saved and self.ending:
            self.arrange(self.frame.body)
            if self.ending.ready:
                from game.scenes.games.attack.ending import verdicts

                self.motion.go_on(*self.ending.story())
                self.feedback.say(fitting(verdicts(self.game, saved), self.feedback.width))
