"""The show of a finished line: its hand is named, each charm acts in turn, and the points fly off."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.cues import TALLY, Cue
from game.rules.grid import SIDE, Cell
from game.rules.hands import Hand
from game.rules.run.board import Board
from game.rules.run.charms import CHARMS
from game.rules.scoring import HAND, LineScore
from game.scenes.games.grid.layout import BoardLayout
from game.scenes.games.grid.position import LastMove
from game.scenes.games.run.pictures import LARGE_CHARM, charm_picture
from game.ui.confetti import draw_confetti
from game.ui.fitting import fitting
from game.ui.headline import draw_headline
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.lines import draw_flying_points, draw_light
from game.ui.motion import Beat, Motion, arc, portion
from game.ui.painter import Painter
from game.ui.prizes import draw_coins, draw_ribbon
from game.ui.stories import COINS, FLIGHT, LIGHT
from game.ui.theme import CORAL, GOLD, INK, LINE, MINT, UNIT
from game.ui.widgets import draw_large, draw_ring
from game.words import number, tr, tr_as
from game.words.charms import charm_name
from game.words.hands import hand_name
from game.words.lists import listed

_STEP, _COUNT, _PASSED, _CONFETTI, _STRONGER = "step", "count", "passed", "confetti", "stronger"
_PLAQUE = (146, 42)
_COINS_FROM = 0.75  # a line that scores this share of the target brings coins


class TallyStep(NamedTuple):
    cause: str  # HAND, or the id of a charm or the house rule
    change: str  # such as "+90" or "×2"; empty for the hand
    points: int  # after this step


def tally_steps(board: Board, line: LineScore) -> list[TallyStep]:
    """Return a finished line's hand, then the charms that made it possible, and then each change."""
    (_, points), *changes = line.steps
    changed = {cause for cause, _ in changes}
    multipliers = {cause for cause, boost in board.rules.boosts if boost.percent}
    helpers = [key for key in board.rules.helpers(line, board.grid, board.wild) if key not in changed]
    steps = [
        TallyStep(HAND, "", points),
        *(
            TallyStep(key, tr_as("after a charm's name: it made the hand possible", "made it"), points)
            for key in helpers
        ),
    ]
    for cause, after in changes:
        change = f"{after - points:+}"
        if cause in multipliers and points:
            change = (
                f"×{after // points}"
                if after % points == 0
                else tr_as("points", "halved")
                if after == points // 2
                else change
            )
        steps.append(TallyStep(cause, change, points := after))
    return steps


def step_words(step: TallyStep, hand: Hand) -> str:
    if step.cause == HAND:
        return hand_name(hand) if hand else tr("No hand")
    name = charm_name(step.cause) if step.cause in CHARMS else tr("House rule")
    return tr_as("a step of a tally", "{cause} {change}", cause=name, change=step.change)


