"""The Poker Solitaire screen."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.scoring import TABLES
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.waste import Waste
from game.scenes.games.button import Button, undo_button
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.board import SHORTCUTS, SolitaireBoard, summary
from game.scenes.games.solitaire.dealer import SolitaireDealer
from game.scenes.games.solitaire.variations import variation_of
from game.scenes.games.solitaire.view import Figures, draw_spare_room
from game.scenes.games.solitaire.words import mode_name
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.storage.solitaire import SavedSolitaire, SolitaireRecord, SolitaireStatistics
from game.ui.focus import Target
from game.ui.painter import Painter
from game.ui.theme import MINT
from game.words import number, plural, tr, tr_as

if TYPE_CHECKING:
    from game.rules.effects import Effect
    from game.scenes.games.ending import Ending
    from game.scenes.games.solitaire.match import MatchBoard


class SolitaireScreen(GameScreen):
    shortcuts = SHORTCUTS
    board_input: SolitaireBoard

    def __init__(
        self, context: Context, kind: DealtKind[SavedSolitaire, SolitaireRecord], start: Start
    ) -> None:
        super().__init__(context, kind, start.practice)
        self.dealer = SolitaireDealer(context, kind, self.practice, self.deal_out, self.load)
        self.show_game(self.dealer.begin(start))
        if self._last_game():
            self.feedback.tip("review", tr("The menu can review your last game"))

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    @property
    def game(self) -> Solitaire:
        return self.board_input.game

    def _statistics(self) -> SolitaireStatistics:
        return self.dealer.record.statistics_of(self.mode)

    def reload(self) -> bool:
        return self.dealer.reload()

    def load(self) -> None:
        saved, parts = self.dealer.saved, (self.focus, self.feedback, self.context.input, self._moved)
        self.context.jobs.cancel(self)
        self._computer_game: Solitaire | None = None
        self._computer_score = saved.computer
        self._past = self._statistics()  # the statistics from before the game, once it is over
        self._match_board: MatchBoard | None = None
        self.circuit_room = saved.rival  # each rival is the host of the room with its number
        if match := saved.match():
            from game.scenes.games.solitaire import match as matches

            self.board_input = self._match_board = matches.MatchBoard(*parts, self.think, match)
        else:
            self.board_input = SolitaireBoard(*parts)
            self.board_input.lay_out(saved.restore())
        self.arrange(self.frame.body)
        if self.game.placed and not self.game.moves:  # a whole deal on show gives it away
            self.dealer.record.note_move(saved)
        self.feedback.tip("solitaire" if self.mode in TABLES else self.mode, str(variation_of(self.game).tip))
        if not self.feedback.banner:
            self.board_input.announce()

    def describe(self) -> dict[str, object]:
        return {
            "deal": self.dealer.saved.deal,
            **self.board_input.describe(),
            "high": self._statistics().high,
            "computer": self._computer_game and summary(self._computer_game),
            "assisted": self.dealer.saved.assisted,
        }

    # What can be chosen

    def menu_rows(self) -> Iterator[Row]:
        if not self.ending and not self._match_board:
            yield Row("hint", tr("Hint"), self.ask_for_hint, icon="hint", group="play")
        for button in [] if self.ending else self.board_input.buttons():
            yield Row(
                button.id,
                button.label,
                button.choose,
                icon="flag" if button.primary else "deck",
                group="play",
            )
        if finished := self._last_game():
            review = partial(self._review, finished.restore())
            yield Row("review", tr("Review the last game"), review, icon="history", group="play")
        yield from self.dealer.menu_rows()

    def _last_game(self) -> SavedSolitaire | None:
        """Return the last finished game, which can be reviewed until the next one is begun."""
        finished = None if self.game.moves else self.dealer.record.finished
        return finished if finished and finished.mode in TABLES else None

    def arrange(self, body: Rect) -> None:
        self.board_input.arrange(body, len(self._hint_and_undo()))
        self.ending = self._make_ending(body) if self.game.over else None

    def _hint_and_undo(self) -> list[Button]:
        hint = Button("hint", tr("Hint"), self.ask_for_hint, guarded=False)
        return [] if self._match_board else [hint, undo_button(self.undo)]

    def targets(self) -> Iterator[Target]:
        yield from (
            self.ending.targets() if self.ending else self.board_input.all_targets(self._hint_and_undo())
        )
        yield self.menu_target()

    def prompts(self) -> Iterator[Prompt]:
        if go := self.focus.find("go"):
            yield Action.GO, go.label
        if self.focus.find("hint"):
            yield from ((Action.HINT, tr("Hint")), (Action.UNDO, tr("Undo")))
        yield from self.menu_prompts()

    # Drawing

    def heading(self) -> tuple[str, str]:
        detail = tr("{mode}, {deal}", mode=mode_name(self.mode), deal=self.dealer.caption)
        return self.heading_with(detail, str(self.kind.title), str(self.kind.short_title), "")

    def paint(self, painter: Painter) -> None:
        art, board = self.context.art, self.board_input
        if self.ending and self.shows_results:
            self.ending.draw(painter, art, self.motion)
            return
        draw_spare_room(painter, art, board.layout, self.motion, board.move, self.mode)
        board.draw_all(painter, art, self._figures(), self._hint_and_undo())

    def _figures(self) -> Figures:
        caption, game = tr("ASSISTED") if self.dealer.saved.assisted else tr("SCORE"), self.game
        if self._match_board:
            return self._match_board.figures(caption)
        if isinstance(game, Waste) and not self.board_input.layout.panel:
            return Figures(
                caption, tr_as("pile", "DISCARDS"), plural("{count} left", "{count} left", game.discards)
            )
        high = (self._past if self.ending else self._statistics()).high
        return (
            Figures(caption, tr_as("short for: High score", "Best").upper(), high)
            if high
            else Figures(caption)
        )

    # Moves

    def _moved(self) -> None:
        if self.game.over:
            self._past = deepcopy(self._statistics())
        self._keep()
        if self.game.over:
            self._finish()
        elif self.game.placed == 4:
            self.feedback.tip("lines", tr("A line scores when its fifth card lands"))
        elif self.game.placed == 9 and not self._match_board:
            self.feedback.tip("hint", tr("Unsure? Hint shows a good cell"))

    def _keep(self) -> None:
        self.dealer.record.update(
            self.dealer.saved, self._match_board.match if self._match_board else self.game
        )
        self.save()

    def undo(self) -> None:
        if not self.game.moves:
            self.feedback.refuse(tr("Nothing to undo yet"))
            return
        cell, on_button = (*self.game.last_cells, self.board_input.cell)[0], self.focus.wanted == "undo"
        self.dealer.saved.assisted, score = True, self.game.score
        self.board_input.lay_out(self.game.undo())
        self.board_input.rest_near(cell)
        self._keep()
        self.feedback.sound(Cue.UNDO)
        self.feedback.ear.tell(tr_as("spoken", "Taken back"))
        if self.game.score != score:
            self.feedback.ear.tell(tr_as("spoken", "Score {score}", score=number(self.game.score)))
        if on_button and self.game.moves:  # where the next press takes back another move
            self.focus.wanted = "undo"

    def ask_for_hint(self) -> None:
        self.dealer.saved.assisted = True
        self.save()
        if self.game.card is None:  # arranging a whole grid takes a while
            self.feedback.say(tr("Thinking…"), MINT)
        self.think(advice.hint(self.game), partial(self._show_hint, self.game))

    def _show_hint(self, asked_at: Solitaire, hint: tuple[Move, Sequence["Effect"]]) -> None:
        if self.game == asked_at:
            self.board_input.point_out(*hint)

    # The end

    def _make_ending(self, body: Rect) -> "Ending":
        from game.scenes.games.ending import Ending
        from game.scenes.games.solitaire.ending import high_score, solo_results, standing
        from game.ui.results import Measure

        saved, score, board = self.dealer.saved, self.game.score, self._match_board
        measures = high_score(self._past.high, score)
        if board:
            results = board.results(*measures, first=[board.outcome()])
        else:
            if saved.day or self._computer_score is not None:
                measures = (Measure((tr("Computer"),), self._computer_score), *measures)
            ribbon = tr("New high score") if score > self._past.high else ""
            results = solo_results(self.game, measures, *standing(self.mode, score))._replace(ribbon=ribbon)
        cue = Cue.RECORD if results.ribbon else Cue.LOSE if board and board.match.lead < 0 else Cue.WIN
        return Ending(body, results._replace(assisted=saved.assisted), self._ending_buttons(), cue)

    def _rival_buttons(self) -> list[Button]:
        """Offer a match: with the rival that the score has passed, or with the next after one is beaten."""
        from game.scenes.games.solitaire.averages import rival_passed
        from game.ui.rivals import RIVALS

        if board := self._match_board:
            rival = board.match.rival + 1 if board.match.won else None
        else:
            rival = rival_passed(self.mode, self.game.score) or min(RIVALS)
        if self.mode not in TABLES or rival is None or rival not in RIVALS:
            return []
        start = Start(self.mode, stay_in_practice=self.practice, flags={"rival": rival})
        name = str(RIVALS[rival].name)
        label = tr("Play {rival}", rival=name)
        return [Button("rival", label, partial(self.context.go.play, self.name, start), (label, name))]

    def _ending_buttons(self) -> list[Button]:
        from game.scenes.games.solitaire.look_back import LookBack
        from game.scenes.games.solitaire.pages import compare_page, computer_page, review_page

        pages = {"review": review_page(self.game)} if self.mode in TABLES else {}
        pages["computer"] = computer_page(self.game, self._statistics, self._follow_computer)
        if board := self._match_board:
            pages = {"compare": compare_page(board.match, board.remark), **pages}
            label, short, go = tr("Rematch"), tr_as("short for: Rematch", "Again"), self.dealer.rematch
        else:
            label, short, go = tr("New game"), tr_as("short for: New game", "New"), self.dealer.new_game
        onward = Button("go", label, go, (label.upper(), short.upper()), primary=True)
        return [
            LookBack(self.context, self.focus, self.circuit_room, pages, onward).button(),
            *self._rival_buttons(),
            *self.dealer.link_buttons(),
            onward,
        ]

    def _finish(self) -> None:
        saved, score = self.dealer.saved, self.game.score
        self.ending = self._make_ending(self.frame.body)
        self.motion.go_on(*self.ending.story())
        self.rest_focus()
        if not self._match_board:
            best = score > self._past.high
            words = (
                tr("New high score: {score}", score=score)
                if best
                else tr("Final score: {score}", score=score)
            )
            self.feedback.say(tr("{result} (assisted)", result=words) if saved.assisted else words)
        if saved.day:
            self.think(advice.computer_score(self.game), self._note_computer)

    def _note_computer(self, score: int) -> None:
        self._computer_score = score
        self.arrange(self.frame.body)
        self.dealer.record.note_par(self.dealer.saved, score)
        self.save()

    def _follow_computer(self, computer: Solitaire) -> None:
        self._computer_game = computer
        if computer.over:
            self.dealer.record.count_computer(self.dealer.saved, self.game.score, computer.score)
            self._note_computer(computer.score)

    def _review(self, game: Solitaire) -> None:
        from game.scenes.games.solitaire.look_back import LookBack
        from game.scenes.games.solitaire.pages import review_page

        LookBack(self.context, self.focus, self.circuit_room, {"review": review_page(game)}).open("review")
