"""Review: a finished game card by card, with what each placement cost."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.grid import CELLS
from game.rules.solitaire import Solitaire
from game.scenes.games.grid.view import draw_small_grid
from game.scenes.games.grid.words import cell_name
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.review_layout import arrange_review
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui import sprites
from game.ui.chart import chart_points, draw_plot
from game.ui.focus import Target, main_button
from game.ui.font import MEDIUM
from game.ui.layout import clamp, inset
from game.ui.ledger import draw_ledger, entry
from game.ui.painter import Painter
from game.ui.theme import CORAL, GOLD, MINT, UNIT
from game.ui.widgets import (
    draw_button,
    draw_dashed_ring,
    draw_paragraph,
    draw_ring,
    draw_tag,
    draw_titled_panel,
)
from game.words import number, tr
from game.words.cards import card_label

if TYPE_CHECKING:
    from game.advice.solitaire import Review


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, context: Context, game: Solitaire) -> None:
        super().__init__(context)
        self.game = game
        self.review: Review | None = None
        self.index = CELLS - 1
        self._costly_seen = 0
        self.focus.wanted = "go"
        self.think(advice.review_game(self.game), self._begin, awaited=True)

    def arrange(self, body: Rect) -> None:
        self.grid, self.comment, self.sums, self.chart, buttons = arrange_review(body)
        self.earlier, self.later, self.go = buttons

    def targets(self) -> Iterator[Target]:
        yield main_button(self.go, self._next_costly, self._go_verb())
        yield Target("earlier", self.earlier, partial(self.turn, -1), tr("Earlier"))
        yield Target("later", self.later, partial(self.turn, 1), tr("Later"))
        yield self.back_target()

    def turn(self, direction: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self.index = clamp(self.index + direction, 0, CELLS - 1)
        if self.focus.mouse is None:
            self.focus.wanted = "go"

    def steer(self, direction: tuple[int, int]) -> None:
        self.turn(sum(direction))

    def prompts(self) -> Iterator[Prompt]:
        yield Action.NEXT, tr("Next card")
        yield from super().prompts()

    def heading(self) -> tuple[str, str]:
        return tr("Review"), tr("Card {number} of {cards}", number=self.index + 1, cards=CELLS)

    def paint(self, painter: Painter) -> None:
        cells = draw_small_grid(painter, self.context.art, self.grid, self.game.grid)
        for later in self.game.placements[self.index + 1 :]:
            painter.blit(sprites.veil(cells[later].size, painter.theme.well, 228), cells[later].topleft)
        draw_button(painter, self.earlier, "◀")
        draw_button(painter, self.later, "▶")
        draw_button(painter, self.go, self._go_verb().upper(), primary=True)
        comment = draw_titled_panel(painter, self.comment, self._comment_title())
        sums = draw_titled_panel(painter, self.sums, tr("LUCK AND SKILL"))
        chart = draw_titled_panel(painter, self.chart, tr("EXPECTED SCORE"))
        if self.review is None:
            draw_paragraph(painter, comment, tr("Thinking…"))
            return
        move = self.review.moves[self.index]
        if move.loss:
            painter.panel(cells[move.best], painter.theme.well)
            draw_dashed_ring(painter, cells[move.best])
            painter.text("✓", cells[move.best], MINT, font=MEDIUM)
        draw_ring(painter, cells[move.cell].inflate(-2, -2), CORAL if move.loss else GOLD)
        draw_paragraph(painter, inset(comment, UNIT, 0), self._comment(self.review), align="left")
        par, skill = round(self.review.par), round(self.review.skill)
        luck = self.game.score - par - skill
        figures = (
            (tr("Par"), str(par)),
            (tr("Luck"), f"{luck:+}"),
            (tr("Skill"), f"{skill:+}"),
            (tr("Score"), self.game.score),
        )
        draw_ledger(painter, sums, [entry(*figure) for figure in figures])
        self._paint_chart(painter, inset(chart, 2 * UNIT, UNIT), self.review)

    def _paint_chart(self, painter: Painter, rect: Rect, review: "Review") -> None:
        values = [review.par, *(move.expected for move in review.moves)]
        points = chart_points(rect, values)[1:]
        draw_plot(painter, rect, values)
        painter.fill(Rect(points[self.index][0], rect.y, 1, rect.height), GOLD)
        for index in review.costliest:
            painter.panel(Rect(points[index], (0, 0)).inflate(5, 5), CORAL)
        draw_tag(painter, (self.chart.right - 18, self.chart.y + 8), f"{values[self.index + 1]:.0f}", GOLD)

    def _comment_title(self) -> str:
        if self.review and self.index in self.review.costliest:
            titles = tr("COSTLIEST"), tr("2ND COSTLIEST"), tr("3RD COSTLIEST")
            return titles[self.review.costliest.index(self.index)]
        return tr("CARD {number}", number=self.index + 1)

    def _comment(self, review: "Review") -> str:
        move, card = review.moves[self.index], card_label(self.game.cards[self.index])
        if not move.loss:
            return tr("{card} went to the best cell.", card=card)
        lost = number(move.loss, 1) if move.loss >= 0.05 else tr("under {number}", number=number(0.1, 1))
        return tr(
            "{card} would have been better in {place}. Expected points lost: {lost}.",
            card=card,
            place=cell_name(move.best),
            lost=lost,
        )

    def _go_verb(self) -> str:
        more = self.review and self._costly_seen < len(self.review.costliest)
        return tr("Next mistake") if more else tr("Done")

    def _begin(self, review: "Review") -> None:
        self.review = review
        if review.costliest:
            self._next_costly()
        else:
            self.feedback.say(tr("No mistakes: the computer would do the same"))

    def _next_costly(self) -> None:
        if self.review and self._costly_seen < len(self.review.costliest):
            self.feedback.sound(Cue.SELECT)
            self.index = self.review.costliest[self._costly_seen]
            self._costly_seen += 1
        else:
            self.leave()
