"""The grid as a Duel plays it. The computer answers at once, and is shown to do so after a pause."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.grid import CELLS, SIDE
from game.rules.solitaire.duel import FRIEND, Duel, Side, side_of
from game.scenes.games.grid import show
from game.scenes.games.grid.board import GridBoard
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.preview import Preview
from game.scenes.games.grid.story import LANDING, closing_beats, landing_beat, scoring_beats
from game.scenes.games.grid.view import draw_board, draw_points, shown_lines
from game.scenes.games.solitaire.duel.view import COLOURS, draw_lanes, draw_plate, draw_side_chip
from game.scenes.games.solitaire.duel.words import move_words, side_names, turn_words
from game.scenes.games.solitaire.layout import Needs, arrange
from game.scenes.games.solitaire.view import draw_deck
from game.scenes.shell.routing import Commands
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.layout import REST, columns, rows
from game.ui.lines import draw_flying_points
from game.ui.motion import Beat
from game.ui.painter import Painter
from game.ui.stories import FLIGHT, WinSize
from game.ui.theme import CREAM, GOLD, UNIT
from game.ui.widgets import draw_ring
from game.words import tr
from game.words.aloud import cell_words, headed
from game.words.lists import listed

_THINKING, _ANSWER = "thinking", "answer"


class DuelBoard(GridBoard[Duel]):
    opponent = FRIEND
    _earlier: LastMove[Duel] | None = None  # the player's move, while the computer's answer waits to be shown

    def arrange(self, body: Rect) -> None:
        """Take Solitaire's layout, and give the two sides' plates the room that a Duel does not use."""
        layout = self.layout = arrange(body, Needs(buttons=self.opponent == FRIEND))
        self.places, self._body, self._plates = layout.board, body, layout.figures
        first, second = layout.figures
        self._deck = layout.card
        if layout.extra and layout.extra.x == first.x and layout.extra.width < layout.board.grid.x:
            column = first.union(layout.extra)
            height = min(64, column.height // 4 if layout.card else column.height // 2 - UNIT)
            top, middle, bottom = rows(column, height, REST, height)
            self._plates, self._deck = (
                [top, bottom],
                layout.card and layout.card.move_to(center=middle.center),
            )
        elif first.y == second.y and layout.points:
            beside = [button for button in layout.buttons if button.y == first.y]
            strip = Rect(first.topleft, (layout.points.right - first.x, first.height))
            left, right, *buttons = columns(strip, *[REST] * (2 + len(beside)))
            self._plates, self.layout = [left, right], replace(layout, buttons=buttons or layout.buttons)

    # The story

    def tell(self, before_answer: Duel | None, then: Callable[[], None]) -> None:
        """Tell the last move, and any answer to it from the position `before_answer`. Then call `then`."""
        self._then, self._earlier, whole, motion = then, None, self.move, self.feedback.motion
        if self.feedback.ear.on:
            self._speak(whole.before, before_answer or whole.after)
            self._speak(before_answer or whole.after, whole.after)
        if before_answer is not None:
            origin = Rect((0, 0), self.places.size).move_to(center=self._plates[Side.COLUMNS].center)
            self.move = LastMove(before_answer, whole.after, origin.clamp(self._body).topleft)
            if motion.tempo:
                self._earlier = own = replace(whole, after=before_answer)
                beats = [landing_beat(own), *self._scoring(own)] if own.cells else []
                motion.tell(*beats, Beat(_THINKING, 40 if own.lines_scored else 16), Beat(_ANSWER, 30))
                self._announce(own)
                return
        self._tell_last_move()

    def tell_of_the_middle(self) -> None:
        """Speak the card that was dealt to the grid."""
        self.feedback.ear.tell(cell_words(CELLS // 2, SIDE, self._contents(CELLS // 2)))

    def step(self) -> None:
        if self._earlier and self.feedback.motion.showing(_ANSWER):
            self._earlier = None
            self._tell_last_move()

    def _tell_last_move(self) -> None:
        lands = Beat(LANDING, 22, Cue.PLACE) if self._by_computer(self.move) else landing_beat(self.move)
        story = closing_beats(self.move) if self.game.over else self._scoring(self.move)
        self.feedback.motion.tell(lands, *story)
        self._announce(self.move)
        self._then()

    def _scoring(self, move: LastMove[Duel]) -> list[Beat]:
        return list(scoring_beats(move, WinSize.NONE if self._loses_by(move) else WinSize.TOP))

    def _announce(self, move: LastMove[Duel]) -> None:
        """Say what a move did. At the end say nothing, since the top strip is about to give the outcome."""
        words = "" if self.game.over else fitting(move_words(move, self.opponent), self.feedback.width)
        self.feedback.show(words, GOLD if move.gain and not self._loses_by(move) else CREAM)

    def _speak(self, before: Duel, after: Duel) -> None:
        from game.scenes.games.grid.aloud import placement_aloud

        if before != after:
            move, name = LastMove(before, after), side_names(before.turn, self.opponent)[0]
            placed = [headed(name, words) for words in placement_aloud(move)]
            (self.feedback.ear.tell if self._by_computer(move) else self.feedback.ear.tell_in_full)(*placed)
            self.feedback.ear.tell(*move_words(move, self.opponent)[: bool(move.lines_scored)])

    def _loses_by(self, move: LastMove[Duel]) -> bool:
        """Return whether a move brought the computer more than the player, which is nothing to cheer."""
        return self.opponent != FRIEND and move.after.lead(Side.ROWS) < move.before.lead(Side.ROWS)

    def _by_computer(self, move: LastMove[Duel]) -> bool:
        return self.opponent != FRIEND and move.after.turn is Side.ROWS and bool(move.cells)

    @property
    def shown(self) -> LastMove[Duel]:
        """The move that the picture has come to."""
        return self._earlier if self._earlier and self.feedback.motion.telling else self.move

    @property
    def shown_turn(self) -> Side:
        flying = self._by_computer(self.shown) and self.feedback.motion.progress(LANDING) < 1
        return Side.COLUMNS if flying else self.shown.after.turn

    @property
    def turn_words(self) -> str:
        return turn_words(self.shown_turn, self.opponent)

    # Input and drawing

    def commands(self) -> Commands:
        refuse = self.feedback.refuse
        commands: Commands = dict.fromkeys(
            (Action.HINT, Action.QUICK), partial(refuse, tr("A Duel has no hint"))
        )
        if self.opponent != FRIEND:
            commands[Action.UNDO] = partial(refuse, tr("Undo is only between friends"))
        return {} if self.game.over else commands

    @property
    def hides_pointer(self) -> bool:
        return self._holds_the_card and super().hides_pointer

    @property
    def _holds_the_card(self) -> bool:
        return self.opponent == FRIEND or self.shown_turn is Side.ROWS

    def preview(self) -> Preview:
        """Count as better only the line of the side whose turn it is."""
        both = super().preview()
        return replace(both, better=tuple(line for line in both.better if line.line in self.game.turn.lines))

    def draw_all(self, painter: Painter, art: CardArt) -> None:
        motion, move, turn = self.feedback.motion, self.shown, self.shown_turn
        lines, game, cells = shown_lines(move, motion), move.after, self.places.cells
        counted = [line for line in lines if motion.progress((FLIGHT, line.line)) == 1]
        for side, plate in zip(Side, self._plates, strict=True):
            names, lit = side_names(side, self.opponent), side is turn and not game.over
            painter.caption(plate, listed((names[0], str(side.total(counted)))), Heard.AS_FIGURE)
            draw_plate(painter, plate, side, names, str(side.total(counted)), lit=lit)
        if self.layout.points:
            made = frozenset(line.hand for line in lines if line.finished)
            painter.part(draw_points, self.layout.points, game.points, made)
        if self._deck:
            draw_deck(painter, art, self._deck, motion, game)
        draw_board(painter, art, self.places, motion, move, chip=draw_side_chip, preview=self.preview())
        draw_lanes(painter, [cells[cell] for cell in game.empty_cells], turn)
        if motion.progress(LANDING) < 1 and move.origin and (card := move.before.card) is not None:
            at = landing(move.origin, cells[move.cells[0]].topleft, motion.progress(LANDING))
            painter.blit(art.face(card, self.places.size), at)  # again, to lie over the stripes
        elif game.moves:
            draw_ring(painter, cells[game.last_cells[0]].inflate(-2, -2), COLOURS[game.turn.other])
        if self._holds_the_card:
            self.draw_hand(painter, art)

    def draw_story(self, painter: Painter, art: CardArt) -> None:
        motion, move = self.feedback.motion, self.shown
        show.draw_lights(painter, self.places, motion, move)
        for line in move.lines_scored:
            start, plate = self.places.chips[line.line].center, self._plates[side_of(line.line)]
            draw_flying_points(
                painter, start, plate.center, f"+{line.points}", motion.progress((FLIGHT, line.line))
            )
        show.draw_win(painter, art, self.places, motion, move, self._body)
