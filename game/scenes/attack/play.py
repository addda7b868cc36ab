"""The Poker Attack table."""

import datetime
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Click, Press
from game.engine.scene import Pace
from game.rules import attack
from game.rules.attack import ROUNDS, SLIDER, STEPS_PER_SECOND, Attack, Move
from game.rules.cards import Card
from game.rules.errors import IllegalMoveError
from game.rules.hands import Hand
from game.scenes import advisors
from game.scenes.attack import picture, targets, view
from game.scenes.attack.layout import arrange
from game.scenes.catalog import Start
from game.scenes.context import Context
from game.scenes.dealt_game import DealtGameScreen
from game.scenes.game_screen import card_list
from game.scenes.prompts import Prompt
from game.scenes.screen import Commands, Screen
from game.storage.attack import AttackRecord, SavedAttack, SavedRound
from game.ui.cardart import CardSize
from game.ui.focus import Target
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


class AttackScreen(DealtGameScreen[SavedAttack, AttackRecord]):
    name = "attack"

    def __init__(self, context: Context, start: Start) -> None:
        if start.mode not in (None, context.settings.level) and not start.daily and not start.practice:
            context.change_settings(level=start.mode)
        self._settings_seen = (context.settings.level, context.settings.timed)
        super().__init__(context, start)

    @property
    def stored_record(self) -> AttackRecord:
        return self.context.profile.attack

    def create(self, mode: str, deal: int, day: datetime.date | None) -> SavedAttack:
        timed = self.context.settings.timed or day is not None
        return SavedAttack(mode=mode, deal=deal, day=day, timed=timed, rounds=[SavedRound()])

    def load(self) -> None:
        self.game = self.saved.restore()
        self.selected: int | None = None
        self.signed: int | None = None  # the place just signed, while its list is on show
        self._grace = 0
        self._resting_on = targets.first_on_board(self.game.round.level)
        self.focus_id = "go"
        self._rate_rounds()

    def enter(self, size: tuple[int, int]) -> None:
        wanted = (self.context.settings.level, self.context.settings.timed)
        if wanted != self._settings_seen and not self.practice:
            if self.saved.under_way or self.saved.day or self.game.phase == "over":
                self.say("The change applies from the next game")
            else:
                self.take_up(self.resumable(Start(wanted[0])) or self.deal(Start(wanted[0], self.saved.deal)))
        self._settings_seen = wanted
        super().enter(size)

    @property
    def shown(self) -> tuple[Card, ...] | None:
        """The cards, unless they are face down."""
        return None if self.game.phase in ("ready", "paused") else self.game.round.grid

    @property
    def card_sizes(self) -> tuple[CardSize, ...]:
        return (self.layout.board.size,)

    def describe(self) -> dict[str, object]:
        game = self.game
        return {
            "deal": game.deal,
            "phase": game.phase,
            "round": len(game.rounds),
            "grid": card_list(self.shown or [None] * attack.CELLS),
            "selected": self.selected,
            "seconds_left": round(game.round.steps_left / STEPS_PER_SECOND, 3) if game.timed else None,
            "switches": len(game.round.moves),
            "score": game.score,
            "best": self.saved.rounds[-1].best,
        }

    def nearby(self) -> Iterator[Screen]:
        from game.scenes.attack.initials import InitialsScreen
        from game.scenes.attack.solution import SolutionScreen
        from game.scenes.modes import ModesScreen

        yield ModesScreen(self.context, self.name, self.mode)
        yield SolutionScreen(self.context, self.game.round)
        yield InitialsScreen(self)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, self.game.round.level == SLIDER)

    def targets(self) -> Iterator[Target]:
        if self.game.phase == "playing":
            yield from targets.on_board(self)
        yield targets.main_button(self)
        yield targets.second_button(self)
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
        yield Action.GO, targets.main_button(self).verb
        if self.target("show"):
            yield Action.HINT, "Show me"
        if self.selected is None:
            yield from self.menu_prompts("Pause" if self.game.phase == "playing" else "Menu")
        else:  # in this order, since Escape is both and opens the menu
            yield from [(Action.MENU, "Pause"), (Action.BACK, "Let go")]

    def heading(self) -> tuple[str, str]:
        game = self.title if self.frame.header.width >= 300 else "Attack"
        return (
            f"{game}, {self.deal_caption}",
            f"{self.game.round.level.title}  {len(self.game.rounds)}/{ROUNDS}",
        )

    def paint(self, painter: Painter) -> None:
        picture.paint(painter, self)

    def why_not(self, position: tuple[int, int]) -> str:
        if not any(cell.collidepoint(position) for cell in self.layout.board.cells):
            return ""
        return _UNTOUCHABLE.get(self.game.phase, "")

    def is_hasty(self, event: Press | Click) -> bool:
        return super().is_hasty(event) or (self._grace > 0 and event.gap < _BUSY_SECONDS)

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
            if steps <= picture.LAST_SECONDS * STEPS_PER_SECOND:
                self.sound(Cue.TICK)
            if steps % _SAVE_STEPS == 0:
                self._keep(self.game)

    def interrupt(self) -> None:
        if self.game.phase == "playing":
            if any(target.id == self.focus_id for target in targets.on_board(self)):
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
        self.sound(view.cue_for(move))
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
        from game.scenes.attack.solution import SolutionScreen

        self.sound(Cue.SELECT)
        self.focus_id = "go"
        self.open(SolutionScreen(self.context, self.game.round))

    def sign(self) -> None:
        from game.scenes.attack.initials import InitialsScreen

        self.sound(Cue.SELECT)
        self.open(InitialsScreen(self))

    def _keep(self, game: Attack) -> None:
        self.game = game
        self.record.update(self.saved, game, self.context.settings.initials, self.context.today())
        self.save()
        self.changed()

    def _end_round(self, cue: Cue) -> None:
        self.selected, self.focus_id = None, "go"
        self._keep(self.game)
        self.motion.count_from("score", self.game.score - self.game.round.score)
        royal = Hand.ROYAL_FLUSH in attack.row_hands(self.game.round.grid)
        if royal or self.saved.unsigned == 0:
            self.celebrate()
        self.sound(Cue.JACKPOT if royal else Cue.RECORD if self.saved.unsigned is not None else cue)
        self._rate_rounds()

    def _rate_rounds(self) -> None:
        for index, played in enumerate(self.game.finished_rounds):
            if self.saved.rounds[index].best is None:
                rated = partial(self._rate, self.saved, index, played.score)
                self.context.thinker.submit(
                    partial(advisors.best_possible, played.dealt), rated, awaited=True
                )

    def _rate(self, saved: SavedAttack, index: int, score: int, best: int) -> None:
        self.record.rate(saved, index, score, best)
        self.save()
        if saved is self.saved and index + 1 == len(self.game.rounds):
            total = f". Total {self.game.score}" if self.game.phase == "over" else ""
            self.say(f"You made {score}, best possible {best}{total}")
