"""What each way to play adds to the screen."""

from typing import NamedTuple

from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.reserve import RESERVE, Reserve
from game.rules.solitaire.shuffle import Shuffle
from game.rules.solitaire.waste import DISCARD, Waste
from game.scenes.games.solitaire.layout import Panel
from game.words import Phrase, later


class Variation(NamedTuple):
    tip: Phrase
    panel: Panel = Panel.NONE
    put_aside: Move | None = None  # the move that dropping the card on the pile, or on its button, makes


_VARIATIONS = {
    Solitaire: Variation(later("Make a poker hand in every row and column")),
    Waste: Variation(later("You may discard five cards"), Panel.WASTE, DISCARD),
    Reserve: Variation(later("Five cards may wait in the reserve"), Panel.RESERVE, RESERVE),
    Shuffle: Variation(later("Switch any cards, then choose Done")),
}


def variation_of(game: Solitaire) -> Variation:
    return _VARIATIONS[type(game)]
