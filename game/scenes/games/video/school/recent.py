"""The last hands played, the latest first."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.video import hold_view, messages
from game.scenes.games.video.modes import title_of
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.storage.school import PlayedHand
from game.ui.fitting import shortened
from game.ui.layout import REST, centered, columns, inset, span
from game.ui.minicards import SLIP
from game.ui.painter import Painter
from game.ui.theme import CORAL, MINT, UNIT
from game.words import tr
from game.words.cards import card_labels
from game.words.numbers import price


class RecentScreen(ListScreen):
    name = "recent"
    note_lines = 2
    preview_height = 42

    def __init__(
        self, context: Context, played: Sequence[PlayedHand], review: Callable[[VideoHand], None]
    ) -> None:
        super().__init__(context)
        self.hands = {f"hand-{age}": (hand.restore(), hand) for age, hand in enumerate(reversed(played))}
        self.review = review

    def rows(self) -> Iterator[Row]:
        for name, (hand, kept) in self.hands.items():
            value = f"✗ {price(kept.cost)}" if kept.cost else tr("✓ Best")
            game, result = shortened(title_of(hand.table), 120), messages.result(hand)
            note = tr("{game}, after the draw. {result}", game=game, result=result)
            if kept.hands > 1:
                # Translators: there are 3 or 5 hands.
                note = tr(
                    "{game}, first of {hands} hands. {result}", game=game, hands=kept.hands, result=result
                )
            review = partial(self.review, hand)
            yield Row(name, card_labels(hand.first_cards), review, value, note, verb=tr("Look again"))

    def heading(self) -> tuple[str, str]:
        return tr("Recent hands"), tr("Latest first")

    def paint_row(self, painter: Painter, row: Row, slot: Rect) -> None:
        hand, kept = self.hands[row.id]
        painter.panel(slot, painter.theme.button if row.id == self.focus.id else None)
        cards, value = columns(inset(slot, UNIT + 1, 0), span(HAND_SIZE, SLIP.width, 1), REST)
        hold_view.draw_hold(painter, inset(cards, 0, 1), self.context.art, hand.first_cards, hand.held, SLIP)
        painter.text(row.value, value, CORAL if kept.cost else MINT, "right")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        hand, _ = self.hands.get(self.focus.id) or self.hands["hand-0"]
        winning = hand.win.positions if hand.win else range(HAND_SIZE)
        hold_view.draw_large_hold(
            painter, centered(rect, rect.width, 90), self.context.art, hand.cards, winning
        )
