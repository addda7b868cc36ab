"""A table's return under best play: kept from before, or worked out in the background."""

from pygame import Rect

from game.engine.thinker import Job
from game.rules.paytables import PayTable
from game.scenes.shell.context import Context
from game.storage.strategies import kept_return, work_out_return
from game.ui.painter import Painter
from game.ui.theme import MINT, NAVY
from game.ui.widgets import draw_meter


def return_words(percent: float) -> str:
    return f"{percent:,.{2 if percent < 1000 else 0}f}%"


def kept_words(context: Context, table: PayTable | None) -> str:
    percent = kept_return(context.data_dir, table) if table else None
    return "" if percent is None else return_words(percent)


class BestReturn:
    """Follows one table at a time. Its screen must `stop` it on closing."""

    def __init__(self, context: Context) -> None:
        self._thinker, self._folder = context.thinker, context.data_dir
        self._table: PayTable | None = None
        self.percent: float | None = None
        self._job: Job | None = None

    @property
    def suffix(self) -> str:
        """For the table's title."""
        return "" if self.percent is None else f", {return_words(self.percent)}"

    def follow(self, table: PayTable) -> None:
        if table != self._table:
            self.stop()
            self._table, self.percent = table, kept_return(self._folder, table)
            if self.percent is None:
                self._job = self._thinker.submit(self, work_out_return(self._folder, table), self._found)

    def stop(self) -> None:
        self._thinker.cancel(self)
        self._job = None

    def _found(self, percent: float) -> None:
        self.percent, self._job = percent, None

    def paint(self, painter: Painter, rect: Rect) -> None:
        """A bar, while the work goes on."""
        if self._job:
            draw_meter(painter, rect, round(self._job.progress, 2), MINT, NAVY)
