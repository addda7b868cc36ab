"""The Video Poker machine."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.deals import entropy_deck, numbered_deck, stacked
from game.rules.paytables import PAY_TABLES, Win
from game.rules.purse import STARTING_CASH
from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.answers import card_list
from game.scenes.games.kind import GameKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.video import advice, machine, messages
from game.scenes.games.video.advice import RatedHold, Verdict
from game.scenes.games.video.coach import Coach
from game.scenes.games.video.layout import arrange
from game.scenes.games.video.view import View, draw_view
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.question import QuestionScreen
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Commands
from game.storage.daily import daily_deal
from game.storage.video import Mistake, VideoRecord
from game.ui.chrome import Banner
from game.ui.focus import Target, main_button
from game.ui.motion import COUNT_UP
from game.ui.painter import Painter
from game.ui.theme import CORAL
from game.ui.words import dollars

_LONG_COUNT = 60  # steps


class VideoScreen(GameScreen):
    shortcuts: ClassVar[dict[Action, str]] = {**GameScreen.shortcuts, **machine.CARD_SHORTCUTS}
    hand: VideoHand | None

    def __init__(self, context: Context, kind: GameKind, start: Start) -> None:
        self.deal_number = daily_deal(context.today()) if start.daily else start.deal
        super().__init__(context, kind, start.practice or bool(self.deal_number))
        self.top = start.cards
        self._practice_record = VideoRecord() if self.practice else None
        self.table = PAY_TABLES[start.mode or self.record.playable_mode]
        self.record.mode = self.mode
        self.load()
        self.save()

    @property
    def record(self) -> VideoRecord:
        return self._practice_record or self.context.profile.record(VideoRecord)

    @property
    def mode(self) -> str:
        return self.table.mode

    @property
    def in_play(self) -> VideoHand | None:
        return self.hand if self.hand and not self.hand.drawn else None

    @property
    def bet(self) -> int:
        return self.in_play.stake if self.in_play else self.record.bet

    @property
    def winning(self) -> tuple[int, ...]:
        return self.win.positions if self.win and not self.in_play else ()

    @property
    def went_broke(self) -> bool:
        saved = self.record.hands.get(self.mode)
        return saved is not None and saved.broke

    @property
    def hint_verb(self) -> str:
        return "All holds" if self.coach.holds else "Hint"

    def reload(self) -> bool:
        saved = self.record.hands.get(self.mode)
        if (saved and saved.restore()) == self.hand:
            return False
        self.load()
        return True

    def describe(self) -> dict[str, object]:
        return {
            "phase": "hold" if self.in_play else "bet",
            "cards": card_list(self.hand.cards if self.hand else ()),
            "held": sorted(self.in_play.held) if self.in_play else [],
            "winning": list(self.winning),
            "cash": self.record.cash,
            "bet": self.bet,
            "win": self.hand.pay if self.hand else 0,
        }

    def menu_rows(self) -> Iterator[Row]:
        yield Row("new", f"Start again with {dollars(STARTING_CASH)}", self._ask_to_start_over)
        if mistakes := [mistake for mistake in self.record.mistakes if mistake.mode in PAY_TABLES]:
            yield Row("drill", "Drill my mistakes", partial(self._drill, mistakes), str(len(mistakes)))
        start = Start(self.mode, self.deal_number or 1, stay_in_practice=self.practice)
        enter = partial(self.context.go.enter_deal, self.name, start)
        yield Row("deal", "Practise a deal number", enter, covers_menu=True)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self.table.lines))

    def targets(self) -> Iterator[Target]:
        layout = self.layout
        if hand := self.in_play:
            yield from machine.card_targets(layout, hand, self.toggle)
            yield main_button(layout.go, self.ask_to_draw, "Draw")
            yield Target("hint", layout.second, self.hint, self.hint_verb, guarded=True)
        else:
            yield main_button(layout.go, self.deal, "Deal")
            yield Target("bet", layout.bet, partial(self.change_bet, 1, wrap=True), "Raise the bet")
            yield Target("bet-down", layout.second, partial(self.change_bet, -1), "Lower the bet")
        yield self.menu_target()

    def commands(self) -> Commands:
        return {Action.MORE: partial(self.change_bet, 1), Action.LESS: partial(self.change_bet, -1)}

    def prompts(self) -> Iterator[Prompt]:
        verb = "Draw" if self.in_play else "Deal"
        yield from [(Action.QUICK, verb), (Action.GO, verb)]
        yield from (
            [(Action.HINT, self.hint_verb)]
            if self.in_play
            else [(Action.LESS, "Less"), (Action.MORE, "More")]
        )
        yield from self.menu_prompts()

    def heading(self) -> tuple[str, str]:
        return f"{self.title} practice" if self.practice else self.title, self.table.title

    def paint(self, painter: Painter) -> None:
        record, holds = self.record, self.coach.holds
        view = View(
            self.table,
            self.hand,
            self.win,
            holds[0].positions if holds else frozenset(),
            messages.current(self.hand, self.win, self.coach, self.went_broke),
            record.cash,
            self.bet,
            self.hint_verb,
            record.statistics_of(self.mode),
            record.total.chart,
        )
        draw_view(painter, self.context.art, self.layout, self.motion, view)

    # Moves

    def deal(self) -> None:
        record = self.record
        if waiting := record.last_dollar_staked_in:
            self.refuse(f"Draw your {PAY_TABLES[waiting].title} hand first")
            return
        record.money = record.money.ready()
        deck, number = self.table.deck, self.deal_number
        shuffled = numbered_deck(number, record.total.played, deck) if number else entropy_deck(deck)
        hand = VideoHand.dealt(self.table, record.bet, stacked(self.top, shuffled))
        self.top = ()
        record.deal(hand)
        self._show(hand)
        self.motion.stop()
        self.motion.start_turning(range(HAND_SIZE))
        self.sound(Cue.DEAL)
        if self.win:
            self.sound(Cue.HINT)
        self.save()

    def toggle(self, position: int) -> None:
        if self.in_play:
            self.hand = self.in_play.toggle(position)
            self.coach.warning = None
            self.record.hold(self.hand)
            self.sound(machine.cue_for_toggle(self.hand, position))
            if self.coach.holds and self.coach.holds[0].positions == self.hand.held:
                self.focus_id = "go"
            self.save()

    def ask_to_draw(self) -> None:
        if hand := self.in_play:
            if self.context.settings.trainer == "before" and not self.coach.warning:
                self.think(partial(advice.judge_hold, hand), partial(self._warn_or_draw, hand), awaited=True)
            else:
                self._draw(hand)

    def hint(self) -> None:
        if self.in_play and self.coach.holds:
            from game.scenes.games.video.holds import HoldsScreen

            self.sound(Cue.SELECT)
            self.open(HoldsScreen(self.context, self.in_play, self.coach.holds, self._hold_just))
        elif self.in_play:
            self.think(partial(advice.rated_holds, self.in_play), partial(self._show_hint, self.coach))

    def change_bet(self, direction: int, *, wrap: bool = False) -> None:
        record = self.record
        bet = record.money.with_next_bet(direction, wrap=wrap).bet
        if self.in_play:
            self.refuse("The bet changes only between hands")
        elif bet == record.bet:
            self.refuse(f"{dollars(bet)} is the {'lowest bet' if direction < 0 else 'most that you can bet'}")
        else:
            record.bet = bet
            self.banner = None
            self.sound(Cue.BET)
            self.save()

    def load(self) -> None:
        saved = self.record.hands.get(self.mode)
        self._show(saved.restore() if saved else None)
        if not self.in_play and not self.record.last_dollar_staked_in:
            self.record.money = self.record.money.ready()

    def _show(self, hand: VideoHand | None) -> None:
        self.hand = hand
        self.win: Win | None = hand.win if hand else None
        self.coach = Coach()
        self.focus_id = "card-0" if self.in_play else "go"

    def _show_hint(self, coach: Coach, holds: list[RatedHold]) -> None:
        coach.holds = holds
        if coach is self.coach:
            self.sound(Cue.HINT)

    def _hold_just(self, positions: frozenset[int]) -> None:
        if self.in_play:
            for position in sorted(positions ^ self.in_play.held):
                self.toggle(position)
            self.focus_id = "go"

    def _warn_or_draw(self, hand: VideoHand, verdict: Verdict) -> None:
        if hand is not self.hand or self.context.stack.top is not self:
            return
        if verdict.cost:
            self.coach.warning = verdict
            self.banner = Banner("Change the hold, or draw again to keep it", CORAL)
            self.sound(Cue.DENY)
        else:
            self._draw(hand)

    def _draw(self, dealt: VideoHand) -> None:
        record, hand = self.record, dealt.draw()
        cash = record.cash
        record.settle(hand, self.context.today())
        self._show(hand)
        self.save()
        self.motion.start_turning(sorted(set(range(HAND_SIZE)) - hand.held))
        self.think(
            partial(advice.judge_hold, dealt), partial(self._note_verdict, self.coach, dealt), awaited=True
        )
        self._show_pay(hand, cash)
        if record.bet < hand.stake and cash + hand.pay < hand.stake:
            self.say(f"Bet lowered to {dollars(record.bet)} to match your cash")
        elif record.total.played == 3:
            self.tip("holds", "Unsure what to hold? Ask for a hint")

    def _show_pay(self, hand: VideoHand, cash_before: int) -> None:
        cue = machine.cue_for_pay(hand)
        if hand.pay:
            steps = _LONG_COUNT if cue in (Cue.BIG_WIN, Cue.JACKPOT) else COUNT_UP
            self.motion.count_from("cash", cash_before, steps)
        if cue is Cue.JACKPOT:
            self.celebrate()
        self.sound(Cue.BROKE if self.went_broke else cue)

    def _note_verdict(self, coach: Coach, hand: VideoHand, verdict: Verdict) -> None:
        self.record.judge(hand, verdict.cost)
        self.save()
        if self.context.settings.trainer == "after":
            coach.verdict = verdict
            if verdict.cost and coach is self.coach:
                # The lesson needs both lines under the cards, so the result moves to the top strip.
                self.say(messages.BROKE if self.went_broke else messages.result(hand.draw(), self.win))

    def _ask_to_start_over(self) -> None:
        if self.in_play:
            self.refuse("Finish this hand first")
            return
        detail = (
            f"Your {dollars(self.record.cash)} becomes {dollars(STARTING_CASH)}. Records and statistics stay."
        )
        self.open(QuestionScreen(self.context, "Start again?", detail, "Start again", self._start_over))

    def _start_over(self) -> None:
        self.record.money = self.record.money.refilled()
        self.record.hands.pop(self.mode, None)
        self.load()
        self.save()

    def _drill(self, mistakes: list[Mistake]) -> None:
        from game.scenes.games.video.drill import DrillScreen

        self.open(DrillScreen(self.context, mistakes))
