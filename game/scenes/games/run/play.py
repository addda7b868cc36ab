"""The Poker Run screen. By the run's phase it shows an offer of charms, a grid, or the results."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pygame import Rect

from game.cues import Cue
from game.engine.actions import PICKS, Action
from game.rules.run.board import DECLINE, Move
from game.rules.run.game import Run
from game.rules.run.rooms import ROOMS, host_of
from game.scenes.games.board_input import BoardInput
from game.scenes.games.button import Button
from game.scenes.games.cell_ids import CELL_IDS
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.run import news, verdict
from game.scenes.games.run.board import RunBoard
from game.scenes.games.run.hints import advice_for
from game.scenes.games.run.offers import HOP, Offers, offer_id
from game.scenes.games.run.state import describe_run
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.run import MODES, RunRecord, SavedRun
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.motion import DEAL
from game.ui.painter import Painter
from game.ui.theme import CREAM, MINT
from game.ui.widgets import draw_dashed_ring
from game.words import tr, tr_as
from game.words.charms import charm_title


class RunScreen(GameScreen):
    shortcuts: ClassVar[dict[Action, str]] = {
        **GameScreen.shortcuts,
        **{pick: offer_id(index) for index, pick in enumerate(PICKS)},
        Action.QUICK: "hint",
        Action.MORE: "rules",
    }
    run: Run

    def __init__(self, context: Context, kind: DealtKind[SavedRun, RunRecord], start: Start) -> None:
        super().__init__(context, kind, start.practice)
        self.dealer = Dealer(context, kind, self.practice, self.deal_out, self.load)
        self._board = RunBoard(self.focus, self.feedback, context.input, self._play)
        self._offers: Offers | None = None
        self.show_game(self.dealer.begin(start))

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    def reload(self) -> bool:
        return self.dealer.reload()

    def load(self) -> None:
        self._opened_a_level = False
        self._show(self.dealer.saved.restore())

    def describe(self) -> dict[str, object]:
        advice = list(self._advice) or None
        return describe_run(self.run) | {"assisted": self.dealer.saved.assisted, "advice": advice}

    # What can be chosen

    def arrange(self, body: Rect) -> None:
        run = self.run
        self._offers = Offers(body, run) if run.offer else None
        self.board_input, self.ending = BoardInput() if self._offers else self._board, None
        if not self._offers:
            self._board.arrange(body)
        if run.phase == "over" or (run.phase, run.room, run.passed) == ("room-over", ROOMS, True):
            from game.scenes.games.run.ending import run_ending

            buttons = [*self._buttons(), *self.dealer.link_buttons(), self._onward()]
            self.ending = run_ending(
                body, run, news.ribbon(run, self._opened_a_level), self.dealer.saved.assisted, buttons
            )

    def targets(self) -> Iterator[Target]:
        if self.ending:
            yield from self.ending.targets()
        elif self._offers:
            yield from self._offers.targets(self._choose, self._buttons())
        else:
            if self.run.phase == "room-over" and not self._looking:
                yield self._onward().target(verdict.verdict_button(self._board.places.grid))
            yield from self._board.targets()
            yield from self._board.power_targets()
            yield from reversed([*map(Button.target, self._buttons(), self._board.layout.buttons)])
        yield self.menu_target()

    def _buttons(self) -> list[Button]:
        """Return the buttons that stand beside an offer, a grid or the results."""
        run, buttons = self.run, [Button("rules", tr("Rules"), self._show_rules)]
        if run.offer or run.phase == "play":
            buttons.append(Button("hint", tr("Hint"), self._ask_for_hint, guarded=False))
        if run.phase == "play" and run.board and run.board.card is None:
            buttons.append(
                Button("go", tr("Done"), partial(self._play, DECLINE), (tr("Done").upper(),), True)
            )
        elif run.phase == "room-over" and run.passed and run.room == ROOMS:
            buttons.append(Button("new", tr("New run"), self.dealer.new_game))
        elif run.phase == "room-over" and self._looking:
            buttons.append(self._onward())
        elif run.phase == "room-over":
            buttons.append(Button("look", tr("See the grid"), self._look, (tr("See the grid"), tr("Look"))))
        return buttons

    def _look(self) -> None:
        """Take the verdict's panel off the finished grid."""
        self._looking, self.focus.wanted = True, "go"
        self.feedback.sound(Cue.SELECT)

    def _onward(self) -> Button:
        run = self.run
        label = tr("New run") if not run.hearts else tr("Go on") if run.passed else tr("Try again")
        label = tr("Keep playing") if run.passed and run.room == ROOMS else label
        return Button(
            "go",
            label,
            self._go_on if run.hearts else self.dealer.new_game,
            (label.upper(), tr("Go on").upper()),
            True,
        )

    def commands(self) -> Commands:
        return {Action.UNDO: partial(self.feedback.refuse, tr("A run has no undo"))} | super().commands()

    def prompts(self) -> Iterator[Prompt]:
        if self.focus.find("hint"):
            yield Action.HINT, tr("Hint")
        yield from self.menu_prompts()
        yield Action.MORE, tr("Rules")

    def menu_rows(self) -> Iterator[Row]:
        if self.focus.find("hint"):
            yield Row("hint", tr("Hint"), self._ask_for_hint, icon="hint", group="play")
        yield Row("rules", tr("Rules of this room"), self._show_rules, icon="help", group="play")
        yield from self.dealer.menu_rows()

    def focus_moved(self) -> None:
        super().focus_moved()
        self.motion.start(HOP, 12)

    # Drawing

    def heading(self) -> tuple[str, str]:
        title, details = news.heading(self.run, self.dealer.caption, self.dealer.saved.assisted)
        return title, fitting((*details, ""), self.frame.banner_width - SMALL.width(title) - 8)

    def paint(self, painter: Painter) -> None:
        run, art, motion = self.run, self.context.art, self.motion
        if self.ending and self.shows_results:
            self.ending.draw(painter, art, motion)
        elif self._offers:
            self._offers.draw(painter, motion, self.focus.ringed.id, self._advice, self._buttons())
        else:
            told = run.phase == "play" or (motion.reached(verdict.VERDICT) and not self.ending)
            hearts = run.hearts + (not told and not run.passed)
            self._board.draw_all(painter, art, [] if self.ending else self._buttons(), hearts)
            if told and run.phase == "room-over" and not self._looking:
                verdict.draw_verdict(painter, self._board.places.grid, run, self._onward(), motion)
            for target in filter(None, map(self.focus.find, set(self._advice) - set(CELL_IDS))):
                draw_dashed_ring(painter, target.rect.inflate(4, 4))

    def paint_focus(self, painter: Painter, focus: Target) -> None:
        if self.motion.reached(verdict.VERDICT):
            super().paint_focus(painter, focus)

    # Moves

    def _choose(self, index: int) -> None:
        picking, run = self.run.phase == "pick", self.run.choose(index)
        self.feedback.ear.tell(tr_as("spoken", "{charm} is yours", charm=charm_title(self.run.offer[index])))
        self._keep(run)
        self._show(run)
        self.feedback.sound(Cue.DEAL if picking else Cue.STAR)
        self.motion.start("deal", DEAL)

    def _go_on(self) -> None:
        self._keep(self.run.go_on())
        self._show(self.run)
        self.feedback.sound(Cue.SELECT if self._offers else Cue.DEAL)

    def _play(self, move: Move) -> None:
        levels_won, run = self.dealer.record.levels_won, self.run.play(move)
        assert run.board
        self._keep(run)
        self._board.tell(run, run.board, move)
        news.tell_move(self.feedback, run, self._board.move, move)
        if run.phase == "play":
            return
        self._opened_a_level = levels_won < self.dealer.record.levels_won < len(MODES) and not self.practice
        self.arrange(self.frame.body)
        self.motion.go_on(*self.ending.story() if self.ending else verdict.verdict_beats(run))
        self.focus.wanted = "go"

    def _keep(self, run: Run) -> None:
        before, self.run = self.run, run
        self._advice: tuple[str, ...] = ()
        self.context.jobs.cancel(self)
        self.dealer.record.update(self.dealer.saved, before, run)
        self.save()

    def _show(self, run: Run) -> None:
        """Show a run as it stands, at the start of a phase or on its return from the save."""
        self.run, self._advice, self.circuit_room = run, (), host_of(run.room)
        self.context.jobs.cancel(self)
        self.focus.wanted, self._looking = "", False
        if run.board and not run.offer:
            self._board.lay_out(run, run.board)
        self.arrange(self.frame.body)
        if self._offers:
            self.motion.tell(*self._offers.beats())
            self.feedback.tip("run-pick", tr("Pick a charm, then build hands in a grid"))
        elif run.phase != "play":
            self.focus.wanted = "go"
        elif not self.feedback.banner:
            self.feedback.say(news.standing(run, self.feedback.width), CREAM)

    def _show_rules(self) -> None:
        from game.scenes.games.run.sheet import SheetScreen

        self.rest_focus()
        self.open(SheetScreen(self.context, self.run))

    def rest_focus(self) -> None:
        super().rest_focus()
        if self.run.phase in ("room-over", "over"):
            self.focus.wanted = "go"

    def _ask_for_hint(self) -> None:
        self.dealer.saved.assisted = True
        self.save()
        if self._offers:
            self.feedback.say(tr("Thinking…"), MINT)
        self.think(advice_for(self.run), self._show_hint)

    def _show_hint(self, advice: tuple[str, ...]) -> None:
        self._advice = advice
        self.changed()
        cells = tuple(CELL_IDS.index(target) for target in advice if target in CELL_IDS)
        if not self._offers:
            self._board.drop_selection()
            self._board.show_hint(cells)
        if not cells and not self.context.input.device.points:
            self.focus.wanted = advice[0]
        self.feedback.say(news.hint_words(self.run, cells, self.focus.find(advice[0])), MINT)
        self.feedback.sound(Cue.HINT)
