"""Poker Run's pages of the Statistics screen."""

from functools import partial

from pygame import Rect

from game.rules.run.charms import CHARMS
from game.scenes.games.kind import Page
from game.scenes.games.run.pictures import LARGE_CHARM, SMALL_CHARM, charm_picture
from game.storage.run import MODES, BestRun, RunRecord, RunStatistics
from game.ui.layout import REST, centered, centered_grid, rows
from game.ui.ledger import draw_ledger, draw_ledger_panel, entry
from game.ui.painter import Painter
from game.ui.widgets import draw_titled_panel
from game.words import tr


def pages(record: RunRecord) -> list[Page]:
    return [
        Page(key, tr("Level {level}", level=level), partial(_draw, record.statistics_of(key)))
        for key, level in MODES.items()
    ]


def _draw(tally: RunStatistics, painter: Painter, rect: Rect) -> None:
    top, bottom = rows(centered(rect, 360, 190), 66, REST)
    figures = [
        entry(tr("Runs begun"), tally.runs),
        entry(tr("Runs won"), tally.wins),
        entry(tr("Best grid"), tally.best_grid),
    ]
    draw_ledger_panel(painter, top, tr("RUNS"), figures)
    assisted = tally.best and tally.best.assisted
    room = draw_titled_panel(painter, bottom, tr("BEST RUN, ASSISTED") if assisted else tr("BEST RUN"))
    if tally.best:
        _draw_best(painter, room, tally.best)
    else:
        painter.text(tr("Finish a room to see it here"), room, painter.theme.dim)


def _draw_best(painter: Painter, rect: Rect, best: BestRun) -> None:
    figures, strip = rows(rect, 30, REST, gap=0)
    draw_ledger(painter, figures, [entry(tr("Rooms won"), best.rooms), entry(tr("Total score"), best.total)])
    charms = [key for key in best.charms if key in CHARMS]
    large = len(charms) * (LARGE_CHARM + 2) <= strip.width and strip.height >= LARGE_CHARM
    side = LARGE_CHARM if large else SMALL_CHARM
    charms = charms[: strip.width // (side + 2)]
    for key, place in zip(charms, centered_grid(strip, (len(charms), 1), (side, side), 2), strict=True):
        painter.blit(charm_picture(key, large=large), place.topleft)
