"""Computer Play: the computer plays the same cards where the player can watch."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from game.cues import Cue
from game.rules.solitaire import CELLS, Solitaire
from game.scenes.games.button import Button
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.board import draw_small_grid, floating
from game.scenes.games.solitaire.comparison import arrange_comparison, draw_grids, draw_lead
from game.scenes.games.solitaire.controls import controls_for, move_words
from game.scenes.games.solitaire.hand import nearest
from game.scenes.games.solitaire.layout import Needs, arrange
from game.scenes.games.solitaire.show import draw_show
from game.scenes.games.solitaire.statistics import meeting_entries
from game.scenes.games.solitaire.stories import Turn, beats
from game.scenes.games.solitaire.view import HOVER, Pointer, View, draw_deck, draw_pointer, draw_table
from game.scenes.shell.context import Context
from game.scenes.shell.playback import PlaybackScreen
from game.storage.solitaire import Meetings
from game.ui.focus import Target
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter
from game.ui.stories import WinSize
from game.ui.widgets import draw_titled_panel
from game.ui.words import sentence


class Finished(NamedTuple):
    """The player's game, and what can be done about it."""

    game: Solitaire
    meetings: Callable[[], Meetings]
    computer_moved: Callable[[Solitaire], None]
    next_steps: Sequence[Button]  # one or two


class ComputerScreen(PlaybackScreen):
    name = "computer"
    move_steps = 18  # a move is two beats: the card travels, then it drops

    def __init__(self, context: Context, yours: Finished) -> None:
        super().__init__(context)
        self.yours, dealt = yours, yours.game.rewound(0)
        self.last = Turn(dealt, dealt)
        self.panel = controls_for(dealt).panel
        self.pointer = Pointer(CELLS // 2, CELLS // 2, dealt.card)
        self._poised = False  # whether the next move's first beat has been shown
        self._coming: list[Solitaire] = []
        self._ask_for_next(dealt)

    @property
    def game(self) -> Solitaire:
        return self.last.game

    @property
    def finished(self) -> bool:
        return self.game.over

    def advance(self) -> bool:
        if not self._coming:
            return False
        if self._poised:
            self._move(self._coming.pop(0))
        else:
            self._poise(self._coming[0])
        self._poised = not self._poised
        return True

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, Needs(2, self.panel))
        self.comparison = arrange_comparison(body)

    def targets(self) -> Iterator[Target]:
        if self.finished:
            for button, rect in self._next_steps():
                yield replace(button, choose=partial(self._leave_for, button.choose)).target(rect)
        else:
            yield from self.playback_targets(*self.layout.buttons)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        if self.finished:
            met = self.yours.meetings()
            return "Computer Play", f"Won {met.wins}, drawn {met.draws}, lost {met.losses}"
        if self.game.card is not None:
            return "Computer Play", f"Card {self.game.placed + 1} of {CELLS}"
        return "Computer Play", f"Switch {len(self.game.moves) + 1}" if self._coming else "Thinking…"

    def paint(self, painter: Painter) -> None:
        art, layout, yours = self.context.art, self.layout, self.yours.game
        if self.finished:
            draw_grids(painter, art, self.comparison, yours, self.game, "COMPUTER")
            draw_lead(painter, self.comparison.verdict, yours.score - self.game.score)
            for button, rect in self._next_steps():
                button.draw(painter, rect)
            return
        shown = self._poised or (self.game.card is not None and not self.game.moves)
        view = View(self.last, self.panel, ("COMPUTER", "YOU"), yours.score, self.pointer if shown else None)
        draw_table(painter, art, layout, self.motion, view)
        self.paint_playback_buttons(painter, *layout.buttons)
        if layout.card and layout.extra:
            room = draw_titled_panel(painter, layout.card.union(layout.extra), "YOUR GRID")
            draw_small_grid(painter, art, room, yours.grid)
        elif layout.card:
            draw_deck(painter, art, layout.card, self.motion, self.last)
        if spare := layout.chart or (None if layout.card else layout.extra):
            draw_ledger_panel(painter, spare, "YOUR RECORD", meeting_entries(self.yours.meetings()))
        draw_pointer(painter, art, layout, self.motion, view)
        if self.motion.telling:
            draw_show(painter, art, layout, self.frame.body, self.motion, self.last)

    def _next_steps(self) -> Iterator[tuple[Button, Rect]]:
        buttons, (first, second) = self.yours.next_steps, self.comparison.buttons
        return zip(buttons, [first, second] if len(buttons) == 2 else [first.union(second)], strict=True)

    def _poise(self, after: Solitaire) -> None:
        move = after.moves[-1]
        taking = move.kind == "take"
        *picked, cell = move.cells or [self.pointer.cell]
        if not move.cells and self.game.card is not None:  # it floats over an empty cell, and goes aside
            cell = nearest(cell, self.game.empty_cells)
        self.pointer = Pointer(
            cell,
            self.pointer.cell,
            self.game.aside[-1] if taking else self.game.card,
            bool(move.cells),
            None,
            next(iter(picked), None),
            taking,
        )
        self.motion.start(HOVER, 8 if self.hurried else 13)
        self.feedback.say("")
        if move.kind != "place":
            self.feedback.say(sentence(move_words(self.game, move)))

    def _move(self, after: Solitaire) -> None:
        over = floating(self.layout.board.cells[self.pointer.cell])
        self.last = self.last.then(after, None if self.pointer.card is None else over)
        self.yours.computer_moved(after)
        if self.finished:
            self.motion.stop()
            self.feedback.say("")
            self.focus.wanted = self.yours.next_steps[0].id
            self.feedback.sound(Cue.BIG_WIN if self.yours.game.score > after.score else Cue.PUSH)
        elif not self.skipped:
            self.motion.tell(*beats(self.last, WinSize.SMALL))

    def _ask_for_next(self, game: Solitaire) -> None:
        self.think(advice.computer_turn(game), self._take, awaited=self.skipped)

    def _take(self, game: Solitaire) -> None:
        self._coming.append(game)
        if not game.over:
            self._ask_for_next(game)

    def _leave_for(self, act: Callable[[], None]) -> None:
        self.context.stack.pop()
        act()
