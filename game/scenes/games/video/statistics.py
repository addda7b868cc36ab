"""Video Poker's pages of the Statistics screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.rules.hands import Hand, hand_key
from game.rules.paytables import NOTHING, PayLine
from game.rules.purse import STARTING_CASH
from game.scenes.games.kind import Names, Page
from game.scenes.games.video.counted_lines import counted_lines, line_of_key
from game.scenes.games.video.goals import draw_ladder
from game.scenes.games.video.luck import luck_entries
from game.scenes.games.video.modes import title_of
from game.scenes.games.video.view import figures
from game.storage.fields import LIST_PLACES
from game.storage.tables import BUILT_IN, built_in, own_tables
from game.storage.video import Account, BigWin, Peak, VideoRecord, VideoStatistics
from game.text import printable
from game.ui.chart import draw_chart
from game.ui.fitting import shortened
from game.ui.layout import REST, centered, columns, rows
from game.ui.ledger import (
    Entry,
    bar_entries,
    draw_ledger,
    draw_ledger_panel,
    entry,
    over_chart,
    tightest_panel,
)
from game.ui.painter import Painter
from game.ui.places import draw_places
from game.ui.theme import UNIT
from game.ui.widgets import draw_titled_panel
from game.words import plural, tr, tr_as
from game.words.dates import date_words
from game.words.hands import hand_names
from game.words.numbers import cents, dollars, share_of
from game.words.pay_lines import line_names

_COMMON_HANDS = 12


def pages(record: VideoRecord, data_dir: Path) -> list[Page]:
    """Return all the pages. Each game's page is followed by those of its strategy card."""
    from game.scenes.games.video.school.pages import accuracy_pages

    found, accuracy = [], record.school.accuracy
    own = {mode: hand.pay_table for mode, hand in record.own.hands.items()}
    if record.own.statistics.keys() - own.keys():  # a game that was played has no last hand
        own = own_tables(data_dir).tables | own
    for page in _game_pages(record, {mode: table.title for mode, table in own.items()}):
        table = built_in(page.key) if page.key in BUILT_IN else own.get(page.key)
        found += [page, *accuracy_pages(data_dir, page, table, accuracy.get(page.key, {}))]
    return found


def _game_pages(record: VideoRecord, titles: dict[str, str]) -> list[Page]:
    """Return the totals, the records and each game's page. A player's own game has one once it is played."""
    own = record.own
    return [
        Page("total", tr("All games"), partial(_draw, record.total, record.cash, ())),
        Page("records", tr("Records"), partial(_draw_records, record.wins, record.peaks)),
        Page("luck", tr("Luck and skill"), partial(_draw_luck, record)),
        *(
            Page(mode, title_of(table), partial(_draw, record.statistics_of(mode), record.cash, table.lines))
            for mode, table in zip(BUILT_IN, map(built_in, BUILT_IN), strict=True)
        ),
        *(
            Page(mode, shortened(titles.get(mode, printable(mode)), 120), partial(_draw, tally, own.cash, ()))
            for mode, tally in own.statistics.items()
        ),
    ]


def _accuracy(tally: VideoStatistics) -> list[Entry]:
    """Return the figures on mistakes. The playing screen omits them, as they would give advice away."""
    cost = cents(tally.mistake_cost) if tally.mistake_cost < 1000 else dollars(round(tally.mistake_cost))
    return [
        entry(tr("Best holds"), share_of(tally.judged - tally.mistakes, tally.judged)),
        Entry((tr("Mistakes cost"), tr_as("short for: Mistakes cost", "Mistakes")), cost),
    ]


def _draw(tally: VideoStatistics, cash: int, lines: Sequence[PayLine], painter: Painter, rect: Rect) -> None:
    top, chart = over_chart(rect, 14)
    left, right = columns(top, REST, REST)
    draw_ledger_panel(painter, left, tr("Hands and cash").upper(), figures(tally) + _accuracy(tally))
    made = [(line_names(line.pattern), tally.hands.get(hand_key(line.name), 0)) for line in lines]
    lost = hand_names(Hand.NOTHING), tally.hands.get(hand_key(NOTHING), 0)
    draw_ledger_panel(
        painter, right, tr("How often").upper(), bar_entries([*(made or _commonest(tally.hands)), lost])
    )
    draw_chart(painter, chart, tr("Cash, now {cash}", cash=dollars(cash)).upper(), tally.chart, dollars)


def _commonest(counts: Mapping[str, int]) -> list[tuple[Names, int]]:
    """Return the pay lines that were made, rarest first. Those that the page has no room for share a row."""
    made = sorted(counted_lines(counts).items(), key=lambda each: each[1])
    rare, common = made[:-_COMMON_HANDS], made[-_COMMON_HANDS:]
    common = common or [(line.pattern, 0) for line in built_in(BUILT_IN[0]).lines]
    named = [(line_names(line), count) for line, count in common]
    return [((tr("Rarer hands"),), sum(count for _, count in rare)), *named] if rare else named


def _names_of_key(key: str) -> Names:
    line = line_of_key(key)
    return line_names(line) if line else (printable(key),)


def _draw_luck(account: Account, painter: Painter, rect: Rect) -> None:
    """Draw luck and skill for the last sitting and for all, once there is one, and the ladder of goals."""
    last, every = account.last_sitting, account.outcome
    panels = [
        (plural("Last sitting, {count} deal", "Last sitting, {count} deals", last.deals), last),
        (plural("All sittings, {count} deal", "All sittings, {count} deals", every.deals), every),
    ] * bool(every.deals)
    rect = centered(rect, 320, 100 * (len(panels) + 1))
    *places, ladder = rows(rect, *[(rect.height - 4 * UNIT) * 5 // 16] * len(panels), REST)
    for place, (title, outcome) in zip(places, panels, strict=True):
        draw_ledger_panel(painter, place, title.upper(), luck_entries(outcome))
    draw_ladder(painter, ladder, account.climb)


def _draw_records(biggest: Sequence[BigWin], highest: Sequence[Peak], painter: Painter, rect: Rect) -> None:
    wins = [((dollars(win.amount),), _names_of_key(win.hand), (date_words(win.date),)) for win in biggest]
    tightest_list = tightest_panel(LIST_PLACES)
    if rect.width >= 400:
        first, second = columns(rect, rect.width * 3 // 5, REST)
    else:
        first, second = rows(rect, max(rect.height * 3 // 5, tightest_list), REST)
    draw_places(painter, first, tr("Biggest wins").upper(), wins, ("right", "left", "right"))
    peaks = [(dollars(peak.amount), date_words(peak.date)) for peak in highest]
    if second.height >= tightest_list:
        places = [((amount,), (date,)) for amount, date in peaks]
        draw_places(painter, second, tr("Highest cash").upper(), places, ("right", "right"))
        return
    room = draw_titled_panel(painter, second, tr("Highest cash").upper())
    draw_ledger(painter, room, [entry(date, amount) for amount, date in peaks])
    if not peaks:
        painter.text(tr("Nothing over {cash} yet", cash=dollars(STARTING_CASH)), room, painter.theme.dim)
