"""The ending of a challenge: its stars, what it has won, and the buttons that lead on."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from game.cues import Cue
from game.rules.circuit import MOST_STARS
from game.scenes.games.button import Button
from game.scenes.games.challenge.progress import Progress
from game.scenes.games.ending import Ending
from game.ui.remark import Remark
from game.ui.results import Results
from game.ui.rivals import RIVALS
from game.words import tr

_CUES = (Cue.LOSE, Cue.WIN, Cue.WIN, Cue.BIG_WIN)  # indexed by the number of stars


def _main_button(name: str, label: str, choose: Callable[[], None]) -> Button:
    return Button(name, label, choose, (label.upper(),), primary=True)


def challenge_ending(
    body: Rect, progress: Progress[Any], results: Results, more: Sequence[Button], again: Callable[[], None]
) -> Ending:
    """Complete a game's own results and buttons with what every challenge has."""
    stars, news, home, onward = (
        progress.attempt.stars,
        progress.news,
        progress.source.home,
        progress.source.onward,
    )
    ribbon = str(news.ribbon) or results.ribbon or (tr("Perfect") if stars == MOST_STARS else "")
    main = onward or home
    buttons = [
        *more,
        Button("again", tr("Again"), again) if stars else _main_button("again", tr("Again"), again),
        *([Button("home", str(home.label), home.go)] if onward else []),
        (_main_button if stars else Button)("go", str(main.label), main.go),
    ]
    assisted = progress.attempt.hinted or progress.source.assisted
    results = results._replace(stars=stars, assisted=assisted, ribbon=ribbon)
    host = progress.source.host
    remark = Remark(host, "glad", str(RIVALS[host].praise)) if stars == MOST_STARS else None
    return Ending(body, results, buttons, Cue.RECORD if any(news) else _CUES[stars or 0], remark)
