"""Choosing a rival, and comparing grids with one after a match."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.scoring import TABLES
from game.rules.solitaire.match import Match
from game.scenes.games.solitaire.averages import RIVAL_AVERAGES
from game.scenes.games.solitaire.comparison import arrange_comparison, draw_grids
from game.scenes.games.solitaire.look_back import LookBack, look_back_title
from game.scenes.games.solitaire.words import match_verdict, mode_name
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.storage.solitaire import SolitaireRecord, match_slot
from game.ui.focus import Target, in_turn
from game.ui.painter import Painter
from game.ui.remark import Remark, draw_remark
from game.ui.rivals import LARGE_PORTRAIT, RIVALS, SMALL_PORTRAIT
from game.words import later, tr
from game.words import number as written

_IDS = {f"rival-{number}": number for number in RIVALS}


class RivalsScreen(ListScreen):
    name = "rivals"
    note_lines = 1
    preview_height = LARGE_PORTRAIT[1]

    def __init__(self, context: Context, game: str, practice: bool) -> None:
        super().__init__(context)
        self.game, self.practice, self.record = game, practice, context.profile.record(SolitaireRecord)
        match = None if practice else next(iter(self.record.matches_under_way()), None)
        last = match or self.record.game
        self.mode = last.mode if last and last.mode in TABLES else next(iter(TABLES))
        unbeaten = next((number for number in RIVALS if not self.record.against(number).wins), max(RIVALS))
        self.first = (match and match.rival) or unbeaten
        self.focus.wanted = f"rival-{self.first}"

    def rows(self) -> Iterator[Row]:
        for key, number in _IDS.items():
            rival, record = RIVALS[number], self.record.against(number)
            played = record.wins + record.draws + record.losses
            value = (
                tr("Won {won} of {played}", won=written(record.wins), played=written(played))
                if played
                else ""
            )
            if not self.practice and self.record.holds_a_match(match_slot(number, self.mode)):
                value = tr("Continue")
            note = tr(
                "{habit}. Averages {score}.", habit=rival.habit, score=RIVAL_AVERAGES[self.mode][number]
            )
            play = partial(self._play, number)
            yield Row(key, str(rival.title), play, value, note, verb=tr("Play"), group=later("Rivals"))
        note, change = tr("The table that both of you score by."), partial(self._change_table, 1)
        yield Row(
            "table", tr("Scoring"), change, mode_name(self.mode), note, self._change_table, tr("Change")
        )

    def heading(self) -> tuple[str, str]:
        return tr("Play a rival"), tr("The higher score wins")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        number = _IDS.get(self.focus.id, self.first)
        draw_remark(painter, rect, Remark(number, "calm", str(RIVALS[number].greeting)))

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

    def __init__(
        self, context: Context, look_back: LookBack, match: Match, remark: Callable[[], Remark]
    ) -> None:
        super().__init__(context)
        self.look_back, self.match, self.remark = look_back, match, remark

    def arrange(self, body: Rect) -> None:
        page, self.bar = self.look_back.arrange(body)
        self.layout = arrange_comparison(page, SMALL_PORTRAIT[1])

    def targets(self) -> Iterator[Target]:
        yield from self.look_back.targets(self.bar, "compare")
        yield self.look_back.main_button().target(self.bar.go)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return look_back_title(), match_verdict(self.match)

    def paint(self, painter: Painter) -> None:
        match, layout = self.match, self.layout
        name = str(RIVALS[match.rival].name).upper()
        draw_grids(painter, self.context.art, layout, match.player, match.theirs, name)
        draw_remark(painter, layout.verdict, self.remark())
        self.look_back.draw(painter, self.bar, "compare")
        self.look_back.main_button().draw(painter, self.bar.go)
