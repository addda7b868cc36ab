"""A deck of the player's own pictures, with our cards for those that it lacks."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

import pygame

from game.rules.cards import Card, card_name
from game.storage.packs import find_deck
from game.storage.packs.cache import Cache
from game.storage.packs.names import BACK
from game.storage.packs.problems import BadFileError, Fault
from game.storage.settings import DeckAnswer
from game.ui.cardart import LARGE, CardArt, CardSize, CardStyle
from game.ui.own_pictures import Picture, darkened, load_picture
from game.words import Phrase

# A picture shown at less than this share of its height has an index too small to read.
_READABLE_SHARE = 0.7


class OrderDoubt(NamedTuple):
    """What is needed to ask the player about a deck whose numbers fit several orders."""

    deck: str
    orders: list[str]
    samples: dict[int, tuple[str, pygame.Surface]]  # for each number, a file's name and its picture
    names: int  # the checksum that an answer is kept with
    is_answered: bool


class DeckPictures:
    """A deck's pictures at every size of card. They serve any style, and are empty until loaded."""

    def __init__(self, data_dir: Path, name: str, answer: DeckAnswer | None = None) -> None:
        self._data_dir = data_dir
        self.name, self.answer = name, answer
        self.pictures: dict[str, Picture] = {}
        self.problems: list[Phrase] = []
        self.doubt: OrderDoubt | None = None

    def load(self) -> Generator[float, None, None]:
        """Load the deck, yielding the share done after each picture. It may be left unfinished."""
        cache = Cache(self._data_dir)
        loaded: dict[Path, Picture] = {}
        faults: dict[Path, Fault] = {}
        known_faults = -1
        while len(faults) > known_faults:  # a faulty picture may have a spare, or change what numbers mean
            known_faults = len(faults)
            found = find_deck(self._data_dir, self.name, self.answer, faults)
            numbered = found.doubt.pictures if found.doubt else {}
            wanted = dict.fromkeys([*found.files.values(), *(paths[0] for paths in numbered.values())])
            for done, path in enumerate(wanted, 1):
                if path not in loaded:
                    try:
                        loaded[path] = load_picture(path, cache, path == found.files.get(BACK))
                    except BadFileError as error:
                        faults[path] = error.fault
                    yield done / len(wanted)
        self.pictures = {key: loaded[path] for key, path in found.files.items()}
        self.problems = found.problems
        if doubt := found.doubt:
            samples = {
                number: (path.stem, loaded[path].copies[LARGE]) for number, (path, *_) in numbered.items()
            }
            self.doubt = OrderDoubt(
                self.name, doubt.orders, samples, doubt.names, doubt.is_answered_by(self.answer)
            )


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
        """Return the player's picture of a card, or of the back if `card` is None, if there is one."""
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
        is_unreadable = picture.is_plain or size.height < _READABLE_SHARE * picture.original_size[1]
        if card is not None and is_unreadable:
            surface.blit(self.corner(card, size))
        if dark:
            surface = darkened(surface)
        surface.blit(self.mask(size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    def _is_as_exported(self, card: Card | None, picture: Picture) -> bool:
        """Return whether this is our own card as exported, which we can draw sharply at every size."""
        if picture.original_size != LARGE:
            return False
        ours = self._as_exported.back(LARGE) if card is None else self._as_exported.face(card, LARGE)
        theirs = picture.copies[LARGE]
        overlaid = theirs.copy()
        overlaid.blit(ours)
        return pygame.image.tobytes(overlaid, "RGB") == pygame.image.tobytes(theirs, "RGB")
