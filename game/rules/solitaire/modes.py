"""The ways to play: the standard game on each table, and the variations."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.scoring import TABLES, ScoreTable
from game.rules.solitaire.reserve import Reserve
from game.rules.solitaire.shuffle import Shuffle
from game.rules.solitaire.standard import Solitaire
from game.rules.solitaire.waste import Waste


class SolitaireMode(NamedTuple):
    title: str
    table: ScoreTable
    rules: type[Solitaire] = Solitaire

    def dealt(self, deal: int, top: Sequence[Card] = ()) -> Solitaire:
        return self.rules.dealt(self.table, deal, top)


MODES = {mode: SolitaireMode(table.title, table) for mode, table in TABLES.items()} | {
    "waste": SolitaireMode("Waste", TABLES["american"], Waste),
    "reserve": SolitaireMode("Reserve", TABLES["american"], Reserve),
    "shuffle": SolitaireMode("Shuffle", TABLES["american"], Shuffle),
}
