"""The Poker Solitaire screen."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.solitaire import MODES, TABLES, Move, Solitaire
from game.scenes.games.button import Button
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.dealer import SolitaireDealer
from game.scenes.games.solitaire.table import SHORTCUTS, Table, summary
from game.scenes.games.solitaire.view import draw_spare_room
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.storage.solitaire import SavedSolitaire, SolitaireRecord, SolitaireStatistics
from game.ui.focus import Target
from game.ui.painter import Painter
from game.ui.theme import MINT

if TYPE_CHECKING:
    from game.scenes.games.solitaire.ending import Ending


class SolitaireScreen(GameScreen):
    shortcuts = SHORTCUTS
    ending: "Ending | None"

    def __init__(
        self, context: Context, kind: DealtKind[SavedSolitaire, SolitaireRecord], start: Start
    ) -> None:
        super().__init__(context, kind, start.practice)
        self.board_input = self.table = Table(self, self._moved)
        self.dealer = SolitaireDealer(self, kind)
        self.show_game(self.dealer.begin(start))
        if self._last_game():
            self.feedback.tip("review", "The menu can review your last game")

    @property
    def mode(self) -> str:
        return self.dealer.saved.mode

    @property
    def game(self) -> Solitaire:
        return self.table.game

    def tally(self) -> SolitaireStatistics:
        return self.dealer.record.statistics_of(self.mode)

    def reload(self) -> bool:
        return self.dealer.reload()

    def load(self) -> None:
        saved = self.dealer.saved
        self.context.jobs.cancel(self)
        self.computer: Solitaire | None = None
        self.table.lay_out(saved.restore(), saved.opponent())
        self.ending = self._ending() if self.game.over else None
        if self.game.placed and not self.game.moves:  # a whole deal on show gives it away
            self.dealer.record.note_move(saved)
        self.feedback.tip("solitaire" if self.mode in TABLES else self.mode, self.table.controls.tip)
        if not self.feedback.banner:
            self.table.announce()

    def describe(self) -> dict[str, object]:
        return {
            "deal": self.dealer.saved.deal,
            **self.table.describe(),
            "high": self.tally().high,
            "computer": self.computer and summary(self.computer),
            "assisted": self.dealer.saved.assisted,
        }

    # What can be chosen

    def _move_rows(self) -> Iterator[Row]:
        if finished := self._last_game():
            review = partial(self.review, finished.restore())
            yield Row("review", "Review the last game", review, icon="history")
        if not self.ending:
            for button in self.table.controls.buttons():
                yield Row(button.id, button.label, button.choose, icon="flag" if button.primary else "deck")
            if not self.table.opponent:
                yield Row("hint", "Hint", self.ask_for_hint, icon="hint")

    def _last_game(self) -> SavedSolitaire | None:
        """It can be reviewed until the next is begun."""
        finished = None if self.game.moves else self.dealer.record.finished
        return finished if finished and finished.mode in TABLES else None

    def menu_rows(self) -> Iterator[Row]:
        yield from (row._replace(group="play") for row in reversed(list(self._move_rows())))
        for row in self.dealer.menu_rows():
            yield row._replace(value="No rival") if self.table.opponent and row.id == "new" else row

    def arrange(self, body: Rect) -> None:
        self.table.arrange(body, len(self._helps()))

    def _helps(self) -> list[Button]:
        helps = (("hint", "Hint", self.ask_for_hint), ("undo", "Undo", self.undo))
        return [] if self.table.opponent else [Button(*each, guarded=False) for each in helps]

    def _next_steps(self) -> list[Button]:
        steps = [
            Button("computer", "Computer Play", self.watch_computer, ("Computer Play", "Computer", "Watch"))
        ]
        if self.mode in TABLES:
            steps.append(Button("review", "Review", partial(self.review, self.game)))
        if self.table.opponent:
            again = Button("go", "Rematch", self.dealer.rematch, ("REMATCH", "AGAIN"), primary=True)
            return [Button("compare", "Compare grids", self.compare, ("Compare", "Grids")), *steps, again]
        return [*steps, Button("go", "New game", self.dealer.new_game, ("NEW GAME", "NEW"), primary=True)]

    def targets(self) -> Iterator[Target]:
        if self.ending:
            steps = self._next_steps()
            yield from map(Button.target, steps, self.ending.arrange(self.frame.body, len(steps))[1].buttons)
        else:
            yield from self.table.targets(self._helps())
        yield self.menu_target()

    def prompts(self) -> Iterator[Prompt]:
        if go := self.focus.find("go"):
            yield Action.GO, go.label
        if self.focus.find("hint"):
            yield from ((Action.HINT, "Hint"), (Action.UNDO, "Undo"))
        yield from self.menu_prompts()

    def heading(self) -> tuple[str, str]:
        return str(self.kind.title), f"{MODES[self.mode].title}, {self.dealer.caption}"

    # Drawing

    def paint(self, painter: Painter) -> None:
        art, table, ending = self.context.art, self.table, self.ending
        if ending and self.shows_results:
            ending.draw(painter, art, self.frame.body, self.motion, self._next_steps())
            return
        tally = ending.past if ending else self.tally()
        caption = "ASSISTED" if self.dealer.saved.assisted else "SCORE"
        draw_spare_room(painter, art, table.layout, self.motion, table.turn, tally)
        table.draw(painter, (caption, "HIGH"), tally.high, self._helps())

    # Moves

    def _moved(self) -> None:
        self.ending = self._ending() if self.game.over else None  # before the statistics count it
        self._keep()
        if self.ending:
            self._finish(self.ending)
        elif self.game.placed == 4:
            self.feedback.tip("lines", "A line scores when its fifth card lands")
        elif self.game.placed == 9 and not self.table.opponent:
            self.feedback.tip("hint", "Unsure? Hint shows a good cell")

    def _keep(self) -> None:
        self.dealer.record.update(self.dealer.saved, self.game, self.table.opponent)
        self.save()

    def undo(self) -> None:
        if not self.game.moves:
            self.feedback.refuse("Nothing to undo yet")
            return
        cell, on_button = (*self.game.moves[-1].cells, self.table.cell)[0], self.focus.wanted == "undo"
        self.dealer.saved.assisted = True
        self.table.lay_out(self.game.undo())
        self.table.rest_near(cell)
        self._keep()
        self.feedback.sound(Cue.UNDO)
        if on_button and self.game.moves:  # where the next press takes back another move
            self.focus.wanted = "undo"

    def ask_for_hint(self) -> None:
        self.dealer.saved.assisted = True
        self.save()
        if self.game.card is None:  # arranging a whole grid takes a while
            self.feedback.say("Thinking…", MINT)
        self.think(advice.best_move(self.game), partial(self._show_hint, self.game))

    def _show_hint(self, asked_at: Solitaire, move: Move) -> None:
        if self.game == asked_at:
            self.table.show_hint(move)

    # The end

    def _ending(self) -> "Ending":
        from game.scenes.games.solitaire.ending import Ending

        return Ending(self.table.turn, self.dealer.saved, deepcopy(self.tally()), self.dealer.saved.computer)

    def _finish(self, ending: "Ending") -> None:
        self.motion.tell(*ending.story())
        self.rest_focus()
        if not self.table.opponent:
            caption = "New high score" if self.game.score > ending.past.high else "Final score"
            self.feedback.say(f"{caption}: {self.game.score}{' (assisted)' if ending.saved.assisted else ''}")
        if ending.saved.day:
            self.think(advice.computer_score(self.game), self._note_computer)

    def _note_computer(self, score: int) -> None:
        self.ending = self.ending and self.ending._replace(computer=score)
        self.dealer.record.note_par(self.dealer.saved, score)
        self.save()

    def watch_computer(self) -> None:
        from game.scenes.games.solitaire.computer import ComputerScreen, Finished

        self.computer = self.game.rewound(0)
        steps = [step for step in self._next_steps() if step.id in ("review", "go")]
        self._look_at(
            ComputerScreen(self.context, Finished(self.game, self.tally, self._follow_computer, steps))
        )

    def _follow_computer(self, computer: Solitaire) -> None:
        self.computer = computer
        if computer.over:
            self.dealer.record.count_computer(self.dealer.saved, self.game.score, computer.score)
            self._note_computer(computer.score)

    def review(self, game: Solitaire) -> None:
        from game.scenes.games.solitaire.review import ReviewScreen

        self._look_at(ReviewScreen(self.context, game))

    def compare(self) -> None:
        self._look_at(self.table.comparison())

    def _look_at(self, screen: Screen) -> None:
        self.focus.wanted = "go" if self.ending else self.focus.wanted
        self.open(screen)
