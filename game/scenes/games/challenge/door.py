"""The door from a beaten host's room: shut, or opening on the next host or on the crown."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules.circuit import ROOM_NUMBERS
from game.scenes.games.challenge_source import HostBeaten
from game.storage.challenges import rooms
from game.ui import sprites
from game.ui.atlas import load_atlas
from game.ui.layout import REST, centered, columns, inset
from game.ui.motion import arc, eased
from game.ui.painter import Painter
from game.ui.remark import Remark, draw_remark
from game.ui.rivals import LARGE_PORTRAIT, RIVALS, portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, DARK_GOLD, GOLD, INK, UNIT, mix
from game.ui.widgets import draw_paragraph
from game.words import plural, tr, tr_asset

_WOOD = (124, 78, 44)
_PLANK = 13
_AJAR = 7  # the part of each leaf that still shows when the door is open


def draw_door(painter: Painter, rect: Rect, beaten: HostBeaten, opened: float, greeted: float) -> None:
    """Draw the door. `opened` runs from 0 to 1 as it opens, and `greeted` as the next host speaks."""
    if beaten.stars_lacking:
        _draw_leaves(painter, rect, 0)
        words = plural(
            "Win {count} more ★ in this room to open {room}",
            "Win {count} more ★ in this room to open {room}",
            beaten.stars_lacking,
            room=tr_asset(rooms()[beaten.host + 1].name),
        )
        _draw_notice(painter, rect, load_atlas("tokens")["lock"], words)
        return
    room, inside = min(beaten.host + 1, ROOM_NUMBERS[-1]), inset(rect, _AJAR + 2, 0)
    painter.blit(scenery(room, rect.size, rect.height * 3 // 5, painter.theme.high_contrast), rect.topleft)
    if room == beaten.host:
        if opened == 1:
            _draw_notice(painter, inside, load_atlas("tokens")["crown"], _crown_words(beaten))
    elif opened == 1:
        with painter.shifted(0, -arc(greeted, 3)):
            draw_remark(
                painter,
                Rect(inside.topleft, (min(inside.width, 250), inside.height)),
                Remark(room, "glad", str(RIVALS[room].welcome)),
            )
    else:
        face = portrait(room, large=rect.height >= LARGE_PORTRAIT[1])
        painter.blit_centered(face, (inside.x + face.width // 2, inside.centery))
    _draw_leaves(painter, rect, round(eased(opened) * (rect.width // 2 - _AJAR)))


def _crown_words(beaten: HostBeaten) -> str:
    if beaten.practice:
        return tr("This is the last room of the Circuit")
    return (
        tr("That was the last host. The crown is yours!") if beaten.first_time else tr("You keep the crown")
    )


def _draw_notice(painter: Painter, rect: Rect, icon: Surface, words: str) -> None:
    plate = centered(rect, 200, 36)
    painter.panel(plate, INK, DARK_GOLD)
    picture, room = columns(inset(plate, 2 * UNIT, 0), 2 * icon.width, REST)
    painter.blit_centered(sprites.scaled(icon, (2 * icon.width, 2 * icon.height)), picture.center)
    draw_paragraph(painter, room, words, CREAM)


def _draw_leaves(painter: Painter, rect: Rect, apart: int) -> None:
    left, right = _leaves((-(-rect.width // 2), rect.height))
    painter.blit_within(left, (rect.x - apart, rect.y), rect)
    painter.blit_within(right, (rect.right - right.width + apart, rect.y), rect)


@lru_cache(maxsize=1)
def _leaves(size: tuple[int, int]) -> tuple[Surface, Surface]:
    """Return the two halves of a door of planks, with iron bands and a knob each."""
    leaf, (width, height) = Surface(size, 0, 32), size
    leaf.fill(_WOOD)
    for x in range(width - 1, 0, -_PLANK):
        leaf.fill(mix(_WOOD, INK, 0.55), (x, 0, 1, height))
        leaf.fill(mix(_WOOD, CREAM, 0.15), (x - _PLANK + 1, 0, 1, height))
    for y in (height // 8, height - height // 8 - 4):
        leaf.fill(mix(_WOOD, INK, 0.75), (0, y, width, 4))
        for x in range(width - 7, 0, -_PLANK):
            leaf.fill(DARK_GOLD, (x, y + 1, 2, 2))
    leaf.fill(GOLD, (width - 6, height // 2 - 2, 3, 4))
    return leaf, pygame.transform.flip(leaf, True, False)
