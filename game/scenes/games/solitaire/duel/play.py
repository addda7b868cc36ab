"""The Duel screen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.grid import Cell
from game.rules.solitaire.duel import DUEL, FRIEND, GENTLE, Duel, Side
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button, undo_button
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.grid.controls import Placing
from game.scenes.games.grid.position import LastMove
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire.duel.board import DuelBoard
from game.scenes.games.solitaire.duel.dealer import DuelDealer
from game.scenes.games.solitaire.duel.view import draw_games
from game.scenes.games.solitaire.duel.words import outcome, tie_words
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.ui.focus import Target
from game.ui.layout import centered
from game.ui.motion import NEWS
from game.ui.painter import Painter
from game.ui.theme import CREAM
from game.words import tr, tr_as

if TYPE_CHECKING:
    from game.scenes.games.ending import Ending


class DuelScreen(GameScreen):
    board_input: DuelBoard

    def __init__(
        self, context: Context, kind: DealtKind[SavedSolitaire, SolitaireRecord], start: Start
    ) -> None:
        super().__init__(context, kind, start.practice)
        self.dealer = DuelDealer(context, kind, self.practice, self.deal_out, self.load)
        self.show_game(self.dealer.begin(start))

    @property
    def mode(self) -> str:
        return DUEL

    @property
    def game(self) -> Duel:
        return self.board_input.game

    def reload(self) -> bool:
        return self.dealer.reload()

    def load(self) -> None:
        saved = self.dealer.saved
        self.board_input = DuelBoard(self.focus, self.feedback, self.context.input)
        self.board_input.opponent = saved.opponent
        game = self._answered(saved.duel())
        self.board_input.show(game, self._placing(game))
        self._keep()  # a deal that has shown two cards counts as played
        self.arrange(self.frame.body)
        if len(game.moves) <= 1:
            self.board_input.tell_of_the_middle()
        if saved.opponent == FRIEND:
            self.feedback.tip("duel-friend", tr("One scores rows, the other columns"))
        else:
            self.feedback.tip("duel", tr("Build your rows, spoil its columns"))
        if not self.feedback.banner and not game.over:
            self.feedback.say(tie_words(game, saved.opponent), CREAM)

    def deal_out(self, news: str = "") -> None:
        super().deal_out(news)
        if self.dealer.saved.opponent != FRIEND and len(self.game.moves) == 1:  # the computer has begun
            dealt, news = self.game.undo(), news or tie_words(self.game, self.dealer.saved.opponent)
            self.board_input.move = LastMove(dealt, self.game)
            self.board_input.tell(dealt, lambda: self.feedback.say(news, CREAM))

    def describe(self) -> dict[str, object]:
        game, saved = self.game, self.dealer.saved
        return {
            "deal": saved.deal,
            "grid": card_list(game.grid),
            "card": card_list([game.card])[0],
            "score": Side.ROWS.total(game.lines),
            "high": 0,
            "over": game.over,
            "assisted": saved.assisted,
            **dict.fromkeys(("hint", "advice", "computer", "rival")),
            "turn": game.turn.key,
            "scores": {side.key: side.total(game.lines) for side in Side},
            "opponent": saved.opponent,
            "sitting": {side.key: saved.sitting[side] for side in Side},
        }

    # What can be chosen

    def menu_rows(self) -> Iterator[Row]:
        return self.dealer.menu_rows()

    def arrange(self, body: Rect) -> None:
        self.board_input.arrange(body)
        self.ending = self._make_ending(body) if self.game.over else None

    def _buttons(self) -> list[tuple[Button, Rect]]:
        undo = undo_button(self._undo)
        return [(undo, rect) for rect in self.board_input.layout.buttons if not self.ending]

    def targets(self) -> Iterator[Target]:
        yield from self.ending.targets() if self.ending else self.board_input.targets()
        yield from (button.target(rect) for button, rect in self._buttons())
        yield self.menu_target()

    def prompts(self) -> Iterator[Prompt]:
        if self._buttons():
            yield Action.UNDO, tr("Undo")
        yield from self.menu_prompts()

    # Drawing

    def heading(self) -> tuple[str, str]:
        saved, title = self.dealer.saved, tr("Duel") if self.ending else self.board_input.turn_words
        if self.shows_results and self.motion.reached(NEWS):
            title = outcome(self.game, saved.opponent)
        return title, tr("Assisted") if saved.assisted else self.dealer.caption

    def step(self) -> None:
        super().step()
        self.board_input.step()

    @property
    def shows_results(self) -> bool:
        return super().shows_results and self.board_input.shown is self.board_input.move

    def paint(self, painter: Painter) -> None:
        if self.ending and self.shows_results:
            self.ending.draw(painter, self.context.art, self.motion)
            return
        for button, rect in self._buttons():
            button.draw(painter, rect)
        if spare := self.board_input.layout.chart:
            draw_games(painter, centered(spare, spare.width, 48), self.dealer.saved.won_before)
        self.board_input.draw_all(painter, self.context.art)

    # Moves

    def _placing(self, game: Duel) -> Placing:
        return Placing(game.empty_cells, game.card, self._place)

    def _answered(self, game: Duel) -> Duel:
        """Return the game after the computer's move, if it is the computer's turn."""
        opponent = self.dealer.saved.opponent
        if opponent == FRIEND or game.turn is Side.ROWS or game.card is None:
            return game
        from game.advice.solitaire.duel import best_cell, gentle_cell

        return game.place((gentle_cell if opponent == GENTLE else best_cell)(game.grid, game.card, game.turn))

    def _place(self, cell: Cell) -> None:
        board, played = self.board_input, self.game.place(cell)
        game = self._answered(played)
        board.show_move(game, self._placing(game))
        board.rest_near(cell)
        self.dealer.saved.undone = False
        self._keep()
        self.arrange(self.frame.body)
        if game.over:
            self.rest_focus()
        board.tell(None if game is played else played, self._tell_ending)

    def _undo(self) -> None:
        saved = self.dealer.saved
        if saved.undone or not self.game.moves:
            self.feedback.refuse(
                tr("Only one card can go back") if saved.undone else tr("Nothing to undo yet")
            )
            return
        cell, game = self.game.last_cells[0], self.game.undo()
        saved.undone = saved.assisted = True
        self.board_input.show(game, self._placing(game))
        self.board_input.rest_near(cell)
        self._keep()
        self.feedback.sound(Cue.UNDO)
        self.feedback.ear.tell(tr_as("spoken", "Taken back"))

    def _keep(self) -> None:
        self.dealer.record.update(self.dealer.saved, self.game)
        self.save()

    # The end

    def _make_ending(self, body: Rect) -> "Ending":
        from game.scenes.games.grid.results import result_lines
        from game.scenes.games.solitaire.duel.ending import DuelEnding
        from game.ui.results import Results

        game, saved, label = self.game, self.dealer.saved, tr("Next game")
        captions = label.upper(), tr_as("short for: Next game", "Next").upper()
        lost = game.winner is Side.COLUMNS and saved.opponent != FRIEND
        return DuelEnding(
            body,
            Results(game.grid, result_lines(game.lines), "", game.score),
            [*self.dealer.link_buttons(), Button("go", label, self.dealer.new_game, captions, primary=True)],
            Cue.LOSE if lost else Cue.WIN,
            opponent=saved.opponent,
            winner=game.winner,
            won_before=saved.won_before,
            sitting=saved.sitting,
        )

    def _tell_ending(self) -> None:
        if self.ending:
            self.motion.go_on(*self.ending.story())
