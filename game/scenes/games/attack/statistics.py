"""Attack's pages of the Statistics screen, and its Best Score list."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.attack import MODES
from game.scenes.games.kind import Page
from game.storage.attack import AttackRecord, AttackStatistics, BestScore
from game.storage.fields import LIST_PLACES
from game.ui.chart import draw_chart
from game.ui.layout import REST, columns, inset
from game.ui.ledger import (
    Entry,
    draw_hands_made,
    draw_ledger,
    draw_ledger_panel,
    entry,
    over_chart,
    tightest_panel,
)
from game.ui.painter import Painter
from game.ui.places import draw_places
from game.words.numbers import mean, per_cent


def pages(record: AttackRecord) -> list[Page]:
    return [Page(key, mode.title, partial(_draw, record.statistics_of(key))) for key, mode in MODES.items()]


def draw_best_scores(
    painter: Painter, rect: Rect, scores: Sequence[BestScore], lit: int | None = None
) -> None:
    places = [
        [
            (s.initials + "*" * s.assisted,),
            (str(s.score),),
            (str(s.switches),),
            (str(s.date), str(s.date)[2:]),
        ]
        for s in scores
    ]
    marked = any(score.assisted for score in scores)
    title = "BEST SCORES (* ASSISTED)" if marked else "BEST SCORES (AND SWITCHES)"
    draw_places(painter, rect, title, places, ("left", "right", "right", "right"), lit)


def _draw(tally: AttackStatistics, painter: Painter, rect: Rect) -> None:
    top, bottom = over_chart(rect, LIST_PLACES)
    left_width = max(144, rect.width // 2)
    best, hands = columns(top, left_width, REST)
    chart, summary = columns(bottom, left_width, REST)
    draw_best_scores(painter, best, tally.best)
    draw_hands_made(painter, hands, tally.hands)
    draw_chart(painter, chart, "SHARE OF THE BEST", tally.recent, per_cent)
    totals = _figures(tally)
    if summary.height >= tightest_panel(len(totals)):
        draw_ledger_panel(painter, summary, "TOTALS", totals)
    else:
        painter.panel(summary)
        draw_ledger(painter, inset(summary, 2), totals)


def _figures(tally: AttackStatistics) -> list[Entry]:
    return [
        entry("Games", tally.games),
        Entry(("Mean round", "Per round"), mean(tally.points, tally.rounds)),
        Entry(("Mean switches", "Switches"), mean(tally.switches, tally.rounds)),
        entry("Stars", tally.stars),
    ]
