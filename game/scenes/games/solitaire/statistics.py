"""Solitaire's pages of the Statistics screen."""

from functools import partial

from pygame import Rect

from game.rules.hands import SCORING_HANDS
from game.rules.solitaire import MODES
from game.scenes.games.kind import Page
from game.scenes.games.solitaire.rival import mood
from game.scenes.games.solitaire.words import mode_name
from game.storage.solitaire import HeadToHead, SolitaireRecord, SolitaireStatistics
from game.ui.chart import draw_chart
from game.ui.fitting import fitting
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.ledger import Entry, draw_hands_made, draw_ledger, draw_ledger_panel, entry, over_chart
from game.ui.painter import Painter
from game.ui.rivals import RIVALS, portrait
from game.ui.theme import LINE, UNIT
from game.words import number, tr, tr_as
from game.words.numbers import mean


def pages(record: SolitaireRecord) -> list[Page]:
    by_mode = [Page(key, mode_name(key), partial(_draw, record.statistics_of(key))) for key in MODES]
    return [*by_mode, Page("rivals", tr("Rivals"), partial(_draw_rivals, record))]


def _draw_rivals(record: SolitaireRecord, painter: Painter, rect: Rect) -> None:
    boxes = [
        box
        for strip in rows(centered(rect, 420, 250), REST, REST, REST)
        for box in columns(strip, REST, REST)
    ]
    for (key, rival), box in zip(RIVALS.items(), boxes, strict=True):
        against = record.against(key)
        face = portrait(
            key, mood(against.wins - against.losses, True), large=box.width >= 150 and box.height >= 60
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
        draw_ledger(painter, ledger, outcome_entries(against))


def outcome_entries(record: HeadToHead) -> list[Entry]:
    return [entry(tr("Won"), record.wins), entry(tr("Drawn"), record.draws), entry(tr("Lost"), record.losses)]


def _draw(statistics: SolitaireStatistics, painter: Painter, rect: Rect) -> None:
    top, chart = over_chart(rect, len(SCORING_HANDS))
    left, right = columns(top, REST, REST)
    draw_ledger_panel(painter, left, tr("SCORES"), _figures(statistics))
    draw_hands_made(painter, right, statistics.hands)
    draw_chart(painter, chart, tr("RECENT SCORES"), statistics.recent)


def _figures(statistics: SolitaireStatistics) -> list[Entry]:
    return [
        entry(tr("Games"), statistics.games),
        entry(tr("High score"), statistics.high),
        entry(tr("Without help"), statistics.high_unassisted),
        entry(tr("Average"), mean(statistics.points, statistics.games)),
        entry(tr("In the last ten"), mean(sum(statistics.recent[-10:]), len(statistics.recent[-10:]))),
        Entry(
            (tr("Beat the computer"), tr_as("short for: Beat the computer", "Beat computer")),
            number(statistics.wins),
        ),
        entry(tr("Drew with it"), statistics.draws),
        entry(tr("Lost to it"), statistics.losses),
    ]
