"""The Video Poker machine."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.cards import card_names
from game.rules.paytables import PayTable
from game.rules.purse import STARTING_CASH
from game.rules.video import VideoHand
from game.scenes.games.button import link_buttons
from game.scenes.games.kind import GameKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.seen_deals import note_practice
from game.scenes.games.video import goals, machine, messages, stakes, stories, view
from game.scenes.games.video.layout import arrange
from game.scenes.games.video.modes import title_of
from game.scenes.games.video.seat import Seat
from game.scenes.games.video.trainer import Trainer
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start, Summary
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.tables import BUILT_IN, MissingTableError, TableError, built_in, find_table
from game.storage.video import VideoRecord
from game.text import printable
from game.ui.captions import Heard
from game.ui.fitting import shortened
from game.ui.focus import Look, Target, main_button
from game.ui.font import SMALL
from game.ui.motion import NEWS
from game.ui.painter import Painter
from game.ui.stories import WinSize
from game.words import tr
from game.words.lists import listed
from game.words.numbers import dollars, short_dollars


class VideoScreen(GameScreen):
    shortcuts: ClassVar[dict[Action, str]] = {**GameScreen.shortcuts, **machine.CARD_SHORTCUTS}

    def __init__(self, context: Context, kind: GameKind, start: Start) -> None:
        self.deal_number = start.deal
        super().__init__(context, kind, start.practice or bool(self.deal_number))
        self.stacked_cards = start.cards
        self._practice_record = VideoRecord() if self.practice else None
        self.seat = Seat(
            self.record,
            self._opening_table(start.mode or self.record.mode),
            context.preferences.options(VideoRecord).hands,
        )
        self.trainer = Trainer(
            context,
            self.seat,
            self.feedback,
            think=self.think,
            save=self.save,
            in_view=lambda: context.stack.top is self,
        )
        self.best_return = None
        if self.mode not in BUILT_IN:
            from game.scenes.games.video.own.best_return import BestReturn

            self.best_return = BestReturn(context)
        self._reset_advice_and_focus()
        self.record.mode = self.mode
        self.save()

    @property
    def record(self) -> VideoRecord:
        return self._practice_record or self.context.profile.record(VideoRecord)

    @property
    def mode(self) -> str:
        return self.seat.table.mode

    @property
    def hint_verb(self) -> str:
        return tr("All holds") if self.trainer.coach.worths else tr("Hint")

    def load(self) -> None:
        self.seat.load()
        self._reset_advice_and_focus()
        self.arrange(self.frame.body)

    def reload(self) -> bool:
        self.seat.record = self.record
        if self.seat.saved_hand == self.seat.hand:
            return False
        self.load()
        return True

    def close(self) -> None:
        super().close()
        self.trainer.stop()
        if self.best_return:
            self.best_return.stop()

    def describe(self) -> dict[str, object]:
        from game.scenes.games.video.describe import describe_seat

        return describe_seat(self.seat)

    def menu_rows(self) -> Iterator[Row]:
        label = tr("Start again with {cash}", cash=dollars(STARTING_CASH))
        yield Row("new", label, self._ask_to_start_over, icon="cash")
        yield from self.trainer.drill_rows()
        start = Start(self.mode, self.deal_number or 1, stay_in_practice=self.practice)
        enter = partial(self.context.go.enter_deal, self.name, start)
        yield Row("deal", tr("Practise a deal number"), enter, icon="number", covers_menu=True)
        if (hand := self.seat.hand) and hand.drawn and self.mode in BUILT_IN:
            cards = card_names(hand.stock)
            for link in link_buttons(self.context, play=self.name, mode=self.mode, cards=cards):
                yield Row(link.id, link.label, link.choose, icon="globe")
        yield from self.trainer.school_rows()

    def menu_summary(self) -> Summary | None:
        from game.scenes.games.video.luck import luck_entries, sitting_title

        sitting = self.seat.sitting
        return Summary(sitting_title(sitting), luck_entries(sitting)) if sitting.deals else None

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self.seat.table.lines), self.seat.hands_on_show, has_goal=True)
        if self.best_return:
            self.best_return.follow(self.seat.table)

    def targets(self) -> Iterator[Target]:
        layout, seat = self.layout, self.seat
        if hand := seat.in_play:
            yield from machine.card_targets(layout, hand, self.toggle)
            yield main_button(layout.go, self.ask_to_draw, machine.go_verb(in_play=True))
            yield self.menu_target()
            # Last, which is one notch back from the first card.
            yield Target("hint", layout.second, self.hint, self.hint_verb, guarded=True)
        else:
            yield main_button(layout.go, self.deal, machine.go_verb(in_play=False))
            yield Target("bet", layout.bet, partial(self.change_bet, 1, wrap=True), tr("Raise the bet"))
            yield Target("bet-down", layout.lower, partial(self.change_bet, -1), tr("Lower the bet"))
            label = tr("Hands, {hands}", hands=seat.hands)
            yield Target("hands", layout.hands, self.change_hands, label, tr("1, 3 or 5 hands"))
            yield self.menu_target()

    def commands(self) -> Commands:
        return {Action.MORE: partial(self.change_bet, 1), Action.LESS: partial(self.change_bet, -1)}

    def prompts(self) -> Iterator[Prompt]:
        verb = machine.go_verb(in_play=bool(self.seat.in_play))
        yield from [(Action.QUICK, verb), (Action.GO, verb)]
        if self.seat.in_play:
            yield Action.HINT, self.hint_verb
        else:
            yield from [(Action.LESS, tr("Less")), (Action.MORE, tr("More"))]
        yield from self.menu_prompts()

    def lines_at_focus(self) -> list[str]:
        return [target.label for target in self.focus.targets if target.look is Look.CARD]

    def heading(self) -> tuple[str, str]:
        title = tr("{game} practice", game=self.kind.title) if self.practice else str(self.kind.title)
        share = self.best_return.suffix if self.best_return else ""
        room = self.frame.banner_width - SMALL.width(title) - SMALL.width(share) - 8
        return title, shortened(title_of(self.seat.table), room) + share

    def paint(self, painter: Painter) -> None:
        seat, motion, coach = self.seat, self.motion, self.trainer.coach
        meters = self._meters() if motion.reached(NEWS) else self._meters_before_news
        message = messages.current(seat.hand, coach, seat.went_broke)
        best, lesson = coach.best_hold or frozenset(), coach.warning or coach.verdict
        shown = view.MachineView(
            seat.table, seat.hand, meters.bet, message, best, self.focus.target.rect, lesson
        )
        view.draw_machine(painter, self.context.art, self.layout, motion, shown)
        if self.best_return and self.best_return.working:
            self.best_return.paint(painter, self.layout.bulbs.inflate(0, -4))
        else:
            view.draw_goal(painter, self.layout, motion, meters)
        purse = (tr("Cash") if self.mode in BUILT_IN else tr("Own purse")).upper()
        view.draw_controls(
            painter, self.layout, motion, meters, purse, self.hint_verb if seat.in_play else None
        )
        if seat.hand and seat.hand.drawn:
            painter.caption(self.layout.cash, listed((purse, dollars(seat.account.cash))), Heard.IN_FULL)

    def paint_card_focus(self, painter: Painter, card: Rect) -> None:
        view.draw_lifted_focus(painter, self.motion, card)

    def paint_over(self, painter: Painter) -> None:
        if self.motion.telling and self.seat.hand:
            view.draw_show(painter, self.context.art, self.layout, self.motion, self.seat.hand)
        if self.motion.showing(stories.GOAL):
            view.draw_goal_reached(painter, self.layout, self.motion, self.seat.account.climb)
        super().paint_over(painter)

    # Moves

    def deal(self) -> None:
        if waiting := self.seat.account.last_hope:
            self.feedback.refuse(stakes.draw_first(waiting))
            return
        table = self._read_table(self.mode)
        if table is None:
            self.context.notices.add(tr("The menu can change the game"))
            self.feedback.sound(Cue.DENY)
            return
        if table != self.seat.table:
            self.feedback.say(tr("The table's file has changed"))
        hand = self.seat.deal(table, self.deal_number, self.stacked_cards)
        self.stacked_cards = ()
        if self.deal_number:
            note_practice(self.context, self.deal_number)
        self._reset_advice_and_focus()
        self._meters_before_news = self._meters()
        self.arrange(self.frame.body)
        self.motion.tell(*stories.deal(hand))
        self.save()

    def toggle(self, position: int) -> None:
        if self.seat.in_play:
            self.seat.hold(hand := self.seat.in_play.toggle(position))
            self.trainer.coach.warning = None
            self.feedback.sound(machine.cue_for_toggle(hand, position))
            if self.trainer.coach.best_hold == hand.held:
                self.focus.wanted = "go"
            self.save()

    def ask_to_draw(self) -> None:
        if hand := self.seat.in_play:
            self.trainer.before_draw(hand, self._draw)

    def hint(self) -> None:
        self.trainer.hint(self._hold_exactly)

    def change_bet(self, direction: int, *, wrap: bool = False) -> None:
        if stakes.change_bet(self.seat, self.feedback, direction, wrap=wrap):
            # The new pays must be seen, and a lesson or the other hands may be lying over them.
            self.trainer.forget()
            if self.layout.crowded:
                self.seat.hand = None
            self.save()

    def change_hands(self) -> None:
        if stakes.change_hands(self.seat, self.feedback):
            if self.practice:
                self.context.preferences.override_option(VideoRecord, "hands", self.seat.hands_wanted)
            else:
                self.context.change_options(VideoRecord, hands=self.seat.hands_wanted)
            self.trainer.forget()
            self.arrange(self.frame.body)

    def _read_table(self, mode: str) -> PayTable | None:
        try:
            return find_table(self.context.data_dir, mode)
        except MissingTableError:
            self.context.notices.add(tr("{file} is gone", file=f"{printable(mode)}.toml"))
        except TableError as error:
            self.context.notices.add(str(error))
        return None

    def _opening_table(self, mode: str) -> PayTable:
        hand = self.record.account_of(mode).waiting.get(mode)
        return hand.pay_table if hand else self._read_table(mode) or built_in(self.record.playable_mode)

    def _reset_advice_and_focus(self) -> None:
        self.trainer.forget()
        self._just_reached = False
        self.focus.wanted = "card-0" if self.seat.in_play else "go"

    def _meters(self) -> view.Meters:
        seat, account = self.seat, self.seat.account
        tally = account.statistics_of(self.mode)
        sums = tuple(view.figures(tally)) if self.layout.figures and tally.played else ()
        return view.Meters(
            account.cash,
            seat.bet,
            seat.hands,
            sums,
            tuple(account.total.chart),
            account.climb,
            self._just_reached,
        )

    def _hold_exactly(self, positions: frozenset[int]) -> None:
        if hand := self.seat.in_play:
            for position in sorted(positions ^ hand.held):
                self.toggle(position)
            self.focus.wanted = "go"
            self.feedback.ear.tell(machine.held_words(hand._replace(held=positions)))
        self.context.stack.pop()

    def _draw(self, dealt: VideoHand) -> None:
        seat, hand, next_bet = self.seat, dealt.draw(), self.seat.account.bet
        self._meters_before_news = before = self._meters()
        seat.settle(hand, self.context.today())
        self._reset_advice_and_focus()
        self._just_reached = seat.account.climb.reached > before.climb.reached
        self.save()
        self.motion.tell(
            *stories.draw(hand, before.cash, broke=seat.went_broke, reaches_goal=self._just_reached)
        )
        self.trainer.after_draw(dealt)
        self.feedback.ear.tell(goals.reached_words(seat.account.climb) if self._just_reached else "")
        if stories.win_size(hand) is WinSize.TOP:
            self.feedback.say(messages.result(hand))
        elif news := stakes.cut_back(seat, hand.hand_count, next_bet):
            self.feedback.say(news)
        elif seat.account.climb.bets and not seat.account.climb.reached:
            self.feedback.tip("goals", tr("Goals count bets won, whatever their size"))
        elif self.record.total.deals == 3:
            self.feedback.tip("holds", tr("Unsure what to keep? Ask for a hint"))

    def _ask_to_start_over(self) -> None:
        from game.scenes.shell.question import QuestionScreen

        if self.seat.in_play:
            self.feedback.refuse(tr("Finish this hand first"))
            return
        if waiting := self.seat.account.first_waiting:
            self.feedback.refuse(stakes.draw_first(waiting))
            return
        cash = short_dollars(self.seat.account.cash)
        detail = tr(
            "Your {cash} becomes {new}. Records and statistics stay.", cash=cash, new=dollars(STARTING_CASH)
        )
        question = QuestionScreen(
            self.context,
            tr("Start again?"),
            detail,
            tr("Start again"),
            self._start_over,
            tr("Yes, start again"),
        )
        self.open(question, quietly=True)

    def _start_over(self) -> None:
        self.seat.start_over()
        self.load()
        self.save()
