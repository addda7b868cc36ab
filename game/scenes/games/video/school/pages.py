"""Accuracy for each line of a game's strategy card, as pages of the Statistics screen."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect

from game.rules.paytables import PayTable
from game.scenes.games.kind import Page
from game.scenes.games.video.hold_view import fitted_line
from game.ui.font import SMALL
from game.ui.layout import centered
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.painter import Painter

_LINES_A_PAGE = 16


def accuracy_pages(
    data_dir: Path, game: Page, table: PayTable | None, accuracy: Mapping[str, tuple[int, int]]
) -> Iterator[Page]:
    """For the lines that have been met. `table` is None if it is known no more."""
    for part, first in enumerate(range(0, len(accuracy), _LINES_A_PAGE), start=2):
        draw = partial(_draw, data_dir, table, accuracy, first)
        yield Page(f"{game.key}/{part}", f"{game.title}, {part}", draw)


def _draw(
    data_dir: Path,
    table: PayTable | None,
    accuracy: Mapping[str, tuple[int, int]],
    first: int,
    painter: Painter,
    rect: Rect,
) -> None:
    words, rect = _line_words(data_dir, table) if table else {}, centered(rect, 400, rect.height)
    keys = [key for key in {**words, **accuracy} if key in accuracy][first : first + _LINES_A_PAGE]
    entries = []
    for key in keys:
        right, met = accuracy[key]
        amount = f"{right}/{met}" if met < 100 else f"{100 * right // met}%"
        name = fitted_line(words.get(key, "A line of an earlier card"), rect.width - SMALL.width(amount) - 14)
        entries.append(Entry((name,), amount))
    draw_ledger_panel(painter, rect, "RIGHT, BY LINE OF THE STRATEGY CARD", entries)


@lru_cache(maxsize=1)
def _line_words(data_dir: Path, table: PayTable) -> dict[str, str]:
    from game.storage.strategies import kept_strategy

    if (strategy := kept_strategy(data_dir, table)) is None:
        return {}
    card = strategy.full
    return {line.key: f"{number + 1}. {card.text(number)}" for number, line in enumerate(card.lines)}
