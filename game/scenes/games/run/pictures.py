"""Charms, hearts and wild cards."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules.cards import Card
from game.rules.run.cardsets import CardSet
from game.rules.run.charms import CHARMS
from game.rules.run.game import HEARTS
from game.ui.atlas import load_atlas
from game.ui.captions import Heard
from game.ui.cardart import SMALL, CardArt, CardSize
from game.ui.layout import centered_grid
from game.ui.painter import Painter
from game.words import plural

SMALL_CHARM, LARGE_CHARM = 17, 32


def charm_picture(key: str, *, large: bool = False) -> Surface:
    """Return the picture of a charm, or for any other id that of a house rule."""
    name = key if key in CHARMS else "rule"
    return load_atlas("charms")[f"{name}-large" if large else name]


def draw_hearts(painter: Painter, room: Rect, hearts: int, *, large: bool = False) -> None:
    full, lost = (load_atlas("charms")[f"{name}-large" if large else name] for name in ("heart", "no-heart"))
    # Translators: spoken; the hearts are a run's lives.
    painter.caption(room, plural("{count} heart left", "{count} hearts left", hearts), Heard.AS_FIGURE)
    for index, place in enumerate(centered_grid(room, (HEARTS, 1), full.size, 2)):
        painter.blit(full if index < hearts else lost, place.topleft)


class WildArt(CardArt):
    """The player's cards, with a badge on each that is wild."""

    def __init__(self, art: CardArt, wild: CardSet) -> None:
        super().__init__(art.style)
        self._art, self._wild = art, wild

    def face(self, card: Card, size: CardSize) -> Surface:
        face = self._art.face(card, size)
        return _with_badge(face) if self._wild >> card & 1 else face


@lru_cache(maxsize=8)
def _with_badge(face: Surface) -> Surface:
    marked, badge = face.copy(), load_atlas("charms")["wild"]
    marked.fill((236, 214, 255), special_flags=pygame.BLEND_RGB_MULT)
    marked.blit(
        badge, badge.get_rect(right=face.width - 1, y=1 if face.size == SMALL else face.height // 2 - 8)
    )
    return marked
