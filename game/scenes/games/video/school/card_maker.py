"""Has the strategy card of a player's own table made, while play goes on."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.thinker import LongWork
from game.rules.paytables import PayTable
from game.scenes.games.video.table_job import TableJob

if TYPE_CHECKING:
    from game.advice.video.card import Strategy


class CardMaker(TableJob["Strategy"]):
    def kept(self, folder: Path, table: PayTable) -> "Strategy | None":
        from game.storage.strategies import kept_strategy

        return kept_strategy(folder, table)

    def work_out(self, folder: Path, table: PayTable) -> LongWork["Strategy"]:
        from game.storage.strategies import work_out_strategy

        return work_out_strategy(folder, table)
