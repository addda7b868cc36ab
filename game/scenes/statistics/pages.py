"""The pages of the Statistics screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.hands import SCORING_HANDS
from game.rules.paytables import NOTHING, PAY_TABLES
from game.scenes.catalog import GAMES
from game.scenes.statistics import figures
from game.storage.fields import LIST_PLACES
from game.storage.profile import GameName, Profile
from game.ui.chart import draw_chart
from game.ui.layout import REST, clamp, columns, inset, rows
from game.ui.ledger import (
    TIGHTEST_ROW,
    count_entries,
    draw_hands_made,
    draw_ledger,
    draw_ledger_panel,
    entry,
)
from game.ui.painter import Painter
from game.ui.places import draw_best_scores, draw_places
from game.ui.widgets import draw_titled_panel
from game.ui.words import dollars, hand_names

_PANEL_TRIM = 15  # a titled panel's heading and foot
_COMMON_HANDS = 12


class Page(NamedTuple):
    game: GameName
    mode: str
    title: str
    draw: Callable[[Painter, Rect, Profile], None]


def all_pages() -> list[Page]:
    def each_mode(game: GameName, draw: Callable[[str, Painter, Rect, Profile], None]) -> list[Page]:
        return [Page(game, mode, title, partial(draw, mode)) for mode, title in GAMES[game].modes.items()]

    return [
        *each_mode("solitaire", _solitaire),
        Page("video", "total", "All games", partial(_video, "")),
        Page("video", "records", "Records", _video_records),
        *each_mode("video", _video),
        *each_mode("attack", _attack),
    ]


def _over_chart(rect: Rect, lines: int) -> list[Rect]:
    """Room for this many lines, and the rest for a chart."""
    return rows(
        rect, clamp(rect.height * 2 // 3, lines * TIGHTEST_ROW + _PANEL_TRIM, lines * 15 + _PANEL_TRIM), REST
    )


def _solitaire(mode: str, painter: Painter, rect: Rect, profile: Profile) -> None:
    tally = profile.solitaire.statistics_of(mode)
    top, chart = _over_chart(rect, len(SCORING_HANDS))
    left, right = columns(top, REST, REST)
    draw_ledger_panel(painter, left, "SCORES", figures.solitaire_figures(tally))
    draw_hands_made(painter, right, tally.hands)
    draw_chart(painter, chart, "RECENT SCORES", tally.recent)


def _video(mode: str, painter: Painter, rect: Rect, profile: Profile) -> None:
    tally = profile.video.statistics_of(mode) if mode else profile.video.total
    if mode:
        names = [line.name for line in PAY_TABLES[mode].lines] + [NOTHING]
        counts = tally.hands
    else:
        names, counts = _commonest(tally.hands)
    top, chart = _over_chart(rect, 14)
    left, right = columns(top, REST, REST)
    draw_ledger_panel(
        painter, left, "HANDS AND CASH", figures.video_figures(tally) + figures.accuracy_figures(tally)
    )
    draw_ledger_panel(painter, right, "HOW OFTEN", count_entries(names, counts))
    draw_chart(painter, chart, f"CASH, NOW {dollars(profile.video.cash)}", tally.chart, "${:,}")


def _commonest(counts: dict[str, int]) -> tuple[list[str], dict[str, int]]:
    """The seven games have more kinds of hand than a page has lines, so the rarest share one."""
    known = [line.name for table in PAY_TABLES.values() for line in table.lines]
    names = sorted((name for name in counts if name in known), key=counts.__getitem__)
    rare, names = names[:-_COMMON_HANDS], names[-_COMMON_HANDS:] or known[:9]
    merged = {**counts, "rarer hands": sum(counts[name] for name in rare)}
    return ["rarer hands"] * bool(rare) + names + [NOTHING], merged


def _video_records(painter: Painter, rect: Rect, profile: Profile) -> None:
    wins = [((dollars(w.amount),), hand_names(w.hand), (str(w.date),)) for w in profile.video.wins]
    tightest_list = LIST_PLACES * TIGHTEST_ROW + _PANEL_TRIM
    if rect.width >= 400:
        first, second = columns(rect, rect.width * 3 // 5, REST)
    else:
        first, second = rows(rect, max(rect.height * 3 // 5, tightest_list), REST)
    draw_places(painter, first, "BIGGEST WINS", wins, ("right", "left", "right"))
    peaks = [(dollars(peak.amount), str(peak.date)) for peak in profile.video.peaks]
    if second.height >= tightest_list:
        places = [((amount,), (date,)) for amount, date in peaks]
        draw_places(painter, second, "HIGHEST CASH", places, ("right", "right"))
        return
    room = draw_titled_panel(painter, second, "HIGHEST CASH")
    draw_ledger(painter, room, [entry(date, amount) for amount, date in peaks])
    if not peaks:
        painter.text("Nothing over $100 yet", room, painter.theme.dim)


def _attack(mode: str, painter: Painter, rect: Rect, profile: Profile) -> None:
    tally = profile.attack.statistics_of(mode)
    top, bottom = _over_chart(rect, LIST_PLACES)
    left_width = max(144, rect.width // 2)
    best, hands = columns(top, left_width, REST)
    chart, summary = columns(bottom, left_width, REST)
    draw_best_scores(painter, best, tally.best)
    draw_hands_made(painter, hands, tally.hands)
    draw_chart(painter, chart, "SHARE OF THE BEST", tally.recent, "{}%")
    totals = figures.attack_figures(tally)
    if summary.height >= len(totals) * TIGHTEST_ROW + _PANEL_TRIM:
        draw_ledger_panel(painter, summary, "TOTALS", totals)
    else:
        painter.panel(summary)
        draw_ledger(painter, inset(summary, 2), totals)
