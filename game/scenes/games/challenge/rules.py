"""The page that a challenge's host shows when asked: the brief, the stars, and what each hand scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.rules.cards import Card
from game.rules.circuit.challenge import Challenge
from game.rules.examples import EXAMPLE_HANDS
from game.rules.hands import by_points
from game.scenes.games.challenge.brief import draw_brief, rules_word
from game.scenes.games.challenge.words import how_to_move, star_needs
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.cardart import CardStyle
from game.ui.fitting import fitting
from game.ui.focus import Target, main_button
from game.ui.layout import REST, centered, clamp, columns, for_thumb, inset, rows
from game.ui.ledger import Entry, draw_ledger
from game.ui.minicards import MINI, SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button
from game.words import tr, tr_asset
from game.words.hands import hand_names

_SIDE_BY_SIDE = 420  # the least width at which the score table stands beside the host


class HandValue(NamedTuple):
    """A line of a score table or a pay table."""

    names: tuple[str, ...]  # longest first
    amount: str
    example: tuple[Card, ...] = ()


def hand_values(points: Sequence[int]) -> tuple[HandValue, ...]:
    """List what each hand scores, the most first, with an example. `points` is indexed by Hand."""
    hands = by_points(points)
    return tuple(HandValue(hand_names(hand), str(points[hand]), EXAMPLE_HANDS[hand]) for hand in hands)


class RulesScreen(Screen):
    name = "rules"

    def __init__(
        self, context: Context, challenge: Challenge, host: int, values: tuple[HandValue, ...]
    ) -> None:
        super().__init__(context)
        self._challenge, self._host, self._values = challenge, host, values

    def arrange(self, body: Rect) -> None:
        if body.width >= _SIDE_BY_SIDE:
            room = centered(inset(body, UNIT), 520, 280 if self._values[0].example else 200)
            left, self._table = columns(room, REST, REST, gap=2 * UNIT)
            self._brief, self._stars, self._button = rows(left, REST, 32, 26)
        else:
            room = centered(inset(body, 2), 300, 360)
            table, button = (
                clamp(room.height // 2, 111, 160),
                for_thumb(body, clamp(room.height // 12, 17, 26)),
            )
            self._brief, self._stars, self._table, self._button = rows(room, REST, 23, table, button, gap=2)

    def targets(self) -> Iterator[Target]:
        yield main_button(self._button, self.leave, tr("Back to the cards"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return rules_word(), how_to_move(self._challenge)

    def paint(self, painter: Painter) -> None:
        painter.part(draw_brief, self._brief, self._host, tr_asset(self._challenge.teaching))
        painter.part(_draw_stars, self._stars, star_needs(self._challenge))
        painter.part(_draw_values, self._table, self._values, self.context.art.style)
        draw_button(painter, self._button, tr("Back to the cards"), primary=True)


def _draw_stars(painter: Painter, rect: Rect, needs: tuple[str, ...]) -> None:
    for stars, (box, need) in enumerate(zip(columns(rect, REST, REST, REST, gap=2), needs, strict=True), 1):
        painter.panel(box)
        top, bottom = rows(centered(box, box.width, 20), REST, REST, gap=0)
        painter.text("★" * stars, top, GOLD)
        painter.text(need, bottom)


def _draw_values(painter: Painter, rect: Rect, values: tuple[HandValue, ...], style: CardStyle) -> None:
    painter.panel(rect)
    if not values[0].example:
        draw_ledger(painter, inset(rect, UNIT, 1), [Entry(value.names, value.amount) for value in values])
        return
    for row, value in zip(rows(inset(rect, UNIT, 1), *[REST] * len(values), gap=0), values, strict=True):
        beside = draw_mini_row(painter, row, value.example, MINI if row.height > MINI.height else SLIP, style)
        name, amount = columns(beside, REST, 20, gap=0)
        painter.text(fitting(value.names, name.width), name, align="left")
        painter.text(value.amount, amount, GOLD, "right")
