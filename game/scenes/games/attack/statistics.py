"""Attack's pages of the Statistics screen, and its Best Score list."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.scenes.games.attack.words import TITLES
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
from game.words import tr, tr_as
from game.words.dates import date_words, short_date_words
from game.words.numbers import mean, per_cent


def pages(record: AttackRecord) -> list[Page]:
    return [Page(key, str(title), partial(_draw, record.statistics_of(key))) for key, title in TITLES.items()]


def draw_best_scores(
    painter: Painter, rect: Rect, scores: Sequence[BestScore], lit: int | None = None
) -> None:
    places = [
        [
            (f"{s.initials}*" if s.assisted else s.initials,),
            (str(s.score),),
            (str(s.switches),),
            (date_words(s.date), short_date_words(s.date)),
        ]
        for s in scores
    ]
    marked = any(score.assisted for score in scores)
    title = tr("Best scores (* assisted)") if marked else tr("Best scores (and switches)")
    draw_places(painter, rect, title.upper(), places, ("left", "right", "right", "right"), lit)


def _draw(tally: AttackStatistics, painter: Painter, rect: Rect) -> None:
    top, bottom = over_chart(rect, LIST_PLACES)
    left_width = max(144, rect.width // 2)
    best, hands = columns(top, left_width, REST)
    chart, summary = columns(bottom, left_width, REST)
    draw_best_scores(painter, best, tally.best)
    draw_hands_made(painter, hands, tally.hands)
    draw_chart(painter, chart, tr("Share of the best").upper(), tally.recent, per_cent)
    totals = _figures(tally)
    if summary.height >= tightest_panel(len(totals)):
        draw_ledger_panel(painter, summary, tr("Totals").upper(), totals)
    else:
        painter.panel(summary)
        draw_ledger(painter, inset(summary, 2), totals)


def _figures(tally: AttackStatistics) -> list[Entry]:
    return [
        entry(tr("Games"), tally.games),
        Entry((tr("Average round"), tr("Per round")), mean(tally.points, tally.rounds)),
        Entry(
            (tr("Average switches"), tr_as("short for Average switches", "Switches")),
            mean(tally.switches, tally.rounds),
        ),
        entry(tr("Stars"), tally.stars),
    ]
