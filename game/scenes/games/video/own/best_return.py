"""A table's return under best play: kept from before, or worked out in the background."""

from pygame import Rect

from game.rules.paytables import PayTable
from game.scenes.games.video.table_job import TableJob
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


class BestReturn(TableJob[float]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, kept_return, work_out_return)

    @property
    def suffix(self) -> str:
        """For the table's title."""
        return "" if self.result is None else f", {return_words(self.result)}"

    def paint(self, painter: Painter, rect: Rect) -> None:
        """A bar, while the work goes on."""
        if self._job:
            draw_meter(painter, rect, round(self.progress, 2), MINT, NAVY)
