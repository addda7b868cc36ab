"""The results of a try, and the ways on from them."""

from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

from game.cues import Cue
from game.rules.circuit import MOST_STARS
from game.scenes.games.button import Button
from game.scenes.games.challenge_source import ChallengeSource, News
from game.ui.cardart import CardArt
from game.ui.focus import Target
from game.ui.motion import Beat, Motion
from game.ui.painter import Painter
from game.ui.results import PANEL, Results, judging, tallying
from game.ui.results_layout import arrange_results
from game.ui.results_view import draw_results

_CUES = (Cue.LOSE, Cue.WIN, Cue.WIN, Cue.BIG_WIN)  # by stars


class Outcome:
    def __init__(
        self,
        results: Results,
        news: News,
        source: ChallengeSource,
        again: Callable[[], None],
        more: Iterable[Button],
    ) -> None:
        ribbon = news.ribbon or results.ribbon or "Perfect" * (results.stars == MOST_STARS)
        self._results = results._replace(ribbon=ribbon)
        self._cue = Cue.RECORD if any(news) else _CUES[results.stars or 0]
        onward = source.onward
        label, go = onward or source.home
        self._buttons = [
            *more,
            Button("again", "Again", again),
            *([Button("home", *source.home)] if onward else []),
            Button("go", label, go, (label.upper(),), primary=True),
        ]

    def tell(self, motion: Motion) -> None:
        """After whatever story is being told."""
        rest = Beat("rest", 25 * motion.telling)
        motion.go_on(rest, *tallying(self._results), *judging(self._results, self._cue))

    def on_show(self, motion: Motion) -> bool:
        return motion.reached(PANEL)

    def targets(self, body: Rect) -> Iterator[Target]:
        places = arrange_results(body, self._results, len(self._buttons)).buttons
        return map(Button.target, self._buttons, places)

    def draw(self, painter: Painter, art: CardArt, body: Rect, motion: Motion) -> None:
        layout = arrange_results(body, self._results, len(self._buttons))
        for button, rect in zip(self._buttons, layout.buttons, strict=True):
            button.draw(painter, rect)
        draw_results(painter, layout, self._results, art, motion)