class Tally:
    """The story of one move. With no move, it has nothing to tell."""

    def __init__(self, move: LastMove[Board], target: int, to_improve: int) -> None:
        self._move, self._target, self._to_improve = move, target, to_improve
        had = move.points_before
        made = [line for line in move.after.finished if line.points != had.get(line.line)]
        told = [line for line in made if line.points or len(line.steps) > 1 or line.line in had]
        told.sort(key=lambda line: line.points - had.get(line.line, 0))  # losses first, and the best last
        self._lines = [
            (line, tally_steps(move.after, line), line.points - had.get(line.line, 0)) for line in told
        ]

    def beats(self) -> Iterator[Beat]:
        score, note = self._move.after.score - sum(gain for *_, gain in self._lines), 0
        for line, steps, gain in self._lines:
            yield Beat((LIGHT, line.line), 16, Cue.FLIP, next_in=8)
            for index in range(len(steps)):
                yield Beat((_STEP, line.line, index), 26 if len(steps) < 5 else 20, TALLY[min(note, 7)])
                note += 1
            note = max(0, note - len(steps) + 1)  # each line begins a note above the last
            if gain > 0 and line.points >= _COINS_FROM * self._target:
                yield Beat(COINS, 70, Cue.COINS, next_in=0)
            yield Beat((FLIGHT, line.line), 20)
            yield Beat((_COUNT, line.line), 10, Cue.WIN if 4 * gain >= self._target else Cue.PUSH, next_in=4)
            before, score = max(score, self._move.before.score), score + gain
            if before < self._target <= score:
                yield Beat(_CONFETTI, 90, next_in=0)
                yield Beat(_PASSED, 60, Cue.BIG_WIN)
            if before < self._to_improve <= score:
                yield Beat(_STRONGER, 55, Cue.STAR)

    def aloud(self) -> Iterator[str]:
        """Name each charm that acted, and any target that the move has reached."""
        from game.scenes.games.grid.aloud import spoken_line_name

        for line, steps, _ in self._lines:
            name = spoken_line_name(line.line)
            yield from (listed((name, step_words(step, line.hand))) for step in steps[1:])
        for mark, words in ((self._target, tr("Target met")), (self._to_improve, tr("A charm will grow"))):
            if self._move.before.score < mark <= self._move.after.score:
                yield words

    def score_shown(self, motion: Motion) -> int:
        to_come = sum(gain * (1 - motion.progress((_COUNT, line.line))) for line, _, gain in self._lines)
        return self._move.after.score - round(to_come)

    def jump(self, motion: Motion, cause: str) -> float:
        """Return the progress of a charm's hop, which is 0 unless it is acting now."""
        now = self._now(motion)
        return now[3] if now and now[1].cause == cause else 0

    def draw(
        self, painter: Painter, motion: Motion, board: BoardLayout, status: Rect, body: Rect, cursor: Cell
    ) -> None:
        for line, _, gain in self._lines:
            cells = [board.cells[cell] for cell in line.line]
            draw_light(painter, cells, motion.progress((LIGHT, line.line)))
            start, flight = _plaque(board, line, cursor).center, motion.progress((FLIGHT, line.line))
            sign = "-" if gain < 0 else "+"
            draw_flying_points(painter, start, status.move(0, -12).center, sign + number(abs(gain)), flight)
        if now := self._now(motion):
            for cell in now[0].line:
                draw_ring(painter, board.cells[cell].inflate(-4, -4))
            _draw_plaque(painter, _plaque(board, now[0], cursor), *now)
        draw_coins(painter, body, motion.progress(COINS))
        if motion.showing(_PASSED):
            painter.cover(band := centered(board.grid, board.grid.width, 56))
            painter.panel(band, INK, GOLD)
            draw_headline(
                painter, inset(band, 2), tr("Target met"), portion(motion.progress(_PASSED), 0, 0.45), band
            )
        if motion.showing(_STRONGER):
            draw_ribbon(
                painter, board.grid.center, tr("A charm will grow"), min(1, 4 * motion.progress(_STRONGER))
            )
        if motion.showing(_CONFETTI):
            draw_confetti(painter, body, motion.progress(_CONFETTI))

    def _now(self, motion: Motion) -> tuple[LineScore, TallyStep, int, float] | None:
        """Return the line and the step on show, the points before the step, and its progress."""
        for line, steps, _ in self._lines if motion.telling else ():
            for index, step in enumerate(steps):
                if motion.showing(key := (_STEP, line.line, index)):
                    return line, step, steps[index - 1].points if index else step.points, motion.progress(key)
        return None


def _plaque(board: BoardLayout, line: LineScore, cursor: Cell) -> Rect:
    """Return a place on the grid that is clear of the card in hand, and hides little of the line."""
    places = [centered(board.grid, *_PLAQUE) for _ in range(SIDE)]
    for row, place in enumerate(places):
        place.centery = board.cells[row * SIDE].centery
        place.clamp_ip(board.grid)

    def harm(place: Rect) -> tuple[int, int, int]:
        hidden = [place.colliderect(board.cells[cell].inflate(0, -16)) for cell in (cursor, *line.line)]
        return sum(hidden[1:]) == SIDE, hidden[0], abs(place.centery - board.cells[line.line[-1]].centery)

    return min(places, key=harm)


def _draw_plaque(
    painter: Painter, plaque: Rect, line: LineScore, step: TallyStep, before: int, progress: float
) -> None:
    painter.cover(plaque)
    painter.panel(plaque, INK, GOLD)
    words = inset(plaque, 2 * UNIT, UNIT)
    if step.cause != HAND:
        place, words = columns(words, LARGE_CHARM, REST)
        hop = arc(portion(progress, 0, 0.5), 6)
        painter.blit_centered(charm_picture(step.cause, large=True), place.move(0, -hop).center)
    caption, figure = rows(words, LINE + 2, REST, gap=0)
    wordings = (step_words(step, line.hand), step.change)
    painter.text(fitting(wordings, caption.width), caption, CORAL if step.points < before else MINT)
    points = round(before + (step.points - before) * portion(progress, 0.1, 0.55))
    draw_large(painter, figure.move(0, -arc(portion(progress, 0.1, 0.55), 2)), number(points), GOLD)
