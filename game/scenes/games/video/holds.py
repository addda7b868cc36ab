"""All 32 holds of a hand, best first. Choosing one holds those cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules.video import VideoHand
from game.scenes.games.video import advice
from game.scenes.games.video.advice import RatedHold
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.ui import cardart
from game.ui.fitting import shortened
from game.ui.font import SMALL
from game.ui.layout import REST, centered, centered_grid, columns, inset, rows
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.minicards import SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT
from game.ui.widgets import draw_faded
from game.ui.words import cents, dollars, sentence


class HoldsScreen(ListScreen):
    name = "holds"
    note_lines = 1

    def __init__(
        self,
        context: Context,
        hand: VideoHand,
        holds: Sequence[RatedHold],
        hold: Callable[[frozenset[int]], None],
    ) -> None:
        super().__init__(context)
        self.hand, self.hold, self.best = hand, hold, holds[0]
        self.holds = {f"hold-{place}": rated for place, rated in enumerate(holds)}
        self._rows = [self._row(name, rated) for name, rated in self.holds.items()]

    def rows(self) -> Iterator[Row]:
        return iter(self._rows)

    def heading(self) -> tuple[str, str]:
        return "All holds, best first", "Mean pay"

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        positions = self.holds[row.id].positions
        painter.panel(slot, painter.theme.button if row.id == self.focus.id else None)
        kept = [card if position in positions else None for position, card in enumerate(self.hand.cards)]
        rest = draw_mini_row(painter, inset(slot, UNIT + 1, 0), kept, SLIP, self.context.art.style)
        rest, worth = columns(rest, REST, SMALL.width(row.value))
        painter.text(row.value, worth, GOLD)
        if positions == self.hand.held:
            painter.text("Yours", rest, MINT, "left")
        elif rest.width >= 110:
            painter.text(shortened(row.label, rest.width), rest, painter.theme.dim, "left")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        """The hold in focus as it would look on the table, and what it gives up."""
        shown = self.holds.get(self.focus.id) or self.best
        size = cardart.MEDIUM
        cards, figures = rows(centered(rect, rect.width, 136), size.height + 2 * UNIT, REST)
        places = centered_grid(cards, (len(self.hand.cards), 1), size, UNIT)
        for position, (card, place) in enumerate(zip(self.hand.cards, places, strict=True)):
            painter.blit(self.context.art.face(card, size), place.topleft)
            if position not in shown.positions:
                draw_faded(painter, place)
        worths = [
            entry("This hold", cents(shown.worth)),
            entry("The best hold", cents(self.best.worth)),
            entry("It gives up", cents(self.best.worth - shown.worth)),
        ]
        draw_ledger_panel(painter, figures, f"MEAN PAY AT {dollars(self.hand.stake)}", worths)

    def _row(self, name: str, rated: RatedHold) -> Row:
        words = sentence(advice.hold_words(self.hand, rated.positions))
        return Row(
            name, words, partial(self._take, rated.positions), cents(rated.worth), words, verb="Hold these"
        )

    def _take(self, positions: frozenset[int]) -> None:
        self.hold(positions)
        self.context.stack.pop()
