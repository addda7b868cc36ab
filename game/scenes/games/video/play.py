"""The Video Poker machine."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Input
from game.rules.paytables import PayTable
from game.rules.purse import HAND_COUNTS, STARTING_CASH
from game.rules.video import VideoHand
from game.scenes.games.answers import card_list
from game.scenes.games.kind import GameKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.video import advice, machine, messages, stories, view
from game.scenes.games.video.advice import RatedHold, Verdict
from game.scenes.games.video.coach import Coach
from game.scenes.games.video.layout import arrange
from game.scenes.games.video.school.card_maker import CardMaker
from game.scenes.games.video.seat import Seat
from game.scenes.games.video.statistics import figures
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.question import QuestionScreen
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Commands
from game.storage.daily import daily_deal
from game.storage.tables import BUILT_IN, TableError, built_in, find_table
from game.storage.video import Books, Mistake, VideoRecord
from game.ui.chrome import Banner
from game.ui.fitting import shortened
from game.ui.focus import Look, Target, main_button
from game.ui.font import SMALL
from game.ui.motion import LIFT, NEWS
from game.ui.painter import Painter
from game.ui.stories import WinSize
from game.ui.theme import CORAL, CREAM, GOLD
from game.ui.words import counted, dollars, sentence, short_dollars

_TRAINERS = {"off": "Off", "after": "Tell me after", "before": "Warn me first"}


class VideoScreen(GameScreen):
    shortcuts: ClassVar[dict[Action, str]] = {**GameScreen.shortcuts, **machine.CARD_SHORTCUTS}

    def __init__(self, context: Context, kind: GameKind, start: Start) -> None:
        self.deal_number = daily_deal(context.today()) if start.daily else start.deal
        super().__init__(context, kind, start.practice or bool(self.deal_number))
        self.top = start.cards
        self._card_maker = CardMaker(context)
        self._practice_record = VideoRecord() if self.practice else None
        self._sit(self._opening_table(start.mode or self.record.mode))
        self.record.mode = self.mode
        self.save()

    @property
    def record(self) -> VideoRecord:
        return self._practice_record or self.context.profile.record(VideoRecord)

    @property
    def books(self) -> Books:
        return self.seat.books

    @property
    def mode(self) -> str:
        return self.seat.table.mode

    @property
    def hint_verb(self) -> str:
        return "All holds" if self.coach.holds else "Hint"

    def load(self) -> None:
        self._sit(self.seat.table)
        self.arrange(self.frame.body)

    def reload(self) -> bool:
        self.seat.books = self.record.books_of(self.mode)
        saved = self.books.hands.get(self.mode)
        if (saved and saved.restore()) == self.seat.hand:
            return False
        self.load()
        return True

    def close(self) -> None:
        super().close()
        self._card_maker.stop()

    def describe(self) -> dict[str, object]:
        hand, in_play = self.seat.hand, self.seat.in_play
        win = hand.win if hand and hand.drawn else None
        singles = hand.each if hand else []
        return {
            "phase": "hold" if in_play else "bet",
            "cards": card_list(hand.cards if hand else ()),
            "held": sorted(in_play.held) if in_play else [],
            "winning": list(win.positions if win else ()),
            "cash": self.books.cash,
            "bet": self.seat.bet,
            "win": hand.pay if hand else 0,
            "hands": [{"cards": card_list(single.cards), "win": single.pay} for single in singles]
            or [{"cards": [], "win": 0}] * self.seat.hands,
        }

    def menu_rows(self) -> Iterator[Row]:
        yield Row("new", f"Start again with {dollars(STARTING_CASH)}", self._ask_to_start_over, icon="cash")
        if mistakes := [mistake for mistake in self.books.mistakes if mistake.playable]:
            drill = partial(self._drill, mistakes)
            yield Row("drill", "Drill my mistakes", drill, str(len(mistakes)), icon="drill")
        start = Start(self.mode, self.deal_number or 1, stay_in_practice=self.practice)
        enter = partial(self.context.go.enter_deal, self.name, start)
        yield Row("deal", "Practise a deal number", enter, icon="number", covers_menu=True)
        yield Row("school", "Strategy card and school", self._open_school, icon="strategy")
        step, caption = self._step_trainer, _TRAINERS[self.context.settings.trainer]
        yield Row(
            "trainer",
            "Trainer",
            partial(step, 1),
            caption,
            "",
            step,
            "Change",
            icon="trainer",
            covers_menu=True,
        )

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self.seat.table.lines), self.seat.hands_on_show)

    def targets(self) -> Iterator[Target]:
        layout, seat = self.layout, self.seat
        if hand := seat.in_play:
            yield from machine.card_targets(layout, hand, self.toggle)
            yield main_button(layout.go, self.ask_to_draw, "Draw")
            yield Target("hint", layout.second, self.hint, self.hint_verb, guarded=True)
        else:
            yield main_button(layout.go, self.deal, "Deal")
            yield Target("bet", layout.bet, partial(self.change_bet, 1, wrap=True), "Raise the bet")
            yield Target("bet-down", layout.lower, partial(self.change_bet, -1), "Lower the bet")
            yield Target("hands", layout.hands, self.change_hands, f"Hands, {seat.hands}", "1, 3 or 5 hands")
        yield self.menu_target()

    def commands(self) -> Commands:
        return {Action.MORE: partial(self.change_bet, 1), Action.LESS: partial(self.change_bet, -1)}

    def prompts(self) -> Iterator[Prompt]:
        verb = "Draw" if self.seat.in_play else "Deal"
        yield from [(Action.QUICK, verb), (Action.GO, verb)]
        yield from (
            [(Action.HINT, self.hint_verb)]
            if self.seat.in_play
            else [(Action.LESS, "Less"), (Action.MORE, "More")]
        )
        yield from self.menu_prompts()

    def heading(self) -> tuple[str, str]:
        title = f"{self.title} practice" if self.practice else self.title
        return title, shortened(self.seat.table.title, self.frame.banner_width - SMALL.width(title) - 6)

    def handle(self, event: Input) -> None:
        before = self.focus.id
        super().handle(event)
        if self.focus.id != before:
            self.motion.start(LIFT, 4)

    def paint(self, painter: Painter) -> None:
        seat, motion, holds = self.seat, self.motion, self.coach.holds
        meters = self._meters() if motion.reached(NEWS) else self._meters_before_news
        message = messages.current(seat.hand, self.coach, seat.went_broke)
        best = holds[0].positions if holds else frozenset()
        lesson = self.coach.warning or self.coach.verdict
        face = view.Face(seat.table, seat.hand, meters.bet, message, best, self.focus.rect, lesson)
        view.draw_machine(painter, self.context.art, self.layout, motion, face)
        purse = "CASH" if self.mode in BUILT_IN else "OWN PURSE"
        view.draw_controls(
            painter, self.layout, motion, meters, purse, self.hint_verb if seat.in_play else None
        )

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if focus.look is Look.CARD:
            view.draw_lifted_focus(painter, self.motion, focus.rect)
        else:
            super().paint_focus(painter, focus)

    def paint_over(self, painter: Painter) -> None:
        if self.motion.telling and self.seat.hand:
            view.draw_show(painter, self.context.art, self.layout, self.motion, self.seat.hand)

    # Moves

    def deal(self) -> None:
        if waiting := self.books.last_dollar_staked_on:
            self.refuse(f"Draw your {waiting.pay_table.title} hand first")
            return
        table = self._read_table(self.mode)
        if table is None:
            self.sound(Cue.DENY)
            return
        if table != self.seat.table:
            self.say("The table's file has changed")
        hand = self.seat.deal(table, self.deal_number, self.top)
        self.top = ()
        self._meters_before_news = self._meters()
        self._begin_anew()
        self.arrange(self.frame.body)
        self.motion.tell(*stories.deal(hand))
        self.save()

    def toggle(self, position: int) -> None:
        if self.seat.in_play:
            self.seat.hold(hand := self.seat.in_play.toggle(position))
            self.coach.warning = None
            self.sound(machine.cue_for_toggle(hand, position))
            if self.coach.holds and self.coach.holds[0].positions == hand.held:
                self.focus_id = "go"
            self.save()

    def ask_to_draw(self) -> None:
        if hand := self.seat.in_play:
            if self.context.settings.trainer == "before" and not self.coach.warning:
                self._judge(hand, partial(self._warn_or_draw, hand))
            else:
                self._draw(hand)

    def hint(self) -> None:
        hand = self.seat.in_play
        if hand and self.coach.holds:
            from game.scenes.games.video.holds import HoldsScreen

            self.sound(Cue.SELECT)
            self.open(HoldsScreen(self.context, hand, self.coach.holds, self._hold_just))
        else:
            self._ask_for_hint()

    def change_bet(self, direction: int, *, wrap: bool = False) -> None:
        bet = self.books.money.with_next_bet(direction, self.seat.hands, wrap=wrap).bet
        if self.seat.in_play:
            self.refuse("The bet changes only between hands")
        elif bet == self.books.bet:
            self.refuse(f"{dollars(bet)} is the {'lowest bet' if direction < 0 else 'most that you can bet'}")
        else:
            self.books.bet = bet
            self.banner = None
            self.sound(Cue.BET)
            self.save()

    def change_hands(self) -> None:
        seat, bet = self.seat, self.seat.bet
        most = self.books.money.hands_covered(HAND_COUNTS[-1])
        hands = next((count for count in HAND_COUNTS if seat.hands < count <= most), 1)
        if hands == seat.hands:
            self.refuse("Your cash covers only one hand")
            return
        if self.practice:
            self.context.preferences.override("hands", hands)
        else:
            self.context.change_settings(hands=hands)
        seat.want(hands)
        self.coach = Coach()
        self.arrange(self.frame.body)
        self.sound(Cue.BET)
        if seat.bet < bet:
            self.say(f"Bet lowered to {dollars(seat.bet)} to match your cash")

    def _read_table(self, mode: str) -> PayTable | None:
        try:
            return find_table(self.context.data_dir, mode)
        except TableError as error:
            self.context.notices.add(sentence(str(error)))
            return None

    def _opening_table(self, mode: str) -> PayTable:
        hand = self.record.books_of(mode).waiting.get(mode)
        return hand.pay_table if hand else self._read_table(mode) or built_in(self.record.playable_mode)

    def _sit(self, table: PayTable) -> None:
        self.seat = Seat(self.record.books_of(table.mode), table, self.context.settings.hands)
        self._begin_anew()

    def _begin_anew(self) -> None:
        self.coach = Coach()
        self.focus_id = "card-0" if self.seat.in_play else "go"

    def _meters(self) -> view.Meters:
        books, seat = self.books, self.seat
        sums = tuple(figures(books.statistics_of(self.mode))) if self.layout.figures else ()
        return view.Meters(books.cash, seat.bet, seat.hands, sums, tuple(books.total.chart))

    def _ask_for_hint(self) -> None:
        if hand := self.seat.in_play:
            self.think(partial(advice.rated_holds, hand), partial(self._show_hint, self.coach))

    def _show_hint(self, coach: Coach, holds: list[RatedHold]) -> None:
        coach.holds = holds
        if coach is self.coach:
            self.seat.assist()
            self.save()
            self.sound(Cue.HINT)

    def _hold_just(self, positions: frozenset[int]) -> None:
        if hand := self.seat.in_play:
            for position in sorted(positions ^ hand.held):
                self.toggle(position)
            self.focus_id = "go"
        self.context.stack.pop()

    def _warn_or_draw(self, hand: VideoHand, verdict: Verdict) -> None:
        if hand is not self.seat.hand or self.context.stack.top is not self:
            return
        if verdict.cost:
            self.coach.warning = verdict
            self.seat.assist()
            self.save()
            self.banner = Banner("Change the hold, or draw again to keep it", CORAL)
            self.sound(Cue.DENY)
        else:
            self._draw(hand)

    def _draw(self, dealt: VideoHand) -> None:
        seat, hand = self.seat, dealt.draw()
        self._meters_before_news = before = self._meters()
        seat.settle(hand, self.context.today())
        self._begin_anew()
        self.save()
        self.motion.tell(*stories.draw(hand, before.cash, broke=seat.went_broke))
        self._judge(dealt, partial(self._note_verdict, self.coach, dealt, seat.assisted))
        if stories.win_size(hand) is WinSize.TOP:
            self.say(messages.result(hand))
        elif seat.hands < hand.hand_count and not seat.went_broke:
            self.say(f"Your cash covers {counted(seat.hands, 'hand')} at {dollars(seat.bet)}")
        elif seat.bet < hand.stake:
            self.say(f"Bet lowered to {dollars(seat.bet)} to match your cash")
        elif self.record.total.deals == 3:
            self.tip("holds", "Unsure what to keep? Ask for a hint")

    def _judge(self, hand: VideoHand, then: Callable[[Verdict], None]) -> None:
        if self.context.settings.trainer != "off":
            self._card_maker.prepare(hand.table)
        self.think(partial(advice.judge_hold, hand, self.context.data_dir), then, awaited=True)

    def _note_verdict(self, coach: Coach, hand: VideoHand, assisted: bool, verdict: Verdict) -> None:
        self.books.judge(hand, verdict.cost, assisted=assisted)
        self.record.school.remember(hand, verdict.cost)
        if not assisted:
            self._count_line(hand.table.mode, verdict)
        self.save()
        if self.context.settings.trainer == "after":
            coach.verdict = verdict
            if verdict.cost and coach is self.coach:
                # The lesson needs both lines under the cards, so the result moves to the top strip.
                news = messages.BROKE if self.seat.went_broke else messages.result(hand.draw())
                self.banner = Banner(news, GOLD if hand.draw().pay > hand.wager else CREAM)

    def _count_line(self, mode: str, verdict: Verdict) -> None:
        if verdict.line:
            self.record.school.count(mode, verdict.line, right=verdict.as_the_card_says or not verdict.cost)
            self.save()

    def _step_trainer(self, direction: int) -> None:
        values = list(_TRAINERS)
        index = values.index(self.context.settings.trainer) + direction
        self.context.change_settings(trainer=values[index % len(values)])

    def _ask_to_start_over(self) -> None:
        if self.seat.in_play:
            self.refuse("Finish this hand first")
            return
        cash = short_dollars(self.books.cash)
        detail = f"Your {cash} becomes {dollars(STARTING_CASH)}. Records and statistics stay."
        self.open(QuestionScreen(self.context, "Start again?", detail, "Start again", self._start_over))

    def _start_over(self) -> None:
        self.seat.start_over()
        self.load()
        self.save()

    def _drill(self, mistakes: list[Mistake]) -> None:
        from game.scenes.games.video.drill import DrillScreen

        def new_cards() -> None:
            self.context.stack.pop()
            self._open_school(drill=True)

        hands = [mistake.restore() for mistake in reversed(mistakes)]
        self.open(DrillScreen(self.context, hands, new_cards=new_cards))

    def _open_school(self, *, drill: bool = False) -> None:
        from game.scenes.games.video.school.screen import Pupil, SchoolScreen

        seat = self.seat
        cards = seat.in_play.cards if seat.in_play else ()
        pupil = Pupil(
            seat.table, seat.bet, cards, lambda: self.record.school, self._ask_for_hint, self._count_line
        )
        self.open(school := SchoolScreen(self.context, pupil, self._card_maker))
        if drill:
            school.drill_weakest()
