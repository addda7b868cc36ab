"""A pay table's return under best play, which is read from the disk or worked out in the background."""

from pygame import Rect

from game.rules.paytables import PayTable
from game.scenes.games.video.table_job import TableJob
from game.scenes.shell.context import Context
from game.storage.strategies import kept_return, work_out_return
from game.ui.painter import Painter
from game.ui.theme import MINT, NAVY
from game.ui.widgets import draw_meter
from game.words import tr
from game.words.numbers import per_cent


def return_words(percent: float) -> str:
    return per_cent(percent, 2 if percent < 1000 else 0)


def kept_words(context: Context, table: PayTable | None) -> str:
    """Return a pay table's return in words if it has been worked out, and otherwise nothing."""
    percent = kept_return(context.data_dir, table) if table else None
    return "" if percent is None else return_words(percent)


class BestReturn(TableJob[float]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, kept_return, work_out_return)

    @property
    def suffix(self) -> str:
        """The return as it follows the game's title, once it is known."""
        # Translators: this follows a game's title, as in "Corner bar, 98.39%".
        return "" if self.result is None else tr(", {percent}", percent=return_words(self.result))

    @property
    def working(self) -> bool:
        return self._job is not None

    def paint(self, painter: Painter, rect: Rect) -> None:
        """Draw a progress bar of the work."""
        draw_meter(painter, rect, round(self.progress, 2), MINT, NAVY)
