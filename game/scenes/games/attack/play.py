"""The Poker Attack table."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Click, Press
from game.engine.scene import Pace
from game.rules import attack
from game.rules.attack import ROUNDS, SLIDER, STEPS_PER_SECOND, Attack, Move
from game.rules.errors import IllegalMoveError
from game.rules.hands import Hand
from game.scenes.games.answers import card_list
from game.scenes.games.attack import advice, targets
from game.scenes.games.attack.board import cue_for
from game.scenes.games.attack.layout import arrange
from game.scenes.games.attack.view import LAST_SECONDS, View, draw_view
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Commands
from game.storage.attack import AttackRecord, SavedAttack
from game.ui.focus import Target, main_button
from game.ui.motion import DEAL
from game.ui.painter import Painter

_SAVE_STEPS = 2 * STEPS_PER_SECOND
_GRACE_STEPS = 45  # after the time runs out, presses that were meant for the cards are let pass
_BUSY_SECONDS = 3.0  # a button last pressed this recently was in play
_UNTOUCHABLE = {
    "ready": "Start turns the cards up",
    "playing": "In Slider, only the arrows move cards",
    "paused": "Paused: Resume turns the cards up",
}
_TIPS = {
    "any": "Choose two cards to switch. Each row is a hand",
    "adjacent": "Switch neighbours to make each row a hand",
    "slider": "The arrows slide a whole row or column",
}


class AttackScreen(GameScreen):
    def __init__(self, context: Context, kind: DealtKind[SavedAttack, AttackRecord], start: Start) -> None:
        super().__init__(context, kind, start.practice)
        if start.mode not in (None, context.settings.level) and not start.daily and not start.practice:
            context.change_settings(level=start.mode)
        self._settings_seen = (context.settings.level, context.settings.timed)
        self.dealer = Dealer(context, kind, start.practice, self.deal_out)
        self.show_game(self.dealer.take_up(self.dealer.resumable(start) or self.dealer.deal(start)))

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    def reload(self) -> bool:
        if changed := self.dealer.reload():
            self.load()
        return changed

    def load(self) -> None:
        self.game = self.dealer.saved.restore()
        self.selected: int | None = None
        self.signed: int | None = None  # the place just signed, while its list is on show
        self._grace = 0
        self._resting_on = targets.first_on_board(self.game.round.level)
        self.focus_id = "go"
        self._rate_rounds()

    def enter(self, size: tuple[int, int]) -> None:
        wanted = (self.context.settings.level, self.context.settings.timed)
        if wanted != self._settings_seen and not self.practice:
            if self.dealer.saved.under_way or self.dealer.saved.day or self.game.phase == "over":
                self.say("The change applies from the next game")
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
            "selected": self.selected,
            "seconds_left": round(game.round.steps_left / STEPS_PER_SECOND, 3) if game.timed else None,
            "switches": len(game.round.moves),
            "score": game.score,
            "best": self.dealer.saved.rounds[-1].best,
        }

    def menu_rows(self) -> Iterator[Row]:
        return self.dealer.menu_rows()

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, self.game.round.level == SLIDER)

    def targets(self) -> Iterator[Target]:
        if self.game.phase == "playing":
            yield from self._board_targets()
        yield self._main_button()
        yield self._second_button()
        yield self.menu_target()

    def commands(self) -> Commands:
        commands: Commands = {}
        if self.game.phase in ("playing", "paused"):
            commands[Action.PAUSE] = self.pause if self.game.phase == "playing" else self.start
        if self.selected is not None:
            commands[Action.BACK] = partial(self.choose_cell, self.selected)
        if self.game.round_is_over:
            commands[Action.HINT] = self.show_solution
        return commands

    def prompts(self) -> Iterator[Prompt]:
        yield Action.GO, self._main_button().label
        if self.target("show"):
            yield Action.HINT, "Show me"
        if self.selected is None:
            yield from self.menu_prompts("Pause" if self.game.phase == "playing" else "Menu")
        else:  # in this order, since Escape is both and opens the menu
            yield from [(Action.MENU, "Pause"), (Action.BACK, "Let go")]

    def heading(self) -> tuple[str, str]:
        game = self.title if self.frame.header.width >= 300 else "Attack"
        return (
            f"{game}, {self.dealer.caption}",
            f"{self.game.round.level.title}  {len(self.game.rounds)}/{ROUNDS}",
        )

    def paint(self, painter: Painter) -> None:
        tally, best = self.dealer.record.statistics_of(self.mode), self.dealer.saved.rounds[-1].best
        words = self._main_button().label, self._second_button().label
        view = View(self.game, tally, best, self.selected, self.signed, *words)
        draw_view(painter, self.context.art, self.layout, self.motion, view)

    def why_not(self, position: tuple[int, int]) -> str:
        if not any(cell.collidepoint(position) for cell in self.layout.board.cells):
            return ""
        return _UNTOUCHABLE.get(self.game.phase, "")

    def is_hasty(self, event: Press | Click) -> bool:
        return super().is_hasty(event) or (self._grace > 0 and event.gap < _BUSY_SECONDS)

    def _board_targets(self) -> Iterator[Target]:
        if self.game.round.level == SLIDER:
            return targets.arrow_targets(self.layout.board, self.move)
        return targets.card_targets(self.layout.board, self.game.round, self.selected, self.choose_cell)

    def _main_button(self) -> Target:
        to_sign = self.dealer.record.entry_to_sign(self.dealer.saved) is not None
        buttons: dict[attack.Phase, tuple[Callable[[], None], str]] = {
            "ready": (self.start, "Start"),
            "playing": (self.finish_round, "Done"),
            "paused": (self.start, "Resume"),
            "round-over": (self.next_round, "Next round"),
            "over": (self.ask_for_initials, "Sign score") if to_sign else (self.dealer.new_game, "New game"),
        }
        return main_button(self.layout.go, *buttons[self.game.phase])

    def _second_button(self) -> Target:
        rect, go = self.layout.second, self.context.go
        if self.game.phase == "playing":
            return Target("pause", rect, self.pause, "Pause")
        if self.game.round_is_over:
            return Target("show", rect, self.show_solution, "Show me", guarded=True)
        if self.dealer.saved.under_way or self.practice:
            return Target("help", rect, partial(go.help, self.name), "Help", guarded=True)
        return Target("mode", rect, partial(go.modes, self.name, self.mode), "Level", guarded=True)

    # The clock

    @property
    def pace(self) -> Pace:
        running = self._grace or (self.game.phase == "playing" and self.game.timed)
        return max(super().pace, Pace.TIMED if running else Pace.STILL)

    def step(self) -> None:
        super().step()
        self._grace = max(0, self._grace - 1)
        if self.game.phase != "playing" or not self.game.timed:
            return
        self.game = self.game.tick()
        steps = self.game.round.steps_left
        if not steps:
            self._grace = _GRACE_STEPS
            self._end_round(Cue.TIME_UP)
        elif steps % STEPS_PER_SECOND == 0:
            self.stale = True
            if steps <= LAST_SECONDS * STEPS_PER_SECOND:
                self.sound(Cue.TICK)
            if steps % _SAVE_STEPS == 0:
                self._keep(self.game)

    def interrupt(self) -> None:
        super().interrupt()
        if self.game.phase == "playing":
            if any(target.id == self.focus_id for target in self._board_targets()):
                self._resting_on = self.focus_id
            self.selected, self.focus_id = None, "go"
            self._keep(self.game.pause())
            self.motion.stop()
            self.say("Paused")

    def pause(self) -> None:
        self.sound(Cue.PAUSE)
        self.interrupt()

    def resume(self) -> None:
        if self.game.phase == "paused":
            self.start()

    def start(self) -> None:
        self._keep(self.game.start())
        self.banner, self.focus_id = None, self._resting_on
        self.motion.stop()
        self.motion.start_turning(range(attack.COLUMN_COUNT))
        self.sound(Cue.START)
        self.tip(f"attack-{self.game.round.level.mode}", _TIPS[self.game.round.level.mode])

    # Moves

    def choose_cell(self, cell: int) -> None:
        picked = self.selected
        if picked is not None and attack.is_legal(self.game.round.level, ("switch", picked, cell)):
            self.move(("switch", picked, cell))
        else:
            self.selected = None if cell == picked else cell
            self.sound(Cue.RELEASE if self.selected is None else Cue.HOLD)

    def move(self, move: Move) -> None:
        self.selected = None
        before = self.game.round.score
        try:
            self._keep(self.game.move(move))
        except IllegalMoveError as error:
            self.refuse(str(error).capitalize())
            return
        self.motion.start("move")
        self.sound(cue_for(move))
        if self.game.round.score >= before + attack.POINTS[Hand.THREE_OF_A_KIND]:
            self.sound(Cue.PUSH)

    def finish_round(self) -> None:
        self.game = self.game.finish_round()
        self._end_round(Cue.WIN)

    def next_round(self) -> None:
        self._keep(self.game.next_round())
        self._resting_on = targets.first_on_board(self.game.round.level)
        self.focus_id = "go"
        self.arrange(self.frame.body)
        self.motion.start("deal", DEAL)
        self.sound(Cue.DEAL)

    def show_solution(self) -> None:
        from game.scenes.games.attack.solution import SolutionScreen

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.open(SolutionScreen(self.context, self.game.round))

    def ask_for_initials(self) -> None:
        from game.scenes.games.attack.initials import InitialsScreen

        self.sound(Cue.SELECT)
        place = self.dealer.saved.place_to_sign or 0
        self.open(InitialsScreen(self.context, self.game, place, partial(self._sign, place)))

    def _sign(self, place: int, initials: str) -> None:
        if entry := self.dealer.record.entry_to_sign(self.dealer.saved):
            entry.initials = initials
        self.signed, self.dealer.saved.place_to_sign = place, None
        if not self.practice:
            self.context.change_settings(initials=initials)
        self.say(f"{initials} is number {place + 1}, with {self.game.score}")

    def _keep(self, game: Attack) -> None:
        self.game = game
        self.dealer.record.update(
            self.dealer.saved, game, self.context.settings.initials, self.context.today()
        )
        self.save()
        self.changed()

    def _end_round(self, cue: Cue) -> None:
        self.selected, self.focus_id = None, "go"
        self._keep(self.game)
        self.motion.count_from("score", self.game.score - self.game.round.score)
        royal = Hand.ROYAL_FLUSH in attack.row_hands(self.game.round.grid)
        if royal or self.dealer.saved.place_to_sign == 0:
            self.celebrate()
        self.sound(
            Cue.JACKPOT if royal else Cue.RECORD if self.dealer.saved.place_to_sign is not None else cue
        )
        self._rate_rounds()

    def _rate_rounds(self) -> None:
        for index, played in enumerate(self.game.finished_rounds):
            if self.dealer.saved.rounds[index].best is None:
                rated = partial(self._rate, self.dealer.saved, index, played.score)
                self.think(partial(advice.best_possible, played.dealt), rated, awaited=True)

    def _rate(self, saved: SavedAttack, index: int, score: int, best: int) -> None:
        self.dealer.record.rate(saved, index, score, best)
        self.save()
        if saved is self.dealer.saved and index + 1 == len(self.game.rounds):
            total = f". Total {self.game.score}" if self.game.phase == "over" else ""
            self.say(f"You made {score}, best possible {best}{total}")
