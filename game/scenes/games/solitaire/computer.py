"""Computer Play: the computer plays the same cards where the player can watch."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.grid import CELLS
from game.rules.solitaire import Solitaire
from game.scenes.games.grid.hand import HOVER, Cursor, draw_cursor, floating, nearest
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.story import landing_beat, scoring_beats
from game.scenes.games.grid.view import draw_board, draw_small_grid
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.comparison import arrange_comparison, draw_grids, draw_lead
from game.scenes.games.solitaire.layout import Needs, arrange
from game.scenes.games.solitaire.look_back import LookBack, look_back_title
from game.scenes.games.solitaire.statistics import outcome_entries
from game.scenes.games.solitaire.variations import variation_of
from game.scenes.games.solitaire.view import Figures, draw_deck, draw_figures, draw_set_aside, draw_show
from game.scenes.games.solitaire.words import computer_words
from game.scenes.shell.context import Context
from game.scenes.shell.playback import PlaybackScreen
from game.storage.solitaire import HeadToHead
from game.ui.captions import Heard
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter
from game.ui.stories import WinSize
from game.ui.widgets import draw_titled_panel
from game.words import number, tr


class Finished(NamedTuple):
    """The finished game, the record against the computer, and a callback for each move of the computer."""

    game: Solitaire
    record: Callable[[], HeadToHead]  # against the computer
    computer_moved: Callable[[Solitaire], None]


class ComputerScreen(PlaybackScreen):
    name = "computer"
    move_steps = 18  # a move is two beats: the card travels, then it drops

    def __init__(self, context: Context, look_back: LookBack, yours: Finished) -> None:
        super().__init__(context)
        self.look_back, self.yours, dealt = look_back, yours, yours.game.rewound(0)
        yours.computer_moved(dealt)
        self.last = LastMove(dealt, dealt)
        self.cursor = Cursor(CELLS // 2, CELLS // 2, dealt.card)
        self._poised = False  # whether the card has travelled to the next move's cell
        self._coming: list[Solitaire] = []
        self._ask_for_next(dealt)

    @property
    def game(self) -> Solitaire:
        return self.last.after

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
        self.layout = arrange(body, Needs(2, variation_of(self.game).panel))
        page, self.bar = self.look_back.arrange(body)
        self.comparison = arrange_comparison(page, 18)

    def targets(self) -> Iterator[Target]:
        if self.finished:
            yield from self.look_back.targets(self.bar, "computer")
            yield self.look_back.main_button().target(self.bar.go)
        else:
            yield from self.playback_targets(*self.layout.buttons)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        title, record = look_back_title() if self.finished else tr("Computer Play"), self.yours.record()
        if self.finished:
            won, drawn, lost = map(number, (record.wins, record.draws, record.losses))
            words = tr("Won {won}, drawn {drawn}, lost {lost}", won=won, drawn=drawn, lost=lost)
            return title, fitting(
                (words, f"{won} - {drawn} - {lost}"), self.frame.banner_width - SMALL.width(title) - 8
            )
        if self.game.card is not None:
            return title, tr("Card {number} of {cards}", number=self.game.placed + 1, cards=CELLS)
        return title, tr("Switch {number}", number=len(self.game.moves) + 1) if self._coming else tr(
            "Thinking…"
        )

    def paint(self, painter: Painter) -> None:
        art, layout, yours = self.context.art, self.layout, self.yours.game
        if self.finished:
            painter.caption(self.frame.body, heard=Heard.ALWAYS)
            draw_grids(painter, art, self.comparison, yours, self.game, tr("Computer").upper())
            draw_lead(painter, self.comparison.verdict, yours.score - self.game.score)
            self.look_back.draw(painter, self.bar, "computer")
            self.look_back.main_button().draw(painter, self.bar.go)
            return
        shown = self._poised or (self.game.card is not None and not self.game.moves)
        total = draw_figures(
            painter, layout, self.motion, self.last, Figures(tr("Computer").upper(), tr("YOU"), yours.score)
        )
        if layout.panel:
            taking = shown and self.cursor.card != self.game.card
            draw_set_aside(painter, art, layout.panel, self.motion, self.last, taking=taking)
        draw_board(
            painter, art, layout.board, self.motion, self.last, self.cursor.selected if shown else None
        )
        self.paint_playback_buttons(painter, *layout.buttons)
        if layout.card and layout.extra:
            room = draw_titled_panel(painter, layout.card.union(layout.extra), tr("YOUR GRID"))
            draw_small_grid(painter, art, room, yours.grid)
        elif layout.card:
            draw_deck(painter, art, layout.card, self.motion, self.game)
        if spare := layout.chart or (None if layout.card else layout.extra):
            draw_ledger_panel(painter, spare, tr("YOUR RECORD"), outcome_entries(self.yours.record()))
        if shown:
            draw_cursor(painter, art, layout.board, self.motion, self.game.grid, self.cursor)
        draw_show(painter, art, layout, self.motion, self.last, self.frame.body, total)

    def _poise(self, after: Solitaire) -> None:
        move = after.moves[-1]
        *picked, cell = move.cells or [self.cursor.cell]
        if not move.cells and self.game.card is not None:  # it floats over an empty cell, and goes aside
            cell = nearest(cell, self.game.empty_cells)
        card = self.game.aside[-1] if move.kind == "take" else self.game.card
        self.cursor = Cursor(
            cell, self.cursor.cell, card, bool(move.cells), selected=next(iter(picked), None)
        )
        self.motion.start(HOVER, 8 if self.hurried else 13)
        self.feedback.say(computer_words(self.game, move))

    def _move(self, after: Solitaire) -> None:
        over = floating(self.layout.board.cells[self.cursor.cell])
        self.last = LastMove(self.game, after, None if self.cursor.card is None else over)
        self.yours.computer_moved(after)
        if self.finished:
            self.motion.stop()
            self.feedback.say("")
            self.focus.wanted = "review"
            self.feedback.sound(Cue.BIG_WIN if self.yours.game.score > after.score else Cue.PUSH)
        elif not self.skipped:
            if self.context.ear.on:
                from game.scenes.games.grid.aloud import placement_aloud, scoring_aloud

                self.context.ear.tell_in_full(*placement_aloud(self.last))
                self.context.ear.tell(*scoring_aloud(self.last))
            self.motion.tell(landing_beat(self.last), *scoring_beats(self.last, WinSize.SMALL))

    def _ask_for_next(self, game: Solitaire) -> None:
        self.think(advice.computer_turn(game), self._take, awaited=self.skipped)

    def _take(self, game: Solitaire) -> None:
        self._coming.append(game)
        if not game.over:
            self._ask_for_next(game)
