"""Solitaire's pages of the Statistics screen."""

from functools import partial

from pygame import Rect

from game.rules.hands import SCORING_HANDS
from game.rules.solitaire import TABLES
from game.scenes.games.kind import Page
from game.storage.solitaire import SolitaireRecord, SolitaireStatistics
from game.ui.chart import draw_chart
from game.ui.layout import REST, columns
from game.ui.ledger import Entry, draw_hands_made, draw_ledger_panel, entry, over_chart
from game.ui.painter import Painter
from game.ui.words import mean


def pages(record: SolitaireRecord) -> list[Page]:
    return [
        Page(mode, table.title, partial(_draw, record.statistics_of(mode))) for mode, table in TABLES.items()
    ]


def _draw(tally: SolitaireStatistics, painter: Painter, rect: Rect) -> None:
    top, chart = over_chart(rect, len(SCORING_HANDS))
    left, right = columns(top, REST, REST)
    draw_ledger_panel(painter, left, "SCORES", _figures(tally))
    draw_hands_made(painter, right, tally.hands)
    draw_chart(painter, chart, "RECENT SCORES", tally.recent)


def _figures(tally: SolitaireStatistics) -> list[Entry]:
    return [
        entry("Games", tally.games),
        entry("High score", tally.high),
        entry("Unassisted", tally.high_unassisted),
        entry("Mean score", mean(tally.points, tally.games)),
        entry("Last ten", mean(sum(tally.recent[-10:]), len(tally.recent[-10:]))),
        Entry(("Beat the computer", "Beat computer"), f"{tally.wins:,}"),
        Entry(("Drew with it",), f"{tally.draws:,}"),
        Entry(("Lost to it",), f"{tally.losses:,}"),
    ]
