"""A part for any screen that plays Solitaire: the grid, the card in hand, drags, and each move's story."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action, Drag
from game.rules.errors import IllegalMoveError
from game.rules.solitaire import CELLS, Cell, Move, Solitaire, move_text
from game.rules.solitaire.match import Opponent
from game.scenes.games.answers import card_list
from game.scenes.games.board_input import BoardInput
from game.scenes.games.button import Button
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire import advice, stories
from game.scenes.games.solitaire.board import floating
from game.scenes.games.solitaire.controls import CELL_IDS, Controls, controls_for, move_words
from game.scenes.games.solitaire.hand import carried_at, cell_at, nearest
from game.scenes.games.solitaire.layout import Needs, Panel, arrange
from game.scenes.games.solitaire.stories import Turn
from game.scenes.games.solitaire.view import DRAW, HOVER, Pointer, View, draw_pointer, draw_table
from game.scenes.shell.routing import Commands
from game.scenes.shell.screen import Screen
from game.ui.fitting import fitting
from game.ui.focus import Look, Target
from game.ui.painter import Painter
from game.ui.theme import CREAM, GOLD, MINT
from game.words.refusals import refusal_words

SHORTCUTS = {**GameScreen.shortcuts, Action.QUICK: "hint"}


def summary(game: Solitaire) -> dict[str, object]:
    return {"grid": card_list(game.grid), "score": game.score}


class Table(BoardInput):
    turn: Turn
    cell: Cell  # that the card in hand floats over
    hint: Move | None

    def __init__(self, screen: Screen, moved: Callable[[], None]) -> None:
        """`moved` is called after each move. The last move's story is left to it, since results follow."""
        self._screen, self._moved = screen, moved
        self._dropped_at: tuple[int, int] | None = None

    @property
    def game(self) -> Solitaire:
        return self.turn.game

    @property
    def opponent(self) -> Opponent | None:
        return self.turn.opponent

    @property
    def panel(self) -> Panel:
        return Panel.RIVAL if self.opponent else self.controls.panel

    @property
    def selected(self) -> Cell | None:
        return self.controls.selected

    def describe(self) -> dict[str, object]:
        opponent, hint = self.opponent, self.hint
        return {
            **summary(self.game),
            "card": card_list([self.game.card])[0],
            "hint": hint.cells[0] if hint and hint.cells else None,
            "advice": hint and move_text(hint),
            "over": self.game.over,
            "rival": opponent and {"number": opponent.number, **summary(opponent.game)},
            **self.controls.describe(),
        }

    def lay_out(self, game: Solitaire, opponent: Opponent | None = None) -> None:
        """Put a game on the table, with no story."""
        self._show(Turn(game, game, None, opponent, opponent))
        self.rest_near(game.placements[-1] if game.placements else CELLS // 2)

    def arrange(self, body: Rect, buttons: int) -> None:
        """With room for that many buttons beside the variation's own."""
        self.layout = arrange(body, Needs(buttons + len(list(self.controls.buttons())), self.panel))

    def targets(self, buttons: Sequence[Button]) -> Iterator[Target]:
        controls, layout = self.controls, self.layout
        for cell in controls.cells():
            choose = partial(controls.choose, cell)
            yield Target(
                CELL_IDS[cell], layout.board.cells[cell], choose, *controls.cell_words(cell), look=Look.CARD
            )
        yield from map(Button.target, (*buttons, *controls.buttons()), layout.buttons)
        if layout.panel and (pile := controls.pile_button()):
            yield pile.target(layout.panel)

    def commands(self) -> Commands:
        if self.opponent and not self.game.over:
            refusal = partial(self.refuse, "A match has no hint and no undo")
            return dict.fromkeys((Action.HINT, Action.QUICK, Action.UNDO), refusal)
        picked = self.selected
        return {} if picked is None else {Action.BACK: partial(self.controls.choose, picked)}

    def next_stop(self, direction: int) -> str:
        return CELL_IDS[(self.cell + direction) % CELLS]

    def why_not(self, position: tuple[int, int]) -> str:
        return "" if cell_at(self.layout.board, position) is None else "That cell is taken"

    # Moves

    def play(self, move: Move) -> None:
        try:
            game = self.game.play(move)
        except IllegalMoveError as error:
            self._screen.feedback.refuse(refusal_words(error))
            return
        pointer, origin = self._pointer(), self._dropped_at
        if origin is None and pointer.card is not None:
            origin = pointer.carried or floating(self.layout.board.cells[pointer.cell])
        self._show(self.turn.then(game, origin, self.opponent and advice.rival_answer(self.opponent)))
        self.rest_near(move.cells[-1] if move.cells else self.cell)
        if not game.over:
            self._screen.motion.tell(*stories.beats(self.turn))
        if game.card != self.turn.before.card:
            self._screen.motion.start(DRAW, 9)
        self.announce()
        self._moved()

    def gripped(self, cue: Cue) -> None:
        """A card has been picked up or put back."""
        self._screen.feedback.sound(cue)
        if self.hint and self.controls.taking != (self.hint.kind == "take"):
            self.hint = None  # it was for the other card
        if self.hint and self.selected in self.hint.cells:
            self._follow(self.hint)
        elif self._focused_cell is None:
            self.rest()

    def refuse(self, reason: str) -> None:
        self._screen.feedback.refuse(reason)

    def comparison(self) -> Screen:
        """The player's grid beside the rival's, in a match."""
        from game.scenes.games.solitaire.rival_screens import ComparisonScreen

        assert self.opponent
        return ComparisonScreen(self._screen.context, self.turn, self.opponent)

    def announce(self) -> None:
        words = fitting(stories.announcements(self.turn) or ("",), self._screen.frame.banner_width)
        behind = self.opponent is not None and self.game.score <= self.opponent.game.score
        self._screen.feedback.say(words, CREAM if behind else GOLD)

    def show_hint(self, move: Move) -> None:
        self.hint = move
        self._screen.feedback.say(f"Hint: {move_words(self.game, move)}", MINT)
        self._screen.feedback.sound(Cue.HINT)
        self._follow(move)

    def _follow(self, hint: Move) -> None:
        target = self.controls.lead_to(hint)
        if not self._screen.context.input.device.points:
            self.rest_near(CELL_IDS.index(target) if target in CELL_IDS else self.cell)
            self._screen.focus.wanted = target

    def _show(self, turn: Turn) -> None:
        self.turn, self.hint, self.controls = turn, None, controls_for(turn.game)(turn.game, self)
        if turn.opponent and not turn.game.over:
            self._screen.think(partial(advice.rival_answer, turn.opponent), lambda _: None)

    # The card in hand

    def rest_near(self, cell: Cell) -> None:
        """Leave the card, and the focus, over the nearest cell that can be chosen."""
        cell = nearest(cell, self.controls.cells())
        self.cell = self._came_from = cell
        self._screen.focus.wanted = CELL_IDS[cell]

    def rest(self) -> None:
        self.rest_near(self.cell)

    def follow_focus(self) -> None:
        if (cell := self._focused_cell) is not None and cell != self.cell:
            self.cell, self._came_from = cell, self.cell
            self._screen.motion.start(HOVER, 4)

    def dragged(self, drag: Drag) -> bool:
        """One that stays on its target is only a loose click."""
        screen, layout, held = self._screen, self.layout, self._held(drag)
        if (start := screen.focus.at(drag.start)) and start.rect.collidepoint(drag.position):
            return False
        if held is None:
            if drag.dropped and self.why_not(drag.start):
                screen.feedback.refuse("A placed card stays where it is")
            return False
        cell = cell_at(layout.board, drag.position)
        if cell is not None and cell in held.cells():
            screen.focus.wanted = CELL_IDS[cell]
        if drag.dropped:
            self._dropped_at = carried_at(layout.board, drag.position)
            self._drop(held, cell, drag.position)
            self._dropped_at = None
        return True

    def _drop(self, held: Controls, cell: Cell | None, position: tuple[int, int]) -> None:
        aside = filter(None, (*self.layout.buttons[-1:], self.layout.panel))
        if cell is not None and cell in held.cells():
            held.choose(cell)
        elif held.aside and not held.taking and any(rect.collidepoint(position) for rect in aside):
            self.play(held.aside)
        elif reason := self.why_not(position):
            self.refuse(reason)

    def _held(self, drag: Drag | None) -> Controls | None:
        """The controls as this drag has them, if it holds a card. They are a copy, so nothing changes yet."""
        if drag is None or self.game.over:
            return None
        held, layout, cell = copy(self.controls), self.layout, cell_at(self.layout.board, drag.start)
        if layout.card and layout.card.collidepoint(drag.start) and self.game.card is not None:
            held.taking = False
            return held
        on_pile = layout.panel is not None and layout.panel.collidepoint(drag.start)
        return held if (cell is not None or on_pile) and held.grab(cell) else None

    @property
    def _focused_cell(self) -> Cell | None:
        focus = self._screen.focus.id
        return CELL_IDS.index(focus) if focus in CELL_IDS else None

    @property
    def hides_pointer(self) -> bool:
        """Over the grid, the card in hand is the mouse's pointer."""
        return self._screen.focus.mouse is not None and self._pointer().carried is not None

    def _pointer(self) -> Pointer:
        board, drag = self.layout.board, self._screen.focus.drag
        held, place = self._held(drag), drag.position if drag else self._screen.focus.mouse
        controls, carried, focused = held or self.controls, None, self._focused_cell is not None
        if place and (held or board.grid.collidepoint(place)):
            focused = board.cells[self.cell].collidepoint(place)
            if held or (controls.card is not None and not drag):
                carried = carried_at(board, place, clear_of=() if held else self.turn.cells)
        return Pointer(
            self.cell, self._came_from, controls.card, focused, carried, controls.selected, controls.taking
        )

    # Drawing

    def draw(
        self, painter: Painter, captions: tuple[str, str], measure: int, buttons: Sequence[Button]
    ) -> None:
        """`captions` are those of the score, and of the `measure` beside it."""
        art, layout, motion = self._screen.context.art, self.layout, self._screen.motion
        view = View(
            self.turn, self.panel, captions, measure, None if self.game.over else self._pointer(), self.hint
        )
        for button, rect in zip((*buttons, *self.controls.buttons()), layout.buttons, strict=True):
            if not self.game.over:  # else the results' targets are there already
                button.draw(painter, rect)
        draw_table(painter, art, layout, motion, view)
        draw_pointer(painter, art, layout, motion, view)

    def marked(self, focus: Target) -> Target | None:
        """On the grid, the mark is drawn with the card in hand."""
        return None if focus.look is Look.CARD else focus

    def draw_story(self, painter: Painter) -> None:
        screen = self._screen
        if screen.motion.telling:
            from game.scenes.games.solitaire.show import draw_show

            draw_show(painter, screen.context.art, self.layout, screen.frame.body, screen.motion, self.turn)
