"""All help at the machine: the hint, the trainer, and the ways into the drill and the school."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from game.cues import Cue
from game.rules.video import VideoHand
from game.scenes.games.video import advice, messages
from game.scenes.games.video.advice import Coach, Verdict, Worths
from game.scenes.games.video.captions import TRAINER_CAPTIONS
from game.scenes.games.video.seat import Seat
from game.scenes.shell.context import Context
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.rows import Row
from game.storage.tables import BUILT_IN
from game.storage.video import Mistake, VideoRecord
from game.ui.focus import in_turn
from game.ui.theme import CORAL, CREAM, GOLD
from game.words import tr

if TYPE_CHECKING:
    from game.advice.video.card import Strategy
    from game.scenes.games.video.table_job import TableJob


class Think(Protocol):
    """Has work done in the background, and calls `then` with its result unless the machine has closed."""

    def __call__(
        self, work: Callable[[], Any], then: Callable[[Any], None], *, awaited: bool = False
    ) -> object: ...


class Trainer:
    """Judges holds and explains them. It makes no move of its own."""

    def __init__(
        self,
        context: Context,
        seat: Seat,
        feedback: Feedback,
        *,
        think: Think,
        save: Callable[[], None],
        in_view: Callable[[], bool],
    ) -> None:
        """`in_view` returns whether the machine is on show, with no other screen over it."""
        self._context, self._seat, self._feedback = context, seat, feedback
        self._think, self._save, self._in_view = think, save, in_view
        self._card_job: TableJob[Strategy] | None = None
        self.coach = Coach()

    @property
    def _setting(self) -> str:
        return self._context.preferences.options(VideoRecord).trainer

    def forget(self) -> None:
        self.coach = Coach()

    def stop(self) -> None:
        if self._card_job:
            self._card_job.stop()

    def hint(self, hold: Callable[[frozenset[int]], None]) -> None:
        """Show the best hold. When asked again, list all holds, and pass the one chosen to `hold`."""
        hand = self._seat.in_play
        if hand and self.coach.worths:
            from game.scenes.games.video.holds import HoldsScreen

            self._feedback.sound(Cue.SELECT)
            self._context.stack.push(HoldsScreen(self._context, hand, self.coach.worths, hold))
        else:
            self._ask_for_hint()

    def before_draw(self, hand: VideoHand, draw: Callable[[VideoHand], None]) -> None:
        """Call `draw`, unless the hold is a mistake and the player has asked to be warned of those first."""
        if self._setting == "before" and not self.coach.warning:
            self._judge(hand, partial(self._warn_or_draw, hand, draw))
        else:
            draw(hand)

    def after_draw(self, dealt: VideoHand) -> None:
        self._judge(dealt, partial(self._note_verdict, self.coach, dealt, self._seat.assisted))

    def drill_rows(self) -> list[Row]:
        mistakes = [mistake for mistake in self._seat.account.mistakes if mistake.playable]
        row = Row(
            "drill", tr("Drill my mistakes"), partial(self._drill, mistakes), str(len(mistakes)), icon="drill"
        )
        return [row] if mistakes else []

    def school_rows(self) -> list[Row]:
        step, caption = self._step_setting, str(TRAINER_CAPTIONS[self._setting])
        setting = Row(
            "trainer", tr("Trainer"), partial(step, 1), caption, "", step, tr("Change"), icon="trainer"
        )
        school = Row("school", tr("Strategy card and school"), self._open_school, icon="strategy")
        return [school, setting._replace(covers_menu=True)]

    def _ask_for_hint(self) -> None:
        if hand := self._seat.in_play:
            self._think(partial(advice.hold_worths, hand), partial(self._show_hint, self.coach))

    def _show_hint(self, coach: Coach, worths: Worths) -> None:
        coach.worths = worths
        if coach is self.coach:
            self._assist(Cue.HINT)

    def _assist(self, cue: Cue) -> None:
        self._seat.assist()
        self._save()
        self._feedback.sound(cue)

    def _card_maker(self) -> "TableJob[Strategy]":
        from game.scenes.games.video.table_job import TableJob
        from game.storage.strategies import kept_strategy, work_out_strategy

        self._card_job = self._card_job or TableJob(self._context, kept_strategy, work_out_strategy)
        return self._card_job

    def _judge(self, hand: VideoHand, then: Callable[[Verdict], None]) -> None:
        if self._setting != "off" and hand.table.mode not in BUILT_IN:
            self._card_maker().follow(hand.table)
        self._think(partial(advice.judge_hold, hand, self._context.data_dir), then, awaited=True)

    def _warn_or_draw(self, hand: VideoHand, draw: Callable[[VideoHand], None], verdict: Verdict) -> None:
        if hand is not self._seat.hand or not self._in_view():
            return
        if verdict.cost:
            self.coach.warning = verdict
            self._feedback.say(tr("Change the cards, or draw again to go on"), CORAL)
            self._assist(Cue.DENY)
        else:
            draw(hand)

    def _note_verdict(self, coach: Coach, hand: VideoHand, assisted: bool, verdict: Verdict) -> None:
        seat = self._seat
        seat.account.judge(hand, verdict.cost, assisted=assisted)
        seat.count_outcome(hand.draw(), verdict.best.worth, verdict.cost)
        seat.record.school.remember(hand, verdict.cost)
        if not assisted:
            self._count_line(hand.table.mode, verdict)
        self._save()
        if self._setting == "after":
            coach.verdict = verdict
            if verdict.cost and coach is self.coach:
                # The lesson needs both lines under the cards, so the result moves to the top strip.
                news = messages.broke_words() if seat.went_broke else messages.result(hand.draw())
                self._feedback.say(news, GOLD if hand.draw().pay > hand.wager else CREAM)

    def _count_line(self, mode: str, verdict: Verdict) -> None:
        if verdict.line_key:
            right = verdict.as_the_card_says or not verdict.cost
            self._seat.record.school.count(mode, verdict.line_key, right=right)
            self._save()

    def _step_setting(self, direction: int) -> None:
        setting = in_turn(TRAINER_CAPTIONS, self._setting, direction)
        self._context.change_options(VideoRecord, trainer=setting)

    def _drill(self, mistakes: list[Mistake]) -> None:
        from game.scenes.games.video.drill import DrillScreen

        def new_cards() -> None:
            self._context.stack.pop()
            self._open_school(drill=True)

        hands = [mistake.restore() for mistake in reversed(mistakes)]
        self._context.stack.push(DrillScreen(self._context, hands, new_cards=new_cards))

    def _open_school(self, *, drill: bool = False) -> None:
        from game.scenes.games.video.school.screen import Machine, SchoolScreen

        seat = self._seat
        cards = seat.in_play.cards if seat.in_play else ()
        machine = Machine(
            seat.table, seat.bet, cards, lambda: seat.record.school, self._ask_for_hint, self._count_line
        )
        self._context.stack.push(school := SchoolScreen(self._context, machine, self._card_maker()))
        if drill:
            school.drill_weakest()
