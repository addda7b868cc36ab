"""A deck of the player's own pictures, with our cards for those that it lacks."""

from collections.abc import Generator
from pathlib import Path

import pygame

from game.rules.cards import Card, card_name
from game.storage.packs import PackError, find_deck
from game.storage.packs.cache import Cache
from game.storage.packs.names import BACK
from game.storage.packs.problems import shown
from game.ui.cardart import LARGE, CardArt, CardSize, CardStyle
from game.ui.own_pictures import Picture, darkened, load_picture

# A picture shown at less than this share of its height has an index too small to read.
_READABLE_SHARE = 0.7


class DeckPictures:
    """A deck's pictures at every size of card. They serve any style, and are empty until loaded."""

    def __init__(self, data_dir: Path, name: str) -> None:
        self._data_dir = data_dir
        self.name = name
        self.pictures: dict[str, Picture] = {}
        self.problems: list[str] = []

    def load(self) -> Generator[float, None, None]:
        """Yields the share done after each picture. It may run on any thread, and be left unfinished."""
        found = find_deck(self._data_dir, self.name)
        cache, broken = Cache(self._data_dir), []
        for done, (key, path) in enumerate(found.files.items(), 1):
            try:
                self.pictures[key] = load_picture(path, cache)
            except PackError as error:
                broken.append(f"{shown(path.name)} {error}")
            yield done / len(found.files)
        loaded = {key: found.files[key] for key in self.pictures}
        self.problems = found._replace(files=loaded, details=found.details + broken).problems


class OwnCardArt(CardArt):
    def __init__(self, style: CardStyle, deck: DeckPictures) -> None:
        super().__init__(style)
        self._pictures = deck.pictures
        self._cards: dict[tuple[str, CardSize, bool], pygame.Surface | None] = {}
        self._as_exported = CardArt(CardStyle())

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
            picture = self._pictures.get(key)
            if picture is None or self._is_as_exported(card, picture):
                self._cards[key, size, dark] = None
            else:
                self._cards[key, size, dark] = self._finished(picture, card, size, dark)
        return self._cards[key, size, dark]

    def _finished(self, picture: Picture, card: Card | None, size: CardSize, dark: bool) -> pygame.Surface:
        surface = picture.copies[size].copy()
        if card is not None and size.height < _READABLE_SHARE * picture.original_size[1]:
            surface.blit(self.corner(card, size))
        if dark:
            surface = darkened(surface)
        surface.blit(self.mask(size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    def _is_as_exported(self, card: Card | None, picture: Picture) -> bool:
        """Whether this is our card, untouched. Ours is drawn for each size, which beats any scaling."""
        if picture.original_size != LARGE:
            return False
        ours = self._as_exported.back(LARGE) if card is None else self._as_exported.face(card, LARGE)
        theirs = picture.copies[LARGE]
        overlaid = theirs.copy()
        overlaid.blit(ours)
        return pygame.image.tobytes(overlaid, "RGB") == pygame.image.tobytes(theirs, "RGB")
