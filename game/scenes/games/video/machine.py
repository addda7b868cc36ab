"""What is behind the machine's glass: the pay table, the cards and the message."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import PICKS
from game.rules.cards import Card
from game.rules.paytables import PayLine, PayTable
from game.rules.video import VideoHand
from game.scenes.games.video.layout import Layout, OtherHand
from game.scenes.games.video.messages import Message
from game.ui import sprites
from game.ui.captions import Heard
from game.ui.card_motion import draw_raised, draw_turn
from game.ui.cardart import SIZES, CardArt, CardSize
from game.ui.fitting import balanced, fitting
from game.ui.focus import Look, Target
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, inset, rows, tightest_row
from game.ui.ledger import Entry, LedgerColours, draw_ledger
from game.ui.minicards import any_face
from game.ui.motion import Motion, draw_flip
from game.ui.painter import Painter
from game.ui.stories import SUSPENSE, TURN
from game.ui.theme import BLACK, BLUE, CREAM, DARK_GOLD, GOLD, LINE, MINT, NAVY
from game.ui.widgets import TAG_HEIGHT, draw_dashed_ring, draw_faded, draw_paragraph, draw_ring, draw_tag
from game.words import tr, tr_as
from game.words.aloud import wild_card_words
from game.words.cards import card_label, card_words
from game.words.lists import listed
from game.words.numbers import dollars
from game.words.pay_lines import line_names

CARD_SHORTCUTS = {pick: f"card-{position}" for position, pick in enumerate(PICKS)}

_TREMBLE = (0, 1, 0, -1)


def card_targets(layout: Layout, hand: VideoHand, toggle: Callable[[int], None]) -> Iterator[Target]:
    for position, rect in enumerate(layout.cards):
        card = hand.cards[position]
        # Translators: what a press does. The card is such as "Q♥".
        label, verb = card_words(card), tr("Keep {card}", card=card_label(card))
        if position in hand.held:
            label, verb = tr("{card}, held", card=label), tr("Let {card} go", card=card_label(card))
        yield Target(f"card-{position}", rect, partial(toggle, position), label, verb, look=Look.CARD)


def held_words(hand: VideoHand) -> str:
    if not hand.held:
        return tr_as("spoken", "No card is held")
    cards = listed(card_words(hand.cards[position]) for position in sorted(hand.held))
    return tr_as("spoken", "Held: {cards}", cards=cards)


def go_verb(*, in_play: bool) -> str:
    """Return the word on the main button."""
    return tr_as("replace cards", "Draw") if in_play else tr_as("verb", "Deal")


def cue_for_toggle(after: VideoHand, position: int) -> Cue:
    return Cue.HOLD if position in after.held else Cue.RELEASE


def draw_pay_table(
    painter: Painter, rect: Rect, lines: Sequence[PayLine], bet: int, lit: Collection[PayLine]
) -> None:
    ground = BLACK if painter.theme.high_contrast else NAVY
    painter.panel(rect, ground, DARK_GOLD)
    entries = [Entry(line_names(line.pattern), dollars(line.pay * bet), line in lit) for line in lines]
    draw_ledger(painter, inset(rect, 2), entries, LedgerColours(CREAM, GOLD, ground))


def draw_cards(
    painter: Painter,
    art: CardArt,
    layout: Layout,
    motion: Motion,
    table: PayTable,
    cards: Sequence[Card],
    faded: Collection[int],
    heights: Sequence[int],
) -> None:
    """Draw the five cards, or five backs before the first deal."""
    back = art.back(layout.size)
    if cards and painter.captioned:
        names = (wild_card_words(card) if card in table.wild else card_words(card) for card in cards)
        painter.caption(layout.cards[0].union(layout.cards[-1]), listed(names), Heard.ALWAYS)
    for position, (rect, height) in enumerate(zip(layout.cards, heights, strict=True)):
        face = art.face(cards[position], layout.size) if cards else back
        turn = motion.progress((TURN, position))
        if not turn and motion.showing(SUSPENSE):
            wait = motion.progress(SUSPENSE)
            shaken = rect.move(_TREMBLE[int(14 * wait**1.5) % len(_TREMBLE)], 0)
            draw_ring(painter, draw_raised(painter, shaken, back, round(2 * wait)), MINT)
        elif turn < 1:
            draw_turn(painter, rect, back, face, turn)
        else:
            rect = draw_raised(painter, rect, face, height)
            if position in faded:
                draw_faded(painter, rect)
            if cards and cards[position] in table.wild:
                draw_tag(painter, rect.center, tr_as("tag on a card", "WILD"), BLUE, CREAM)


def draw_other_hand(
    painter: Painter, art: CardArt, place: OtherHand, hand: VideoHand | None, turns: Sequence[float]
) -> None:
    """Draw a small hand. `turns` says how far each card has turned up, and the pay shows once all have."""
    painter.part(_draw_other_hand, place.caption, art, tuple(map(tuple, place.cards)), hand, tuple(turns))


def _draw_other_hand(
    painter: Painter,
    caption: Rect,
    art: CardArt,
    places: tuple[tuple[int, ...], ...],
    hand: VideoHand | None,
    turns: tuple[float, ...],
) -> None:
    size = CardSize(*places[0][2:])
    back = art.back(size) if size in SIZES else sprites.panel(size, NAVY, BLUE)
    over = hand is not None and hand.drawn and min(turns) == 1
    win = hand.win if hand and over else None
    for position, rect in enumerate(map(Rect, places)):
        face = any_face(art, hand.cards[position], size) if hand else back
        draw_flip(painter, rect, back, face, turns[position])
        if over and not (win and position in win.positions):  # lightly, since small cards must still be read
            painter.blit(sprites.veil(size, painter.theme.panel, 75), rect.topleft)
    if hand and over:
        painter.caption(Rect(places[0]).union(places[-1]), listed(map(card_words, hand.cards)))
    if hand and win:
        wordings = [
            tr("{hand} {pay}", hand=name, pay=dollars(hand.pay)) for name in line_names(win.line.pattern)
        ]
        painter.text(fitting(wordings, caption.width), caption, GOLD)
    elif over:
        painter.text(tr("No win"), caption, painter.theme.dim)


def draw_best_marks(
    painter: Painter, layout: Layout, cards: Sequence[Card], positions: Collection[int]
) -> None:
    if positions and painter.captioned:
        best = listed(card_words(cards[position]) for position in sorted(positions))
        words = tr_as("spoken", "The cards to keep: {cards}", cards=best)
        painter.caption(layout.cards[0].union(layout.cards[-1]), words, Heard.ALWAYS)
    for position in positions:
        rect = layout.cards[position]
        draw_dashed_ring(painter, rect.inflate(2, 2))
        draw_tag(
            painter, (rect.centerx, rect.bottom - TAG_HEIGHT // 2 - 2), tr_as("tag on a card", "✓BEST"), MINT
        )


def draw_message(painter: Painter, room: Rect, message: Message) -> None:
    """Draw a headline, large if there is room, over a line of detail. Long words run on as a paragraph."""
    headline, colour, detail = message.headline, message.colour, message.detail
    for words in (headline, detail):
        painter.caption(room, words, Heard.ALWAYS)
    if message.from_coach:  # its colours need a darker ground than the felt
        painter.panel(centered(room, room.width, 2 * LINE + 6))
    if SMALL.width(headline) > room.width or SMALL.width(detail) > room.width:
        whole = tr("{headline}. {detail}", headline=headline, detail=detail) if detail else headline
        fits = len(balanced(whole, room.width)) * tightest_row() <= room.height + 2
        draw_paragraph(painter, room, whole if fits else headline, colour)
        return
    large = message.is_win and MEDIUM.width(headline) <= room.width and (not detail or room.height >= 26)
    heights = [15 if large else LINE] + [LINE] * bool(detail)
    room = room.inflate(0, max(0, 2 * tightest_row() - room.height))
    lines = rows(centered(room, room.width, sum(heights)), REST, *heights[1:], gap=0)
    painter.text(headline, lines[0], colour, font=MEDIUM if large else SMALL)
    if detail:
        painter.text(detail, lines[1])
