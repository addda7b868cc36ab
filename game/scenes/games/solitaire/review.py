"""Review: a finished game card by card, with why another cell was better, and then the whole game's sums."""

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
from game.scenes.games.solitaire.look_back import LookBack, look_back_title
from game.scenes.games.solitaire.review_layout import arrange_review
from game.scenes.games.solitaire.review_view import (
    BETTER,
    YOURS,
    Remark,
    draw_course,
    draw_move,
    draw_remarks,
    draw_sums,
)
from game.scenes.shell.context import Context
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.focus import Target, main_button
from game.ui.layout import REST, clamp, rows
from game.ui.painter import Painter
from game.ui.theme import CORAL, MINT
from game.ui.widgets import draw_button, draw_paragraph, draw_titled_panel
from game.words import plural, tr
from game.words.cards import card_label, card_words
from game.words.reasons import effect_words

if TYPE_CHECKING:
    from game.advice.solitaire import Review

WHOLE_GAME = CELLS  # the step after the last card


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, context: Context, look_back: LookBack, game: Solitaire) -> None:
        super().__init__(context)
        self.look_back, self.game = look_back, game
        self.review: Review | None = None
        self.index = WHOLE_GAME
        self._steps: list[int] = []  # the costliest moves that the gold button has yet to show
        self.focus.wanted = "go"
        self.think(advice.review_game(self.game), self._begin, awaited=True)

    def arrange(self, body: Rect) -> None:
        page, self.bar = self.look_back.arrange(body)
        self.layout = arrange_review(page)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.bar.go, self._go_on, self._go_verbs()[0])
        yield Target("earlier", self.layout.earlier, partial(self._turn_card, -1), tr("Earlier"))
        yield Target("later", self.layout.later, partial(self._turn_card, 1), tr("Later"))
        yield from self._ways_out()

    def _ways_out(self) -> list[Target]:
        return [*self.look_back.targets(self.bar, "review"), self.back_target()]

    def turn(self, direction: int) -> None:
        """Go through the cards, and past either end of them round the tabs and Back."""
        ways_out = [target.id for target in self._ways_out()]
        here = WHOLE_GAME + 1 + ways_out.index(self.focus.id) if self.focus.id in ways_out else self.index
        there = (here + direction) % (WHOLE_GAME + 1 + len(ways_out))
        if there > WHOLE_GAME:
            self.focus.move(ways_out[there - WHOLE_GAME - 1])
        else:
            self._turn_card(there - self.index)

    def steer(self, direction: tuple[int, int]) -> None:
        """Left and right do as the wheel does. Up and down go between the cards and the tabs."""
        if direction[0]:
            self.turn(direction[0])
        else:
            ways_out = [target.id for target in self._ways_out()]
            self.focus.move("go" if self.focus.id in ways_out else ways_out[0])

    def _turn_card(self, steps: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self.index = clamp(self.index + steps, 0, WHOLE_GAME)
        if self.focus.mouse is None:
            self.focus.wanted = "go"

    def lines_at_focus(self) -> list[str]:
        """Read the lines through the card in view, as they stood after it."""
        from game.scenes.games.grid.aloud import lines_through

        if self.index == WHOLE_GAME:
            return []
        after = self.game.rewound(self.index + 1)
        return lines_through(after.last_cells[0], after.grid, after.lines, card_words)

    def prompts(self) -> Iterator[Prompt]:
        yield Action.NEXT, tr("Next card")
        yield from super().prompts()

    def heading(self) -> tuple[str, str]:
        if self.index == WHOLE_GAME:
            return look_back_title(), tr("Review")
        return look_back_title(), tr("Card {number} of {cards}", number=self.index + 1, cards=CELLS)

    def paint(self, painter: Painter) -> None:
        layout, review, art = self.layout, self.review, self.context.art
        self.look_back.draw(painter, self.bar, "review")
        draw_button(painter, self.bar.go, *(verb.upper() for verb in self._go_verbs()), primary=True)
        draw_button(painter, layout.earlier, "◀")
        draw_button(painter, layout.later, "▶")
        comment = draw_titled_panel(painter, layout.comment, self._comment_title().upper())
        if review is None:
            draw_small_grid(painter, art, layout.grid, self.game.grid)
            draw_paragraph(painter, comment, tr("Thinking…"))
            painter.panel(layout.chart)
            return
        draw_course(painter, layout.chart, review, min(self.index, CELLS - 1))
        if layout.sums:
            room = draw_titled_panel(painter, layout.sums, tr("How your score came about").upper())
            draw_sums(painter, room, review, self.game)
        if self.index < WHOLE_GAME:
            move, after = review.moves[self.index], self.game.rewound(self.index + 1).grid
            draw_move(painter, art, layout.grid, after, move)
            draw_remarks(painter, comment, list(self._remarks(review, painter)))
            return
        draw_small_grid(painter, art, layout.grid, self.game.grid)
        if not layout.sums:
            sums, comment = rows(comment, 48, REST)
            draw_sums(painter, sums, review, self.game)
        draw_remarks(painter, comment, [Remark(self._verdict(review))])

    def _comment_title(self) -> str:
        if self.index == WHOLE_GAME:
            return tr("The whole game")
        if self.review and self.index in self.review.costliest:
            titles = tr("Biggest miss"), tr("Second biggest"), tr("Third biggest")
            return titles[self.review.costliest.index(self.index)]
        return tr("Card {number}", number=self.index + 1)

    def _remarks(self, review: "Review", painter: Painter) -> Iterator[Remark]:
        move, card = review.moves[self.index], card_label(self.game.cards[self.index])
        if painter.captioned:  # the grid shows it only by a ring
            painter.caption(
                Rect(self.layout.grid.topleft, (1, 1)),
                tr("{card} to {place}", card=card, place=cell_name(move.cell)),
                Heard.ALWAYS,
            )
        if not move.loss:
            yield Remark(tr("{card} went to the best cell.", card=card))
        elif not move.missed:
            yield Remark(tr("{card} went to a good cell.", card=card))
        else:
            if move.reason and not painter.captioned:
                yield Remark(tr("{card} was better in the cell with {mark}", card=card, mark=BETTER))
            else:
                yield Remark(tr("{card} was better in {place}.", card=card, place=cell_name(move.best)))
            for effect in move.reason:
                look = (MINT, BETTER) if move.best in effect.line else (CORAL, YOURS)
                yield Remark(effect_words(effect), *look)
            if cost := round(move.loss):
                words = plural("Worth about {count} point", "Worth about {count} points", cost)
                yield Remark(words, painter.theme.dim)

    def _verdict(self, review: "Review") -> str:
        if not review.costliest:
            return tr("No misses: you played as well as the computer.")
        good = sum(not move.missed for move in review.moves)
        return plural(
            "{count} of your {cards} cards went to a good cell.",
            "{count} of your {cards} cards went to a good cell.",
            good,
            cards=CELLS,
        )

    def _go_verbs(self) -> tuple[str, ...]:
        if not self._steps:
            return (tr("Done"),)
        return tr("Next miss") if len(self._steps) > 1 else tr("Sum up"), tr("Next")

    def _begin(self, review: "Review") -> None:
        self.review = review
        self.index, *self._steps = *review.costliest, WHOLE_GAME

    def _go_on(self) -> None:
        if self._steps:
            self.feedback.sound(Cue.SELECT)
            self.index = self._steps.pop(0)
        else:
            self.leave()
