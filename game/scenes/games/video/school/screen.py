"""The school's own menu, and the ways from it to its other screens."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.advice.video.card import Strategy, StrategyCard
from game.advice.video.drilling import fresh_hand
from game.rules.cards import Card
from game.rules.paytables import PayTable
from game.rules.video import VideoHand
from game.scenes.games.video import advice
from game.scenes.games.video.advice import Verdict
from game.scenes.games.video.drill import DrillScreen
from game.scenes.games.video.holds import HoldsScreen
from game.scenes.games.video.modes import title_of
from game.scenes.games.video.school.card import Accuracy, AccuracyScreen, CardScreen, weakest_first
from game.scenes.games.video.school.lesson import LessonScreen
from game.scenes.games.video.school.picker import PickerScreen
from game.scenes.games.video.school.recent import RecentScreen
from game.scenes.games.video.table_job import TableJob
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.storage.school import PlayedHand, SchoolRecord
from game.ui.fitting import shortened
from game.ui.layout import centered
from game.ui.ledger import draw_ledger_panel, entry, tightest_panel
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_meter, draw_titled_panel
from game.words import Phrase, later, plural, tr
from game.words.lists import sentences
from game.words.numbers import cents, dollars, per_cent

_DRILL_HANDS = 10
_DRILLED_LINES = 5
_Result = TypeVar("_Result")


class Machine(NamedTuple):
    """What the school needs from the Video Poker machine that it was opened from."""

    pay_table: PayTable
    bet: int
    in_play: tuple[Card, ...]  # empty between hands
    record: Callable[[], SchoolRecord]
    hinted: Callable[[], None]  # gives the hint for any hand in play, which a page has given away
    answered: Callable[[str, Verdict], None]  # counts a drill's answer, by mode, towards its line's accuracy


class SchoolScreen(ListScreen):
    name = "school"
    note_lines = 2
    preview_height = tightest_panel(3) + 4

    def __init__(self, context: Context, machine: Machine, maker: TableJob[Strategy]) -> None:
        super().__init__(context)
        self.machine, self.maker = machine, maker

    @property
    def strategy(self) -> Strategy | None:
        return self.maker.follow(self.machine.pay_table)

    def rows(self) -> Iterator[Row]:
        strategy = self.strategy
        hint = tr("It opens at your hand, as a hint.") if self.machine.in_play else ""
        for name, title, note, card in (
            ("strategy", later("Strategy card"), tr("What to keep, in order."), strategy and strategy.full),
            (
                "short",
                later("Short card"),
                tr("Less to learn, and it pays a little less."),
                strategy and strategy.short,
            ),
        ):
            show = partial(self._show_card, title, card) if card else self._not_ready
            size = plural("{count} line", "{count} lines", len(card.lines)) if card else ""
            yield Row(name, str(title), show, size, sentences(note, hint), icon="strategy")
        note = tr("Ten new hands, with no cash.")
        yield Row("weakest", tr("Drill weak lines"), self.drill_weakest, note=note, icon="drill")
        show = partial(self._show_accuracy, strategy.full) if strategy else self._not_ready
        as_hint = tr("During a hand, this counts as a hint.") if self.machine.in_play else ""
        note = as_hint or tr("Hands with a hint do not count.")
        yield Row("accuracy", tr("Accuracy by line"), show, note=note, icon="statistics")
        played = str(len(self._played))
        yield Row(
            "recent",
            tr("Recent hands"),
            self._show_recent,
            played,
            tr("Each with its lesson."),
            icon="history",
        )
        note = as_hint or tr("Any five cards: each hold, and its odds.")
        yield Row("analyse", tr("Analyse a hand"), self._pick, note=note, icon="odds")

    def heading(self) -> tuple[str, str]:
        return tr("School"), shortened(title_of(self.machine.pay_table), 140)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        rect = centered(rect, rect.width, 72)
        if strategy := self.strategy:
            figures = (
                entry(tr("With perfect play"), cents(strategy.best_return)),
                entry(tr("With the strategy card"), cents(strategy.full.percent)),
                entry(tr("With the short card"), cents(strategy.short.percent)),
            )
            title = tr("On average, {bet} of bets brings back", bet=dollars(100))
            draw_ledger_panel(painter, rect, title.upper(), figures)
        else:
            title = tr("Making the card: {percent}", percent=per_cent(100 * self.maker.progress))
            room = draw_titled_panel(painter, rect, title.upper())
            draw_meter(
                painter, centered(room, room.width - 12, 9), self.maker.progress, GOLD, painter.theme.well
            )

    def drill_weakest(self) -> None:
        if self.strategy is None:
            self._not_ready()
            return
        card, accuracy = self.strategy.full, self._accuracy()
        lines = weakest_first(card, accuracy)
        misplayed = {key for key, (right, met) in accuracy.items() if right < met}
        missed = [line for line in lines if card.lines[line].key in misplayed]
        chosen = missed[:_DRILLED_LINES] or Random().sample(lines, min(len(lines), _DRILL_HANDS))
        self._drill(card, *chosen)

    @property
    def _played(self) -> list[PlayedHand]:
        return [hand for hand in self.machine.record().recent if hand.playable]

    def _accuracy(self) -> Accuracy:
        return self.machine.record().accuracy.get(self.machine.pay_table.mode, {})

    def _not_ready(self) -> None:
        self.feedback.refuse(tr("The card is not ready. You can play on"))

    def _show_when_ready(self, work: Callable[[], _Result], screen: Callable[[_Result], Screen]) -> None:
        """Do some work, and open a screen on its result unless the player has moved on by then."""
        top = self.context.stack.top

        def show(result: _Result) -> None:
            if self.context.stack.top is top:
                self.open(screen(result))

        self.think(work, show, awaited=True)

    def _show_card(self, title: Phrase, card: StrategyCard) -> None:
        self.machine.hinted()
        self.open(CardScreen(self.context, title, card, partial(self._drill, card), self.machine.in_play))

    def _show_accuracy(self, card: StrategyCard) -> None:
        self.machine.hinted()  # it lists the lines of the card
        self.open(AccuracyScreen(self.context, card, partial(self._drill, card), self._accuracy))

    def _drill(self, card: StrategyCard, *lines: int) -> None:
        table, bet, random = card.table, self.machine.bet, Random()
        wanted = list(islice(cycle(lines), _DRILL_HANDS))
        self._show_when_ready(
            lambda: [VideoHand(table, bet, fresh_hand(card, line, random)) for line in wanted],
            lambda hands: DrillScreen(self.context, hands, count=partial(self.machine.answered, table.mode)),
        )

    def _show_recent(self) -> None:
        if self._played:
            self.open(RecentScreen(self.context, self._played, self._review))
        else:
            self.feedback.refuse(tr("No hand has been played yet"))

    def _review(self, hand: VideoHand) -> None:
        self._teach(hand, partial(self._show_holds, hand._replace(drawn=False)))

    def _teach(self, hand: VideoHand, all_holds: Callable[[], None] | None = None) -> None:
        self._show_when_ready(
            partial(advice.judge_hold, hand, self.context.data_dir),
            lambda verdict: LessonScreen(self.context, hand, verdict, all_holds),
        )

    def _pick(self) -> None:
        self.open(PickerScreen(self.context, self.machine.pay_table, self._analyse))

    def _analyse(self, cards: tuple[Card, ...]) -> None:
        self.machine.hinted()  # whatever the cards, since other suits would give the same answer
        self._show_holds(VideoHand(self.machine.pay_table, self.machine.bet, cards), has_hold=False)

    def _show_holds(self, hand: VideoHand, *, has_hold: bool = True) -> None:
        def teach(positions: frozenset[int]) -> None:
            self._teach(hand._replace(held=positions))

        self._show_when_ready(
            partial(advice.hold_worths, hand),
            lambda worths: HoldsScreen(self.context, hand, worths, teach, explains=True, has_hold=has_hold),
        )
