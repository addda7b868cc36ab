"""How a room ended: the host's word on a panel over the grid."""

from collections.abc import Iterator

from pygame import Rect

from game.cues import Cue
from game.rules.run.game import Run
from game.rules.run.rooms import host_of
from game.scenes.games.button import Button
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.headline import draw_headline
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.motion import Beat, Motion, portion
from game.ui.painter import Painter
from game.ui.remark import Remark
from game.ui.rivals import RIVALS, SMALL_PORTRAIT, Mood, portrait
from game.ui.theme import CORAL, CREAM, GOLD, INK, UNIT
from game.ui.widgets import draw_paragraph
from game.words import number, plural, tr, tr_as

VERDICT = "verdict"
_SIZE = (200, 140)


def verdict_beats(run: Run) -> Iterator[Beat]:
    yield Beat("pause", 16)
    yield Beat(VERDICT, 30, Cue.WIN if run.passed else Cue.LOSE)


def verdict_button(grid: Rect) -> Rect:
    return _places(grid)[-1]


def draw_verdict(painter: Painter, grid: Rect, run: Run, button: Button, motion: Motion) -> None:
    panel, headline, host, news, place = _places(grid)
    progress, remark = motion.progress(VERDICT), host_remark(run)
    painter.cover(panel)
    painter.caption(panel, heard=Heard.ALWAYS)
    with painter.shifted(*landing((0, -12), (0, 0), portion(progress, 0, 0.3))):
        painter.panel(panel, INK, GOLD if run.passed else CORAL)
        draw_headline(
            painter,
            headline,
            tr_as("a room", "Passed") if run.passed else tr_as("a target", "Missed"),
            progress,
            panel,
        )
        face, bubble = columns(host, SMALL_PORTRAIT[0], REST)
        painter.blit_centered(portrait(remark.rival, remark.mood), face.center)
        painter.panel(bubble, CREAM)
        painter.caption(bubble, remark.aloud(), Heard.ALWAYS)
        draw_paragraph(painter, inset(bubble, 2, 0), remark.words, INK)
        draw_paragraph(painter, news, verdict_news(run))
        button.draw(painter, place)


def verdict_news(run: Run) -> str:
    if not run.passed:
        return plural(
            "You were {short} short. That costs a heart: {count} is left.",
            "You were {short} short. That costs a heart: {count} are left.",
            run.hearts,
            short=number(run.target - run.score),
        )
    if run.may_improve:
        return tr("{over} over the target! One charm grows stronger.", over=number(run.score - run.target))
    if run.score < run.target_to_improve:
        return tr(
            "{more} more would have made a charm stronger.", more=number(run.target_to_improve - run.score)
        )
    return tr("Your charms are all at their strongest.")


def host_remark(run: Run) -> Remark:
    host = host_of(run.room)
    lines = RIVALS[host].lost if run.passed else RIVALS[host].won
    mood: Mood = "glum" if run.passed else "glad"
    return Remark(host, mood, str(lines[(run.deal + run.hearts) % len(lines)]))


def _places(grid: Rect) -> list[Rect]:
    panel = centered(grid, *_SIZE)
    return [panel, *rows(inset(panel, UNIT + 1), 26, SMALL_PORTRAIT[1], REST, 22)]
