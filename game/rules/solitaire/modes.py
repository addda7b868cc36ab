"""The ways to play: the standard game on each score table, and the variations."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.scoring import TABLES, ScoreTable
from game.rules.solitaire.reserve import Reserve
from game.rules.solitaire.shuffle import Shuffle
from game.rules.solitaire.standard import Solitaire
from game.rules.solitaire.waste import Waste


class SolitaireMode(NamedTuple):
    table: ScoreTable
    rules: type[Solitaire] = Solitaire

    def dealt(self, deal: int, top: Sequence[Card] = ()) -> Solitaire:
        return self.rules.dealt(self.table, deal, top)


MODES = {mode: SolitaireMode(table) for mode, table in TABLES.items()} | {
    "waste": SolitaireMode(TABLES["american"], Waste),
    "reserve": SolitaireMode(TABLES["american"], Reserve),
    "shuffle": SolitaireMode(TABLES["american"], Shuffle),
}
