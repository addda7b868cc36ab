"""The grid as Solitaire plays it: with its figures, its pile, and the buttons of each variation."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.cards import Card
from game.rules.errors import IllegalMoveError
from game.rules.grid import CELLS, Cell
from game.rules.scoring import LineScore
from game.rules.solitaire import Move, Solitaire, move_text
from game.rules.solitaire.reserve import RESERVE, Reserve
from game.rules.solitaire.shuffle import DONE, Shuffle
from game.rules.solitaire.waste import DISCARD, Waste
from game.scenes.games.button import Button
from game.scenes.games.grid.board import GridBoard
from game.scenes.games.grid.controls import Controls, Placing, Switching
from game.scenes.games.grid.story import closing_beats, landing_beat, scoring_beats
from game.scenes.games.grid.words import move_news
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire.layout import Layout, Needs, Panel, arrange, with_turn_over
from game.scenes.games.solitaire.variations import variation_of
from game.scenes.games.solitaire.view import (
    DRAW,
    Figures,
    draw_figures,
    draw_score_table,
    draw_set_aside,
    draw_show,
)
from game.scenes.games.solitaire.words import hint_words, reasoned_hints
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.history import InputHistory
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.motion import Beat
from game.ui.painter import Painter
from game.ui.theme import MINT
from game.words import plural, tr, tr_as
from game.words.refusals import refusal_words

if TYPE_CHECKING:
    from game.rules.effects import Effect

SHORTCUTS = {**GameScreen.shortcuts, Action.QUICK: "hint"}


def summary(game: Solitaire) -> dict[str, object]:
    from game.scenes.games.answers import card_list

    return {"grid": card_list(game.grid), "score": game.score}


class SolitaireBoard(GridBoard[Solitaire]):
    def __init__(
        self, focus: Focus, feedback: Feedback, history: InputHistory, moved: Callable[[], None]
    ) -> None:
        """`moved` is called after each move, once its story has begun."""
        super().__init__(focus, feedback, history)
        self._moved = moved
        self.hint: Move | None = None
        self._shows_points = False  # in the panel's place, where the score table has no room of its own

    @property
    def panel(self) -> Panel:
        return variation_of(self.game).panel

    def lay_out(self, game: Solitaire) -> None:
        """Put a game on the board, with no story."""
        self.hint = None
        self.show(game, self._controls(game))
        self.rest_near((CELLS // 2, *game.placements)[-1])

    def rest_near(self, cell: Cell) -> None:
        super().rest_near(cell)
        self._rested_at = self.cell

    def arrange(self, body: Rect, buttons: int) -> None:
        """Lay the screen out, with room for that many buttons beside the variation's own."""
        layout = arrange(body, Needs(buttons + len(self.buttons()), self.panel))
        self.use_layout(with_turn_over(layout), body)

    def use_layout(self, layout: Layout, body: Rect) -> None:
        self.layout, self.places, self._body = layout, layout.board, body
        self._total = layout.figures[0]  # the score's box, which points fly to

    def describe(self) -> dict[str, object]:
        from game.scenes.games.answers import card_list

        game = self.game
        state = {
            **summary(game),
            "card": card_list([game.card])[0],
            "hint": self.hinted[0] if self.hinted else None,
            "advice": self.hint and move_text(self.hint),
            "over": game.over,
            "rival": None,
        }
        if isinstance(game, Waste):
            state["discards"] = game.discards
        elif isinstance(game, Reserve):
            state |= {"reserve": card_list(game.aside), "taking": self._takes(self.controls)}
        elif isinstance(game, Shuffle):
            state["selected"] = self.selected
        return state

    # What can be chosen

    def buttons(self) -> list[Button]:
        """Return the variation's own buttons."""
        game = self.game
        if isinstance(game, Waste):
            label = plural("Discard ({count} left)", "Discard ({count} left)", game.discards)
            captions = label, tr_as("verb", "Discard"), "✗"
            return [Button("discard", label, partial(self.play, DISCARD), captions)]
        if isinstance(game, Reserve) and self._takes(self.controls):
            return [Button("reserve", tr("Put back"), self._take_or_put_back)]
        if isinstance(game, Reserve):
            return [Button("reserve", tr_as("verb", "Reserve"), partial(self.play, RESERVE))]
        if isinstance(game, Shuffle):
            return [Button("go", tr("Done"), partial(self.play, DONE), (tr("Done").upper(),), primary=True)]
        return []

    def all_targets(self, buttons: Sequence[Button]) -> Iterator[Target]:
        """List the cells, these buttons, the variation's own, and any pile that cards can be taken from.

        Discard or Reserve lies one notch of the wheel back from the cell where the card in hand appeared.
        """
        cells = list(self.targets())
        others = list(map(Button.target, (*buttons, *self.buttons()), self.layout.buttons))
        if variation_of(self.game).put_aside:
            earlier = (
                self._rested_at
                if self.feedback.ear.on
                else sum(cell < self._rested_at for cell in self.controls.cells)
            )
            cells.insert(earlier, others.pop())
        yield from (*cells, *others)
        if self.layout.turn_over:
            yield self._turn_over_button().target(self.layout.turn_over)
        if self.layout.panel and isinstance(self.game, Reserve) and not self._turned_over:
            label = tr("Put back") if self._takes(self.controls) else tr("Take from reserve")
            yield Button("take", label, self._take_or_put_back).target(self.layout.panel)

    @property
    def _turned_over(self) -> bool:
        return self._shows_points and self.layout.turn_over is not None

    def _turn_over_button(self) -> Button:
        label, caption = (
            self._panel_words() if self._shows_points else (tr("Show what each hand scores"), tr("Points"))
        )
        return Button("points", label, self._turn_over, (caption,), guarded=False)

    def _panel_words(self) -> tuple[str, str]:
        """Return the label and the caption of the button that brings the panel back."""
        return tr("Show the reserve"), tr("Back")

    def _turn_over(self) -> None:
        self._shows_points = not self._shows_points
        self.feedback.sound(Cue.FLIP)

    def _controls(self, game: Solitaire, *, taking: bool = False) -> Controls:
        """Return what the cells do. With `taking`, the card in hand is the top one of the reserve."""
        if isinstance(game, Shuffle):
            return Switching(range(CELLS), partial(self._play_cells, "switch"))
        kind, card = ("take", game.aside[-1]) if taking else ("place", game.card)
        return Placing(game.empty_cells, card, partial(self._play_cells, kind))

    def _takes(self, controls: Controls | None) -> bool:
        return isinstance(controls, Placing) and controls.card != self.game.card

    def _take_or_put_back(self) -> None:
        if not self.game.aside:
            self.feedback.refuse(tr("The reserve is empty"))
            return
        taking, self.hint = not self._takes(self.controls), None  # any hint was for the other card
        self.offer(self._controls(self.game, taking=taking), self.cell)
        self.feedback.sound(Cue.HOLD if taking else Cue.RELEASE)

    def lines_with(self, cell: Cell, card: Card) -> tuple[LineScore, ...]:
        return self.game.lines_with(cell, card)

    def grab(self, position: tuple[int, int]) -> Controls | None:
        game, layout = self.game, self.layout
        pile = None if self._turned_over else layout.panel
        if layout.card and layout.card.collidepoint(position) and game.card is not None:
            return self._controls(game)
        if pile and pile.collidepoint(position) and isinstance(game, Reserve) and game.aside:
            return self._controls(game, taking=True)
        return super().grab(position)

    def drop_elsewhere(self, held: Controls, position: tuple[int, int]) -> None:
        move, places = variation_of(self.game).put_aside, (*self.layout.buttons[-1:], self.layout.panel)
        if move and not self._takes(held) and any(rect and rect.collidepoint(position) for rect in places):
            self.play(move)
        else:
            super().drop_elsewhere(held, position)

    # Moves

    def _play_cells(self, kind: str, *cells: Cell) -> None:
        self.play(Move(kind, cells))

    def play(self, move: Move) -> None:
        try:
            game = self.after(move)
        except IllegalMoveError as error:
            self.feedback.refuse(refusal_words(error))
            return
        self.hint, self._shows_points = None, False
        self.show_move(game, self._controls(game))
        story = (closing_beats if game.over else scoring_beats)(self.move)
        self.feedback.motion.tell(*self.landings(), *story)
        if game.card != self.move.before.card:
            self.feedback.motion.start(DRAW, 9)
        self.tell_aloud()
        self.announce()
        self._moved()

    def after(self, move: Move) -> Solitaire:
        """Make a move, and return the player's game after it."""
        return self.game.play(move)

    def landings(self) -> list[Beat]:
        """Return the beats that come before any line is lit. Done, which ends Shuffle, moves no card."""
        return [] if self.game.over and not self.move.cells else [landing_beat(self.move)]

    def announce(self) -> None:
        self.feedback.show(fitting(move_news(self.move), self.feedback.width))

    def point_out(self, move: Move, reason: Sequence["Effect"] = ()) -> None:
        """Show a move as the hint, and say its reason if that fits."""
        self.hint = move
        wordings = [*reasoned_hints(self.game, move, reason), hint_words(self.game, move)]
        self.feedback.show(fitting(wordings, self.feedback.width), MINT)
        self.feedback.ear.tell(wordings[-1])
        self.feedback.ear.tell_in_full(*wordings[:-1][:1])
        self.feedback.sound(Cue.HINT)
        if isinstance(self.controls, Placing):
            self.controls = self._controls(self.game, taking=move.kind == "take")
        self.show_hint(move.cells)
        if not move.cells and not self.history.device.points:
            self.focus.wanted = self.buttons()[0].id

    # Drawing

    def draw_all(self, painter: Painter, art: CardArt, figures: Figures, buttons: Sequence[Button]) -> None:
        """Draw the board, all that stands round it, and the card in hand."""
        if not self.game.over:  # otherwise the screen lists the results' targets already
            for button, rect in zip((*buttons, *self.buttons()), self.layout.buttons, strict=True):
                button.draw(painter, rect)
        self._total = draw_figures(painter, self.layout, self.feedback.motion, self.move, figures)
        if self.layout.turn_over and not self.game.over:
            self._turn_over_button().draw(painter, self.layout.turn_over)
        if self.layout.panel and self._turned_over:
            draw_score_table(painter, self.layout.panel, self.feedback.motion, self.move)
        elif self.layout.panel:
            self.draw_panel(painter, art, self.layout.panel)
        self.draw(painter, art)
        self.draw_hand(painter, art)

    def draw_panel(self, painter: Painter, art: CardArt, rect: Rect) -> None:
        taking = self._takes(self.held() or self.controls)
        draw_set_aside(painter, art, rect, self.feedback.motion, self.move, taking=taking)

    def draw_story(self, painter: Painter, art: CardArt) -> None:
        draw_show(painter, art, self.layout, self.feedback.motion, self.move, self._body, self._total)
