"""Pictures of holds and lessons, for the machine and the school alike."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.rules.cards import Card
from game.rules.video import HAND_SIZE
from game.scenes.games.video.advice import TaughtHold, Verdict
from game.ui.cardart import CardArt, CardSize
from game.ui.fitting import fitting, shortened, wrapped
from game.ui.layout import REST, centered, centered_grid, columns, inset, rows, span
from game.ui.minicards import MINI, SLIP, any_face, largest_size
from game.ui.painter import Painter
from game.ui.theme import CORAL, DARK_GOLD, GOLD, LINE, MINT, UNIT
from game.ui.widgets import draw_faded
from game.words import tr, tr_as
from game.words.cards import card_labels
from game.words.holds import hold_words
from game.words.numbers import cents
from game.words.strategy import numbered_wordings
from game.words.styles import OPENING

LESSON_HEIGHT = 52


def _captions(verdict: Verdict, hold: TaughtHold) -> list[str]:
    """Name a hold by its line of the strategy card, or else by what it keeps. The longest comes first."""
    if hold.line is not None:
        return numbered_wordings(verdict.pay_table, hold.kinds, hold.line + 1)
    words = hold_words(hold.holding, OPENING)
    if verdict.for_learner or not verdict.line_key:
        return [words]
    # Translators: "the card" is the strategy card.
    return [tr("Not on the card: {hold}", hold=hold_words(hold.holding)), words]


def draw_hold(
    painter: Painter, rect: Rect, art: CardArt, cards: Sequence[Card], held: Collection[int], size: CardSize
) -> None:
    """Draw a deal, with its discards faded and, where there is room, the held cards raised."""
    lift = min(2 if size == SLIP else 4, rect.height - size.height)
    gap = min(UNIT, (rect.width - HAND_SIZE * size.width) // (HAND_SIZE - 1))
    if painter.captioned:
        kept, others = (
            card_labels(card for at, card in enumerate(cards) if (at in held) == keeps)
            for keeps in (True, False)
        )
        painter.caption(rect, tr_as("spoken", "Kept: {kept}. Let go: {others}", kept=kept, others=others))
    for position, place in enumerate(centered_grid(rect, (HAND_SIZE, 1), size, gap)):
        place = place.move(0, lift // 2 - lift * (position in held))
        painter.blit(any_face(art, cards[position], size), place.topleft)
        if position not in held:
            draw_faded(painter, place)


def draw_large_hold(
    painter: Painter, rect: Rect, art: CardArt, cards: Sequence[Card], held: Collection[int]
) -> None:
    draw_hold(painter, rect, art, cards, held, largest_size((HAND_SIZE, 1), rect.width, rect.height - 4))


def draw_lesson(painter: Painter, rect: Rect, art: CardArt, verdict: Verdict) -> None:
    """Draw the best hold and the player's, each with its average pay and its line of the strategy card."""
    painter.panel(rect, None, DARK_GOLD)
    room = centered(inset(rect, 5, 1), 320, 2 * (MINI.height + LINE) + 8 * UNIT)
    size = MINI if room.height >= 2 * (MINI.height + LINE + 4) else SLIP
    sides = [(tr("✓ Best"), MINT, verdict.best)]
    sides += [(tr("✗ Yours"), CORAL, verdict.held)] if verdict.cost else []
    for (tag, colour, hold), half in zip(sides, rows(room, *[REST] * len(sides), gap=0), strict=True):
        top, words = rows(centered(half, half.width, size.height + LINE + 4), REST, LINE, gap=0)
        name, cards, worth = columns(top, 40, span(HAND_SIZE, size.width, 1), REST)
        painter.text(tag, name, colour, "left")
        draw_hold(painter, cards, art, verdict.cards, hold.positions, size)
        painter.text(
            fitting(
                (
                    tr("{amount} on average", amount=cents(hold.worth)),
                    tr("worth {amount}", amount=cents(hold.worth)),
                    cents(hold.worth),
                ),
                worth.width,
            ),
            worth,
            GOLD,
            "right",
        )
        painter.text(
            shortened(fitting(_captions(verdict, hold), words.width), words.width), words, colour, "left"
        )


def draw_sentences(painter: Painter, rect: Rect, sentences: Sequence[str]) -> None:
    """Draw sentences from the top of a panel, with space between them if there is room."""
    painter.panel(rect)
    room = inset(rect, 5, 2)
    blocks = [wrapped(sentence, room.width) for sentence in sentences]
    spare = room.height - LINE * sum(map(len, blocks))
    air = max(0, min(2 * UNIT, spare // (len(blocks) + 1)))
    top = room.y
    for block in blocks:
        top += air
        for words in block:
            painter.text(words, Rect(room.x, top, room.width, LINE), align="left")
            top += LINE


def sentences_height(sentences: Sequence[str], width: int) -> int:
    return sum(LINE * len(wrapped(sentence, width - 10)) + 2 * UNIT for sentence in sentences) + 2 * UNIT + 4
