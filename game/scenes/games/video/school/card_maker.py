"""Has the strategy card of a player's own table made, while play goes on."""

from typing import TYPE_CHECKING

from game.engine.thinker import Job
from game.rules.paytables import PayTable
from game.scenes.shell.context import Context
from game.storage.tables import BUILT_IN

if TYPE_CHECKING:
    from game.advice.video.card import Strategy


class CardMaker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._table: PayTable | None = None
        self._strategy: Strategy | None = None
        self._job: Job | None = None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def prepare(self, table: PayTable) -> None:
        if table.mode not in BUILT_IN:
            self.strategy(table)

    def strategy(self, table: PayTable) -> "Strategy | None":
        """None until it has been made. The first call for a table starts the work."""
        if table != self._table:
            from game.storage.strategies import kept_strategy, work_out_strategy

            self.stop()
            folder = self._context.data_dir
            self._table, self._strategy = table, kept_strategy(folder, table)
            if self._strategy is None:
                self._job = self._context.thinker.submit(self, work_out_strategy(folder, table), self._take)
        return self._strategy

    def stop(self) -> None:
        self._context.thinker.cancel(self)
        self._table = self._job = None

    def _take(self, strategy: "Strategy") -> None:
        self._strategy = strategy
