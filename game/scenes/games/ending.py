"""The end of any game: its results, the buttons that lead on, and their story."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from pygame import Rect

from game.cues import Cue
from game.scenes.games.button import Button
from game.ui.cardart import CardArt
from game.ui.focus import Target
from game.ui.layout import REST, rows
from game.ui.motion import NEWS, Beat, Motion
from game.ui.painter import Painter
from game.ui.remark import Remark, draw_remark
from game.ui.results import PANEL, Results, judging, tallying
from game.ui.results_layout import ResultsLayout, arrange_results
from game.ui.results_view import draw_results
from game.ui.rivals import SMALL_PORTRAIT
from game.ui.theme import UNIT

_ROOM_FOR_REMARK = 250  # the least height of a screen's body at which a speaker appears above the panel


class Ending(Struct, frozen=True):
    """The results panel and its buttons.

    A screen makes it anew whenever it arranges itself, so that its words follow the language.
    """

    body: Rect
    results: Results
    buttons: Sequence[Button]  # the main one last
    cue: Cue = Cue.WIN  # the sound of the outcome
    remark: Remark | None = None
    ready: bool = True  # False keeps the panel back while a figure that it needs is being worked out

    @property
    def layout(self) -> ResultsLayout:
        room = self._split()[1] if self._speaks else self.body
        return arrange_results(room, self.results, sum(len(button.parts) or 1 for button in self.buttons))

    def story(self) -> Iterator[Beat]:
        """Bring the panel in, count its lines, and give the stars and the news."""
        yield from tallying(self.results)
        yield from judging(self.results, self.cue)

    def on_show(self, motion: Motion) -> bool:
        """Return whether the panel has taken the board's place yet."""
        return self.ready and motion.reached(PANEL)

    def targets(self) -> Iterator[Target]:
        for button, rect in self._placed_buttons():
            yield from button.targets(rect)

    def draw(self, painter: Painter, art: CardArt, motion: Motion) -> None:
        layout = self.layout
        self.draw_buttons(painter)
        if self.remark and self._speaks and motion.reached(NEWS):
            place = self._split()[0]
            place.bottom = layout.sheets[0].top
            draw_remark(painter, place, self.remark)
        draw_results(painter, layout, self.results, art, motion)

    def draw_buttons(self, painter: Painter) -> None:
        for button, rect in self._placed_buttons():
            button.draw(painter, rect)

    def _placed_buttons(self) -> Iterator[tuple[Button, Rect]]:
        """Give each button its place. One with parts has a place for each, joined together."""
        places = iter(self.layout.buttons)
        for button in self.buttons:
            yield button, next(places).unionall([next(places) for _ in button.parts[1:]])

    @property
    def _speaks(self) -> bool:
        return self.remark is not None and self.body.height >= _ROOM_FOR_REMARK

    def _split(self) -> list[Rect]:
        """Return the room for the speaker, and the room for the panel."""
        return rows(self.body, SMALL_PORTRAIT[1] + UNIT, REST, gap=0)
