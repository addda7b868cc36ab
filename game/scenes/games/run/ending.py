"""The results of a whole run."""

from collections.abc import Sequence

from pygame import Rect

from game.cues import Cue
from game.rules.run.game import Run
from game.rules.run.rooms import ROOMS
from game.scenes.games.button import Button
from game.scenes.games.ending import Ending
from game.scenes.games.run.verdict import host_remark
from game.ui.results import Measure, ResultLine, Results
from game.words import tr, tr_as
from game.words.charms import charm_title

_MOST_ROOMS = 10  # on the results


def run_ending(body: Rect, run: Run, ribbon: str, assisted: bool, buttons: Sequence[Button]) -> Ending:
    """Return the results of a run that has just been won, or is over."""
    charms = [charm_title(held) for held in run.charms]
    lines = [
        ResultLine((tr("Room {number}", number=room), str(room)), (charm,), score)
        for room, (score, charm) in enumerate(zip(run.scores, [*charms, *[""] * run.room], strict=False), 1)
    ]
    measures = [Measure((tr("Rooms won"), tr_as("short for: Rooms won", "Rooms")), run.rooms_won)]
    if not run.passed:
        names = tr("Short by"), tr_as("short for: Short by", "Short by"), "✗"
        measures.append(Measure(names, max(0, run.target - run.score)))
    caption = tr("RUN WON") if run.room == ROOMS and run.won else tr("RUN OVER")
    results = Results((), tuple(lines[-_MOST_ROOMS:]), caption, run.total, tuple(measures))
    cue = Cue.RECORD if ribbon else Cue.LOSE
    return Ending(body, results._replace(ribbon=ribbon, assisted=assisted), buttons, cue, host_remark(run))
