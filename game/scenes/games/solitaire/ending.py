"""The end of a game, on the results panel."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.solitaire import Solitaire, score_lines
from game.scenes.games.button import Button
from game.scenes.games.solitaire.rival import draw_verdict
from game.scenes.games.solitaire.stories import Turn, last_beats, line_names, remark
from game.storage.solitaire import SavedSolitaire, SolitaireStatistics
from game.ui.cardart import CardArt
from game.ui.layout import REST, rows
from game.ui.motion import NEWS, Beat, Motion
from game.ui.painter import Painter
from game.ui.results import PANEL, Measure, ResultLine, Results, judging, tallying
from game.ui.results_layout import ResultsLayout, arrange_results
from game.ui.results_view import draw_results
from game.ui.rivals import RIVALS, SMALL_PORTRAIT
from game.ui.theme import UNIT
from game.ui.words import hand_names

# What the computer expects before the first card: as Review works it out, or else its mean in the benchmark.
PAR = {"classic": 592, "american": 126, "english": 55, "waste": 158, "reserve": 158, "shuffle": 212}
_ROOM_FOR_SPEECH = 250  # the least height of the table at which the rival appears above the panel


def result_lines(game: Solitaire) -> tuple[ResultLine, ...]:
    return tuple(
        ResultLine(line_names(line.line), hand_names(line.hand), line.points, line.line)
        for line in score_lines(game.table, game.grid)
    )


class Ending(NamedTuple):
    turn: Turn
    saved: SavedSolitaire
    past: SolitaireStatistics  # as they were before this game
    computer: int | None = None  # its score on this deal, if that is known

    @property
    def results(self) -> Results:
        game, opponent = self.turn.game, self.turn.opponent
        ribbon = "New high score" if game.score > self.past.high else ""
        high = Measure(("High score", "High"), max(self.past.high, game.score))
        measures = (Measure(("Par",), PAR[self.saved.mode]), high)
        other = [Measure(("Computer",), self.computer)] if self.saved.day or self.computer is not None else []
        if opponent:
            name = str(RIVALS[opponent.number].name)
            other = [Measure((name,), opponent.game.score)]
            ribbon = f"You beat {name}" if game.score > opponent.game.score else ""
        caption = "YOUR SCORE" if opponent else "FINAL SCORE"
        results = Results(game.grid, result_lines(game), caption, game.score, (*other, *measures))
        return results._replace(ribbon=ribbon, assisted=self.saved.assisted)

    def story(self) -> Iterator[Beat]:
        results, opponent = self.results, self.turn.opponent
        yield from last_beats(self.turn)
        yield from tallying(results)
        lost = opponent is not None and opponent.game.score > results.score
        yield from judging(results, Cue.RECORD if results.ribbon else Cue.LOSE if lost else Cue.WIN)

    def arrange(self, body: Rect, buttons: int) -> tuple[Rect | None, ResultsLayout]:
        """The place for the rival's last word, if there is one, and the panel."""
        if not self.turn.opponent or body.height < _ROOM_FOR_SPEECH:
            return None, arrange_results(body, self.results, buttons)
        speech, rest = rows(body, SMALL_PORTRAIT[1] + UNIT, REST, gap=0)
        layout = arrange_results(rest, self.results, buttons)
        speech.bottom = layout.sheets[0].top
        return speech, layout

    def on_show(self, motion: Motion) -> bool:
        return motion.reached(PANEL)

    def draw(
        self, painter: Painter, art: CardArt, body: Rect, motion: Motion, buttons: Sequence[Button]
    ) -> None:
        speech, layout = self.arrange(body, len(buttons))
        for button, rect in zip(buttons, layout.buttons, strict=True):
            button.draw(painter, rect)
        if speech and self.turn.opponent and motion.reached(NEWS):
            draw_verdict(painter, speech, self.turn.opponent, self.turn.game.score, remark(self.turn))
        draw_results(painter, layout, self.results, art, motion)
