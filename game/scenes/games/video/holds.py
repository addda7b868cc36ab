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
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.ledger import Entry, draw_ledger_panel, tightest_panel
from game.ui.minicards import SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, UNIT
from game.words import number, tr, tr_as
from game.words.holds import hold_words
from game.words.numbers import cents, per_cent, price
from game.words.pay_lines import line_names
from game.words.styles import OPENING


class HoldsScreen(ListScreen):
    name = "holds"
    note_lines = 1

    def __init__(
        self,
        context: Context,
        hand: VideoHand,
        worths: Worths,
        take: Callable[[frozenset[int]], None],
        *,
        explains: bool = False,
        has_hold: bool = True,
    ) -> None:
        """`take` is called with the chosen hold.

        It opens a lesson on that hold if `explains` is set, and otherwise holds those cards.
        """
        super().__init__(context)
        self.hand, self.worths, self.take, self.explains = hand, worths, take, explains
        self.yours = hand.held if has_hold else None
        self.odds: dict[frozenset[int], Odds] = {}
        self.preview_height = tightest_panel(-(-len(hand.table.lines) // 2))
        self.holds = {f"hold-{place}": positions for place, positions in enumerate(worths)}
        self.think(partial(odds, hand.table, hand.first_cards), self.odds.update, awaited=True)

    def rows(self) -> Iterator[Row]:
        verb = tr("Explain") if self.explains else tr("Keep these")
        for name, positions in self.holds.items():
            words = hold_words(advice.holding(self.hand, positions), OPENING)
            yield Row(
                name, words, partial(self.take, positions), cents(self.worths[positions]), words, verb=verb
            )

    def heading(self) -> tuple[str, str]:
        return tr("All holds, best first"), tr("Average pay")

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        positions = self.holds[row.id]
        painter.panel(slot, painter.theme.button if row.id == self.focus.id else None)
        kept = [card if position in positions else None for position, card in enumerate(self.hand.cards)]
        rest = draw_mini_row(painter, inset(slot, UNIT + 1, 0), kept, SLIP, self.context.art.style)
        rest, worth = columns(rest, REST, SMALL.width(row.value))
        painter.text(row.value, worth, GOLD)
        if positions == self.yours:
            painter.text(tr("Yours"), rest, MINT, "left")
        elif max(110, SMALL.width(row.label)) <= rest.width:  # else the note under the list names it
            painter.text(row.label, rest, painter.theme.dim, "left")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        """Draw the odds of the hold in focus and, if there is room, its cards."""
        best, lines = self.holds["hold-0"], self.hand.table.lines
        shown = self.holds.get(self.focus.id, best)
        if rect.height > self.preview_height:
            least = tightest_panel(len(lines))
            rect = centered(rect, rect.width, least + 4 * len(lines) + 60)
            cards, rect = rows(rect, clamp(rect.height - least - UNIT, 42, 58), REST)
            draw_large_hold(painter, cards, self.context.art, self.hand.cards, shown)
        known = self.odds.get(shown)
        entries = [
            Entry(line_names(line.pattern), _chance(known.counts[line.name], known.draws) if known else "")
            for line in lines
        ]
        loss = self.worths[best] - self.worths[shown]
        title = tr("Odds. It gives up {amount}", amount=price(loss)) if loss else tr("Odds of the best hold")
        draw_ledger_panel(painter, rect, title.upper(), entries)


def _chance(count: int, draws: int) -> str:
    if count in (0, draws):
        return tr_as("chance", "sure") if count else "-"
    if 10 * count >= draws:
        return per_cent(min(99.9, 100 * count / draws), 1)
    if draws < 10_000 * count:
        return tr_as("chance", "1 in {number}", number=number(draws / count))
    return tr_as("chance", "1 in {thousands}k", thousands=round(draws / count / 1000))
