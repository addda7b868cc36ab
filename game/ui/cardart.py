"""The built-in cards. Each is put together from the parts in its size's sheet when it is first drawn."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from msgspec import Struct

from game.rules.cards import ACE, JACK, JOKER, KING, RANKS, SPADES, SUITS, Card, make_card, rank_of, suit_of
from game.ui.atlas import Atlas, clear_surface, load_atlas, tinted
from game.ui.theme import BLACK, CLOTHS, CREAM, INK, RED, Colour


class CardSize(NamedTuple):
    width: int
    height: int


LARGE = CardSize(58, 80)
ROOMY = CardSize(48, 60)
MEDIUM = CardSize(40, 50)
SMALL = CardSize(30, 36)
SIZES = (LARGE, ROOMY, MEDIUM, SMALL)

BACKS: tuple[str, ...] = ("lattice", "sunburst", "midnight", "waves", "tartan")
BUILT_IN_DECKS = ("standard", "four-colour")


class CardStyle(Struct, frozen=True):
    four_colour: bool = False
    red_numbers: bool = True
    high_contrast: bool = False
    back: str = "lattice"


# Clubs, diamonds, hearts, spades.
TWO_COLOURS = ("black", "red", "red", "black")
FOUR_COLOURS = ("green", "blue", "red", "black")

# For each paper, the colours of what is printed on it.
_INKS: dict[str, dict[str, Colour]] = {
    "cream": {"black": INK, "red": RED, "blue": (40, 92, 204), "green": (20, 128, 66)},
    "white": {"black": BLACK, "red": (200, 0, 24), "blue": (0, 60, 214), "green": (0, 112, 40)},
    "dark": {"black": CREAM, "red": (255, 106, 116), "blue": (116, 172, 255), "green": (92, 224, 136)},
}

MARGINS = {LARGE: 4, ROOMY: 4, MEDIUM: 3, SMALL: 3}
_ACE_OF_SPADES = make_card(ACE, SPADES)

# The centres of the pips on a large card, from the middle of its panel, for the two to the ten.
_PIP_MIDDLE = (29, 49)
_FOUR = tuple((x, y) for x in (-13, 13) for y in (-15, 15))
_SIX = tuple((x, y) for x in (-15, 15) for y in (-16, 0, 16))
_EIGHT = tuple((x, y) for x in (-14, 14) for y in (-18, -6, 6, 18))
_PIPS = (
    ("pip-few", ((0, -13), (0, 13))),
    ("pip-few", ((0, -16), (0, 0), (0, 16))),
    ("pip-few", _FOUR),
    ("pip-few", (*_FOUR, (0, 0))),
    ("pip-some", _SIX),
    ("pip-some", (*_SIX, (0, -8))),
    ("pip-some", (*_SIX, (0, -8), (0, 8))),
    ("pip-many", (*_EIGHT, (0, 0))),
    ("pip-many", (*_EIGHT, (0, -12), (0, 12))),
)

_Layer = tuple[pygame.Surface, pygame.Rect]


def _sheet(size: CardSize) -> Atlas:
    return load_atlas(f"cards-{size.width}")


def won_back(name: str, size: CardSize) -> pygame.Surface:
    """Return a card back that the Circuit gives. `name` is a key of CLOTHS."""
    return load_atlas(f"won-backs-{size.width}")[name]


def _layer(picture: pygame.Surface, **anchor: tuple[int, int]) -> _Layer:
    return picture, picture.get_rect(**anchor)


class CardArt:
    """Cards in one style. The surfaces are cached and shared: copy one before drawing on it."""

    def __init__(self, style: CardStyle) -> None:
        self.style = style
        self._paper = "white" if style.high_contrast else "cream"
        self._faces: dict[tuple[Card, CardSize, str], pygame.Surface] = {}

    def face(self, card: Card, size: CardSize) -> pygame.Surface:
        return self._printed(card, size, self._paper)

    def inverted(self, card: Card, size: CardSize) -> pygame.Surface:
        """Return a card's face in light marks on dark paper."""
        return self._printed(card, size, "dark")

    def back(self, size: CardSize) -> pygame.Surface:
        if self.style.back in CLOTHS:
            return won_back(self.style.back, size)
        name = self.style.back if self.style.back in BACKS else BACKS[0]
        return _sheet(size)[f"back-{name}"]

    def mask(self, size: CardSize) -> pygame.Surface:
        """Return a picture that is opaque white in the shape of a card."""
        return _sheet(size)["mask"]

    def corner(self, card: Card, size: CardSize) -> pygame.Surface:
        """Return a tab with the rank and the suit, to lay on the top left of a player's own picture."""
        sheet = _sheet(size)
        tab = sheet[f"tab-{self._paper}"].copy()
        rank, suit = self._rank_and_suit(card, sheet, self._paper, "tab-")
        middle = tab.width // 2
        tab.blit(*_layer(rank, midtop=(middle, 2)))
        tab.blit(*_layer(suit, midbottom=(middle, tab.height - 2)))
        return tab

    def _printed(self, card: Card, size: CardSize, paper: str) -> pygame.Surface:
        key = (card, size, paper)
        if key not in self._faces:
            face = clear_surface(size)
            face.blit(_sheet(size)[f"paper-{paper}"])
            face.blits([*self._body(card, size, paper), *self._heading(card, size, paper)])
            self._faces[key] = face
        return self._faces[key]

    def _colour_name(self, card: Card) -> str:
        return (FOUR_COLOURS if self.style.four_colour else TWO_COLOURS)[suit_of(card)]

    def _rank_and_suit(
        self, card: Card, sheet: Atlas, paper: str, prefix: str = ""
    ) -> tuple[pygame.Surface, pygame.Surface]:
        """Return the pictures of a card's rank and of its small suit mark, in their colours."""
        inks = _INKS[paper]
        if card == JOKER:
            return tinted(sheet[f"{prefix}rank-joker"], inks["black"]), sheet[f"{prefix}suit-joker"]
        ink = inks[self._colour_name(card)]
        rank, suit = f"{prefix}rank-{RANKS[rank_of(card)]}", f"{prefix}suit-{SUITS[suit_of(card)]}"
        return tinted(sheet[rank], ink if self.style.red_numbers else inks["black"]), tinted(sheet[suit], ink)

    def _heading(self, card: Card, size: CardSize, paper: str) -> Iterator[_Layer]:
        rank, suit = self._rank_and_suit(card, _sheet(size), paper)
        margin = MARGINS[size]
        yield _layer(rank, topleft=(margin, 3))
        if size == SMALL:
            yield _layer(suit, midbottom=(size.width - margin - 8, size.height - 3))
        else:
            yield _layer(suit, midright=(size.width - margin, 3 + rank.height // 2))

    def _body(self, card: Card, size: CardSize, paper: str) -> Iterator[_Layer]:
        sheet = _sheet(size)
        if size == LARGE and card != _ACE_OF_SPADES:
            yield _layer(sheet[f"panel-{paper}"])
        if card == JOKER:
            yield _layer(sheet["joker"])
            return
        rank, suit, colour = rank_of(card), SUITS[suit_of(card)], self._colour_name(card)
        ink = _INKS[paper][colour]
        if JACK <= rank <= KING:
            yield _layer(sheet[f"{RANKS[rank]}{suit}-{colour}"])
        elif size == SMALL:
            return
        elif card == _ACE_OF_SPADES:
            yield _layer(tinted(sheet["ace"], ink))
            yield _layer(sheet["ace-gilding"])
        elif size == LARGE and rank != ACE:
            yield from _pip_rows(sheet, rank, suit, ink)
        else:
            yield _layer(tinted(sheet[f"pip-{suit}"], ink))


def _pip_rows(sheet: Atlas, rank: int, suit: str, ink: Colour) -> Iterator[_Layer]:
    name, places = _PIPS[rank]
    pip = tinted(sheet[f"{name}-{suit}"], ink)
    for x, y in places:
        yield _layer(pip, center=(_PIP_MIDDLE[0] + x, _PIP_MIDDLE[1] + y))
