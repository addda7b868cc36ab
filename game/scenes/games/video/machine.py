"""Drawing the machine, for play and for the drill alike."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import PICKS
from game.rules.cards import Card
from game.rules.paytables import PayLine, PayTable
from game.rules.video import VideoHand
from game.scenes.games.video.layout import Layout
from game.scenes.games.video.messages import Message
from game.ui.cardart import CardArt
from game.ui.focus import Look, Target
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, inset, rows
from game.ui.ledger import Entry, LedgerColours, draw_ledger
from game.ui.motion import Motion, draw_flip
from game.ui.painter import Painter
from game.ui.theme import BLACK, BLUE, CREAM, DARK_GOLD, GOLD, LINE, MINT, NAVY, Colour
from game.ui.widgets import TAG_HEIGHT, draw_dashed_ring, draw_faded, draw_paragraph, draw_tag
from game.ui.words import card_words, dollars, hand_names

_HOP = 6  # pixels that a card rises as it turns

_CUES = {200: Cue.JACKPOT, 7: Cue.BIG_WIN, 2: Cue.WIN, 1: Cue.PUSH, 0: Cue.LOSE}  # from so many times the bet
CARD_SHORTCUTS = {pick: f"card-{position}" for position, pick in enumerate(PICKS)}


def card_targets(layout: Layout, hand: VideoHand, toggle: Callable[[int], None]) -> Iterator[Target]:
    for position, rect in enumerate(layout.cards):
        held = position in hand.held
        label, verb = card_words(hand.cards[position]) + ", held" * held, "Let go" if held else "Hold"
        yield Target(f"card-{position}", rect, partial(toggle, position), label, verb, look=Look.CARD)


def cue_for_toggle(after: VideoHand, position: int) -> Cue:
    return Cue.HOLD if position in after.held else Cue.RELEASE


def cue_for_pay(hand: VideoHand) -> Cue:
    multiple = hand.pay // hand.stake
    return next(cue for least, cue in _CUES.items() if multiple >= least)


def draw_pay_table(painter: Painter, rect: Rect, table: PayTable, bet: int, lit: PayLine | None) -> None:
    painter.part(_draw_pay_table, rect, table, bet, lit)


def _draw_pay_table(painter: Painter, rect: Rect, table: PayTable, bet: int, lit: PayLine | None) -> None:
    ground = BLACK if painter.theme.panel == BLACK else NAVY
    painter.panel(rect, ground, DARK_GOLD)
    entries = [Entry(hand_names(line.name), dollars(line.pay * bet), line == lit) for line in table.lines]
    draw_ledger(painter, inset(rect, 3), entries, LedgerColours(CREAM, GOLD, ground))


def draw_cards(
    painter: Painter,
    art: CardArt,
    layout: Layout,
    motion: Motion,
    table: PayTable,
    cards: Sequence[Card],
    faded: Collection[int] = (),
) -> None:
    """Five cards, or five backs if there are none."""
    back = art.back(layout.size)
    for position, rect in enumerate(layout.cards):
        turn = motion.progress(("turn", position))
        rect = rect.move(0, -round(_HOP * math.sin(math.pi * turn)))
        draw_flip(painter, rect, back, art.face(cards[position], layout.size) if cards else back, turn)
        if cards and turn == 1:
            if position in faded:
                draw_faded(painter, rect)
            if cards[position] in table.wild:
                draw_tag(painter, rect.center, "WILD", BLUE, CREAM)


def draw_tags(
    painter: Painter, layout: Layout, positions: Collection[int], words: str, colour: Colour
) -> None:
    for position in positions:
        rect = layout.cards[position]
        draw_tag(painter, (rect.centerx, rect.top - TAG_HEIGHT // 2 - 3), words, colour)


def draw_best_marks(painter: Painter, layout: Layout, positions: Collection[int]) -> None:
    for position in positions:
        rect = layout.cards[position]
        draw_dashed_ring(painter, rect.inflate(2, 2))
        draw_tag(painter, (rect.centerx, rect.bottom - TAG_HEIGHT // 2 - 2), "✓BEST", MINT)


def draw_message(painter: Painter, room: Rect, message: Message) -> None:
    """A headline, large if there is room, over a line of detail. A long one takes both lines."""
    headline, colour, detail = message.headline, message.colour, message.detail
    if message.from_coach:  # its colours need a darker ground than the felt
        painter.panel(centered(room, room.width, 2 * LINE + 6))
    if SMALL.width(headline) > room.width or SMALL.width(detail) > room.width:
        draw_paragraph(painter, room, f"{headline}. {detail}" if detail else headline, colour)
        return
    large = message.is_win and MEDIUM.width(headline) <= room.width and (not detail or room.height >= 26)
    heights = [15 if large else LINE] + [LINE] * bool(detail)
    lines = rows(centered(room, room.width, sum(heights)), REST, *heights[1:], gap=0)
    painter.text(headline, lines[0], colour, font=MEDIUM if large else SMALL)
    if detail:
        painter.text(detail, lines[1])
