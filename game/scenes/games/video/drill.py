"""The drill: hands to be held and checked, with no draw. No cash is touched."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.video import VideoHand
from game.scenes.games.video import advice, cabinet, machine, messages, stories, view
from game.scenes.games.video.advice import Verdict
from game.scenes.games.video.layout import arrange
from game.scenes.games.video.modes import title_of
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.scenes.shell.spin import card_ids, spin
from game.ui.chart import draw_chart
from game.ui.fitting import shortened
from game.ui.focus import Target, main_button
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.painter import Painter
from game.ui.widgets import draw_button
from game.words import tr, tr_as
from game.words.numbers import cents, dollars


class DrillScreen(Screen):
    name = "drill"
    shortcuts: ClassVar[dict[Action, str]] = {**Screen.shortcuts, **machine.CARD_SHORTCUTS}

    def __init__(
        self,
        context: Context,
        hands: Sequence[VideoHand],
        *,
        count: Callable[[Verdict], None] | None = None,
        new_cards: Callable[[], None] | None = None,
    ) -> None:
        """`count` is told of each answer. `new_cards` changes from old mistakes to the weak lines."""
        super().__init__(context)
        self.hands, self.count, self.new_cards = hands, count, new_cards
        self.right_so_far, self.lost = [0], 0.0
        self._show_hand(0)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self.hand.table.lines))

    def targets(self) -> Iterator[Target]:
        if self.verdict is None:
            yield from machine.card_targets(self.layout, self.hand, self._toggle)
        yield main_button(self.layout.go, self._next if self.verdict else self._check, self._go_verb())
        if self.new_cards:
            yield Target(
                "weakest",
                self.layout.second,
                self.new_cards,
                tr("Weak lines, with new cards"),
                tr("New cards"),
            )
        yield self.back_target()

    def turn(self, direction: int) -> None:
        if self.context.input.spinning and (cards := card_ids(self.focus)):
            spin(self.focus, cards, direction)
        else:
            super().turn(direction)

    def prompts(self) -> Iterator[Prompt]:
        yield Action.GO, self._go_verb()
        yield from super().prompts()

    def heading(self) -> tuple[str, str]:
        place = tr("Drill {number} of {total}", number=self.index + 1, total=len(self.hands))
        return place, shortened(title_of(self.hand.table), 110)

    def paint(self, painter: Painter) -> None:
        layout, hand, verdict = self.layout, self.hand, self.verdict
        best = verdict.best.positions if verdict and verdict.cost else frozenset()
        shown = view.MachineView(
            hand.table, hand, hand.stake, messages.in_drill(verdict), best, self.focus.target.rect, verdict
        )
        view.draw_machine(painter, self.context.art, layout, self.motion, shown)
        right, checked = self.right_so_far[-1], len(self.right_so_far) - 1
        score = tr("{right} of {total}", right=right, total=checked) if checked else "-"
        cabinet.draw_readout(painter, layout.cash, tr_as("correct", "Right").upper(), score)
        bet = layout.bet if self.new_cards else layout.bet.union(layout.second)
        cabinet.draw_readout(painter, bet, tr("Bet").upper(), dollars(hand.stake))
        if self.new_cards:
            cabinet.draw_key(painter, layout.second, tr("New cards"))
        draw_button(painter, layout.go, self._go_verb().upper(), primary=True)
        if layout.figures:
            figures = (
                entry(tr_as("correct", "Right"), right),
                entry(tr("Wrong"), checked - right),
                entry(tr("Still to come"), len(self.hands) - checked),
                entry(tr("Mistakes cost"), cents(self.lost)),
            )
            draw_ledger_panel(painter, layout.figures, tr("This drill").upper(), figures)
        if layout.chart:
            draw_chart(painter, layout.chart, tr("Right so far").upper(), self.right_so_far)

    def paint_card_focus(self, painter: Painter, card: Rect) -> None:
        view.draw_lifted_focus(painter, self.motion, card)

    def _go_verb(self) -> str:
        if self.verdict is None:
            return tr_as("an answer", "Check")
        return tr("Next") if self.index + 1 < len(self.hands) else tr("Done")

    def _show_hand(self, index: int) -> None:
        self.index, self.hand = index, self.hands[index]
        self.verdict: Verdict | None = None
        self.focus.wanted = "card-0"

    def _toggle(self, position: int) -> None:
        self.hand = self.hand.toggle(position)
        self.feedback.sound(machine.cue_for_toggle(self.hand, position))

    def _check(self) -> None:
        work = partial(advice.judge_hold, self.hand, self.context.data_dir)
        self.think(work, partial(self._mark, self.hand), awaited=True)

    def _mark(self, hand: VideoHand, verdict: Verdict) -> None:
        if hand is self.hand and self.verdict is None:
            self.verdict, self.focus.wanted = verdict, "go"
            self.right_so_far.append(self.right_so_far[-1] + (not verdict.cost))
            self.lost += verdict.cost
            self.feedback.sound(Cue.LOSE if verdict.cost else Cue.WIN)
            if self.count:
                self.count(verdict)

    def _next(self) -> None:
        if self.index + 1 == len(self.hands):
            self.leave()
            return
        self._show_hand(self.index + 1)
        self.arrange(self.frame.body)
        self.motion.tell(*stories.deal(self.hand))
