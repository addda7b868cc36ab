"""Setting up a hand: for each card a rank and then a suit, which is fewer notches than a list of 52."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.cards import JOKER, RANKS, SUITS, Card, make_card, rank_label
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE
from game.scenes.games.video.modes import title_of
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.ui.fitting import fitting, shortened
from game.ui.focus import Target, main_button
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, centered_grid, clamp, columns, inset, rows
from game.ui.minicards import MINI, any_face, draw_cards, largest_size
from game.ui.painter import Painter
from game.ui.theme import LINE, UNIT
from game.ui.widgets import draw_button, draw_dashed_ring, draw_faded
from game.words import tr, tr_as
from game.words.cards import card_words, rank_name

_ACROSS = 7


class PickerScreen(Screen):
    name = "picker"

    def __init__(
        self, context: Context, pay_table: PayTable, analyse: Callable[[tuple[Card, ...]], None]
    ) -> None:
        super().__init__(context)
        self.pay_table, self.analyse = pay_table, analyse
        self.cards: list[Card | None] = [None] * HAND_SIZE
        self.place = 0  # where the next card goes
        self.rank: int | None = None  # while its suit is wanted
        self.focus.wanted = "rank-2"

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT), 320, 250)
        key = clamp(room.height // 8, 20, 30)
        hand, self.words, self.keys, strip = rows(room, REST, LINE + 2, 2 * key + UNIT, key)
        size = largest_size((HAND_SIZE, 1), hand.width - 16, hand.height - 6)
        self.places = centered_grid(hand, (HAND_SIZE, 1), size, 5)
        self.rank_keys = [
            rect for row in rows(self.keys, REST, REST) for rect in columns(row, *[REST] * _ACROSS)
        ]
        *self.suit_keys, self.other_rank = columns(
            centered(self.keys, room.width, 40), *[REST] * len(SUITS), 56
        )
        self.clear, self.go = columns(strip, strip.width // 3, REST)

    def targets(self) -> Iterator[Target]:
        if self.rank is not None:
            for suit, rect in enumerate(self.suit_keys):
                card = make_card(self.rank, suit)
                yield Target(
                    f"suit-{SUITS[suit]}", rect, partial(self._put, card), card_words(card), tr("Take")
                )
            yield Target("ranks", self.other_rank, self._show_ranks, tr("Another rank"))
        else:
            for rank, rect in zip(range(len(RANKS)), self.rank_keys, strict=False):
                label = rank_name(rank)
                yield Target(f"rank-{RANKS[rank]}", rect, partial(self._show_suits, rank), label)
            if JOKER in self.pay_table.deck:
                yield Target("joker", self.rank_keys[-1], partial(self._put, JOKER), tr("Joker"))
        yield main_button(self.go, self._analyse, tr("Analyse"))
        for place, (held, rect) in enumerate(zip(self.cards, self.places, strict=True)):
            label = tr("Empty place") if held is None else card_words(held)
            yield Target(f"card-{place}", rect, partial(self._change, place), label, tr("Change"))
        yield Target("clear", self.clear, self._clear, tr_as("empty it", "Clear"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("Set up a hand"), shortened(title_of(self.pay_table), 110)

    def paint(self, painter: Painter) -> None:
        art = self.context.art
        draw_cards(painter, art, self.cards, self.places)
        draw_dashed_ring(painter, self.places[self.place])
        if self.rank is None:
            painter.text(tr("Card {number}: choose its rank", number=self.place + 1), self.words)
            names = [*map(rank_label, range(len(RANKS))), *[tr("Joker")] * (JOKER in self.pay_table.deck)]
            for name, rect in zip(names, self.rank_keys, strict=False):
                draw_button(painter, rect, "")
                sign, room = fitting((name, "★"), rect.width - 2), inset(rect, 1, 1).move(0, -1)
                painter.text(sign, room, font=MEDIUM if len(sign) < 3 else SMALL)
        else:
            painter.text(tr("Card {number}: choose its suit", number=self.place + 1), self.words)
            for suit, rect in enumerate(self.suit_keys):
                card = make_card(self.rank, suit)
                draw_button(painter, rect, "")
                painter.blit_centered(any_face(art, card, MINI), rect.center)
                if self._is_taken(card):
                    draw_faded(painter, rect)
            draw_button(painter, self.other_rank, tr("◀ Ranks"))
        draw_button(painter, self.clear, tr_as("empty it", "Clear"))
        draw_button(painter, self.go, tr("Analyse").upper(), primary=True)

    def _is_taken(self, card: Card) -> bool:
        return card in self.cards and self.cards[self.place] != card

    def _show_suits(self, rank: int) -> None:
        self.feedback.sound(Cue.SELECT)
        self.rank = rank
        free = (letter for suit, letter in enumerate(SUITS) if not self._is_taken(make_card(rank, suit)))
        self.focus.wanted = f"suit-{next(free, SUITS[0])}"

    def _show_ranks(self) -> None:
        """Go back to the ranks, with the focus on the last one chosen, since the next is often near it."""
        if self.rank is not None:
            self.focus.wanted, self.rank = f"rank-{RANKS[self.rank]}", None

    def _put(self, card: Card) -> None:
        if self._is_taken(card):
            self.feedback.refuse(tr("That card is in the hand already"))
            return
        self.feedback.sound(Cue.HOLD)
        self.cards[self.place] = card
        self._show_ranks()
        if None in self.cards:
            self.place = self.cards.index(None)
        else:
            self.focus.wanted = "go"

    def _change(self, place: int) -> None:
        self.feedback.sound(Cue.SELECT)
        self.place, self.rank, self.focus.wanted = place, None, "rank-2"

    def _clear(self) -> None:
        self.cards = [None] * HAND_SIZE
        self._change(0)

    def _analyse(self) -> None:
        cards = tuple(card for card in self.cards if card is not None)
        if len(cards) < HAND_SIZE:
            self.feedback.refuse(tr("Choose five cards first"))
        else:
            self.analyse(cards)
