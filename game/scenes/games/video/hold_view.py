"""Pictures of holds and lessons, for the machine and the school alike."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from pygame import Rect

from game.rules.cards import Card
from game.rules.video import HAND_SIZE
from game.scenes.games.video.advice import Verdict
from game.ui.cardart import CardArt, CardSize
from game.ui.fitting import fitting, shortened, wrapped
from game.ui.layout import REST, centered, centered_grid, columns, inset, rows, span
from game.ui.minicards import MINI, SLIP, any_face, largest_size
from game.ui.painter import Painter
from game.ui.theme import CORAL, DARK_GOLD, GOLD, LINE, MINT, UNIT
from game.ui.widgets import draw_faded
from game.words.numbers import cents

LESSON_HEIGHT = 52

# Each step makes a line of the card shorter, and harder to read.
_ABBREVIATIONS = (
    {
        r"(?<=\d), (no joker|joker|\w+ deuces?)(?=:)": "",  # a line this long is clear without its heading
        "high cards?": "high",
        "[Tt]wo to": "2 to",
        "[Tt]hree to": "3 to",
        "[Ff]our to": "4 to",
        "(?<=[Rr]oyal) flush": "",
    },
    {"straight flush": "str. flush", "[Ff]ive of": "5 of", "[Ff]our of": "4 of", "[Tt]hree of": "3 of"},
    {"Line ": "", " to a ": " to ", "within ": "", "with a kicker": "+", " or ": ", "},
    {
        "str. flush": "SF",
        "3 of a kind": "trips",
        "4 of a kind": "quads",
        "[Ff]ive (?=aces)": "5 ",
        "Two deuces": "2 deuces",
        "Unsuited": "Unsuit.",
        ", ": ",",
    },
)


@lru_cache(maxsize=64)
def line_wordings(words: str) -> tuple[str, ...]:
    wordings = [words]
    for step in _ABBREVIATIONS:
        for long, short in step.items():
            words = re.sub(long, short, words)
        wordings.append(words)
    return tuple(wordings)


def fitted_line(words: str, width: int) -> str:
    return shortened(fitting(line_wordings(words), width), width)


def draw_hold(
    painter: Painter, rect: Rect, art: CardArt, cards: Sequence[Card], held: Collection[int], size: CardSize
) -> None:
    """A deal, with its discards faded and, where there is room, the held cards raised."""
    lift = min(2 if size == SLIP else 4, rect.height - size.height)
    gap = min(UNIT, (rect.width - HAND_SIZE * size.width) // (HAND_SIZE - 1))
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
    """The deal with the best hold and with the player's, each with its mean pay and its line of the card."""
    painter.panel(rect, None, DARK_GOLD)
    room = centered(inset(rect, 5, 1), 320, 2 * (MINI.height + LINE) + 8 * UNIT)
    size = MINI if room.height >= 2 * (MINI.height + LINE + 4) else SLIP
    sides = [("✓ Best", MINT, verdict.best)]
    sides += [("✗ Yours", CORAL, verdict.held)] if verdict.cost else []
    for (tag, colour, hold), half in zip(sides, rows(room, *[REST] * len(sides), gap=0), strict=True):
        top, words = rows(centered(half, half.width, size.height + LINE + 4), REST, LINE, gap=0)
        name, cards, worth = columns(top, 40, span(HAND_SIZE, size.width, 1), REST)
        painter.text(tag, name, colour, "left")
        draw_hold(painter, cards, art, verdict.cards, hold.positions, size)
        painter.text(
            fitting((f"worth {cents(hold.worth)}", cents(hold.worth)), worth.width), worth, GOLD, "right"
        )
        painter.text(fitted_line(hold.words, words.width), words, colour, "left")


def draw_sentences(painter: Painter, rect: Rect, sentences: Sequence[str]) -> None:
    """From the top of a panel, with air between them if there is room."""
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
