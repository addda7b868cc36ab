"""Poker Run's pages of the shelf: the charms that the player has won with, and each level's best run."""

from collections.abc import Mapping
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from game.rules.run.charms import CHARMS
from game.rules.run.ruleset import Held
from game.scenes.games.run.pictures import LARGE_CHARM, SMALL_CHARM, charm_picture
from game.scenes.games.shelf_page import Exhibit, ShelfPage
from game.storage.run import MODES, BestRun, RunRecord
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, grid, inset, rows
from game.ui.painter import Painter
from game.ui.pictures import emblem
from game.ui.theme import GOLD, LINE, UNIT
from game.words import number, plural, tr, tr_as
from game.words.charms import charm_name, charm_sentence, family_name

_CHARMS_IN_A_ROW = 9
_HOLLOW, _HOLLOW_RIM = (0, 0, 0, 110), (255, 255, 255, 60)


def pages(record: RunRecord) -> list[ShelfPage]:
    return [_charms_page(record), _runs_page(record)]


def _charms_page(record: RunRecord) -> ShelfPage:
    charms = [_charm(key, key in record.won_with) for key in CHARMS]
    won = sum(charm.won for charm in charms)
    return ShelfPage(
        "charms",
        tr("Charms"),
        plural("{won} of {count} charm", "{won} of {count} charms", len(charms), won=won),
        [charms[first : first + _CHARMS_IN_A_ROW] for first in range(0, len(charms), _CHARMS_IN_A_ROW)],
        tr("Win a Poker Run with it to keep it here"),
    )


def _charm(key: str, won: bool) -> Exhibit:
    pictures = tuple(charm_picture(key, large=large) for large in (True, False))
    return Exhibit(
        f"charm-{key}",
        charm_name(key),
        family_name(key),
        charm_sentence(Held(key, 1)),
        tr("You have won with it") if won else tr("No win with it yet"),
        won,
        pictures if won else tuple(map(_hollow, pictures)),
    )


@cache
def _hollow(picture: Surface) -> Surface:
    """Return the empty place that a charm would fill: its shape, dark, with a faint rim."""
    shape = pygame.mask.from_surface(picture)
    inside = shape.copy()
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = inside.overlap_mask(shape, step)
    rim = shape.to_surface(setcolor=_HOLLOW_RIM, unsetcolor=(0, 0, 0, 0))
    return inside.to_surface(rim, setcolor=_HOLLOW, unsetcolor=None)


def _runs_page(record: RunRecord) -> ShelfPage:
    runs = {mode: _run(record, mode) for mode in MODES}
    best = {run.id: record.statistics_of(mode).best for mode, run in runs.items()}
    won = sum(run.won for run in runs.values())
    return ShelfPage(
        "runs",
        tr_as("the best of Poker Run", "Runs"),
        plural("{won} of {count} level won", "{won} of {count} levels won", len(runs), won=won),
        [[run] for run in runs.values()],
        tr("Win every room of a Poker Run at this level"),
        partial(_draw_run, best),
    )


def _run(record: RunRecord, mode: str) -> Exhibit:
    tally, level = record.statistics_of(mode), MODES[mode]
    won = tally.wins > 0 or level <= record.levels_won
    if best := tally.best:
        total = number(best.total)
        words = plural(
            "Your best run won {count} room, and scored {total}.",
            "Your best run won {count} rooms, and scored {total}.",
            best.rooms,
            total=total,
        )
    elif record.is_open(mode):
        words = tr("Your best run at this level will stand here.")
    else:
        words = tr("Win level {level} with no hint to open it.", level=level - 1)
    standing = tr_as("a level of Poker Run", "Won") if won else tr("Not won yet")
    return Exhibit(
        f"best-{mode}",
        tr("Level {level}", level=level),
        tr("Poker Run"),
        words,
        tr("{standing}, assisted", standing=standing) if best and best.assisted else standing,
        won,
        (emblem(RunRecord.name),),
    )


def _draw_run(runs: Mapping[str, BestRun | None], painter: Painter, rect: Rect, shown: Exhibit) -> None:
    """Draw a level's name and best score, and beside them as many of that run's charms as fit."""
    best, dim = runs[shown.id], painter.theme.dim
    words, strip = columns(inset(rect, UNIT, 0), SMALL.width(f"{shown.title} ★") + 2 * UNIT, REST)
    name, score = rows(centered(words, words.width, 2 * LINE), LINE, LINE, gap=0)
    title = f"{shown.title} ★" if shown.won else shown.title
    painter.text(title, name if best else words, GOLD if shown.won else None if best else dim, "left")
    if best is None:
        return
    if SMALL.width(number(best.total)) <= score.width:
        painter.text(number(best.total), score, dim, "left")
    charms = [key for key in best.charms if key in CHARMS]
    large = len(charms) * (LARGE_CHARM + 2) <= strip.width and strip.height >= LARGE_CHARM
    side = LARGE_CHARM if large else SMALL_CHARM
    charms = charms[: strip.width // (side + 2)]
    places = grid((strip.x, strip.centery - side // 2), (len(charms), 1), (side, side), 2)
    painter.blits(
        (charm_picture(key, large=large), place.topleft) for key, place in zip(charms, places, strict=True)
    )
