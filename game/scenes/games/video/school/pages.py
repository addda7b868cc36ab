"""Accuracy for each line of a game's strategy card, as pages of the Statistics screen."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeAlias

from pygame import Rect

from game.rules.hold_kinds import Kind
from game.rules.paytables import PayTable
from game.scenes.games.kind import Page
from game.ui.fitting import fitting, shortened
from game.ui.font import SMALL
from game.ui.layout import centered
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.painter import Painter
from game.words import tr
from game.words.numbers import per_cent
from game.words.strategy import headed_wordings

_LINES_A_PAGE = 16
_Line: TypeAlias = tuple[int, tuple[Kind, ...]]  # its number on the card, and its kinds of hold


def accuracy_pages(
    data_dir: Path, game: Page, pay_table: PayTable | None, accuracy: Mapping[str, tuple[int, int]]
) -> Iterator[Page]:
    """List the pages for the lines that have been played. `pay_table` is None if its file is gone."""
    for part, first in enumerate(range(0, len(accuracy), _LINES_A_PAGE), start=2):
        draw = partial(_draw, data_dir, pay_table, accuracy, first)
        yield Page(f"{game.key}/{part}", tr("{game}, {page}", game=game.title, page=part), draw)


def _draw(
    data_dir: Path,
    pay_table: PayTable | None,
    accuracy: Mapping[str, tuple[int, int]],
    first: int,
    painter: Painter,
    rect: Rect,
) -> None:
    lines, rect = _lines_by_key(data_dir, pay_table) if pay_table else {}, centered(rect, 400, rect.height)
    keys = [key for key in {**lines, **accuracy} if key in accuracy][first : first + _LINES_A_PAGE]
    entries = []
    for key in keys:
        right, met = accuracy[key]
        amount = f"{right}/{met}" if met < 100 else per_cent(100 * right // met)
        room = rect.width - SMALL.width(amount) - 14
        name = shortened(fitting(_names(pay_table, lines.get(key)), room), room)
        entries.append(Entry((name,), amount))
    draw_ledger_panel(painter, rect, tr("Best holds, by line of the card").upper(), entries)


def _names(pay_table: PayTable | None, line: _Line | None) -> list[str]:
    if pay_table is None or line is None:
        return [tr("A line of an earlier card")]
    number, kinds = line
    named = [tr("{number}. {line}", number=number, line=words) for words in headed_wordings(pay_table, kinds)]
    return [*named, tr("Line {number} of the strategy card", number=number)]


@lru_cache(maxsize=1)
def _lines_by_key(data_dir: Path, pay_table: PayTable) -> dict[str, _Line]:
    from game.storage.strategies import kept_strategy

    if (strategy := kept_strategy(data_dir, pay_table)) is None:
        return {}
    return {line.key: (number, line.kinds) for number, line in enumerate(strategy.full.lines, start=1)}
