"""A deck of the player's own pictures, with our cards for those that it lacks."""

import threading
from pathlib import Path
from typing import NamedTuple

import pygame

from game.rules.cards import Card, card_name
from game.storage.packs import PackError, find_deck
from game.storage.packs.naming import BACK
from game.storage.packs.problems import shown, summarise_deck
from game.ui.cardart import LARGE, SIZES, CardArt, CardSize, CardStyle
from game.ui.own_pictures import darkened, fitted, load_picture

# A picture shown at less than this share of its height has an index too small to read.
_READABLE_SHARE = 0.7


class _Picture(NamedTuple):
    original_size: tuple[int, int]
    copies: dict[CardSize, pygame.Surface]


class OwnDeck(CardArt):
    """`check` may run on another thread while cards are drawn."""

    def __init__(self, style: CardStyle, data_dir: Path, name: str) -> None:
        super().__init__(style)
        self.name = name
        found = find_deck(data_dir, name)
        self.problems = found.problems
        self._details = found.details
        self._paths = dict(found.files)
        self._pictures: dict[str, _Picture] = {}
        self._cards: dict[tuple[str, CardSize, bool], pygame.Surface | None] = {}
        self._as_exported = CardArt(CardStyle())
        self._lock = threading.Lock()

    def check(self) -> None:
        """Decode every picture, so that `problems` is complete and no card is slow to draw."""
        for key in self._paths.copy():
            self._picture(key)

    def face(self, card: Card, size: CardSize) -> pygame.Surface:
        return self._own(card, size, dark=False) or super().face(card, size)

    def inverted(self, card: Card, size: CardSize) -> pygame.Surface:
        return self._own(card, size, dark=True) or super().inverted(card, size)

    def back(self, size: CardSize) -> pygame.Surface:
        return self._own(None, size, dark=False) or super().back(size)

    def _own(self, card: Card | None, size: CardSize, dark: bool) -> pygame.Surface | None:
        """The player's face of `card`, or back for None, if there is one."""
        key = BACK if card is None else card_name(card)
        if (key, size, dark) not in self._cards:
            picture = self._picture(key)
            if picture is None or self._is_as_exported(card, picture):
                self._cards[key, size, dark] = None
            else:
                self._cards[key, size, dark] = self._finished(picture, card, size, dark)
        return self._cards[key, size, dark]

    def _finished(self, picture: _Picture, card: Card | None, size: CardSize, dark: bool) -> pygame.Surface:
        surface = picture.copies[size].copy()
        if card is not None and size.height < _READABLE_SHARE * picture.original_size[1]:
            surface.blit(self.corner(card, size))
        if dark:
            surface = darkened(surface)
        surface.blit(self.mask(size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    def _is_as_exported(self, card: Card | None, picture: _Picture) -> bool:
        """Whether this is our card, untouched. Ours is drawn for each size, which beats any scaling."""
        if picture.original_size != LARGE:
            return False
        ours = self._as_exported.back(LARGE) if card is None else self._as_exported.face(card, LARGE)
        theirs = picture.copies[LARGE]
        overlaid = theirs.copy()
        overlaid.blit(ours)
        return pygame.image.tobytes(overlaid, "RGB") == pygame.image.tobytes(theirs, "RGB")

    def _picture(self, key: str) -> _Picture | None:
        path = self._paths.get(key)
        if path is not None and key not in self._pictures:
            try:
                whole = load_picture(path)
            except PackError as error:
                self._give_up(key, f"{shown(path.name)} {error}")
            else:
                self._pictures[key] = _Picture(whole.size, {size: fitted(whole, size) for size in SIZES})
        return self._pictures.get(key)

    def _give_up(self, key: str, problem: str) -> None:
        with self._lock:
            if self._paths.pop(key, None):
                self._details.append(problem)
                self.problems[:] = summarise_deck(self.name, self._paths) + self._details
