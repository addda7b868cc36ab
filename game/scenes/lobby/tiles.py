"""A game as the title screen and the daily deal offer it: its cards or its emblem, and its name."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.cards import parse_cards
from game.scenes.games.kind import GameKind
from game.ui import pictures
from game.ui.cardart import CardArt, CardSize
from game.ui.fitting import fitting
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, columns, rows
from game.ui.painter import Painter
from game.ui.theme import GOLD, LINE, UNIT


def draw_fan(
    painter: Painter, rect: Rect, art: CardArt, kind: GameKind, size: CardSize, spread: float = 1
) -> None:
    reach = round(spread * min(size.width * 2 // 3, (rect.width - size.width) // 2))
    for place, card in zip((-1, 0, 1), parse_cards(kind.fan), strict=True):
        painter.blit_centered(
            art.face(card, size),
            (rect.centerx + place * reach, rect.centery + round(spread * abs(place) * 6) - 3),
        )


def draw_emblem(painter: Painter, rect: Rect, kind: GameKind) -> Rect:
    """Draw a game's emblem at the left of `rect`, and return the room beside it."""
    emblem = pictures.emblem(kind.emblem)
    place, beside = columns(rect, emblem.width, REST, gap=2 * UNIT)
    painter.blit_centered(emblem, place.center)
    return beside


def draw_name(painter: Painter, rect: Rect, names: Sequence[str], standing: str, focused: bool) -> Rect:
    """Draw the first of `names` that fits, with `standing` under it, and return the name's rectangle."""
    name, below = rows(centered(rect, rect.width, 24), 14, LINE, gap=0)
    painter.text(fitting(names, name.width, MEDIUM), name, GOLD if focused else None, "left", MEDIUM)
    painter.text(standing, below, painter.theme.dim, "left")
    return name
