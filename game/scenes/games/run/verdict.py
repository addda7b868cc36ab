"""How a room ended: the host's word on a panel over the grid, or the results of the whole run."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.cues import Cue
from game.rules.run.game import Run
from game.rules.run.rooms import ROOMS, host_of
from game.scenes.games.button import Button
from game.scenes.games.ending import Ending
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.headline import draw_headline
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.motion import Beat, Motion, portion
from game.ui.painter import Painter
from game.ui.results import Measure, ResultLine, Results
from game.ui.rivals import RIVALS, SMALL_PORTRAIT, Mood, portrait
from game.ui.speech import Speech
from game.ui.theme import CORAL, CREAM, GOLD, INK, UNIT
from game.ui.widgets import draw_paragraph
from game.words import number, plural, tr, tr_as
from game.words.charms import charm_title

VERDICT = "verdict"
_SIZE = (200, 140)
_MOST_ROOMS = 10  # on the results


def verdict_beats(run: Run) -> Iterator[Beat]:
    yield Beat("pause", 16)
    yield Beat(VERDICT, 30, Cue.WIN if run.passed else Cue.LOSE)


def verdict_button(grid: Rect) -> Rect:
    return _places(grid)[-1]


def draw_verdict(painter: Painter, grid: Rect, run: Run, button: Button, motion: Motion) -> None:
    panel, headline, host, news, place = _places(grid)
    progress, speech = motion.progress(VERDICT), _speech(run)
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
        painter.blit_centered(portrait(speech.rival, speech.mood), face.center)
        painter.panel(bubble, CREAM)
        painter.caption(bubble, speech.aloud(), Heard.ALWAYS)
        draw_paragraph(painter, inset(bubble, 2, 0), speech.words, INK)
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


def run_ending(body: Rect, run: Run, ribbon: str, assisted: bool, buttons: Sequence[Button]) -> Ending:
    """Return the results of a run that has just been won, or is over."""
    charms = [charm_title(held) for held in run.charms]
    lines = [
        ResultLine((tr("Room {number}", number=room), str(room)), (charm,), score)
        for room, (score, charm) in enumerate(zip(run.scores, [*charms, *[""] * run.room], strict=False), 1)
    ]
    measures = [Measure((tr("Rooms won"), tr_as("short for: Rooms won", "Rooms")), run.rooms_won)]
    if not run.passed:
        names = tr("Short by"), tr_as("short for: Short by", "Short by")
        measures.append(Measure(names, max(0, run.target - run.score)))
    caption = tr("RUN WON") if run.room == ROOMS and run.won else tr("RUN OVER")
    results = Results((), tuple(lines[-_MOST_ROOMS:]), caption, run.total, tuple(measures))
    cue = Cue.RECORD if ribbon else Cue.LOSE
    return Ending(body, results._replace(ribbon=ribbon, assisted=assisted), buttons, cue, _speech(run))


def _speech(run: Run) -> Speech:
    host = host_of(run.room)
    lines = RIVALS[host].lost if run.passed else RIVALS[host].won
    mood: Mood = "glum" if run.passed else "glad"
    return Speech(host, mood, str(lines[(run.deal + run.hearts) % len(lines)]))


def _places(grid: Rect) -> list[Rect]:
    panel = centered(grid, *_SIZE)
    return [panel, *rows(inset(panel, UNIT + 1), 26, SMALL_PORTRAIT[1], REST, 22)]
