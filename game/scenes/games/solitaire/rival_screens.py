"""Choosing a rival, and comparing grids with one after a match."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.solitaire import TABLES
from game.rules.solitaire.match import Opponent
from game.scenes.games.solitaire.comparison import arrange_comparison, draw_grids
from game.scenes.games.solitaire.rival import draw_speech, draw_verdict
from game.scenes.games.solitaire.stories import Turn, remark, verdict
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.storage.solitaire import MATCH, SolitaireRecord
from game.ui.focus import Target, in_turn
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, RIVALS

_IDS = {f"rival-{number}": number for number in RIVALS}


class RivalsScreen(ListScreen):
    name = "rivals"
    note_lines = 1
    preview_height = LARGE_PORTRAIT[1]

    def __init__(self, context: Context, game: str, practice: bool) -> None:
        super().__init__(context)
        self.game, self.practice, self.record = game, practice, context.profile.record(SolitaireRecord)
        match = self.record.games.get(MATCH)
        self.match = match if match and match.under_way and not practice else None
        last = self.match or self.record.game
        self.mode = last.mode if last and last.mode in TABLES else next(iter(TABLES))
        unbeaten = next((number for number in RIVALS if not self.record.against(number).wins), max(RIVALS))
        self.first = (self.match and self.match.rival) or unbeaten
        self.focus.wanted = f"rival-{self.first}"

    def rows(self) -> Iterator[Row]:
        for key, number in _IDS.items():
            rival, met = RIVALS[number], self.record.against(number)
            played = met.wins + met.draws + met.losses
            value = f"Won {met.wins:,} of {played:,}" if played else ""
            if self.match and (self.match.rival, self.match.mode) == (number, self.mode):
                value = "Continue"
            note = f"{rival.habit}. About {rival.average} in Classic."
            yield Row(
                key, str(rival.title), partial(self._play, number), value, note, verb="Play", group="Rivals"
            )
        note, change = "The table that both of you score by.", partial(self._change_table, 1)
        yield Row("table", "Scoring", change, TABLES[self.mode].title, note, self._change_table, "Change")

    def heading(self) -> tuple[str, str]:
        return "Play a rival", "The higher score wins"

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        number = _IDS.get(self.focus.id, self.first)
        draw_speech(painter, rect, number, "calm", str(RIVALS[number].greeting))

    def _change_table(self, direction: int) -> None:
        self.feedback.sound(Cue.MOVE)
        self.mode = in_turn(TABLES, self.mode, direction)

    def _play(self, number: int) -> None:
        self.feedback.sound(Cue.START)
        self.context.go.play(
            self.game, Start(self.mode, stay_in_practice=self.practice, flags={"rival": number})
        )


class ComparisonScreen(Screen):
    name = "comparison"

    def __init__(self, context: Context, turn: Turn, opponent: Opponent) -> None:
        super().__init__(context)
        self.game, self.opponent, self.remark = turn.game, opponent, remark(turn)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange_comparison(body)

    def targets(self) -> Iterator[Target]:
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return str(RIVALS[self.opponent.number].title), verdict(self.game.score - self.opponent.game.score)

    def paint(self, painter: Painter) -> None:
        name, layout = str(RIVALS[self.opponent.number].name).upper(), self.layout
        draw_grids(painter, self.context.art, layout, self.game, self.opponent.game, name)
        draw_verdict(
            painter, layout.verdict.unionall(layout.buttons), self.opponent, self.game.score, self.remark
        )
