"""The end of a Duel: the rows are counted, then the columns, and the winner's plate lights up."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.rules.grid import SIDE
from game.rules.solitaire.duel import FRIEND, Side
from game.scenes.games.ending import Ending
from game.scenes.games.solitaire.duel.view import draw_games, draw_plate
from game.scenes.games.solitaire.duel.words import side_names
from game.ui.captions import Heard
from game.ui.cardart import CardArt
from game.ui.layout import REST, columns
from game.ui.motion import NEWS, Beat, Motion
from game.ui.painter import Painter
from game.ui.results import CONFETTI, LINE, TALLIED
from game.ui.results_view import draw_results
from game.words.aloud import headed


class DuelEnding(Ending, frozen=True, kw_only=True):
    opponent: str
    winner: Side | None
    won_before: tuple[int, int]  # games of the sitting, by side
    sitting: tuple[int, int]  # with this game

    def story(self) -> Iterator[Beat]:
        for beat in super().story():
            if beat.key == (LINE, SIDE):
                yield Beat("between-sides", 36)
            yield beat
        if self.winner is Side.ROWS or self.opponent == FRIEND:
            yield Beat(CONFETTI, 110)

    def draw(self, painter: Painter, art: CardArt, motion: Motion) -> None:
        self.draw_buttons(painter)
        draw_results(
            painter, self.layout, self.results, art, motion, partial(self._draw_sides, painter, motion)
        )

    def _draw_sides(
        self, painter: Painter, motion: Motion, rect: Rect, counted: list[int]
    ) -> list[tuple[int, int]]:
        left, middle, right = columns(rect, REST, max(44, rect.width // 4), REST)
        lit = self.winner if motion.reached(TALLIED) else Side(motion.reached((LINE, SIDE)))
        for side, plate, lines in zip(Side, (left, right), (slice(SIDE), slice(SIDE, None)), strict=True):
            points, total = counted[lines], sum(line.points for line in self.results.lines[lines])
            names, score = side_names(side, self.opponent), str(sum(points))
            draw_plate(painter, plate, side, names, score, lit=side is lit)
            painter.caption(plate, headed(names[0], str(total)), Heard.ALWAYS)
        draw_games(painter, middle, self.sitting if motion.reached(NEWS) else self.won_before)
        return [left.center] * SIDE + [right.center] * SIDE
