"""Video Poker's pages of the Statistics screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.rules.hands import hand_key
from game.rules.paytables import NOTHING, PATTERNS, PayLine
from game.scenes.games.kind import Page
from game.scenes.games.video.view import figures
from game.storage.fields import LIST_PLACES
from game.storage.tables import BUILT_IN, built_in
from game.storage.video import BigWin, Peak, VideoRecord, VideoStatistics
from game.text import printable
from game.ui.chart import draw_chart
from game.ui.fitting import shortened
from game.ui.layout import REST, columns, rows
from game.ui.ledger import (
    Entry,
    bar_entries,
    count_entries,
    draw_ledger,
    draw_ledger_panel,
    entry,
    over_chart,
    tightest_panel,
)
from game.ui.painter import Painter
from game.ui.places import draw_places
from game.ui.widgets import draw_titled_panel
from game.ui.words import hand_names
from game.words.numbers import cents, dollars, percent

_COMMON_HANDS = 12
_LINE_NAMES = {hand_key(name): name for name in PATTERNS}


def pages(record: VideoRecord, data_dir: Path) -> list[Page]:
    """Each game's page is followed by those of its strategy card."""
    from game.scenes.games.video.school.pages import accuracy_pages

    found, accuracy = [], record.school.accuracy
    for page in _game_pages(record):
        last = record.own.hands.get(page.key)
        table = built_in(page.key) if page.key in BUILT_IN else last.pay_table if last else None
        found += [page, *accuracy_pages(data_dir, page, table, accuracy.get(page.key, {}))]
    return found


def _game_pages(record: VideoRecord) -> list[Page]:
    """A table of the player's own has a page once it has been played, and keeps it when its file has gone."""
    own = record.own
    titles = {mode: hand.pay_table.title for mode, hand in own.hands.items()}
    return [
        Page("total", "All games", partial(_draw, record.total, record.cash, ())),
        Page("records", "Records", partial(_draw_records, record.wins, record.peaks)),
        *(
            Page(mode, table.title, partial(_draw, record.statistics_of(mode), record.cash, table.lines))
            for mode, table in zip(BUILT_IN, map(built_in, BUILT_IN), strict=True)
        ),
        *(
            Page(mode, shortened(titles.get(mode, printable(mode)), 120), partial(_draw, tally, own.cash, ()))
            for mode, tally in own.statistics.items()
        ),
    ]


def _accuracy(tally: VideoStatistics) -> list[Entry]:
    """Kept off the playing screen, where a change in them would give advice away."""
    cost = cents(tally.mistake_cost) if tally.mistake_cost < 1000 else dollars(round(tally.mistake_cost))
    return [
        entry("Accuracy", percent(tally.judged - tally.mistakes, tally.judged)),
        Entry(("Mistakes cost", "Mistakes"), cost),
    ]


def _draw(tally: VideoStatistics, cash: int, lines: Sequence[PayLine], painter: Painter, rect: Rect) -> None:
    top, chart = over_chart(rect, 14)
    left, right = columns(top, REST, REST)
    draw_ledger_panel(painter, left, "HANDS AND CASH", figures(tally) + _accuracy(tally))
    names = [*(line.name for line in lines), NOTHING]
    counts = count_entries(names, tally.hands) if lines else _commonest(tally.hands)
    draw_ledger_panel(painter, right, "HOW OFTEN", counts)
    draw_chart(painter, chart, f"CASH, NOW {dollars(cash)}", tally.chart, dollars)


def _commonest(counts: Mapping[str, int]) -> Sequence[Entry]:
    """The games have more kinds of hand than a page has lines, so the rarest share one."""
    made = sorted(
        ((_LINE_NAMES[key], n) for key, n in counts.items() if key in _LINE_NAMES), key=lambda each: each[1]
    )
    rare, common = made[:-_COMMON_HANDS], made[-_COMMON_HANDS:]
    common = common or [(line.name, 0) for line in built_in(BUILT_IN[0]).lines]
    named = [(hand_names(name), n) for name, n in (*common, (NOTHING, counts.get(hand_key(NOTHING), 0)))]
    return bar_entries([(("Rarer hands",), sum(n for _, n in rare)), *named] if rare else named)


def _draw_records(biggest: Sequence[BigWin], highest: Sequence[Peak], painter: Painter, rect: Rect) -> None:
    wins = [
        ((dollars(w.amount),), hand_names(_LINE_NAMES.get(w.hand, w.hand)), (str(w.date),)) for w in biggest
    ]
    tightest_list = tightest_panel(LIST_PLACES)
    if rect.width >= 400:
        first, second = columns(rect, rect.width * 3 // 5, REST)
    else:
        first, second = rows(rect, max(rect.height * 3 // 5, tightest_list), REST)
    draw_places(painter, first, "BIGGEST WINS", wins, ("right", "left", "right"))
    peaks = [(dollars(peak.amount), str(peak.date)) for peak in highest]
    if second.height >= tightest_list:
        places = [((amount,), (date,)) for amount, date in peaks]
        draw_places(painter, second, "HIGHEST CASH", places, ("right", "right"))
        return
    room = draw_titled_panel(painter, second, "HIGHEST CASH")
    draw_ledger(painter, room, [entry(date, amount) for amount, date in peaks])
    if not peaks:
        painter.text("Nothing over $100 yet", room, painter.theme.dim)
