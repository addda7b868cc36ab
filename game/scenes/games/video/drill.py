"""The drill: hands that the player once misplayed, to be held again. No cash is touched."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.video import advice, machine, messages
from game.scenes.games.video.advice import Verdict
from game.scenes.games.video.layout import arrange
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.storage.video import Mistake
from game.ui.chart import draw_chart
from game.ui.focus import Target, main_button
from game.ui.layout import REST, rows
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_button, draw_figure
from game.ui.words import cents, dollars, price


class DrillScreen(Screen):
    name = "drill"
    shortcuts: ClassVar[dict[Action, str]] = {**Screen.shortcuts, **machine.CARD_SHORTCUTS}

    def __init__(self, context: Context, mistakes: Sequence[Mistake]) -> None:
        super().__init__(context)
        self.mistakes = mistakes[::-1]
        self.right_so_far = [0]
        self._take(0)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self.hand.table.lines))

    def targets(self) -> Iterator[Target]:
        if self.verdict is None:
            yield from machine.card_targets(self.layout, self.hand, self._toggle)
        yield main_button(self.layout.go, self._next if self.verdict else self._check, self._go_verb())
        yield self.back_target()

    def prompts(self) -> Iterator[Prompt]:
        yield Action.GO, self._go_verb()
        yield from super().prompts()

    def heading(self) -> tuple[str, str]:
        return f"Drill {self.index + 1} of {len(self.mistakes)}", self.hand.table.title

    def paint(self, painter: Painter) -> None:
        layout, hand, verdict = self.layout, self.hand, self.verdict
        machine.draw_pay_table(painter, layout.pay_table, hand.table, hand.stake, None)
        machine.draw_cards(painter, self.context.art, layout, self.motion, hand.table, hand.cards)
        machine.draw_tags(painter, layout, hand.held, "HELD", GOLD)
        if verdict and verdict.cost:
            machine.draw_best_marks(painter, layout, verdict.best)
        machine.draw_message(painter, layout.message, messages.in_drill(verdict))
        score = f"{self.right_so_far[-1]} of {len(self.right_so_far) - 1}"
        draw_figure(painter, layout.cash, "RIGHT", score, GOLD)
        draw_figure(painter, layout.bet.union(layout.second), "BET", dollars(hand.stake))
        draw_button(painter, layout.go, self._go_verb().upper(), primary=True)
        chart = layout.chart
        if layout.figures and chart:
            sums, chart = rows(layout.figures.union(chart), 76, REST)
            figures = (
                entry("Hands kept", len(self.mistakes)),
                entry("They cost", cents(sum(mistake.cost for mistake in self.mistakes))),
                entry("This one cost", price(self.mistakes[self.index].cost)),
            )
            draw_ledger_panel(painter, sums, "MISTAKES", figures)
        if chart:
            draw_chart(painter, chart, "RIGHT SO FAR", self.right_so_far)

    def _go_verb(self) -> str:
        if self.verdict is None:
            return "Check"
        return "Next" if self.index + 1 < len(self.mistakes) else "Done"

    def _take(self, index: int) -> None:
        self.index = index
        self.hand = self.mistakes[index].restore()
        self.verdict: Verdict | None = None
        self.focus_id = "card-0"

    def _toggle(self, position: int) -> None:
        self.hand = self.hand.toggle(position)
        self.sound(machine.cue_for_toggle(self.hand, position))

    def _check(self) -> None:
        work = partial(advice.judge_hold, self.hand)
        self.think(work, partial(self._mark, self.hand), awaited=True)

    def _mark(self, hand: VideoHand, verdict: Verdict) -> None:
        if hand is self.hand and self.verdict is None:
            self.verdict = verdict
            self.right_so_far.append(self.right_so_far[-1] + (not verdict.cost))
            self.sound(Cue.LOSE if verdict.cost else Cue.WIN)

    def _next(self) -> None:
        if self.index + 1 == len(self.mistakes):
            self.leave()
            return
        self._take(self.index + 1)
        self.arrange(self.frame.body)
        self.sound(Cue.DEAL)
        self.motion.start_turning(range(HAND_SIZE))
