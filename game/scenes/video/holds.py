"""All 32 holds of a hand, best first. Choosing one holds those cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules.video import VideoHand
from game.scenes import advisors
from game.scenes.advisors import RatedHold
from game.scenes.context import Context
from game.scenes.lists import ListScreen, Row
from game.ui import sprites
from game.ui.fitting import shortened
from game.ui.layout import grid, inset
from game.ui.minicards import SLIP, mini_face
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT
from game.ui.words import cents, sentence


class HoldsScreen(ListScreen):
    name = "holds"
    note_lines = 1
    has_side = False

    def __init__(
        self,
        context: Context,
        hand: VideoHand,
        holds: Sequence[RatedHold],
        hold: Callable[[frozenset[int]], None],
    ) -> None:
        super().__init__(context)
        self.hand, self.hold = hand, hold
        self.holds = {f"hold-{place}": rated for place, rated in enumerate(holds)}
        self._rows = [self._row(name, rated) for name, rated in self.holds.items()]

    def rows(self) -> Iterator[Row]:
        return iter(self._rows)

    def heading(self) -> tuple[str, str]:
        return "All holds, best first", "Mean pay"

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        positions = self.holds[row.id].positions
        painter.panel(slot, painter.theme.button if row.id == self.focus.id else None)
        room = inset(slot, UNIT + 1, 0)
        slips = grid((room.x, room.centery - SLIP.height // 2), (len(self.hand.cards), 1), SLIP, 1)
        for position, (card, rect) in enumerate(zip(self.hand.cards, slips, strict=True)):
            kept = position in positions
            picture = (
                mini_face(card, SLIP, self.context.style) if kept else sprites.panel(SLIP, painter.theme.well)
            )
            painter.blit(picture, rect.topleft)
        worth = painter.text(row.value, room, GOLD, "right")
        rest = Rect(slips[-1].right + 2 * UNIT, room.y, worth.x - slips[-1].right - 3 * UNIT, room.height)
        if positions == self.hand.held:
            painter.text("Yours", rest, MINT, "left")
        elif rest.width >= 110:
            painter.text(shortened(row.label, rest.width), rest, painter.theme.dim, "left")

    def _row(self, name: str, rated: RatedHold) -> Row:
        words = sentence(advisors.hold_words(self.hand, rated.positions))
        return Row(
            name, words, partial(self._take, rated.positions), cents(rated.worth), words, verb="Hold these"
        )

    def _take(self, positions: frozenset[int]) -> None:
        self.hold(positions)
        self.context.stack.pop()
