"""Court cards, the joker and the ace of spades."""

from pygame import Surface

from build.art.pixels import place
from build.art.stock import suit_mark
from game.rules.cards import SUITS
from game.ui.atlas import clear_surface
from game.ui.cardart import FOUR_COLOURS, SMALL, TWO_COLOURS, CardSize


def courts(size: CardSize) -> dict[str, Surface]:
    pictures = {"joker": clear_surface(size)}
    for colours in (TWO_COLOURS, FOUR_COLOURS):
        for suit, colour in zip(SUITS, colours, strict=True):
            for rank in "JQK":
                picture = pictures[f"{rank}{suit}-{colour}"] = clear_surface(size)
                if size != SMALL:
                    place(picture, suit_mark(suit, 23), center=(size.width // 2, size.height * 2 // 3))
    return pictures


def ace_of_spades(size: CardSize, row: int) -> dict[str, Surface]:
    spade = place(clear_surface(size), suit_mark("s", 23), center=(size.width // 2, row))
    return {"ace": spade, "ace-gilding": clear_surface(size)}
