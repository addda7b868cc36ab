"""Solitaire's pages of the Statistics screen."""

from functools import partial

from pygame import Rect

from game.rules.hands import SCORING_HANDS
from game.rules.solitaire import MODES
from game.scenes.games.kind import Page
from game.scenes.games.solitaire.rival import mood
from game.storage.solitaire import Meetings, SolitaireRecord, SolitaireStatistics
from game.ui.chart import draw_chart
from game.ui.fitting import fitting
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.ledger import Entry, draw_hands_made, draw_ledger, draw_ledger_panel, entry, over_chart
from game.ui.painter import Painter
from game.ui.rivals import RIVALS, portrait
from game.ui.theme import LINE, UNIT
from game.words.numbers import mean


def pages(record: SolitaireRecord) -> list[Page]:
    by_mode = [
        Page(key, mode.title, partial(_draw, record.statistics_of(key))) for key, mode in MODES.items()
    ]
    return [*by_mode, Page("rivals", "Rivals", partial(_draw_rivals, record))]


def _draw_rivals(record: SolitaireRecord, painter: Painter, rect: Rect) -> None:
    boxes = [
        box
        for strip in rows(centered(rect, 420, 250), REST, REST, REST)
        for box in columns(strip, REST, REST)
    ]
    for (number, rival), box in zip(RIVALS.items(), boxes, strict=True):
        met = record.against(number)
        face = portrait(
            number, mood(met.wins - met.losses, True), large=box.width >= 150 and box.height >= 60
        )
        place, words = columns(inset(box, UNIT), face.width, REST)
        name, ledger = rows(centered(words, words.width, 48), LINE, REST, gap=0)
        painter.panel(box)
        painter.blit_centered(face, place.center)
        painter.text(
            fitting((str(rival.title), str(rival.name)), name.width - 2),
            inset(name, 2, 0),
            painter.theme.dim,
            "left",
        )
        draw_ledger(painter, ledger, meeting_entries(met))


def meeting_entries(met: Meetings) -> list[Entry]:
    return [entry("Won", met.wins), entry("Drawn", met.draws), entry("Lost", met.losses)]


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
        entry("Drew with it", tally.draws),
        entry("Lost to it", tally.losses),
    ]
