"""Drawing the title's main button, its games and its links."""

from pygame import Rect

from game.scenes.games.kind import GameKind, Names
from game.scenes.lobby.tiles import draw_fan
from game.scenes.lobby.title.layout import FANS_FROM
from game.scenes.lobby.title.way_in import WayIn
from game.ui import cardart, pictures, sprites
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.theme import DARK_GOLD, GOLD, INK, LINE, SMALLEST_TARGET, UNIT, mix

_BESIDE_ICON = pictures.ICON_SIDE + 4


def draw_main_button(painter: Painter, rect: Rect, way: WayIn, hop: int) -> None:
    painter.blit(sprites.panel(rect.size, GOLD, None, DARK_GOLD), rect.topleft)
    face = Rect(rect.x, rect.y, rect.width, rect.height - 2)
    badge, words, arrow = columns(inset(face, 1), 32, REST, 12, gap=2)
    painter.panel(badge)
    painter.blit_centered(pictures.emblem(way.emblem), badge.move(0, -hop).center)
    verb, details = rows(centered(words, words.width, 25), 15, LINE, gap=0)
    painter.text(way.verb, verb, INK, font=MEDIUM)
    painter.text(fitting(way.details, details.width), details, INK)
    painter.text("▶", arrow, INK, "left")


def draw_game(
    painter: Painter, rect: Rect, art: CardArt, kind: GameKind, focused: bool, hop: int, spread: float
) -> None:
    """Draw a game's picture and name. `spread` is how far its cards have fanned out, from 0 to 1."""
    if focused:
        painter.panel(rect, painter.theme.button)
    large = rect.width >= FANS_FROM and rect.height >= cardart.MEDIUM.height + 30
    room = inset(rect, 1, 2) if large else centered(inset(rect, 1), rect.width, 46)
    picture, name = rows(room, REST, 16 if large else LINE + 2, gap=0)
    if large:
        size = cardart.LARGE if picture.height >= cardart.LARGE.height + 10 else cardart.MEDIUM
        draw_fan(painter, inset(picture, UNIT, 0).move(0, 1 - hop), art, kind, size, spread)
    else:
        painter.blit_centered(pictures.emblem(kind.emblem), picture.move(0, -hop).center)
    font = MEDIUM if large else SMALL
    words = fitting((str(kind.title), str(kind.short_title)), name.width, font) if large else kind.short_title
    painter.text(str(words), name, GOLD if focused else None, font=font)


def draw_mode(painter: Painter, rect: Rect, names: Names, focused: bool) -> None:
    """Draw the small arrow that opens a game's modes, with the present mode's name where there is room."""
    theme = painter.theme
    if focused:
        painter.panel(rect, theme.button)
    else:
        painter.fill(Rect(rect.x + 6, rect.y, rect.width - 12, 1), mix(theme.panel, theme.edge, 0.18))
    wordings = [f"{name} ▼" for name in names if rect.width >= FANS_FROM]
    quiet = theme.dim if wordings or theme.high_contrast else mix(theme.panel, theme.dim, 0.6)
    painter.text(fitting((*wordings, "▼"), rect.width - 4), rect, GOLD if focused else quiet)


def link_width(name: str) -> int:
    return _BESIDE_ICON + SMALL.width(name) if name else SMALLEST_TARGET


def draw_link(painter: Painter, rect: Rect, icon: str, name: str, focused: bool, quiet: bool) -> None:
    """Draw an icon on the felt, with its name beside it if one is given."""
    if focused:
        painter.panel(rect, painter.theme.button)
    room = centered(rect, link_width(name) if name else pictures.ICON_SIDE, rect.height)
    painter.blit_centered(pictures.icon(icon), (room.x + pictures.ICON_SIDE // 2, room.centery))
    if name:
        beside = Rect(room.x + _BESIDE_ICON, room.y, room.width - _BESIDE_ICON, room.height)
        painter.text(name, beside, GOLD if focused else painter.theme.dim if quiet else None, "left")
