"""All 32 holds of a hand, best first, each with its odds."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.advice.video.holds import Odds, odds
from game.rules.video import VideoHand
from game.scenes.games.video import advice
from game.scenes.games.video.advice import Worths
from game.scenes.games.video.hold_view import draw_large_hold
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.ui.fitting import shortened
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.ledger import Entry, draw_ledger_panel, tightest_panel
from game.ui.minicards import SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT
from game.ui.words import hand_names, sentence
from game.words.numbers import cents, price


class HoldsScreen(ListScreen):
    name = "holds"
    note_lines = 1

    def __init__(
        self,
        context: Context,
        hand: VideoHand,
        worths: Worths,
        take: Callable[[frozenset[int]], None],
        verb: str = "Keep these",
        *,
        has_hold: bool = True,
    ) -> None:
        super().__init__(context)
        self.hand, self.worths = hand, worths
        self.yours = hand.held if has_hold else None
        self.odds: dict[frozenset[int], Odds] = {}
        self.preview_height = tightest_panel(-(-len(hand.table.lines) // 2))
        self.holds = {f"hold-{place}": positions for place, positions in enumerate(worths)}
        self._rows = []
        for name, positions in self.holds.items():
            words, worth = sentence(advice.hold_words(hand, positions)), cents(worths[positions])
            self._rows.append(Row(name, words, partial(take, positions), worth, words, verb=verb))
        self.think(partial(odds, hand.table, hand.first_cards), self.odds.update, awaited=True)

    def rows(self) -> Iterator[Row]:
        return iter(self._rows)

    def heading(self) -> tuple[str, str]:
        return "All holds, best first", "Mean pay"

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        positions = self.holds[row.id]
        painter.panel(slot, painter.theme.button if row.id == self.focus.id else None)
        kept = [card if position in positions else None for position, card in enumerate(self.hand.cards)]
        rest = draw_mini_row(painter, inset(slot, UNIT + 1, 0), kept, SLIP, self.context.art.style)
        rest, worth = columns(rest, REST, SMALL.width(row.value))
        painter.text(row.value, worth, GOLD)
        if positions == self.yours:
            painter.text("Yours", rest, MINT, "left")
        elif rest.width >= 110:
            painter.text(shortened(row.label, rest.width), rest, painter.theme.dim, "left")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        """The odds of the hold in focus. With room, it is also shown as it would look on the table."""
        best, lines = self.holds["hold-0"], self.hand.table.lines
        shown = self.holds.get(self.focus.id, best)
        if rect.height > self.preview_height:
            least = tightest_panel(len(lines))
            rect = centered(rect, rect.width, least + 4 * len(lines) + 60)
            cards, rect = rows(rect, clamp(rect.height - least - UNIT, 42, 58), REST)
            draw_large_hold(painter, cards, self.context.art, self.hand.cards, shown)
        known = self.odds.get(shown)
        entries = [
            Entry(hand_names(name), _chance(known.counts[name], known.draws) if known else "")
            for name, _ in lines
        ]
        loss = self.worths[best] - self.worths[shown]
        title = f"ODDS. IT GIVES UP {price(loss).upper()}" if loss else "ODDS OF THE BEST HOLD"
        draw_ledger_panel(painter, rect, title, entries)


def _chance(count: int, draws: int) -> str:
    if count in (0, draws):
        return "sure" if count else "-"
    if 10 * count >= draws:
        return f"{min(99.9, 100 * count / draws):.1f}%"
    return f"1 in {draws / count:,.0f}" if draws < 10_000 * count else f"1 in {draws / count / 1000:.0f}k"
