"""The rules of a run as they stand: the house rule, the points, each charm, and how each line was scored."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.examples import EXAMPLE_HANDS
from game.rules.hands import SCORING_HANDS, Hand
from game.rules.run.game import Run
from game.rules.run.rooms import host_of
from game.scenes.games.grid.view import draw_points
from game.scenes.games.grid.words import line_name
from game.scenes.games.run.offers import growth_note
from game.scenes.games.run.pictures import SMALL_CHARM, charm_picture
from game.scenes.games.run.tally import step_words, tally_steps
from game.scenes.shell.context import Context
from game.scenes.shell.reading import ReadingScreen
from game.ui.cardart import CardArt
from game.ui.fitting import fitting, wrapped
from game.ui.focus import Target, main_button
from game.ui.layout import REST, centered, columns, for_thumb, inset, rows
from game.ui.ledger import Entry, draw_ledger
from game.ui.minicards import SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, LINE, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import later, number, tr, tr_as
from game.words.charms import charm_sentence, charm_title, level_sentence, rule_sentence
from game.words.hands import hand_names
from game.words.lists import listed, sentences

_COLUMN, _WIDEST_COLUMN = 230, 320


class _Block(NamedTuple):
    height: int
    draw: Callable[[Painter, Rect], None]


class SheetScreen(ReadingScreen):
    name = "run-rules"
    turn_verb = later("Next page")
    slides_from = (12, 0)

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self._run, self._page, self.circuit_room = run, 0, host_of(run.room)

    def arrange(self, body: Rect) -> None:
        room, strip = rows(centered(inset(body, UNIT, 2), 620, body.height), REST, for_thumb(body, 18), gap=2)
        self._earlier, self._done, self._later = columns(centered(strip, 230, strip.height), 40, REST, 40)
        places = [centered(room, _WIDEST_COLUMN, room.height)]
        too_long = (
            sum(block.height + 1 for block in _blocks(self._run, places[0].width, self.context.art))
            > room.height
        )
        if too_long and room.width >= 2 * _COLUMN:
            places = columns(room, REST, REST)
        self._pages: list[list[tuple[_Block, Rect]]] = [[]]
        column, top = 0, room.y
        for block in _blocks(self._run, places[0].width, self.context.art):
            if top + block.height > room.bottom:
                column, top = (column + 1) % len(places), room.y
                self._pages += [] if column else [[]]
            self._pages[-1].append((block, Rect(places[column].x, top, places[column].width, block.height)))
            top += block.height + 1
        self._page = min(self._page, len(self._pages) - 1)

    def targets(self) -> Iterator[Target]:
        yield main_button(self._done, self.leave, tr("Back to the game"))
        if len(self._pages) > 1:
            yield Target("earlier", self._earlier, partial(self.turn, -1), tr("Previous page"))
            yield Target("later", self._later, partial(self.turn, 1), tr("Next page"))
        yield self.back_target()

    def turn(self, direction: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self._page = (self._page + direction) % len(self._pages)

    def steer(self, direction: tuple[int, int]) -> None:
        self.turn(sum(direction))

    def heading(self) -> tuple[str, str]:
        return tr("Rules of this room"), f"{self._page + 1}/{len(self._pages)}"

    def paint(self, painter: Painter) -> None:
        for block, place in self._pages[self._page]:
            block.draw(painter, place)
        draw_button(painter, self._done, tr("Back to the game").upper(), tr("Back").upper(), primary=True)
        if len(self._pages) > 1:
            draw_button(painter, self._earlier, "◀")
            draw_button(painter, self._later, "▶")


def _blocks(run: Run, width: int, art: CardArt) -> Iterator[_Block]:
    entry, board = partial(_entry, width), run.board
    past = board.past if board else run.past
    goal = tr("Target {score}", score=number(run.target))
    yield entry(run.rule.id, tr("House rule"), "", rule_sentence(run.rule.id, run.level))
    points = run.rules.points(past)
    yield _Block(52, lambda painter, rect: draw_points(painter, rect, points, frozenset[Hand]()))
    for held in run.charms:
        yield entry(held.id, charm_title(held), growth_note(held, past), charm_sentence(held))
    stronger = tr("Score {score} to make a charm stronger.", score=number(run.target_to_improve))
    levels = map(level_sentence, range(2, run.level + 1))
    yield entry("", goal, tr("Level {level}", level=run.level), sentences(stronger, *levels))
    for line in board.finished if board else ():
        assert board
        first, *others = tally_steps(board, line)
        opening = tr_as(
            "a step of a tally", "{cause} {change}", cause=step_words(first, line.hand), change=first.points
        )
        words = listed([opening, *(step_words(step, line.hand) for step in others)])
        yield entry("", line_name(line.line), number(line.points), words)
    for hand in SCORING_HANDS:
        yield _Block(SLIP.height + 3, partial(_draw_example, art, hand, points[hand]))


def _draw_example(art: CardArt, hand: Hand, points: int, painter: Painter, rect: Rect) -> None:
    painter.panel(rect)
    beside = draw_mini_row(painter, inset(rect, 2, 0), EXAMPLE_HANDS[hand], SLIP, art.style)
    draw_ledger(painter, beside, [Entry(hand_names(hand), number(points))])


def _entry(width: int, picture: str, title: str, note: str, words: str) -> _Block:
    indent = SMALL_CHARM + UNIT if picture else 0
    height = LINE * (1 + len(wrapped(words, width - 2 * UNIT - indent))) + 2

    def draw(painter: Painter, rect: Rect) -> None:
        painter.panel(rect)
        room = Rect(rect.x + UNIT + indent, rect.y + 1, rect.width - 2 * UNIT - indent, rect.height - 2)
        if picture:
            painter.blit_centered(charm_picture(picture), (rect.x + UNIT + SMALL_CHARM // 2, rect.centery))
        top, below = rows(room, LINE, REST, gap=0)
        taken = painter.text(title, top, GOLD, "left").width
        painter.text(fitting((note, ""), top.width - taken - UNIT), top, painter.theme.dim, "right")
        draw_paragraph(painter, below, words, align="left")

    return _Block(height, draw)
